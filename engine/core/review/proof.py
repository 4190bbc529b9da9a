"""The dice of an export, and the check that each came from the game's seed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from engine.core.dice import Dice, die
from engine.core.refusal import quoted

FORMAT = "whitecell-review"
VERSION = 1


class Roll(BaseModel):
    model_config = ConfigDict(strict=True)

    turn: int
    why: str
    sides: Annotated[int, Field(ge=1, le=2**32)]
    dice: Annotated[list[int], Field(min_length=1)]
    total: int
    stream: str
    numbers: list[int | None]
    """Each die's place in its stream. None for one that did not come from the seed."""
    source: Literal["seed", "set", "table"]
    undone: bool

    @property
    def name(self) -> str:
        return f"turn {self.turn}, {quoted(self.why)}"


class Commitment(BaseModel):
    model_config = ConfigDict(strict=True)

    fingerprint: str
    seed: str | None
    """None until the game is over."""
    chosen: bool
    thrown: dict[str, Annotated[int, Field(ge=0)]]
    """How many dice each stream gave, so that a roll cannot be dropped from its end."""


def faults(commitment: Commitment, seed: str, rolls: Sequence[Roll]) -> list[str]:
    """A sentence for each thing that is wrong."""
    if Dice(seed=seed).fingerprint != commitment.fingerprint:
        return ["The seed is not the one behind the fingerprint."]
    found = [
        f"Roll {place} ({roll.name}): {fault}."
        for place, roll in enumerate(rolls, 1)
        if (fault := _fault_in(roll, seed))
    ]
    return [*found, *_gaps(commitment, rolls)]


def _fault_in(roll: Roll, seed: str) -> str | None:
    if len(roll.numbers) != len(roll.dice):
        return "it must have one number for each die"
    if (roll.source == "seed") != (None not in roll.numbers):
        return "its source and its numbers disagree"
    for place, (face, number) in enumerate(zip(roll.dice, roll.numbers, strict=True), 1):
        if number is not None and face != (true := die(seed, roll.stream, number, roll.sides)):
            return f"die {place} shows {face}, but the seed gives {true}"
        if not 1 <= face <= roll.sides:
            return f"a {roll.sides}-sided die cannot show {face}"
    return None if sum(roll.dice) == roll.total else f"its dice do not add up to its total of {roll.total}"


def _gaps(commitment: Commitment, rolls: Sequence[Roll]) -> Iterator[str]:
    used: dict[str, list[int]] = defaultdict(list)
    for roll in rolls:
        used[roll.stream] += [number for number in roll.numbers if number is not None]
    for stream in sorted({*used, *commitment.thrown}):
        numbers, thrown, name = used[stream], commitment.thrown.get(stream, 0), f"The stream {quoted(stream)}"
        if astray := next((place for place, number in enumerate(numbers, 1) if number != place), None):
            yield f"{name} has die {numbers[astray - 1]} where die {astray} should be: a roll is missing or misplaced."
        elif len(numbers) != thrown:
            yield f"{name} gave {thrown} dice, but the file has {len(numbers)} of them."
