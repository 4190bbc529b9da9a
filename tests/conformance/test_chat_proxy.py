"""Offices reach both platforms through a proxy."""

import pytest

from bot.chat.service import proxy_for
from tests.conformance.discord_driver import DiscordDriver
from tests.conformance.slack_driver import SlackDriver
from tests.platforms.proxy import office_proxy


@pytest.fixture(params=[DiscordDriver, SlackDriver])
async def club(request, tmp_path, monkeypatch):
    for name in ("HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.lower(), raising=False)
    monkeypatch.setattr("tests.conformance.chat.STUCK", 20)
    async with request.param(tmp_path) as driver:
        yield driver


async def test_calls_files_and_the_socket_all_go_through_the_proxy(club, monkeypatch):
    async with office_proxy(club.server) as (address, heads):
        monkeypatch.setenv("HTTPS_PROXY", f"erin:secret@{address}")
        await club.restart()
        await club.open_game(start=False)
        await club.server.dm("bob", "say Leaflet", [("leaflet.txt", b"Stay home")])
        await club.settle()
        assert [message["readers"] for message in club.server.messages() if "leaflet.txt" in message["files"]] == [
            ["bob", "erin"]
        ]
        assert await club.platform.probe()
        await club.disconnect()
    assert heads and all("Proxy-Authorization: Basic" in head for head in heads)


@pytest.mark.parametrize("host", ["127.0.0.1", "chat.office.example"])
def test_loopback_and_whatever_no_proxy_lists_are_reached_directly(monkeypatch, host):
    monkeypatch.setenv("https_proxy", "http://127.0.0.1:3128")
    monkeypatch.setenv("no_proxy", ".office.example")
    assert (proxy_for(f"https://{host}/api"), proxy_for("https://chat.example/api")) == (None, "http://127.0.0.1:3128")
