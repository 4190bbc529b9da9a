"""The `strong` player's air war. It spends aircraft on the defenders when that lets better strikes through."""

from engine.rules.warloc import odds, tasking
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.computer.flying import Staff
from engine.rules.warloc.state import Sortie
from engine.rules.warloc.view import View

_TRIED = 3
"""Aircraft for each patrol and each battery."""


def sorties(view: View, side: Side, *, planning: bool = False) -> dict[str, Sortie]:
    """It tries aircraft against each defender in turn, and keeps one there if the whole raid then does better."""
    staff, settled = Staff(view, side, planning=planning), {} if planning else dict(view.sorties)
    best = staff.assign(settled)
    most = staff.expected(best)
    sweeps = [Sortie("sweep", patrol) for patrol in tasking.patrols(view, ENEMY[side])]
    for opener in (*sweeps, *(Sortie("sead", battery) for battery in odds.batteries(view, ENEMY[side]))):
        trials = [settled | {key: opener} for key in staff.best_for(opener) if key not in settled]
        for trial in trials[:_TRIED]:
            plan = staff.assign(trial)
            if (expected := staff.expected(plan)) > most:
                best, most, settled = plan, expected, trial
    return best
