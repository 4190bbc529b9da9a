import math
import subprocess
import sys

import pytest

from bot.cli.calc import answer
from bot.files.problems import FileError
from engine.core.refusal import Refusal
from engine.parts.map import framing
from engine.parts.map.atlas.places import DATA
from engine.parts.map.degrees import Degrees, PositionError, read_degrees
from engine.parts.map.geography import Map
from tests.engine.parts.map.real_places import force, scenario


@pytest.mark.parametrize(
    "text",
    ["54.683, 25.283", "54.683 25.283", "54°41′N 25°17′E", "N54 41 E25 17", "5441N 02517E", "54,683; 25,283"],
)
def test_degrees_are_read_as_people_paste_them(text):
    assert read_degrees(text) == pytest.approx((54.683, 25.283), abs=0.001)


@pytest.mark.parametrize("text", ["95.0, 20.0", "54°61′N 25°E", "54N 25N"])
def test_degrees_that_are_nowhere_on_earth_are_refused(text):
    with pytest.raises(PositionError):
        read_degrees(text)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *(("Lodz", "Łódź, Poland"), ("kiev", "Kyiv, Ukraine"), ("Königsberg", "Kaliningrad, Russia")),
        *(("St Petersburg", "Saint Petersburg, Russia"), ("Москва", "Moscow, Russia"), ("Paris", "Paris, France")),
        *(("Tripoli, Lebanon", "Tripoli, Lebanon"), ("Tripoli Libya", "Tripoli, Libya"), ("UK", "United Kingdom")),
    ],
)
def test_a_town_is_found_by_its_common_spellings(typed, name):
    assert answer(f'map locate "{typed}"')["name"] == name


def test_the_calculator_locates_and_does_not_guess():
    narva = answer('map locate "Narva"')
    assert (round(narva["lat"], 3), round(narva["lon"], 2), narva["mgrs"][:5]) == (59.377, 28.19, "35VNF")
    assert answer(f"map locate {narva['mgrs']}")["lat"] == pytest.approx(narva["lat"], abs=1e-4)
    with pytest.raises(Refusal, match=r"Tripoli, Libya.*Tripoli, Lebanon"):
        answer("map locate Tripoli")
    with pytest.raises(Refusal, match="Did you mean “Narva”"):
        answer("map locate Narvaa")


@pytest.mark.parametrize(
    ("start", "end", "km"),
    [
        ("Narva", "54.687, 25.280", 551.2),
        ("0N 0E", "90N 0E", 10_001.966),  # a quarter of the WGS 84 meridian
        ("0N 179E", "0N 179W", 2 * math.pi * 6378.137 / 180),
    ],
)
def test_a_distance_is_the_geodesic(start, end, km):
    assert answer(f'map distance from="{start}" to="{end}"')["km"] == pytest.approx(km, rel=0.0005)


@pytest.mark.parametrize(
    ("keys", "projection", "on", "off"),
    [
        ({"region": "France"}, "azimuthal", "Ajaccio", "Saint-Denis, Reunion"),
        ({"region": "Estonia, Latvia and Kaliningrad"}, "azimuthal", "Kaliningrad", "Warsaw"),
        ({"region": "Fiji"}, "azimuthal", "18S 179W", "Auckland"),
        ({"around": "Narva", "across": "120 km"}, "utm", "35VNF6761382666", "Tallinn"),
        ({"around": "Narva", "across": "1 km"}, "utm", "Narva", "59.4N 28.19E"),
        ({"around": "90N 0E", "across": "6000 km"}, "azimuthal", "Tromso", "London"),
        ({"southwest": "53.8N 19.8E", "northeast": "55.4N 25.6E", "atlas": True}, "azimuthal", "Vilnius", "Riga"),
    ],
)
def test_a_frame_holds_what_it_names_and_little_more(keys, projection, on, off):
    ground = Map.model_validate(keys)
    assert ground.grid.projection == projection
    assert ground.grid.holds(ground.gazetteer().find(on))
    with pytest.raises(PositionError, match="off the map"):
        ground.gazetteer().find(off)


def test_of_two_namesakes_the_one_on_the_map_is_meant():
    ground = Map(region=["Lebanon"])
    assert ground.grid.degrees(ground.gazetteer().find("Tripoli")) == pytest.approx((34.43, 35.84), abs=0.01)
    assert framing.names_in("Tripoli, Lebanon, Cyprus and 34.5, 33.1") == ["Tripoli, Lebanon", "Cyprus", "34.5, 33.1"]


def test_a_corner_of_a_world_map_is_taken_to_the_edge_of_the_earth():
    grid = Map(region=["world"]).grid
    assert all(map(math.isfinite, (*grid.degrees((0, 0)), *grid.degrees((grid.width, grid.height // 3)))))
    assert grid.degrees(grid.place(Degrees(-33.9, 151.2))) == pytest.approx((-33.9, 151.2), abs=0.001)


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ({"map": {"region": "Estnia"}}, "Did you mean “Estonia”"),
        ({"map": {"around": "Narva"}}, "“across” is missing"),
        ({"map": {"around": "Narva", "across": "500 m"}}, "from 1 km to 40,000 km"),
        ({"map": {"around": "Tripoli", "across": "90 km"}}, "Write “Tripoli, Libya” or “Tripoli, Lebanon”"),
        ({"map": {"region": "Estonia", "around": "Narva"}}, "needs one of these"),
        ({"map": {"region": "Estonia"}, "forces": [force("A", "blue", "Paris")]}, "“Paris, France” is off the map"),
        ({"map": {"region": "Estonia"}, "shading": [{"area": "Estonia", "track": "mood"}]}, "No track is called"),
        ({"map": {"region": "Estonia"}, "shading": [{"area": "Peru", "held_by": "red"}]}, "not a country or a named"),
    ],
)
def test_a_mistake_in_a_map_is_explained_with_its_line(keys, sentence):
    with pytest.raises(FileError, match=rf"Line \d+: .*{sentence}"):
        scenario(**keys)


def test_the_atlas_is_small_and_a_game_without_it_loads_none_of_its_libraries():
    assert sum(len(file.read_bytes()) for file in DATA.iterdir()) < 4_500_000
    game = """
import sys
from bot.cli.catalogue import CATALOGUE
from bot.files.scenarios import open_scenario, shipped_scenario
from bot.offline.scenario_trial import trial_game
play = trial_game(CATALOGUE.rules("iwx"), open_scenario(shipped_scenario("iwx", "starter")), {})
CATALOGUE.paint(play.rules.board(play.view), {})
print(*{"numpy", "pyproj", "shapely"} & set(sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", game], capture_output=True, check=True).stdout.strip() == b""
