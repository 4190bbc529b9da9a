"""Where a designer's own image lies on the map."""

from engine.parts.map import framing
from engine.parts.map.chart import Backdrop
from engine.parts.map.degrees import PositionError
from engine.parts.map.grid import Grid, is_reference, utm_of


def placed(sha256: str, southwest: str, northeast: str, grid: Grid, *, any_zone: bool) -> Backdrop | None:
    """None if none of it is on the map. Unless `any_zone`, a reference from another zone is taken for a slip."""
    whole = Backdrop(sha256=sha256, southwest=(0, 0), northeast=(grid.width, grid.height))
    if not (is_reference(southwest) and is_reference(northeast)):
        from engine.parts.map import frames, outlines

        box = frames.box(*(framing.corner(at, atlas=False) for at in (southwest, northeast)))
        return whole.model_copy(update={"degrees": box}) if outlines.shows(grid, box) else None
    (zone, hemisphere, west, south), (*far_zone, east, north) = utm_of(southwest), utm_of(northeast)
    same = (zone, hemisphere) == (grid.zone, grid.hemisphere)
    if far_zone != [zone, hemisphere] or not (same or any_zone or grid.projection != "utm"):
        raise PositionError("The image's corners must be in the same UTM zone as the map's, or in degrees.")
    if west >= east or south >= north:
        raise PositionError("The image's north-east corner must be north and east of its south-west corner.")
    if not same:
        from engine.parts.map import frames, outlines

        own = Grid(zone=zone, hemisphere=hemisphere, west=west, south=south, width=east - west, height=north - south)
        box = frames.box(own.degrees((0, 0)), own.degrees((own.width, own.height)))
        return whole.model_copy(update={"own_grid": own}) if outlines.shows(grid, box) else None
    west, south, east, north = west - grid.west, south - grid.south, east - grid.west, north - grid.south
    if east <= 0 or north <= 0 or west >= grid.width or south >= grid.height:
        return None
    return Backdrop(sha256=sha256, southwest=(west, south), northeast=(east, north))
