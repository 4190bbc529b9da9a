"""An XLSX workbook as a grid. Its formulas are never worked out, and its links never followed."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING, Any

from bot.files.inject_lists import office
from bot.files.inject_lists.grids import MOST_COLUMNS, MOST_ROWS, Cut, Grid, Row, too_many_rows, within_the_width
from bot.files.inject_lists.header_rows import promise_of
from bot.files.problems import WHOLE_FILE, FileError, Problem, file_error, quote
from engine.core.refusal import listed

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

MOST_SHEETS = 50
LAST_ROW = 1_048_576
MOST_SPANNED = 500_000
"""Cells under merges, links and comments. openpyxl makes each one."""
EARLIEST_HOUR = timedelta(hours=6)
"""A column of durations that opens before this counts from the start. One that opens later holds times of day."""

_WORKBOOK = re.compile(r"xl/workbook\.xml")
_SPAN = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink|comment)\s[^<>]*?\bref\s*=\s*["']([^"']*:[^"']*)""")
_ESCAPED = re.compile(r"_x00([01][0-9A-Fa-f])_")

_Values = dict[int, tuple[Any, ...]]
"""A sheet's rows that have anything in them, by number."""


def is_workbook(data: bytes) -> bool:
    return office.has_member(data, _WORKBOOK)


def from_workbook(data: bytes, wanted: str) -> Grid:
    """The sheet that is `wanted`, or else the one most like an inject list."""
    try:
        _check_spans(office.checked_parts(data, "workbook"))
        with warnings.catch_warnings(action="ignore"):
            return _grid(data, wanted)
    except FileError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged workbook
        raise office.damaged("workbook") from None


def _check_spans(parts: Iterator[bytes]) -> None:
    from openpyxl.utils import range_boundaries

    spanned = 0
    for span in (span for part in parts for span in _SPAN.findall(part.replace(b"\0", b""))):
        left, top, right, bottom = range_boundaries(span.decode())
        spanned += (abs((right or 16_384) - (left or 1)) + 1) * (abs((bottom or LAST_ROW) - (top or 1)) + 1)
    if spanned > MOST_SPANNED:
        advice = "Unmerge them, or copy the list into a new workbook."
        raise file_error(None, f"Its merged or linked cells pass the limit, {MOST_SPANNED:,}. {advice}")


def _grid(data: bytes, wanted: str) -> Grid:
    from openpyxl import load_workbook

    # Only a streamed workbook can be walked without making every blank cell. Only a whole one knows what is hidden.
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    if len(book.worksheets) > MOST_SHEETS and not wanted:
        raise file_error(None, f"It has more sheets than the limit, {MOST_SHEETS}. Name the one to read: sheet=NAME.")
    named = [sheet for sheet in book.worksheets if sheet.title.strip().casefold() == wanted.strip().casefold()]
    if wanted and not named:
        raise file_error(None, f"It has no sheet {quote(wanted)}, only {listed(map(quote, book.sheetnames))}.")
    sheets = {sheet.title: _values(sheet) for sheet in named or book.worksheets}
    hidden = {sheet.title for sheet in book.worksheets if sheet.sheet_state != "visible"}
    promise = {
        name: promise_of([Row("", list(map(_text, row))) for row in rows.values()]) for name, rows in sheets.items()
    }

    lists = [name for name, like in promise.items() if like.likeness or like.length]
    best = max(sheets, key=lambda name: (name in lists and name not in hidden, promise[name], name not in hidden))
    if len(sheets[best]) > MOST_ROWS:
        raise too_many_rows()
    sheet = load_workbook(io.BytesIO(data), rich_text=True, keep_links=False)[best]
    rows = list(_rows(sheet, sheets[best]))
    if best in hidden and not wanted:
        rows = [row._replace(hidden=f"Its sheet, {quote(best)}, is hidden in the file.") for row in rows]
    alike = [name for name in lists if name != best and (promise[name].likeness or not promise[best].likeness)]
    others = [quote(name) + " (hidden)" * (name in hidden) for name in alike]
    unread = f"The sheet {quote(best)} was read, and not {listed(others, 'or')}. To load another, add sheet=NAME."
    offered = [each.title for each in book.worksheets if each.title != best and sheets.get(each.title, True)]
    return Grid(rows, [Problem(WHOLE_FILE, unread)] if others else [], False, _hidden_columns(sheet), offered)


def _values(sheet: Any) -> _Values:
    """It stops once past the limit on rows, and keeps one cell past that on columns: only one sheet is held to them."""
    sheet.reset_dimensions()  # some programs write false ones
    rows: _Values = {}
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > LAST_ROW or len(rows) > MOST_ROWS:
            break
        if values:
            beyond = values[MOST_COLUMNS:]
            past = [value for value in beyond if _text(value).strip()][:1] if beyond.count(None) < len(beyond) else []
            if past or any(value is not None for value in values[:MOST_COLUMNS]):
                rows[number] = (*values[:MOST_COLUMNS], *past)
    return rows


def _hidden_columns(sheet: "Worksheet") -> frozenset[int]:
    return frozenset(
        at
        for columns in sheet.column_dimensions.values()
        if columns.hidden
        for at in range((columns.min or 1) - 1, min(columns.max or columns.min or 1, MOST_COLUMNS))
    )


def _rows(sheet: "Worksheet", values: _Values) -> Iterator[Row]:
    merges: dict[int, list[tuple[int, int]]] = {}
    for merge in sheet.merged_cells.ranges:
        merges.setdefault(merge.min_row, []).append((merge.min_col - 1, merge.max_row))
    elapsed = _elapsed_columns(values)
    spanning: dict[int, tuple[int, str, Cut | None]] = {}
    for number, row in values.items():
        read = [_cell(sheet.cell(number, at + 1), value, at in elapsed) for at, value in enumerate(row)]
        if not any(text.strip() or cut for text, cut in read):
            continue
        # A cell merged down several rows, such as a turn or a team, is true of each.
        for at, (bottom, text, cut) in spanning.items():
            if number <= bottom:
                read += [("", None)] * (at + 1 - len(read))
                read[at] = text, cut
        spanning |= {at: (bottom, *read[at]) for at, bottom in merges.get(number, ()) if at < len(read)}
        cuts = {at: cut for at, (_, cut) in enumerate(read) if cut}
        yield within_the_width(Row(f"row {number}", [text for text, _ in read], None, cuts, _why_hidden(sheet, number)))


def _why_hidden(sheet: "Worksheet", number: int) -> str:
    row = sheet.row_dimensions.get(number)
    if row is None or not (row.hidden or row.height == 0):
        return ""
    filtered = any(
        holder.filterColumn for holder in (sheet.auto_filter, *(t.autoFilter for t in sheet.tables.values())) if holder
    )
    return "It is hidden by a filter in the file." if filtered else "It is hidden in the file."


def _elapsed_columns(values: Mapping[int, tuple[Any, ...]]) -> set[int]:
    first: dict[int, timedelta] = {}
    for row in values.values():
        for at, value in enumerate(row):
            if isinstance(value, timedelta):
                first.setdefault(at, value)
    return {at for at, value in first.items() if value < EARLIEST_HOUR}


def _cell(cell: Any, value: Any, elapsed: bool) -> tuple[str, Cut | None]:
    """Its text as it stands, and what is struck out of it."""
    from openpyxl.cell.rich_text import CellRichText, TextBlock

    if value is None:
        # A formula that was never worked out, as from a script, stays the text that it is.
        formula = cell.value if cell.data_type == "f" and isinstance(cell.value, str) else ""
        return "" if '""' in formula else formula, None
    text = _since_the_start(value) if elapsed and isinstance(value, timedelta) else _text(value)
    all_struck = bool(cell.font.strike)
    runs = [(text, all_struck)]
    if isinstance(cell.value, CellRichText):
        # Excel gives a run its own font in full, where it differs from the cell's.
        runs = [
            (_text(str(run)), bool(run.font.strike) if isinstance(run, TextBlock) else all_struck) for run in cell.value
        ]
    struck = " ".join(words.strip() for words, cut in runs if cut and words.strip())
    if not struck:
        return text, None
    return "".join(words for words, cut in runs if not cut), Cut("struck out", struck)


def _since_the_start(value: timedelta) -> str:
    minutes, seconds = divmod(round(value.total_seconds()), 60)
    if minutes < 0:
        return f"-{_since_the_start(-value)[2:]}"
    return f"H+{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")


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
