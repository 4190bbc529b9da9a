from pathlib import Path

import pytest

from bot.host.messages import press_payload
from engine.core.cards import line
from engine.core.console.tables import console_tables
from renderers.text import line_text
from tests.engine.core.answers.games import START, on_record, texts
from tests.engine.core.injects.games import SIDES, lobby


async def test_control_reads_an_answer_beside_the_expected_action_and_its_mark_sends_the_sequel(ward):
    heard = await ward.play("wait 6m\numa: pause\nwait 1h\numa: resume\nwait 3m\nian: respond 1 We called her.")
    assert "Inject 1 · From Service desk" in heard.kind("inject").to("room:it").text
    assert "Expected: Calls the director\nAnswer after 4 min (15 min allowed): ian: We called her." in heard.text
    marked = await ward.play("uma: inject-mark B met Quickly, too.\nwait 30m")
    assert texts(marked, "room:it") == ["It is contained."] and not marked.kind("overdue")
    told = heard + marked + await ward.play("ian: log full=yes\nian: catchup\nian: status")
    assert not [
        one for one in told if one.to in ("room:it", "reply:ian") and ("Calls the" in one.text or "Quickly" in one.text)
    ]
    ours, theirs = (await on_record(ward))[1], (await on_record(ward, "it"))[0]
    assert (ours.id, ours.standing, ours.comment, ours.objectives) == ("B", "met", "Quickly, too.", ["O1"])
    assert (theirs.id, theirs.standing, theirs.expected, theirs.responses[0].after) == ("", "answered", "", 240)


async def test_silence_is_told_once_at_the_due_time_and_a_late_answer_is_still_taken(ward):
    heard = await ward.play("wait 10m\nrestart\nwait 30m")
    assert [(one.to, one.t) for one in heard.kind("overdue")] == [("room:it", 1200), ("room:control", 1200)]
    assert texts(heard, "room:it") == ["Forty calls.", "The director rings you."]
    assert "Late answer after 35 min" in (await ward.play("ian: respond 1 Sorry.")).to("room:control").text
    assert texts(await ward.play("uma: inject-mark partly met"), "room:it") == []
    assert texts(await ward.play("uma: inject-mark B not met"), "room:it") == ["It spreads."]


async def test_a_due_time_that_passed_in_an_outage_gives_the_team_some_more(ward):
    assert not (await ward.play("wait 6m\nrestart after 2h\nwait 4m")).kind("overdue")
    assert (await ward.play("wait 1m")).kind("overdue")


async def test_undo_takes_back_an_answer_and_leaves_what_the_clock_did(ward):
    await ward.play("uma: inject to=it Oops\nwait 6m\numa: undo")
    assert "no inject 1" in await ward.refused("ian: respond 1 To the withdrawn one.")
    await ward.play("ian: respond 2 Done.\numa: undo\numa: narrate Meanwhile.")
    heard = await ward.play("wait 20m\numa: undo\nwait 20m")
    assert len(heard.kind("overdue").to("room:it")) == 1 and texts(heard, "room:it") == ["The director rings you."]
    assert [(one.number, one.standing) for one in await on_record(ward, "it")] == [("2", "no answer"), ("3", "sent")]


async def test_a_team_names_an_inject_by_its_own_count_or_not_at_all(ward):
    assert "no inject" in await ward.refused("ian: respond We wait.")
    await ward.play(
        "wait 6m\numa: inject to=all Rain\nian: respond We take the bus.\nian: respond #1: 40 lines are down."
    )
    assert [[one.text for one in had.responses] for had in await on_record(ward, "it")] == [
        ["40 lines are down."],
        ["We take the bus."],
    ]
    assert "type: respond 2 40 beds are free" in await ward.refused("ian: respond 40 beds are free")
    assert "already" in await ward.refused("ian: respond 2 We take the bus.")
    assert "Only control" in await ward.refused("ian: inject-mark B met")


async def test_an_inject_that_several_teams_had_is_marked_team_by_team(ward):
    await ward.play('uma: inject-edit E if="inject A comms is met"\numa: inject-send A to=wards,comms')
    assert "side=wards or side=comms" in await ward.refused("uma: inject-mark A met")
    assert texts(await ward.play("uma: inject-mark A met side=wards"), "room:it") == []
    assert texts(await ward.play("uma: inject-mark A met side=comms"), "room:it") == ["It is contained."]


async def test_a_condition_that_cannot_go_as_meant_is_pointed_out(ward):
    for condition, doubt in (
        ("inject B is mett", "Did you mean met?"),
        ("inject A is unanswered", "as soon as it goes"),
    ):
        assert doubt in (await ward.play(f'uma: inject-edit E if="{condition}"')).text


async def test_by_message_a_due_time_of_minutes_becomes_a_phase(table):
    heard = await table.play(START.replace("tabletop", "tabletop pace=async") + "wait 2h")
    assert "answer within 1 d" in heard.to("room:it").text and not heard.kind("overdue")


async def test_a_pasted_notice_keeps_lines_that_look_like_the_new_fields(ward):
    notice = "Move at dawn.\nObjective: the bridge\nDue: Friday\nExpected: rain"
    assert texts(await ward.play("uma: inject to=it " + notice.replace("\n", "\n  ")), "room:it") == [notice]
    assert "within 5 min" in (await ward.play("uma: inject\n  to: it\n  due: 5m\n  text: Well?")).to("room:it").text


@pytest.mark.parametrize("rules", SIDES)
async def test_every_rule_set_has_answers_roles_publishing_and_talks(table, rules):
    first, second = SIDES[rules]
    heard = await table.play(f"""{lobby(rules)}erin: start
erin: role adviser person=bob
erin: inject to=adviser due=5m expected="Says no" Will you?
bob: respond No.
erin: inject-mark met
bob: publish All is well.
bob: talk {second}
rita: talk {first}
""")
    assert texts(heard, "dm:bob") == ["Will you?"] and "Mark: Met" in heard.to("room:control").text
    assert heard.kind("published").to("room:engagement") and heard.to(f"room:talks+{first}+{second}")


async def test_the_console_has_each_answer_beside_its_expected_action_and_each_piece_to_approve(ward):
    await ward.play("wait 6m\nian: respond We called her.\nwes: publish We are open.")
    (game,) = await ward.host.store.listings()
    play = (await ward.host.ledger.sit(game.id, ward.session.now)).play
    pieces, answers, *_ = console_tables(play, play.table.lead.viewer, await ward.host.store.events(game.id))
    (piece,), (answer,) = pieces.rows, answers.rows
    assert [line_text(line(cell)) for cell in answer.cells] == [
        "IT · inject B\nForty calls.",
        "Calls the director",
        "We called her.",
        "Answered",
    ]
    for button in (piece.buttons[0], answer.buttons[0]):
        await ward.press("uma", press_payload(game.id, button))
    assert ward.heard.kind("published") and "It is contained." in ward.heard.to("room:it").text


async def test_the_worked_tabletop_plays_with_no_refusal(table, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2] / "rules" / "tabletop")
    heard = await table.play(Path("tabletop.wc").read_text("utf-8"))
    assert [(one.side, one.standing) for one in await on_record(table)] == [("it", "answered"), ("comms", "no answer")]
    assert heard.kind("result")
