"""With every module off, the game is chess. The `chess` package is the oracle."""

from collections import Counter
from random import Random

import chess
import pytest

from bot.cli.calc import answer
from engine.rules.soldier_chess import words
from engine.rules.soldier_chess.movement import perft, playable_position
from engine.rules.soldier_chess.notation import algebraic, readings
from engine.rules.soldier_chess.terrain import ground_of
from tests.engine.rules.soldier_chess.battles import Game

# The six standard positions, with the counts published on the Chess Programming Wiki's "Perft Results" page.
PERFT = {
    chess.STARTING_FEN: [20, 400, 8902, 197281],
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1": [48, 2039, 97862],
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1": [14, 191, 2812, 43238],
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1": [6, 264, 9467, 422333],
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8": [44, 1486, 62379],
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10": [46, 2079, 89890],
}


@pytest.mark.parametrize(("fen", "counts"), PERFT.items())
def test_move_counts_match_the_published_figures(fen, counts):
    assert [perft(playable_position(fen), ground_of(), depth + 1) for depth in range(len(counts))] == counts


def play_against_the_oracle(fen, chance):
    """One random game through the verbs, compared at every move. Returns what it met."""
    game, board, met = Game(fen, turns=9999), chess.Board(fen), Counter()
    while not board.is_game_over():
        field, legal = game.field, sorted(board.legal_moves, key=str)
        moves = {move.coordinates: move for move in field.moves()}
        assert not game.over
        assert sorted(moves) == sorted(map(str, legal)), board.fen()
        assert bool(words.claim_of(field)) == board.can_claim_draw(), board.fen()
        rare = [move for move in legal if board.is_castling(move) or board.is_en_passant(move)]
        move = chance.choice(rare if rare and chance.random() < 0.5 else legal)
        assert algebraic(field.position, field.ground, moves[move.uci()]) == board.san(move)
        met.update(castling=board.is_castling(move), passing=board.is_en_passant(move), promotion=bool(move.promotion))
        game.do(f"move {chance.choice([board.san(move), move.uci()])}")
        board.push(move)
        assert game.battle.position.fen == board.fen(en_passant="fen")
    assert game.over
    assert game.play.game.winner == {True: "white", False: "black", None: None}[board.outcome().winner]
    return met + Counter([board.outcome().termination.name.lower()])


def test_random_games_match_the_oracle_move_for_move():
    chance = Random(1)
    met = sum((play_against_the_oracle(fen, chance) for fen in [*PERFT, *PERFT]), Counter())
    assert {"castling", "passing", "promotion", "checkmate", "insufficient_material"} <= set(met)


@pytest.mark.parametrize(
    ("fen", "moves", "reason"),
    [
        ("7k/8/5K2/6Q1/8/8/8/8 w", "Qg6", "stalemate"),
        ("7k/8/8/8/8/8/r7/KN6 w", "Kxa2", "units to checkmate"),
        ("5b1k/8/8/8/8/8/r7/K1B5 w", "Kxa2", "units to checkmate"),
        ("7k/8/8/8/8/8/R7/K7 w - - 149 90", "Rb2", "75 turns"),
        ("", "Nf3 Nf6 Ng1 Ng8 " * 4, "five times"),
    ],
)
def test_these_draws_need_no_claim(fen, moves, reason):
    game = Game(fen).moves(moves)
    assert (game.over, game.play.game.winner) == (True, None)
    assert reason in game.said


def test_bishops_on_both_colours_can_still_checkmate():
    assert not Game("4b2k/8/8/8/8/8/r7/K1B5 w").moves("Kxa2").over


def test_checkmate_on_the_last_quiet_move_is_a_win():
    assert Game("7k/R7/6K1/8/8/8/8/8 w - - 149 90").moves("Ra8").play.game.winner == "white"


def test_a_draw_can_be_claimed_when_a_position_is_about_to_appear_a_third_time():
    game = Game().moves("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6")
    assert words.claim_of(game.field) is None
    assert "third time" in game.moves("Ng1").do("draw").said
    assert game.over


def test_a_draw_can_be_claimed_after_fifty_quiet_turns():
    assert not Game("7k/8/8/8/8/8/R7/K7 w - - 98 90").do("draw").over
    assert Game("7k/8/8/8/8/8/R7/K7 w - - 100 90").do("draw").over


def test_the_turn_limit_draws_the_game():
    game = Game(turns=2).moves("e4 e5 d4")
    assert not game.over
    assert "limit of 2 turns" in game.moves("d5").said


@pytest.mark.parametrize("text", ["g1f3", "G1F3", "g1-f3", "g1 to f3", "Nf3", "nf3", "Ng1–f3", "♘f3", "1. Nf3!?"])
def test_a_move_can_be_written_in_any_usual_way(text):
    assert Game().do(f"move {text}").at("f3") == "N"


@pytest.mark.parametrize("text", ["O-O", "0-0", "o-o", "e1g1", "castle"])
def test_castling_can_be_written_in_any_usual_way(text):
    assert Game("4k3/8/8/8/8/8/8/4K2R w K").do(f"move {text}").at("f1") == "R"


@pytest.mark.parametrize("text", ["b8=R", "b8R", "b7b8r", "b8(R)", "B8=R+"])
def test_a_promotion_can_be_written_in_any_usual_way(text):
    assert Game("4k3/1P6/8/8/8/8/8/4K3 w").do(f"move {text}").at("b8") == "R"


@pytest.mark.parametrize(
    ("text", "meant"), [("bxc3", ["b2c3"]), ("Bxc3", ["d2c3"]), ("BXC3", ["d2c3", "b2c3"]), ("b1c3", []), ("c3", [])]
)
def test_only_letter_case_tells_a_bishop_from_the_b_pawn(text, meant):
    field = Game("4k3/8/8/8/8/2p5/1P1B4/4K3 w").field
    assert [move.coordinates for move in readings(text, field.position, field.moves())] == meant


def test_an_ambiguous_move_is_asked_about():
    game = Game("4k3/P7/8/8/8/5N2/8/1N2K3 w")
    assert "Nbd2 or Nfd2. Which" in game.refused("move Nd2")
    assert "a8=Q+, a8=R+, a8=B or a8=N" in game.refused("move a8")


def test_a_refusal_tells_unreadable_from_impossible_from_unsafe():
    game = Game("4r1k1/8/8/8/8/8/4N3/4K3 w")
    assert "cannot read" in game.refused("move north")
    assert "not a move that WHITE can make" in game.refused("move Qd4")
    assert "leave your TOC in check" in game.refused("move Nc3")
    assert game.refused("move Kg7", "black") == "It is WHITE's move."


def test_the_calculator_counts_moves():
    assert answer('soldier-chess perft depth=2 position="8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"') == {"nodes": 191}
