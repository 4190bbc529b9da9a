"""What stands around the hexagon: the title, research or scores, and the key."""

from collections.abc import Iterator

from PIL import Image

from engine.core.memory import STAMPS
from engine.rules.cyberwar.effects import EFFECTS, TRACKS
from engine.rules.cyberwar.picture import Board
from engine.rules.cyberwar.state import SOMEONE
from renderers.cyberwar import tokens
from renderers.cyberwar.ground import WIDTH
from renderers.cyberwar.style import GREY, INK, PAPER
from renderers.drawing.shapes import Placed, centred
from renderers.drawing.text import text

_EDGE = 22
_FOOT = 1404


def heading(board: Board) -> Iterator[Placed]:
    yield Placed(text(board.title, 42, INK, "bold", width=350), _EDGE, 18)
    for row, words in enumerate(board.subtitle.split(", ")):
        yield Placed(text(words, 30, INK, width=325 - 22 * row), _EDGE, 72 + 38 * row)
    if board.side:
        yield centred(tokens.badge(board.side), (_EDGE + 26, 184))


def _right(stamp: Image.Image, top: int) -> Placed:
    return Placed(stamp, WIDTH - _EDGE - stamp.width, top)


def tally(board: Board) -> Iterator[Placed]:
    """A side's research, or for the truth each side's servers."""
    if board.scores:
        yield _right(text("Servers owned", 30, INK, "bold"), 18)
    for place, (side, score) in enumerate(board.scores.items()):
        x, y = WIDTH - 220 + 118 * (place % 2), 86 + 54 * (place // 2)
        yield centred(tokens.badge(side), (x, y))
        yield centred(text(str(score), 34, INK, "bold"), (x + 52, y))
    for row, track in enumerate(TRACKS if board.research else ()):
        points = board.research[track]
        gained = [name for name, effect in EFFECTS.items() if effect.track == track and effect.research <= points]
        yield _right(text(f"{track.capitalize()} {points}/8", 29, INK, "bold"), 18 + 72 * row)
        yield _right(text(", ".join(gained), 23, GREY), 52 + 72 * row)


@STAMPS.keeps
def key(side: str, *, truth: bool) -> Placed:
    """In the viewer's own colour and shape."""
    name = f"{side[0].upper()}3"
    entries = [
        (tokens.owned(name, side, "2"), "strength 2"),
        (tokens.vacant(name, seen=True), "empty"),
        (tokens.destroyed(name), "destroyed"),
        (tokens.badge(side), "exploits it"),
        (tokens.arrow((0, 0), (170, 0), INK, covert=False).stamp, "attack"),
        (tokens.arrow((0, 0), (170, 0), INK, covert=True).stamp, "covert"),
    ]
    if not truth:
        entries[1:1] = [
            (tokens.owned(name, side, "2?", remembered=True), "as last seen"),
            (tokens.owned(name, SOMEONE, "?", remembered=True), "someone's"),
            (tokens.vacant(name, seen=False), "out of sight"),
        ]
    strip = Image.new("RGB", (WIDTH, 196), PAPER)
    step = (WIDTH - 60) / len(entries)
    for place, (stamp, words) in enumerate(entries):
        x = 40 + step * (place + 0.5)
        centred(stamp, (x, 62)).paste(strip)
        centred(text(words, 26, INK), (x, 134)).paste(strip)
    toll = "+1 to +4: the surcharge for an order that crosses there. Every 8 is linked to every other 8, at +1."
    centred(text(toll, 26, GREY), (WIDTH / 2, 174)).paste(strip)
    return Placed(strip.convert("RGBA"), 0, _FOOT)
