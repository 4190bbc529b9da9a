"""An order of battle from a spreadsheet, as the entries that `forces` would otherwise list."""

import re
from collections.abc import Mapping

from bot.files.inject_lists.column_fields import is_nothing
from bot.files.inject_lists.grids import HEADER_DEPTH, Grid
from bot.files.inject_lists.header_rows import Placed, clean, table_of
from bot.files.inject_lists.reading import grid_of
from bot.files.problems import FileError, Problem, capped, quote
from bot.files.yaml_tree import Node
from engine.core.refusal import listed
from engine.parts.names import fold

MOST_FORCES = 200

_HEADERS = {
    "name": "name, unit, unit name, force, formation, designation",
    "side": "side, team, faction, owner, affiliation",
    "at": "at, position, location, place, where, grid, mgrs, grid reference, grid ref, coordinates, town",
    "lat": "lat, latitude",
    "lon": "lon, long, lng, longitude",
    "label": "label, short name, abbreviation, callsign, call sign",
    "kind": "kind, type, unit type, branch, arm",
    "echelon": "echelon, size, level",
    "first_turn": "first turn, arrives, arrival",
    "last_turn": "last turn, leaves",
    "known_from": "known from, known, revealed",
    "will": "will, will to fight",
}
_FIELDS = {header: field for field, headers in _HEADERS.items() for header in headers.split(", ")}
_WORDS = {
    "armour": "armor", "armoured": "armor", "armored": "armor", "tank": "armor", "mechanised": "mechanized",
    "mechanised-infantry": "mechanized", "mechanized-infantry": "mechanized", "motorised": "motorized",
    "recce": "reconnaissance", "recon": "reconnaissance", "hq": "headquarters", "air-defence": "air-defense",
    "engineers": "engineer", "signals": "signal", "logistics": "supply", "navy": "naval", "sof": "special-forces",
    "plt": "platoon", "coy": "company", "bn": "battalion", "regt": "regiment", "bde": "brigade", "div": "division",
}  # fmt: skip
_KNOWN = {"yes": "1", "true": "1", "no": "never", "false": "never"}


def _field(header: str) -> str:
    """A turn's number, for a column such as "Turn 2" that says where each force is by then."""
    words = fold(re.sub(r"\(.*\)", "", header[:80])).replace("_", " ")
    turn = re.fullmatch(r"(?:turn|move) ?(\d{1,3})", words)
    return turn[1] if turn else _FIELDS.get(words, "")


def read_forces(file: str, data: bytes, sides: Mapping[str, str]) -> tuple[list[Node], list[Problem]]:
    """The entries, and remarks. `sides` has each side's id by its folded id and name. Raises FileError."""

    def within(problem: Problem) -> Problem:
        return Problem(f"file {quote(file)}, {problem.where}".removesuffix(", the file"), problem.message)

    try:
        table = table_of(_headed(grid_of(data, "")))
    except FileError as error:
        raise FileError([within(problem) for problem in error.problems]) from None
    fields: dict[str, int] = {}
    for column in table.columns:
        fields.setdefault(_field(column.header), column.number)
    rows = [row for row in table.rows if _is_a_force(row, fields["name"])]
    if len(rows) > MOST_FORCES:
        raise FileError(
            [within(Problem(rows[MOST_FORCES].where, f"It has more forces than the limit, {MOST_FORCES}."))]
        )
    unread = [
        quote(c.name) for c in table.columns if c.sample and not (_field(c.header) and c.number in fields.values())
    ]
    remarks = [Problem(f"file {quote(file)}", f"These columns are not read: {listed(unread)}.")] if unread else []
    return [_entry(row, fields, sides, within(Problem(row.where, "")).where) for row in rows], remarks


def _is_a_force(row: Placed, names: int) -> bool:
    """Not a heading, a total, or a unit whose name is struck out."""
    name = row.cells.get(names, "")
    filled = sum(not is_nothing(cell) for cell in row.cells.values())
    return filled > 1 and fold(name) not in ("total", "totals") and bool(name or names not in row.cuts)


def _headed(grid: Grid) -> Grid:
    """The rows under the header, each with that header."""
    if grid.rows and all(row.headers for row in grid.rows):
        header, rows = [name for row in grid.rows for name in row.headers or ()], grid.rows
    else:
        tops = (
            at for at, row in enumerate(grid.rows[:HEADER_DEPTH]) if {"name", "side"} <= set(map(_field, row.cells))
        )
        top = next(tops, len(grid.rows))
        header = [clean(cell) for row in grid.rows[top : top + 1] for cell in row.cells]
        body = [row for row in grid.rows[top + 1 :] if list(map(clean, row.cells)) != header]
        advice = "It has more cells than the header has. Put text that holds a comma in quotation marks."
        if long := [Problem(row.where, advice) for row in body if grid.delimited and any(row.cells[len(header) :])]:
            raise FileError(capped(long))
        rows = [row._replace(headers=header) for row in body]
    if not ({"name", "side"} <= set(map(_field, header)) and rows):
        wanted = "It needs a row for each force, under columns such as Name, Side and Position."
        raise FileError([Problem("the file", f"I find no order of battle here. {wanted}")])
    return Grid(rows)


def _entry(row: Placed, fields: Mapping[str, int], sides: Mapping[str, str], where: str) -> Node:
    cells = {field: row.cells.get(number, "") for field, number in fields.items() if field}
    cells = {field: cell for field, cell in cells.items() if not is_nothing(cell)}
    lat, lon = cells.pop("lat", ""), cells.pop("lon", "")
    if lat or lon:
        cells["at"] = "; ".join(angle.replace(",", ".") for angle in (lat, lon))
    if side := cells.get("side"):
        cells["side"] = sides.get(fold(side)) or sides.get(re.sub(" (team|force|forces)$", "", fold(side)), side)
    for field in {"kind", "echelon"} & cells.keys():
        word = fold(cells[field]).replace(" ", "-")
        cells[field] = _WORDS.get(word, word)
    if known := cells.get("known_from"):
        cells["known_from"] = _KNOWN.get(known.lower(), known)

    def node(content: str | dict[str, Node], *, guess: bool = False) -> Node:
        return Node(row_number, content, guess=guess, source=where)

    row_number = int(re.sub(r"\D", "", row.where)[:9] or 0)
    numbers = ("first_turn", "last_turn", "known_from", "will")
    keys = {field: node(cell, guess=field in numbers) for field, cell in cells.items() if not field.isdigit()}
    moves = {turn: node(cell) for turn, cell in cells.items() if turn.isdigit()}
    return node({**keys, "moves": node(moves)} if moves else keys)
