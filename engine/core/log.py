"""The record as people read it: a line for each event, in pages."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from engine.core.cards import Line, Said, When, Words, joined, line
from engine.core.notices import Event
from engine.core.play import Need

LOG_PAGE_CHARACTERS = 10_000
FEW_FIELDS = 2
UNDONE = " (undone)"
PAGES_LEFT_OUT = Need[tuple[int, int]]("pages left out")
"""How many pages of the log come after the events at hand, and how many before them."""

_BETWEEN = " · "
_OTHER_SPAN = 20
"""What a time, a name or a link counts for."""


def _story(event: Event, full: bool) -> list[Line]:
    """A card that is only a field or two, such as a question and its answer, is always given whole."""
    content = event.card
    whole = full or (not content.lines and len(content.fields) <= FEW_FIELDS)
    fields = [line(f"{field.name}: ", field.value) for field in content.fields if whole]
    parts = [part for part in (content.title, *content.lines, *fields) if part]
    return parts or [line("A picture was posted." if content.pictures else "A file was posted.")]


def log_entry(event: Event, full: bool = False) -> Line:
    return line(When(at=event.at), f"{UNDONE} " if event.undone else " ", joined(_story(event, full), _BETWEEN))


def _length(spans: Line) -> int:
    return sum(len(span.text) if type(span) is Words or type(span) is Said else _OTHER_SPAN for span in spans)


def entry_length(event: Event, full: bool = False) -> int:
    """Of its `log_entry` while it stands. It is stored with the event, so that pages are found without reading it."""
    parts = _story(event, full)
    return _OTHER_SPAN + 1 + sum(map(_length, parts)) + len(_BETWEEN) * (len(parts) - 1)


def page_spans(lengths: Sequence[int]) -> list[range]:
    """Which entries are on each page, the latest page first."""
    from_the_end, spans, taken = [0, *accumulate(reversed(lengths))], [], 0
    while taken < len(lengths):
        fitting = max(taken + 1, bisect_right(from_the_end, from_the_end[taken] + LOG_PAGE_CHARACTERS) - 1)
        spans.append(range(len(lengths) - fitting, len(lengths) - taken))
        taken = fitting
    return spans or [range(0)]


def log_pages(entries: Sequence[Line]) -> list[list[Line]]:
    """The latest page first, each in the order things happened."""
    return [list(entries[span.start : span.stop]) for span in page_spans(list(map(_length, entries)))]
