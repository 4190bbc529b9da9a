"""How far the judges agreed, and which way each leaned."""

from collections.abc import Sequence
from statistics import fmean, median

from engine.core.refusal import counted
from engine.core.review.findings import Cell, Figure
from engine.rules.iwx.outcomes import Scoresheet
from engine.rules.iwx.review.trials import Trial
from engine.rules.iwx.scenario import SIDES

CLOSE = 2
LEANING = 1


def agreement(trials: Sequence[Trial]) -> Figure | None:
    judged = [trial for trial in trials if len(trial.sheets) > 1]
    if not judged:
        return None
    rows: list[list[Cell]] = []
    leanings = []
    for name in dict.fromkeys(name for trial in judged for name in trial.sheets):
        theirs = [trial for trial in judged if name in trial.sheets]
        lean = _lean(name, theirs)
        by_side = [_lean(name, [trial for trial in theirs if trial.action.side == side]) for side in SIDES]
        rows.append([name, len(theirs), round(fmean(_totals(trial)[name] for trial in theirs), 1), lean, *by_side])
        if lean and abs(lean) >= LEANING:
            leanings.append(f"{name} scored {abs(lean):g} {'harder' if lean > 0 else 'easier'} than the panel.")
    return Figure(
        name="judges",
        title="How far the judges agreed",
        finding=" ".join([*_spreads(judged), *leanings]),
        method="A total is difficulty, planning and debate together. A lean is how far a judge's total lay above the "
        "panel's median, on average: above zero is harder on the action. Head-to-head actions are left out.",
        columns=["Judge", "Sheets", "Mean total", "Lean", *(f"Lean on {side.upper()}" for side in SIDES)],
        rows=rows,
    )


def _totals(trial: Trial) -> dict[str, int]:
    return {name: sum(sheet.values()) for name, sheet in trial.sheets.items()}


def _lean(name: str, trials: Sequence[Trial]) -> float | None:
    gaps = [totals[name] - median(totals.values()) for totals in map(_totals, trials)]
    return round(fmean(gaps), 1) + 0.0 if gaps else None


def _spread(trial: Trial, part: str | None = None) -> int:
    scores = [sheet[part] for sheet in trial.sheets.values()] if part else list(_totals(trial).values())
    return max(scores) - min(scores)


def _spreads(judged: Sequence[Trial]) -> list[str]:
    actions = counted(len(judged), "action")
    parts = {part: sum(_spread(trial, part) for trial in judged) for part in Scoresheet.model_fields}
    if not any(parts.values()):
        return [f"The judges handed in the same sheet, every time, on {actions}."]
    close, widest = sum(_spread(trial) <= CLOSE for trial in judged), max(judged, key=_spread)
    most = " and ".join(part for part, spread in parts.items() if spread == max(parts.values()))
    sentences = [f"Their totals lay within {CLOSE} points on {close} of {actions}, and they differed most on {most}."]
    if _spread(widest) > CLOSE:
        action = widest.action
        sentences.append(f"The widest split was {_spread(widest)} points, on {action.label} of turn {action.turn}.")
    return sentences
