"""The real `whitecell serve` and `whitecell doctor`, as processes, on the real clock, against both local platforms."""

import asyncio
import contextlib
import re
import signal
from asyncio.subprocess import PIPE, STDOUT

import pytest

from tests.cli import COMMAND, environment
from tests.conformance.chat import STUCK, until
from tests.platforms.discord import LocalDiscord
from tests.platforms.slack import LocalSlack


@pytest.fixture
async def servers():
    async with LocalDiscord() as discord, LocalSlack() as slack:
        yield discord, slack
    assert not discord.violations + slack.violations


@contextlib.asynccontextmanager
async def whitecell(folder, servers, *arguments, **changes):
    settings = {name: value for server in servers for name, value in server.settings().items()} | changes
    process = await asyncio.create_subprocess_exec(
        *COMMAND, *arguments, cwd=folder, env=environment(**settings), stdout=PIPE, stderr=STDOUT
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def ended(process):
    printed = (await asyncio.wait_for(process.communicate(), STUCK))[0].decode()
    assert "Traceback" not in printed and "ERROR" not in printed, printed
    return process.returncode, printed


async def shown(server, person, words):
    """The newest message with these words or this button, once the person has one."""

    def found():
        return [one for one in server.seen(person) if words in (*one["buttons"], *one["files"]) or words in one["text"]]

    await until(found)
    return found()[-1]


async def test_serve_holds_one_game_on_both_platforms_and_stops_cleanly(tmp_path, servers):
    discord, slack = servers
    discord.add_user("erin", "manager")
    slack.add_user("bob")
    async with whitecell(tmp_path, servers, "serve", "--port", "0") as process:
        await until(lambda: discord.commands and discord.sockets and slack.sockets)
        await discord.command("erin", "new iwx", root="excon")
        await shown(discord, "erin", "Join BLUE")
        await discord.command("erin", "link", root="excon")
        code = re.search(r"link (\w+-\w+)", (await shown(discord, "erin", "Link code"))["text"])[1]
        await slack.command("bob", f"link {code}", root="excon")
        await shown(slack, "bob", "Join BLUE")
        await slack.press("bob", "Join BLUE")
        await shown(slack, "bob", "Welcome")
        await slack.dm("bob", "say Heard on both")
        await shown(discord, "erin", "bob: Heard on both")
        await shown(slack, "bob", "bob: Heard on both")
        await slack.command("bob", "board")
        await until(lambda: [file for file in slack.files.values() if file["data"].startswith(b"\x89PNG")])
        process.send_signal(signal.SIGTERM)
        status, printed = await ended(process)
    assert status == 0 and "Every game is saved" in printed and "WARNING" not in printed
    assert not slack.throttled
    assert not [value for server in servers for name, value in server.settings().items() if value in printed]


@pytest.mark.parametrize("setting", ["DISCORD_TOKEN", "SLACK_BOT_TOKEN"])
async def test_serve_stops_with_a_sentence_on_a_bad_token(tmp_path, servers, setting):
    async with whitecell(tmp_path, servers, "serve", "--port", "0", **{setting: "stale-token"}) as process:
        status, printed = await ended(process)
    assert status == 1 and f"does not accept {setting}" in printed and "stale-token" not in printed


async def test_doctor_passes_a_sound_set_up_and_names_each_fault_of_a_bad_one(tmp_path, servers):
    async with whitecell(tmp_path, servers, "doctor") as process:
        status, printed = await ended(process)
    assert status == 0 and "Invite link: https://discord.com/" in printed and "every scope" in printed

    servers[1].scopes.remove("groups:write")
    async with whitecell(tmp_path, servers, "doctor", DISCORD_TOKEN="stale", SLACK_APP_TOKEN="stale") as process:
        status, printed = await ended(process)
    faults = [row for row in printed.splitlines() if "FAULT" in row]
    assert status == 1
    for fault, words in zip(faults, ("DISCORD_TOKEN", "lacks groups:write", "SLACK_APP_TOKEN"), strict=True):
        assert words in fault
