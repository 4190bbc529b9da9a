from itertools import permutations, product

import pytest

from bot.cli.calc import answer
from engine.core.touch import orders_in
from engine.rules.soldier_chess import words
from engine.rules.soldier_chess.deck import FULL_DECK, chance_to_win, value_of
from engine.rules.soldier_chess.rules import RULES
from engine.rules.soldier_chess.units import power
from tests.engine.rules.soldier_chess.battles import CARDS, LOSES, WINS, Game

ROOKS = "7k/7p/8/3r4/8/8/8/K2R4 w"


def test_combat_power_is_the_books():
    assert [power(kind) for kind in "KQRBNP"] == [1, 9, 5, 3, 3, 1]


def test_a_won_assault_takes_the_square():
    game = Game(ROOKS, "combat").do("move Rxd5", cards=("9♣", "8♣"))
    assert (game.at("d5"), game.at("d1")) == ("R", ".")
    assert "14 against 13" in game.said


def test_the_defender_holds_a_tie_and_the_attackers_move_is_spent():
    game = Game(ROOKS, "combat").do("move Rxd5", cards=("9♣", "9♦"))
    assert (game.at("d5"), game.at("d1"), game.battle.side) == ("r", "R", "black")


def test_without_combat_an_assault_draws_no_card():
    game = Game(ROOKS).moves("Rxd5")
    assert (game.at("d5"), len(game.battle.deck)) == ("R", 52)


@pytest.mark.parametrize(
    ("fen", "move", "credits"),
    [
        (ROOKS, "Rxd5", {}),
        ("7k/7p/8/R2r4/8/8/8/K7 w", "Rxd5", {"flank attack": 2}),
        ("3R4/6kp/8/3r4/8/8/8/K7 w", "Rxd5", {"rear attack": 4}),
        ("7k/8/8/3R4/8/8/1K5P/3r4 b", "Rxd5", {"rear attack": 4}),
        ("7k/7p/8/3pP3/8/8/8/K7 w - d6", "exd6", {"flank attack": 2}),
        ("7k/7p/8/3r4/2P5/8/8/K2R4 w", "Rxd5", {"defender suppressed": 1}),
        ("7k/7p/8/3r4/2P1P3/8/8/K2R4 w", "Rxd5", {"defender suppressed": 2}),
        ("7k/7p/8/3r4/2P1P3/2N5/8/K2R4 w", "Rxd5", {"defender suppressed": 3}),
        ("7k/7p/8/3r4/2P1P3/2N1N3/8/K2R4 w", "Rxd5", {"defender suppressed": 3}),
        ("7k/7p/8/4b3/8/8/8/K3R3 w", "Rxe5", {"removing check": 4}),
        ("7k/8/8/3r4/8/8/8/K2R4 w", "Rxd5", {"heroic last stand": -4}),
    ],
)
def test_each_credit_applies_where_the_rules_say(fen, move, credits):
    assert Game(fen, "combat").credits(move) == credits


def test_a_beaten_attacker_is_assaulted_at_plus_three_for_one_move():
    game = Game("7k/7p/8/3r4/8/8/P7/K2R4 w", "combat").do("move Rxd5", cards=LOSES)
    assert game.credits("Rxd1") == {"defender just lost an assault": 3}
    assert game.moves("h6 a3").credits("Rxd1") == {}


def test_a_victor_is_counterattacked_at_plus_four_for_one_move():
    game = Game("3r3k/7p/8/3r4/8/8/P7/K2R4 w", "combat").do("move Rxd5", cards=WINS)
    assert game.credits("Rxd5") == {"counterattack": 4}
    assert game.moves("h6 a3").credits("Rxd5") == {}


def test_an_artillery_raid_is_at_minus_two_and_ends_where_it_began():
    game = Game("7k/7p/8/3r4/8/2N5/8/K7 w", "combat")
    assert game.credits("Nxd5", raid=True) == {"artillery raid": -2}
    game.do("move Nxd5 (raid)", cards=WINS)
    assert (game.at("c3"), game.at("d5")) == ("N", ".")


def test_pinned_artillery_can_raid_but_not_advance():
    game = Game("7k/6bp/8/3r4/8/2N5/8/K7 w", "combat")
    assert "in check" in game.refused("move Nxd5")
    assert game.do("move Nxd5 raid=yes", cards=WINS).at("d5") == "."


def test_only_artillery_raids():
    assert "Only artillery" in Game(ROOKS, "combat").refused("move Rxd5 raid=yes")


def test_a_failed_assault_that_leaves_the_toc_in_check_loses_the_game():
    game = Game("7k/7p/8/4q3/3P4/8/8/4K3 w", "combat")
    assert "the game is lost" in game.do("odds dxe5").said
    assert game.do("move dxe5", cards=LOSES).play.game.winner == "black"


def test_a_failed_assault_promotes_nothing_and_keeps_castling():
    game = Game("r3k2r/1P6/8/8/8/8/8/4K2R w Kkq", "combat").do("move bxa8=Q", cards=LOSES)
    assert game.battle.position.fen == "r3k2r/1P6/8/8/8/8/8/4K2R b Kkq - 1 1"


@pytest.mark.parametrize("deck", [FULL_DECK, FULL_DECK[5:40:3], (0, 51), (8, 9)])
def test_the_odds_are_exact_for_the_cards_that_are_left(deck):
    pairs = list(permutations(deck, 2))
    for lead in range(-15, 16):
        assert chance_to_win(lead, deck) == sum(lead + value_of(a) > value_of(b) for a, b in pairs) / len(pairs)


def test_an_empty_deck_is_reshuffled_even_between_an_assaults_cards():
    game = Game(ROOKS, "combat")
    game.battle.deck = [CARDS["8♣"]]
    assert "46%" in game.do("odds").said  # six of the thirteen values are lower
    assert len(game.moves("Rxd5").battle.deck) == 51


def test_the_calculator_gives_the_odds_from_a_full_deck():
    assert answer("soldier-chess odds attacker=artillery defender=rook credits=+2") == {"lead": 0, "chance": 8 / 17}


def test_a_failed_assault_is_no_repetition():
    game = Game("7k/7p/8/3q4/4P3/8/8/K7 w", "combat")
    for reply in ["Kg8", "Kh8"] * 6:
        game.battle.deck = list(FULL_DECK)
        game.do("move exd5", cards=LOSES).moves(reply)
    assert not game.over
    assert words.claim_of(game.field) is None


def test_a_draw_by_repetition_is_warned_of():
    game = Game().moves("Nf3 Nf6 Ng1 Ng8 " * 2)
    assert "A position has appeared 3 times. A fifth time draws the game." in words.situation_lines(game.field)


@pytest.mark.parametrize("deck", ["2♣ 5♦ 5♥ 9♠ J♣ A♠", "3♣ K♦", "8♣"])
@pytest.mark.parametrize("command", ["move e4d5", "move c3d5 raid=yes", "order oblique-attack f3d5"])
def test_the_odds_shown_are_those_of_every_way_that_the_cards_can_fall(command, deck):
    game = Game(
        "7k/7p/8/3r4/8/2N2R2/8/K7 w" if "e4" not in command else "7k/7p/8/3r4/4P3/2N5/8/K7 w",
        "combat staff",
        ground={"hill": ["d5"]},
    )
    game.battle.deck = sorted(CARDS[face] for face in deck.split())
    (shown,) = [
        order.last.mark for order in orders_in(RULES.touch(game.view("white")).taps) if order.command == command
    ]
    before, left, fell = game.play.state, len(game.battle.deck), []
    for dice in product(range(1, left + 1), range(1, (left - 1 or 52) + 1)):
        game.play.state, game.play.set_dice = before.model_copy(deep=True), list(dice)
        fell.append(game.do(command).at("d5") != "r")
    assert shown == words.percent(sum(fell) / len(fell))
