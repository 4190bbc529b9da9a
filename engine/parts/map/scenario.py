"""The map's keys in a scenario: the ground, and who stands on it in each turn if nobody interferes."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, field_validator

from engine.core.people import CONTROL
from engine.core.refusal import Refusal
from engine.core.scenario import BaseScenario, Fault, Name, Prose, Section
from engine.parts.map.geography import Map, Position
from engine.parts.map.legend import Legend
from engine.parts.map.shading import Shading
from engine.parts.names import did_you_mean, fold
from engine.parts.pictures import looks_of
from engine.parts.tracks.part import TracksKeys

NO_MAP = "This game has no map."
MOST_FORCES = 200
MOST_AUDIENCES = 100

TurnNumber = Annotated[int, Field(ge=1)]
ForceKind = Literal[
    "unit",
    "headquarters",
    "infantry",
    "amphibious",
    "mechanized",
    "motorized",
    "armor",
    "reconnaissance",
    "artillery",
    "air-defense",
    "engineer",
    "aviation",
    "drone",
    "special-forces",
    "military-police",
    "supply",
    "medical",
    "signal",
    "intelligence",
    "electronic-warfare",
    "psyop",
    "civil-affairs",
    "public-affairs",
    "naval",
]
Echelon = Literal[
    "none", "team", "squad", "section", "platoon", "company", "battalion", "regiment", "brigade", "division"
]


class Mover(Section):
    """Something with a position at the start of each turn."""

    name: Name
    at: Position = "nowhere"  # it is then listed beside the map
    moves: dict[TurnNumber, Position] = Field(default_factory=dict)

    def position(self, turn: int) -> str:
        last = max((when for when in self.moves if when <= turn), default=None)
        return self.at if last is None else self.moves[last]

    def is_called(self, name: str) -> bool:
        return fold(name) == fold(self.name)


class Force(Mover):
    side: str
    label: str = Field(default="", max_length=24)  # beside the symbol, where the name is too long
    kind: ForceKind = "unit"
    echelon: Echelon = "none"
    first_turn: TurnNumber = 1
    last_turn: TurnNumber | None = None
    known_from: TurnNumber | None = None  # to the enemy; a force that the designer forgot about stays secret

    def is_called(self, name: str) -> bool:
        return fold(name) in (fold(self.name), fold(self.label))

    @field_validator(
        "known_from", mode="before", json_schema_input_type=Annotated[int, Field(ge=1)] | Literal["never"] | None
    )
    @classmethod
    def _never_is_a_turn(cls, value: Any) -> Any:
        return None if isinstance(value, str) and value.strip().casefold() == "never" else value


class Audience(Mover):
    """People who belong to no side. All sides know of them."""

    description: Prose = ""
    aliases: list[Name] = Field(default=[], max_length=20)


class MapKeys(BaseScenario):
    open_board: ClassVar[bool] = False
    """Everyone sees a force that control adds, unless control says otherwise."""

    sides: Mapping[Any, Any]
    """By id. The rule set says what a side is, and gives each a `name`."""
    map: Map | None = None
    forces: Sequence[Force] = Field(default=[], max_length=MOST_FORCES)
    audiences: Sequence[Audience] = Field(default=[], max_length=MOST_AUDIENCES)
    shading: list[Shading] = Field(default=[], max_length=300)

    def __hash__(self) -> int:
        """A scenario never changes once it is read, so what follows from it can be cached."""
        return id(self)

    @cached_property
    def storyline(self) -> dict[tuple[int, str], Any]:
        """What `tokens_at` has worked out, by turn and track."""
        return {}

    @abstractmethod
    def last_turn(self) -> int: ...

    def legend(self) -> Legend:
        return Legend(sides=looks_of(tuple(self.sides)))

    def scene(self, number: int) -> tuple[str, str]:
        """A turn's title and the time that it covers, for the top of every board."""
        return "", ""

    def position(self, mover: Mover, number: int, track: Any = "expected") -> str:
        """Where a force or an audience starts a turn, or one past the last. A storyline with branches uses `track`."""
        return mover.position(number)

    def clamp(self, number: int) -> int:
        return min(max(number, 1), self.last_turn())

    @property
    def the_map(self) -> Map:
        if self.map is None:
            raise Refusal(NO_MAP)
        return self.map

    def prepare(self) -> None:
        if self.map and self.map.chart().atlas:
            from engine.parts.map.atlas import search

            search.landmark((0, 0), self.map.grid)  # it cuts the atlas to the map

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        if self.map:
            yield from self._mover_faults("forces", self.forces)
            yield from self._mover_faults("audiences", self.audiences)
            yield from self._force_faults()
            yield from self._shading_faults()
        elif self.shading:
            yield ("shading",), "It needs a map. Add one, under “map”."
        elif self.forces or self.audiences:
            yield ("forces" if self.forces else "audiences",), "They need a map to stand on. Add one, under “map”."

    def _mover_faults(self, key: str, movers: Sequence[Mover]) -> Iterator[Fault]:
        gazetteer = self.the_map.gazetteer()
        seen = set()
        for i, mover in enumerate(movers):
            identity = (mover.side if isinstance(mover, Force) else None, fold(mover.name))
            if identity in seen:
                yield (key, i, "name"), f"Two {key} are called “{mover.name}”. Rename one."
            seen.add(identity)
            yield from gazetteer.faults([((key, i, "at"), mover.at)], tokens=True)
            for turn, position in mover.moves.items():
                yield from gazetteer.faults([((key, i, "moves", turn), position)], tokens=True)
                # One past the end is where the last turn's arrow points.
                if turn > self.last_turn() + 1:
                    yield (key, i, "moves", turn), self.no_such_turn(turn)

    def _force_faults(self) -> Iterator[Fault]:
        for i, force in enumerate(self.forces):
            if force.side not in (sides := self.legend().sides):
                yield ("forces", i, "side"), f"“{force.side}” is not a side.{did_you_mean(force.side, sides)}"
            for key in ("first_turn", "last_turn", "known_from"):
                if (turn := getattr(force, key) or 1) > self.last_turn():
                    yield ("forces", i, key), self.no_such_turn(turn)
            if force.last_turn is not None and force.last_turn < force.first_turn:
                yield ("forces", i, "last_turn"), f"“{force.name}” would leave before its first turn."

    @property
    def has_shading(self) -> bool:
        """Whether its map is one that people would think of shading."""
        return bool(self.map and (self.map.has_atlas or self.map.layers or self.shading))

    def track_names(self) -> list[str]:
        """The tracks that an area can be shaded by."""
        return [track.name for track in self.tracks] if isinstance(self, TracksKeys) else []

    def _shading_faults(self) -> Iterator[Fault]:
        ground, sides, tracks = self.the_map, self.legend().sides, self.track_names()
        for i, shading in enumerate(self.shading):
            if bool(shading.held_by) == bool(shading.track):
                yield ("shading", i), "Shade it by one of “held_by” and “track”."
            if not (ground.cropped or ground.area_shown(shading.area)):
                yield ("shading", i, "area"), ground.no_such_area(shading.area)
            if shading.track and fold(shading.track) not in map(fold, tracks):
                hint = did_you_mean(shading.track, tracks)
                yield ("shading", i, "track"), f"No track is called “{shading.track}”.{hint}"
            named = [("seen_by", side) for side in shading.seen_by if side != CONTROL]
            for key, side in (("held_by", shading.held_by), *named):
                if side and side not in sides:
                    yield ("shading", i, key), f"“{side}” is not a side.{did_you_mean(side, sides)}"

    def no_such_turn(self, turn: int) -> str:
        return f"There is no turn {turn}: the scenario's last is {self.last_turn()}."
