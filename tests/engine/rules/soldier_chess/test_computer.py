from random import Random

import pytest

from bot.offline.simulation import play_out, set_table
from engine.rules.soldier_chess.rules import RULES
from tests.engine.rules.soldier_chess.battles import CARDS, Game, point, shipped


def choice(game):
    (command,) = RULES.think(game.view(game.battle.side), "standard", Random(1))
    return command


def test_standard_checkmates_when_it_can():
    assert choice(Game("6k1/5ppp/8/7q/8/8/4B3/K2R4 w")) == "move d1d8"


def test_standard_guards_against_checkmate():
    game = Game("3r2k1/5ppp/8/n7/1P6/8/5PPP/6K1 w")
    assert not game.do(choice(game)).moves("Rd1").over


def test_standard_weighs_the_odds_of_an_assault():
    fen = "6k1/8/8/2r1b3/3P4/8/8/7K w"
    assert choice(Game(fen, "combat", ground={"urban": ["c5"]})) == "move d4e5"
    assert choice(Game(fen, "combat", ground={"urban": ["e5"]})) == "move d4c5"


def test_standard_steps_out_of_check_rather_than_stake_the_game_on_the_cards():
    fen = "7k/7p/8/4q3/3P4/8/8/4K3 w"
    assert choice(Game(fen)) == "move d4e5"
    assert choice(Game(fen, "combat")).startswith("move e1")


def test_standard_counts_the_cards():
    game = Game("7k/7p/8/4r3/8/8/7P/Q3K3 w", "combat")
    game.battle.deck = [CARDS["5♣"], CARDS["6♣"]]
    assert choice(game) == "move a1e5"


def test_standard_uses_its_orders_and_its_decision_point():
    assert choice(Game("3r3k/7p/3r4/8/8/8/P7/K2Q4 w", "staff")) == "order raid d1d6"
    game = Game(modules="staff")
    game.plans["white"].decision_point = point("Nf6", "reached")
    assert choice(game).startswith("execute")


def test_standard_takes_a_draw_only_when_it_is_far_behind():
    assert choice(Game("1r4k1/8/8/8/8/8/P7/K7 w").do("draw", "black")) == "draw"
    assert choice(Game().do("draw", "black")) != "draw"


@pytest.mark.parametrize(("levels", "winner"), [(["standard", "random"], "white"), (["random", "standard"], "black")])
def test_standard_beats_random_from_either_seat(levels, winner):
    assert play_out(set_table(RULES, shipped("default"), levels, {}, "test")).play.game.winner == winner


def test_random_games_with_everything_on_finish_with_no_refused_move():
    for seed in "abc":
        result = play_out(set_table(RULES, shipped("everything"), ["random", "random"], {}, seed))
        assert (result.refusal, result.play.game.stage) == (None, "over")
