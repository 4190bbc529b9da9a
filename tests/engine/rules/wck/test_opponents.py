"""The computer's levels. How often each wins is for benchmarks/tournament.py."""

from random import Random

import pytest

from benchmarks.sparring.wck import POLICIES, all_seeing
from bot.host.computers import chance_for
from bot.offline.simulation import play_out, set_table
from engine.rules.wck.rules import RULES
from tests.engine.rules.wck.games import Match, level, unit
from tests.engine.rules.wck.test_scenario import shipped


def strong(match, name="blue", seed=0):
    (text,) = RULES.think(match.view(name), "strong", Random(seed))
    return text


@pytest.mark.parametrize("player", ["gentle", "standard", "strong"])
def test_each_level_varies_its_opening_and_repeats_it_for_a_seed(player):
    view = Match(scenario=shipped("default"), phase="red-operations").view("red")
    openings = [tuple(RULES.think(view, player, Random(seed))) for seed in (*range(5), 0)]
    assert len(set(openings)) > 1 and openings[0] == openings[-1]


@pytest.mark.parametrize(
    ("name", "players"),
    [
        ("default", ("strong", "gentle")),
        ("default", ("rush", "strong")),
        ("starter", ("turtle", "greedy")),
        ("starter", ("all-seeing", "standard")),
        pytest.param("korea", ("strong", "strong"), marks=pytest.mark.long),
    ],
)
def test_every_player_finishes_a_game_with_no_refused_move(name, players):
    def mind(play, person, view):
        player, chance = players[person.side == "red"], chance_for(play, person)
        if player == "all-seeing":
            return all_seeing(play, person, chance)
        return POLICIES[player](view, chance) if player in POLICIES else RULES.think(view, player, chance)

    played = play_out(set_table(RULES, shipped(name), [], {}, "a"), mind)
    assert (played.refusal, played.play.game.stage) == (None, "over")


def test_strong_cannot_tell_a_dummy_from_armor_but_the_all_seeing_player_can():
    def facing(**more):
        red = {"foe": unit("9A/6A n2 armor", **more)}
        return Match({"inf": "3C/1C n1"}, red, {"n2": {"owner": "red", "points": 5}}, modules=["dummies"])

    real, bluff = facing(), facing(dummy=True)
    assert strong(real) == strong(bluff)
    seen = [all_seeing(match.play, match.people["blue"], Random(0)) for match in (real, bluff)]
    assert "n2" not in seen[0][0] and "n2" in seen[1][0]


def test_strong_sees_the_reply_and_keeps_its_last_guard_where_the_enemy_would_win():
    areas = {"n3": {"owner": "blue", "terrain": "city"}, "n2": {"owner": "red", "points": 3}}
    given = ({"guard": "4B/2B n3"}, {"foe": "5A/3A n4"}, areas, level(1))
    assert strong(Match(*given, red_side=level(1, "red"))).endswith(" n2")
    assert not strong(Match(*given, red_side={**level(1, "red"), "wins_by_holding": ["n3"]})).endswith(" n2")


def test_strong_buys_the_shift_that_saves_a_unit():
    match = Match({"tank": "8B n2"}, {"foe": "4B n2"}, ask=["shifts"], blue_side=level(1))
    match.say("blue", "attack @tank", 1)
    match.say("red", strong(match, "red"))
    assert match.steps("foe") == 1
