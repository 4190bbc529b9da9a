from random import Random

import pytest

from engine.rules.soldier_chess.movement import covering
from engine.rules.soldier_chess.terrain import FEATURES
from engine.rules.soldier_chess.units import SQUARES
from tests.engine.rules.soldier_chess.battles import Game, shipped

# Defence, suppression, then how the TOC, helicopters, armor, mechanized infantry, artillery and light infantry fare:
# free (.), stopped (s) or barred (x).
TABLE = {
    "hill": (2, True, "..ss.."),
    "ridge": (3, True, ".sss.."),
    "valley": (-1, True, "......"),
    "depression": (-2, False, "......"),
    "saddle": (1, True, "......"),
    "tall-grass": (0, False, "......"),
    "woods": (1, False, "..ss.."),
    "forest": (2, False, "xsxxx."),
    "lake": (-2, True, "x.xxx."),
    "marsh": (-1, True, "x.xsx."),
    "river": (-1, True, "..ss.."),
    "urban": (3, False, ".sss.."),
}
# A unit that can reach d3, where it stands, and the square beyond.
CROSSINGS = [
    ("7k/7p/8/8/8/8/3K4/8 w", "d2", None),
    ("7k/7p/8/8/8/8/8/K2Q4 w", "d1", "d4"),
    ("7k/7p/8/8/8/8/8/K2R4 w", "d1", "d4"),
    ("7k/7p/8/8/8/8/8/KB6 w", "b1", "e4"),
    ("7k/7p/8/8/8/8/8/K1N5 w", "c1", None),
    ("7k/7p/8/8/8/8/3P4/K7 w", "d2", "d4"),
]


@pytest.mark.parametrize("feature", FEATURES)
def test_each_feature_treats_each_unit_as_the_table_says(feature):
    fares = ""
    for fen, origin, beyond in CROSSINGS:
        reached = Game(fen, ground={feature: ["d3"]}).targets(origin)
        fares += "x" if "d3" not in reached else "s" if beyond and beyond not in reached else "."
    credits = Game("7k/7p/8/8/8/3r4/2P1P3/K7 w", "combat", ground={feature: ["d3"]}).credits("cxd3")
    assert (-credits.get(feature.replace("-", " "), 0), "defender suppressed" in credits, fares) == TABLE[feature]


def test_no_check_passes_through_what_stops_a_unit():
    game = Game("3k4/8/8/8/8/8/8/K6R w", ground={"hill": ["d4"]}).moves("Rd1")
    assert not game.field.checked("black")
    assert game.moves("Kd7 Rd4").field.checked("black")


def test_a_refusal_blames_the_terrain():
    assert "terrain does not allow" in Game(ground={"lake": ["f3"]}).refused("move Nf3")


def test_a_unit_covers_exactly_the_squares_that_it_could_assault():
    game, chance = Game(ground=shipped("everything").terrain), Random(2)
    for _ in range(120):
        position, ground = game.field.position, game.field.ground
        board = position.board
        for target in range(64):
            expected = {
                origin
                for origin in position.squares("white")
                for ray in ground.rays[board[origin]][origin]
                if target in ray and all(board[square] == "." for square in ray[: ray.index(target)])
            }
            assert set(covering(board, ground, target, "white")) == expected, SQUARES[target]
        if game.moves(chance.choice(game.field.moves()).coordinates).over:
            break
