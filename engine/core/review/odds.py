"""Luck against skill: what each side could expect from the odds that it got, and what the dice gave it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.core.refusal import counted
from engine.core.review.findings import Bar, Cell, Figure

NOTABLE = 0.1
RAREST = 1000


class Attempt(NamedTuple):
    side: str
    chance: float
    won: bool


def luck_against_skill(sides: Sequence[str], attempts: Iterable[Attempt], noun: str, method: str) -> list[Figure]:
    """One figure, or none if nothing was left to chance. `noun` names an attempt, and `method` says which count."""
    rows: list[list[Cell]] = []
    bars, sentences, made = [], [], list(attempts)
    for side in sides:
        if chances := [attempt.chance for attempt in made if attempt.side == side]:
            expected, actual = sum(chances), sum(attempt.won for attempt in made if attempt.side == side)
            mean = round(100 * expected / len(chances))
            rows.append([side.upper(), len(chances), mean, round(expected, 1), actual, round(actual - expected, 1)])
            bars.append(Bar(label=side.upper(), side=side, expected=round(expected, 1), actual=actual))
            sentences.append(luck_words(side, chances, actual, noun))
    figure = Figure(
        name="luck",
        title="Luck against skill",
        finding=" ".join(sentences),
        method=f"Skill shows in the odds that a side got. Expected is the sum of those chances. {method}",
        columns=["Side", f"{noun.capitalize()}s", "Mean chance, %", "Expected", "Actual", "Luck"],
        rows=rows,
        bars=bars,
        legend=("Successes expected", "Actual"),
    )
    return [figure] if rows else []


def as_extreme(chances: Sequence[float], successes: int) -> float:
    """The exact chance of this many successes or more, or if that is below the expected, of this many or fewer."""
    spread = [1.0]
    for chance in chances:
        spread = [missed * (1 - chance) + hit * chance for missed, hit in zip([*spread, 0], [0, *spread], strict=True)]
    return sum(spread[successes:] if successes >= sum(chances) else spread[: successes + 1])


def luck_words(side: str, chances: Sequence[float], successes: int, noun: str) -> str:
    expected, rarity = sum(chances), as_extreme(chances, successes)
    words = (
        f"{side.upper()} could expect {expected:.1f} of {counted(len(chances), noun)} to succeed, and had {successes}"
    )
    if rarity > NOTABLE:
        return f"{words}."
    often = f"one game in {round(1 / rarity)}" if rarity * RAREST >= 1 else f"under one game in {RAREST:,}"
    return f"{words}: luck this {'good' if successes > expected else 'bad'} comes in {often}."
