"""Sides, squares and units (1.4). A unit is its FEN letter, upper case for White; its kind is the upper-case letter."""

import re
from typing import Literal, NamedTuple, TypeAlias

from engine.core.refusal import Refusal, did_you_mean, listed, quoted

Side: TypeAlias = Literal["white", "black"]
SIDES: tuple[Side, Side] = ("white", "black")
ENEMY: dict[Side, Side] = {"white": "black", "black": "white"}
FORWARD: dict[Side, int] = {"white": 8, "black": -8}
LETTERS: dict[Side, str] = {"white": "KQRBNP", "black": "kqrbnp"}
EMPTY = "."

SQUARES = tuple(f"{file}{rank}" for rank in "12345678" for file in "abcdefgh")
"""A square is its index here: a1 is 0 and h8 is 63."""


class Kind(NamedTuple):
    piece: str
    name: str
    power: int


KINDS = {
    "K": Kind("king", "TOC", 1),
    "Q": Kind("queen", "helicopter battalion", 9),
    "R": Kind("rook", "armor", 5),
    "B": Kind("bishop", "mechanized infantry", 3),
    "N": Kind("knight", "artillery", 3),
    "P": Kind("pawn", "light infantry", 1),
}

_NICKNAMES = {
    "Q": ("attack helicopters", "attack helicopter", "helicopters", "helicopter"),
    "R": ("armour",),
    "B": ("mechanized", "mech"),
    "P": ("infantry",),
}
_KIND_CALLED = {
    word.lower(): letter
    for letter, kind in KINDS.items()
    for word in (letter, kind.piece, kind.name, *_NICKNAMES.get(letter, ()))
}
UNIT_PHRASE = "|".join(name for name in _KIND_CALLED if " " in name)


def side_of(unit: str) -> Side:
    return "white" if unit.isupper() else "black"


def unit_of(side: Side, kind: str) -> str:
    return kind if side == "white" else kind.lower()


def power(unit: str) -> int:
    return KINDS[unit.upper()].power


def name_of(unit: str) -> str:
    return KINDS[unit.upper()].name


def both_names(unit: str) -> str:
    """`armor (rook)`."""
    return f"{name_of(unit)} ({KINDS[unit.upper()].piece})"


def rank_for(side: Side, square: int) -> int:
    """From 1 at the side's own edge to 8 at the enemy's."""
    return square // 8 + 1 if side == "white" else 8 - square // 8


def distance(first: int, second: int) -> int:
    """In a king's steps."""
    return max(abs(first % 8 - second % 8), abs(first // 8 - second // 8))


def from_centre(square: int) -> float:
    """From 1 on the four central squares to 7 in a corner."""
    return abs(square % 8 - 3.5) + abs(square // 8 - 3.5)


def read_kind(word: str) -> str:
    name = re.sub(r"[\s_-]+", " ", word.strip().lower())
    if name not in _KIND_CALLED:
        pieces = listed((kind.piece for kind in KINDS.values()), "or")
        hint = did_you_mean(name, (known for known in _KIND_CALLED if len(known) > 1))
        raise Refusal(f"A unit is a {pieces}, not {quoted(word)}.{hint}")
    return _KIND_CALLED[name]


def read_square(word: str) -> int:
    if (name := word.strip().lower().removeprefix("on ")) not in SQUARES:
        raise Refusal(f"{quoted(word)} is not a square. Squares run from a1 to h8.")
    return SQUARES.index(name)
