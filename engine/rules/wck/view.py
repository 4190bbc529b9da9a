"""What one viewer knows. Every order is checked against this alone, so no refusal can give a secret away."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from engine.core.refusal import Refusal, did_you_mean, listed, quoted
from engine.rules.wck.parts import OTHER, Domain, Mission, Service, Side, Terrain, Weather
from engine.rules.wck.pieces import SERVICES, Face, Piece, names
from engine.rules.wck.scenario import Scenario
from engine.rules.wck.state import Battle, Jamming, Ledger, Mark, Prompt, Today

T = TypeVar("T")


class Seen(NamedTuple):
    """A stack. It has no units if it is an undetected enemy."""

    id: str
    side: Side
    area: str
    domain: Domain
    detected: bool
    face: Face | None
    units: tuple[Piece, ...]
    marks: tuple[Mark, ...]
    hq: str

    @property
    def label(self) -> str:
        return self.id.upper()

    @property
    def service(self) -> Service:
        return SERVICES.get(self.domain, "ground")

    @property
    def fighters(self) -> list[Piece]:
        return [piece for piece in self.units if piece.fights]

    @property
    def commandos(self) -> list[Piece]:
        return [piece for piece in self.units if piece.kind == "special-forces" and not piece.dummy]

    def __str__(self) -> str:
        if self.units:
            return f"{self.label} ({names(self.units)})"
        return (
            f"{self.label} ({f'{self.face.kind} {self.face.rating} on top' if self.face else self.domain}, undetected)"
        )


class Hq(NamedTuple):
    id: str
    name: str
    side: Side
    type: Service
    nations: Sequence[str]
    level: int
    points: int
    commander: str | None
    mine: bool
    """The viewer may spend its points."""

    def controls(self, pieces: Iterable[Piece]) -> bool:
        """5.3.1 and 9.2: its type or joint, and any one nation of a mixed stack."""
        return any(
            self.type in ("joint", piece.service) and (not self.nations or piece.unit.nation in self.nations)
            for piece in pieces
        )


class Site(NamedTuple):
    piece: Piece
    area: str


@dataclass
class View:
    scenario: Scenario
    side: Side | None
    person: str | None
    control: bool
    keeper: bool
    watched: bool
    turn: int
    last_turn: int
    step: int
    phase: str
    moment: str
    active: str
    prompt: Prompt | None
    battle: Battle | None
    jamming: Jamming | None
    can_overrule: bool
    waiting_for: list[str]
    stacks: dict[str, Seen]
    sites: dict[str, Site]
    commands: dict[str, Hq]
    off_map: dict[str, Piece]
    """All aircraft, and one's own missiles, passengers and special forces in the pool."""
    aboard: dict[str, str]
    pool: list[str]
    salvos: dict[str, int]
    boxes: dict[str, Mission]
    plans: dict[str, Mission]
    raids: dict[str, str]
    today: Today
    ledgers: dict[Side, Ledger]
    """Only those that the viewer may read."""
    chits: dict[Side, int]
    tankers: dict[Side, list[str]]
    minefields: dict[Side, dict[str, int | None]]
    prisoners: dict[Side, int]
    """Held by each side."""
    holders: dict[str, Side]
    weather: list[str]
    contamination: dict[str, int]
    refugees: dict[str, int]
    memo: dict[Any, Any] = field(default_factory=dict, compare=False, repr=False)

    @property
    def us(self) -> Side:
        if self.side is None:
            raise Refusal("Say which side this is for: add side=blue or side=red.")
        return self.side

    @property
    def them(self) -> Side:
        return OTHER[self.us]

    @property
    def ledger(self) -> Ledger:
        return self.ledgers[self.us]

    @property
    def doing(self) -> str:
        """The phase without its side."""
        return self.phase.removeprefix("blue-").removeprefix("red-")

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        stacked = {piece.id: piece for stack in self.stacks.values() for piece in stack.units}
        return {**stacked, **{key: site.piece for key, site in self.sites.items()}, **self.off_map}

    @cached_property
    def _by_area(self) -> dict[tuple[str, Side], list[Seen]]:
        found: dict[tuple[str, Side], list[Seen]] = {}
        for stack in self.stacks.values():
            found.setdefault((stack.area, stack.side), []).append(stack)
        return found

    def at(self, area: str, side: Side, domain: Domain | None = None) -> list[Seen]:
        return [stack for stack in self._by_area.get((area, side), ()) if domain in (None, stack.domain)]

    def stacks_of(self, side: Side) -> list[Seen]:
        return [stack for stack in self.stacks.values() if stack.side == side]

    def off_map_of(self, side: Side, domain: Domain) -> list[Piece]:
        return [piece for piece in self.off_map.values() if piece.side == side and piece.domain == domain]

    def stack_with(self, unit_id: str) -> Seen | None:
        return next((stack for stack in self.stacks.values() if any(p.id == unit_id for p in stack.units)), None)

    def where(self, unit_id: str) -> str | None:
        """The area of a unit, or of whatever it is based on."""
        if unit_id in self.sites:
            return self.sites[unit_id].area
        if unit_id not in self.off_map:
            return stack.area if (stack := self.stack_with(unit_id)) else None
        host = self.aboard.get(unit_id) or self.off_map[unit_id].unit.at
        return host if host in self.scenario.map.areas else self.where(host)

    def terrain(self, area: str) -> Terrain:
        return self.scenario.terrain_at(area, self.weather[0])

    def sky(self, area: str) -> Weather:
        return self.scenario.weather_at(area, self.weather[0])

    def name(self, key: str) -> str:
        """Of anything that the viewer can see."""
        if key in self.scenario.map.areas:
            return self.scenario.name_of(key)
        if key in self.commands:
            return self.commands[key].name
        return str(self.pieces[key]) if key in self.pieces else key.upper()

    def area(self, word: str) -> str:
        """By its id or its name on the map, with or without a `to` before it."""
        areas = self.scenario.map.areas
        if word in areas:
            return word
        named = {self.scenario.name_of(key).lower(): key for key in areas}
        bare = re.sub(r"^(?:to|into|in|at|on|over) ", "", word)
        if ";" in word:
            raise Refusal("Give one order a message: the enemy may answer each before the next.")
        ids = {key: key for key in areas}
        return named.get(word) or named.get(bare) or among("an area", bare, ids, "Type board to see their names.")

    def own_stack(self, word: str) -> Seen:
        if word not in self.stacks and (stack := self.stack_with(word)) and stack.side == self.us:
            raise Refusal(f"{word} is a unit of {stack.label}, and this order is for a stack. Name {stack.id}.")
        return among("one of your stacks", word, {stack.id: stack for stack in self.stacks_of(self.us)})

    def enemy_stack(self, word: str) -> Seen:
        return among("an enemy stack", word, {stack.id: stack for stack in self.stacks_of(self.them)})

    def own_piece(self, word: str) -> Piece:
        return among("one of your units", word, {key: p for key, p in self.pieces.items() if p.side == self.us})


def among(what: str, word: str, known: Mapping[str, T], advice: str = "Type forces to see the ids.") -> T:
    """Look up what someone typed among the things that they may know of."""
    if word in known:
        return known[word]
    choices = f" Use {listed(known, 'or')}." if 0 < len(known) <= 12 else f" {advice}"
    raise Refusal(f"{quoted(word)} is not {what}.{did_you_mean(word, known) * (len(word) > 3) or choices}")


def some_of(what: str, words: Sequence[str], pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces named, in that order, or all of them if none is."""
    if not words or list(words) == ["all"]:
        return list(pieces)
    return [among(what, word, {piece.id: piece for piece in pieces}) for word in dict.fromkeys(words)]
