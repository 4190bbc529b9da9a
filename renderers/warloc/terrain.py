"""The part of the picture that never changes in a game: hexes, roads, towns and installations."""

from itertools import pairwise

from PIL import Image

from engine.rules.warloc import hexes
from engine.rules.warloc.chart import read_terrain
from engine.rules.warloc.picture import Ground, Town
from renderers.drawing.shapes import WHITE, XY, Colour, Pen, Placed, centred, mix
from renderers.drawing.text import Face, length, text
from renderers.warloc import colours
from renderers.warloc.sheet import WIDTH, Sheet

SIGNS = {"command": "★", "port": "⚓", "supply": "◉", "airbase": "✈", "crossroads": "✚"}
LABEL_WIDTH = 1.56
"""In radii: the gap between the counters to either side of a hex's foot."""


def fitted(words: str, size: int, colour: Colour, width: int, face: Face = "bold", halo: int = 0) -> Image.Image:
    """Smaller type rather than a shortened word, down to two thirds of the size."""
    room = width - 2 * halo - 3
    size = max(size * 2 // 3, min(size, int(size * room / max(1, length(words, size, face)))))
    return text(words, size, colour, face, width=width + 2, halo=halo)


def mark_terrain(pen: Pen, kind: str, centre: XY, radius: float) -> None:
    """A pattern as well as a colour."""
    x, y = centre

    def stroke(colour: Colour, *points: XY) -> None:
        pen.line([(x + across * radius, y + down * radius) for across, down in points], colour, max(2, radius / 22))

    if kind == "mountain":
        stroke(colours.RIDGE, (-0.5, 0.45), (-0.18, -0.02), (0.05, 0.3), (0.24, 0.08), (0.5, 0.45))
    elif kind == "barrier":
        for across in (-0.55, 0, 0.55):
            stroke(colours.WIRE, (across - 0.11, 0.08), (across + 0.11, 0.3))
            stroke(colours.WIRE, (across - 0.11, 0.3), (across + 0.11, 0.08))
    elif kind == "dmz":
        for across in (-0.62, -0.15, 0.32):
            stroke(colours.GOAL, (across, 0.2), (across + 0.3, 0.2))


def badge(town: Town, size: int) -> Image.Image:
    words = text(f"{SIGNS[town.installation or 'command']}{town.defence}", size, WHITE, "bold")
    pen = Pen.blank(words.width + size // 2, words.height + 4)
    pen.slab((0, 0), (words.width + size // 2 - 1, words.height + 3), size / 4, colours.INK)
    stamp = pen.finish()
    stamp.alpha_composite(words, (size // 4, 2))
    return stamp


def draw_ground(ground: Ground, sheet: Sheet) -> Image.Image:
    terrain = read_terrain(ground.terrain)
    shown = {at: kind for at, kind in terrain.items() if sheet.window.holds(at)}
    pen = Pen(Image.new("RGB", (2 * WIDTH, 2 * sheet.height), colours.PAPER), 2)
    for at, kind in shown.items():
        pen.polygon(sheet.corners(at), colours.TERRAIN[kind])
    for at, kind in sorted(shown.items(), key=lambda entry: entry[1] != "water"):
        corners = sheet.corners(at)
        pen.line(
            [*corners, corners[0]], mix(colours.TERRAIN[kind], WHITE, 0.4) if kind == "water" else colours.GRID, 1.5
        )
        mark_terrain(pen, kind, sheet.centre(at), sheet.radius)
    for road in ground.roads:
        for start, end in pairwise(road):
            _draw_road(pen, sheet, start, end)
    for town in ground.towns:
        if town.objective:
            for edge in sheet.outline({at for at in town.hexes if at in shown}):
                pen.line(edge, colours.GOAL, sheet.radius / 8)
                pen.disc(edge[0], sheet.radius / 16, colours.GOAL)
        elif town.hexes[0] in shown and not town.installation:
            pen.disc(sheet.centre(town.hexes[0]), sheet.radius / 8, WHITE, colours.INK, sheet.radius / 24)
    picture = pen.finish()
    for at, kind in shown.items():
        if kind != "water":
            number = text(hexes.label(at), sheet.size(0.37), colours.FAINT, halo=2, halo_colour=colours.TERRAIN[kind])
            centred(number, sheet.centre(at, down=-0.42)).paste(picture)
    return picture


def names(ground: Ground, sheet: Sheet) -> list[Placed]:
    """With the installations' badges. Kept apart from the ground, to go on top of the lines that play draws."""
    placed = []
    for town in (town for town in ground.towns if sheet.window.holds(town.hexes[0])):
        name = town.name.upper() if town.objective else town.name
        label = fitted(name, sheet.size(0.33), colours.INK, sheet.size(LABEL_WIDTH), halo=3)
        placed.append(centred(label, sheet.foot(town.hexes[0])))
        if town.installation:
            placed.append(centred(badge(town, sheet.size(0.36)), sheet.centre(town.hexes[0], down=0.12)))
    return placed


def _draw_road(pen: Pen, sheet: Sheet, start: int, end: int) -> None:
    """Each hex has its half, so that a road stops at the edge of the window."""
    (x1, y1), (x2, y2) = sheet.centre(start), sheet.centre(end)
    for at in filter(sheet.window.holds, (start, end)):
        pen.line([sheet.centre(at), ((x1 + x2) / 2, (y1 + y2) / 2)], colours.ROAD, sheet.radius / 11)
        pen.disc(sheet.centre(at), sheet.radius / 22, colours.ROAD)
