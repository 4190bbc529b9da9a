"""Time planned against time spent, by step and by turn."""

from collections import defaultdict
from statistics import fmean

from engine.core.durations import spoken
from engine.core.review.findings import Bar, Cell, Figure
from engine.core.review.record import Record
from engine.rules.iwx.sequence import STEPS

DEBATE = "One debate"
LONGEST_IN_MINUTES = 6 * 3600

Spans = dict[str, list[tuple[int, int]]]
"""Under each heading, the seconds planned and spent."""


def time_by_step(record: Record) -> Figure | None:
    spans: Spans = defaultdict(list)
    for event in sorted(record.of("time"), key=lambda event: (bool(event.data["action"]), event.data["step"])):
        data = event.data
        name = DEBATE if data["action"] else f"{data['step']}. {STEPS[data['step']].name}"
        spans[name].append((data["planned"], data["spent"]))
    steps = {name: times for name, times in spans.items() if name != DEBATE}
    if not steps:
        return None
    means = {name: (fmean(p for p, _ in times), fmean(s for _, s in times)) for name, times in spans.items()}
    unit, size = _unit(max(max(pair) for pair in means.values()))
    planned, spent = (sum(pair[which] for times in steps.values() for pair in times) for which in (0, 1))
    over = {name: means[name][1] - means[name][0] for name in steps}
    worst = max(over, key=over.__getitem__)
    overrun = f"Step {worst[0]} ran over most, by {spoken(_whole(over[worst]))} a turn."
    bars = [Bar(label=name, expected=round(p / size, 1), actual=round(s / size, 1)) for name, (p, s) in means.items()]
    rows: list[list[Cell]] = [
        [bar.label, len(spans[bar.label]), bar.expected, bar.actual, sum(s > p for p, s in spans[bar.label])]
        for bar in bars
    ]
    return Figure(
        name="time",
        title="Time planned against time spent",
        finding=f"The steps took {_total(spent, size)}, against {_total(planned, size)} planned. "
        + (overrun if over[worst] > 0 else "On average, no step ran over."),
        method=f"Means, in {unit}. Pauses are left out, and so is a step that was still open at the end.",
        columns=["Step", "Times played", "Planned", "Spent", "Times over"],
        rows=rows,
        bars=bars,
        legend=(f"{unit.capitalize()} planned", f"{unit.capitalize()} spent"),
    )


def time_by_turn(record: Record) -> Figure | None:
    turns: dict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
    for event in record.of("time"):
        if not event.data["action"]:
            turns[event.turn][event.data["step"]] = (event.data["planned"], event.data["spent"])
    if not turns:
        return None
    unit, size = _unit(max(max(pair) for steps in turns.values() for pair in steps.values()))
    rows: list[list[Cell]] = [
        [
            turn,
            *(round(steps[step][1] / size, 1) if step in steps else None for step in STEPS),
            *(round(sum(pair[which] for pair in steps.values()) / size, 1) for which in (1, 0)),
        ]
        for turn, steps in turns.items()
    ]
    return Figure(
        name="time-by-turn",
        title="Time spent in each turn",
        finding=f"In {unit}, without pauses.",
        columns=["Turn", *(f"Step {step}" for step in STEPS), "Spent", "Planned"],
        rows=rows,
    )


def _unit(longest: float) -> tuple[str, int]:
    return ("minutes", 60) if longest <= LONGEST_IN_MINUTES else ("hours", 3600)


def _total(seconds: int, unit: int) -> str:
    """A live game's hours are spread over several days, so they stay hours."""
    return spoken(seconds) if unit > 60 or seconds < 86400 else f"{round(seconds / 3600)} h"


def _whole(seconds: float) -> float:
    return round(seconds / 60) * 60 or seconds
