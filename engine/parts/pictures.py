"""What the parts' pictures share: how a side looks, and a list in words for whoever cannot see it."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

Rgb = tuple[int, int, int]

INK: Rgb = (28, 32, 36)
GREY: Rgb = (92, 98, 104)
GREEN: Rgb = (20, 108, 52)
AMBER: Rgb = (168, 96, 0)
ALT_TEXT_LIMIT = 1000


class Frozen(BaseModel):
    """A piece of a view. It is hashable, so that a painter can cache by it."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Look(Frozen):
    """Sides differ by shape as well as colour."""

    colour: Rgb
    shape: Literal["square", "pointed", "forked"] = "square"


def listing(name: str, items: Sequence[str], room: int) -> str:
    for count in range(min(len(items), 60), 0, -1):
        more = [f"and {len(items) - count} more"] if count < len(items) else []
        if len(text := f" {name}: {'; '.join([*items[:count], *more])}.") <= room:
            return text
    return f" {name}: {len(items)}."
