from collections import Counter
from random import Random

import pytest

from bot.files.scenarios import read_scenario, shipped_scenario
from bot.offline.simulation import play_out, set_table
from engine.core.refusal import Refusal
from engine.rules.cyberwar import computer
from engine.rules.cyberwar.rules import RULES
from tests.engine.rules.cyberwar.games import Match

DEFAULT = read_scenario(shipped_scenario("cyberwar", "default"), RULES.scenario_model)


def simulated(levels, seed, **options):
    result = play_out(set_table(RULES, DEFAULT, levels, {name: [value] for name, value in options.items()}, str(seed)))
    assert (result.refusal, result.play.game.stage) == (None, "over")
    return result.play.game


@pytest.mark.parametrize("players", [2, 3, 6])
def test_games_finish_with_no_refused_order(players):
    game = simulated((["standard", "random"] * 3)[:players], players, support="yes", rebuilding="yes")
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


def test_standard_pays_a_fresh_ransom_and_waits_out_an_old_one():
    match = Match({"red": "R1 R3 R6 R8 G8 G7 G5 G2", "green": {"servers": {"G1": 1, "G3": 1}}})
    match.round([99], red="implant G0")
    assert RULES.think(match.view("green"), "standard", Random(1)) == ["orders pay; ready"]
    for _ in range(4):
        match.round()
    assert RULES.think(match.view("green"), "standard", Random(1)) == ["orders ready"]
