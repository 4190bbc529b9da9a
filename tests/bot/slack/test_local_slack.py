"""The stand-in refuses what Slack would. Otherwise the tests that use it would prove little."""

import pytest

from bot.host.platform import TryLater
from bot.slack import web
from bot.slack.errors import Declined
from bot.slack.messages import header, plain_text, section
from tests.platforms.slack import LocalSlack

BUTTON = {"type": "button", "text": plain_text("Go"), "value": "go", "action_id": "go"}


@pytest.fixture
async def slack(monkeypatch):
    monkeypatch.setattr(web, "SECONDS_A_POST", 0)
    async with LocalSlack() as server:
        token, _, api = server.settings().values()
        async with web.opened(token, api) as client:
            yield server, client, (await client.conversations_create(name="room", is_private=True))["channel"]["id"]


@pytest.mark.parametrize(
    "blocks",
    [
        [section("x")] * 51,
        [section("x" * 3001)],
        [section("")],
        [{**header("x"), "text": plain_text("x" * 151)}],
        [{"type": "actions", "elements": [BUTTON, BUTTON]}],
        [{"type": "actions", "elements": [{**BUTTON, "action_id": str(number)} for number in range(26)]}],
        [{"type": "actions", "elements": [{**BUTTON, "text": plain_text("x" * 76)}]}],
        [{"type": "actions", "elements": [{**BUTTON, "value": "x" * 2001}]}],
    ],
)
async def test_bad_blocks_are_refused(slack, blocks):
    server, client, room = slack
    with pytest.raises(Declined, match="invalid_blocks"):
        await client.chat_postMessage(channel=room, text="x", blocks=blocks)
    assert server.violations


async def test_names_scopes_privacy_and_rates_are_enforced(slack):
    server, client, room = slack
    server.add_user("bob")
    server.add_channel("theirs", "bob")
    general, theirs = (
        next(key for key, one in server.channels.items() if one["name"] == n) for n in ("general", "theirs")
    )
    await client.chat_postMessage(channel=room, text="@here")
    with pytest.raises(TryLater):
        await client.chat_postMessage(channel=room, text="Too soon")
    assert not server.seen("bob")
    await client.conversations_archive(channel=room)
    for code, call in {
        "name_taken": lambda: client.conversations_create(name="room", is_private=True),
        "invalid_name": lambda: client.conversations_create(name="Blue room", is_private=True),
        "missing_scope": lambda: client.conversations_create(name="public", is_private=False),
        "not_in_channel": lambda: client.conversations_history(channel=general),
        "channel_not_found": lambda: client.chat_postMessage(channel=theirs, text="x"),
    }.items():
        with pytest.raises(Declined, match=code):
            await call()
    await client.chat_postMessage(channel=general, text="A bare @here")
    assert [message["pinged"] for message in server.seen("bob")] == [["bob"]]
