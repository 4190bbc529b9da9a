import json
from pathlib import Path

import pytest

from tests.engine.parts.facilitated.games import stand_ins_finish

HERE = Path(__file__).parent
SEATS = "una: join upland\ndev: join delta\n"
SHEETS = 'una: propose Hold the water\ndev: propose actions="Go to court" statement="See you there."\n'


@pytest.fixture
def seminar(new_table):
    async def started(options="", seats=SEATS):
        table = await new_table()
        await table.play(f"uma: new seminar attach={HERE / 'seminar.yaml'} {options}\n{seats}uma: start")
        return table

    return started


async def test_the_example_plays_and_each_side_hears_only_its_own_result(table, monkeypatch):
    monkeypatch.chdir(HERE)
    heard = await table.play((HERE / "seminar.wc").read_text("utf-8"))
    results = {message.to: (message.data["result"], message.data["text"]) for message in heard.kind("ruling")}
    assert results == {
        "room:upland": ("success", "You gain six weeks."),
        "room:delta": ("failure", "The court will not sit before July."),
        "room:capital": ("success", "The treasury agrees, for one season."),
    }
    public = heard.to("room:engagement").text
    assert "We will share what we can." in public and "Hold the water" not in public
    assert [(data["turn"], data["phase"]) for data in heard.kind("status").data] == [(2, "planning")]


async def test_a_sheet_needs_its_required_fields_once_and_later_changes_keep_the_rest(seminar):
    table = await seminar()
    assert "actions" in await table.refused("una: propose rationale=Because")
    await table.play("una: propose Hold the water\nuna: edit rationale=Because")
    assert "needs actions" in await table.refused('una: edit actions=""')
    assert "own side" in await table.refused("una: propose side=delta actions=Give up")
    shown = (await table.play("uma: sheets")).text
    assert "Upland province: Hold the water" in shown and "Upland province: Because" in shown
    await table.play("uma: next")
    assert "planning is over" in await table.refused("una: edit rationale=Later")


async def test_an_empty_side_is_not_waited_for_and_control_can_speak_for_it(seminar):
    table = await seminar()
    assert (await table.status("uma"))["waiting_for"] == ["una", "dev"]
    assert "Every move sheet is in" in (await table.play(SHEETS)).to("room:control").text
    heard = await table.play("uma: propose side=capital actions=Wait statement=Calm\numa: next")
    assert "Federal government: Calm" in heard.to("room:engagement").text


async def test_whoever_is_seated_on_an_empty_side_in_the_planning_is_asked_for_its_sheet(seminar):
    table = await seminar()
    assert "@cal: agree on your move" in (await table.play("uma: assign cal capital")).to("room:capital").text


async def test_drafts_reach_nobody_until_they_all_go_out(seminar):
    table = await seminar()
    await table.play(SHEETS + "uma: next")
    drafting = "uma: adjudicate upland failure Wrong\numa: adjudicate upland success Right\numa: world Rain\n"
    assert {message.to for message in await table.play(drafting)} <= {"room:control", "reply:uma"}
    heard = await table.play("uma: next")
    assert heard.kind("ruling").data == [{"side": "upland", "result": "success", "text": "Right"}]
    assert "Rain" in heard.to("room:engagement").text


@pytest.mark.parametrize(("die", "success"), [(60, True), (61, False)])
async def test_a_roll_succeeds_at_or_under_the_chance_and_is_seen_only_if_open(seminar, die, success):
    table = await seminar()
    await table.play(SHEETS + "uma: next")
    heard = await table.play(f"dice {die} 77\numa: roll upland 60% open=yes\numa: roll delta 80")
    assert heard.kind("outcome").data == [{"side": "upland", "success": success, "dice": [die], "chance": 60}]
    assert "has had its roll" in await table.refused("uma: roll delta 99")
    told = (await table.play("uma: next\ndev: log full=yes")).to("room:delta", "reply:dev").text
    assert "Move 1: success" in told and "77" not in told


async def test_everyone_hears_when_control_sets_an_open_roll_aside(seminar):
    table = await seminar()
    await table.play(SHEETS + "uma: next\ndice 1\numa: roll upland 50 open=yes")
    assert "set aside" in (await table.play("uma: adjudicate upland failure")).to("room:engagement").text


async def test_in_the_plenary_each_side_with_people_has_a_timed_turn(seminar):
    table = await seminar("plenary=yes speech-time=2m")
    heard = await table.play(SHEETS + "uma: next\nuna: speak We share.")
    assert "has the floor" in await table.refused("dev: speak Objection")
    heard += await table.play("uma: replace una ulf\nulf: done\nwait 2m")
    turns = [(data["action"], data["seconds"]) for data in heard.kind("clock").data]
    assert turns == [("Upland province", 120), ("Delta province", 120)]
    assert (await table.status("uma"))["phase"] == "adjudication"


async def test_live_planning_waits_for_the_lead_and_warns_only_the_late(seminar):
    table = await seminar("planning-time=10m")
    heard = await table.play("una: propose Hold\nwait 20m")
    assert {message.to for message in heard.kind("warning")} == {"room:delta"}
    assert (await table.status("uma"))["phase"] == "planning"


async def test_by_message_the_deadline_ends_the_planning_and_the_late_are_reminded(seminar):
    table = await seminar("pace=async")
    heard = await table.play("una: propose Hold\nwait 40h")
    assert {message.to for message in heard.kind("reminder")} - {"dm:uma"} == {"dm:dev"}
    assert (await table.status("uma"))["phase"] == "adjudication"


async def test_undo_brings_back_the_drafts_that_were_sent(seminar):
    table = await seminar()
    await table.play(SHEETS + "uma: next\numa: adjudicate upland success Well done\numa: next\numa: undo\nrestart")
    assert (await table.play("uma: next")).kind("ruling").data[0]["text"] == "Well done"


async def test_a_facilitator_runs_the_game_and_a_notetaker_does_not(seminar):
    table = await seminar(seats=SEATS + "uma: assign fay facilitator\numa: assign ned notetaker\n")
    assert "@fay" in (await table.play("una: ask Will it rain?")).to("room:control").text
    await table.play(SHEETS + "fay: next\nfay: adjudicate delta success")
    assert "Only the lead" in await table.refused("ned: adjudicate delta failure")


async def test_the_review_has_each_sheet_with_its_result_and_a_side_has_only_its_own(new_table):
    table = await new_table(pictures=True)
    await table.play(f"uma: new seminar attach={HERE / 'seminar.yaml'}\n{SEATS}uma: start\n{SHEETS}uma: next")
    await table.play("uma: adjudicate upland partial Some\numa: roll delta 50\numa: next")

    async def actions(person):
        (file,) = (await table.host.reception.typed(table.origin(person), "export json")).replies[0].files
        return [(one["title"], one["result"], one["target"]) for one in json.loads(file.data)["actions"]]

    held, court = await actions("uma")
    assert held == ("Hold the water", "partial success", None) and court[2] == 50
    assert await actions("dev") == [(*court[:2], None)]


async def test_control_can_write_to_a_side_that_handed_in_no_sheet(seminar):
    table = await seminar()
    cases = (await table.play("una: propose Hold\numa: next")).kind("case")
    assert ["no sheet" in case.text for case in cases] == [False, True]
    assert "Salt" in (await table.play('uma: adjudicate delta text="Salt spreads"\numa: next')).to("room:delta").text


async def test_stand_ins_play_the_shipped_seminar_and_roll_for_a_sheet_that_is_not_theirs(table):
    seats = "".join(f"{side}: join {side}\n" for side in ("ministry", "island", "northspan", "packers"))
    await table.play(f"uma: new seminar plenary=no\n{seats}uma: start\nisland: propose Build a raft")
    await stand_ins_finish(table)
    assert [data["side"] for data in table.heard.kind("outcome").data] == ["island"]
    assert "Build a raft" in table.heard.kind("ruling").to("room:island")[0].text
    assert len(table.heard.kind("ruling")) == 12 and "half dug" in table.heard.to("room:engagement").text
    assert "They were warned" in table.heard.to("room:engagement").text
