"""An inject as one recipient had it, with its answers and its mark. It is read from the record."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from engine.core import notices
from engine.core.cards import Card, clipped
from engine.core.notices import Audience, Event
from engine.core.people import Viewer

INJECT, HAD, SHARED = "inject", "inject-had", "shared"
SENT, ACKNOWLEDGED = "inject-sent", "acknowledged"
RESPONSE, OVERDUE, MARKED = "response", "overdue", "inject-marked"
KINDS = (INJECT, HAD, SHARED, SENT, ACKNOWLEDGED, RESPONSE, OVERDUE, MARKED)
MARKS = {"met": "met", "partly-met": "partly met", "not-met": "not met"}
BY_BUTTON = "*"
"""Stands before a token, where a button gives that in place of a number."""


@dataclass
class Response:
    name: str
    text: str
    at: float
    after: int
    """Seconds on the game clock since the inject."""
    late: bool


@dataclass
class Exchange:
    token: str
    """Tells it from every other, and counts nothing that its recipient has not seen."""
    reference: str
    """The same for all the recipients of one inject."""
    side: str
    role: str = ""
    person: str = ""
    """The id of whoever had it alone."""
    number: str = ""
    """The team's own count, such as `2`, or one person's, such as `P1`."""
    title: str = ""
    text: str = ""
    sender: str = ""
    medium: str = ""
    turn: int = 0
    sent_at: float = 0
    clock: float = 0
    """The game time of its sending."""
    due: int = 0
    """The seconds allowed for an answer, if it has a due time."""
    card: Card = field(default_factory=Card)
    shared_by: str = ""
    own_number: str = ""
    """Its number for the person who shared it."""
    read_by: list[str] = field(default_factory=list)
    responses: list[Response] = field(default_factory=list)
    overdue: bool = False
    # Only control's record has the rest.
    id: str = ""
    key: str = ""
    expected: str = ""
    objectives: list[str] = field(default_factory=list)
    mark: str = ""
    comment: str = ""
    subject: Event | None = None
    """What an evaluator's note on it is about: its latest answer, or else its sending."""

    @property
    def private(self) -> bool:
        return bool(self.person and not self.shared_by)

    @property
    def audience(self) -> Audience:
        return notices.person(self.person) if self.private else notices.side(self.side)

    @property
    def gist(self) -> str:
        return clipped(" ".join((self.title or self.text).split()), 60)

    @property
    def standing(self) -> str:
        if self.mark:
            return MARKS[self.mark]
        if self.responses:
            return "answered late" if self.responses[0].late else "answered"
        return "no answer" if self.overdue else "awaited" if self.due else "sent"

    def is_for(self, viewer: Viewer) -> bool:
        return bool(self.token) and viewer.side == self.side and (not self.private or viewer.person == self.person)

    def as_recorded(self) -> dict[str, Any]:
        """All that its recipient may know of its sending."""
        return {"id": self.reference, "from": self.sender} | {name: getattr(self, name) for name in _RECORDED}


_RECORDED = ("token", "side", "role", "person", "number", "title", "text", "medium", "turn", "sent_at", "clock", "due")


def exchanges(events: Iterable[Event]) -> list[Exchange]:
    """One for each inject and recipient that these events tell of, oldest first."""
    found: dict[str, Exchange] = {}
    cards: dict[str, Card] = {}
    for event in events:
        if event.undone or event.kind not in KINDS:
            continue
        data = event.data
        if event.kind in (INJECT, SHARED):
            cards[data.get("id", "")] = event.card
        if event.kind in (INJECT, HAD, SHARED) and "token" in data:
            _had(found, event, cards.get(data["id"], event.card))
        elif event.kind == SENT:
            _sent(found, event)
        elif event.kind == ACKNOWLEDGED:
            for token in found.keys() & data.get("tokens", ()):
                found[token].read_by.append(data["name"])
        elif exchange := found.get(data.get("token", "")):
            _followed(exchange, event)
    return list(found.values())


def _had(found: dict[str, Exchange], event: Event, content: Card) -> None:
    """Its recipient got it, or it was passed on to a team or to a role's new holder."""
    data = event.data
    if exchange := found.get(data["token"]):
        exchange.read_by = exchange.read_by if data["person"] == exchange.person else []
        exchange.own_number, exchange.number, exchange.person = exchange.number, data["number"], data["person"]
    else:
        known = {name: data[name] for name in _RECORDED}
        exchange = found[data["token"]] = Exchange(reference=data["id"], sender=data["from"], card=content, **known)
    exchange.shared_by = data.get("shared_by", "")


def _sent(found: dict[str, Exchange], event: Event) -> None:
    data = event.data
    if "tokens" not in data:  # release 0.1.0 recorded no more than this
        for side in data["to"]:
            found[f"{data['key']} {len(found)}"] = Exchange(
                "", data["id"], side, title=data["title"], turn=event.turn, sent_at=event.at, id=data["number"]
            )
    for exchange in filter(None, map(found.get, data.get("tokens", ()))):
        exchange.id, exchange.key, exchange.subject = data["number"], data["listed"], event
        exchange.expected, exchange.objectives = data["expected"], data["objectives"]


def _followed(exchange: Exchange, event: Event) -> None:
    data = event.data
    if event.kind == RESPONSE:
        response = Response(data["name"], data["text"], event.at, data["after"], data["late"])
        if response not in exchange.responses:  # one person's answer is recorded for them and for control
            exchange.responses.append(response)
            exchange.mark = exchange.comment = ""
        exchange.subject = event
    elif event.kind == OVERDUE:
        exchange.overdue = True
    elif event.kind == MARKED:
        exchange.mark, exchange.comment = data["mark"], data["comment"]
