"""An IWX scenario: the story of the operation as it unfolds without the teams' actions (rulebook 3.4).

The file format is public (docs/iwx-scenarios.md). It grows by optional keys only.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from engine.core.injects.sheet import InjectSheet
from engine.core.scenario import Fault, Name, Prose, Section
from engine.parts.map import scenario as on_the_map
from engine.parts.map.geography import Map, Position
from engine.parts.map.legend import Legend
from engine.parts.map.scenario import MapKeys, Mover
from engine.parts.names import did_you_mean
from engine.parts.prepared_answers import PreparedAnswer
from engine.rules.iwx.board import LEGEND

Side = Literal["blue", "red"]
SIDES: tuple[Side, ...] = ("blue", "red")
Track = Literal["expected", "blue", "red"]
"""Rulebook 3.4.5: the storyline as planned, or with that side's information operations ahead."""
TRACKS: tuple[Track, ...] = ("expected", "blue", "red")

MOST_INFLUENCE = 10
MOST_WILL = 20  # rulebook A.2: 1 is broken and 20 is elite

Influence = Annotated[int, Field(ge=0, le=MOST_INFLUENCE)]
Will = Annotated[int, Field(ge=1, le=MOST_WILL)]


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
    roles: list[Name] = Field(default=[], max_length=20)
    capabilities: list[Capability] = Field(default=[], max_length=100)
    handouts: list[Handout] = Field(default=[], max_length=50)
    drills: list[Drill] = Field(default=[], max_length=50)


class Force(on_the_map.Force):
    side: Side
    will: Will | None = None  # only a force that has one is on the tracker


class Audience(on_the_map.Audience):
    """A GREEN group (rulebook 3.4.4). Both sides know of it."""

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
        if track == "expected":
            return self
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


class Scenario(MapKeys):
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
        if number > len(self.turns) and number in mover.moves:
            return mover.moves[number]
        elsewhere = self.turns[self.clamp(number) - 1].variant(track).positions
        return next((at for name, at in elsewhere.items() if mover.is_called(name)), mover.position(number))

    def last_turn(self) -> int:
        return len(self.turns)

    def legend(self) -> Legend:
        return LEGEND

    def scene(self, number: int) -> tuple[str, str]:
        turn = self.turns[self.clamp(number) - 1]
        return turn.title, turn.period

    def roles_of(self, side: str) -> list[str]:
        return next((sheet.roles for name, sheet in self.sides.items() if name == side), [])

    def voice_of(self, side: str) -> str:
        return next((sheet.name for name, sheet in self.sides.items() if name == side), "")

    def shown_to(self, sides: tuple[str, ...]) -> dict[str, Any]:
        """The map and the reading. The storyline and the forces reach a side only by its briefs and its board."""
        return {
            "map": self.map,
            "handouts": self.handouts,
            "sides": {side: sheet if side in sides else sheet.excerpt("name") for side, sheet in self.sides.items()},
            "audiences": [group.excerpt("name", "description", at="") for group in self.audiences],
            "turns": [Turn(title=self.title)],
        }

    def faults(self) -> Iterator[Fault]:
        yield from ((("sides",), f"The side “{side}” is missing.") for side in SIDES if side not in self.sides)
        yield from super().faults()
        yield from self._track_faults()
        for i, answer in enumerate(self.answers):
            if answer.first_turn > len(self.turns):
                yield ("answers", i, "first_turn"), self.no_such_turn(answer.first_turn)

    def _track_faults(self) -> Iterator[Fault]:
        gazetteer = self.map.gazetteer()
        movers: list[Mover] = [*self.forces, *self.audiences]
        for i, turn in enumerate(self.turns):
            for side, variant in turn.tracks.items():
                for name, position in variant.positions.items():
                    keys = ("turns", i, "tracks", side, "positions", name)
                    yield from gazetteer.faults([(keys, position)], tokens=True)
                    called = sum(mover.is_called(name) for mover in movers)
                    if called > 1:
                        yield keys, f"More than one force or audience is called “{name}”. Give each its own name."
                    elif not called:
                        hint = did_you_mean(name, [mover.name for mover in movers])
                        yield keys, f"No force or audience is called “{name}”.{hint}"
