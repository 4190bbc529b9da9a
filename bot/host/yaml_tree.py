"""YAML as a tree of values with their lines.

It is assembled here from the parser's events and not by its loader. That keeps every value's line and exact spelling,
applies the limits before anything is expanded, and leaves no way for a file to construct an object.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from bot.host.problems import MAX_EXPANDED, MAX_PROBLEMS, MEGABYTE, FileError, Problem, file_error, quote

MAX_VALUES = 250_000
MAX_DEPTH = 40
NUMBER = re.compile(r"[-+]?(0|[1-9]\d{0,17})(\.\d+)?", re.ASCII)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


@dataclass
class Node:
    line: int
    content: "str | list[Node] | dict[str, Node]"
    guess: bool = False  # unquoted, so it may be a number, a truth value or nothing
    omitted: bool = False
    key_line: int = 0
    size: int = 0  # characters, with aliases expanded
    count: int = 1
    depth: int = 1

    def value(self) -> Any:
        if isinstance(self.content, list):
            return [item.value() for item in self.content]
        if isinstance(self.content, dict):
            return {key: item.value() for key, item in self.content.items() if not item.omitted}
        if not self.guess:
            return self.content
        if number := NUMBER.fullmatch(self.content):
            return float(self.content) if number[2] else int(self.content)
        return _WORDS.get(self.content.lower(), self.content)

    def follow(self, keys: Iterable[str | int]) -> tuple["Node", str]:
        """The deepest node on a path, and the last key to it. Pydantic's paths also hold names of union members."""
        node, name = self, "scenario"
        for key in keys:
            if isinstance(node.content, dict) and str(key) in node.content:
                node, name = node.content[str(key)], str(key)
            elif isinstance(node.content, list) and isinstance(key, int) and key < len(node.content):
                node = node.content[key]
        return node, name


class _Builder:
    def __init__(self, stream: Iterator[Any]) -> None:
        self.stream = stream
        self.anchors: dict[str, Node] = {}
        self.duplicates: list[Problem] = []

    def build(self, event: Any, level: int = 1) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise file_error(
                    line, f"Nothing above is marked &{event.anchor}. Put text that starts with * in quotes."
                )
            return Node(**vars(self.anchors[event.anchor]))
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise file_error(line, "This file cannot use YAML tags. Put text that starts with ! in quotes.")
        if isinstance(event, events.ScalarEvent):
            # JSON writes an emoji as two escapes. This joins them, and fails on half of a pair, which cannot be stored.
            text = event.value.encode("utf-16", "surrogatepass").decode("utf-16")
            node = Node(line, text, guess=not event.style and not event.tag, size=len(text))
        else:
            node = self._collection(line, level, is_mapping=isinstance(event, events.MappingStartEvent))
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _collection(self, line: int, level: int, *, is_mapping: bool) -> Node:
        node = Node(line, "")
        items: list[Node] = []
        while level + node.depth <= MAX_DEPTH:
            if isinstance(event := next(self.stream), events.CollectionEndEvent):
                node.content = self._pairs(items) if is_mapping else items
                return node
            items.append(item := self.build(event, level + 1))
            node.size += item.size
            node.count += item.count
            node.depth = max(node.depth, item.depth + 1)
            if node.size > MAX_EXPANDED or node.count > MAX_VALUES:
                limits = f"{MAX_EXPANDED // MEGABYTE} MB or {MAX_VALUES:,} values"
                subject = "With its aliases expanded, the file" if self.anchors else "The file"
                raise file_error(line, f"{subject} passes the limit of {limits}.")
        raise file_error(line, f"This is nested more deeply than the limit, {MAX_DEPTH} levels.")

    def _pairs(self, items: Sequence[Node]) -> dict[str, Node]:
        pairs: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, item in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key.content, str):
                raise file_error(key.line, "A key must be plain text. Put text that starts with { or [ in quotes.")
            if key.content == "<<":
                for source in item.content if isinstance(item.content, list) else [item]:
                    if not isinstance(source.content, dict):
                        raise file_error(key.line, "<< must be followed by an alias of a set of keys.")
                    merged = source.content | merged
            elif first := pairs.get(key.content):
                message = f"{quote(key.content)} is already given on line {first.key_line}. Keep one of them."
                self.duplicates.append(Problem(f"line {key.line}", message))
            else:
                item.key_line = key.line
                pairs[key.content] = item
        return merged | pairs


def parse_yaml(text: str) -> Node:
    # Text copied from a web page or a chat brings no-break spaces and code fences with it.
    lines = ["" if line.startswith("```") else line.rstrip(" \t") for line in text.replace("\xa0", " ").split("\n")]
    text = "\n".join(lines)
    builder = _Builder(YAML(typ="safe", pure=True).parse(text))
    try:
        documents = [builder.build(event) for event in builder.stream if isinstance(event, events.NodeEvent)]
    except MarkedYAMLError as error:
        raise _syntax(error, lines) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise file_error(line, f"There is an invisible control character here (U+{error.character:04X}).") from None
    except (AssertionError, OverflowError, ValueError):
        # The parser's own failures on an unknown %YAML version, and on an escape that is no character.
        raise file_error(None, "It is not YAML that I can read. Check any %YAML line and \\u escapes.") from None
    documents = [document for document in documents if document.content != ""]
    if builder.duplicates:
        raise FileError(builder.duplicates[:MAX_PROBLEMS])
    if not documents:
        raise file_error(None, "It is empty.")
    if len(documents) > 1:
        raise file_error(documents[1].line, "A second document starts here. Remove the “---” above it.")
    return documents[0]


def _syntax(error: MarkedYAMLError, lines: Sequence[str]) -> FileError:
    problem, context = str(error.problem), str(error.context)
    index = min((error.problem_mark or error.context_mark).line, len(lines) - 1)
    opened = error.context_mark.line + 1 if error.context_mark else index + 1
    indent = lines[index].removesuffix(lines[index].lstrip())
    if "\t" in indent or "'\\t'" in problem:
        return file_error(index + 1, "There is a tab here, and YAML allows only spaces. Replace the tabs with spaces.")
    if "quoted scalar" in context and "escape" not in problem:
        return file_error(opened, "The quotation mark that opens here is never closed.")
    if "flow" in context:
        hint = f"Check the commas and brackets from line {opened} on, and put text that holds , : or ? in quotes."
    elif "mapping values" in problem:
        hint = "Check the indentation, and put text that holds a colon in quotes."
    elif "simple key" in context:
        return file_error(opened, "This line needs a colon and a space after its key, or more indentation.")
    else:
        hint = "Check the indentation, and put text that starts with punctuation in quotes."
    return file_error(index + 1, f"This is not valid YAML ({problem[:100]}). {hint}")
