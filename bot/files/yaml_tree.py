"""YAML as a tree of values with their lines.

It is assembled here from the parser's events and not by its loader. That keeps every value's line and exact spelling,
applies the limits before anything is expanded, and leaves no way for a file to construct an object.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml
from yaml import MarkedYAMLError, events

from bot.files.problems import MAX_EXPANDED, MAX_PROBLEMS, MEGABYTE, FileError, Problem, file_error, quote

MAX_VALUES = 250_000
MAX_DEPTH = 40
NUMBER = re.compile(r"[-+]?(0|[1-9]\d{0,17})(\.\d+)?", re.ASCII)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
# libyaml, which PyYAML's wheels carry, is many times faster than any parser written in Python.
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_SURROGATES = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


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
    source: str = ""  # where it stands, if that is in another file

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
            node = Node(line, event.value, guess=not event.style and not event.tag, size=len(event.value))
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
    # Text copied from a web page or a chat brings code fences, no-break spaces and breaks that no editor counts.
    text = re.sub(r"[\xa0\x85\u2028\u2029]", " ", text).replace("\ufeff", "")
    lines = ["" if line.startswith("```") else line.rstrip(" \t") for line in text.split("\n")]
    text = "\n".join(lines)
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise file_error(line, f"There is an invisible control character here (U+{ord(control[0]):04X}).")
    builder = _Builder(yaml.parse(text, _PARSER))
    try:
        documents = [builder.build(event) for event in builder.stream if isinstance(event, events.NodeEvent)]
    except MarkedYAMLError as error:
        if "Unicode character escape" in str(error.problem) and (joined := _SURROGATES.sub(_joined, text)) != text:
            return parse_yaml(joined)
        raise _syntax(error, lines) from None
    documents = [document for document in documents if document.content != ""]
    if builder.duplicates:
        raise FileError(builder.duplicates[:MAX_PROBLEMS])
    if not documents:
        raise file_error(None, "It is empty.")
    if len(documents) > 1:
        raise file_error(documents[1].line, "A second document starts here. Remove the “---” above it.")
    return documents[0]


def _joined(escapes: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, and YAML as one."""
    if not escapes[1]:
        return escapes[0]
    return f"\\U{ord(bytes.fromhex(escapes[1] + escapes[2]).decode('utf-16-be')):08X}"


def _syntax(error: MarkedYAMLError, lines: Sequence[str]) -> FileError:
    problem, context = str(error.problem), str(error.context)
    mark = error.problem_mark or error.context_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    opened = error.context_mark.line + 1 if error.context_mark else index + 1
    indent = lines[index].removesuffix(lines[index].lstrip())
    if "\t" in indent or "tab character" in problem:
        return file_error(index + 1, "There is a tab here, and YAML allows only spaces. Replace the tabs with spaces.")
    if "escape" in problem or "hexdecimal" in problem:
        return file_error(index + 1, "A backslash here starts an escape that is no character. Use single quotes.")
    if "quoted scalar" in context:
        return file_error(opened, "The quotation mark that opens here is never closed.")
    if "an alias" in context or "an anchor" in context:
        return file_error(opened, "Put text that starts with * or & in quotes. An anchor is named with A-Z, 0-9 and -.")
    if "YAML document" in problem:
        return file_error(index + 1, "This version of YAML is unknown. Remove the %YAML line.")
    if "flow" in context or "unexpected ':'" in problem:
        hint = f"Check the commas and brackets from line {opened} on, and put text that holds , : or ? in quotes."
    elif "mapping values" in problem:
        hint = "Check the indentation, and put text that holds a colon in quotes."
    elif "simple key" in context:
        return file_error(opened, "This line needs a colon and a space after its key, or more indentation.")
    else:
        hint = "Check the indentation, and put text that starts with punctuation in quotes."
    return file_error(index + 1, f"This is not valid YAML ({problem[:100]}). {hint}")
