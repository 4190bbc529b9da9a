"""Writing a review in files of a size that the platform takes: boards in layers, then smaller, then in parts."""

import math
import re
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from engine.core import limits
from engine.core.cards import Format
from renderers.review.model import Member, Review
from renderers.review.page import boards_on, write_page
from renderers.review.pictures import FULL, LAYERED, SMALLER, Gallery, Quality
from renderers.review.report.contents import report_of

Writer: TypeAlias = Callable[[Review], bytes]

_PART_NUMBERS = 200
"""Bytes to spare for a part's "2 of 3", which is known only when all are cut."""
_PICTURE = re.compile(rb'data:image/\w+;base64,[^"]*')
_LEEWAY = 0.8
"""How far a page's size may be from what one board suggests."""


def write(review: Review, form: Format, gallery: Gallery, most: int | None, only: Member | None = None) -> list[bytes]:
    """Files of at most `most` bytes each, unless what every part must repeat is itself larger."""
    if form == "html":
        data, writer = _fitted_page(review, gallery, math.inf if most is None else most, only)
    else:
        gallery.at("laying out the file")
        writers: dict[Format, Writer] = {"docx": partial(_write_word, gallery=gallery), "xlsx": _write_workbook}
        writer = writers.get(form, _write_json)
        data = writer(review)
    if most is None or len(data) <= most:
        return [data]
    if only or len(writer(_with(review, set(), set()))) > most - _PART_NUMBERS:
        return [writer(review) if form == "html" else data]
    parts = _cut(review, lambda part: part is not review and len(writer(part)) <= most - _PART_NUMBERS)
    return [writer(part.model_copy(update={"part": (n, len(parts))})) for n, part in enumerate(parts, 1)]


def _fitted_page(review: Review, gallery: Gallery, most: float, only: Member | None) -> tuple[bytes, Writer]:
    """The best page that fits or, if none does, how to write its parts.

    Shrinking a board takes many times as long as drawing it. So layers come first, and no size is tried that one
    board shows to be hopeless.
    """

    def page(quality: Quality) -> Writer:
        return partial(write_page, gallery=gallery, quality=quality, only=only)

    def all_boards(quality: Quality) -> int:
        return len(gallery.board(boards[-1], quality)) * len(boards) if boards else 0

    boards = boards_on(review, only)
    whole = all_boards(FULL) <= _LEEWAY * min(most, limits.ATTACHMENT_BYTES)
    for quality in (FULL, LAYERED) if whole else (LAYERED,):
        data = page(quality)(review)
        if len(data) <= most:
            return data, page(quality)
    pictures = sum(address.end() - address.start() for address in _PICTURE.finditer(data))
    words = len(data) - pictures
    for quality in SMALLER:
        if words + _LEEWAY * all_boards(quality) <= most and len(data := page(quality)(review)) <= most:
            return data, page(quality)
    return data, page(LAYERED if pictures < most / 2 and not only else SMALLER[-1])


def _write_word(review: Review, gallery: Gallery) -> bytes:
    from renderers.review.report.word import write_word  # python-docx and openpyxl take 30 MB that a page does not need

    return write_word(report_of(review, gallery.charts), gallery)


def _write_workbook(review: Review) -> bytes:
    from renderers.review.workbook import write_workbook

    return write_workbook(review)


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
