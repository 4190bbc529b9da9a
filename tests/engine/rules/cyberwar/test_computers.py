from collections import Counter
from random import Random

import pytest

from benchmarks.sparring.cyberwar import POLICIES
from bot.files.scenarios import read_scenario, shipped_scenario
from bot.offline.simulation import play_out, set_table
from engine.core.refusal import Refusal
from engine.rules.cyberwar import computer
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.foresight import look_ahead
from engine.rules.cyberwar.prospects import Prospects
from engine.rules.cyberwar.rules import RULES
from tests.engine.rules.cyberwar.games import Match

DEFAULT = read_scenario(shipped_scenario("cyberwar", "default"), RULES.scenario_model)
LEVELS = ["strong", "random", "gentle", "standard", "standard", "random"]
HIDDEN = ["G1", "G1 G3 G6 G8:4 P8:4"]


def simulated(levels, seed, **options):
    result = play_out(set_table(RULES, DEFAULT, levels, {name: [value] for name, value in options.items()}, str(seed)))
    assert (result.refusal, result.play.game.stage) == (None, "over")
    return result.play.game


@pytest.mark.parametrize("players", [2, 3, 6])
def test_games_finish_with_no_refused_order(players):
    game = simulated(LEVELS[:players], players, support="yes", rebuilding="yes", rounds="12")
    assert len(game.sides) == players


def test_standard_beats_random_from_either_seat():
    assert [simulated(["standard", "random"], seed).winner for seed in range(2)] == ["red", "red"]
    assert [simulated(["random", "standard"], seed).winner for seed in range(2)] == ["green", "green"]


def test_four_players_are_refused():
    with pytest.raises(Refusal, match="2, 3 or 6 players"):
        simulated(["standard"] * 4, 1)


def test_random_picks_uniformly_among_legal_orders():
    seat, luck = Match(points=1).view("red").seat, Random(1)
    picks = Counter(str(computer.plan(seat, "random", luck)[0]) for _ in range(800))
    assert len(picks) == 8
    assert all(70 < count < 130 for count in picks.values())


@pytest.mark.parametrize("level", ["gentle", "standard", "strong"])
def test_a_level_varies_its_orders_repeats_them_for_a_seed_and_cannot_see_through_the_fog(level):
    views = [Match({"red": "R1 R2 R3 R5 R6 R7 R8", "green": theirs}, 7, players="2").view("red") for theirs in HIDDEN]
    plans = [[RULES.think(view, level, Random(seed))[0] for seed in range(4)] for view in views]
    assert plans[0] == plans[1]
    assert len(set(plans[0])) > 1


def test_looking_ahead_finds_the_server_that_holds_a_network_together():
    red = "R1 R2 R3 R4 R5 R6 R7 R8 G8 G7 G6 G4 G5 G3"
    prospects = Prospects(Draft(Match({"red": red}, players="2").view("red").seat))
    prospects.hostile = dict.fromkeys(prospects.hostile, 0) | dict.fromkeys(["G1", "G2", "B1", "B3", "B6", "B8"], 1)
    assert prospects.to_keep["G8"] == prospects.to_keep["G3"]
    look_ahead(prospects, Random(1))
    assert prospects.to_keep["G8"] > 1.2 * prospects.to_keep["G3"]


def test_standard_destroys_the_last_gateway():
    match = Match({"red": "R1 R3 R6 R8 G8 G7 G5 G4 G3", "green": "G1 G2"}, points=6, players="2")
    match.round([99], red="deny G1", points=3)
    assert RULES.think(match.view("red"), "standard", Random(1)) == ["orders deny G2 from G5; ready"]


@pytest.mark.parametrize("policy", POLICIES)
def test_a_sparring_partner_is_no_level_and_gives_legal_orders(policy):
    with pytest.raises(Refusal, match=policy):
        simulated([policy, "standard"], 1)
    play = set_table(RULES, DEFAULT, ["standard"] * 2, {"rounds": ["8"]}, "1")
    assert play_out(play, lambda _play, _person, view: POLICIES[policy](view, Random(1))).refusal is None
    assert len(play.state.owned("red")) > 5


def test_standard_pays_a_fresh_ransom_and_waits_out_an_old_one():
    match = Match({"red": "R1 R3 R6 R8 G8 G7 G5 G2", "green": {"servers": {"G1": 1, "G3": 1}}})
    match.round([99], red="implant G0")
    assert RULES.think(match.view("green"), "standard", Random(1)) == ["orders pay; ready"]
    for _ in range(4):
        match.round()
    assert RULES.think(match.view("green"), "standard", Random(1)) == ["orders ready"]
