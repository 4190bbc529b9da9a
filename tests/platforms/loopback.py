"""Import the fixture into a `conftest.py`, and no test under it can reach the real services."""

import socket

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket
from slack_sdk.web.async_client import AsyncWebClient


@pytest.fixture(autouse=True)
def default_addresses_are_loopback(monkeypatch):
    """They point at a port that is held for the test, and that nothing listens on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{held.getsockname()[1]}"
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://{nowhere}/api/v10")
        monkeypatch.setattr(discord.Asset, "BASE", f"http://{nowhere}")
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://{nowhere}"))
        monkeypatch.setattr(AsyncWebClient, "BASE_URL", f"http://{nowhere}/api/")
        yield f"http://{nowhere}"
