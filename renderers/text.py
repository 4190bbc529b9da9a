"""A card as plain text."""

from datetime import UTC, datetime

from engine.core.cards import Button, Card, Countdown, Line, Span
from engine.core.durations import spoken
from engine.core.people import parties_to
from engine.core.refusal import listed


def room_name(room: str, whose: str = "") -> str:
    if parties := parties_to(room):
        return f"the talks room of {whose or listed(side.upper() for side in parties)}"
    return f"the {room} room" if room in ("engagement", "control", "lobby") else f"{whose or room.upper()}'s room"


def span_text(span: Span) -> str:
    match span.span:
        case "words" | "said":
            return span.text
        case "person":
            return f"{'@' if span.ping else ''}{span.identity.name}"
        case "time":
            return f"{datetime.fromtimestamp(span.at, UTC):%d %b %H:%M}Z"
        case "room":
            return room_name(span.room, span.whose)
        case "link":
            return span.url


def line_text(spans: Line) -> str:
    return "".join(span_text(span) for span in spans)


def countdown_text(countdown: Countdown) -> str:
    if not countdown.seconds_left:
        return "Time is up"
    return f"{spoken(countdown.seconds_left)} left{'' if countdown.ends_at else ' (paused)'}"


def _button_text(button: Button) -> str:
    return f"[{button.label}]"


def card_text(card: Card, *, buttons: bool = True) -> str:
    rows = [line_text(card.title), *map(line_text, card.lines)]
    for field in card.fields:
        value = line_text(field.value)
        rows.append(f"{field.name}:\n{value}" if value.startswith(("1. ", "• ")) else f"{field.name}: {value}")
    rows.append(line_text(card.footer))
    if card.countdown:
        rows.append(countdown_text(card.countdown))
    rows += [f"Picture: {picture.alt}" for picture in card.pictures]
    rows += [f"Attached: {attachment.name}" for attachment in card.attachments]
    if buttons:
        rows.append(" ".join(map(_button_text, card.buttons)))
    return "\n".join(row for row in rows if row)
