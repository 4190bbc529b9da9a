from tests.engine.rules.iwx import games
from tests.scripted import payloads


async def test_undo_takes_back_changes_one_by_one_and_tells_only_their_audience(table):
    await table.play(games.planning())
    (before,) = await table.stored()
    await table.play("bob: propose One\nerin: inject to=red Meant for BLUE")
    assert {m.to for m in await table.play("erin: undo")} == {"reply:erin", "room:control", "room:red"}
    assert {m.to for m in await table.play("erin: undo")} == {"reply:erin", "room:control", "room:blue"}
    assert (await table.stored())[0].state == before.state
    assert "Meant for BLUE" not in (await table.play("rita: log")).text


async def test_an_undone_roll_is_announced_and_gets_fresh_dice(table):
    await table.play(games.rolling() + "bob: roll")
    assert "lead" in await table.refused("bob: undo")
    assert "took back: BLUE 1" in (await table.play("erin: undo")).to("room:engagement").text
    await table.play("bob: roll")
    (game,) = await table.host.store.listings()
    rolls = [event for event in await table.host.store.events(game.id) if event.kind == "roll"][-2:]
    assert [(roll.data["numbers"], roll.undone) for roll in rolls] == [([1, 2, 3], True), ([4, 5, 6], False)]


async def test_a_reopened_phase_comes_back_paused_with_the_time_it_had(table):
    await table.play(games.presenting() + "wait 2m\nbob: done\nwait 30s\nerin: undo\nwait 1h")
    assert (await table.status("bob")).items() >= {"phase": "present", "paused": True, "seconds_left": 180}.items()
    assert (await table.play("erin: resume\nwait 3m")).kind("clock").data[0]["phase"] == "prepare-rebuttal"


async def test_a_phase_that_ran_out_comes_back_with_a_minute(table):
    await table.play(games.presenting() + "wait 7m30s\nerin: undo")
    assert (await table.status("bob")).items() >= {"phase": "present", "paused": True, "seconds_left": 60}.items()


async def test_undoing_something_else_leaves_the_clock_running(table):
    await table.play(games.presenting() + "wait 1m\njo: score 4 2 0\nerin: extend 10m\nwait 1m\nerin: undo\nerin: undo")
    assert (await table.status("bob")).items() >= {"paused": False, "seconds_left": 180}.items()


async def test_the_button_names_what_it_takes_back_and_is_refused_once_more_has_happened(table):
    await table.play(games.planning() + "bob: propose One")
    (question,) = (await table.press("erin", (await table.buttons("erin"))["Undo"])).replies
    assert "bob's “Propose an action”" in question.notice.card.lines[0][0].text
    await table.play("rita: propose Two")
    (answer,) = (await table.press("erin", payloads(question)["Yes, go ahead"])).replies
    assert answer.notice.kind == "refusal"
    assert "Two" in (await table.play("rita: status")).text


async def test_undo_reaches_back_twenty_changes(table):
    await table.play(games.planning() + "erin: narrate Again\n" * 25 + "erin: undo\n" * 20)
    assert "nothing left" in await table.refused("erin: undo")


async def test_the_end_cannot_be_undone(table):
    await table.play(games.planning() + "erin: end")
    assert "over" in await table.refused("erin: undo")


async def test_undo_names_a_notice_that_has_no_title_and_says_where_the_clock_stands(table):
    await table.play(games.presenting() + "wait 1m\nerin: extend 2m")
    heard = (await table.play("erin: undo")).to("room:engagement").text
    assert "took back: 2 min added.\n4 min left on the clock." in heard
    heard = (await table.play("erin: pause\nerin: undo")).to("room:engagement").text
    assert "took back: Paused.\nThe clocks are running again." in heard
