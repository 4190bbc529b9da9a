import pytest

from tests.engine.core.by_message.games import DAY, HOUR, started, times


async def test_a_phase_lasts_a_day_and_ends_early_once_everyone_is_done(table):
    assert (await table.play(started())).kind("clock").data == [{"phase": "orders", "seconds": DAY}]
    await table.play("wait 2h\nal: ready\nbo: ready")
    assert await table.status("al") | {"turn": 2, "seconds_left": DAY} == await table.status("al")


async def test_a_phase_runs_its_full_time_if_someone_asks(table):
    await table.play(started() + "al: hold-on\nal: ready\nbo: ready\nwait 23h")
    assert (await table.status("bo"))["turn"] == 1
    heard = await table.play("wait 1h")
    assert not heard.kind("grace")
    assert (await table.status("bo"))["turn"] == 2


async def test_a_hold_can_be_let_go_only_by_whoever_asked_or_control(table):
    heard = await table.play(started() + "al: hold-on\nal: ready\nbo: ready\nbo: hold-on no")
    assert "full time" not in heard.to("room:engagement", "room:green").text
    assert (await table.status("bo"))["turn"] == 1
    await table.play("al: hold-on no")
    assert (await table.status("bo"))["turn"] == 2


async def test_a_missed_deadline_gets_a_quarter_of_the_phase_and_then_the_draft_stands(table):
    await table.play(started() + "al: ready\nbo: acquire G1")
    heard = await table.play("wait 29h59m")
    assert times(heard.kind("grace")) == [DAY]
    assert (await table.status("bo"))["turn"] == 1
    heard = await table.play("wait 1m")
    assert "G1" in heard.to("room:green").text
    assert [message.to for message in heard.kind("missed")] == ["room:green"]
    assert (await table.status("bo"))["turn"] == 2


async def test_the_grace_period_ends_as_soon_as_the_late_player_is_done(table):
    await table.play(started() + "al: hold-on\nal: ready\nwait 25h\nbo: ready")
    assert (await table.status("bo"))["turn"] == 2


async def test_with_a_policy_of_passing_the_draft_is_dropped(table):
    await table.play(started("missed=pass grace=none") + "al: ready\nbo: acquire G1")
    assert "No orders were given" in (await table.play("wait 24h")).to("room:green").text


async def test_a_computer_can_move_for_a_late_player_once(table):
    await table.play(started("missed=computer grace=1h") + "al: ready")
    heard = await table.play("wait 25h")
    assert "A computer moves" in heard.to("room:green").text
    assert "No orders were given" not in heard.to("room:green").text
    assert await table.status("bo") | {"turn": 2, "waiting_for": ["bo"]} == await table.status("bo")


@pytest.mark.parametrize("grace", ["quarter", "none"])
async def test_a_deadline_missed_in_an_outage_gets_grace_and_fires_once(table, grace):
    await table.play(started(f"grace={grace}") + "al: ready")
    heard = await table.play("restart after 3d")
    assert "was down" in heard.kind("grace").text
    assert [message.to for message in heard.kind("reminder")] == ["dm:bo"]
    assert await table.status("bo") | {"turn": 1, "paused": False, "seconds_left": 6 * HOUR} == await table.status("bo")
    assert times((await table.play("wait 7h")).kind("clock")) == [3 * DAY + 6 * HOUR]


async def test_a_restart_leaves_the_deadline_where_it_was(table):
    await table.play(started() + "wait 5h\nrestart after 2h")
    assert (await table.status("al"))["seconds_left"] == 17 * HOUR


async def test_an_extension_or_a_pause_never_moves_a_deadline_into_the_night(table):
    await table.play(started("quiet=22-8 at=18:00") + "erin: extend 6h")
    assert (await table.status("al"))["seconds_left"] == 2 * DAY - HOUR
    await table.play("erin: pause\nwait 3h\nerin: resume")
    assert (await table.status("al"))["seconds_left"] == 2 * DAY + 6 * HOUR


async def test_a_typed_deadline_is_read_in_the_speakers_zone_and_echoed(table):
    heard = await table.play(started("zone=london") + "erin: timezone new york\nerin: deadline tomorrow 9am")
    assert "Tue 8 Jan 09:00 EST" in heard.to("reply:erin").text
    assert (await table.status("al"))["seconds_left"] == DAY + 5 * HOUR
    assert "quiet hours" in await table.refused("erin: deadline tomorrow 9pm")
    assert "06:00 or 18:00" in await table.refused("erin: deadline fri 6")
    assert "Only the lead" in await table.refused("al: deadline fri 6pm")


async def test_an_abandoned_game_pauses_itself_and_goes_quiet(table):
    heard = await table.play(started() + "wait 30d")
    (paused,) = heard.kind("paused")
    assert "has paused itself" in paused.text
    assert max(times(heard)) == paused.t < 7 * DAY
    await table.play("erin: resume")
    assert await table.status("al") | {"paused": False, "seconds_left": DAY} == await table.status("al")


async def test_a_long_extension_is_not_abandonment(table):
    await table.play(started() + "erin: extend 14d\nwait 16d")
    assert await table.status("al") | {"turn": 2, "paused": False} == await table.status("al")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("new iwx phase=2d", "Add pace=async"),
        ("new iwx pace=async missed=computer", "no computer players"),
        ("new iwx pace=async zone=Narnia", "do not know the time zone"),
        ("new iwx pace=async at=23:00 quiet=22:00-08:00", "quiet hours"),
        ("new iwx pace=async days-off=mon-sun", "every day off"),
        ("new iwx pace=async days-off=funday", "not a day"),
        ("new iwx pace=async quiet=08:00-08:00", "at least an hour"),
        ("new iwx pace=async phase=0s", "at least a minute"),
        ("new iwx pace=async phase=999d", "at most 90 days"),
    ],
)
async def test_a_bad_schedule_is_refused(table, line, words):
    assert words in await table.refused(f"erin: {line}")


async def test_a_live_game_can_go_by_message_only_in_the_lobby(table):
    await table.play(
        "erin: new cyberwar players=2\nal: join red\nbo: join green\nerin: schedule phase=2d days-off=weekends"
    )
    assert (await table.play("erin: start")).kind("clock").data[0]["seconds"] == 2 * DAY
    assert "fixed once" in await table.refused("erin: schedule pace=live")


@pytest.mark.parametrize(("policy", "kept"), [("orders", True), ("pass", False)])
async def test_a_pass_drops_a_half_made_chess_plan(table, policy, kept):
    await table.play(
        f"erin: new soldier-chess scenario=everything pace=async missed={policy} grace=none\n"
        "al: join white\nbo: join black\nerin: start\nal: dp king a3\nbo: dp king a6\nbo: ready"
    )
    heard = await table.play("wait 24h")
    assert "waiting for your secret plan" in heard.to("dm:al").text
    assert ("on a3" in heard.to("room:white").text) == kept
    assert "on a6" in (await table.play("bo: plan")).text


@pytest.mark.parametrize(("policy", "grounded"), [("orders", False), ("pass", True)])
async def test_a_pass_grounds_warloc_sorties(table, policy, grounded):
    await table.play(
        f"erin: new warloc pace=async missed={policy} grace=none\n"
        "al: join red\nbo: join blue\nerin: start\nal: ready\nbo: ready\nal: suggest"
    )
    heard = await table.play("wait 24h")
    assert "waiting for your air operations" in heard.to("dm:al").text
    assert ("No sortie is flown" in heard.to("room:engagement").text) == grounded


async def test_a_deadline_is_read_back_in_the_zone_that_was_typed(table):
    await table.play(started())
    heard = await table.play("erin: deadline tomorrow 7pm Washington")
    assert "I read that as Tue 8 Jan 19:00 EST (Wed 9 Jan 00:00 UTC)," in heard.text
    assert "I read that as Tue 8 Jan 19:00 UTC," in (await table.play("erin: deadline tomorrow 7pm")).text
