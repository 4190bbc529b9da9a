"""Rows that their author took out of a list without deleting them: marked, struck out or hidden."""

import re
from collections.abc import Iterator, Sequence

from bot.files.inject_lists.entries import Entry
from bot.files.problems import quote
from engine.core.injects.conditions import fold

_GONE = (
    r"cancell?ed|canx|cnx|cxl|deleted|removed|withdrawn|dropped|scrapped|scratched|superseded|obsolete|void(?:ed)?|"
    r"not used|unused|not in use|on hold|postponed|skipped|annulée?|supprimée?|gestrichen|storniert|entfällt|"
    r"abgesagt|cancelad[oa]|anulad[oa]|annullat[oa]|geannuleerd|vervallen|anulowan[eoy]|отмен[её]н[ао]?"
)
_FORBIDDEN = r"(?:do not|don['’]?t|not to be) (?:send|sent|used?|play(?:ed)?|inject(?:ed)?|issued?|released?)"
_STATUS = re.compile(
    rf"\b(?:{_GONE}|{_FORBIDDEN}|cancel|delete|remove|cut|skip|hold|held|rejected|deferred|disabled|inactive|"
    r"archived|retired|duplicate|spare|reserve|not approved|unapproved|not (?:needed|required))\b",
    re.IGNORECASE,
)
_UNFINISHED = re.compile(r"draft|tbd|tbc|in review|proposed", re.IGNORECASE)
_REMARK = re.compile(
    rf"\W*(?:(?:this )?(?:inject|row|serial) (?:is |was )?)?(?:{_GONE})(?:\s*$|\s*[^\w\s]|\s+(?:by|on|per|at|after|"
    rf"as|due|in|from|for|\d+)\b)"
    rf"|\W*{_FORBIDDEN}(?: this(?: one| inject)?)?(?:\s*$|\s*[^\w\s]|\s+(?:yet|unless|until)\b)",
    re.IGNORECASE,
)
"""A cell that opens by saying so: "Cancelled by the sponsor", but not "Cancelled flights strand 400"."""
_MARK = rf"(?:{_GONE}|{_FORBIDDEN})"
_IN_WORDS = re.compile(
    rf"(?i:^\W*{_MARK}\W*$|^\W*{_MARK}\s*(?::|[-–—]\s)|^[\[(*<]+\s*{_MARK}\b[^\])*>]{{0,40}}[\])*>]"
    rf"|[\[(*<]\s*{_MARK}\s*[\])*>]+\W*$)"
    rf"|^\W*{_MARK.upper()}(?:[.!]|\s+[A-Z]?[a-z])|[-–—.]\s+{_MARK.upper()}\W*$"
)
"""A mark set apart from a message. News that something was cancelled is no such mark."""
_HEADING = re.compile(
    rf"\W*(?:{_GONE}|{_FORBIDDEN})(?: (?:injects?|events?|serials?|rows?|items?))?(?:\W*$| ?[-–:(])"
    rf"|.*[-–(\[] ?{_MARK}\W*$",
    re.IGNORECASE,
)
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
            off = _YES if fold(column.header) in _OFF_SWITCHES else _NO
            stopped = cell.lower() in off or _STATUS.search(cell) or (some_finished and _UNFINISHED.fullmatch(cell))
        else:
            stopped = _REMARK.match(cell) and not fold(column.header).startswith("expect")
        if stopped:
            return f"Its {column.name} says {quote(cell)}."
    for name, cell in entry.values.items():
        found = _IN_WORDS.search(cell) if name != "hold" else None
        if mark := re.search(_MARK, cell if name in ("id", "type") else found[0] if found else "", re.IGNORECASE):
            return f"Its {entry.headers[name]} is marked {quote(mark[0])}."
    return ""
