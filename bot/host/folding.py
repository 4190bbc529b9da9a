"""Many notices as one card: the parts of a debate or a result, or a person's digest."""

from collections.abc import Iterable, Sequence

from engine.core.cards import Card, Line, Who, Words, bold, italic, line, said
from engine.core.notices import RESTORED, WITHDRAWN, Notice
from engine.store.rows import Letter
from renderers.text import line_text

DIGEST = "digest."
"""Starts the `fold` of a letter that belongs to its reader's digest."""
DIVIDER: Line = []
"""The row between two sections of a folded card."""


def rows_of(card: Card) -> list[Line]:
    """A card's lines and fields, as rows."""
    rows = list(card.lines)
    for field in card.fields:
        text = line_text(field.value)
        apart = "\n" in text or text.startswith(("1. ", "• "))
        rows.append(line(bold(f"{field.name}:"), "\n" if apart else " ", field.value))
    return rows


def in_bold(title: Line) -> Line:
    return [bold(span.text) if isinstance(span, Words) else span for span in title]


class Fold:
    """One message, as its letters come."""

    def __init__(self) -> None:
        self.parts: dict[str, Notice] = {}
        """The newest version of each part, in the order in which the parts first came."""
        self._is_digest = False

    def add(self, letter: Letter) -> None:
        notice = letter.notice
        self._is_digest |= letter.fold.startswith(DIGEST)
        if notice is None or notice.spent or notice.kind == WITHDRAWN:
            self.parts.pop(letter.part, None)
        elif not notice.quiet or notice.kind == RESTORED or letter.part in self.parts:
            self.parts[letter.part] = notice

    def card(self, table_name: str) -> Card | None:
        """None if nothing is left of it."""
        if not (parts := list(self.parts.values())):
            return None
        if self._is_digest:
            return _digest(parts, table_name)
        return _joined([part.card for part in sorted(parts, key=lambda part: part.fleeting)])


def fold(letters: Iterable[Letter], table_name: str) -> Card | None:
    """What one message shows after these letters, which are oldest first. None if nothing is left of it."""
    whole = Fold()
    for letter in letters:
        whole.add(letter)
    return whole.card(table_name)


def _digest(parts: Sequence[Notice], table_name: str) -> Card:
    things: dict[tuple[str, str, str], list[Card]] = {}
    for number, part in enumerate(parts):
        things.setdefault((part.to, part.thread, part.thread or part.part_of or str(number)), []).append(part.card)
    cards = [Card(title=line("The latest in ", said(table_name)))] if len(parts) > 1 else []
    for (_, thread, _), (first, *others) in things.items():
        heading = [line(italic(thread)), in_bold(first.title)] if thread else []
        cards += [first.model_copy(update={"title": [], "lines": [*heading, *first.lines]}) if thread else first]
        cards += others
    return _joined(cards)


def _calls(footer: Line) -> bool:
    """Whether it tells someone to act, which a later part has overtaken."""
    return any(isinstance(span, Who) and span.ping for span in footer)


def _joined(cards: Sequence[Card]) -> Card:
    """The first gives the title, and the last says what to do next. Good or bad news colours the whole."""
    first, *later = cards
    if not later:
        return first
    rows = [row for row in rows_of(first) if row]
    for above, part in zip(cards, later, strict=False):
        rows += [above.footer] if above.footer and not _calls(above.footer) else []
        heading = in_bold(part.title) if part.title != above.title else []
        apart = rows and (part.title != above.title or len(part.lines) > 1)
        rows += [*([DIVIDER] if apart else []), *filter(None, [heading, *rows_of(part)])]
    return Card(
        title=first.title,
        lines=rows,
        footer=later[-1].footer,
        countdown=later[-1].countdown,
        pictures=[picture for part in cards for picture in part.pictures],
        attachments=[attachment for part in cards for attachment in part.attachments],
        documents=[document for part in cards for document in part.documents],
        buttons=list({button.command: button for part in cards for button in part.buttons}.values()),
        tone=next((part.tone for part in reversed(later) if part.tone in ("good", "bad") and first.title), first.tone),
    )
