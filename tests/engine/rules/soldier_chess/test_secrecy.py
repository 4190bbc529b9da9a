"""Two games that differ only in WHITE's plan look the same to everyone else, until the plan acts."""

from pathlib import Path

from engine.core.people import Viewer
from engine.rules.soldier_chess.rules import RULES
from tests.engine.rules.soldier_chess.battles import START, Game, point

OUTSIDERS = ("room:engagement", "room:lobby", "room:black", "dm:bob", "reply:bob", "reply:olive")
LOOKS = "".join(
    f"{person}: {verb}\n"
    for person in ("bob", "olive")
    for verb in ("status", "board", "plan", "log full=yes", "help", "orders", "odds", "strike 1", "execute a6")
)


async def heard_by_outsiders(new_table, plan, aside):
    table = await new_table(pictures=True)
    heard = await table.attempt(
        START.format("")
        + f"erin: assign olive observer\n{plan}\n{LOOKS}bob: target knight e5\nwait 5m\n{aside}\n"
        + f"alice: move a3\nbob: move Nf6\nalice: move h3 follow-up=yes\nalice: done\n{LOOKS}bob: move Ne4\n"
        + f"alice: move b3\n{LOOKS}wait 10m"
    )
    assert not heard.to("reply:alice").kind("refusal"), heard.text
    assert len(heard.kind("move", "assault")) == 6
    told = [
        (
            message.t,
            message.to,
            message.kind,
            message.text,
            message.data,
            [Path(file).read_bytes() for file in message.files],
        )
        for message in heard.to(*OUTSIDERS)
    ]
    return told, heard


async def test_a_plan_shows_in_nothing_that_the_enemy_or_an_observer_gets(new_table):
    # BLACK's knight reaches the first plan's decision point, and stands on a target where fire is held.
    first, heard = await heard_by_outsiders(
        new_table, "alice: dp knight f6\nalice: target knight e4\nalice: ready", "alice: hold-fire 1"
    )
    second, _ = await heard_by_outsiders(
        new_table, "alice: dp king a5\nalice: target rook a1\nalice: target rook b1\nalice: target rook c1", ""
    )
    assert [message.to for message in heard.kind("decision-point")] == ["room:white"]
    assert first == second


def test_a_view_holds_only_the_plans_that_are_the_viewers_to_see():
    game = Game(modules="staff")
    game.plans["white"].targets = [point("Ne4")]
    assert list(game.view("black").plans) == ["black"]
    assert RULES.view(game.play, Viewer()).plans == {}
    assert RULES.board(game.view("black")).view["points"] == []
    assert RULES.board(game.view("white")).view["points"] == [
        {"side": "white", "square": 28, "kind": "N", "label": "T1"}
    ]


async def test_a_lead_who_plays_does_not_see_the_other_plan_until_the_end(table):
    await table.play("erin: new soldier-chess\nerin: join white\nbob: join black\nerin: start\nbob: target rook a5")
    assert "on a5" not in (await table.play("erin: plan\nerin: log full=yes\nerin: status")).text
    assert "on a5" in (await table.play("erin: resign")).to("room:engagement").text
