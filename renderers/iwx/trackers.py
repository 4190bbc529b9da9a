"""The influence and will-to-fight trackers: a row of cells for each figure, and what this turn changed."""

from functools import cache

from PIL import Image, ImageDraw

from engine.rules.iwx.ground.trackers import TITLES, Reading, Row, TrackerView
from engine.rules.iwx.scenario import MOST_INFLUENCE, MOST_WILL, Side
from renderers.drawing import png
from renderers.drawing.shapes import WHITE, Colour, Pen, Placed, centred
from renderers.drawing.text import Face, text
from renderers.iwx import colours, margins
from renderers.iwx.paragraphs import paragraph
from renderers.iwx.sheet import BAND, MARGIN, WIDTH

MOST_ROWS = 40

_ROW = 96
_MIDDLE = WIDTH // 2
_NAME_ROOM = 440
_INFLUENCE_PITCH, _WILL_PITCH = 37, 43
_WILL_LEFT = MARGIN + _NAME_ROOM + 12
_EMPTY: Colour = (224, 224, 220)


def paint(view: TrackerView) -> bytes:
    rows = view.rows[:MOST_ROWS]
    draw_row = _influence_row if view.picture == "influence" else _will_row
    stamps = _influence_heads() if view.picture == "influence" else _will_heads()
    top = BAND + 96
    rules = [top]
    for row in rows:
        stamps += draw_row(row, top + _ROW // 2)
        rules.append(top := top + _ROW)
    if view.public and view.picture == "influence":
        stamps += _influence_row(Row(name="Other audiences?", readings=()), top + _ROW // 2)
        rules.append(top := top + _ROW)
    top += 24
    for note in _notes(view):
        for line in paragraph(note, 38, colours.GREY, "regular", WIDTH - 2 * MARGIN, 3):
            stamps.append(Placed(line, MARGIN, top))
            top += 48
        top += 12
    picture = Image.new("RGB", (WIDTH, top + 16), colours.PAPER)
    for y in rules:
        ImageDraw.Draw(picture).rectangle((MARGIN, y - 1, WIDTH - MARGIN, y), colours.RULE)
    margins.draw_band(
        picture,
        colours.BAND["engagement" if view.public else "control"],
        (TITLES[view.picture], f"Turn {view.turn}" if view.turn else "Before the start"),
        ("Engagement room only" if view.public else "Control only", view.title),
    )
    for placed in stamps:
        placed.paste(picture)
    return png.encode(picture, png.palette(picture, colours.INKS))


def _notes(view: TrackerView) -> list[str]:
    notes = [f"And {len(view.rows) - MOST_ROWS} more."] if len(view.rows) > MOST_ROWS else []
    if any(reading.change for row in view.rows for reading in row.readings):
        notes.append("▲ ▼ This turn's change. A hollow cell was lost this turn.")
    if any(row.hidden for row in view.rows):
        notes.append("A name in purple italics is hidden, and is left out when this is shown to the players.")
    return [*notes, *view.caveats]


def _influence_heads() -> list[Placed]:
    blue, red = (text(f"{side.upper()} · 0 to 10", 44, colours.SIDE[side], "bold") for side in ("blue", "red"))
    gap = _NAME_ROOM // 2 + 12
    return [Placed(blue, _MIDDLE - gap - blue.width, BAND + 28), Placed(red, _MIDDLE + gap, BAND + 28)]


def _will_heads() -> list[Placed]:
    broken, elite = text("1 · broken", 40, colours.GREY, "bold"), text("elite · 20", 40, colours.GREY, "bold")
    right = _WILL_LEFT + MOST_WILL * _WILL_PITCH
    return [Placed(broken, _WILL_LEFT, BAND + 32), Placed(elite, right - elite.width, BAND + 32)]


def _name(row: Row, colour: Colour, bold: bool, room: int) -> list[Image.Image]:
    face: Face = "italic" if row.hidden or not row.readings else "bold" if bold else "regular"
    colour = colours.SECRET if row.hidden else colour if row.readings else colours.GREY
    whole = paragraph(row.name, 42, colour, face, room, 2)
    return whole if len(whole) == 1 else paragraph(row.name, 36, colour, face, room, 2)


def _influence_row(row: Row, y: int) -> list[Placed]:
    lines = _name(row, colours.INK, True, _NAME_ROOM)
    stamps = [centred(line, (_MIDDLE, y + 40 * i - 20 * (len(lines) - 1))) for i, line in enumerate(lines)]
    for reading in row.readings or (Reading(side="blue", now=0, change=0), Reading(side="red", now=0, change=0)):
        way = -1 if reading.side == "blue" else 1
        first = _MIDDLE + way * (_NAME_ROOM // 2 + 28)
        stamps += _cells(reading, MOST_INFLUENCE, first, way * _INFLUENCE_PITCH, y)
        end = first + way * (MOST_INFLUENCE * _INFLUENCE_PITCH + 18)
        if row.readings:
            stamps += _figure(reading, end, way * 76, y)
        else:
            stamps.append(centred(text("?", 50, colours.GREY, "bold"), (end, y)))
    return stamps


def _will_row(row: Row, y: int) -> list[Placed]:
    (reading,) = row.readings
    indent = 0 if row.whole_side else 36
    lines = _name(row, colours.SIDE[reading.side], row.whole_side, _NAME_ROOM - indent)
    stamps = [
        Placed(line, MARGIN + indent, y - line.height // 2 + 40 * i - 20 * (len(lines) - 1))
        for i, line in enumerate(lines)
    ]
    stamps += _cells(reading, MOST_WILL, _WILL_LEFT + _WILL_PITCH // 2, _WILL_PITCH, y, 60 if row.whole_side else 40)
    return stamps + _figure(reading, _WILL_LEFT + MOST_WILL * _WILL_PITCH + 50, 92, y)


def _cells(reading: Reading, count: int, first: int, pitch: int, y: int, height: int = 52) -> list[Placed]:
    states = (
        "full" if i < reading.now else "lost" if i < reading.now - reading.change else "empty" for i in range(count)
    )
    return [centred(_cell(reading.side, state, height), (first + i * pitch, y)) for i, state in enumerate(states)]


def _figure(reading: Reading, x: int, beyond: int, y: int) -> list[Placed]:
    stamps = [centred(text(str(reading.now), 50, colours.SIDE[reading.side], "bold"), (x, y))]
    if reading.change:
        change = text(f"{'▲' if reading.change > 0 else '▼'}{abs(reading.change)}", 36, colours.INK, "bold")
        stamps.append(centred(change, (x + beyond, y)))
    return stamps


@cache
def _cell(side: Side, state: str, height: int) -> Image.Image:
    """BLUE's is square and RED's pointed, like their forces."""
    colour = colours.SIDE[side]
    layers = {"full": [(0, colour)], "lost": [(0, colour), (3, WHITE)], "empty": [(0, _EMPTY)]}[state]
    pen = Pen.blank(32, height)
    for inset, fill in layers:
        left, right, top, bottom = inset, 31.5 - inset, inset * 1.2, height - 0.5 - inset * 1.2
        if side == "blue":
            pen.slab((left, top), (right, bottom), 3, fill)
        else:
            high, low = 11 + inset / 2, height - 11 - inset / 2
            pen.polygon([(16, top), (right, high), (right, low), (16, bottom), (left, low), (left, high)], fill)
    return pen.finish()
