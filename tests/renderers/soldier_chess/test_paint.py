import io
import json

import pytest
from PIL import Image, ImageChops, ImageStat

from engine.rules.soldier_chess.picture import picture_of
from engine.rules.soldier_chess.terrain import FEATURES
from renderers.soldier_chess import layout, paint
from renderers.soldier_chess.ground import LOOKS
from tests.engine.rules.soldier_chess.battles import Game, shipped


def view_of(game, side="white", **changes):
    return json.loads(json.dumps({**picture_of(game.view(side)).view, **changes}))


def drawn(view):
    return Image.open(io.BytesIO(paint(view))).convert("RGB")


def square_of(picture, square, facing="white"):
    left, top = layout.corner(square, facing)
    return picture.crop((left, top, left + layout.SQUARE, top + layout.SQUARE))


def test_a_board_is_1600_pixels_small_and_the_same_every_time():
    view = view_of(Game(ground=shipped("everything").terrain).moves("e4"))
    assert drawn(view).size == (1600, 1600)
    assert len(paint(view)) <= 500_000
    assert paint(view) == paint(view)


@pytest.mark.parametrize("symbols", ["military", "chess"])
def test_the_board_is_turned_to_the_viewer(symbols):
    def near_rank(side):
        picture = drawn(view_of(Game(), side, symbols=symbols)).convert("L")
        return ImageStat.Stat(picture.crop((layout.LEFT, layout.BOTTOM - 340, layout.RIGHT, layout.BOTTOM))).mean[0]

    assert near_rank("white") > near_rank("black") + 15


@pytest.mark.parametrize("symbols", ["military", "chess"])
def test_every_unit_of_both_sides_looks_different(symbols):
    picture = drawn(view_of(Game(), symbols=symbols, board="K.Q.R.B..N.P.k.qr.b.n.p." + "." * 40))
    squares = [0, 2, 4, 6, 9, 11, 13, 15, 16, 18, 20, 22]
    assert len({square_of(picture, square).tobytes() for square in squares}) == 12


def test_every_feature_has_a_look_of_its_own():
    assert set(LOOKS) == set(FEATURES)
    assert len(set(LOOKS.values())) == len(FEATURES)


@pytest.mark.parametrize(
    "mark",
    [
        {"last_move": [28, 12]},
        {"checked": [12]},
        {"dug_in": [12]},
        {"halted": [12]},
        {"battle_positions": [[12, "white"]]},
        {"points": [{"side": "black", "square": 12, "kind": "N", "label": "DP"}]},
    ],
)
def test_each_mark_shows_on_its_square_and_not_elsewhere(mark):
    change = ImageChops.difference(drawn(view_of(Game(), "black")), drawn(view_of(Game(), "black", **mark)))
    assert square_of(change, 12, "black").getbbox()
    assert not square_of(change, 51, "black").getbbox()
