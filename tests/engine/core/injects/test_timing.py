import pytest

from tests.engine.core.injects.games import SIDES, running, sent, times

THREE = "ID,Time,To,Message\n1,+10m,all,First\n2,+20m,all,Second\n3,+30m,all,Third\n"


@pytest.mark.parametrize("rules", SIDES)
async def test_a_pause_keeps_the_spacing_and_one_sent_by_hand_goes_at_once(table, attach, rules):
    await table.play(running(attach(THREE), rules, more=""))
    heard = await table.play("wait 1m\nerin: pause\nwait 3h\nerin: inject-send 2\nerin: resume\nwait 40m")
    assert times(heard, SIDES[rules][0]) == {"Second": 10860, "First": 10800 + 600, "Third": 10800 + 1800}
    assert len(sent(heard, SIDES[rules][0])) == 3


async def test_a_restart_neither_loses_nor_repeats_an_inject(table, attach):
    heard = await table.play(running(attach(THREE)) + "wait 11m\nrestart\nwait 20m")
    assert [m.t for m in heard.kind("inject").to("room:blue")] == [600, 1200, 1800]


async def test_after_an_outage_injects_do_not_go_in_a_heap(table, attach):
    heard = await table.play(running(attach(THREE), more="scenario=starter pace=async") + "restart after 1h")
    assert sent(heard, "blue") == ["First"]
    assert "2 and 3" in heard.kind("injects-held").to("room:control").text


async def test_a_time_counts_from_its_own_step(table, attach):
    await table.play(running(attach("Time,To,Message\nturn 1 step 2,red,Step\nturn 1 step 2 + 90s,red,Later\n")))
    assert times(await table.play("wait 3m\nerin: next\nwait 5m"), "red") == {"Step": 180, "Later": 270}


@pytest.mark.parametrize("rules", SIDES)
async def test_an_inject_goes_as_its_turn_begins(table, attach, rules):
    side = SIDES[rules][1]
    await table.play(running(attach(f"Turn,To,Message\n2,{side},Dawn\n"), rules))
    chess = ["bob: ready", "rita: ready", "bob: move e4", "rita: move e5"]
    moves = iter(chess if rules == "soldier-chess" else ["erin: next skip=yes"] * 60)
    while (await table.status("erin"))["turn"] < 2:
        assert "Dawn" not in sent(table.heard, side)
        await table.play(next(moves))
    assert sent(table.heard, side).count("Dawn") == 1


async def test_undoing_a_step_lets_its_inject_go_again(table, attach):
    await table.play(running(attach("Time,To,Message\nturn 1 step 2,red,Step\n")) + "erin: next")
    assert sent(await table.play("erin: undo"), "red") == []
    assert sent(await table.play("erin: next"), "red") == ["Step"]


async def test_an_undo_does_not_repeat_what_the_clock_sent(table, attach):
    heard = await table.play(running(attach(THREE)) + "erin: narrate Oops\nwait 11m\nerin: undo\nwait 1m")
    assert sent(heard, "blue") == ["First"]
    assert (await table.play("erin: injects")).data[0]["sent"] == 1


async def test_a_held_inject_never_stops_the_game_from_ending(table, attach):
    heard = await table.play(running(attach(THREE)) + "erin: inject-hold 1\nerin: end\nwait 1h")
    assert (len(heard.kind("result").to("room:engagement")), sent(heard, "blue")) == (1, [])
