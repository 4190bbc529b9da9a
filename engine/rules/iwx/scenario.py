"""An IWX scenario: the story of the operation as it unfolds without the teams' actions (rulebook 3.4).

The file format is public (docs/iwx-scenarios.md). It grows by optional keys only.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from engine.core.injects.sheet import InjectSheet
from engine.core.scenario import BaseScenario, Fault, Name, Prose, Section
from engine.parts.map.geography import Map, Position
from engine.parts.names import did_you_mean, fold
from engine.parts.prepared_answers import PreparedAnswer

Side = Literal["blue", "red"]
SIDES: tuple[Side, ...] = ("blue", "red")
Track = Literal["expected", "blue", "red"]
"""Rulebook 3.4.5: the storyline as planned, or with that side's information operations ahead."""
TRACKS: tuple[Track, ...] = ("expected", "blue", "red")

MOST_INFLUENCE = 10
MOST_WILL = 20  # rulebook A.2: 1 is broken and 20 is elite

Influence = Annotated[int, Field(ge=0, le=MOST_INFLUENCE)]
Will = Annotated[int, Field(ge=1, le=MOST_WILL)]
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


class Capability(Section):
    """An information-related capability that a side's actions may use."""

    name: Name
    description: Prose = ""
    count: int = Field(default=1, ge=1, le=99)  # how many actions it can serve in one turn
    higher: bool = False  # it belongs to a higher echelon, and must be asked for (rulebook 2.3.4.2)


class Handout(Section):
    """Reading for the planning week (rulebook 3.5)."""

    title: Name
    text: Prose


class Drill(Section):
    """A battle drill that is in the side's plan from the start (rulebook 2.2.5.1)."""

    name: Name
    trigger: Prose
    response: Prose


class Answer(PreparedAnswer):
    """What control has ready for a likely request for information (rulebook 3.4.2)."""

    side: Side | None = None


class SideSheet(Section):
    name: Name
    mission: Prose = ""
    plan: Prose = ""  # the scheme of manoeuvre that the team supports (rulebook 3.4.1)
    will: Will = 10
    capabilities: list[Capability] = Field(default=[], max_length=100)
    handouts: list[Handout] = Field(default=[], max_length=50)
    drills: list[Drill] = Field(default=[], max_length=50)


class Mover(Section):
    """Something with a position at the start of each turn."""

    name: Name
    at: Position
    moves: dict[TurnNumber, Position] = Field(default_factory=dict)

    def position(self, turn: int) -> str:
        last = max((when for when in self.moves if when <= turn), default=None)
        return self.at if last is None else self.moves[last]

    def is_called(self, name: str) -> bool:
        return fold(name) == fold(self.name)


class Force(Mover):
    side: Side
    label: str = Field(default="", max_length=24)  # beside the symbol, where the name is too long
    kind: ForceKind = "unit"
    echelon: Echelon = "none"
    first_turn: TurnNumber = 1
    last_turn: TurnNumber | None = None
    known_from: TurnNumber | None = None  # to the enemy; a force that the designer forgot about stays secret
    will: Will | None = None  # only a force that has one is on the tracker

    def is_called(self, name: str) -> bool:
        return fold(name) in (fold(self.name), fold(self.label))

    @field_validator(
        "known_from", mode="before", json_schema_input_type=Annotated[int, Field(ge=1)] | Literal["never"] | None
    )
    @classmethod
    def _never_is_a_turn(cls, value: Any) -> Any:
        return None if isinstance(value, str) and value.strip().casefold() == "never" else value


class Audience(Mover):
    """A GREEN group (rulebook 3.4.4). Both sides know of it."""

    description: Prose = ""
    aliases: list[Name] = Field(default=[], max_length=20)
    influence: dict[Side, Influence] = Field(default_factory=dict)


class Brief(Section):
    """One side's update in step 1 (rulebook 2.1.2)."""

    situation: Prose = ""
    enemy: Prose = ""
    green: Prose = ""
    task: Prose = ""


class SampleAction(Section):
    """An action with its whole debate, for stand-ins to play. The rebuttals are the other side's."""

    title: Name
    audience: Prose = ""
    location: Prose = ""
    effect: Prose = ""
    purpose: Prose = ""
    capabilities: Prose = ""
    success: Prose = ""
    failure: Prose = ""
    assessment: Prose = ""
    reasons: list[Prose] = Field(default=[], max_length=3)
    rebuttals: list[Prose] = Field(default=[], max_length=3)
    counters: list[Prose] = Field(default=[], max_length=3)
    difficulty: int = Field(ge=1, le=10)
    planning: int = Field(ge=1, le=5)
    debate: int = Field(ge=-2, le=2)
    on_success: Prose = ""
    on_failure: Prose = ""


class Variant(Section):
    """How a turn differs when one side is ahead. What it leaves out is as on the expected track."""

    situation: Prose = ""
    briefs: dict[Side, Brief] = Field(default_factory=dict)
    positions: dict[Name, Position] = Field(default_factory=dict, max_length=300)
    closing: Prose = ""


class Turn(Section):
    """`briefs` and `samples` always have both sides, empty where the file gave nothing."""

    title: Name
    period: Prose = ""
    situation: Prose = ""
    briefs: dict[Side, Brief] = Field(default_factory=dict)
    samples: dict[Side, list[SampleAction]] = Field(default_factory=dict)
    closing: Prose = ""  # how the turn ends, for step 5
    tracks: dict[Side, Variant] = Field(default_factory=dict)

    def variant(self, track: Track) -> Variant:
        return Variant() if track == "expected" else self.tracks.get(track, Variant())

    def on(self, track: Track) -> Self:
        variant = self.variant(track)
        briefs = {
            side: brief.model_copy(update=variant.briefs.get(side, Brief()).model_dump(exclude_defaults=True))
            for side, brief in self.briefs.items()
        }
        told = {"situation": variant.situation or self.situation, "closing": variant.closing or self.closing}
        return self.model_copy(update={**told, "briefs": briefs})

    @model_validator(mode="after")
    def _both_sides_are_present(self) -> Self:
        self.briefs = {side: self.briefs.get(side, Brief()) for side in SIDES}
        self.samples = {side: self.samples.get(side, []) for side in SIDES}
        return self


class Scenario(BaseScenario):
    rules: Literal["iwx"]
    sides: dict[Side, SideSheet]
    map: Map
    forces: list[Force] = Field(default=[], max_length=200)
    audiences: list[Audience] = Field(default=[], max_length=100)
    turns: list[Turn] = Field(min_length=1, max_length=100)
    handouts: list[Handout] = Field(default=[], max_length=50)  # for both sides
    notes: list[Handout] = Field(default=[], max_length=50)  # for control alone
    answers: list[Answer] = Field(default=[], max_length=1000)
    injects: list[InjectSheet] = Field(default=[], max_length=5000)

    def turn(self, number: int, track: Track = "expected") -> Turn:
        """A game may run longer than its scenario, and then stays in the last turn's situation."""
        return self.turns[self.clamp(number) - 1].on(track)

    def position(self, mover: Mover, number: int, track: Track = "expected") -> str:
        """Where the storyline has a force or an audience at the start of a turn, or one past the last."""
        elsewhere = self.turns[number - 1].variant(track).positions if number <= len(self.turns) else {}
        return next((at for name, at in elsewhere.items() if mover.is_called(name)), mover.position(number))

    def clamp(self, number: int) -> int:
        return min(max(number, 1), len(self.turns))

    def faults(self) -> Iterator[Fault]:
        yield from ((("sides",), f"The side “{side}” is missing.") for side in SIDES if side not in self.sides)
        yield from self._mover_faults("forces", self.forces)
        yield from self._mover_faults("audiences", self.audiences)
        yield from self._force_faults()
        yield from self._track_faults()
        for i, answer in enumerate(self.answers):
            if answer.first_turn > len(self.turns):
                yield ("answers", i, "first_turn"), self._no_such_turn(answer.first_turn)

    def _mover_faults(self, key: str, movers: Sequence[Mover]) -> Iterator[Fault]:
        gazetteer = self.map.gazetteer()
        seen = set()
        for i, mover in enumerate(movers):
            identity = (mover.side if isinstance(mover, Force) else "green", fold(mover.name))
            if identity in seen:
                yield (key, i, "name"), f"Two {key} are called “{mover.name}”. Rename one."
            seen.add(identity)
            yield from gazetteer.faults([((key, i, "at"), mover.at)])
            for turn, position in mover.moves.items():
                yield from gazetteer.faults([((key, i, "moves", turn), position)])
                # One past the end is where the last turn's arrow points.
                if turn > len(self.turns) + 1:
                    yield (key, i, "moves", turn), self._no_such_turn(turn)

    def _force_faults(self) -> Iterator[Fault]:
        for i, force in enumerate(self.forces):
            for key in ("first_turn", "last_turn", "known_from"):
                if (turn := getattr(force, key) or 1) > len(self.turns):
                    yield ("forces", i, key), self._no_such_turn(turn)
            if force.last_turn is not None and force.last_turn < force.first_turn:
                yield ("forces", i, "last_turn"), f"“{force.name}” would leave before its first turn."

    def _track_faults(self) -> Iterator[Fault]:
        gazetteer = self.map.gazetteer()
        movers: list[Mover] = [*self.forces, *self.audiences]
        for i, turn in enumerate(self.turns):
            for side, variant in turn.tracks.items():
                for name, position in variant.positions.items():
                    keys = ("turns", i, "tracks", side, "positions", name)
                    yield from gazetteer.faults([(keys, position)])
                    called = sum(mover.is_called(name) for mover in movers)
                    if called > 1:
                        yield keys, f"More than one force or audience is called “{name}”. Give each its own name."
                    elif not called:
                        hint = did_you_mean(name, [mover.name for mover in movers])
                        yield keys, f"No force or audience is called “{name}”.{hint}"

    def _no_such_turn(self, turn: int) -> str:
        return f"There is no turn {turn}: the scenario's last is {len(self.turns)}."
