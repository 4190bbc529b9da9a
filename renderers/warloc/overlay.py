"""What one viewer sees on the ground: reach, patrol zones, the latest moves and attacks, and the counters."""

from PIL import Image, ImageDraw

from engine.core.memory import STAMPS
from engine.rules.warloc import hexes
from engine.rules.warloc.picture import BoardView, Trail
from renderers.drawing.shapes import WHITE, Pen, Placed, along, centred, towards
from renderers.drawing.text import text
from renderers.warloc import colours, counters
from renderers.warloc.sheet import Sheet


def draw_lines(picture: Image.Image, shown: BoardView, sheet: Sheet) -> None:
    """Everything that lies under the counters."""
    draw, width = ImageDraw.Draw(picture), max(4, sheet.size(0.09))
    badges = {town.hexes[0] for town in shown.ground.towns if town.installation}
    for at, cost in shown.reach:
        if sheet.window.holds(at):
            centred(_lit_hex(sheet), sheet.centre(at)).paste(picture)
            figure = text(str(cost), sheet.size(0.5), colours.REACH, "bold", halo=3)
            centred(figure, sheet.centre(at, 0.66 * (at in badges), 0.1 if at in badges else 0.3)).paste(picture)
    for patrol in shown.patrols:
        for edge in sheet.outline({patrol.hex, *hexes.neighbours(patrol.hex)}):
            stops = list(along(edge, sheet.radius / 5.01))
            for dash in zip(stops[::2], stops[1::2], strict=False):
                draw.line(dash, colours.SIDE[patrol.side], width - 2)
    if shown.focus:
        corners = sheet.corners(shown.focus, 0.97)
        draw.line([*corners, *corners[:2]], colours.REACH, width + 4, joint="curve")
    for trail in shown.trails:
        _draw_trail(draw, sheet, trail, width)


def cross_out(picture: Image.Image, shown: BoardView, sheet: Sheet) -> None:
    """The badges of the installations that are out of action."""
    draw, width = ImageDraw.Draw(picture), max(4, sheet.size(0.09))
    for town in shown.ground.towns:
        if town.name in shown.out and sheet.window.holds(town.hexes[0]):
            for slope in (-1, 1):
                ends = [sheet.centre(town.hexes[0], side * 0.45, 0.12 + side * slope * 0.28) for side in (-1, 1)]
                draw.line(ends, colours.ALERT, width)


def _draw_trail(draw: ImageDraw.ImageDraw, sheet: Sheet, trail: Trail, width: int) -> None:
    points = [sheet.centre(at) for at in trail.path]
    upright = trail.path[-1] // 100 == trail.path[-2] // 100
    tip = towards(points[-1], points[-2], sheet.radius * (0.68 if upright else 0.82))
    neck = towards(tip, points[-2], sheet.radius * 0.34)
    across, down = (tip[0] - neck[0]) * 0.6, (tip[1] - neck[1]) * 0.6
    draw.line([*points[:-1], neck], WHITE, width + 4, joint="curve")
    draw.line([*points[:-1], neck], colours.SIDE[trail.side], width, joint="curve")
    draw.polygon(
        [tip, (neck[0] - down, neck[1] + across), (neck[0] + down, neck[1] - across)], colours.SIDE[trail.side]
    )
    draw.circle(points[0], width, colours.SIDE[trail.side])


@STAMPS.keeps
def _lit(radius: float, half: float) -> Image.Image:
    pen = Pen.blank(round(2 * radius), round(2 * half), scale=2)
    shape = ((-0.5, -1), (0.5, -1), (1, 0), (0.5, 1), (-0.5, 1), (-1, 0), (-0.5, -1), (0.5, -1))
    pen.line([(radius * (1 + 0.9 * x), half * (1 + 0.9 * y)) for x, y in shape], colours.REACH, radius / 16)
    return pen.finish()


def _lit_hex(sheet: Sheet) -> Image.Image:
    return _lit(sheet.radius, sheet.half)


def pieces(shown: BoardView, sheet: Sheet) -> list[Placed]:
    """Counters, then patrols' tags in the gaps between them that no town's name has."""
    radius = round(sheet.radius)
    placed = [centred(counters.counter(piece, radius), sheet.centre(piece.hex)) for piece in shown.counters]
    taken = {town.hexes[0] for town in shown.ground.towns}
    below = -1 if sheet.turned else 1
    for patrol in shown.patrols:
        near = sorted(
            (at for first in hexes.neighbours(patrol.hex) for at in hexes.neighbours(first)),
            key=lambda at: (hexes.distance(at, patrol.hex) + hexes.distance(at + below, patrol.hex), at),
        )
        if gap := next((at for at in near if at not in taken and sheet.window.holds(at)), None):
            taken.add(gap)
            placed.append(centred(counters.patrol_tag(patrol.id, patrol.side, radius), sheet.foot(gap)))
    return placed


def bursts(shown: BoardView, sheet: Sheet) -> list[Placed]:
    """On a counter, between its echelon and its values; in an empty hex, below its number."""
    held, burst = {piece.hex for piece in shown.counters}, counters.burst(sheet.size(0.42))
    return [centred(burst, sheet.centre(at, *((0.17, -0.5) if at in held else (-0.52, 0.42)))) for at in shown.strikes]
