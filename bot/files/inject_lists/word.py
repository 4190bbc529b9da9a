"""A Word document's tables as a grid, with what is struck out, hidden, or deleted under tracked changes."""

import io
import re
from collections.abc import Iterator
from typing import Any

from bot.files.inject_lists import office
from bot.files.inject_lists.documents import Block, from_blocks
from bot.files.inject_lists.grids import MOST_COLUMNS, Cut, Grid, Row
from bot.files.problems import FileError

DELETED = "deleted as a tracked change"

_DOCUMENT = re.compile(r"word/document\d?\.xml")
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_EFFECTS = {"strike": "struck out", "dstrike": "struck out", "vanish": "hidden"}
_SIGNS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}


def is_document(data: bytes) -> bool:
    return office.has_member(data, _DOCUMENT)


def from_document(data: bytes, wanted: str) -> Grid:
    import docx

    for _ in office.checked_parts(data, "document"):
        pass
    try:
        document = docx.Document(io.BytesIO(data))
        blocks = list(_Reader(document.styles.element).blocks(document.element.body))
    except FileError:
        raise
    except Exception:  # python-docx has no error of its own for a damaged document
        raise office.damaged("document") from None
    return from_blocks(blocks, wanted)


def _within(parent: Any, *names: str) -> Iterator[Any]:
    """The nearest descendants of these kinds. python-docx's own lists skip tracked changes and content controls."""
    for child in parent:
        if child.tag in [_W + name for name in names]:
            yield child
        else:
            yield from _within(child, *names)


def _setting(element: Any, path: str) -> str | None:
    """The value of a property such as `tcPr/gridSpan`: empty if it has none, and None if it is not there."""
    found = element.find("/".join(_W + step for step in path.split("/")))
    return None if found is None else str(found.get(f"{_W}val", ""))


class _Reader:
    def __init__(self, styles: Any) -> None:
        self.styles = {style.get(f"{_W}styleId"): style for style in styles.iter(f"{_W}style")}
        self.tables = 0

    def blocks(self, parent: Any) -> Iterator[Block]:
        for block in _within(parent, "p", "tbl"):
            if block.tag == f"{_W}p":
                yield "".join(words for words, how in self.runs(block) if not how)
                continue
            rows = [list(_within(row, "tc")) for row in _within(block, "tr")]
            if all(len(cells) == 1 for cells in rows):  # a frame around a heading, or around the real table
                yield from (inner for cells in rows for inner in self.blocks(cells[0]))
            else:
                self.tables += 1
                yield list(self.rows(block))

    def rows(self, table: Any) -> Iterator[Row]:
        above: list[tuple[str, Cut | None]] = []
        for number, row in enumerate(_within(table, "tr"), 1):
            read: list[tuple[str, Cut | None]] = [("", None)] * _count(row, "trPr/gridBefore", 0)
            for cell in _within(row, "tc"):
                # A cell merged down several rows, such as a turn or a team, is true of each.
                merged = _setting(cell, "tcPr/vMerge") in ("", "continue") and len(read) < len(above)
                read.append(above[len(read)] if merged else self.cell(cell))
                read += [("", None)] * (_count(cell, "tcPr/gridSpan", 1) - 1)
            cuts = {at: cut for at, (_, cut) in enumerate(read) if cut}
            deleted = f"It is {DELETED} in the file." if _setting(row, "trPr/del") is not None else ""
            yield Row(f"table {self.tables}, row {number}", [text for text, _ in read], None, cuts, deleted)
            above = read

    def cell(self, cell: Any) -> tuple[str, Cut | None]:
        lines, cut = [], []
        for paragraph in _within(cell, "p"):
            runs = list(self.runs(paragraph))
            kept = "".join(words for words, how in runs if not how)
            listed = kept.strip() and _setting(paragraph, "pPr/numPr") is not None
            lines.append(f"• {kept}" if listed else kept)
            cut += [*((words if how else " ", how) for words, how in runs), (" ", "")]
        if len(lines) == 1:
            lines[0] = lines[0].removeprefix("• ")
        how = next((how for words, how in cut if how and words.strip()), "")
        return "\n".join(lines), Cut(how, " ".join("".join(words for words, _ in cut).split())) if how else None

    def runs(self, paragraph: Any) -> Iterator[tuple[str, str]]:
        """Each run's words, and how the author took them out, if they did."""
        for run in _within(paragraph, "r"):
            words = "".join(
                (part.text or "") if part.tag in (f"{_W}t", f"{_W}delText") else _SIGNS.get(part.tag, "")
                for part in run
            )
            deleted = next(run.iterancestors(f"{_W}del", f"{_W}moveFrom"), None) is not None
            yield words, DELETED if deleted else self.effect(run, paragraph)

    def effect(self, run: Any, paragraph: Any) -> str:
        holders = [run, *self.lineage(_setting(run, "rPr/rStyle")), *self.lineage(_setting(paragraph, "pPr/pStyle"))]
        for name, how in _EFFECTS.items():
            values = (value for holder in holders if (value := _setting(holder, f"rPr/{name}")) is not None)
            if next(values, "0") not in ("0", "false", "off"):
                return how
        return ""

    def lineage(self, name: str | None) -> list[Any]:
        """A style, and those that it is based on."""
        styles: list[Any] = []
        while name and (style := self.styles.get(name)) is not None and len(styles) < 10:
            styles.append(style)
            name = _setting(style, "basedOn")
        return styles


def _count(element: Any, path: str, default: int) -> int:
    return min(int(_setting(element, path) or default), MOST_COLUMNS)
