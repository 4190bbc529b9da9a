"""Finding a table's header in any language, and putting each row's cells under their columns."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.files.inject_lists.columns import likeness, meaning
from bot.files.inject_lists.grids import HEADER_DEPTH, MOST_COLUMNS, Cut, Grid, Row, header_of
from bot.files.problems import Problem, file_error
from engine.core.injects.columns import Column
from engine.core.injects.conditions import fold

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\u2060\ufeff]")
_SPACES = str.maketrans({"\xa0": " ", "\u202f": " ", "\r": "\n", "\x0b": "\n"})
_DATA = re.compile(
    r"[\W\d]*\d[\W\d]*|.*\d[:h]\d\d.*|[a-z]? ?\+ ?\d.*|(turn|move|t) ?\d+|(blue|red|all|both)( team)?|.{81,}"
    r"|(\S+ ){2,}\S{5,}[.!]|.*。",
    re.IGNORECASE,
)
"""A number, a time, a side or a sentence: what no header is."""


class Placed(NamedTuple):
    """A row under the header. Its cells and cuts are by the column's number."""

    where: str
    cells: dict[int, str]
    cuts: dict[int, Cut]
    hidden: str = ""
    caption: str = ""
    """All that it says, if it stands outside the table."""


@dataclass
class Table:
    columns: list[Column] = field(default_factory=list)
    rows: list[Placed] = field(default_factory=list)
    above: list[str] = field(default_factory=list)
    """The lines above the header."""
    errors: list[Problem] = field(default_factory=list)
    remarks: list[Problem] = field(default_factory=list)


def clean(cell: str) -> str:
    if cell.isascii() and cell.isprintable():
        return cell.strip()
    text = _INVISIBLE.sub("", cell.replace("\r\n", "\n")).translate(_SPACES)
    return unicodedata.normalize("NFC", text).strip()


def is_data(cells: Sequence[str]) -> bool:
    return any(_DATA.fullmatch(" ".join(cell[:200].split())) for cell in cells)


def find_header(rows: Sequence[Row]) -> int | None:
    """The row that names fields that we know, or else the fullest row of labels. None if the table has no header."""
    score, index = header_of(rows)
    filled = [{cell for cell in row.cells if cell.strip()} for row in rows[:HEADER_DEPTH]]
    width = max(map(len, filled), default=0)
    labels = [at for at, cells in enumerate(filled) if len(cells) * 2 > max(width, 2) and not is_data(list(cells))]
    if score:
        # In another language, a row of data may hold more words that we know than the header does.
        above = [at for at in labels if at < index and len(filled[at]) >= len(filled[index])]
        return above[-1] if above and is_data(list(filled[index])) else index
    best = max(labels, key=lambda at: len(filled[at]), default=None)
    if best is None or any(len(cells) >= len(filled[best]) > 2 for cells in filled[:best]):
        return None
    return best


class Promise(NamedTuple):
    """How like an inject list a table is."""

    likeness: int
    length: int
    """Of all that it says, if it has no header that we know."""
    filled: bool


def promise_of(rows: Sequence[Row]) -> Promise:
    own = max((likeness(row.headers) for row in rows[:HEADER_DEPTH] if row.headers), default=0)
    known = header_of(rows)[0] or own
    wide = [row for row in rows if sum(map(bool, row.cells)) > 2] if not known else []
    return Promise(known, sum(len(cell) for row in wide for cell in row.cells) if wide[1:] else 0, bool(rows))


def table_of(grid: Grid) -> Table:
    rows = [row._replace(cells=[clean(cell) for cell in row.cells]) for row in grid.rows]
    plain = [row for row in rows if row.headers is None]
    index = find_header(plain)
    header_row = None if index is None else plain[index]
    table, columns = Table(), _Columns(grid.hidden_columns)
    header = header_row.written if header_row else [""] * max((len(row.cells) for row in plain), default=0)
    numbers, begun = columns.numbers(header), header_row is None
    for row in rows:
        if row.headers:
            table.rows.append(_placed(row, columns.numbers([clean(name) for name in row.headers])))
        elif not begun:
            begun = row is header_row
            table.above += [] if begun else [" ".join(filter(None, row.cells))]
            if not begun and sum(map(bool, row.cells)) >= max(3, sum(map(bool, header)) - 1) and is_data(row.cells):
                table.remarks.append(Problem(row.where, "It stands above the header, so it is left out."))
        elif row.headers is not None:
            table.rows.append(Placed(row.where, {}, {}, caption=row.cells[0]))
        elif _is_a_header_again(row.cells, header):
            header = row.cells if likeness(row.cells) >= likeness(header) else header
            numbers = columns.numbers(header)
        elif grid.delimited and any(row.cells[len(header) :]):
            hint = "Put text that holds a comma or a semicolon in quotation marks."
            table.errors.append(Problem(row.where, f"It has more cells than the header has. {hint}"))
        else:
            if len(row.cells) > len(numbers):
                numbers = columns.numbers([*header, *[""] * (len(row.cells) - len(header))])
            table.rows.append(_placed(row, numbers))
    table.columns = columns.with_samples(table.rows)
    return table


def _is_a_header_again(cells: Sequence[str], header: Sequence[str]) -> bool:
    """At the top of a printed page, or of a second table whose columns may be in another order."""
    if sum(a == b != "" for a, b in zip(cells, header, strict=False)) > 1:
        return True
    filled = [cell for cell in cells if cell]
    named = sum(cell in header or meaning(cell) is not None for cell in filled)
    return named > 2 and named * 2 > len(filled) and not is_data(filled)


def _placed(row: Row, numbers: Sequence[int]) -> Placed:
    cuts = {numbers[at]: cut._replace(words=clean(cut.words)) for at, cut in row.cuts.items() if at < len(numbers)}
    cells = dict(zip(numbers, [*row.cells, *[""] * (len(numbers) - len(row.cells))], strict=False))
    return Placed(row.where, cells, {number: cut for number, cut in cuts.items() if cut.words}, row.hidden)


class _Columns:
    """Each column of a file, known by its header wherever it stands."""

    def __init__(self, hidden: frozenset[int]) -> None:
        self._hidden = hidden
        self._known: dict[tuple[str, int], Column] = {}

    def numbers(self, headers: Sequence[str]) -> list[int]:
        seen: Counter[str] = Counter()
        numbers = []
        for at, header in enumerate(headers):
            name = fold(header) or header
            seen[name] += 1
            if (name, seen[name]) not in self._known:
                column = Column(len(self._known) + 1, " ".join(header.split()), hidden=at in self._hidden)
                self._known[name, seen[name]] = column
            numbers.append(self._known[name, seen[name]].number)
        if len(self._known) > MOST_COLUMNS:
            raise file_error(None, f"It has more columns than the limit, {MOST_COLUMNS}.")
        return numbers

    def with_samples(self, rows: Sequence[Placed]) -> list[Column]:
        """A heading, or a row that the author took out, makes a poor sample."""
        ordered = sorted(rows, key=lambda row: (sum(map(bool, row.cells.values())) < 3, bool(row.hidden or row.cuts)))
        for column in self._known.values():
            column.sample = next((cell for row in ordered if (cell := row.cells.get(column.number))), "")
        return [column for column in self._known.values() if column.header or column.sample]
