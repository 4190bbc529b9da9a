import io
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from math import dist

import pytest
from PIL import Image, ImageChops

from engine.rules.cyberwar.rules import RULES
from renderers.cyberwar import paint
from renderers.cyberwar.ground import POSITIONS
from renderers.cyberwar.style import LOOKS
from renderers.cyberwar.tokens import RADIUS
from tests.engine.rules.cyberwar.games import Match, sheet

SHEETS = {"red": sheet("R1 R3:2 R6 R8 Y4", exploits="G8"), "green": "G1 G8:3 R4"}


def view_of(match, name):
    return json.loads(json.dumps(RULES.board(match.view(name)).view))


def opened(view):
    return Image.open(io.BytesIO(paint(view))).convert("RGB")


@pytest.mark.parametrize("name", ["red", "erin"])
def test_a_board_is_1600_wide_small_and_the_same_from_every_thread(name):
    view = view_of(Match(SHEETS), name)
    with ThreadPoolExecutor(3) as pool:
        (data,) = set(pool.map(paint, [view] * 3))
    assert Image.open(io.BytesIO(data)).width == 1600
    assert len(data) <= 500_000


def test_a_server_is_in_its_owners_colour_only_for_those_who_can_see_it():
    match, (x, y) = Match(SHEETS), POSITIONS["G1"]
    truth, fogged = (opened(view_of(match, name)).getpixel((round(x) + 35, round(y))) for name in ("erin", "blue"))
    assert dist(truth, LOOKS["green"].colour) < 10 < dist(fogged, LOOKS["green"].colour)


def test_an_order_is_drawn_between_its_source_and_its_target():
    match = Match(SHEETS)
    before = opened(view_of(match, "red"))
    match.say("red", "acquire R4 from R3")
    between = (
        POSITIONS["R4"][0] + RADIUS,
        POSITIONS["R4"][1] - 30,
        POSITIONS["R3"][0] - RADIUS,
        POSITIONS["R3"][1] + 30,
    )
    assert ImageChops.difference(before, opened(view_of(match, "red"))).crop(between).getbbox()


@pytest.mark.parametrize(
    "change",
    [
        {"strength": 4},
        {"in_sight": False},
        {"exact": False},
        {"denied": True},
        {"mask": "blue"},
        {"intruders": ["someone"]},
    ],
)
def test_each_fact_about_a_server_shows(change):
    view = view_of(Match(SHEETS), "red")
    assert paint({**view, "nodes": {**view["nodes"], "R3": view["nodes"]["R3"] | change}}) != paint(view)


def test_sides_differ_by_shape_and_nodes_keep_clear_of_each_other():
    assert len({look.outline for look in LOOKS.values()}) == 6
    assert min(dist(*pair) for pair in combinations(POSITIONS.values(), 2)) > 3 * RADIUS
