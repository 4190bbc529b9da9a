"""Reading a script. The whole file is checked before any of it is played."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeAlias

from engine.core.durations import parse_duration
from engine.core.parser import plain
from engine.core.refusal import Refusal, did_you_mean, quoted

MOST_DICE = 1_000
_MESSAGE = re.compile(r"([^\s:@][^:@]{0,79}?)\s*(?:@\s*([\w+-]+)\s*)?:(.*)", re.DOTALL)
_ATTACH = re.compile(r"""(?im)(?:(?<=\s)attach=|^attach: *)(?:"([^"\n]+)"|'([^'\n]+)'|(\S+))""")
_DIRECTIVES = ("wait", "dice", "restart", "clock")


class ScriptError(Exception):
    """The script cannot be played. The message names the line."""


@dataclass(frozen=True)
class Say:
    person: str
    where: str
    """`dm`, a room's name, or empty for the lobby's channel."""
    text: str
    files: list[Path] = field(default_factory=list)


@dataclass(frozen=True)
class Wait:
    seconds: int


@dataclass(frozen=True)
class SetDice:
    faces: list[int]


@dataclass(frozen=True)
class Restart:
    outage: int = 0


@dataclass(frozen=True)
class StartAt:
    instant: float


Step: TypeAlias = Say | Wait | SetDice | Restart | StartAt


def read_script(text: str, folder: Path) -> list[Step]:
    """`folder` is where attachments are looked for first."""
    steps: list[Step] = []
    for number, entry in _entries(text):
        try:
            step = _step(entry, folder)
            if isinstance(step, StartAt) and steps:
                raise Refusal("clock can only be the first line. Use wait to move time on.")
        except Refusal as refusal:
            raise ScriptError(f"line {number}: {refusal}") from refusal
        steps.append(step)
    return steps


def _entries(text: str) -> list[tuple[int, str]]:
    """Each unindented line with the indented ones below it, by line number."""
    entries: list[tuple[int, list[str]]] = []
    margin: int | None = None
    for number, row in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        words = plain(row)
        if not words:
            continue
        indent = len(row) - len(row.lstrip())
        continues = bool(entries) and margin is not None and indent > margin
        if words.startswith("#") and (not continues or words[1:2] in ("", " ")):
            continue
        if continues:
            entries[-1][1].append(words)
        else:
            margin = indent
            entries.append((number, [words]))
    return [(number, "\n".join(rows)) for number, rows in entries]


def _step(entry: str, folder: Path) -> Step:
    first, *others = entry.split(maxsplit=1)
    word, rest = first.lower(), "".join(others)
    if word in _DIRECTIVES and not rest.startswith((":", "@")):
        return _directive(word, rest)
    message = _MESSAGE.fullmatch(entry)
    if not message or "\n" in message[1]:
        hint = did_you_mean(word, _DIRECTIVES)
        raise Refusal(f"{quoted(entry)} is neither NAME: COMMAND nor wait, dice, restart or clock.{hint}")
    files = [_attachment(found[1] or found[2] or found[3], folder) for found in _ATTACH.finditer(message[3])]
    return Say(message[1], (message[2] or "").lower(), _ATTACH.sub("", message[3]).strip(), files)


def _directive(word: str, rest: str) -> Step:
    if word == "wait":
        return Wait(parse_duration(rest))
    if word == "restart":
        return Restart(parse_duration(re.sub(r"(?i)^after\s+", "", rest)) if rest else 0)
    if word == "dice":
        faces = rest.replace(",", " ").split()
        if len(faces) > MOST_DICE:
            raise Refusal(f"The limit is {MOST_DICE:,} dice a line.")
        if not faces or not all(re.fullmatch(r"0*[1-9][0-9]{0,3}", face) for face in faces):
            raise Refusal("dice takes the faces to throw, such as: dice 4 4 2")
        return SetDice([int(face) for face in faces])
    try:
        instant = datetime.fromisoformat(rest.upper())
    except ValueError as error:
        raise Refusal(f"{quoted(rest)} is not a time. Write it like 2030-03-28T09:00Z.") from error
    if not 1971 <= instant.year <= 2999:
        raise Refusal("The clock's year is from 1971 to 2999.")
    return StartAt(instant.replace(tzinfo=instant.tzinfo or UTC).timestamp())


def _attachment(name: str, folder: Path) -> Path:
    try:
        return next(path for path in (folder / name, Path(name)) if path.is_file())
    except (StopIteration, OSError):
        raise Refusal(f"There is no file {quoted(name)} to attach.") from None
