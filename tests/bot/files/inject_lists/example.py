"""The example list, and the ways in which planners save it."""

import csv
import io
from pathlib import Path

from openpyxl import Workbook

from bot.files.inject_lists import read_inject_list

EXAMPLE = Path(__file__).with_name("harbour-light.csv")
INPUTS = Path(__file__).with_name("inputs")
TEXT = EXAMPLE.read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(TEXT)))
HEADER = ROWS[2]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS[3:] if row[1]]


def delimited(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(rows, merged=(), **other_sheets):
    book = Workbook()
    for name, content in {**other_sheets, "List": rows}.items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append([None if cell == "" else cell for cell in row])
    for cells in merged:
        sheet.merge_cells(cells)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def saved_input(name):
    return (INPUTS / name).read_bytes()


def read(data, *columns, **more):
    return read_inject_list(data.encode() if isinstance(data, str) else data, columns=columns, **more)


def fields(found):
    return {column.name: column.field for column in found.columns}
