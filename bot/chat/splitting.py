"""Fitting a card into a platform's sizes. Text is split, never cut."""

import hashlib
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TypeAlias, TypeVar

from bot.host.folding import rows_of
from bot.host.messages import press_payload
from bot.host.platform import Parcel
from engine.core.cards import Card, Line, Said, Who, Words, italic, line
from engine.core.notices import RESTORED
from engine.core.panels import PANEL
from renderers.text import line_text

Render: TypeAlias = Callable[[Line], str]
Section: TypeAlias = list[Line]
T = TypeVar("T")

SCREENFUL = 2_500
"""Characters, after which a card of several sections would be a wall on a phone."""


@dataclass(frozen=True)
class Press:
    """A button as a platform carries it."""

    label: str
    payload: str
    style: str = "plain"


def size(text: str) -> int:
    """In UTF-16 units, the stricter way to count: an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def shorten(text: str, limit: int) -> str:
    """For a label, which cannot be split."""
    if size(text) <= limit:
        return text
    return text[: bisect_right(range(1, limit), limit - 1, key=lambda length: size(text[:length]))].rstrip() + "…"


def batches(items: Sequence[T], most: int) -> list[list[T]]:
    return [list(items[first : first + most]) for first in range(0, len(items), most)]


def body(card: Card) -> list[Line]:
    """A card's lines, fields and footer, as rows."""
    return [row for row in (*rows_of(card), card.footer) if row]


def screens(card: Card) -> list[list[Section]]:
    """A card's sections, a message's worth at a time. One that has grown past a screenful goes on in another."""
    sections = [list(rows) for filled, rows in groupby([*rows_of(card), *filter(None, [card.footer])], bool) if filled]
    pages: list[list[Section]] = [[]]
    used = 0
    for section in sections:
        length = sum(len(line_text(row)) for row in section)
        if pages[-1] and used + length > SCREENFUL:
            title = shorten(" ".join(line_text(card.title).split()), 60)
            section.insert(0, line(italic(f"{title}, continued" if title else "Continued")))
            pages.append([])
            used = 0
        pages[-1].append(section)
        used += length
    return pages


def under_its_thread_name(parcel: Parcel) -> Parcel:
    """For where there are no threads, as in a DM."""
    notice = parcel.notice
    if not notice.thread:
        return parcel
    named = notice.card.model_copy(update={"lines": [line(italic(notice.thread)), *notice.card.lines]})
    return replace(parcel, notice=notice.model_copy(update={"card": named}))


def is_news(parcel: Parcel) -> bool:
    """Whether an edit is posted anew if its message was deleted. A game is run from its panels, so they come back."""
    return not parcel.notice.quiet or parcel.notice.kind in (PANEL, RESTORED)


def files_digest(parcel: Parcel) -> str:
    held = b"".join(file.name.encode() + hashlib.sha256(file.data).digest() for file in parcel.files)
    return hashlib.sha256(held).hexdigest()[:16] if held else ""


def digest_of(shown: object) -> str:
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


def is_known(parcel: Parcel) -> bool:
    """Whether its receipt can be trusted to say what its messages show now."""
    return not (parcel.must_edit or parcel.doubtful)


def look_of(parcel: Parcel) -> str:
    """A digest of what readers see. An edit that keeps it is left out: its "edited" mark could betray a hidden move."""
    card = parcel.notice.card
    clock = card.countdown and ((card.countdown.seconds_left and card.countdown.ends_at) or card.countdown.seconds_left)
    shown = card.model_dump_json(exclude={"countdown", "pictures"}), clock, parcel.channels, files_digest(parcel)
    return digest_of(shown)


def pinged(spans: Line, platform: str) -> list[str]:
    """The users of this platform whom the spans ask to alert."""
    people = [span.identity for span in spans if isinstance(span, Who) and span.ping]
    return list(dict.fromkeys(person.user for person in people if person.platform == platform))


def presses(parcel: Parcel) -> list[Press]:
    """Platforms refuse a message in which two buttons carry the same payload."""
    kept: dict[str, Press] = {}
    for button in parcel.notice.card.buttons:
        payload = press_payload(parcel.table_id, button)
        kept.setdefault(payload, Press(button.label.strip() or "…", payload, button.style))
    return list(kept.values())


def fit(rows: Iterable[Line], render: Render, limit: int) -> list[str]:
    """The rows, rendered, in as few texts as the limit allows. A row is broken only if it is too long alone."""
    texts: list[str] = []
    for row in rows:
        for index, piece in enumerate(map(render, pieces(row, render, limit))):
            if texts and not index and size(texts[-1]) + 1 + size(piece) <= limit:
                texts[-1] += f"\n{piece}"
            else:
                texts.append(piece)
    return [text for text in texts if text.strip()]


def pieces(row: Line, render: Render, limit: int) -> Iterator[Line]:
    """The row, broken wherever it would pass the limit."""
    if size(render(row)) <= limit:
        yield row
        return
    taken: Line = []
    for span in row:
        while size(render([*taken, span])) > limit:
            if isinstance(span, Words | Said) and (cut := _cut(taken, span, render, limit)):
                taken.append(span.model_copy(update={"text": span.text[:cut]}))
                span = span.model_copy(update={"text": span.text[cut:]})
            elif not taken:
                break
            yield taken
            taken = []
        taken.append(span)
    yield taken


def _cut(taken: Line, span: Words | Said, render: Render, limit: int) -> int:
    """How much of the span's text fits after what is taken: up to a line's end if it can, or else a word's."""

    def rendered(length: int) -> int:
        return size(render([*taken, span.model_copy(update={"text": span.text[:length]})]))

    most = bisect_right(range(1, min(len(span.text), limit) + 1), limit, key=rendered)
    end = span.text.rfind("\n", most // 2, most) + 1 or span.text.rfind(" ", most // 2, most) + 1
    return end or (0 if taken else most)
