"""The colours that a scenario can give a side."""

import re
from colorsys import rgb_to_hsv

COLOURS: dict[str, tuple[int, int, int]] = {
    "blue": (24, 84, 180),
    "red": (184, 32, 40),
    "green": (20, 108, 52),
    "yellow": (158, 128, 0),
    "orange": (200, 92, 12),
    "purple": (112, 52, 168),
    "teal": (0, 120, 124),
    "pink": (192, 56, 132),
    "brown": (112, 68, 36),
    "grey": (92, 98, 104),
    "gray": (92, 98, 104),
    "black": (28, 32, 36),
}
POINTED = {COLOURS["blue"]: False, COLOURS["red"]: True}
"""Whoever reads military maps expects a square frame in the one colour, and a diamond in the other."""
_TONES = ("blue", "red", "green", "yellow", "orange", "purple")
"""Those that every platform can give a card."""


def rgb(colour: str) -> tuple[int, int, int]:
    """One of the `COLOURS`, or `#1a7f5a`."""
    if colour.lower() in COLOURS:
        return COLOURS[colour.lower()]
    if not re.fullmatch(r"#?[0-9a-fA-F]{6}", colour):
        raise ValueError(f'“{colour}” is not a colour. Use one of {", ".join(COLOURS)}, or a code such as "#1a7f5a".')
    r, g, b = bytes.fromhex(colour.removeprefix("#"))
    return r, g, b


def nearest_tone(colour: tuple[int, int, int]) -> str:
    hue, saturation, _ = rgb_to_hsv(*colour)
    if saturation < 0.3:
        return "black"
    turns = {tone: abs(rgb_to_hsv(*COLOURS[tone])[0] - hue) for tone in _TONES}
    return min(turns, key=lambda tone: min(turns[tone], 1 - turns[tone]))
