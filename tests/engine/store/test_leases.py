import asyncio
import contextlib

import pytest

from engine.store.rows import Letter
from engine.store.store import Store
from tests.engine.rules.iwx import games

pytestmark = pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)


@pytest.fixture
async def stores(table):
    async with contextlib.AsyncExitStack() as stack:
        opened = [await Store.open(table.database) for _ in range(3)]
        for store in opened:
            stack.push_async_callback(store.close)
        yield opened


async def lapse(store):
    """As if its process had stood still for longer than a lease lasts."""
    await store._database.write("UPDATE hosts SET until = until - 60 WHERE id = ?", store.leases._host)
    store.leases._renewed -= 60


async def test_processes_that_ask_together_share_the_work_and_none_is_given_twice(stores):
    subjects = [f"game{number}" for number in range(60)]
    for attempt in range(2):  # fresh leases, then lapsed ones
        # In turn at first, or on a busy machine two could take all before the third has connected.
        won = [await store.leases.claim("clock", subjects, 7) for store in stores]
        while sum(map(len, won)) < len(subjects):
            won = await asyncio.gather(*(store.leases.claim("clock", subjects, 7) for store in stores))
        assert sorted(subject for each in won for subject in each) == sorted(subjects), attempt
        assert all(won)
        for store in stores:
            await lapse(store)


async def test_a_lease_passes_on_when_it_is_released_when_its_holder_leaves_and_when_it_lapses(stores):
    first, second, third = (store.leases for store in stores)
    assert await first.claim("clock", ["a", "b"]) == ["a", "b"]
    assert await second.claim("clock", ["a", "b"]) == []
    assert await second.claim("thinking", ["a"]) == ["a"]
    await first.release("clock", ["a"])
    assert await second.claim("clock", ["a", "b"]) == ["a"]
    await first.leave()
    assert await second.claim("clock", ["a", "b"]) == ["a", "b"]
    await lapse(stores[1])
    assert not second.holds("clock", "a")
    assert await third.claim("clock", ["a"]) == ["a"]
    assert await second.claim("clock", ["a", "b"]) == ["b"]


@pytest.mark.parametrize("released", [True, False])
async def test_letters_count_as_tried_only_when_their_lease_was_not_given_back(table, stores, released):
    await table.play(games.lobby())
    await table.host.store.leases.leave()
    (stored,), (first, second, _) = await table.stored(), stores
    await first.leases.claim("script", [stored.table.id])
    letter = Letter(nonce="n", site=stored.table.sites[0], room="blue")
    await first.outbox.add(stored.table.id, [letter], 0)
    await (first.leases.release("script", [stored.table.id]) if released else lapse(first))
    assert await second.leases.claim("script", [stored.table.id])
    (queued,) = await second.outbox.waiting(stored.table.id, letter.lane, 5)
    assert queued.attempts == (0 if released else 1)


async def test_a_held_lease_keeps_another_process_waiting(stores):
    async def count(store):
        for _ in range(5):
            async with store.leases.hold("note", "count"):
                await store.set_note("count", str(int(await store.note("count") or 0) + 1))

    await asyncio.gather(*map(count, stores))
    assert await stores[0].note("count") == "15"
