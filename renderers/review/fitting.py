"""Writing a review in files of a size that the platform takes: smaller pictures first, and then several parts."""

from collections.abc import Callable
from functools import partial

from engine.core.cards import Format
from renderers.review.model import Member, Review
from renderers.review.page import write_page
from renderers.review.pictures import FULL, SMALLER, Gallery
from renderers.review.report.contents import report_of
from renderers.review.report.word import write_word
from renderers.review.workbook import write_workbook

_PART_NUMBERS = 200
"""Bytes to spare for a part's "2 of 3", which is known only when all are cut."""


def write(review: Review, form: Format, gallery: Gallery, most: int | None, only: Member | None = None) -> list[bytes]:
    """Files of at most `most` bytes each, unless what every part must repeat is itself larger."""
    writers: list[Callable[[Review], bytes]]
    if form == "html":
        writers = [partial(write_page, gallery=gallery, quality=quality, only=only) for quality in (FULL, *SMALLER)]
    elif form == "docx":
        writers = [partial(_write_word, gallery=gallery)]
    else:
        writers = [write_workbook if form == "xlsx" else _write_json]
    if most is None:
        return [writers[0](review)]
    for writer in writers:
        data = writer(review)
        if len(data) <= most:
            return [data]
    writer = writers[-1]
    if only or len(writer(_with(review, set(), set()))) > most - _PART_NUMBERS:
        return [data]
    parts = _cut(review, lambda part: len(writer(part)) <= most - _PART_NUMBERS)
    return [writer(part.model_copy(update={"part": (n, len(parts))})) for n, part in enumerate(parts, 1)]


def _write_word(review: Review, gallery: Gallery) -> bytes:
    return write_word(report_of(review), gallery)


def _write_json(review: Review) -> bytes:
    return review.model_dump_json(indent=1).encode() + b"\n"


def _cut(review: Review, fits: Callable[[Review], bool]) -> list[Review]:
    """In halves, between turns while there are several, until each fits."""
    turns = review.turns
    places = sorted({entry.place for entry in review.events} | {action.place for action in review.actions})
    if fits(review) or (len(turns) < 2 and len(places) < 2):
        return [review]
    if len(turns) > 1:
        early = set(turns[: len(turns) // 2])
        first = {entry.place for entry in review.events if entry.turn in early}
        first |= {action.place for action in review.actions if action.turn in early}
    else:
        early, first = set(), set(places[: len(places) // 2])
    halves = _with(review, first, early), _with(review, set(places) - first, set(turns) - early)
    return [part for half in halves for part in _cut(half, fits)]


def _with(review: Review, places: set[int], turns: set[int]) -> Review:
    """Only these events and actions, and the boards of these turns. Every part keeps the figures and the rolls."""
    return review.model_copy(
        update={
            "part": (1, 2),
            "events": [entry for entry in review.events if entry.place in places],
            "actions": [action for action in review.actions if action.place in places],
            "injects": [inject for inject in review.injects if inject.place in places],
            "frames": [frame for frame in review.frames if frame.after in turns],
        }
    )
