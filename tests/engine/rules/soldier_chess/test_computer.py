from random import Random

import pytest

from bot.offline.simulation import play_out, set_table
from engine.rules.soldier_chess.rules import RULES
from tests.engine.rules.soldier_chess.battles import CARDS, Game, point, shipped

CAREFUL = pytest.mark.parametrize("level", ["standard", "strong"])


def choice(game, level="standard", seed=1):
    (command,) = RULES.think(game.view(game.battle.side), level, Random(seed))
    return command


@CAREFUL
def test_it_checkmates_when_it_can(level):
    assert choice(Game("6k1/5ppp/8/7q/8/8/4B3/K2R4 w"), level) == "move d1d8"


@CAREFUL
def test_it_guards_against_checkmate(level):
    game = Game("3r2k1/5ppp/8/n7/1P6/8/5PPP/6K1 w")
    assert not game.do(choice(game, level)).moves("Rd1").over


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


def test_strong_sees_a_checkmate_in_two_and_a_fork():
    assert choice(Game("1r4k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w"), "strong") == "move d2d8"
    assert choice(Game("q3k3/7p/8/3N4/8/8/7P/6K1 w"), "strong") == "move d5c7"


def test_strong_takes_the_check_that_only_a_poor_assault_can_remove():
    fen = "qr4rk/6pp/8/8/8/8/2Q2PPP/5NK1 w"
    assert choice(Game(fen, "combat"), "strong") == "move c2h7"
    assert choice(Game(fen), "strong") != "move c2h7"


@pytest.mark.parametrize("level", ["gentle", "standard", "strong"])
def test_a_level_varies_its_opening_and_repeats_it_for_a_seed(level):
    game = Game(modules="combat").moves("e4")
    replies = [choice(game, level, seed) for seed in range(8)]
    assert len(set(replies)) >= 3
    assert choice(game, level, 0) == replies[0]


def test_strong_sets_its_own_targets_and_cannot_see_the_enemys():
    play = set_table(RULES, shipped("default"), ["strong", "strong"], {"turns": ["1"]}, "test")
    assert play_out(play).refusal is None
    assert [target.kind for target in play.state.plans["black"].targets] == ["Q"] * 3
    game = Game("7k/p5pp/8/3r4/8/8/6PP/3Q2K1 w", "staff")
    game.battle.brigades["white"].orders_left = 0
    blind = choice(game, "strong")
    game.plans["black"].targets = [point(f"Q{blind[-2:]}")]
    assert choice(game, "strong") == blind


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
