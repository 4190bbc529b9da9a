from typing import get_args

from engine.parts.map.scenario import Echelon, ForceKind
from renderers.drawing.sprites import unit_symbol


def test_every_kind_of_force_has_its_own_symbol_in_both_frames():
    symbols = [
        unit_symbol(frame, kind, "none", 54) for frame in ("friendly", "hostile") for kind in get_args(ForceKind)
    ]
    assert len({symbol.tobytes() for symbol in symbols}) == len(symbols)


def test_every_echelon_has_its_own_mark():
    symbols = [unit_symbol("hostile", "infantry", echelon, 54) for echelon in get_args(Echelon)]
    assert len({symbol.tobytes() for symbol in symbols}) == len(symbols)


def test_the_sides_differ_in_outline():
    corners = [unit_symbol(frame, "unit", "none", 54).getpixel((5, 5))[3] for frame in ("friendly", "hostile")]
    assert corners == [255, 0]
