"""The review as record sheets. Every text is stored as text, so that none can become a formula."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from engine.core.people import CONTROL
from renderers.review.model import Entry, Review
from renderers.review.office import EPOCH, repacked, storable

CELL_CHARACTERS = 32_767
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_WIDEST = 60

Rows = Sequence[Sequence[Any]]


def write_workbook(review: Review) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for name, columns, rows in _sheets(review):
        if rows:
            _add_sheet(book, name, columns, rows)
    book.properties.creator = "White Cell"
    book.properties.created = book.properties.modified = EPOCH
    loose = io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(loose, "w")).save()
    for sheet in book.worksheets:  # a workbook is a cycle, which a server may not collect for hours
        sheet.delete_rows(1, sheet.max_row)
    return repacked(loose)


def _sheets(review: Review) -> Iterator[tuple[str, Sequence[str], Rows]]:
    yield "Summary", ["Item", "Value"], _summary(review)
    yield from _evaluation_sheets(review)
    yield from _action_sheets(review)
    for figure in (*review.figures, *review.tables):
        yield figure.name.replace("-", " ").capitalize(), figure.columns, figure.rows
    logged = ["Turn", "Time (UTC)", "To", "Kind", "Title", "Text", "Attachments", "Undone"]
    yield "Injects", logged, [_logged(entry) for entry in review.events if entry.kind == "inject"]
    lessons = [[lesson.turn, lesson.author, _side(lesson.side), lesson.text] for lesson in review.lessons]
    yield "Lessons", ["Turn", "Author", "Side", "Lesson"], lessons
    yield "Awards", ["Award", "To", "Citation"], [[one.title, one.person, one.citation] for one in review.awards]
    people = [[member.name, _side(member.side), ", ".join(member.seats)] for member in review.people]
    yield "People", ["Name", "Side", "Seats"], people
    rolls = [
        [roll.turn, roll.why, roll.sides, " ".join(map(str, roll.dice)), roll.total, roll.source, roll.undone or None]
        for roll in review.rolls
    ]
    yield "Rolls", ["Turn", "For", "Faces", "Dice", "Total", "Source", "Undone"], rolls
    yield "Log", logged, [_logged(entry) for entry in review.events]


def _side(side: str | None) -> str:
    return (side or "").upper()


def _summary(review: Review) -> Rows:
    game = review.game
    return [
        ["Game", game.name],
        ["Rules", game.rules_title],
        ["Scenario", game.scenario],
        ["As known to", "Control: every side's secrets" if review.viewer == CONTROL else review.viewer.upper()],
        *([["Part", "{} of {}".format(*review.part)]] if review.part[1] > 1 else []),
        ["Turns", game.turns],
        ["Started (UTC)", game.started],
        ["Ended (UTC)", game.ended],
        ["Winner", ", ".join(map(_side, game.winners)) or ("None" if game.finished else "Unfinished")],
        *([figure.title, f"{figure.finding}\n{figure.method}".strip()] for figure in review.figures),
        ["Dice fingerprint", review.commitment.fingerprint],
        ["Dice seed", review.commitment.seed],
    ]


def _evaluation_sheets(review: Review) -> Iterator[tuple[str, Sequence[str], Rows]]:
    evaluation = review.evaluation
    objectives = [[one.id, one.title, one.rating] for one in evaluation.objectives]
    yield "Objectives", ["Id", "Objective", "Rating"], objectives
    groups = [*((one.id, one.notes) for one in evaluation.objectives), ("", evaluation.notes)]
    notes = [[n.number, name, n.turn, n.at, n.kind, n.text, n.about, n.author] for name, some in groups for n in some]
    yield "Observations", ["Note", "Objective", "Turn", "Time (UTC)", "Kind", "Text", "About", "By"], notes
    plan = [list(line.model_dump().values()) for line in evaluation.plan]
    yield "Improvement plan", ["Line", "Issue", "Action", "Who", "Contact", "Start", "Completion", "Objective"], plan
    totals = [
        [one.question, answer, *(counts[place] if counts else None for counts in (one.before, one.after))]
        for one in evaluation.survey
        for place, answer in enumerate(one.answers)
    ]
    yield "Survey", ["Question", "Answer", "Before", "After"], totals


def _action_sheets(review: Review) -> Iterator[tuple[str, Sequence[str], Rows]]:
    actions = review.actions
    elements = list(dict.fromkeys(name for action in actions for name in action.plan))
    columns = ["Turn", "Action", "Side", "Title", "Presenter", "Target", "Modifier", "Chance", "Total", "Result"]
    rows = [
        [
            *(one.turn, one.label, _side(one.side), one.title, one.presenter),
            *(one.target, one.modifier, one.chance and round(one.chance, 3), one.total, one.result),
            *("\n".join(one.narration), *map(one.plan.get, elements), "\n".join(one.notes)),
        ]
        for one in actions
    ]
    yield "Actions", [*columns, "Narration", *elements, "Notes"], rows
    argued = [[a.turn, a.label, said.kind, said.author, said.text, said.note] for a in actions for said in a.arguments]
    yield "Arguments", ["Turn", "Action", "Kind", "By", "Text", "Note"], argued
    sheets = [
        (action, dict(zip(action.scores.columns, row, strict=True)))
        for action in actions
        if action.scores
        for row in action.scores.rows
    ]
    scored = list(dict.fromkeys(name for _, sheet in sheets for name in sheet))
    yield "Scores", ["Turn", "Action", *scored], [[a.turn, a.label, *map(sheet.get, scored)] for a, sheet in sheets]


def _logged(entry: Entry) -> Sequence[Any]:
    text = "\n".join(filter(None, [entry.text, *(f"{name}: {value}" for name, value in entry.fields)]))
    files = ", ".join(attachment.name for attachment in entry.attachments)
    return [entry.turn, entry.at, entry.to, entry.kind, entry.title, text, files, entry.undone or None]


def _stored(value: Any) -> list[Any]:
    """A value as cells take it: more than one, if it is too long for one."""
    if isinstance(value, datetime):
        return [value.replace(tzinfo=None)]
    if not isinstance(value, str):
        return ["yes" if value is True else value]
    text = _ESCAPE.sub("_x005F_", storable(value))
    size = CELL_CHARACTERS // 2  # a spreadsheet counts an emoji as two
    return [text[start : start + size] for start in range(0, len(text), size)] or [None]


def _add_sheet(book: Workbook, name: str, columns: Sequence[str], rows: Rows) -> None:
    sheet, widths, number = book.create_sheet(name), [len(column) + 4 for column in columns], 0
    wrapped = Alignment(wrap_text=True, vertical="top")
    for row in (columns, *rows):
        pieces = [_stored(value) for value in row]
        for column, values in enumerate(pieces):
            for offset, value in enumerate(values, 1):
                cell = sheet.cell(number + offset, column + 1, value)
                cell.alignment = wrapped
                if isinstance(value, str):
                    cell.data_type = "s"
                    cell.quotePrefix = value[0] in "=+-@"  # so that it stays text when someone edits it
                widths[column] = max(widths[column], len(str(value or "")) + 2)
        number += max(map(len, pieces))
    for heading in sheet[1]:
        heading.font, heading.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1F2B45")
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = min(width, _WIDEST)
    sheet.freeze_panes, sheet.auto_filter.ref, sheet.print_title_rows = "A2", sheet.dimensions, "1:1"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
