"""A scenario's personas, and what a game remembers of teams' publishing."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints, field_validator

from engine.core.cards import Attachment, clipped
from engine.core.injects.sheet import ZippedFile
from engine.core.media.kinds import Drawn
from engine.core.media.names import objection_to

MOST_PERSONAS = 200
Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80)]


class Persona(BaseModel):
    """An invented sender. An inject whose `from` is its name comes in its medium, under its picture."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    name: Annotated[Short, StringConstraints(min_length=1)]
    handle: Short = ""
    """Shown under the name: `@jo_on_nights`, an email address, a rank or a motto."""
    medium: Drawn | None = None
    picture: ZippedFile = ""
    """By default, its initials."""
    side: Annotated[Short, StringConstraints(to_lower=True)] = ""
    """The side that may publish under its name."""

    @field_validator("name", "handle")
    @classmethod
    def _is_invented(cls, name: str) -> str:
        if objection := objection_to(name):
            raise ValueError(f"{objection} Invent another name.")
        return name


class Piece(BaseModel):
    """Something for everyone to read."""

    id: str = ""
    side: str = ""
    """Empty for control's own."""
    voice: str
    medium: Drawn
    title: str = ""
    text: str
    photo: Attachment | None = None
    product_of: str = ""
    """The id of the action that earned it, in a rule set that has such."""

    @property
    def gist(self) -> str:
        return clipped(" ".join((self.title or self.text).split()), 60)

    @property
    def note(self) -> str:
        return f"It is the product of {self.product_of}." if self.product_of else ""


class Press(BaseModel):
    written: dict[str, int] = {}
    """How many pieces each side has offered."""
    waiting: dict[str, Piece] = {}
    """For control's approval, by id."""
    products: list[str] = []
    """The actions whose product has been published, or waits."""
