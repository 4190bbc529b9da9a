"""Luck against skill: the successes that each side's targets should have brought, and those that the dice gave."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from engine.core.review.findings import Bar, Cell, Figure
from engine.core.review.odds import luck_words
from engine.rules.iwx.review.trials import Trial
from engine.rules.iwx.scenario import SIDES

LEVEL = 0.5
"""Sides whose expected successes differ by less than this were level on the odds."""


class Fortune(NamedTuple):
    side: str
    chances: list[float]
    targets: list[int]
    actual: int
    in_all: int

    @property
    def expected(self) -> float:
        return sum(self.chances)


def luck_against_skill(trials: Sequence[Trial]) -> Figure | None:
    fortunes = [fortune for side in SIDES if (fortune := _fortune(side, trials)).chances]
    if not fortunes:
        return None
    rows: list[list[Cell]] = [
        [
            *(one.side.upper(), len(one.chances), round(fmean(one.targets), 1), round(one.expected, 1)),
            *(one.actual, round(one.actual - one.expected, 1), one.in_all),
        ]
        for one in fortunes
    ]
    sentences = [luck_words(one.side, one.chances, one.actual, "roll") for one in fortunes]
    return Figure(
        name="luck",
        title="Luck against skill",
        finding=" ".join([*sentences, *([_who_led(*fortunes)] if len(fortunes) == len(SIDES) else [])]),
        method="Skill shows in low targets. Expected is the sum of the chances posted with the targets, "
        "and actual counts first rolls. “In all” adds rerolls, head-to-head wins and actions continued unrolled.",
        columns=["Side", "Actions", "Mean target", "Expected", "Actual", "Luck", "In all"],
        rows=rows,
        bars=[Bar(label=f.side.upper(), side=f.side, expected=round(f.expected, 1), actual=f.actual) for f in fortunes],
        legend=("Successes expected", "Actual"),
    )


def _fortune(side: str, trials: Sequence[Trial]) -> Fortune:
    ours = [trial for trial in trials if trial.action.side == side]
    rolled = [trial for trial in ours if trial.first_roll is not None]
    return Fortune(
        side=side,
        chances=[trial.action.chance or 0 for trial in rolled],
        targets=[trial.action.target or 0 for trial in rolled],
        actual=sum(bool(trial.first_roll) for trial in rolled),
        in_all=sum(bool(trial.action.success) for trial in ours),
    )


def _who_led(*fortunes: Fortune) -> str:
    behind, ahead = sorted(fortunes, key=lambda fortune: fortune.expected)
    if ahead.expected - behind.expected < LEVEL:
        if ahead.actual == behind.actual:
            return "The sides were level on the odds, and on the dice."
        luckier = max(fortunes, key=lambda fortune: fortune.actual)
        return f"The sides were level on the odds, and the dice put {luckier.side.upper()} ahead."
    better = f"{ahead.side.upper()} earned the better odds"
    if ahead.actual > behind.actual:
        return f"{better}, and kept its lead."
    return f"{better}, but the dice {'levelled the score' if ahead.actual == behind.actual else 'reversed that'}."
