"""Countries and areas in the colour of their holder, or of a track's figure."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.core.memory import STAMPS
from engine.parts.map.board import BoardView
from engine.parts.map.shading import Gauge, Shade
from renderers.drawing.shapes import Colour
from renderers.map import colours

_HELD = 0.12
_HATCH = 18  # pixels
_TRACK_INKS: tuple[Colour, ...] = ((214, 84, 0), (112, 40, 168), (0, 124, 120), (176, 24, 112))


class Wash(NamedTuple):
    area: str
    colour: Colour
    strength: float
    caption: str
    """Written on the area, so that colour is never the only sign."""
    lean: int = 0  # of its hatching, if it has any


def _strength(track: Gauge, figure: int) -> float:
    return 0.08 + 0.5 * (figure - track.low) / (track.high - track.low)


def _track_inks(view: BoardView) -> dict[Gauge, Colour]:
    tracks = dict.fromkeys(shade.track for shade in view.shades if shade.track)
    return {track: _TRACK_INKS[number % len(_TRACK_INKS)] for number, track in enumerate(tracks)}


def _wash(view: BoardView, shade: Shade) -> Wash:
    if track := shade.track:
        return Wash(shade.area, _track_inks(view)[track], _strength(track, track.now), f"{track.name} {track.now}")
    look = view.legend.sides[shade.side]
    return Wash(shade.area, look.colour, _HELD, view.called(shade.side), -1 if look.shape == "pointed" else 1)


def washes(view: BoardView) -> tuple[Wash, ...]:
    """Ground truth says so where only some sides were told."""
    found = []
    for shade in view.shades:
        wash, readers = _wash(view, shade), ", ".join(map(view.called, shade.only_to))
        found.append(wash._replace(caption=f"{wash.caption}, to {readers}") if readers else wash)
    return tuple(found)


def opacity(wash: Wash, size: tuple[int, int]) -> Image.Image:
    """What is held is hatched, so that a blue side's land is not taken for the sea."""
    mask = Image.new("L", size, round(255 * wash.strength))
    draw, (width, height) = ImageDraw.Draw(mask), size
    for x in range(-height, width + height, _HATCH) if wash.lean else ():
        draw.line([(x, height), (x + wash.lean * height, 0)], 105, 4)
    return mask


@STAMPS.keeps
def _sample(wash: Wash) -> Image.Image:
    sample = Image.new("RGB", (46, 38), colours.LOWLAND)
    sample.paste(wash.colour, mask=opacity(wash, sample.size))
    return sample.convert("RGBA")


def meanings(view: BoardView) -> Iterator[tuple[Image.Image, str]]:
    """For the key."""
    for shade in {(shade.side, shade.track): shade for shade in view.shades}.values():
        wash, track = _wash(view, shade), shade.track
        yield _sample(wash), f"{wash.caption} ({track.low} to {track.high})" if track else f"Held by {wash.caption}"
