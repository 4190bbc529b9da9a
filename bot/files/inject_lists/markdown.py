"""A Markdown document's tables as a grid, with what is struck out or commented out."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from bot.files.inject_lists.documents import Block, from_blocks
from bot.files.inject_lists.grids import (
    MOST_ROWS,
    Cut,
    Grid,
    Row,
    has_known_headers,
    is_tree,
    too_many_rows,
    within_the_width,
)
from bot.files.problems import FileError, Problem

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_RULE = re.compile(r"^(?=[^\n]*\|)(?=[^\n]*[-–—=])[-–—=|:+ \t]+$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
_MOST_MARKUP = 200
"""Signs in one cell. With more it is no prose, and is kept as it is typed."""
_MARKUP = re.compile(r"[*_~`\[<&\\]")
_TAG = re.compile(r"<(/?)(\w*)")
_STRIKES = ("s", "del", "strike")
_STYLES = ("b", "i", "u", "em", "strong", "span", "sub", "sup", "code", "mark", "font", "ins")


def has_a_table(text: str) -> bool:
    """One inside a cell of a CSV file, or inside a text of a YAML file, does not count."""
    rule = _RULE.search(text)
    if not rule or "|" not in text[: rule.start()]:
        return False
    in_a_cell = text.count('"', 0, rule.start()) % 2 and has_known_headers(text)
    return not (in_a_cell or (rule[0][0].isspace() and is_tree(text)))


def from_markdown(text: str, wanted: str) -> Grid:
    lines = text.split("\n")
    if sum(map(bool, lines)) > MOST_ROWS:
        raise too_many_rows()
    return from_blocks(_blocks(lines), wanted)


def _blocks(lines: list[str]) -> Iterator[Block]:
    """Rows are split here, since Markdown's own rules drop a row after a gap, and a cell too many, without a word."""
    rows: list[Row] = []
    width, bordered, commented = 0, False, False
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        line = line.strip().lstrip("> ")
        hidden = commented or line.startswith("<!--")
        commented = hidden and "-->" not in line
        line = line.removeprefix("<!--").removesuffix("-->").strip() if hidden else line
        if not line or _RULE.fullmatch(line):
            continue
        if "|" not in line:
            yield from [rows] if rows else []
            yield "" if hidden else _cell(line.strip("#=- "))[0]
            rows = []
            continue
        ruled = bool(_RULE.fullmatch(below.lstrip("> ")))
        if not width and not ruled:
            continue  # a line of prose, with a bar in it
        row = _row(line, f"line {number}", "It is commented out in the file." if hidden else "")
        if ruled and not (rows and _RULE.fullmatch(lines[number - 2])):
            yield from [rows] if rows else []
            rows, width, bordered = [], len(row.cells), line.startswith("|")
        elif any(row.cells[width:]) or (bordered and not rows and not line.lstrip("~").startswith("|")):
            if not rows and not line.startswith("|"):
                continue
            raise FileError(
                [Problem(row.where, "It has more cells than the header has. Write a bar in a text as \\|.")]
            )
        rows.append(row)
    yield rows


def _row(line: str, where: str, hidden: str) -> Row:
    struck = line.startswith("~~|")
    line = line.removeprefix("~~").removesuffix("~~").strip() if struck else line
    parts = _BAR.split(line.removeprefix("|"))
    parts = within_the_width(Row(where, parts)).cells
    last_mark = max((at for at, part in enumerate(parts) if "~~" in part), default=0)
    cells, cuts = [], dict[int, Cut]()
    for at, part in enumerate(parts if parts[-1].strip() else parts[:-1]):
        # One pair of marks may run through several cells.
        words, opens = part.strip(), part.count("~~") % 2
        if struck or (opens and words.startswith("~~") and at < last_mark):
            words, struck = f"<s>{words.replace('~~', '')}</s>", struck != bool(opens)
        text, cut = _cell(words.replace("\\|", "|"))
        cells.append(text)
        cuts |= {at: cut} if cut else {}
    return Row(where, cells, None, cuts, hidden)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")


def _cell(source: str) -> tuple[str, Cut | None]:
    """Its words as a reader sees them. A link keeps its address, which is never fetched."""
    if not 0 < len(_MARKUP.findall(source)) <= _MOST_MARKUP:
        return source, Cut("struck out", source) if "~~" in source else None
    kept, cut, depth, address = list[str](), list[str](), 0, ""
    for token in _parser().parseInline(source)[0].children or ():
        words = token.content if token.type in ("text", "code_inline", "html_inline") else ""
        tag = _TAG.match(words.lower()) if token.type == "html_inline" else None
        if token.tag == "s" or (tag and tag[2] in _STRIKES):
            depth, words = max(0, depth + (token.nesting or (-1 if tag and tag[1] else 1))), ""
        elif tag and (tag[2] in ("br", *_STYLES) or words.startswith("<!--")):
            words = "\n" if tag[2] == "br" else ""
        elif token.type == "image":
            words = str(token.attrs["src"])
        elif token.type == "link_open":
            address = "" if token.markup == "autolink" else f" ({token.attrs['href']})"
        elif token.type == "link_close":
            words = address
        (cut if depth else kept).append(words)
    struck = "".join(cut).strip()
    return "".join(kept), Cut("struck out", struck) if struck else None
