"""What a game remembers about its review."""

from pydantic import BaseModel


class Hotwash(BaseModel):
    awards: list[str]
    votes: dict[str, dict[str, str]] = {}
    """By award, each voter's choice. Only the totals are ever shown."""
    answered: list[str] = []
    turn: int = 0
    """The turn that the room is looking at. At 0, lessons and votes are still being gathered."""
    shown: list[int] = []
    closed: bool = False


class ReviewState(BaseModel):
    released: bool = False
    """Players may see the full review."""
    hotwash: Hotwash | None = None
