"""What a report is made of. It holds text and never markup, and knows neither HTML nor Word."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from engine.core.cards import Picture
from engine.core.review.findings import Cell, Figure

Tone: TypeAlias = Literal["good", "fair", "poor", "bad", "neutral"]


class Run(NamedTuple):
    text: str
    style: Literal["plain", "bold", "faint"] | Tone = "plain"
    """A tone sets it on a coloured ground. Its words must say the same without the colour."""
    link: str = ""
    """The id of a place on the page."""


Line: TypeAlias = list[Run]
Words: TypeAlias = str | Run | Sequence[str | Run | None] | None


class Column(NamedTuple):
    name: str
    width: float
    """In per cent."""
    numeric: bool = False


@dataclass
class Heading:
    text: str
    level: int = 2
    id: str = ""


@dataclass
class Paragraph:
    line: Line
    lead: bool = False
    opens: bool = False
    """It stays on the same page as what follows."""


@dataclass
class Bullets:
    lines: list[Line]


@dataclass
class Table:
    columns: Sequence[Column]
    rows: list[list[list[Line]]]
    """A cell is any number of lines."""
    stacks: bool = False
    """It is too wordy for a phone, which shows each row as a list."""

    @property
    def has_head(self) -> bool:
        """Without one, each row's first cell names it."""
        return any(column.name for column in self.columns)


class Chart(NamedTuple):
    png: bytes
    alt: str


@dataclass
class Charts:
    """Small pictures, three to a row."""

    charts: list[Chart]


@dataclass
class Board:
    picture: Picture
    caption: str


Block: TypeAlias = Heading | Paragraph | Bullets | Table | Charts | Board | Figure


@dataclass
class Section:
    id: str
    title: str
    short: str
    """For the page's menu."""
    blocks: list[Block]


@dataclass
class Report:
    kicker: str
    title: str
    subtitle: str
    handling: str
    """Whose secrets it holds."""
    sections: list[Section]
    closing: list[Section]
    """These come last, on the page after the turn-by-turn record too."""


def line(words: Words) -> Line:
    parts = [words] if isinstance(words, str | Run | None) else words
    runs = (Run(part) if isinstance(part, str) else part for part in parts if part)
    return [run for run in runs if run.text]


def cell(*lines: Words) -> list[Line]:
    return list(filter(None, map(line, lines)))


def paragraph(*parts: str | Run | None) -> Paragraph:
    return Paragraph(line(parts))


def bold(text: str) -> Run:
    return Run(text, "bold")


def faint(*facts: str | None) -> Run:
    return Run(dotted(facts), "faint")


def dotted(facts: Iterable[str | None]) -> str:
    return " · ".join(filter(None, facts))


def figure_text(value: Cell) -> str:
    if isinstance(value, str):
        return value
    return "–" if value is None else f"{value:,.2f}".rstrip("0").rstrip(".").replace("-", "−")


def signed(change: float, places: int = 0) -> str:
    return f"{change:+.{places}f}".replace("-", "−") if round(change, places) else "0"
