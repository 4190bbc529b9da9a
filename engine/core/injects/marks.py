"""What a game remembers about its injects and handouts."""

from pydantic import BaseModel


class InjectMarks(BaseModel):
    sheet: str = ""
    """The hash of the stored inject list."""
