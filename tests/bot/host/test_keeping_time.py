"""The clock's own loop, which waits for no deadline that it has begun to fire."""

import asyncio

import pytest

from benchmarks.scenes.loops import running
from bot.host import host, timers
from engine.store.database import StorageError
from tests.conformance.chat import until
from tests.endurance.club import LEAD, club_at


@pytest.fixture
async def club(tmp_path, monkeypatch):
    """Game A's deadline is a second away, and B's a second after that."""
    monkeypatch.setattr(host, "LONGEST_NAP", 0.01)
    async with club_at(tmp_path / "games.db") as club:
        club.games = [await club.found("cyberwar", f"scenario=starter name={name}") for name in "AB"]
        await club.order(LEAD, "extend 1s", club.games[1])
        club.deadline = (await club.look(club.games[0])).clock.live_deadline()
        await club.wait(club.deadline - club.now - 1)
        await club.host.timers.beat()
        club.fired = []
        club.host.timers.observe_lateness = club.fired.append
        yield club


async def test_a_slow_commit_holds_up_neither_the_next_deadline_nor_the_heartbeat(club, monkeypatch):
    commit, held, go_on = club.store.commit, [], asyncio.Event()

    async def slow_for_the_first(work):
        if work.table.id == club.games[0]:
            held.append(work)
            await go_on.wait()
        await commit(work)

    monkeypatch.setattr(club.store, "commit", slow_for_the_first)
    async with running(club.host):
        club.now = club.deadline
        await until(lambda: held)
        club.now += 1
        await until(lambda: club.fired)
        while club.now < club.deadline + timers.ABSENT:
            club.now += timers.HEARTBEAT_EVERY
            await until(lambda: club.host.timers.last_beat == club.now)
        go_on.set()
        await until(lambda: len(club.fired) == 2)
    assert len(held) == 1
    assert not any([(await club.look(game)).clock.paused for game in club.games])


@pytest.mark.logs_errors
async def test_a_deadline_that_could_not_be_claimed_is_fired_once_the_database_is_back(club, monkeypatch, caplog):
    claim, faults = club.store.leases.claim, [StorageError("It is out of reach.")]

    async def failing_once(work, subjects, most):
        if work == "clock" and faults:
            raise faults.pop()
        return await claim(work, subjects, most)

    monkeypatch.setattr(club.store.leases, "claim", failing_once)
    async with running(club.host):
        club.now = club.deadline
        await until(lambda: "It is out of reach." in caplog.text)
        assert not club.fired
        club.now += timers.REST_AFTER_STORAGE_FAULT
        await until(lambda: len(club.fired) == 2)
