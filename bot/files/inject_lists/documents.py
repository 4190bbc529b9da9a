"""A document's tables as one grid. A list often runs on through several, with a heading above each."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from bot.files.inject_lists.columns import likeness, meaning
from bot.files.inject_lists.grids import MOST_ROWS, Grid, Row, too_many_rows, within_the_width
from bot.files.inject_lists.header_rows import find_header, is_data, promise_of
from bot.files.problems import WHOLE_FILE, Problem, file_error, quote
from engine.core.injects.conditions import fold
from engine.core.refusal import listed

Block: TypeAlias = str | list[Row]
"""A paragraph, or a table."""
LONGEST_HEADING = 100
_MOST_NAMED = 10


def from_blocks(blocks: Iterable[Block], wanted: str) -> Grid:
    """The table that is `wanted`, or else the one most like a list with all those that are laid out like it."""
    tables: dict[str, list[Row]] = {}
    captions: dict[str, list[Row]] = {}
    above: list[Row] = []
    for block in blocks:
        if isinstance(block, str):
            above += [Row("a heading", [block], [])] if 0 < len(block.strip()) <= LONGEST_HEADING else []
        elif rows := [within_the_width(row) for row in block if any(map(str.strip, row.written))]:
            name = f"Table {len(tables) + 1}"
            tables[name], captions[name], above = _as_one_inject(rows) or rows, above, []
    if not tables:
        raise file_error(None, "I find no table in it. Put the injects in a table, one a row.")
    if sum(map(len, tables.values())) > MOST_ROWS:
        raise too_many_rows()
    read = _named(tables, wanted) if wanted else _alike(tables)
    others = [name for name in tables if name not in read]
    names = listed([*others[:_MOST_NAMED], *(["more"] if others[_MOST_NAMED:] else [])])
    unread = [Problem(WHOLE_FILE, f"Not read, as no part of this list: {names}.")] if others else []
    # The last heading above the first table belongs to it. Those before it belong to the document.
    captions[read[0]] = captions[read[0]][-3:]
    return Grid([row for name in read for row in (*captions[name], *tables[name])], unread, other_sheets=others)


def _named(tables: dict[str, list[Row]], wanted: str) -> list[str]:
    found = [name for name in tables if fold(name) in (fold(wanted), f"table {fold(wanted)}")]
    if not found:
        raise file_error(None, f"It has no table {quote(wanted)}. They go from Table 1 to Table {len(tables)}.")
    return found


def _alike(tables: dict[str, list[Row]]) -> list[str]:
    best = tables[max(tables, key=lambda name: promise_of(tables[name]))]
    labels, read = _labels(best), list[str]()
    for number, (name, rows) in enumerate(tables.items()):
        own = _labels(rows)
        follows = read[-1:] == [f"Table {number}"]
        # A table that was split at the foot of a page has no header of its own.
        runs_on = follows and not own and len(rows[0].cells) == len(best[-1].cells) and is_data(rows[0].cells)
        shared = len(own & labels)
        if rows is best or runs_on or (shared > 1 and shared * 3 >= len(labels) * 2):
            read.append(name)
    return read


def _labels(rows: Sequence[Row]) -> set[str]:
    index = None if rows[0].headers else find_header(rows)
    cells = rows[0].headers or ([] if index is None else rows[index].cells)
    return {found[0] if (found := meaning(cell.strip())) else fold(cell) for cell in cells} - {""}


def _as_one_inject(rows: Sequence[Row]) -> list[Row]:
    """A table of labels and their values, side by side, is one inject: the long form of an events list."""
    pairs = [(row, at) for row in rows for at in range(0, len(row.cells) - 1, 2) if row.written[at].strip()]
    labels = [row.written[at].strip(" :") for row, at in pairs]
    if likeness(labels) < 3 or max(likeness(row.cells) for row in rows) >= likeness(labels) - 1:
        return []
    cuts = {place: row.cuts[at + 1] for place, (row, at) in enumerate(pairs) if at + 1 in row.cuts}
    return [Row(rows[0].where, [row.cells[at + 1] for row, at in pairs], labels, cuts, rows[0].hidden)]
