"""The console's tables: each side's move with control's draft, and the sheets side by side."""

from engine.core.cards import Button, Text, bold, card, clipped, joined, said
from engine.core.console.model import ConsoleTable, Row, Standing
from engine.rules.seminar import adjudication
from engine.rules.seminar.state import RESULT_WORDS, Ruling, View

MOST_COLUMNS = 6
SUMMARY_LENGTH = 300


def tables(view: View) -> list[ConsoleTable]:
    sides = [side for side, known in view.sides.items() if view.turn and (known.team or side in view.sheets)]
    drafting = [adjudication.world_button(view.prompt)] if view.step == "adjudication" else []
    columns, rows = ("Side", view.form[view.main], "Result"), [_move(view, side) for side in sides]
    moves = ConsoleTable("moves", "Moves", columns, rows, "Each side's sheet appears here once it is saved.", drafting)
    return [moves, _side_by_side(view)] if len(view.sheets) > 1 else [moves]


def _move(view: View, side: str) -> Row:
    sheet, ruling = view.sheets.get(side, {}), view.rulings.get(side, Ruling())
    verdict = bold(RESULT_WORDS[ruling.result]) if ruling.result else None
    result: list[Text] = [verdict, ruling.roll.words if ruling.roll else None, said(ruling.text)]
    cells: list[Text] = [
        bold(view.sides[side].name),
        said(clipped(sheet.get(view.main, ""), SUMMARY_LENGTH)) if sheet else "No sheet",
        joined((part for part in result if part), "\n"),
    ]
    buttons = []
    if view.step == "adjudication":
        buttons = adjudication.case_buttons(side, ruling, view.prompt, has_sheet=bool(sheet))
    elif view.step == "planning":
        buttons = [Button(label="Write it for them", command=f"propose side={side}", prompt=view.prompt, form=True)]
    standing: Standing = "wanted" if view.step == "adjudication" and side in view.unsettled else "open"
    details = card(None, fields=[(heading, said(sheet.get(key, ""))) for key, heading in view.form.items()])
    return Row(side, cells, buttons, standing, side, details if sheet else None)


def _side_by_side(view: View) -> ConsoleTable:
    """A column for each side or, if they are too many, for each field."""
    used = {key: heading for key, heading in view.form.items() if any(key in sheet for sheet in view.sheets.values())}
    if len(view.sheets) <= MOST_COLUMNS:
        columns = ["Field", *(view.sides[side].name for side in view.sheets)]
        rows = [
            Row(key, [bold(heading), *(said(sheet.get(key, "")) for sheet in view.sheets.values())])
            for key, heading in used.items()
        ]
    else:
        columns = ["Side", *used.values()]
        rows = [
            Row(side, [bold(view.sides[side].name), *(said(sheet.get(key, "")) for key in used)], tone=side)
            for side, sheet in view.sheets.items()
        ]
    return ConsoleTable("sheets", "Sheets side by side", columns, rows, "")
