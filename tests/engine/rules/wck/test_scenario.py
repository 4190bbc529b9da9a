import re
from itertools import pairwise
from pathlib import Path

import pytest

from bot.files.scenarios import read_scenario, shipped_scenario
from bot.offline.simulation import play_out, set_table
from engine.core.scenario import Section
from engine.rules.wck import computer, parts
from engine.rules.wck.rules import RULES
from engine.rules.wck.scenario import Scenario
from tests.engine.rules.wck.games import Match, sheet, unit


def shipped(name):
    return read_scenario(shipped_scenario("wck", name), Scenario)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"blue": {"inf": "4B n11"}}, "no area or unit called “n11”"),
        ({"blue": {"inf": "4B s1"}}, "must start on land"),
        ({"blue": {"ship": "4B m1 warship"}}, "at sea or in a port"),
        ({"blue": {"inf": "4E n1"}}, "not a step"),
        ({"blue": {"inf": "2B/4B n1"}}, "would grow stronger"),
        ({"blue": {"b1": "4B n1"}}, "already means something"),
        ({"blue": {"n2": "4B n1"}}, "Something else is called"),
        ({"blue": {"ghost": unit("4B n1", dummy=True)}}, "needs the module “dummies”"),
        ({"blue": {"late": unit("4B n1", arrives=6)}}, "after the last turn"),
        ({"blue": {"scud": "1C n1 ballistic-missile"}}, "needs a “range”"),
        ({"blue": {"ship": "4B s1 warship", "inf": "4B ship"}}, "cannot carry"),
        ({"blue": {"inf": "4B pool"}}, "Only special forces"),
        ({"areas": {"n1": "moutain"}}, "mountain"),
        ({"areas": {"n1": {"port": True}}}, "cannot be a port"),
        ({"areas": {"n1": {"at": [99, 5]}}}, "off the map"),
        ({"areas": {"n1": {"at": [15, 5]}}}, "on top of"),
        ({"lines": {"railways": [["n1", "n3"]]}}, "not neighbours"),
        ({"red_side": {"minefields": {"o1": 1}}, "modules": ["mines"]}, "only in littoral"),
        ({"sequence": ["reconstitution", "red-operations"]}, "at its end"),
    ],
)
def test_a_mistake_is_named(given, words):
    with pytest.raises(ValueError, match=words):
        Scenario.model_validate(sheet(**given))


def test_areas_that_touch_only_at_a_corner_are_not_adjacent():
    assert Scenario.model_validate(sheet()).neighbours["m2"] == ["n2", "m1", "m3", "s2"]


def test_koreas_seas_join_round_the_peninsula_and_only_the_dmz_joins_north_to_south():
    korea = shipped("korea")
    seas = [area for area in korea.map.areas if korea.is_sea(area)]
    ring = ["korea-bay", "kyonggi-bay", "yellow-sea", "strait", "east-sea", "wonsan-bay"]
    assert sorted(seas) == sorted(ring)
    assert all(second in korea.neighbours[first] for first, second in pairwise(ring))
    owners = {key: area.owner for key, area in korea.map.areas.items()}
    front = {key for key in owners if owners[key] == "blue" and "red" in map(owners.get, korea.neighbours[key])}
    assert front == {"munsan", "chorwon", "sokcho"}


@pytest.mark.parametrize(
    ("name", "players", "games"),
    [
        ("default", ["standard", "random"], 2),
        ("default", ["random", "standard"], 2),
        ("starter", ["random", "random"], 2),
        ("korea", ["standard", "random"], 1),
    ],
)
def test_computer_players_finish_every_shipped_scenario_with_no_refused_move(name, players, games):
    for seed in range(games):
        played = play_out(set_table(RULES, shipped(name), players, {}, str(seed)))
        assert (played.refusal, played.play.game.stage) == (None, "over")
        if "standard" in players:
            assert played.play.game.winner == ("blue", "red")[players.index("standard")]


async def test_a_person_plays_a_turn_against_the_computer(table):
    await table.play("erin: new wck\nerin: join blue\nerin: assign computer red")
    await table.play("erin: standing air=never shifts=losses retreats=auto\nerin: start")
    assert "attacks" in (await table.play("erin: done")).to("room:engagement").text
    assert (await table.status("erin"))["phase"] == "blue-operations"


@pytest.mark.parametrize(("traits", "moves"), [([], False), (["heroic"], True)])
def test_the_computer_takes_only_a_heroic_leader_to_the_front(traits, moves):
    ours = {"guard": "6B/3B n1", "chief": unit("1C n1 leader", traits=traits)}
    match = Match(ours, areas={"n2": {"owner": "red", "points": 5}}, modules=["leaders"])
    assert computer.standard(match.view("blue")) == ["move b1 n2" if moves else "done"]


def test_the_star_on_the_board_counts_areas_and_the_head_start():
    match = Match(areas={"n5": {"owner": "red", "points": 2}}, red_side={"head_start": 3})
    assert [side["points"] for side in RULES.board(match.view("blue")).view["sheets"]] == [0, 5]


def test_the_reference_names_every_key():
    page = (Path(__file__).parents[4] / "docs" / "wck-scenarios.md").read_text(encoding="utf-8")
    sections = [model for model in Section.__subclasses__() if model.__module__ == parts.__name__]
    keys = {key for model in (Scenario, *sections) for key in model.model_fields}
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    assert len(keys) > 100 and not keys - named
