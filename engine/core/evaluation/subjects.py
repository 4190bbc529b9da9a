"""What a note is about: an event of the record, which a button names by a short mark."""

import hashlib
import re
from collections.abc import Sequence

from engine.core import notices
from engine.core.cards import Button, Line, Link, Said, Who, Words, clipped
from engine.core.notices import Event

LONGEST = 300
_SENT, _ANSWER = "inject-sent", "response"
WORTH_A_NOTE = (_SENT, _ANSWER, "published", "outcome", "narration", "handed-in", "ruling", "write-up")
_MARK = re.compile("#[0-9a-f]{8}")


def mark_of(event: Event) -> str:
    told = f"{event.kind} {event.at} {event.audience} {event.card.model_dump_json(include={'title', 'lines'})}"
    return f"#{hashlib.sha256(told.encode(errors='replace')).hexdigest()[:8]}"


def note_button(event: Event | None = None) -> Button:
    """For a card of control's. With no event, the form asks what the note is about."""
    return Button(label="Note", command=f"assess about={mark_of(event)}" if event else "assess", form=True)


def note_on_latest(kind: str, side: str = "") -> Button:
    """For a card that lasts a moment: about the latest event of this kind. `side` narrows it to a side or an action."""
    return Button(label="Note", command=f"assess on={kind}.{_one_word(side)}".rstrip("."), form=True)


def latest(events: Sequence[Event], on: str) -> Event | None:
    kind, _, whose = on.partition(".")
    for event in reversed(events):
        names = (_one_word(event.data.get(key) or "") for key in ("side", "action"))
        if event.kind == kind and not event.undone and (not whose or whose in names):
            return event
    return None


def _one_word(name: str) -> str:
    return "".join(name.lower().split())[:20]


def is_a_mark(words: str) -> bool:
    return bool(_MARK.fullmatch(words))


def number_meant(words: str) -> str:
    return words.casefold().removeprefix("inject").strip()


def event_meant(events: Sequence[Event], words: str) -> Event | None:
    """By its mark, or an inject by its id."""
    if is_a_mark(words):
        return next((event for event in reversed(events) if mark_of(event) == words), None)
    number = number_meant(words)
    sent = (event for event in reversed(events) if event.kind == _SENT and not event.undone)
    return next((event for event in sent if number and event.data["number"].casefold() == number), None)


def recent(events: Sequence[Event], most: int) -> list[Event]:
    """The newest first."""
    return [event for event in reversed(events) if event.kind in WORTH_A_NOTE and not event.undone][:most]


def _sending_behind(event: Event, events: Sequence[Event]) -> Event:
    """For an answer, control's record of its inject. Any other event stands for itself."""
    token = event.data.get("token")
    return next((one for one in events if one.kind == _SENT and token in one.data.get("tokens", ())), event)


def objectives_named_by(event: Event, events: Sequence[Event]) -> list[str]:
    return list(_sending_behind(event, events).data.get("objectives", ()))


def in_words(event: Event, events: Sequence[Event]) -> str:
    """An inject goes by control's id, as in the report, and not by the team's own count."""
    if event.kind == _SENT:
        words = f"Inject {event.data['number']}".strip() + f": {event.data['title']}"
    elif event.kind == _ANSWER:
        number = _sending_behind(event, events).data.get("number")
        words = (
            f"{event.data['name']}'s answer to {f'inject {number}' if number else 'an inject'}: {event.data['text']}"
        )
    else:
        parts = [_plain(spans) for spans in (event.card.title, *event.card.lines) if spans]
        words = " · ".join(parts) or f"A message to {notices.room_of(event.audience) or 'one person'}"
    return clipped(" ".join(words.split()), LONGEST)


def _plain(spans: Line) -> str:
    return "".join(
        span.text if isinstance(span, Words | Said) else span.identity.name if isinstance(span, Who) else span.url
        for span in spans
        if isinstance(span, Words | Said | Who | Link)
    )
