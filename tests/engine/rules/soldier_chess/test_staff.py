import pytest

from bot.offline.simulation import act, set_table
from engine.rules.soldier_chess.orders import ORDERS, open_orders
from engine.rules.soldier_chess.rules import RULES
from engine.rules.soldier_chess.units import SQUARES
from tests.engine.rules.soldier_chess.battles import LOSES, WINS, Game, point, shipped


@pytest.mark.parametrize(
    ("name", "fen", "squares"),
    [
        ("jump-toc", "2r4k/8/8/8/8/8/PP6/K7 w", "b1 a3 b3"),
        ("raid", "7k/3p4/3p4/8/8/8/8/K2Q2n1 w", "d6 g1"),
        ("oblique-attack", "7k/8/8/8/8/8/2p5/K2R4 w", "c2 e2 f3"),
        ("change-camouflage", "7k/7p/8/8/8/8/3P4/K2B4 w", "c1 e1"),
        ("dismount", "7k/7p/8/8/8/8/3P4/K2B4 w", "c2 e2"),
        ("shoot-and-scoot", "7k/8/8/8/8/6p1/8/K6N w", "f2"),
        ("seize-high-ground", "7k/8/8/8/8/2p5/3P4/K7 w", "c2 e2 d3 e3"),
        ("mount-troops", "7k/8/8/1P6/6p1/8/3P2P1/K7 w", "b6 b7 d3 d4 d5 g3"),
    ],
)
def test_each_order_reaches_these_squares(name, fen, squares):
    assert {SQUARES[move.target] for move in open_orders(Game(fen, "staff").field)[name]} == set(squares.split())


def test_the_book_names_eight_orders():
    assert "".join(order.kind for order in ORDERS.values()) == "KQRBBNPP"


def test_an_order_comes_besides_the_move_but_its_unit_acts_once():
    game = Game(modules="staff").do("order mount-troops e2e5")
    assert (game.at("e5"), game.battle.side) == ("P", "white")
    assert "acted already" in game.refused("move e6")


def test_a_side_has_two_orders_and_each_once():
    game = Game(modules="staff").do("order mount-troops e2e5")
    assert "already" in game.refused("order mount-troops d2d5")
    assert "no fragmentary order left" in game.do("order dismount f1e2").refused("order jump-toc e1e3")


def test_a_toc_that_jumps_does_not_castle_then_or_later():
    game = Game("4k3/8/8/8/8/8/8/4K2R w K", "staff").do("order jump-toc e1g1")
    assert (game.at("h1"), game.battle.position.castling) == ("R", "")


@pytest.mark.parametrize(("cards", "left"), [(WINS, "."), (LOSES, "r")])
def test_raiding_helicopters_come_home_whatever_happens(cards, left):
    game = Game("7k/7p/3r4/8/8/8/8/K2Q4 w", "staff combat").do("order raid d1d6", cards=cards)
    assert (game.at("d1"), game.at("d6")) == ("Q", left)


def test_an_oblique_attack_takes_the_square():
    assert Game("7k/8/8/8/8/5n2/8/K2R4 w", "staff").do("order oblique-attack d1f3").at("f3") == "R"


def test_dismounted_troops_are_dug_in_until_they_move():
    game = Game("2r4k/8/8/8/8/8/8/K2B4 w", "staff combat").do("order dismount d1c2").moves("Kb1")
    assert (game.at("d1"), game.credits("Rxc2")) == ("B", {"dug in": -2})
    assert game.moves("Kh7 c3").credits("Rxc3") == {}


def test_shoot_and_scoot_halts_what_the_artillery_covered_for_one_move():
    game = Game("7k/8/8/3r4/8/2N5/8/K7 w", "staff").do("order shoot-and-scoot c3e2").moves("Kb1")
    assert game.targets("d5") == set()
    assert "d1" in game.moves("Kh7 Ka1").targets("d5")


def test_no_staff_tool_works_in_check():
    game = Game("r6k/8/8/8/4n3/8/4P3/K7 w", "staff")
    game.plans["white"].targets, game.plans["white"].decision_point = [point("Ne4")], point("Ne4", "reached")
    for command in ("order jump-toc a1c1", "execute a1b1", "strike 1"):
        assert "out of check" in game.refused(command)


def test_an_order_may_neither_expose_its_own_toc_nor_check_the_enemys():
    assert "uncover either TOC" in Game("7k/6b1/8/8/8/8/1P5P/K7 w", "staff").refused("order mount-troops b2b4")
    assert "uncover either TOC" in Game("8/8/3k4/8/8/8/4P3/K7 w", "staff").refused("order mount-troops e2e5")


def test_an_order_that_names_only_the_unit_is_asked_about():
    assert "e2e3, e2e4 or e2e5" in Game(modules="staff").refused("order mount-troops e2")


def test_a_follow_up_allows_one_order_after_the_move():
    game = Game(modules="staff").do("move e4 follow-up=yes")
    assert "You have moved" in game.refused("move d4")
    assert "halted unit" in game.refused("order mount-troops e4e6")
    game.do("order mount-troops d2d5")
    assert (game.at("d5"), game.battle.side, game.battle.phase) == ("P", "black", "move")


def test_a_follow_up_can_be_passed_but_a_move_cannot():
    game = Game(modules="staff")
    assert "cannot pass" in game.refused("done")
    assert game.do("move e4 follow-up=yes").do("done").battle.side == "black"


def test_checkmate_ends_the_game_before_any_follow_up_or_strike():
    game = Game("7k/6pp/8/8/8/8/8/K2R4 w", "staff")
    assert game.do("move Rd8 follow-up=yes").play.game.winner == "white"


def test_a_reached_decision_point_gives_one_extra_move_even_after_the_enemy_leaves():
    game = Game(modules="staff")
    game.plans["white"].decision_point = point("Nf6")
    assert "after the enemy has reached it" in game.refused("execute e4")
    game.moves("a3 Nf6 a4 Ng8").do("execute e4")
    assert (game.at("e4"), game.battle.side) == ("P", "white")
    assert "once" in game.refused("execute d4")


def test_the_extra_move_is_no_assault_and_comes_before_the_move():
    game = Game(modules="staff")
    game.plans["white"].decision_point = point("Pd5")
    assert "no assault" in game.moves("e4 d5").refused("execute exd5")
    assert "before your move" in game.do("move a3 follow-up=yes").refused("execute Nf3")


def test_a_target_is_destroyed_on_arrival_once_and_only_if_it_is_the_kind_named():
    game = Game("3r3k/8/2n2n2/8/8/8/P7/K7 b", "staff")
    game.plans["white"].targets = [point("Nd4")]
    assert game.moves("Rd4 a3").at("d4") == "r"
    assert game.moves("Rd8 a4 Nd4").at("d4") == "."
    assert game.moves("a5 Nd7 a6 Nc5 Kb1 Ne6 Ka1 Nd4").at("d4") == "n"


def test_a_held_target_waits_for_the_order_to_strike():
    game = Game("7k/7p/2n5/8/8/8/P7/K7 b", "staff")
    game.plans["white"].targets = [point("Nd4")]
    assert game.do("hold-fire 1", "white").moves("Nd4").at("d4") == "n"
    assert (game.do("strike 1").at("d4"), game.battle.side) == (".", "white")
    assert "struck already" in game.refused("release-fire 1")


def test_a_target_that_arrives_with_check_is_struck_once_the_toc_is_out_of_it():
    game = Game("7k/7p/8/8/3n4/8/P7/K7 b", "staff")
    game.plans["white"].targets = [point("Nc2")]
    assert game.moves("Nc2").at("c2") == "n"
    assert game.moves("Kb1").at("c2") == "."


def test_a_strike_that_would_uncover_a_toc_waits():
    game = Game("3k4/7p/2n5/8/8/8/8/K2R4 b", "staff")
    game.plans["white"].targets = [point("Nd4")]
    assert game.moves("Nd4").at("d4") == "n"
    assert "uncover a TOC" in game.refused("strike 1")


def test_staff_verbs_are_refused_without_the_module():
    game = Game()
    for command in ("plan", "orders", "order raid d1d7", "dp knight f6", "hold-fire 1", "move e4 follow-up=yes"):
        assert "not in play" in game.refused(command)


def test_held_planning_waits_although_both_are_ready_and_ends_once_released():
    play = set_table(RULES, shipped("default"), ["random", "random"], {}, "test")
    play.game.holds.update({name: timer.serial for name, timer in play.clock.timers.items()})
    for side in ("white", "black"):
        act(play, play.table.people[play.table.team(side)[0]], "ready")
    assert play.state.battle.phase == "plan"
    play.game.holds.clear()
    act(play, play.table.lead, "extend 1m")
    assert play.state.battle.phase == "move"
