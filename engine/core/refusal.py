"""How the game says no."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.core.likeness import most_like

QUOTED_LENGTH = 60


class Refusal(Exception):
    """A command was not carried out and changed nothing. The message says what is wrong and what to do."""


@dataclass(frozen=True)
class Reading:
    """One thing that unclear words may mean."""

    label: str
    """The meaning, for a button."""
    plainly: str
    """Words that can mean only this, to be typed in place of the unclear ones."""


class Unclear(Refusal):
    """Some words in a field can be read in several ways. The host asks which, with a button for each reading."""

    def __init__(self, question: str, words: str, readings: Sequence[Reading]) -> None:
        super().__init__(f"{question} Write {listed((reading.plainly for reading in readings), 'or')}.")
        self.question = question
        self.words = words
        self.readings = readings


class UnclearLine(Refusal):
    """A command can be sorted into its fields in several ways. Each reading is a label and the fields' values."""

    def __init__(self, question: str, readings: Sequence[tuple[str, dict[str, list[str]]]]) -> None:
        super().__init__(question)
        self.readings = readings


def closest(word: str, known: Iterable[str], cutoff: int = 60) -> str | None:
    """The known word most like a typo: to suggest, never to pick."""
    return most_like(word[:QUOTED_LENGTH].lower(), known, cutoff)


def did_you_mean(word: str, known: Iterable[str], cutoff: int = 60) -> str:
    match = closest(word, known, cutoff)
    return f" Did you mean {match}?" if match else ""


def quoted(text: str) -> str:
    """Someone's words inside a refusal, kept short and on one line."""
    short = " ".join(text[: QUOTED_LENGTH + 1].split())
    return f'"{short[:QUOTED_LENGTH]}…"' if len(text) > QUOTED_LENGTH else f'"{short}"'


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
