import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from pathlib import Path
from typing import get_args

import pytest
from PIL import Image

from bot.files.scenarios import read_scenario, shipped_scenario
from engine.parts.map.chart import AreaKind, LineKind, PlaceKind
from engine.parts.map.grid import Grid
from engine.parts.map.tokens import tokens_at
from engine.rules.iwx.board import LEGEND
from engine.rules.iwx.scenario import TRACKS, Scenario
from renderers.iwx import paint
from renderers.map import colours, symbols
from renderers.map.overlay import lay_out
from renderers.map.sheet import Sheet
from tests.engine.rules.iwx.small_scenario import MAP, MARINES, board_view, differing_in_secrets_of, mark, scenario
from tests.renderers.drawing.test_placement import overlap

DEFAULT = read_scenario(shipped_scenario("iwx", "default"), Scenario)
VIEWERS = ("blue", "red", "engagement", "control")
STATES = tuple(LEGEND.states)


def painted(view):
    return paint(view.model_dump(mode="json"))


def picture(view):
    data = painted(view)
    image = Image.open(io.BytesIO(data))
    assert (image.format, image.width) == ("PNG", 1600)
    assert len(data) <= 500_000
    return image.convert("RGB")


def collisions(overlay):
    return [(a.box, b.box) for a, b in combinations(overlay.stamps, 2) if overlap(a.box, b.box)]


@pytest.mark.parametrize("viewer", VIEWERS)
def test_the_band_has_the_viewers_colour(viewer):
    assert picture(board_view(DEFAULT, 1, viewer, [], "Turn 1")).getpixel((5, 5)) == colours.band(viewer, LEGEND.sides)


@pytest.mark.parametrize("track", TRACKS)
@pytest.mark.parametrize("turn", range(1, 7))
def test_the_default_scenario_has_room_for_everything_and_an_action_at_each_of_six_places(turn, track):
    places = ["Coast road", "Port Merrin", "market", "Relief site", "river crossing", "Talsa"]
    marks, tokens = [mark(place, state="full") for place in places], tokens_at(DEFAULT, turn, track)
    for viewer in VIEWERS:
        overlay = lay_out(board_view(DEFAULT, turn, viewer, marks, "", tokens=tokens))
        assert (overlay.left_out, collisions(overlay)) == (0, []), viewer


@pytest.mark.parametrize(
    ("viewer", "secretive"), [("blue", "red"), ("red", "blue"), ("engagement", "red"), ("engagement", "blue")]
)
def test_a_picture_does_not_depend_on_the_other_sides_secrets(viewer, secretive):
    pair = differing_in_secrets_of(secretive)
    probes = [mark(location=name) for name in ("Port", "Rockets", "Scouts")]
    truths = [painted(board_view(source, 1, "control", probes, "Turn 1")) for source in pair]
    boards = [painted(board_view(source, 1, viewer, probes, "Turn 1")) for source in pair]
    assert truths[0] != truths[1]
    assert boards[0] == boards[1]


def test_a_board_is_the_same_from_a_fresh_process_as_after_other_boards():
    view = board_view(DEFAULT, 1, "blue", [mark("Talsa")], "Turn 1")
    for viewer in ("control", "blue"):
        painted(board_view(DEFAULT, 1, viewer, [mark("Talsa", label="R1", side="red")], "Turn 1"))
    code = "import json, sys, renderers.iwx as r; sys.stdout.buffer.write(r.paint(json.load(sys.stdin.buffer)))"
    fresh = subprocess.run(
        [sys.executable, "-c", code],
        input=view.model_dump_json().encode(),
        capture_output=True,
        check=True,
        cwd=Path(__file__).parents[3],
    )
    assert fresh.stdout == painted(view)


def test_threads_paint_what_one_thread_would():
    views = [board_view(DEFAULT, 2, VIEWERS[i % 4], [mark(title=f"Thread {i}")], f"Board {i}") for i in range(16)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(painted, views)) == [painted(view) for view in views]


def test_a_force_is_drawn_at_its_grid_reference():
    view = board_view(scenario(forces=[{"name": "x", "side": "blue", "at": "EU 22 72"}]), 1, "blue", [], "")
    sheet = Sheet.of(view.chart.grid)
    x, y = dict(sheet.eastings())[522_000], dict(sheet.northings())[3_872_000]
    assert (x, y) == pytest.approx((sheet.width / 2, sheet.height / 3))
    assert picture(view).getpixel((sheet.left + x, sheet.top + y)) == (128, 224, 255)


def test_grid_lines_fall_on_whole_kilometres_wherever_the_corner_is():
    sheet = Sheet.of(Grid.between("25S EU 105 605", "25S EU 205 705"))
    assert sheet.eastings()[0] == (511_000, pytest.approx(500 * sheet.scale))


def test_badges_differ_without_their_colours():
    badges = [symbols.badge(mark(side=side, state=state), LEGEND) for side in ("blue", "red") for state in STATES]
    shapes = {(b.getchannel("A").tobytes(), b.convert("L").point(lambda v: 255 * (v > 180)).tobytes()) for b in badges}
    assert len(shapes) == len(badges)


@pytest.mark.parametrize("count", [2, 12, 200])
def test_many_actions_at_one_place_share_a_box(count):
    marks = [mark("Relief site", "W" * 3000, f"BLUE {i}", state=STATES[i % len(STATES)]) for i in range(count)]
    view = board_view(DEFAULT, 3, "control", marks, "Turn 3")
    overlay, bare = lay_out(view), lay_out(board_view(DEFAULT, 3, "control", [], "Turn 3"))
    assert overlay.stamps[:-1] == bare.stamps
    assert (overlay.left_out, collisions(overlay)) == (0, [])
    assert picture(view).height < 3000


def test_the_action_in_hand_is_never_the_one_left_out():
    marks = [mark(label=f"B{i}", state="in-hand" if i == 7 else "full") for i in range(9)]
    assert [kept.label for kept in symbols.foremost(marks, 3, LEGEND)] == ["B0", "B1", "B7"]


def test_an_action_that_is_nowhere_is_only_in_the_key():
    bare, view = (board_view(DEFAULT, 1, "blue", marks, "") for marks in ([], [mark("Everywhere")]))
    assert lay_out(view).stamps == lay_out(bare).stamps
    assert picture(view).height > picture(bare).height


@pytest.mark.parametrize("words", ["", "\n\0\u202e", "🎉中文 مرحبا", "Z" + "\u0301" * 500, "\ufdfd" * 200, "W" * 3000])
def test_odd_text_never_reaches_the_map(words):
    odd = picture(board_view(DEFAULT, 1, "red", [mark(f"? {words}", words, words)], words))
    plain = picture(board_view(DEFAULT, 1, "red", [], "Turn 1"))
    assert odd.crop((0, 160, 1600, 1440)) == plain.crop((0, 160, 1600, 1440))


def test_an_overfull_map_leaves_things_out_and_does_not_pile_them_up():
    view = board_view(scenario(forces=[MARINES | {"name": f"Unit {i}"} for i in range(200)]), 1, "control", [], "")
    overlay = lay_out(view)
    assert overlay.left_out > 0
    assert collisions(overlay) == []
    assert picture(view).height > picture(board_view(scenario(), 1, "control", [], "")).height


@pytest.mark.parametrize("northeast", ["25S EU 11 61", "25S EU 16 78", "25S EU 40 70", "25S FV 90 90"])
def test_a_bare_map_of_any_shape_is_drawn(northeast):
    bare = scenario(map={"southwest": MAP["southwest"], "northeast": northeast}, forces=[], audiences=[])
    view = board_view(bare, 1, "engagement", [], "")
    assert 2 <= len(Sheet.of(view.chart.grid).eastings()) <= 17
    assert picture(view).height < 2200


def test_every_kind_of_ground_is_drawn_even_on_the_edge_or_with_no_extent():
    ground = MAP | {
        "places": [
            {"name": kind, "kind": kind, "at": f"{10 + 2 * i} 60"} for i, kind in enumerate(get_args(PlaceKind))
        ],
        "lines": [
            {"name": kind, "kind": kind, "path": path}
            for i, kind in enumerate(get_args(LineKind))
            for path in (["10 62", f"34 {64 + 2 * i}"], ["20 70", "20 70"])
        ],
        "areas": [
            {"name": kind, "kind": kind, "outline": outline}
            for i, kind in enumerate(get_args(AreaKind))
            for outline in ([f"{10 + 3 * i} 78", f"{13 + 3 * i} 78", f"{12 + 3 * i} 72"], ["20 70"] * 3)
        ],
    }
    view = board_view(scenario(map=ground, forces=[], audiences=[]), 1, "control", [mark("34 78")], "")
    assert (lay_out(view).left_out, collisions(lay_out(view))) == (0, [])
    assert {colours.HIGHWAY, colours.FOREST, colours.MARSH} <= {colour for _, colour in picture(view).getcolors()}
