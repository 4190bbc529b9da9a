"""A Soldier Chess scenario and its options. The file format is public (docs/soldier-chess.md)."""

from typing import Annotated, Generic, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator, model_validator

from engine.core.common.setting_up import validated
from engine.core.fields import Arg, convert, specs_of
from engine.core.refusal import Refusal
from engine.core.scenario import BaseScenario, Section
from engine.rules.soldier_chess.movement import playable_position
from engine.rules.soldier_chess.situations import Light, Weather
from engine.rules.soldier_chess.terrain import FeatureName
from engine.rules.soldier_chess.units import SQUARES, Side

T = TypeVar("T")
MODULES = ("combat", "staff", "murphy", "terrain", "situations")
LEAST_SECONDS = 10


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    combat: Annotated[bool, Arg("Combat", "A capture is an assault, which can fail.")] = True
    staff: Annotated[bool, Arg("Staff tools", "A decision point, three targets and two fragmentary orders.")] = True
    murphy: Annotated[bool, Arg("Murphy", "A card of friction before each move.")] = True
    terrain: Annotated[bool, Arg("Terrain", "The scenario's hills, woods and water.")] = False
    situations: Annotated[bool, Arg("Situations", "The scenario's light, weather and other special rules.")] = True
    symbols: Annotated[Literal["military", "chess"], Arg("Symbols on the board")] = "military"
    clock: Annotated[int, Arg("Chess clock", "Each side's time for the game; 0s for none.", kind="duration")] = 0
    increment: Annotated[int, Arg("Increment", "Added to the chess clock after each move.", kind="duration")] = 0
    move_time: Annotated[int, Arg("Time for a move", "Used when there is no chess clock.", kind="duration")] = 600
    plan_time: Annotated[int, Arg("Time to plan", "For the decision point and targets.", kind="duration")] = 300
    turns: Annotated[int, Arg("Turn limit", "The game is drawn after this many turns.", low=1, high=9999)] = 500
    position: Annotated[str, Arg("Starting position", "In FEN.", length=100, in_form=False)] = ""

    @field_validator("position")
    @classmethod
    def _can_be_played_from(cls, fen: str) -> str:
        return playable_position(fen).fen if fen else ""

    @model_validator(mode="after")
    def _leaves_time_to_play(self) -> Self:
        for name, seconds in (("move-time", self.move_time), ("plan-time", self.plan_time), ("clock", self.clock)):
            if seconds < LEAST_SECONDS and (seconds or name != "clock"):
                raise ValueError(f"{name} must be at least {LEAST_SECONDS} seconds.")
        return self


def _square(name: str) -> str:
    if name.strip().lower() not in SQUARES:
        raise ValueError(f"“{name[:20]}” is not a square. Squares run from a1 to h8.")
    return name.strip().lower()


def _between_the_brigades(name: str) -> str:
    if name[1] not in "3456":
        raise ValueError(f"Terrain lies on ranks 3 to 6, so {name} cannot have any.")
    return name


Square = Annotated[str, AfterValidator(_square)]
TerrainSquare = Annotated[Square, AfterValidator(_between_the_brigades)]

STANDARD_TERRAIN: dict[FeatureName, list[str]] = {
    "hill": ["c4", "f5"],
    "woods": ["b5", "g4"],
    "tall-grass": ["d3", "e6"],
    "marsh": ["a4", "h5"],
}


class Cycle(Section, Generic[T]):
    """Each entry lasts `turns` turns, and the first follows the last."""

    turns: int = Field(ge=1, le=100)
    cycle: list[T] = Field(min_length=1, max_length=100)

    def at(self, turn: int) -> T:
        return self.cycle[(turn - 1) // self.turns % len(self.cycle)]


class Truce(Section):
    first_turn: int = Field(ge=1)
    last_turn: int = Field(ge=1)

    @model_validator(mode="after")
    def _runs_forwards(self) -> Self:
        if self.last_turn < self.first_turn:
            raise ValueError("The truce would end before it begins.")
        return self


class Reconstitution(Section):
    turns: int = Field(ge=2, le=100)


class Situations(Section):
    """Chapter 6's special situations. Their rules are house rules."""

    light: Cycle[Light] | None = None
    weather: Cycle[Weather] | None = None
    battle_positions: dict[Side, Annotated[list[Square], Field(max_length=16)]] = Field(default_factory=dict)
    reconstitution: Reconstitution | None = None
    truce: Truce | None = None


NO_SITUATIONS = Situations()


class Scenario(BaseScenario):
    rules: Literal["soldier-chess"]
    terrain: dict[FeatureName, list[TerrainSquare]] = STANDARD_TERRAIN
    situations: Situations = NO_SITUATIONS

    @field_validator("options")
    @classmethod
    def _could_be_typed(cls, options: dict[str, str | int | bool]) -> dict[str, str | int | bool]:
        try:
            validated(Options, convert(specs_of(Options), {name: [str(value)] for name, value in options.items()}))
        except Refusal as refusal:
            raise ValueError(str(refusal)) from refusal
        return options

    @field_validator("terrain")
    @classmethod
    def _one_feature_a_square(cls, terrain: dict[FeatureName, list[str]]) -> dict[FeatureName, list[str]]:
        seen: dict[str, str] = {}
        for feature, squares in terrain.items():
            for square in squares:
                if seen.setdefault(square, feature) != feature:
                    raise ValueError(f"{square} is both {seen[square]} and {feature}. A square has one feature.")
        return terrain

    @property
    def features(self) -> tuple[tuple[int, FeatureName], ...]:
        return tuple((SQUARES.index(square), name) for name, squares in self.terrain.items() for square in squares)
