"""Who presented and who rebutted."""

from collections import Counter
from collections.abc import Sequence

from engine.core.refusal import counted, listed
from engine.core.review.findings import Cell, Figure
from engine.core.review.record import Record
from engine.rules.iwx.review.trials import Trial


def participation(record: Record, trials: Sequence[Trial]) -> Figure | None:
    actions = [trial.action for trial in trials if trial.presented]
    if not actions:
        return None
    presented = Counter(action.presenter for action in actions)
    said = Counter((one.author, one.kind) for action in actions for one in action.arguments)
    staff = {person.name for person in record.people if person.seats and not person.side}
    # Someone who has since left is found by what they did.
    sides = {e.data["author"]: e.data["side"] for e in record.of("argument") if e.data["author"] not in staff}
    sides |= {action.presenter: action.side for action in actions}
    sides |= {person.name: person.side for person in record.people if person.side}
    names = sorted(sides, key=lambda name: (sides[name], name.casefold()))
    rows: list[list[Cell]] = [
        [name, sides[name].upper(), presented[name], said[name, "rebuttal"], said[name, "counter"]] for name in names
    ]
    rebutters = sum(bool(said[name, "rebuttal"]) for name in names)
    silent = [name for name, row in zip(names, rows, strict=True) if not any(row[2:])]
    finding = f"Of {counted(len(names), 'player')}, {len(presented)} presented and {rebutters} rebutted."
    return Figure(
        name="speakers",
        title="Who presented and rebutted",
        finding=finding + (f" The record has nothing in debate from {listed(silent)}." if silent else ""),
        method="A draft counts for whoever wrote it, once it is posted. What was argued only aloud is not counted.",
        columns=["Player", "Side", "Presented", "Rebuttals", "Counterarguments"],
        rows=rows,
    )
