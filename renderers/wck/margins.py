"""Above the map, the title. Below it, each side's commands and stocks, and the key."""

from PIL import Image

from engine.core.memory import STAMPS
from engine.rules.wck.board import Counter, Sheet
from renderers.drawing.shapes import WHITE, Pen, Placed
from renderers.drawing.text import text
from renderers.wck import colours
from renderers.wck.counters import counter, eye, fitted
from renderers.wck.outlines import WIDTH

HEAD = 116
_MARGIN = 20
_LINE = 42
_HALF = WIDTH // 2


def heading(title: str, subtitle: str, eyes: str) -> Image.Image:
    strip = Image.new("RGB", (WIDTH, HEAD), colours.PAPER)
    whose = {"control": "Ground truth", "public": "As both sides know it"}.get(eyes, f"As {eyes.upper()} knows it")
    right = text(whose, 38, colours.SIDE.get(eyes, colours.INK), "bold")
    Placed(right, WIDTH - _MARGIN - right.width, 14).paste(strip)
    Placed(text(title, 46, colours.INK, "bold", width=WIDTH - right.width - 70), _MARGIN, 8).paste(strip)
    Placed(fitted(subtitle, 36, colours.INK, WIDTH - 2 * _MARGIN, "regular"), _MARGIN, 64).paste(strip)
    return strip


def ledger(sheet: Sheet) -> Image.Image:
    """Half the board's width. A filled pip is a command point still to be spent."""
    rows = -(-len(sheet.commands) // 2)
    strip = Image.new("RGB", (_HALF, 66 + _LINE * (rows + len(sheet.notes))), colours.PAPER)
    colour = colours.SIDE[sheet.side]
    strip.paste(colour, (0, 0, _HALF, 56))
    stars = text(f"★{sheet.points}", 38, WHITE, "bold")
    Placed(stars, _HALF - _MARGIN - stars.width, 6).paste(strip)
    name = f"{sheet.side.upper()}{': ' * bool(sheet.name)}{sheet.name}"
    Placed(fitted(name, 36, WHITE, _HALF - stars.width - 60), _MARGIN, 7).paste(strip)
    for index, (name, level, points) in enumerate(sheet.commands):
        left, top = _MARGIN + index % 2 * (_HALF // 2 - 10), 64 + index // 2 * _LINE
        pips = text("●" * points + "○" * (level - points), 32, colour, width=170)
        Placed(pips, left, top).paste(strip)
        start = max(pips.width, 108)
        Placed(fitted(name, 32, colours.INK, _HALF // 2 - start - 24), left + start + 4, top).paste(strip)
    for row, note in enumerate(sheet.notes, rows):
        Placed(fitted(note, 31, colours.INK, _HALF - 2 * _MARGIN, "regular"), _MARGIN, 64 + row * _LINE).paste(strip)
    return strip


@STAMPS.keeps
def key(railways: bool, barriers: bool, links: bool) -> Image.Image:
    strip = Image.new("RGB", (WIDTH, 66), colours.PAPER)
    strip.paste(colours.FOG, (0, 0, WIDTH, 2))
    lines = [(railways, colours.RAIL, "railway"), (barriers, colours.BARRIER, "barrier"), (links, colours.GOLD, "link")]
    entries = [
        (text("★", 30, colours.GOLD, "bold"), "points"),
        (text("⚓", 30, colours.COAST, "bold"), "port"),
        (text("+2", 28, colours.FAINT, "bold"), "defence"),
        (text("×3", 28, colours.INK, "bold"), "units"),
        (eye(26), "detected"),
        (counter(Counter(side="red", label="R", kind="", rating="", units=0), 64), "undetected"),
        *((_stroke(ink, name), name) for shown, ink, name in lines if shown),
    ]
    x = _MARGIN
    for symbol, meaning in entries:
        for stamp, gap in ((symbol, 6), (text(meaning, 28, colours.INK), 26)):
            Placed(stamp, x, 34 - stamp.height // 2).paste(strip)
            x += stamp.width + gap
    return strip


def _stroke(ink: tuple[int, int, int], name: str) -> Image.Image:
    pen = Pen.blank(44, 14)
    pen.line([(0, 7), (44, 7)], ink, 12 if name == "barrier" else 6)
    if name != "barrier":
        pen.line([(15, 7), (29, 7)], colours.PAPER, 3 if name == "railway" else 8)
    return pen.finish()
