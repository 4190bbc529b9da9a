"""What the parts' pictures share: how a side looks, and a list in words for whoever cannot see it."""

from collections.abc import Iterator, Sequence
from colorsys import hsv_to_rgb
from functools import lru_cache
from math import dist
from typing import Literal

from pydantic import BaseModel, ConfigDict

from engine.parts.colours import rgb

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
    tag: str = ""  # written on its tokens, where there are more sides than shapes


def _spare_colours(taken: Sequence[Rgb]) -> Iterator[Rgb]:
    """Dark colours whose hues lie far apart. Those that look like one already taken come last."""
    shades = (hsv_to_rgb((0.6 + 0.382 * i) % 1, 0.88, (0.66, 0.6, 0.42)[i % 3]) for i in range(48))
    colours = [(round(255 * r), round(255 * g), round(255 * b)) for r, g, b in shades]
    return iter(sorted(colours, key=lambda colour: any(dist(colour, other) < 60 for other in taken)))


@lru_cache(maxsize=64)
def looks_of(sides: tuple[str, ...], colours: tuple[str, ...] = ()) -> dict[str, Look]:
    """Each side has the colour given for it, if any. A tag is the fewest letters that tell it apart, or its number."""
    chosen = {side: rgb(colour) for side, colour in zip(sides, colours, strict=False) if colour}
    looks, spare = {}, _spare_colours(list(chosen.values()))
    for i, side in enumerate(sides):
        colour = chosen.get(side) or next(spare)
        unique = (side[:size] for size in (1, 2, 3) if sum(other[:size] == side[:size] for other in sides) == 1)
        looks[side] = Look(colour=colour, shape="pointed" if i % 2 else "square", tag=next(unique, str(i + 1)).upper())
    return looks


def listing(name: str, items: Sequence[str], room: int) -> str:
    for count in range(min(len(items), 60), 0, -1):
        more = [f"and {len(items) - count} more"] if count < len(items) else []
        if len(text := f" {name}: {'; '.join([*items[:count], *more])}.") <= room:
            return text
    return f" {name}: {len(items)}."
