"""Countries and areas coloured by who holds them or by a track, as each side knows it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.core.people import CONTROL
from engine.core.scenario import Name, Section
from engine.parts.map.geography import Map
from engine.parts.names import fold
from engine.parts.pictures import Frozen


class Shading(Section):
    """Of several for one area, a side sees the last that it may."""

    area: Name
    held_by: str = ""
    track: str = ""
    seen_by: list[str] = []  # sides, or control; by default everyone


class Gauge(NamedTuple):
    """Where a track stands."""

    name: str
    now: int
    low: int
    high: int


class Shade(Frozen):
    area: str
    side: str = ""
    track: Gauge | None = None
    only_to: tuple[str, ...] = ()  # for control, the sides that alone were told it


def shades_for(viewer: str, shadings: Iterable[Shading], ground: Map, tracks: Mapping[str, Gauge]) -> list[Shade]:
    """`tracks` are those that this viewer may see, by folded name.

    Control sees what some sides alone were told only where it has no word of its own.
    """

    def only_to(shading: Shading) -> tuple[str, ...]:
        return tuple(shading.seen_by) if viewer == CONTROL and CONTROL not in shading.seen_by else ()

    known = [shading for shading in shadings if not shading.track or fold(shading.track) in tracks]
    told = [shading for shading in known if not shading.seen_by or viewer in shading.seen_by]
    latest = {ground.area_shown(shading.area): shading for shading in (known if viewer == CONTROL else []) + told}
    return [
        Shade(area=area, side=shading.held_by, track=tracks.get(fold(shading.track)), only_to=only_to(shading))
        for area, shading in sorted(latest.items())
        if area and (shading.held_by or shading.track)
    ]
