"""An outage, as two hosts on one PostgreSQL database meet it. The clock is virtual, and the chat clients are real."""

import asyncio
import contextlib

import pytest

from bot.discord.adapter import DiscordPlatform
from bot.discord.shards import Shards
from bot.host.host import Host
from bot.host.reach import BLIP
from engine.store.store import Store
from tests.conformance.chat import running, until
from tests.conformance.discord_driver import DiscordDriver
from tests.conformance.slack_driver import SlackDriver
from tests.conformance.test_outages import api_fails, begin, hurried, left, look, told, wait_until_left  # noqa: F401
from tests.platforms.loopback import default_addresses_are_loopback  # noqa: F401


@pytest.fixture(autouse=True)
def leases_outlast_the_test(monkeypatch):
    monkeypatch.setattr("engine.store.leases.TERM", 600.0)


@contextlib.asynccontextmanager
async def two_hosts(club, database, second_platform=None):
    club._database = database
    async with club, contextlib.AsyncExitStack() as stack:
        second = Host(await Store.open(database), club.host.catalogue, now=lambda: club.now)
        stack.push_async_callback(second.store.close)
        await begin(club)
        if second_platform:
            second.attach(platform := second_platform(second))
            await stack.enter_async_context(running(platform))
        await second.start()
        yield second


@pytest.mark.parametrize(
    ("driver", "has_a_token"), [(DiscordDriver, True), (DiscordDriver, False), (SlackDriver, True)]
)
async def test_neither_host_fires_the_deadline_and_control_is_told_once(tmp_path, postgres_server, driver, has_a_token):
    club = driver(tmp_path)
    async with two_hosts(club, postgres_server.new_database(), club.new_platform if has_a_token else None) as second:
        await wait_until_left(club, 5)
        before = (await look(club)).state
        api_fails(club.server)
        club.now += 6
        await second.drain()
        assert (await look(club)).state == before
        club.now += 30
        await asyncio.gather(second.drain(), club.host.drain())
        assert await left(club) == (True, 5)
        api_fails(club.server, False)
        club.now += 1
        await asyncio.gather(second.drain(), club.host.drain())
        club.now += 31
        await asyncio.gather(second.drain(), club.host.drain())
        assert [buttons for _, buttons in told(club)] == [[], ["Resume"]]


async def test_a_host_that_stands_by_fires_a_deadline_on_the_word_of_the_one_that_is_connected(
    tmp_path, postgres_server
):
    club = DiscordDriver(tmp_path)
    async with two_hosts(club, postgres_server.new_database(), club.new_platform) as second:
        before = (await look(club)).state
        club.now += (await left(club))[1]
        await club.host.reach.refresh()
        await second.drain()
        assert (await look(club)).state != before and not (await left(club))[0]


async def test_slack_is_not_down_while_one_hosts_socket_works(tmp_path, postgres_server):
    club = SlackDriver(tmp_path)
    async with two_hosts(club, postgres_server.new_database(), club.new_platform) as second:
        await until(lambda: len(club.server.sockets) == 2)
        await club.disconnect()
        for _ in range(3):
            club.now += BLIP - 1
            await club.host.drain()
            await second.drain()
        assert not (await left(club))[0]


@pytest.mark.parametrize(("its_shard_has_a_host", "paused"), [(True, False), (False, True)])
async def test_only_the_games_on_a_lost_shard_pause(tmp_path, postgres_server, its_shard_has_a_host, paused):
    club = DiscordDriver(tmp_path)
    home = Shards(count=2).carrying(club.server.home)

    def platform_for(host):
        shard = home if its_shard_has_a_host else 1 - home
        return DiscordPlatform(host, *club.server.settings().values(), Shards((shard,), 2))

    async with two_hosts(club, postgres_server.new_database(), platform_for) as second:
        for _ in range(2):
            club.now += BLIP + 1
            await second.drain()
        assert (await left(club))[0] is paused
