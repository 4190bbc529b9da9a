"""What the parts' pictures share: how a side looks, and a list in words for whoever cannot see it."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import dist
from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict

from engine.core.memory import MAPS
from engine.parts.colours import COLOURS, POINTED, rgb

Rgb = tuple[int, int, int]

INK: Rgb = (28, 32, 36)
GREY: Rgb = (92, 98, 104)
GREEN: Rgb = (20, 108, 52)
AMBER: Rgb = (168, 96, 0)
ALT_TEXT_LIMIT = 1000
_PALETTE: tuple[Rgb, ...] = (
    *dict.fromkeys(COLOURS.values()),
    *((96, 16, 64), (144, 112, 176), (128, 128, 80), (48, 64, 0), (0, 64, 112), (112, 0, 16), (176, 96, 96)),
    *((0, 128, 192), (80, 128, 0), (64, 32, 112), (0, 64, 48), (128, 0, 112), (96, 96, 0)),
)
"""Twenty-four that can carry white letters. After those with names, each is the least like all before it."""
End = Literal["flat", "round", "point", "notch"]
_ENDS = sorted(product(get_args(End), repeat=2), key=lambda ends: ends[0] != ends[1])


class Frozen(BaseModel):
    """A piece of a view. It is hashable, so that a painter can cache by it."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Look(Frozen):
    """Sides differ by shape as well as colour."""

    colour: Rgb
    shape: Literal["square", "pointed", "forked"] = "square"
    tag: str = ""  # written on its tokens, where there are more sides than shapes
    ends: tuple[End, End] = ("flat", "flat")  # of the plate that the tag is on


def _spare_colours(taken: Sequence[Rgb]) -> Iterator[Rgb]:
    """Those that look like one already taken come last, the most alike last of all."""
    return iter(sorted(_PALETTE, key=lambda colour: -min([60, *(dist(colour, other) for other in taken)])))


@MAPS.keeps
def looks_of(sides: tuple[str, ...], colours: tuple[str, ...] = ()) -> dict[str, Look]:
    """Each side has the colour given for it, if any. A tag is the fewest letters that tell it apart, or its number."""
    chosen = {side: rgb(colour) for side, colour in zip(sides, colours, strict=False) if colour}
    looks: dict[str, Look] = {}
    spare = _spare_colours(list(chosen.values()))
    for i, side in enumerate(sides):
        colour = chosen.get(side) or next(spare)
        unique = (side[:size] for size in (1, 2, 3) if sum(other[:size] == side[:size] for other in sides) == 1)
        pointed, ends = POINTED.get(colour, i % 2 == 1), _ENDS[i % len(_ENDS)]
        if i >= len(_ENDS):  # the plates have run out, so the frame must differ
            pointed = looks[sides[i - len(_ENDS)]].shape != "pointed"
        tag = next(unique, str(i + 1)).upper()
        looks[side] = Look(colour=colour, shape="pointed" if pointed else "square", tag=tag, ends=ends)
    return looks


def listing(name: str, items: Sequence[str], room: int) -> str:
    for count in range(min(len(items), 60), 0, -1):
        more = [f"and {len(items) - count} more"] if count < len(items) else []
        if len(text := f" {name}: {'; '.join([*items[:count], *more])}.") <= room:
            return text
    return f" {name}: {len(items)}."
