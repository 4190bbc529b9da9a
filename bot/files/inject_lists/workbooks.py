"""An XLSX workbook as a grid. Its formulas are never worked out, and its links never followed."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import repeat
from typing import Any

from bot.files.inject_lists.grids import MOST_COLUMNS, MOST_ROWS, Grid, Row, header_of, too_many_rows
from bot.files.problems import MEGABYTE, WHOLE_FILE, FileError, Problem, file_error, quote
from bot.files.scenario_zips import is_zip, open_zip, read_member
from engine.core.refusal import listed

MOST_XML = 40 * MEGABYTE
MOST_TAGS = 1_500_000
MOST_TAGS_OF_SETTINGS = 200_000
"""Styles and the like, which are held in memory whole."""
MOST_SHEETS = 50
LAST_ROW = 1_048_576

_CELLS = re.compile(r"xl/(worksheets/[^/]+|sharedStrings)\.xml")
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_ESCAPED = re.compile(r"_x00([01][0-9A-Fa-f])_")


def is_workbook(data: bytes) -> bool:
    """By its members' names, which stand unpacked in a zip's directory."""
    if not is_zip(data):
        return False
    try:
        return "xl/workbook.xml" in open_zip(data).namelist()
    except FileError:
        return False


def from_workbook(data: bytes, wanted: str) -> Grid:
    """The sheet that is `wanted`, or else the one most like an inject list."""
    archive = open_zip(data)
    _check_size(archive)
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = dict(_sheets(data, archive, wanted))
    except FileError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged workbook
        raise file_error(None, "This workbook is damaged. Open it in a spreadsheet and save it again.") from None
    scores = {name: header_of(rows)[0] for name, rows in sheets.items()}
    best = max(scores, key=scores.__getitem__, default="")
    others = [quote(name) for name, score in scores.items() if score and name != best]
    unread = f"The sheet {quote(best)} was read, and not {listed(others, 'or')}. To load another, add sheet=NAME."
    return Grid(sheets.get(best, []), [Problem(WHOLE_FILE, unread)] if others else [])


def _check_size(archive: zipfile.ZipFile) -> None:
    """A small workbook can unpack into more cells than the machine has memory for."""
    size = tags = settings = 0
    for entry in archive.infolist():
        if entry.filename.startswith("xl/media/") and not entry.filename.endswith(".xml"):
            with archive.open(entry) as picture:
                if b"<" not in picture.read(4) or entry.filename.endswith(".svg"):
                    continue
        size += entry.file_size
        content = read_member(archive, entry) if size <= MOST_XML else b""
        tags += content.count(b"<")
        settings += 0 if _CELLS.fullmatch(entry.filename) else content.count(b"<")
        if size > MOST_XML or tags > MOST_TAGS or settings > MOST_TAGS_OF_SETTINGS:
            limit = f"{MOST_XML // MEGABYTE} MB unpacked, or about {MOST_TAGS // 5:,} cells"
            raise file_error(None, f"This workbook passes the limit of {limit}. Copy the list into a new one.")
        if b"<!DOCTYPE" in content.replace(b"\0", b""):
            raise file_error(None, "This workbook has XML that no spreadsheet writes. Save it again as XLSX or CSV.")


def _sheets(data: bytes, archive: zipfile.ZipFile, wanted: str) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    def opened(*, values: bool) -> Any:
        return load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)

    book, as_written = opened(values=True), None
    chosen = [
        sheet
        for sheet in book.worksheets
        if (sheet.title.strip().casefold() == wanted.casefold() if wanted else sheet.sheet_state == "visible")
    ]
    if wanted and not chosen:
        raise file_error(None, f"It has no sheet {quote(wanted)}, only {listed(map(quote, book.sheetnames))}.")
    for sheet in chosen[:MOST_SHEETS]:
        xml = read_member(archive, archive.getinfo(sheet._worksheet_path))
        formulas = None
        if _FORMULA.search(xml):
            as_written = as_written or opened(values=False)
            formulas = as_written[sheet.title]
        yield sheet.title, _rows(sheet, formulas, xml)


def _values(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs write false ones
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > LAST_ROW:
            raise too_many_rows()
        yield values[:MOST_COLUMNS]


def _rows(sheet: Any, formulas: Any, xml: bytes) -> list[Row]:
    from openpyxl.utils import column_index_from_string

    merges: dict[int, list[tuple[int, int]]] = {}
    for letters, top, bottom in _MERGED.findall(xml):
        merges.setdefault(int(top), []).append((column_index_from_string(letters.decode()) - 1, int(bottom)))
    rows: list[Row] = []
    spanning: dict[int, tuple[int, str]] = {}
    written = _values(formulas) if formulas else repeat(())
    for number, (values, typed) in enumerate(zip(_values(sheet), written, strict=False), 1):
        cells = [_text(value) for value in values]
        # A formula that was never worked out, as from a script, stays the text that it is.
        for column, formula in enumerate(typed[: len(cells)]):
            if values[column] is None and isinstance(formula, str) and '""' not in formula:
                cells[column] = formula
        if not any(map(str.strip, cells)):
            continue
        # A cell merged down several rows, such as a turn or a team, is true of each.
        for column, (bottom, text) in spanning.items():
            if number <= bottom:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        spanning |= {
            column: (bottom, cells[column]) for column, bottom in merges.get(number, ()) if column < len(cells)
        }
        rows.append(Row(f"row {number}", cells))
        if len(rows) > MOST_ROWS:
            raise too_many_rows()
    return rows


def _text(value: Any) -> str:
    if isinstance(value, timedelta):
        # A time of day in a cell formatted [h]:mm counts from the earliest, as it does once saved as CSV.
        days, seconds = divmod(round(value.total_seconds()), 86400)
        clock = _text(time(seconds // 3600, seconds // 60 % 60, seconds % 60))
        return f"D{days:+} {clock}" if days else clock
    if isinstance(value, datetime):
        value += timedelta(milliseconds=500)
        return f"{value.date()} {_text(value.time())}".removesuffix(" 00:00")
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, str):
        return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), value)
    return "" if value is None else value.isoformat() if isinstance(value, date) else str(value)
