"""Rows that their author took out of a list without deleting them: marked, struck out or hidden."""

import re
from collections.abc import Iterator, Sequence

from bot.files.inject_lists.entries import FOR_ANSWERS, Entry
from bot.files.problems import quote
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
    rf"(?i:(?:^|[-–—.;:(\[]|\b(?:inject|row|serial) (?:is|was|has been)|\binject)"
    rf"\W{{0,9}}{_MARK}(?: this(?: one| inject)?)?"
    rf"(?:\s{{0,9}}$|\s{{0,9}}[^\w\s])|^\W{{0,9}}(?:{_PLAINLY}|withdrawn)\s+(?:by|on|per|at|after|as|due|in|from|for|\d+)\b"
    rf"|^\W{{0,9}}{_FORBIDDEN}\s+(?:yet|unless|until)\b)|\b(?:{_PLAINLY.upper()})\b"
)
"""A note that says so: "Cancelled by the sponsor", but not "Cancelled flights should worry them"."""
_IN_WORDS = re.compile(
    rf"(?i:^\W{{0,9}}{_MARK}\W{{0,9}}$|^\W{{0,9}}(?:{_PLAINLY}|{_FORBIDDEN})\s{{0,9}}(?::|[-–—]\s)"
    rf"|^[\[(*<]{{1,9}}\s{{0,9}}{_MARK}\b[^\])*>]{{0,40}}[\])*>]|[\[(*<]\s{{0,9}}{_MARK}\s{{0,9}}[\])*>]\W{{0,9}}$)"
    rf"|^\W{{0,9}}{_MARK.upper()}\s{{0,9}}(?:[.!:]|[-–—]\s)|^\W{{0,9}}(?:{_PLAINLY.upper()})\s+[A-Z][a-z ]"
    rf"|[-–—.]\s+{_MARK.upper()}\W{{0,9}}$"
)
"""A mark set apart from a message. News that something was cancelled is no such mark."""
_HEADING = re.compile(
    rf"^\W{{0,9}}(?:{_GONE}|{_FORBIDDEN})(?: (?:injects?|events?|serials?|rows?|items?))?(?:\W{{0,9}}$| ?[-–:(])"
    rf"|[-–(\[] ?{_MARK}\W{{0,9}}$",
    re.IGNORECASE,
)
_ANY_MARK = re.compile(_MARK)
_WHOLE_MARK = re.compile(rf"\b{_MARK}\b", re.IGNORECASE)
_END = 150
"""A mark stands within this many characters of either end of a cell."""
_YES = ("yes", "y", "x", "true", "1", "✓", "✔", "☑")
_NO = ("no", "n", "false", "0", "off", "☐")
_OFF_SWITCHES = ("cancelled", "canceled", "deleted", "disabled", "skip")


def cancellations(entries: Sequence[Entry]) -> Iterator[str]:
    """For each row, why it must not go by itself. Empty if its author left it standing."""
    # In a list of nothing but drafts, nobody has kept the status up.
    some_finished = not all(any(_UNFINISHED.fullmatch(cell) for _, cell in entry.notes) for entry in entries)
    under = ""
    for entry in entries:
        for heading in entry.headings[-1:]:
            under = f"It stands under the heading {quote(heading)}." if _search(_HEADING, heading) else ""
        yield entry.hidden or _cut(entry) or _marked(entry, some_finished) or under


def _search(mark: re.Pattern[str], cell: str) -> re.Match[str] | None:
    ends = cell if len(cell) <= 2 * _END else f"{cell[:_END]}_{cell[-_END:]}"
    return mark.search(ends) if _ANY_MARK.search(ends.lower()) else None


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
            stopped = (
                cell.lower() in off or _STATUS.search(cell[:_END]) or (some_finished and _UNFINISHED.fullmatch(cell))
            )
        else:
            stopped = _search(_REMARK, cell) and not fold(column.header).startswith("expect")
        if stopped:
            return f"Its {column.name} says {quote(cell)}."
    for name, cell in entry.values.items():
        if name in FOR_ANSWERS and name != "expected" and _search(_REMARK, cell):
            return f"Its {entry.headers[name]} says {quote(cell)}."
        found = _search(_IN_WORDS, cell) if name not in ("hold", *FOR_ANSWERS) else None
        if mark := _WHOLE_MARK.search(cell[:_END] if name in ("id", "type") else found[0] if found else ""):
            return f"Its {entry.headers[name]} is marked {quote(mark[0])}."
    return ""
