"""The figures that any game's record gives: how the dice fell, and where the time went."""

import math
from collections import defaultdict
from statistics import NormalDist

from engine.core.dice import PUBLIC
from engine.core.durations import spoken
from engine.core.refusal import counted, listed
from engine.core.review.findings import Bar, Cell, Figure, Findings
from engine.core.review.record import ROLL, Record

UNUSUAL = 0.05
FEWEST_DICE = 10
MOST_BARS = 12


def all_figures(record: Record, findings: Findings) -> list[Figure]:
    """The rule set's own, then the general ones that it has not replaced."""
    own = {figure.name for figure in findings.figures}
    general = [figure for figure in (dice_luck(record), time_by_turn(record)) if figure and figure.name not in own]
    return [*findings.figures, *general]


def minutes(seconds: float) -> float:
    return round(seconds / 60, 1)


def dice_luck(record: Record) -> Figure | None:
    streams: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for event in record.of(ROLL):
        streams[event.data["stream"]] += [(face, event.data["sides"]) for face in event.data["dice"]]
    if not streams:
        return None
    rows: list[list[Cell]] = []
    bars, odd = [], []
    for stream, dice in sorted(streams.items()):
        name = "In the open" if stream == PUBLIC else f"{stream.upper()}, hidden"
        expected, thrown = sum((sides + 1) / 2 for _, sides in dice), sum(face for face, _ in dice)
        reading = _reading(dice)
        rows.append([name, len(dice), expected, thrown, reading])
        bars.append(Bar(label=name, side=stream if stream in record.sides else None, expected=expected, actual=thrown))
        if reading.startswith("unusually"):
            whose = "the open" if stream == PUBLIC else f"{stream.upper()}'s hidden"
            odd.append(f"{whose} dice ran {reading}")
    if odd:
        finding = f"Luck played a part: {listed(odd)}."
    elif all(len(dice) < FEWEST_DICE for dice in streams.values()):
        finding = "Too few dice were thrown to say whether they ran high or low."
    else:
        finding = "The dice ran neither unusually high nor unusually low."
    return Figure(
        name="luck",
        title="How the dice fell",
        finding=finding,
        method="Unusual means that fair dice stray this far from their average in fewer than one game in 20. "
        "Whether high is good depends on the roll. Undone rolls are left out.",
        columns=["Rolls", "Dice", "Pips expected", "Pips thrown", "Reading"],
        rows=rows,
        bars=bars if any(len(dice) >= FEWEST_DICE for dice in streams.values()) else [],
        legend=("Pips expected", "Pips thrown"),
    )


def _reading(dice: list[tuple[int, int]]) -> str:
    """Each die counts alike, however many faces it has."""
    scores = [(face - (sides + 1) / 2) / math.sqrt((sides**2 - 1) / 12) for face, sides in dice if sides > 1]
    if len(scores) < FEWEST_DICE:
        return "too few to say"
    deviation = sum(scores) / math.sqrt(len(scores))
    if 2 * NormalDist().cdf(-abs(deviation)) >= UNUSUAL:
        return "ordinary"
    return f"unusually {'high' if deviation > 0 else 'low'}"


def time_by_turn(record: Record) -> Figure | None:
    planned: dict[int, float] = defaultdict(float)
    spent: dict[int, float] = defaultdict(float)
    paused: dict[int, float] = defaultdict(float)
    last, stopped = None, False
    for event in record.standing:
        if last:
            (paused if stopped else spent)[max(last.turn, 1)] += event.at - last.at
        if event.kind == "result":
            break
        if event.kind == "clock":
            planned[max(event.turn, 1)] += event.data.get("seconds") or 0
        stopped = event.kind == "paused" or (stopped and event.kind != "resumed")
        last = event if last or event.kind == "start" else None
    if not any(spent.values()):
        return None
    turns, longest = sorted({*spent, *paused}), max(spent, key=spent.__getitem__)
    word, heading = record.turn_word, record.turn_word.capitalize()
    allowed = f", of the {spoken(sum(planned.values()))} that the clocks allowed" if any(planned.values()) else ""
    bars = [
        Bar(label=f"{heading} {turn}", expected=minutes(planned[turn]), actual=minutes(spent[turn])) for turn in turns
    ]
    return Figure(
        name="time",
        title="Time planned against time spent",
        finding=f"{counted(len(turns), word)} took {spoken(sum(spent.values()))}{allowed}. "
        f"The longest was {word} {longest}, at {spoken(spent[longest])}.",
        method=f"In minutes. Planned time is the sum of the {word}'s clocks. Time spent leaves out pauses.",
        columns=[heading, "Planned", "Spent", "Paused"],
        rows=[[turn, minutes(planned[turn]) or None, minutes(spent[turn]), minutes(paused[turn])] for turn in turns],
        bars=bars if allowed and len(bars) <= MOST_BARS else [],
        legend=("Minutes planned", "Minutes spent"),
    )
