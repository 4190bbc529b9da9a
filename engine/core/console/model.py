"""What a table of the console holds. Like a card, it is typed spans and buttons, never markup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.core.cards import Button, Card, Countdown, Text

Cell: TypeAlias = "Text | Countdown"
Names: TypeAlias = Mapping[str, str]
"""Each person's name, by their id."""
Standing: TypeAlias = Literal["wanted", "open", "done"]
"""`wanted` waits for control's hand, and is marked. `done` is folded away until someone asks for it."""


@dataclass
class Row:
    key: str
    """The same for as long as the row is about the same thing."""
    cells: Sequence[Cell]
    """One for each column. The first names the row."""
    buttons: Sequence[Button] = ()
    """The likeliest first. The first few stand in the row, and the rest show when it is opened."""
    standing: Standing = "open"
    tone: str = ""
    details: Card | None = None
    """The whole text, which shows when the row is opened."""


@dataclass
class ConsoleTable:
    name: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Row]
    empty: str
    """What to say when there are no rows."""
    buttons: Sequence[Button] = ()
    """For the table as a whole."""
    background: bool = False
    """It is seldom needed in play, so it stands below the injects."""
