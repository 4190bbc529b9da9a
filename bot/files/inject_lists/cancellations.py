"""Rows that their author took out of a list without deleting them: marked, struck out or hidden."""

import re
from collections.abc import Iterator, Sequence

from bot.files.inject_lists.entries import Entry
from bot.files.problems import quote
from engine.core import limits
from engine.core.injects.conditions import fold

_GONE = (
    r"cancell?ed|canx|cnx|cxl|deleted|removed|withdrawn|dropped|scrapped|scratched|superseded|obsolete|void(?:ed)?|"
    r"not used|unused|not in use|on hold|postponed|skipped|annulée?|supprimée?|gestrichen|storniert|entfällt|"
    r"abgesagt|cancelad[oa]|anulad[oa]|annullat[oa]|geannuleerd|vervallen|anulowan[eoy]|отмен[её]н[ао]?"
)
_FORBIDDEN = r"(?:do not|don['’]?t|not to be) (?:send|sent|used?|play(?:ed)?|inject(?:ed)?|issued?|released?)"
_PLAINLY = r"cancell?ed|canx|cnx|deleted|superseded|annulée?|gestrichen|cancelad[oa]"
"""Words that are about the row itself even in a sentence. "Dropped" and "removed" often are not."""
_STATUS = re.compile(
    rf"(?<!not )\b(?:{_GONE}|{_FORBIDDEN}|cancel|delete|remove|cut|skip|hold|held|rejected|deferred|disabled|"
    r"inactive|archived|retired|duplicate|spare|reserve|not approved|unapproved|not (?:needed|required))\b",
    re.IGNORECASE,
)
_UNFINISHED = re.compile(r"draft|tbd|tbc|in review|proposed", re.IGNORECASE)
_MARK = rf"(?:{_GONE}|{_FORBIDDEN})"
_REMARK = re.compile(
    rf"(?i:(?:^|[-–—.;:(\[]|\b(?:inject|row|serial) (?:is|was|has been)|\binject)\W*{_MARK}(?: this(?: one| inject)?)?"
    rf"(?:\s*$|\s*[^\w\s])|^\W*(?:{_PLAINLY}|withdrawn)\s+(?:by|on|per|at|after|as|due|in|from|for|\d+)\b"
    rf"|^\W*{_FORBIDDEN}\s+(?:yet|unless|until)\b)|\b(?:{_PLAINLY.upper()})\b"
)
"""A note that says so: "Cancelled by the sponsor", but not "Cancelled flights should worry them"."""
_IN_WORDS = re.compile(
    rf"(?i:^\W*{_MARK}\W*$|^\W*(?:{_PLAINLY}|{_FORBIDDEN})\s*(?::|[-–—]\s)"
    rf"|^[\[(*<]+\s*{_MARK}\b[^\])*>]{{0,40}}[\])*>]|[\[(*<]\s*{_MARK}\s*[\])*>]\W*$)"
    rf"|^\W*{_MARK.upper()}\s*(?:[.!:]|[-–—]\s)|^\W*(?:{_PLAINLY.upper()})\s+[A-Z][a-z ]"
    rf"|[-–—.]\s+{_MARK.upper()}\W*$"
)
"""A mark set apart from a message. News that something was cancelled is no such mark."""
_HEADING = re.compile(
    rf"\W*(?:{_GONE}|{_FORBIDDEN})(?: (?:injects?|events?|serials?|rows?|items?))?(?:\W*$| ?[-–:(])"
    rf"|.*[-–(\[] ?{_MARK}\W*$",
    re.IGNORECASE,
)
_LOOKED_AT = 300
"""Characters of a note."""
_YES = ("yes", "y", "x", "true", "1", "✓", "✔", "☑")
_NO = ("no", "n", "false", "0", "off", "☐")
_OFF_SWITCHES = ("cancelled", "canceled", "deleted", "disabled", "skip")


def cancellations(entries: Sequence[Entry]) -> Iterator[str]:
    """For each row, why it must not go by itself. Empty if its author left it standing."""
    # In a list of nothing but drafts, nobody has kept the status up.
    some_finished = not all(any(_UNFINISHED.fullmatch(cell) for _, cell in entry.notes) for entry in entries)
    section = ""
    for entry in entries:
        section = entry.headings[-1] if entry.headings else section
        under = f"It stands under the heading {quote(section)}." if _HEADING.match(section) else ""
        yield entry.hidden or _cut(entry) or _marked(entry, some_finished) or under


def _cut(entry: Entry) -> str:
    if not entry.cuts:
        return ""
    column, cut = entry.cuts[0]
    if entry.all_cut:
        return f"It is {cut.how} in the file."
    return f"{quote(cut.words.strip(' ,;'))} is {cut.how} in its {column.name}."


def _marked(entry: Entry, some_finished: bool) -> str:
    for column, cell in entry.notes:
        if column.field == "status":
            header = fold(column.header)
            off = _YES if header in _OFF_SWITCHES else () if "status" in header else _NO
            stopped = cell.lower() in off or _STATUS.search(cell) or (some_finished and _UNFINISHED.fullmatch(cell))
        else:
            stopped = _REMARK.search(cell[:_LOOKED_AT]) and not fold(column.header).startswith("expect")
        if stopped:
            return f"Its {column.name} says {quote(cell)}."
    for name, cell in entry.values.items():
        found = _IN_WORDS.search(cell[: limits.TEXT_FIELD]) if name != "hold" else None
        if mark := re.search(_MARK, cell if name in ("id", "type") else found[0] if found else "", re.IGNORECASE):
            return f"Its {entry.headers[name]} is marked {quote(mark[0])}."
    return ""
