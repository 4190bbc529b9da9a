"""Nobody loses a move for time in which they could not reach the game."""

import asyncio
import contextlib

import pytest

from bot.host.reach import BLIP
from tests.conformance.chat import STUCK, until
from tests.conformance.discord_driver import DiscordDriver
from tests.conformance.driver import LEAD
from tests.conformance.slack_driver import SlackDriver
from tests.conformance.test_two_platforms import Both
from tests.endurance.club import owed

pytestmark = pytest.mark.logs_errors  # discord.py logs each failed reconnection as an error
ROUND = "cyberwar scenario=starter"


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    """The waits that run on the real clock."""
    monkeypatch.setattr("bot.host.reach.PROBE_TIMEOUT", 2)
    monkeypatch.setattr("bot.chat.tasks.LONGEST_PAUSE", 0.2)
    monkeypatch.setattr("bot.chat.tasks.QUICK_PAUSES", (0,))
    monkeypatch.setattr("bot.discord.adapter.LOOK_EVERY", 0.1)
    monkeypatch.setattr("bot.discord.pulse.DEAD_AFTER", 1)


@pytest.fixture(params=[DiscordDriver, SlackDriver], ids=["discord", "slack"])
async def club(request, tmp_path):
    async with request.param(tmp_path) as opened:
        yield opened


@pytest.fixture
async def slack(tmp_path):
    async with SlackDriver(tmp_path) as opened:
        yield opened


async def look(club, number=-1):
    table_id = (await club.host.store.listings())[number].id
    return (await club.host.ledger.sit(table_id, club.now)).play


async def begin(club, options=ROUND):
    """A game with one player a side, each called by their side's name."""
    await club.introduce(LEAD)
    await club.type(LEAD, f"new {options}")
    for side in (await look(club)).game.sides:
        await club.introduce(side)
        await club.type(side, f"join {side}")
    await club.type(LEAD, "start")


async def left(club, number=-1):
    """Whether the game is paused, and the seconds on its clock."""
    clock = (await look(club, number)).clock
    return clock.paused, round(clock.left(clock.innermost(), club.now))


async def wait_until_left(club, seconds):
    await club.wait((await left(club))[1] - seconds)


async def reconnected(club):
    async with asyncio.timeout(STUCK):
        while not await club.platform.probe():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    await club.platform.connected.wait()
    await club.quiet()


def api_fails(server, failing=True):
    server.fail("", "503", -1) if failing else server.mend()


def told(club, room="control"):
    """What has been said about outages in a room, with the buttons."""
    words = ("cannot reach", " is back", "was down")
    return [
        (message["text"], message["buttons"])
        for message in club.server.messages()
        if message["place"] == club.channel(room) and any(word in message["text"] for word in words)
    ]


FAULTS = {
    "all of it": lambda server, on: server.outage(on),
    "a dead socket": lambda server, on: server.silence(on),
    "its API": api_fails,
}


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_phase_pauses_with_the_time_that_it_had_when_the_platform_went(club, fault):
    await begin(club)
    await wait_until_left(club, 9)
    before = (await look(club)).state
    dead = list(club.server.sockets)
    FAULTS[fault](club.server, True)
    await club.wait(600 if fault == "its API" else 35)
    assert await left(club) == (True, 9)
    FAULTS[fault](club.server, False)
    for socket in dead if club.platform.name == "slack" and fault == "a dead socket" else ():
        socket.cut()  # the SDK would find out by itself, in ten seconds of real time
    await reconnected(club)
    await club.wait(1)

    name = club.platform.name.capitalize()
    (went, no_buttons), (back, buttons) = told(club)
    assert f"cannot reach {name}. 9 s left" in went and f"{name} is back. 9 s left" in back
    assert (no_buttons, buttons) == ([], ["Resume"])
    assert [buttons for _, buttons in told(club, "engagement")] == [[]]
    await club.press(LEAD, "Resume", club.posted(" is back")[0]["id"])
    assert await left(club) == (False, 9) and (await look(club)).state == before
    assert told(club)[-1][1] == []
    await club.wait(9)
    assert (await look(club)).state != before


@pytest.mark.parametrize("rules", ["iwx", "warloc", "wck", "soldier-chess"])
async def test_every_rule_set_pauses_long_before_its_deadline(slack, rules):
    await begin(slack, f"{rules} scenario=starter")
    while (play := await look(slack)).clock.live_deadline() is None:
        person, commands = owed(play)
        for text in commands:
            await slack.type(person.name, text, "dm")
    await slack.wait(5)
    _, had = await left(slack)
    api_fails(slack.server)
    await slack.wait(BLIP + 1)
    assert await left(slack) == (True, had)


async def test_a_blip_in_mid_phase_changes_nothing(club):
    await begin(club)
    before, posted = (await look(club)).clock, club.server.messages()
    api_fails(club.server)
    await club.wait(BLIP - 2)
    api_fails(club.server, False)
    await club.wait(1)
    club.server.drop_sockets()
    await club.wait(1)
    await reconnected(club)
    await club.wait(1)
    await club.wait(BLIP + 1)
    assert (await look(club)).clock == before and club.server.messages() == posted


async def test_a_blip_across_a_deadline_is_given_back_without_a_word(club):
    await begin(club)
    await wait_until_left(club, 3)
    before, posted = (await look(club)).state, len(club.server.messages())
    api_fails(club.server)
    await club.wait(6)
    api_fails(club.server, False)
    await club.wait(1)
    assert await left(club) == (False, 3) and (await look(club)).state == before
    assert len(club.server.messages()) == posted
    await club.wait(3)
    assert (await look(club)).state != before


@pytest.mark.parametrize(("grace", "seconds"), [("0", 40), ("1h", 7200)])
async def test_a_deadline_by_message_gets_its_grace_when_the_platform_is_back(slack, grace, seconds):
    await begin(slack, f"{ROUND} pace=async phase=4h grace={grace}")
    await slack.wait((await left(slack))[1] - 20)
    await slack.host.reach._probe("slack")
    before = (await look(slack)).state
    api_fails(slack.server)
    await slack.wait(seconds)
    api_fails(slack.server, False)
    await slack.wait(1)
    assert await left(slack) == (False, 3600) and (await look(slack)).state == before
    await slack.recover()
    ((news, _),) = told(slack, "engagement")
    assert "Slack was down when the deadline passed" in news
    await slack.wait(3600)
    assert (await look(slack)).state != before


@pytest.mark.parametrize(
    ("club", "noticed", "away"),
    [(DiscordDriver, True, 600), (SlackDriver, False, 5), (DiscordDriver, False, 600)],
    indirect=["club"],
)
async def test_a_restart_during_the_outage_loses_nothing(club, noticed, away):
    await begin(club)
    await wait_until_left(club, 25)
    api_fails(club.server)
    await club.wait(BLIP + 1 if noticed else 4)
    await club.stop()
    club.now += away
    api_fails(club.server, False)
    club.server.fail(r"GET /users/@me$|auth\.test", "slow", seconds=0)  # it signs in, and no more
    club.server.fail(r"GET /users/@me$|auth\.test", "503", -1)
    await club.start()
    await club.wait(60)
    assert await left(club) == (True, 25)
    api_fails(club.server, False)
    await club.wait(1)
    await club.recover()
    assert sum(buttons == ["Resume"] for _, buttons in told(club)) == 1
    assert len(told(club)) == (1 if away == 600 and not noticed else 2)


@pytest.fixture
async def both(tmp_path):
    """Bob plays on Slack. His opponent and the lead are on Discord."""
    async with Both(tmp_path) as both:
        await both.introduce(LEAD, "rita", "bob")
        both.slack.server.add_user("sam")
        await both.type(LEAD, "new soldier-chess scenario=starter staff=off")
        await both.type("sam", f"link {await both.code()}")
        await both.type("bob", "join black")
        await both.type("rita", "join white")
        await both.type(LEAD, "start")
        yield both


async def test_a_game_across_two_platforms_pauses_only_when_it_awaits_someone_who_is_cut_off(both):
    api_fails(both.slack.server)
    await both.wait(BLIP + 5)
    assert not (await left(both))[0] and not told(both.discord)
    for text in owed(await look(both))[1]:
        await both.discord.server.command("rita", text)
        await both.discord.quiet()
    await both.host.drain()
    _, whole = await left(both)
    await both.wait(BLIP + 1)
    assert await left(both) == (True, whole)
    assert [buttons for _, buttons in told(both.discord)] == [[]]

    await both.discord.server.command(LEAD, "resume")
    await both.discord.quiet()
    await both.wait(whole + 60)
    assert await left(both) == (True, whole)
    api_fails(both.slack.server, False)
    await both.wait(1)
    assert "Slack is back" in told(both.discord)[-1][0]


async def test_a_game_on_another_platform_goes_on(tmp_path):
    async with Both(tmp_path) as both:
        await begin(both.slack)
        await begin(both.discord)
        before = [(await look(both, number)).state for number in (0, 1)]
        api_fails(both.slack.server)
        await both.wait((await left(both))[1] + 1)
        plays = [await look(both, number) for number in (0, 1)]
        assert [play.clock.paused for play in plays] == [True, False]
        assert [play.state == state for play, state in zip(plays, before, strict=True)] == [True, False]


@pytest.mark.parametrize(("club", "stopped_for"), [(DiscordDriver, 100), (SlackDriver, 15)], indirect=["club"])
async def test_a_command_that_waited_through_a_stopped_process_does_not_beat_the_recovery(club, stopped_for):
    await begin(club)
    await wait_until_left(club, 10)
    await club.host.timers.beat()
    before, first_pass = (await look(club)).state, asyncio.Event()

    async def still_stopped(_tasks):
        first_pass.set()
        await asyncio.Event().wait()

    club.host._keep_time = still_stopped
    serving = asyncio.create_task(club.host.serve())
    await first_pass.wait()
    club.now += stopped_for
    await club.server.command(LEAD, "status")
    await until(lambda: told(club))
    serving.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await serving
    assert await left(club) == (True, 10) and (await look(club)).state == before
    assert "(paused)" in club.last(LEAD)["text"]
