import asyncio

from tests.engine.rules.iwx import games


async def test_after_a_restart_a_phase_ends_at_the_time_first_announced(table):
    await table.play(games.presenting() + "wait 1m\nrestart after 2m30s")
    heard = await table.play("wait 2m")
    assert [(m.t, m.kind) for m in heard.kind("warning", "clock")] == [(240, "warning"), (300, "clock")]


async def test_a_live_clock_that_ran_out_in_an_outage_comes_back_paused_and_control_is_told(table):
    await table.play(games.presenting() + "wait 100s")
    heard = await table.play("restart after 20m")
    assert "paused" in heard.to("room:control").text and not heard.kind("clock", "warning")
    assert (await table.status("bob")).items() >= {"phase": "present", "paused": True, "seconds_left": 200}.items()


async def test_a_step_clock_that_ran_out_in_an_outage_only_says_so_once(table):
    await table.play(games.planning())
    heard = await table.play("restart after 3h")
    assert heard.to("room:control").data == [{"phase": "step-2", "seconds_left": 0}]
    assert not (await table.status("bob"))["paused"]


async def test_timers_due_by_a_commands_arrival_fire_before_it(table):
    await table.play(games.presenting())
    table.session.now += 300
    (answer,) = (await table.host.reception.typed(table.origin("bob"), "done")).replies
    assert answer.notice.kind == "refusal"
    assert (await table.status("bob"))["phase"] == "prepare-rebuttal"


async def test_a_stall_of_seconds_across_a_deadline_is_given_back(table, monkeypatch):
    await table.play(games.presenting() + "wait 296s")
    monkeypatch.setattr("bot.host.stalls.monotonic", lambda: table.session.now)
    watching = asyncio.create_task(table.host.timers.stalls.watch())
    await asyncio.sleep(0)
    table.session.now += 8
    assert (await table.status("bob")).items() >= {"phase": "present", "paused": False, "seconds_left": 4}.items()
    watching.cancel()
    await asyncio.wait([watching])
    await table.play("wait 4s")
    assert (await table.status("bob"))["phase"] == "prepare-rebuttal"
