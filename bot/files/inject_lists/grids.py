"""A list in any format as rows of text, each knowing where it stands in its file."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from bot.files.inject_lists.columns import likeness
from bot.files.problems import MAX_BYTES, FileError, Problem, file_error
from bot.files.yaml_tree import Node, parse_yaml

MOST_COLUMNS = 200
MOST_ROWS = 20_000
"""That have anything in them."""
DEEPEST = 20
HEADER_DEPTH = 50
"""Rows in which to look for the header."""

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_YAML_LIST = re.compile(r"^ *- +[{\"']?[\w#][^:\n]{0,60}:|^ *- *$", re.MULTILINE)
_YAML_KEY = re.compile(r"^[\w-]+:(?!\d)", re.MULTILINE)
_YAML_LINE = re.compile(r"""- |# |[\[{]|["']?[\w -]+["']?:( |$)""")
_YAML_RULES = re.compile(r"^rules *:", re.MULTILINE)
_WRAPPING = re.compile(r"^(?:```| *//).*", re.MULTILINE)
"""A code fence or a comment, around JSON that was copied from a chat or an editor."""
_LIST_KEYS = ("injects", "events", "msel", "rows", "items", "data")


class Cut(NamedTuple):
    """Words that the author took out of a cell, although they are still in the file."""

    how: str
    """Such as `struck out`."""
    words: str


class Row(NamedTuple):
    where: str
    cells: list[str]
    """Without their cuts."""
    headers: list[str] | None = None
    """Its own, in JSON and YAML. A line between a document's tables has none at all."""
    cuts: Mapping[int, Cut] = {}
    """By the cell's place."""
    hidden: str = ""
    """How the author put it out of sight, as a sentence."""

    @property
    def written(self) -> list[str]:
        """Its cells, with any that was cut whole put back."""
        return [cell or (self.cuts[at].words if at in self.cuts else "") for at, cell in enumerate(self.cells)]


@dataclass
class Grid:
    rows: list[Row]
    remarks: list[Problem] = field(default_factory=list)
    delimited: bool = False
    """A stray separator shifts a row's cells, which cannot happen in the other formats."""
    hidden_columns: frozenset[int] = frozenset()
    other_sheets: Sequence[str] = ()
    """The other sheets of a workbook, or tables of a document, that could be read instead."""


def header_of(rows: Sequence[Row]) -> tuple[int, int]:
    """How like a header the likeliest row is, and its index."""
    scores = [likeness(row.cells) for row in rows[:HEADER_DEPTH]]
    best = max(scores, default=0)
    return best, scores.index(best) if best else 0


def too_many_rows() -> FileError:
    return file_error(None, f"It has more than {MOST_ROWS:,} rows. The limit is 5,000 injects.")


def within_the_width(row: Row) -> Row:
    if any(map(str.strip, row.cells[MOST_COLUMNS:])):
        advice = "Delete those that the list does not need."
        raise FileError([Problem(row.where, f"It has more columns than the limit, {MOST_COLUMNS}. {advice}")])
    return row._replace(cells=row.cells[:MOST_COLUMNS])


def is_tree(text: str) -> bool:
    """Whether it is JSON or YAML, and not a table."""
    text = _WRAPPING.sub("", text)
    fit = max(_fit(text, separator) for separator in ",;\t")
    if fit.likeness or (fit.share > 0.5 and not _YAML_RULES.search(text)):
        return bool(re.match(r'\s*(\[\s*[\[{"]|\{\s*["\w])', text))
    return text.lstrip()[:1] in ("[", "{") or bool(_YAML_LIST.search(text) or _YAML_KEY.search(text))


class _Fit(NamedTuple):
    """How well a separator makes a table of a text."""

    likeness: int = 0
    share: float = 0
    """Of its rows that have the commonest number of cells."""


def _fit(text: str, separator: str) -> _Fit:
    try:
        rows = list(islice(_records(text[:200_000], separator, whole=False), HEADER_DEPTH))
    except FileError:
        return _Fit()
    widths = Counter(len(row.cells) for row in rows if row.cells[1:] and not _YAML_LINE.match(row.cells[0]))
    return _Fit(header_of(rows)[0], max(widths.values(), default=0) / (len(rows) or 1))


def has_known_headers(text: str) -> bool:
    return any(_fit(text, separator).likeness for separator in ",;\t")


def from_table(text: str) -> Grid:
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max("\t;,|", key=lambda candidate: _fit(text, candidate))
    rows = [within_the_width(row) for row in islice(_records(text, separator, whole=True), MOST_ROWS + 1)]
    if len(rows) > MOST_ROWS:
        raise too_many_rows()
    return Grid(rows, delimited=True)


def _records(text: str, separator: str, *, whole: bool) -> Iterator[Row]:
    """The rows that are not blank, numbered as a spreadsheet shows them."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    lines: list[str] = []

    def remembered() -> Iterator[str]:
        for line in io.StringIO(text):
            lines.append(line)
            yield line

    number = 0
    try:
        for number, cells in enumerate(csv.reader(remembered(), delimiter=separator, skipinitialspace=True), 1):
            if whole and (len(lines) > 1 or lines[0].count('"') % 2):
                _check_quotes(lines, separator, number)
            lines.clear()
            if any(cell.strip() for cell in cells):
                yield Row(f"row {number}", cells)
    except csv.Error as error:
        raise FileError([Problem(f"row {number + 1}", f"It cannot be read: {error}.")]) from None


def _check_quotes(lines: Sequence[str], separator: str, number: int) -> None:
    """An open quotation mark swallows the rows below it, with other sides' injects and control's notes."""
    tight = [re.sub(rf'" +(?={re.escape(separator)}|$)', '"', line) for line in lines]
    try:
        list(csv.reader(tight, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        message = (
            "A quotation mark opens here and is not closed. Close it, or save the file again from the spreadsheet."
        )
        raise FileError([Problem(f"row {number}", message)]) from None


def from_tree(text: str) -> Grid:
    """JSON or YAML: a list of rows, alone or under a key such as `injects`."""
    lines: Sequence[Node] = ()
    try:
        tree = json.loads(_WRAPPING.sub("", text), parse_int=str, parse_float=str, parse_constant=lambda _: None)
    except (ValueError, RecursionError) as error:
        root = _yaml(text, error)
        tree, lines = _texts(root), _list_in(root.content, lambda node: node.content)
    items = _list_in(tree, lambda value: value)
    if len(items) > MOST_ROWS:
        raise too_many_rows()
    rows = []
    for place, item in enumerate(items):
        where = f"line {lines[place].line}" if lines else f"item {place + 1}"
        if isinstance(item, dict):
            pairs = list(_pairs(item))
            rows.append(Row(where, [cell for _, cell in pairs], [header for header, _ in pairs]))
        else:
            rows.append(Row(where, [_cell(cell) for cell in item] if isinstance(item, list) else []))
    return Grid([within_the_width(row) for row in rows if any(map(str.strip, row.cells))])


def _yaml(text: str, as_json: Exception) -> Node:
    try:
        return parse_yaml(text)
    except FileError:
        if isinstance(as_json, json.JSONDecodeError) and re.match(r'\s*(\[\s*)?\{\s*"', text):
            raise file_error(as_json.lineno, f"This is not valid JSON: {as_json.msg}.") from None
        raise


def _texts(node: Node) -> Any:
    """Every value as it is spelled: `0930` and `1.10` are not numbers here."""
    if isinstance(node.content, list):
        return [_texts(item) for item in node.content]
    if isinstance(node.content, dict):
        return {key: _texts(item) for key, item in node.content.items()}
    return None if node.value() is None else node.content


def _list_in(tree: Any, opened: Callable[[Any], Any]) -> list[Any]:
    if isinstance(tree, dict):
        lists = {key.lower(): opened(value) for key, value in tree.items() if isinstance(opened(value), list)}
        keys = [key for key in _LIST_KEYS if key in lists][:1] or list(lists)
        tree = lists[keys[0]] if len(keys) == 1 else None
    if not isinstance(tree, list):
        raise file_error(None, "It is not a list of injects. Give one item an inject, each with “to” and “text”.")
    return tree


def _pairs(item: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in item.items():
        if key.lower() == "versions" and isinstance(value, dict):
            yield from ((f"{side} version", _cell(text)) for side, text in value.items())
        else:
            yield _cell(key), _cell(value)


def _cell(value: Any, depth: int = 0) -> str:
    if value is None:
        return ""
    if depth > DEEPEST:
        raise file_error(None, f"A value in it is nested deeper than the limit, {DEEPEST} levels.")
    if isinstance(value, list):
        return ", ".join(_cell(item, depth + 1) for item in value)
    if isinstance(value, dict):
        return "; ".join(f"{_cell(key)}: {_cell(item, depth + 1)}" for key, item in value.items())
    return str(value).encode(errors="replace").decode()
