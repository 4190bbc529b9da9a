"""Two hosts on one PostgreSQL database, on a virtual clock."""

import asyncio
import contextlib

import pytest

from bot.cli.catalogue import CATALOGUE
from bot.host.host import Host
from bot.script.session import ScriptPlatform
from engine.store.store import Store
from tests.bot.web.served import Served
from tests.conformance.chat import until
from tests.engine.rules.iwx import games

pytestmark = pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)


@pytest.fixture
async def second(table):
    async def show(parcel):
        """Its messages are not looked at."""

    host = Host(await Store.open(table.database), CATALOGUE, now=lambda: table.session.now)
    host.attach(ScriptPlatform(show))
    yield host
    await host.store.close()


async def stay_alive(host):
    """Its leases outlast a test on a slow machine."""
    await host.store.leases.renew()
    await host.store._database.write("UPDATE hosts SET until = until + 600 WHERE id = ?", host.store.leases._host)


async def test_commands_that_race_on_two_hosts_are_all_carried_out(table, second):
    await table.play(games.planning())
    answers = await asyncio.gather(
        *(
            host.reception.typed(table.origin("bob"), f"say line {number}")
            for number, host in enumerate([table.host, second] * 6)
        )
    )
    assert not [reply for answer in answers for reply in answer.replies if reply.notice.kind == "refusal"]
    heard = await table.play("wait 1s")
    assert sorted(message.text for message in heard.to("room:blue")) == sorted(f"bob: line {n}" for n in range(12))


async def test_a_deadline_that_two_hosts_find_due_fires_once(table, second):
    await table.play(games.presenting())
    (stored,) = await table.stored()
    table.session.now += 300
    await asyncio.gather(table.host.timers.fire_due(), second.timers.fire_due())
    clocks = [event.data["phase"] for event in await second.store.events(stored.table.id) if event.kind == "clock"]
    assert clocks == ["present", "prepare-rebuttal"]


@pytest.mark.parametrize(
    ("other_is_up", "silent_for", "paused"), [(True, 5, False), (False, 5, True), (True, 60, True)]
)
async def test_a_starting_host_pauses_live_clocks_only_if_nobody_kept_time(
    table, second, other_is_up, silent_for, paused
):
    await table.play(games.presenting() + f"wait {301 - silent_for}s")
    await table.host.timers.beat()
    await (stay_alive(table.host) if other_is_up else table.host.store.leases.leave())
    table.session.now += silent_for
    await second.start()
    assert bool((await games.look(table)).clock.paused) is paused


async def test_a_browser_on_one_host_is_sent_what_another_host_did(tmp_path, new_database):
    database = new_database(tmp_path)
    async with contextlib.AsyncExitStack() as stack:
        first, second = Served(database), Served(database)
        for served in (first, second):
            await served.start()
            stack.push_async_callback(served.close)
            await stay_alive(served.host)
        listening = []
        second.host.watchers.append(listening.append)
        stack.callback(asyncio.create_task(second.host.store.listen(second.host._heard)).cancel)
        await until(lambda: listening)

        lead = await first.lead()  # the second host's start has not ended the first one's link
        link = await lead.link_from("invite blue Bob")
        bob = await (await second.visitor(link.replace(first.base, second.base))).look()
        await lead.type("say room=blue Heard across")
        while "Heard across" not in str(bob.messages):
            await bob.next_frame()
