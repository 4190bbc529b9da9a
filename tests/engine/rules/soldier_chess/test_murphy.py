import pytest

from engine.rules.soldier_chess import murphy
from engine.rules.soldier_chess.units import power
from tests.engine.rules.soldier_chess.battles import CARDS, Game, point

MIDDLE_GAME = "6k1/8/1qrbn1p1/7p/7P/1QRBN1P1/8/6K1 w"


def dealt(face, fen=MIDDLE_GAME, modules="combat staff"):
    game = Game(fen, modules)
    game.outcome = murphy.befall(game.field, CARDS[face], lambda squares: squares[0])
    return game


def fortune(game, side):
    """Higher for whatever a commander would rather have."""
    brigade, position = game.battle.brigades[side], game.battle.position
    friction, squares = brigade.friction, position.squares(side)
    advance = sum(square // 8 if side == "white" else 7 - square // 8 for square in squares)
    hampered = len(friction.halted) + bool(friction.reach) + friction.holds_fire + friction.jammed
    helped = friction.credit + len(brigade.dug_in) + brigade.orders_left
    return sum(power(position.board[square]) for square in squares) + advance + helped - hampered


def test_each_suit_is_one_of_the_four_kinds_and_each_card_has_a_name_of_its_own():
    assert set(murphy.CARDS) == set(murphy.KIND_OF_SUIT) == set("♣♦♥♠")
    assert len({murphy.entry_for(card)[0] for card in CARDS.values()}) == 52


@pytest.mark.parametrize("face", CARDS)
def test_two_to_ten_hurt_the_drawer_and_jack_to_ace_help(face):
    game = Game(MIDDLE_GAME, "combat staff")
    game.battle.brigades["white"].lost = ["P"]
    before = fortune(game, "white") - fortune(game, "black")
    murphy.befall(game.field, CARDS[face], lambda squares: squares[0])
    change = fortune(game, "white") - fortune(game, "black") - before
    assert change > 0 if face[0] in "JQKA" else change < 0


def test_a_card_is_drawn_before_each_move_and_lasts_for_that_move():
    game = Game(MIDDLE_GAME, "murphy")
    assert len(game.battle.deck) == 51
    game.battle.deck = [CARDS["6♠"], CARDS["J♥"], CARDS["Q♥"]]
    game.do("move Kf1", cards=["6♠"])
    assert "A minefield" in game.said
    assert game.targets("c6") == set()
    assert game.moves("Kf8 Kg1").targets("c6")


def test_mud_slows_vehicles():
    game = dealt("4♣")
    assert game.targets("c3") == {"c1", "c2", "c4", "c5"}
    assert "Murphy holds your armor to 2 squares" in game.refused("move Rxc6")


def test_a_credit_counts_in_the_drawers_assaults():
    assert dealt("2♦").credits("Rxc6")["Murphy"] == -3


def test_rules_of_engagement_forbid_assaults_by_move_and_by_order():
    game = dealt("3♥")
    assert "forbids you to assault" in game.refused("move Rxc6")
    assert "No unit" in game.refused("order raid b3b6")


def test_jamming_stops_orders_and_strikes():
    game = dealt("4♠", "6k1/8/8/8/4n3/8/P7/6K1 w")
    game.plans["white"].targets = [point("Ne4")]
    assert "off the air" in game.refused("order mount-troops a2a5")
    assert game.moves("a3").at("e4") == "n"


def test_a_card_that_needs_another_module_says_so():
    assert dealt("2♦", modules="").outcome == "No effect without the combat module."


@pytest.mark.parametrize("fen", ["r6k/8/8/8/P7/8/8/K7 w", "r6k/8/8/8/4P3/8/8/K7 w"])
def test_murphy_neither_exposes_a_toc_nor_moves_a_unit_in_check(fen):
    before = Game(fen).battle.position
    assert dealt("2♠", fen).battle.position == before


def test_a_halt_lapses_in_check_and_when_nothing_else_can_move():
    assert dealt("6♠", "r5k1/8/8/8/8/7R/8/K7 w").targets("h3") == {"a3"}
    assert dealt("10♦", "6k1/8/8/8/8/1q6/7P/K7 w").targets("h2") == {"h3", "h4"}
