"""Games with no umpire."""

import pytest

from engine.core import panels
from tests.engine.parts.facilitated.games import look
from tests.engine.rules.matrix.games import ARGUE, cable, successes

CLUB = dict(
    zip(
        ["ann", "bob", "cat", "dan", "eve", "fox"],
        ["vorsk", "aldmark", "council", "compact", "norlys", "lantern"],
        strict=True,
    )
)


SHORT = "ann: design title=Short sides=Vorsk,Aldmark,Council,Compact,Norlys,Lantern turns=1"


@pytest.mark.parametrize(("options", "absent"), [pytest.param("", "", marks=pytest.mark.long), ("method=vote", "fox")])
async def test_a_club_of_six_finishes_by_message_and_nobody_types_next(table, options, absent):
    seats = "\n".join(f"{who}: join {side}" for who, side in CLUB.items())
    await table.play(f"ann: new matrix pace=async {options}\n{SHORT if absent else ''}\n{seats}\nann: start")
    while (play := await look(table)).game.stage == "running":
        moves = [
            f"{person.name}: {command}"
            for person in play.table.people.values()
            if person.name != absent
            for command in play.rules.stand_in(play, person.id)
        ]
        assert not [move for move in moves if move.endswith("next")]
        assert moves or panels.status_of(play, play.person(absent).viewer).waiting_for
        await table.play("\n".join(moves) or "wait 30h")
    assert len(table.heard.kind("outcome")) == (5 * 2 if absent else 6 * 7)
    assert len(table.heard.kind("result")) == 1
    assert bool(table.heard.kind("missed")) == bool(absent)
    assert absent or "Vorsk 1 of 3" in table.heard.kind("result").text


async def test_no_missed_deadline_stalls_it(table):
    heard = await table.play(f"{cable('pace=async', lead='ida')}{ARGUE}\nwait 31h\nida: pro We must\nwait 31h\nwait 8h")
    assert "No argument from Cable operator, Trawler owners" in heard.text
    assert "the chance is even" in heard.kind("outcome").text
    status = await table.status("ida")
    assert (status["turn"], status["phase"]) == (2, "write")


async def test_live_the_floor_passes_by_itself_and_a_side_triggers_its_own_secret(table):
    await table.play(f"{cable('method=vote', lead='ida')}ida: propose A spy secret=yes")
    assert "No secret argument that you know of" in await table.refused("oli: trigger island")
    assert successes(await table.play("ida: trigger island\noli: ballot yes\nfay: ballot yes")) == [True]
    await table.play("oli: pass\nfay: pass\nida: ready\noli: ready")
    assert (await table.status("fay"))["phase"] == "summing-up"
    await table.play("fay: ready")
    assert (await table.status("fay"))["turn"] == 2


async def test_the_players_judge_each_other_and_a_tie_is_not_met(table):
    await table.play(cable(lead="ida") + "ida: next\n" * 11)
    await table.play("ida: judge operator=1 fleet=1\noli: judge island=1,2 fleet=none")
    heard = await table.play("fay: judge island=2 operator=1")
    assert [row["verdict"] for row in heard.kind("verdict").data[0]["objectives"]] == [
        "not met",
        "met",
        "met",
        "not met",
    ]


async def test_when_the_umpire_takes_a_side_the_argument_goes_to_estimates(table):
    heard = await table.play(f"{cable()}{ARGUE}\numa: assign uma fleet")
    assert "goes to estimates" in heard.text


async def test_the_lead_moves_the_tracks_that_they_can_see_but_only_with_no_umpire(table):
    heard = await table.play(f"{cable(lead='ida')}ida: track trust +1")
    assert "ida: trust moved from 0 to 1" in heard.to("room:engagement").text
    assert "evidence" not in heard.to("reply:ida").text
    assert "The tracks are trust." in await table.refused("ida: track evidence +1")
    await table.play("ida: assign uma umpire")
    assert "for the umpire" in await table.refused("ida: track trust +1")
