"""What a game remembers in order to chase people, so that nobody else has to. Undo leaves it alone."""

from pydantic import BaseModel

from engine.core.mutable import Mutable


class Debt(BaseModel):
    """Something that one person owes."""

    key: str
    """Names the deadline. A new or moved deadline is a new debt, with a reminder of its own."""
    remind_at: float | None = None
    reminded: list[str] = []
    """The latest deadlines of which they were reminded: side by side, one can come to the fore a second time."""


class Request(BaseModel):
    """A player has asked the lead for more time."""

    seconds: int
    """0 asks for a pause."""
    days: int | None = None
    """How many of the seconds were asked for as whole days."""
    at: float


class Chasing(Mutable):
    debts: dict[str, Debt] = {}
    reminders: dict[str, str] = {}
    """Each person whose reminder still stands, with whoever got it."""
    requests: dict[str, Request] = {}
    covered: dict[str, int] = {}
    """Late players for whom a computer moves, each until the timer with this serial ends."""
    alive_at: float = 0
    """When a person last did anything."""
    missed: int = 0
    """Deadlines missed since then."""
