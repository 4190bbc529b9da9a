"""What is wrong with a user's file, and where."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core import limits

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
"""Of a scenario's YAML, or an inject list."""
MAX_EXPANDED = limits.SCENARIO_BYTES
MAX_PROBLEMS = 50
WHOLE_FILE = "the file"


@dataclass(frozen=True)
class Problem:
    where: str
    message: str

    def __str__(self) -> str:
        return f"{self.where[:1].upper()}{self.where[1:]}: {self.message}"


class FileError(Exception):
    """The file cannot be used."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def capped(problems: Sequence[Problem]) -> list[Problem]:
    more = [Problem(WHOLE_FILE, "There are more problems. Fix these first.")] if problems[MAX_PROBLEMS:] else []
    return [*problems[:MAX_PROBLEMS], *more]


def quote(text: str) -> str:
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"


def file_error(line: int | None, message: str) -> FileError:
    return FileError([Problem(WHOLE_FILE if line is None else f"line {line}", message)])
