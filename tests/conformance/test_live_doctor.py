"""`whitecell doctor --live`, against both local platforms."""

import asyncio
import itertools
import signal

import pytest

from bot.chat import tasks
from bot.chat.live_check import BUTTON
from bot.cli import live_doctor
from bot.cli.failure import sole_host
from bot.slack import web
from config.settings import Settings
from tests import cli
from tests.conformance.chat import until
from tests.conformance.discord_driver import DiscordDriver
from tests.conformance.slack_driver import SlackDriver
from tests.conformance.test_processes import ended, whitecell
from tests.platforms.discord import LocalDiscord
from tests.platforms.slack import LocalSlack
from tests.platforms.slack.state import TEAM

ROOM = ["Make a private room", "Post", "Edit", "Pin", "Upload"]
EVERY_STEP = ["Sign in", "Find you", *ROOM, "Listen", "Send you a DM", "Button", "Form", "Clear up"]
LOCAL = {"discord": LocalDiscord, "slack": LocalSlack}
both = pytest.mark.parametrize("server", LOCAL, indirect=True)


@pytest.fixture
async def server(request, monkeypatch):
    monkeypatch.setattr(tasks, "pauses", lambda: itertools.repeat(0))
    async with LOCAL[request.param]() as server:
        if request.param == "slack":
            monkeypatch.setattr(web, "SECONDS_A_POST", 0)
            server.rates = {}
        server.add_user("erin")
        server.add_user("bob")
        yield server
    assert not server.violations


class Run:
    def __init__(self, server, place="Club", user=None, wait=30, served=False, **changes):
        given = {name.lower(): value for name, value in (server.settings() | changes).items()}
        blank = dict.fromkeys(("discord_token", "slack_bot_token", "slack_app_token"))
        self.settings, self.results = Settings(_env_file=None, **blank | given), []
        adapters, user = live_doctor._adapters(self.settings), user or server.user_id("erin")
        self.task = asyncio.create_task(live_doctor.examine(adapters, place, user, wait, served, self.results))

    def steps(self, result):
        return {outcome.step: outcome.words for _, outcome in self.results if outcome.result == result}

    @property
    def report(self):
        return live_doctor.bug_report(self.settings, self.results)


async def finished(server, **options):
    await (run := Run(server, **options)).task
    return run


def has_the_button(server):
    return any(BUTTON in message["buttons"] for message in server.seen("erin"))


async def answer(server):
    await until(lambda: has_the_button(server))
    await server.press("erin", BUTTON)
    await until(lambda: server.form("erin"))
    await server.submit("erin", {"words": ["Hello"], "colour": ["red"]}, [("note.txt", b"A note")])


def rooms(server):
    """The channels that the test has made, and not deleted or archived."""
    names = [channel.get("name") or "" for channel in server.channels.values() if not channel.get("is_archived")]
    return [name for name in names if "control" in name or "White Cell" in name]


@both
async def test_a_sound_set_up_passes_every_step_and_leaves_nothing_behind(server):
    run = Run(server)
    await until(lambda: has_the_button(server))
    in_the_room = [message for message in server.messages() if "control" in message["place"]]
    assert {tuple(message["readers"]) for message in in_the_room} <= {("erin",), ("erin", "Club-owner")}
    assert [message["text"] for message in in_the_room if message["pinned"]] == ["A pinned message."]
    assert "Edited." in in_the_room[0]["text"]
    await answer(server)
    await run.task
    assert list(run.steps("pass")) == EVERY_STEP == [outcome.step for _, outcome in run.results]
    assert not rooms(server) and not has_the_button(server)
    assert any("The form arrived" in message["text"] for message in server.seen("erin"))


FAULTS = [
    ("discord", r"POST /guilds/\d+/channels", "60003", "Make a private room", "two-factor"),
    ("discord", r"POST /guilds/\d+/channels", "30013", "Make a private room", "must delete some"),
    ("discord", r"POST /channels/\d+/messages$", "200000", "Post", "AutoMod"),
    ("discord", r"PATCH /channels/\d+/messages", "50013", "Edit", "give White Cell its permissions back"),
    ("discord", r"PATCH /channels/\d+/messages", "10008", "Edit", "must let messages be edited"),
    ("discord", r"PUT /channels/.*pins", "30003", "Pin", "unpin"),
    ("discord", r"POST /users/@me/channels", "50007", "Send you a DM", "Privacy Settings"),
    ("discord", r"DELETE /channels/\d+$", "50013", "Clear up", "by hand"),
    ("slack", r"conversations\.create", "restricted_action", "Make a private room", "owner must allow it"),
    ("slack", r"conversations\.invite", "user_is_restricted", "Make a private room", "guest"),
    ("slack", r"chat\.postMessage", "message_limit_exceeded", "Post", "free plan"),
    ("slack", r"chat\.postMessage", "503", "Post", "Check the network"),
    ("slack", r"chat\.update", "edit_window_closed", "Edit", "must let messages be edited"),
    ("slack", r"pins\.add", "too_many_pins", "Pin", "unpin"),
    ("slack", r"files\.getUploadURLExternal", "file_uploads_disabled", "Upload", "turn them on"),
    ("slack", r"conversations\.open", "user_disabled", "Send you a DM", "account is closed"),
    ("slack", r"conversations\.archive", "restricted_action", "Clear up", "by hand"),
]


@pytest.mark.parametrize(("server", "call", "how", "step", "cure"), FAULTS, indirect=["server"])
async def test_each_fault_fails_its_step_with_the_cure(server, call, how, step, cure):
    server.fail(call, how, times=-1)
    run = await finished(server, wait=0)
    assert list(run.steps("FAIL"))[:1] == [step]
    assert cure in run.steps("FAIL")[step]
    assert set(run.steps("FAIL")) <= {step, "Send you a DM"}
    assert bool(rooms(server)) == (step == "Clear up")
    assert f"FAIL  {run.results[0][0]}: {step} (" in run.report


@pytest.mark.parametrize("server", ["discord"], indirect=True)
async def test_a_refused_upload_fails_only_its_step(server):
    server.fail(r"PUT /channels/.*pins", "slow", seconds=0.3)
    run = Run(server, wait=0)
    await until(lambda: server.spoiled)
    server.fail(r"POST /channels/\d+/messages$", "400001")
    await run.task
    assert list(run.steps("FAIL")) == ["Upload"] and "limited uploads" in run.steps("FAIL")["Upload"]


@both
async def test_a_room_whose_making_was_not_answered_is_found_and_cleared(server):
    server.fail(r"conversations\.create|POST /guilds/\d+/channels", "lost")
    run = await finished(server, wait=0)
    assert server.spoiled and not run.steps("FAIL") and not rooms(server)


@both
async def test_a_bad_token_place_or_user_makes_nothing(server):
    stale = {name: "stale" for name in server.settings() if name.endswith("TOKEN")}
    assert "does not accept" in (await finished(server, **stale)).steps("FAIL")["Sign in"]
    assert "I am in Club on" in (await finished(server, place="Clug")).steps("FAIL")["Find the place"]
    assert "--user" in (await finished(server, user="nobody")).steps("FAIL")["Find you"]
    assert not server.messages() and not rooms(server)


@pytest.mark.parametrize("server", ["slack"], indirect=True)
async def test_with_both_tokens_only_the_named_place_is_tested(server):
    async with LocalDiscord() as discord:
        assert "Give the id" in (await finished(server, **discord.settings())).steps("FAIL")["Find the place"]
        run = Run(server, place=TEAM, **discord.settings())
        await answer(server)
        await run.task
        assert list(run.steps("pass")) == EVERY_STEP and not discord.messages()


@both
async def test_the_wait_for_the_press_is_bounded(server):
    run = await finished(server, wait=0.05)
    assert list(run.steps("FAIL")) == ["Button"] and list(run.steps("skip")) == ["Form"]
    assert not rooms(server) and not has_the_button(server)


@both
async def test_a_form_that_the_platform_refuses_fails_with_its_code(server):
    how = "10062" if isinstance(server, LocalDiscord) else "expired_trigger_id"
    server.fail(r"views\.open|/callback", how)
    run = Run(server, wait=1.5)
    await until(lambda: has_the_button(server))
    await server.press("erin", BUTTON)
    await run.task
    assert list(run.steps("FAIL")) == ["Form"] and how in run.report


@pytest.mark.parametrize("server", ["slack"], indirect=True)
async def test_a_bad_app_token_fails_the_listening_and_the_room_is_still_cleared(server):
    run = await finished(server, SLACK_APP_TOKEN="stale")
    assert list(run.steps("FAIL")) == ["Listen"] and "SLACK_APP_TOKEN" in run.steps("FAIL")["Listen"]
    assert "Send you a DM" in run.steps("pass") and not rooms(server)


@both
async def test_it_clears_up_when_it_is_stopped_while_the_room_is_being_made(server):
    server.fail(r"conversations\.create|POST /guilds/\d+/channels", "slow", seconds=0.2)
    run = Run(server)
    await until(lambda: server.spoiled)
    run.task.cancel()
    await asyncio.wait([run.task])
    assert "Clear up" in run.steps("pass") and not rooms(server)


@both
async def test_it_answers_nothing_but_its_own_button(server):
    run = Run(server)
    await until(lambda: has_the_button(server))
    await server.dm("bob", "status")
    await answer(server)
    await run.task
    assert not run.steps("FAIL") and not server.seen("bob")


@pytest.mark.parametrize("kind", [DiscordDriver, SlackDriver])
async def test_it_leaves_a_running_game_alone(kind, tmp_path):
    async with kind(tmp_path) as chat:
        await chat.introduce("erin")
        await chat.type("erin", "new iwx name=Tide rooms=dms")
        # Slack itself says that there is another socket. On Discord, the database's lock does.
        run = await finished(chat.server, served=kind is DiscordDriver)
        assert not run.steps("FAIL") and "Another White Cell" in run.steps("skip")["Button and form"]
        await until(lambda: len(chat.server.sockets) == 1)
        await chat.type("erin", "games")
        assert "Tide" in chat.last("erin")["text"] and "test" not in chat.last("erin")["text"]


def test_a_server_on_this_machine_is_known_by_its_lock(tmp_path):
    database = str(tmp_path / "games.db")
    assert not live_doctor._is_served(database) and not list(tmp_path.iterdir())
    with sole_host(database):
        assert live_doctor._is_served(database)
    assert not live_doctor._is_served(database)


@pytest.mark.parametrize("server", ["discord"], indirect=True)
async def test_the_command_clears_up_after_ctrl_c_and_its_block_has_no_secret(server, tmp_path):
    arguments = ["doctor", "--live", "--server", "club", "--user", "erin", "--yes"]
    server.fail(r"PATCH /channels/\d+/messages", "50013")
    async with whitecell(tmp_path, [server], *arguments) as process:
        await until(lambda: has_the_button(server))
        process.send_signal(signal.SIGINT)
        status, printed = await ended(process)
    assert status == 130 and "pass  Clear up" in printed and not rooms(server) and not list(tmp_path.iterdir())
    block = printed.split("```")[1]
    assert "FAIL  discord: Edit (HTTP 403, code 50013)" in block
    secrets = [*server.settings().values(), "erin", "club", *server.users, *server.guilds, "127.0.0.1"]
    assert not [secret for secret in secrets if secret.lower() in block.lower()]


def test_the_command_asks_first(tmp_path):
    nowhere = {"DISCORD_TOKEN": "token", "WHITECELL_DISCORD_API": "not an address"}
    printed = cli.whitecell(tmp_path, "doctor", "--live", stdin="Club\nerin\nn\n", status=1, **nowhere)
    assert "In Club, I will make a private room" in printed and "Nothing was done" in printed
    assert "Sign in" not in printed
