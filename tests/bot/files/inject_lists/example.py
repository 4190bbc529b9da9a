"""The example list, and the ways in which planners save it."""

import csv
import io
from pathlib import Path

from openpyxl import Workbook

EXAMPLE = Path(__file__).with_name("harbour-light.csv")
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
