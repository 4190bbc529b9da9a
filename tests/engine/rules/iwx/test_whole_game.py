"""Whole games: the shipped script with most options on, and games played at random."""

import re
from importlib.resources import files

import pytest

from bot.host.messages import press_payload
from engine.core.refusal import Refusal
from engine.rules.iwx.rules import RULES
from tests.engine.rules.iwx.match import Match
from tests.engine.rules.iwx.monkey import Monkey

SCRIPT = files("config").joinpath("scripts", "whole-game.wc").read_text(encoding="utf-8")
LINES = [line for line in SCRIPT.splitlines() if line and not line.startswith("#")]
SEATS = {"blue": ("bob", "sam", "B"), "red": ("rita", "sue", "R")}
SECRETS = (
    "{player}: ask What is secret {n}?",
    "{player}: pin Selk Secret {n}",
    "erin: inject to={side} Secret {n}",
    "{player}: propose title=Secret{n} location=Selk turn=5\n{player}: withdraw {spare}",
    "erin: brief {side} task=Secret{n}",
    "erin: lose {side} {capability} turns=0\nerin: restore {side} {capability}",
)
PROBES = ("status", "edit {letter}2 title=Mine", "continue {letter}1", "questions secret", "drills", "board", "rules")


async def test_the_script_plays_a_whole_game_with_no_refusal(table):
    heard = (await table.play(SCRIPT)).to("room:engagement")
    levels = [data["level"] for data in heard.kind("outcome").data]
    assert levels == ["near-miss", "full", "critical", "full", "full", "partial", "full", "failure", "critical"]
    assert heard.kind("result").data == [{"winner": None}, {"winner": "blue"}]


def seen_by_the_enemy_of(side, *, secrets):
    """With `secrets`, the side also drafts, asks, draws and rolls in private, which shifts all of its ids."""
    (player, s3, letter), enemy = SEATS[side], "red" if side == "blue" else "blue"
    spy, game, ids = SEATS[enemy][0], Match(LINES[0]), {}
    game.game.watched = True
    for n, line in enumerate(LINES[1:]):
        game.play(re.sub(rf"\b{letter}[QD]?\d\b", lambda found: ids.get(found[0], found[0]), line))
        if made := re.match(r"(\w+): (propose|ask|drill) ", line):
            prefix = letter + {"propose": "", "ask": "Q", "drill": "D"}[made[2]]
            if game.game.person(made[1]).side == side:
                plain = sum(key.rstrip("0123456789") == prefix for key in ids) + 1 + (made[2] == "drill")
                ids[f"{prefix}{plain}"] = f"{prefix}{game.state.issued[prefix]}"
        if n < 16 or game.game.set_dice or game.game.game.stage == "over":
            continue
        if secrets:
            spare = f"{letter}{game.state.issued.get(letter, 0) + 1}"
            capability = game.game.scenario.sides[side].capabilities[-1].name
            hidden = SECRETS[n % len(SECRETS)]
            if game.state.step == 3:
                hidden = (
                    "{player}: propose Spare\n{s3}: echelon {spare} likely need=assessment\n{player}: withdraw {spare}"
                )
            attempt(game, hidden.format(player=player, s3=s3, side=side, n=n, spare=spare, capability=capability))
        attempt(game, f"{spy}: {PROBES[n % len(PROBES)].format(letter=letter)}", seen_by=spy)
    game.play(f"{spy}: log full=yes")
    places = ("room:engagement", "room:lobby", f"room:{enemy}", f"reply:{spy}", f"dm:{spy}")
    return [(to, card) for to, card in game.cards if to in places], game


def attempt(game, script, seen_by=None):
    try:
        game.play(script)
    except Refusal as refusal:
        game.cards.append((f"reply:{seen_by}", str(refusal)))


@pytest.mark.parametrize("side", SEATS)
def test_one_sides_secrets_change_nothing_for_the_other_through_the_whole_game(side):
    (quiet, plain), (busy, secretive) = (seen_by_the_enemy_of(side, secrets=secrets) for secrets in (False, True))
    assert len(secretive.heard.to(f"room:{side}")) > len(plain.heard.to(f"room:{side}")) + 100
    assert len(secretive.heard.kind("echelon")) > len(plain.heard.kind("echelon"))
    for one, other in zip(quiet, busy, strict=True):
        assert one == other


@pytest.mark.parametrize("seed", [101, 104, 107])
def test_whatever_is_pressed_nothing_breaks_and_the_lead_can_still_finish(seed):
    monkey = Monkey(seed)
    for moves in range(1000):
        if moves >= 150 and monkey.match.heard.kind("clock"):
            break
        monkey.move()
    assert monkey.match.heard.kind("clock"), "no debate was reached"
    assert monkey.lead_finishes()
    assert RULES.state_model.model_validate_json(monkey.match.state.model_dump_json()) == monkey.match.state
    assert all(len(press_payload("x" * 12, one)) <= 100 for _, card in monkey.match.cards for one in card.buttons)
