"""What has become of each inject that has gone, without its words: enough to tell which are worth reading in full."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.core.answers.exchanges import (
    ACKNOWLEDGED,
    HAD,
    INJECT,
    KINDS,
    MARKED,
    OVERDUE,
    RESPONSE,
    SENT,
    SHARED,
)
from engine.core.notices import Event
from engine.core.people import Viewer

_OF_A_COPY = ("token", "side", "person", "number", "due", "shared_by")
_IN_THE_GIST = {
    **dict.fromkeys((INJECT, HAD, SHARED), _OF_A_COPY),
    SENT: ("tokens", "to", "number", "challenges"),
    ACKNOWLEDGED: ("tokens", "side"),
    RESPONSE: ("token", "side"),
}


def about(event: Event) -> str | None:
    """The reference of the inject that it tells of. A due time and a mark name only one copy, by its token."""
    name = event.data.get("id") or event.data.get("token") if event.kind in KINDS else None
    return name if isinstance(name, str) else None


def gist(event: Event) -> dict[str, Any]:
    """All that an `Outline` needs of it."""
    kept = {name: event.data[name] for name in _IN_THE_GIST.get(event.kind, ()) if name in event.data}
    if event.kind == SENT:
        kept["expected"] = bool(event.data.get("expected"))
    return {**kept, "by": event.actor} if event.kind in (ACKNOWLEDGED, RESPONSE) else kept


@dataclass(slots=True)
class Copy:
    """An inject as one recipient had it. `Exchange` is the same in full."""

    reference: str
    side: str
    due: bool
    numbers: tuple[str, ...] = ()
    """All that it has gone by."""
    holder: str = ""
    """Whoever has it alone."""
    came: int = 0
    answered: int = 0
    """These two are places in the record."""
    expected: bool = False
    overdue: bool = False
    marked: bool = False

    def is_for(self, viewer: Viewer) -> bool:
        return self.side == viewer.side and self.holder in ("", viewer.person)

    @property
    def wants_a_mark(self) -> bool:
        return not self.marked and self.expected and bool(self.answered or self.overdue)


@dataclass(slots=True)
class Sent:
    reference: str
    number: str
    sides: list[str]
    tokens: list[str] | None
    readers: tuple[tuple[str, str], ...] = ()
    """Each with the side for which they read it."""


@dataclass
class Outline:
    """It grows with the record. After an undo it is made afresh."""

    last: int = 0
    """The place of the last event that it has taken in."""
    copies: dict[str, Copy] = field(default_factory=dict)
    """By token, oldest first."""
    sent: list[Sent] = field(default_factory=list)
    challenges: Counter[str] = field(default_factory=Counter)
    _by_reference: dict[str, list[Sent]] = field(default_factory=dict)

    def take_in(self, place: int, kind: str, name: str, facts: Mapping[str, Any]) -> None:
        """`name` is what the event is `about`, and `facts` its `gist`."""
        if place <= self.last:
            return
        self.last, copy = place, self.copies.get(facts.get("token", name))
        if kind in (INJECT, HAD, SHARED) and "token" in facts:
            copy = self.copies.setdefault(facts["token"], copy or Copy(name, facts["side"], bool(facts["due"])))
            copy.numbers += (facts["number"].lower(),)
            copy.holder, copy.came = "" if facts.get("shared_by") else facts["person"], place
        elif kind == SENT:
            self._note_sending(Sent(name, facts["number"], facts["to"], facts.get("tokens")), facts)
        elif kind in (ACKNOWLEDGED, RESPONSE):
            self._note_reader(name, facts)
        if copy and kind == RESPONSE:
            copy.answered, copy.marked = place, False
        elif copy:
            copy.overdue, copy.marked = copy.overdue or kind == OVERDUE, copy.marked or kind == MARKED

    def _note_sending(self, sent: Sent, facts: Mapping[str, Any]) -> None:
        self.sent.append(sent)
        self._by_reference.setdefault(sent.reference, []).append(sent)
        self.challenges.update(facts["challenges"])
        for copy in filter(None, map(self.copies.get, sent.tokens or ())):
            copy.expected = facts["expected"]

    def _note_reader(self, reference: str, facts: Mapping[str, Any]) -> None:
        tokens = [facts["token"]] if "token" in facts else facts.get("tokens")
        for sent in self._by_reference.get(reference, ()):
            if sent.tokens is None or tokens is None or set(tokens) & set(sent.tokens):
                sent.readers += ((facts["by"], facts["side"]),)

    def names_for(self, references: Iterable[str]) -> set[str]:
        """All that the events of these injects are `about`."""
        names = set(references)
        return names | {
            token for name in names for sent in self._by_reference.get(name, ()) for token in sent.tokens or ()
        }

    def had_by(self, viewer: Viewer) -> list[Copy]:
        """In the order in which they came."""
        return sorted((one for one in self.copies.values() if one.is_for(viewer)), key=lambda copy: copy.came)

    def sent_to(self, viewer: Viewer) -> list[Sent]:
        theirs = {token for token, one in self.copies.items() if one.is_for(viewer)}
        return [
            sent
            for sent in self.sent
            if viewer.side in sent.sides and (sent.tokens is None or not theirs.isdisjoint(sent.tokens))
        ]

    def of_interest(self) -> list[Copy]:
        """All that was asked or answered, the latest first."""
        return [one for one in reversed(self.copies.values()) if one.due or one.answered or one.marked]
