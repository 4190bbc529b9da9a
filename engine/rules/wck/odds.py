"""The odds of an attack with aircraft in it, which must first get past the SAMs."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.rules.wck import air, outcomes, tables
from engine.rules.wck.allocation import Matchup
from engine.rules.wck.outcomes import Outcome
from engine.rules.wck.pieces import Piece
from engine.rules.wck.view import View

Planner = Callable[[Sequence[Piece]], Sequence[Matchup]]
"""The fights that there will be, given the aircraft that are left."""


class Odds(NamedTuple):
    wins: list[float]
    """Against each defender."""
    lines: list[str]


def survivors(view: View, area: str, aircraft: Sequence[Piece]) -> list[tuple[float, list[Piece]]]:
    """Each set of aircraft that the known SAMs may leave, with its chance. The untouched set comes first."""
    table, presses = view.scenario.settings.sams, view.ledger.standing.damaged != "abort"

    def flying(steps: Sequence[int]) -> list[Piece]:
        return [Piece.of(p.id, p.side, p.unit, left) for p, left in zip(aircraft, steps, strict=True) if left]

    chances = {tuple(piece.steps for piece in aircraft): 1.0}
    for _, quality in air.batteries(view, area, view.them) if aircraft else ():
        before, chances = chances, defaultdict(float)
        for steps, share in before.items():
            mark = next(iter(air.marks(view, quality, flying(steps))), None)
            hit = table[quality][mark.quality] / 10 if mark else 0
            chances[steps] += share * (1 - hit)
            if mark:
                left = mark.steps - 1 if presses and tables.edge(quality, mark.quality) > 0 else 0
                chances[tuple(left if p.id == mark.id else n for p, n in zip(aircraft, steps, strict=True))] += (
                    share * hit
                )
    return [(share, flying(steps)) for steps, share in chances.items()]


def of_attack(view: View, area: str, aircraft: Sequence[Piece], planner: Planner, suicide: bool = False) -> Odds:
    """If the enemy sends no aircraft, its SAMs take their likeliest targets, and nobody buys a shift."""
    ways = survivors(view, area, aircraft)
    plans = [(share, [replace(m.as_fought(), doomed=suicide) for m in planner(left)]) for share, left in ways]
    lost = ["The attackers are lost, whatever the die."] if suicide else []
    if len(plans) == 1:
        plan = plans[0][1]
        return Odds([outcomes.wins(matchup.chances) for matchup in plan], [*(m.odds for m in plan), *lost])
    first: dict[str, Matchup] = {}
    for _, plan in plans:
        first |= {matchup.defender.id: matchup for matchup in plan if matchup.defender.id not in first}
    guns = ", ".join(quality for _, quality in air.batteries(view, area, view.them))
    wins, lines = [], []
    for defender, shown in first.items():
        chances: dict[Outcome, float] = defaultdict(float)
        for share, plan in plans:
            fought = next((matchup.chances for matchup in plan if matchup.defender.id == defender), {Outcome(): 1.0})
            for outcome, chance in fought.items():
                chances[outcome] += share * chance
        wins.append(outcomes.wins(chances))
        lines.append(f"{shown}. Wins {wins[-1]:.0%}: {outcomes.in_words(chances)}.")
    warning = f"Known SAMs there: {guns}. They hit an aircraft {1 - ways[0][0]:.0%} of the time, which the odds count."
    return Odds(wins, [*lines, warning, *lost])
