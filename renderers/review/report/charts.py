"""The report's small charts: a track through the turns, and a survey's answers before and after."""

import io
import math

from PIL import Image, ImageDraw, ImageOps

from engine.core.cards import clipped
from engine.parts.colours import COLOURS, rgb
from renderers.drawing.paragraphs import paragraph
from renderers.drawing.shapes import WHITE, XY, Colour, centred
from renderers.drawing.text import Face, text
from renderers.review.model import Totals, Track
from renderers.review.report.document import Chart, figure_text

_WIDTH, _HEIGHT = 1200, 900
"""They are drawn at twice their size and reduced, which smooths the lines."""
_LEFT, _RIGHT, _TOP, _BOTTOM = 90, 1110, 300, 760
_INK: Colour = (26, 33, 48)
_FAINT: Colour = (92, 100, 116)
_RULE: Colour = (222, 219, 211)
_BEFORE: Colour = (184, 189, 199)
_NAVY: Colour = (31, 43, 69)
_SIZE = 58
_MOST_LABELS = 7


def _titled(title: str, lines: int) -> Image.Image:
    picture = Image.new("RGB", (_WIDTH, _HEIGHT), WHITE)
    for row, stamp in enumerate(paragraph(title, _SIZE, _INK, "bold", _WIDTH - 40, lines)):
        picture.paste(stamp, (20, 16 + row * 68), stamp)
    return picture


def _label(picture: Image.Image, words: str, at: XY, colour: Colour = _FAINT, face: Face = "regular") -> None:
    centred(text(words, _SIZE - 4, colour, face), at).paste(picture)


def _chart(picture: Image.Image, alt: str) -> Chart:
    buffer = io.BytesIO()
    framed = ImageOps.expand(ImageOps.expand(ImageOps.expand(picture, 24, WHITE), 4, _RULE), 16, WHITE)
    framed.reduce(2).save(buffer, "PNG", compress_level=3)
    return Chart(buffer.getvalue(), clipped(alt, 1000))


def track_chart(track: Track, turns: int, turn_word: str) -> Chart:
    """Its figure at the start, and as each turn ended."""
    picture, values = _titled(track.name, 2), [track.start, *(track.after(turn) for turn in range(1, turns + 1))]
    ends = track.scale or (0, max(10, math.ceil(max(values) / 10) * 10))
    low, high, top = min(ends[0], *values), max(ends[1], *values), _TOP - 50
    colour, pen = rgb(track.side) if track.side in COLOURS else _NAVY, ImageDraw.Draw(picture)
    points = [
        (
            _LEFT + 90 + (_RIGHT - _LEFT - 90) * turn / turns,
            _BOTTOM - 50 - (_BOTTOM - 50 - top) * (value - low) / (high - low),
        )
        for turn, value in enumerate(values)
    ]
    for figure, level in ((high, top), (low, _BOTTOM - 50)):
        pen.line([(_LEFT + 50, level), (_RIGHT + 40, level)], _RULE, 4)
        _label(picture, figure_text(figure), (_LEFT - 20, level))
    pen.line(points, colour, 12, joint="curve")
    step = math.ceil(turns / _MOST_LABELS)
    for turn in (*range(0, turns - step + 1, step), turns):
        x, y = points[turn]
        pen.ellipse((x - 17, y - 17, x + 17, y + 17), colour)
        _label(picture, figure_text(values[turn]), (x, y - 58), _INK, "bold")
        _label(picture, str(turn) if turn else "Start", (x, _BOTTOM + 15))
    _label(picture, f"After each {turn_word}", ((_LEFT + 90 + _RIGHT) / 2, _HEIGHT - 50))
    return _chart(picture, f"{track.name}, at the start and after each {turn_word}: {', '.join(map(str, values))}.")


def survey_chart(totals: Totals) -> Chart:
    """How many gave each answer from 1 to 5. Before is pale and on the left, after dark and on the right."""
    picture = _titled(totals.question, 3)
    pen, slot = ImageDraw.Draw(picture), (_RIGHT - _LEFT + 120) / len(totals.answers)
    both = (("Before", totals.before, _BEFORE), ("After", totals.after, _NAVY))
    rounds = [(name, counts, colour) for name, counts, colour in both if counts]
    most, floor = max(max(counts) for _, counts, _ in rounds), _BOTTOM - 50
    for order, (name, counts, colour) in enumerate(rounds):
        for place, count in enumerate(counts):
            x = _LEFT - 60 + slot * (place + 0.5) + 84 * (order - (len(rounds) - 1) / 2)
            top = floor - (floor - _TOP - 10) * count / most
            if count:
                pen.rectangle((x - 38, top, x + 38, floor), colour)
                _label(picture, str(count), (x, top - 38), _INK, "bold")
        key = _WIDTH / 2 + 300 * (order - len(rounds) / 2) + 30
        pen.rectangle((key, _HEIGHT - 72, key + 44, _HEIGHT - 28), colour)
        _label(picture, name, (key + 140, _HEIGHT - 50))
    pen.line([(_LEFT - 60, floor), (_RIGHT + 60, floor)], _RULE, 4)
    for place, name in enumerate(("1 disagree", "2", "3", "4", "5 agree")):
        _label(picture, name, (_LEFT - 60 + slot * (place + 0.5) + 10 * (place == 0), floor + 50))
    told = "; ".join(f"{name.lower()}, {', '.join(map(str, counts))}" for name, counts, _ in rounds)
    return _chart(picture, f"{totals.question} How many answered 1, 2, 3, 4 and 5: {told}.")
