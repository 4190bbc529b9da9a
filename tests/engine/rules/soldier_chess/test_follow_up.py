"""Step 5: offered after the move, and holding nobody up."""

import pytest

from engine.core.touch import orders_in
from tests.engine.rules.soldier_chess.battles import LOSES, START, WINS, Game, point

READY = "alice: ready\nbob: ready\n"
ORDER = "alice: order mount-troops d2d5"


def people(fen="", modules="staff"):
    game = Game(fen, modules)
    for side in ("white", "black"):
        person = game.person(side)
        person.identity = person.identity.model_copy(update={"platform": "test"})
    return game


@pytest.mark.parametrize("murphy", ["no", "yes"])
async def test_a_plain_move_can_be_followed_up_once(table, murphy):
    heard = await table.play(START.format(f"murphy={murphy}") + READY + "alice: e4")
    assert "WHITE may still give one order, until BLACK acts." in heard.kind("clock")[-1].text
    assert (await table.status("erin"))["waiting_for"] == ["bob"]
    stale = (await table.buttons("bob"))["Move"]
    menu = await table.press("alice", (await table.buttons("alice"))["Follow up as WHITE"])
    assert "Mount troops" in [button.label for button in menu.replies[0].notice.card.buttons]
    heard = await table.play("restart\n" + ORDER)
    assert (heard.kind("order").data[0]["side"], heard.kind("murphy")) == ("white", [])
    assert "BLACK to move" in heard.kind("clock").text
    assert "BLACK's move" in await table.refused("alice: order seize-high-ground a2a3")
    assert (await table.press("bob", stale)).replies[0].notice.kind == "refusal"
    await table.play("bob: a6")


async def test_a_computer_waits_only_if_asked(table):
    start = "alice: new soldier-chess murphy=no\nalice: join white\nalice: fill\nalice: start\nalice: ready\n"
    assert len((await table.play(start + "alice: a3")).kind("move")) == 2
    heard = await table.play("alice: follow-up yes\nalice: h3")
    assert [move["side"] for move in heard.kind("move").data] == ["white"]
    assert (await table.play("alice: done")).kind("move", "assault")
    assert len((await table.play("alice: follow-up no\nalice: b3")).kind("move", "assault")) == 2


@pytest.mark.parametrize(("side", "act"), [("black", "order mount-troops a7a5"), ("white", "done")])
def test_it_closes_when_the_enemy_acts_or_the_mover_declines(side, act):
    game = people().moves("e4").do(act, side)
    assert "BLACK's move" in game.refused("order mount-troops d2d5", "white")


def test_the_enemys_move_passes_the_offer_to_the_enemy():
    game = people().moves("e4 a6").do("order mount-troops h7h5", "black")
    assert (game.at("h5"), game.battle.side, game.battle.turn) == ("p", "white", 2)


def test_it_is_still_the_same_move():
    """The unit that moved has acted, and the enemy's victor can still be counterattacked."""
    game = people("7k/7p/3r4/8/8/1Q1P4/P6P/K7 b", "staff combat").do("move Rxd3", cards=WINS).moves("a3")
    assert "halted unit" in game.refused("order mount-troops a3a4", "white")
    game.do("order raid b3d3", "white", cards=LOSES[::-1])
    assert "counterattack +4" in game.said
    assert game.battle.brigades["white"].friction.halted == []


def test_a_held_target_can_be_struck_in_it_but_a_strike_uses_it_up():
    game = people("7k/7p/2n5/8/8/8/PP6/K7 b")
    game.plans["white"].targets = [point("Nd4", "held")]
    assert game.moves("Nd4 a3").do("strike 1", "white").at("d4") == "."
    game = people("7k/7p/8/8/3n4/8/P7/K7 b")
    game.plans["white"].targets = [point("Nc2")]
    assert "BLACK's move" in game.moves("Nc2 Kb1").refused("order mount-troops a2a4", "white")


def test_it_can_be_tapped():
    game = people().moves("e4")
    touch = game.play.rules.touch(game.view("white"))
    (order,) = [order for order in orders_in(touch.taps) if order.spots == ("Follow up", "Mount troops", "d2", "d5")]
    assert game.play.is_open(touch.prompt)
    assert game.do(order.command, "white").at("d5") == "P"


async def test_fire_can_be_held_before_the_first_move(table):
    await table.play(START.format("murphy=no") + "bob: target pawn e5\nbob: hold-fire 1\n" + READY)
    assert not (await table.play("alice: order mount-troops e2e5\nalice: a3")).kind("strike")
