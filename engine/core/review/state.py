"""What a game remembers about its review."""

from pydantic import BaseModel


class ReviewState(BaseModel):
    released: bool = False
    """Players may see the full review."""
