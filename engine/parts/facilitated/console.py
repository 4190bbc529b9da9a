"""The console's table of the sides."""

from engine.core.cards import Button, bold, card, joined, numbered, said
from engine.core.console.model import ConsoleTable, Names, Row
from engine.parts.facilitated.view import CastView


def side_table(view: CastView, names: Names) -> ConsoleTable:
    rows = [
        Row(
            side,
            [bold(known.name), joined(said(names[one]) for one in known.team) or "Nobody", numbered(known.objectives)],
            [Button(label="Edit the brief", command=f"brief {side}", form=True)],
            tone=side,
            details=card(None, said(known.brief), fields=[("Now", said(known.news))]),
        )
        for side, known in view.sides.items()
    ]
    adding = [Button(label="Add a side", command="add-side")]
    return ConsoleTable("sides", "Sides", ("Side", "Players", "Secret objectives"), rows, "", adding, background=True)
