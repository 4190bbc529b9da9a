"""The key under the map."""

from collections.abc import Iterator

from PIL import Image

from engine.core.memory import STAMPS
from engine.rules.warloc.chart import ALONG_A_ROAD, COSTS, INSTALLATIONS
from engine.rules.warloc.picture import Counter
from renderers.drawing.shapes import Pen, centred
from renderers.drawing.text import text
from renderers.warloc import colours, counters, terrain
from renderers.warloc.sheet import MARGIN, WIDTH

_SIZE, _ROW, _GAP = 27, 58, 30
_TERRAIN = {"clear": "Clear", "mountain": "Mountain", "urban": "City", "barrier": "Barrier (FEBA)", "dmz": "DMZ"}


@STAMPS.keeps
def key() -> Image.Image:
    placed, x, y = [], MARGIN, _ROW // 2
    for sign, words in _entries():
        label = text(words, _SIZE, colours.INK)
        if x + sign.width + label.width > WIDTH - MARGIN:
            x, y = MARGIN, y + _ROW
        for stamp, gap in ((sign, 8), (label, _GAP)):
            placed.append(centred(stamp, (x + stamp.width / 2, y)))
            x += stamp.width + gap
    picture = Image.new("RGB", (WIDTH, y + _ROW // 2 + MARGIN // 2), colours.PAPER)
    for part in placed:
        part.paste(picture)
    return picture


def _entries() -> Iterator[tuple[Image.Image, str]]:
    for kind, cost in COSTS.items():
        pen = Pen.blank(54, 40)
        pen.slab((0, 0), (53, 39), 4, colours.TERRAIN[kind])
        terrain.mark_terrain(pen, kind, (27, 13), 34)
        yield pen.finish(), f"{_TERRAIN[kind]} {cost}"
    road = Pen.blank(50, 10)
    road.line([(0, 5), (50, 5)], colours.ROAD, 6)
    yield road.finish(), f"Road {ALONG_A_ROAD}"
    yield counters.burst(34), "Attacked"
    yield text("➔", _SIZE + 8, colours.SIDE["blue"], "bold"), "Moved"
    for installation, words in INSTALLATIONS.items():
        yield text(terrain.SIGNS[installation], _SIZE + 4, colours.INK, "bold"), words.capitalize()
    yield counters.patrol_tag("ID", "blue", 72), "Patrol, in its dashed zone"
    for reduced, words in ((False, "Any fire value, power (bold), movement"), (True, "Reduced")):
        piece = Counter(
            id="ID", side="blue", hex=0, kind="infantry", echelon="corps", values="5-4", reduced=reduced, mark=""
        )
        yield counters.counter(piece, 40), words
    for state, words in (("disrupted", "Disrupted"), ("halted", "Cut off"), ("hidden", "Hidden from the enemy")):
        yield counters.mark(counters.MARKS[state], 32), words
