"""What surrounds the map: the title band, the grid's numbers, the north arrow and the scale bar."""

from PIL import Image, ImageDraw

from engine.core.people import CONTROL, ENGAGEMENT
from engine.parts.map.board import BoardView
from engine.parts.map.grid import SQUARE
from renderers.drawing.shapes import WHITE, Colour, Pen, Placed, centred
from renderers.drawing.text import text
from renderers.map import colours
from renderers.map.sheet import BAND, MARGIN, WIDTH, Sheet

FOOT = MARGIN + 84  # from the bottom of the map to the bottom of the scale bar


def draw_title(board: Image.Image, view: BoardView) -> None:
    rooms = {ENGAGEMENT: f"What {view.legend.all_sides} know", CONTROL: "Control only"}
    called, name = view.called(view.viewer), view.side_names.get(view.viewer)
    readers = rooms.get(view.viewer) or f"{called} only" + (f" · {name}" if name and name != called else "")
    setting = " · ".join(part for part in (view.title, view.period) if part)
    draw_band(board, colours.band(view.viewer, view.legend.sides), (view.name, view.heading), (readers, setting))


def draw_band(picture: Image.Image, colour: Colour, upper: tuple[str, str], lower: tuple[str, str]) -> None:
    """Two rows, each with words on the left and on the right."""
    picture.paste(colour, (0, 0, WIDTH, BAND))
    _draw_row(picture, text(upper[0].upper(), 64, WHITE, "bold", width=1000), upper[1], 46, 90)
    _draw_row(picture, text(lower[0], 34, WHITE, width=650), lower[1], 34, 138)


def _draw_row(board: Image.Image, left: Image.Image, words: str, size: int, bottom: int) -> None:
    room = WIDTH - 2 * MARGIN - left.width - 40
    right = text(words, size, WHITE, "bold" if size > 40 else "regular", width=room)
    Placed(left, MARGIN, bottom - left.height).paste(board)
    # Raised by the difference in their descenders, so that both share a baseline.
    lift = (left.height - right.height) // 5
    Placed(right, WIDTH - MARGIN - right.width, bottom - right.height - lift).paste(board)


def draw_frame(board: Image.Image, sheet: Sheet) -> None:
    left, top, right, bottom = sheet.left, sheet.top, sheet.left + sheet.width, sheet.top + sheet.height
    ImageDraw.Draw(board).rectangle((left - 2, top - 2, right + 1, bottom + 1), outline=colours.INK, width=3)
    grid, middle = sheet.grid, bottom + MARGIN + 40
    if grid.projection == "utm":
        _draw_grid_numbers(board, sheet)
        words, north_is_up, stretch = f"MGRS {_squares(sheet)} · grid lines every {sheet.spacing // 1000} km", True, 1.0
    else:
        from engine.parts.map import earth
        from renderers.map import graticule

        for placed in graticule.numbers(sheet):
            placed.paste(board)
        west, _, east, _ = earth.window(grid)
        words, north_is_up, stretch = _projection(sheet), east - west < 45, earth.stretch(grid)
    if north_is_up:
        centred(_north_arrow(), (MARGIN + 36, middle)).paste(board)
    _draw_scale(board, sheet.scale * stretch, MARGIN + (130 if north_is_up else 30), middle)
    note = text(words, 30, colours.GREY, width=760)
    Placed(note, WIDTH - MARGIN - note.width, middle - note.height // 2).paste(board)


def _draw_grid_numbers(board: Image.Image, sheet: Sheet) -> None:
    left, top, right, bottom = sheet.left, sheet.top, sheet.left + sheet.width, sheet.top + sheet.height
    for metres, x in sheet.eastings():
        for row in (top - 24, bottom + 24):
            centred(_number(metres), (left + x, row)).paste(board)
    for metres, y in sheet.northings():
        for column in (left - 27, right + 27):
            centred(_number(metres), (column, top + min(max(y, 14), sheet.height - 14))).paste(board)


def _projection(sheet: Sheet) -> str:
    if sheet.grid.projection == "azimuthal":
        return "Azimuthal equidistant" + (" · scale true from the centre" if sheet.grid.width > 3_000_000 else "")
    lat = round(sheet.grid.degrees(sheet.grid.middle).lat)
    where = f"{abs(lat)}°{'S' if lat < 0 else 'N'}" if lat else "the equator"
    return f"Robinson · scale true along {where}"


def _number(metres: int) -> Image.Image:
    return text(f"{metres % SQUARE // 1000:02}", 30, colours.GREY, "bold")


def _squares(sheet: Sheet) -> str:
    """The lettered square of the map, or those of its south-west and north-east corners."""
    corners = [sheet.grid.square((0, 0)), sheet.grid.square((sheet.grid.width - 1, sheet.grid.height - 1))]
    return " to ".join(" ".join(square) for square in dict.fromkeys(corners))


def _north_arrow() -> Image.Image:
    pen = Pen.blank(76, 64)
    pen.polygon([(20, 2), (38, 62), (20, 48), (2, 62)], colours.INK)
    pen.polygon([(21, 14), (33, 54), (21, 45)], WHITE)
    stamp = pen.finish()
    stamp.alpha_composite(text("N", 36, colours.INK, "bold"), (42, 12))
    return stamp


def _draw_scale(board: Image.Image, scale: float, left: int, middle: int) -> None:
    lengths = [digit * 10**power for power in range(2, 8) for digit in (1, 2, 5)]
    metres = max(length for length in lengths if length * scale <= 480)
    parts = 4 if str(metres).startswith("2") else 5
    draw = ImageDraw.Draw(board)
    for part in range(parts):
        start, end = (left + round(metres * scale * i / parts) for i in (part, part + 1))
        draw.rectangle((start, middle - 7, end + 1, middle + 7), WHITE if part % 2 else colours.INK, colours.INK, 2)
    length = text(f"{metres // 1000:,} km" if metres >= 1000 else f"{metres} m", 30, colours.INK)
    centred(text("0", 30, colours.INK), (left - 18, middle)).paste(board)
    Placed(length, end + 12, middle - length.height // 2).paste(board)
