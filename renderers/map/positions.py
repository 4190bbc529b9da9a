"""From a pixel of a drawn board to a position, and back. Pixels count from the top left of the whole picture."""

from engine.parts.map.grid import Grid, Point
from renderers.drawing.shapes import XY
from renderers.map.sheet import Sheet


def pixel_of(grid: Grid, point: Point) -> XY | None:
    """None for a token that is listed beside the map."""
    sheet = Sheet.of(grid)
    x, y = sheet.pixel(point)
    return (sheet.left + x, sheet.top + y) if grid.holds(point) else None


def point_at(grid: Grid, pixel: XY) -> Point | None:
    """None outside the map's frame."""
    sheet = Sheet.of(grid)
    x, y = pixel[0] - sheet.left, sheet.top + sheet.height - pixel[1]
    if not (0 <= x <= sheet.width and 0 <= y <= sheet.height):
        return None
    return min(round(x / sheet.scale), grid.width), min(round(y / sheet.scale), grid.height)


def position_at(grid: Grid, pixel: XY) -> str | None:
    """Words that every verb takes for a place, such as `EU 12345 67890` or `59.37700N 28.19000E`."""
    point = point_at(grid, pixel)
    return point and grid.exactly(point)
