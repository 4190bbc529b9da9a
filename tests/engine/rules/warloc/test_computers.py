from collections import Counter
from random import Random

import pytest

from bot.offline.simulation import play_out, set_table
from engine.rules.warloc import movement
from engine.rules.warloc.rules import RULES
from tests.engine.rules.warloc.games import DEFAULT, Match, position


def winner(levels, seed, **options):
    result = play_out(set_table(RULES, DEFAULT, levels, {name: [value] for name, value in options.items()}, str(seed)))
    assert (result.refusal, result.play.game.stage) == (None, "over")
    return result.play.game.winner


@pytest.mark.parametrize("options", [{}, {"fog": "yes", "choices": "auto"}])
def test_standard_beats_random_from_either_seat_with_no_refused_move(options):
    assert winner(["standard", "random"], 1, **options) == "blue"
    assert winner(["random", "standard"], 1, **options) == "red"


def test_standard_takes_a_win_and_closes_the_door_on_one():
    red = position("red", "move", "T820 1215; ROK5 1421")
    red.say("red", *RULES.think(red.view("red"), "standard", Random(1)))
    assert red.play.game.winner == "red"
    blue = position("blue", "move", "T820 1215; ROK5 1220; ROK6 1120; ROK7 1221; US2 1222")
    blue.say("blue", *RULES.think(blue.view("blue"), "standard", Random(1)))
    blue.skip_to(3, "red", "move")
    assert set(DEFAULT.chart.objective.hexes).isdisjoint(movement.reach(blue.view("red"), "T820").costs)


def test_random_picks_uniformly_among_a_units_attacks_and_none():
    view, luck = position("red", "combat", "T820 1420; ROK5 1421; ROK6 1419").view("red"), Random(1)
    picks = Counter(RULES.think(view, "random", luck)[0] for _ in range(600))
    assert len(picks) == 3
    assert all(160 < count < 240 for count in picks.values())


@pytest.mark.parametrize(("levels", "options"), [(["strong", "gentle"], {}), (["gentle", "strong"], {"fog": "yes"})])
def test_strong_beats_gentle_from_either_seat_with_no_refused_move(levels, options):
    assert winner(levels, 1, **options) == ["blue", "red"][levels.index("strong")]


def test_strong_closes_the_way_in_and_plays_the_same_for_the_same_seed():
    match = position("blue", "move", "T820 1215; M806 1016; ROK5 1220; ROK6 1120; ROK7 1221; US2 1222")
    orders = RULES.think(match.view("blue"), "strong", Random(1))
    assert orders == RULES.think(match.view("blue"), "strong", Random(1))
    match.say("blue", *orders)
    match.skip_to(3, "red", "move")
    for key in ("T820", "M806"):
        assert set(DEFAULT.chart.objective.hexes).isdisjoint(movement.reach(match.view("red"), key).costs)


@pytest.mark.parametrize("level", ["gentle", "standard", "strong"])
def test_each_level_varies_its_opening(level):
    match = Match()
    match.skip_to(1, "red", "move")
    assert len({RULES.think(match.view("red"), level, Random(seed))[0] for seed in range(3)}) > 1


def test_a_stand_in_leaves_a_late_players_set_up_alone():
    match = Match()
    assert RULES.stand_in(match.play, match.people["red"].id) == ["done"]


def test_reds_guns_run_for_an_objective_that_nobody_guards():
    match = position("red", "move", "ART620 1014")
    match.state.units.pop("ROK8")
    match.say("red", *RULES.think(match.view("red"), "standard", Random(1)))
    assert DEFAULT.chart.to_objective[match.at("ART620")] < DEFAULT.chart.to_objective[1014]
