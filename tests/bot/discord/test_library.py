"""What `bot/discord/library.py` takes from discord.py's private parts. A failure here says what an upgrade changed."""

import ast
import inspect
from pathlib import Path

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket, KeepAliveHandler
from discord.http import HTTPClient, Route

from bot.discord import library


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (HTTPClient.request, ["self", "route", "files", "form", "kwargs"]),
        (HTTPClient.get_from_cdn, ["self", "url"]),
        (Route.__init__, ["self", "method", "path", "metadata", "parameters"]),
        (discord.AutoShardedClient._get_websocket, ["self", "guild_id", "shard_id"]),
        (DiscordWebSocket.send_as_json, ["self", "data"]),
        (KeepAliveHandler.beat, ["self"]),
    ],
)
def test_the_private_calls_take_what_they_took(function, parameters):
    assert list(inspect.signature(function).parameters) == parameters


def test_a_route_follows_the_address_and_keeps_a_limit_for_each_channel_and_server():
    library.use_api("http://127.0.0.1:9/api")
    route = Route("GET", "/guilds/{guild_id}/channels/{channel_id}", guild_id="1", channel_id="2")
    assert (route.url, route.major_parameters) == ("http://127.0.0.1:9/api/guilds/1/channels/2", "2+1")


def test_a_session_that_cannot_resume_goes_to_the_default_gateway():
    library.use_gateway("ws://127.0.0.1:9")
    assert yarl.URL("ws://127.0.0.1:9") == DiscordWebSocket.DEFAULT_GATEWAY
    assert "cls.DEFAULT_GATEWAY" in inspect.getsource(DiscordWebSocket.from_client)


def private_uses(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("discord."):
            yield node.module
        if isinstance(node, ast.Attribute):
            ours = ast.unparse(node.value) in ("self", "cls", "super()") or node.attr.startswith("__")
            if node.attr == "http" or (node.attr.startswith("_") and not ours):
                yield ast.unparse(node)


def test_no_other_file_reaches_into_the_library():
    uses = {path.name: list(private_uses(path)) for path in Path(library.__file__).parent.glob("*.py")}
    assert uses.pop("library.py")
    assert not {name: found for name, found in uses.items() if found}
