import io
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from math import dist

import pytest
from PIL import Image

from engine.rules.wck.board import BoardView, Counter, Marker
from engine.rules.wck.rules import RULES
from renderers.wck import colours, counters, paint
from renderers.wck.board import ground_of, lay_out
from tests.engine.rules.wck.games import Match
from tests.engine.rules.wck.test_scenario import shipped


def view_of(name="default", eyes="blue"):
    match = Match(scenario=shipped(name), phase=None)
    return json.loads(json.dumps(RULES.board(match.view(eyes)).view))


def overlap(first, second):
    return first[0] < second[2] and second[0] < first[2] and first[1] < second[3] and second[1] < first[3]


@pytest.mark.parametrize("name", ["default", "korea"])
def test_a_board_is_1600_wide_small_and_the_same_from_every_thread(name):
    with ThreadPoolExecutor(3) as pool:
        (data,) = set(pool.map(paint, [view_of(name, "erin")] * 3))
    assert Image.open(io.BytesIO(data)).width == 1600
    assert len(data) <= 500_000


@pytest.mark.parametrize("name", ["default", "korea"])
def test_four_stacks_and_two_markers_fit_any_area_clear_of_each_other_and_of_every_name(name):
    ground = ground_of(BoardView.model_validate(view_of(name)).chart)
    stacks = [Counter(side="red", label=f"R{number}", kind="armor", rating="12B") for number in range(4)]
    markers = [Marker(side="blue", words="SAM A"), Marker(side="blue", words="base")]
    boxes = [label.box for label in ground.names.values()]
    for area in ground.plots.keys() - {"china", "japan"}:
        placed = lay_out(ground, area, stacks, markers, battle=False)
        assert len(placed) == 5, area
        boxes += [piece.box for piece in placed]
    assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]


def test_an_area_that_is_too_full_says_how_many_are_left_out():
    ground = ground_of(BoardView.model_validate(view_of()).chart)
    stacks = [Counter(side="red", label="R1", kind="armor", rating="6B")] * 80
    *shown, last = lay_out(ground, "orla", stacks, [], battle=False)
    assert last.stamp is counters.tags((Marker(words=f"+{80 - len(shown)}"),), counters.WIDTHS[-1])


def test_an_area_is_edged_in_its_holders_colour():
    view = view_of()
    for side in ("blue", "red"):
        picture = Image.open(io.BytesIO(paint({**view, "holders": {"westmark": side}}))).convert("RGB")
        assert dist(picture.getpixel((4, 250)), colours.HELD[side]) < 10


@pytest.mark.parametrize(
    "change",
    [
        *({"kind": kind} for kind in ("", "leader", "special-forces", "cavalry", "helicopters", "carrier")),
        *({"rating": "4A"}, {"units": 0}, {"units": 3}, {"detected": True}, {"dummy": True}, {"side": "red"}),
    ],
)
def test_each_fact_about_a_stack_shows(change):
    stack = Counter(side="blue", label="B1", kind="armor", rating="6A")
    assert counters.counter(stack.model_copy(update=change), 88).tobytes() != counters.counter(stack, 88).tobytes()


def test_a_map_with_long_names_a_sliver_of_an_area_a_barrier_and_a_link_is_drawn():
    areas = {
        "west": {"name": "W" * 40, "at": [49, 20]},
        "sliver": {"name": "서울 <b>", "at": [50.1, 20]},
        "east": {"at": [51.2, 20]},
    }
    chart = {"width": 100, "height": 40, "areas": areas, "barriers": [["west", "sliver"]], "links": [["west", "east"]]}
    match = Match({"inf": "4B sliver"}, {"foe": "4B east"}, map=chart)
    assert Image.open(io.BytesIO(paint(RULES.board(match.view("blue")).view))).width == 1600
