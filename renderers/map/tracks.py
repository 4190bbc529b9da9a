"""A tracker: a row of cells for each figure, and what this turn changed."""

from PIL import Image, ImageDraw

from engine.core.memory import STAMPS
from engine.core.people import CONTROL, ENGAGEMENT
from engine.parts.pictures import Look
from engine.parts.tracks.scales import Scale
from engine.parts.tracks.view import Reading, Row, Style, TrackerView
from renderers.drawing import png
from renderers.drawing.paragraphs import paragraph
from renderers.drawing.shapes import WHITE, Colour, Pen, Placed, centred
from renderers.drawing.text import Face, text
from renderers.map import colours, margins
from renderers.map.sheet import BAND, MARGIN, WIDTH

MOST_ROWS = 40

_ROW = 96
_MIDDLE = WIDTH // 2
_NAME_ROOM = 440
_FACING_PITCH, _BAR_PITCH = 37, 43
_BAR_LEFT = MARGIN + _NAME_ROOM + 12
_MOST_CELLS = 20
_BAR_RIGHT = _BAR_LEFT + _MOST_CELLS * _BAR_PITCH
_EMPTY: Colour = (224, 224, 220)


def paint(view: TrackerView) -> bytes:
    rows, style = view.rows[:MOST_ROWS], view.style
    draw_row = _facing_row if style.facing else _bar_row
    stamps = _facing_heads(style) if style.facing else _bar_heads(style)
    top = BAND + 96
    rules = [top]
    for row in rows:
        stamps += draw_row(row, style, top + _ROW // 2)
        rules.append(top := top + _ROW)
    if view.public and style.open_row:
        stamps += _facing_row(Row(name=style.open_row, readings=()), style, top + _ROW // 2)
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
    whose = view.side or (ENGAGEMENT if view.public else CONTROL)
    readers = {ENGAGEMENT: "Engagement room", CONTROL: "Control"}.get(whose, view.side_name or whose.upper())
    margins.draw_band(
        picture,
        colours.band(whose, style.sides),
        (style.heading, f"{(view.turn_word or 'turn').capitalize()} {view.turn}" if view.turn else "Before the start"),
        (f"{readers} only", view.title),
    )
    for placed in stamps:
        placed.paste(picture)
    return png.encode(picture, png.palette(picture, colours.inks(style.sides.values())))


def _notes(view: TrackerView) -> list[str]:
    notes = [f"And {len(view.rows) - MOST_ROWS} more."] if len(view.rows) > MOST_ROWS else []
    if any(reading.change for row in view.rows for reading in row.readings):
        notes.append("▲ ▼ This turn's change. A hollow cell was lost this turn.")
    if any(row.hidden for row in view.rows):
        notes.append("A name in purple italics is hidden, and is left out when this is shown to the players.")
    return [*notes, *view.caveats]


def _facing_heads(style: Style) -> list[Placed]:
    left, right = (
        text(f"{side.upper()} · {style.scale.words}", 44, look.colour, "bold") for side, look in style.sides.items()
    )
    gap = _NAME_ROOM // 2 + 12
    return [Placed(left, _MIDDLE - gap - left.width, BAND + 28), Placed(right, _MIDDLE + gap, BAND + 28)]


def _bar_heads(style: Style) -> list[Placed]:
    if not style.scale.ends:
        return []
    low = text(f"{style.scale.low} · {style.scale.ends[0]}", 40, colours.GREY, "bold")
    high = text(f"{style.scale.ends[1]} · {style.scale.high}", 40, colours.GREY, "bold")
    return [Placed(low, _BAR_LEFT, BAND + 32), Placed(high, _BAR_RIGHT - high.width, BAND + 32)]


def _name(row: Row, colour: Colour, bold: bool, room: int) -> list[Image.Image]:
    face: Face = "italic" if row.hidden or not row.readings else "bold" if bold else "regular"
    colour = colours.SECRET if row.hidden else colour if row.readings else colours.GREY
    whole = paragraph(row.name, 42, colour, face, room, 2)
    if len(whole) == 1:
        return whole
    name, bracket, scale = row.name.rpartition(" (")
    if row.scale and bracket and len(first := paragraph(name, 36, colour, face, room, 2)) == 1:
        return [*first, *paragraph(f"({scale}", 36, colour, face, room, 1)]
    return paragraph(row.name, 36, colour, face, room, 2)


def _facing_row(row: Row, style: Style, y: int) -> list[Placed]:
    lines = _name(row, colours.INK, True, _NAME_ROOM)
    stamps = [centred(line, (_MIDDLE, y + 40 * i - 20 * (len(lines) - 1))) for i, line in enumerate(lines)]
    readings = row.readings or [Reading(side=side, now=0, change=0) for side in style.sides]
    for reading, way in zip(readings, (-1, 1), strict=True):
        first, look = _MIDDLE + way * (_NAME_ROOM // 2 + 28), style.sides[reading.side]
        stamps += _cells(reading, look, style.scale, first, way * _FACING_PITCH, y)
        end = first + way * (style.scale.high * _FACING_PITCH + 18)
        if row.readings:
            stamps += _figure(reading, look, end, way * 76, y)
        else:
            stamps.append(centred(text("?", 50, colours.GREY, "bold"), (end, y)))
    return stamps


def _bar_row(row: Row, style: Style, y: int) -> list[Placed]:
    (reading,) = row.readings
    look, scale = style.sides.get(reading.side, Look(colour=colours.PUBLIC)), row.scale or style.scale
    indent, height = (0, 60) if row.whole_side else (36, 40)
    lines = _name(row, look.colour, row.whole_side, _NAME_ROOM - indent)
    stamps = [
        Placed(line, MARGIN + indent, y - line.height // 2 + 40 * i - 20 * (len(lines) - 1))
        for i, line in enumerate(lines)
    ]
    cells = _cells(reading, look, scale, _BAR_LEFT + _BAR_PITCH // 2, _BAR_PITCH, y, height)
    return stamps + cells + _figure(reading, look, _BAR_RIGHT + 50, 92, y)


def _cells(
    reading: Reading, look: Look, scale: Scale, first: int, pitch: int, y: int, height: int = 52
) -> list[Placed]:
    """They fill outwards from 0, which has no cell. On a long scale, each stands for several steps."""
    values = range(scale.low or 1, scale.high + 1)
    step = -(-len(values) // _MOST_CELLS)
    now, before = (range(min(end, 0), max(end, 0) + 1) for end in (reading.now, reading.now - reading.change))
    stamps = []
    for i, value in enumerate(value for value in values if value % step == 0):
        state = "full" if value in now else "lost" if value in before else "empty"
        stamp = _cell(look, state, height) if value else text("0", 40, colours.GREY)
        stamps.append(centred(stamp, (first + i * pitch, y)))
    return stamps


def _figure(reading: Reading, look: Look, x: int, beyond: int, y: int) -> list[Placed]:
    size = 50 if -99 < reading.now < 999 and abs(reading.change) < 100 else 36
    stamps = [centred(text(str(reading.now), size, look.colour, "bold"), (x, y))]
    if reading.change:
        change = text(f"{'▲' if reading.change > 0 else '▼'}{abs(reading.change)}", size - 14, colours.INK, "bold")
        stamps.append(centred(change, (x + beyond, y)))
    return stamps


@STAMPS.keeps
def _cell(look: Look, state: str, height: int) -> Image.Image:
    """It is square or pointed, like the side's forces."""
    colour = look.colour
    layers = {"full": [(0, colour)], "lost": [(0, colour), (3, WHITE)], "empty": [(0, _EMPTY)]}[state]
    pen = Pen.blank(32, height)
    for inset, fill in layers:
        left, right, top, bottom = inset, 31.5 - inset, inset * 1.2, height - 0.5 - inset * 1.2
        if look.shape != "pointed":
            pen.slab((left, top), (right, bottom), 3, fill)
        else:
            high, low = 11 + inset / 2, height - 11 - inset / 2
            pen.polygon([(16, top), (right, high), (right, low), (16, bottom), (left, low), (left, high)], fill)
    return pen.finish()
