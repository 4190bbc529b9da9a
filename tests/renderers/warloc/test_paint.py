import io
import json
from concurrent.futures import ThreadPoolExecutor
from math import dist
from typing import get_args

import pytest
from PIL import Image, ImageChops

from bot.files.scenarios import read_scenario, shipped_scenario
from engine.rules.warloc.picture import BoardView, Counter
from engine.rules.warloc.scenario import Scenario
from engine.rules.warloc.sheets import GroundCounter, UnitKind
from renderers.warloc import colours, counters, paint
from renderers.warloc.sheet import HEAD, Sheet
from tests.engine.rules.warloc.games import Match, position


def asked(match, name, text="board"):
    match.say(name, text)
    return json.loads(json.dumps(match.play.replies[0].card.pictures[0].view))


def opened(view):
    return Image.open(io.BytesIO(paint(view))).convert("RGB")


def spot(view, at, right=0.0, down=0.0):
    x, y = Sheet.of(BoardView.model_validate(view).window).centre(at, right, down)
    return round(x), round(y) + HEAD


@pytest.mark.parametrize("text", ["board all", "board front", "board 2529", "unit T820"])
def test_a_board_is_1600_wide_small_and_the_same_from_every_thread(text):
    view = asked(Match(), "erin", text)
    with ThreadPoolExecutor(2) as pool:
        (data,) = set(pool.map(paint, [view] * 2))
    assert Image.open(io.BytesIO(data)).width == 1600
    assert len(data) <= 500_000


def test_a_counter_is_drawn_in_its_hex_for_those_who_can_see_it():
    match = position("red", "move", "T820 1316", fog=True)
    own, enemy = (opened(view := asked(match, name)).getpixel(spot(view, 1316, -0.62, 0.3)) for name in ("red", "blue"))
    assert dist(own, colours.SIDE["red"]) < 10 < dist(enemy, colours.SIDE["red"])


def test_the_last_turns_moves_are_drawn_along_their_path_until_that_side_moves_again():
    match = position("red", "move", "T820 1407")
    match.say("red", "move T820 1410; done")
    view = asked(match, "blue")
    assert dist(opened(view).getpixel(spot(view, 1408)), colours.SIDE["red"]) < 10
    match.skip_to(3, "red", "move")
    assert dist(opened(asked(match, "blue")).getpixel(spot(view, 1408)), colours.ROAD) < 30


@pytest.mark.parametrize(
    "change",
    [
        {"out": ["Wonju"], "notes": []},
        {"strikes": [1718]},
        {"patrols": [{"id": "FS35", "side": "blue", "hex": 1718}]},
        {"focus": 1718},
        {"reach": [[1718, 3]]},
    ],
)
def test_each_fact_about_a_hex_shows_there(change):
    view = asked(position("red", "move", "T820 1407"), "red")
    around = (*spot(view, 1718, -1, -1), *spot(view, 1718, 1, 1))
    assert ImageChops.difference(opened(view).crop(around), opened(view | change).crop(around)).getbbox()


def test_every_side_kind_echelon_and_state_of_a_counter_differs_without_colour():
    plain = Counter(id="A1", side="red", hex=0, kind="infantry", echelon="none", values="5-4", reduced=False, mark="")
    changes = [{"side": side, "kind": kind} for side in ("blue", "red") for kind in get_args(UnitKind)]
    changes += [{"echelon": name} for name in get_args(GroundCounter.model_fields["echelon"].annotation)[1:]]
    changes += [{"reduced": True}, *({"mark": mark} for mark in counters.MARKS)]
    stamps = [counters.counter(plain.model_copy(update=change), 60) for change in changes]
    assert len({stamp.convert("L").point(lambda grey: grey > 60).tobytes() for stamp in stamps}) == len(changes)


def test_a_map_smaller_than_the_front_is_drawn_whole():
    match = Match(scenario=read_scenario(shipped_scenario("warloc", "starter"), Scenario))
    view = asked(match, "erin", "board front")
    assert view["window"] == {"left": 1, "top": 1, "columns": 10, "rows": 11}
    assert dist(opened(view).getpixel(spot(view, 111)), colours.TERRAIN["water"]) < 10
