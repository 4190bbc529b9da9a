"""A fault in one game stops no other."""

import asyncio
import contextlib
import sqlite3

import pytest

from bot.cli.catalogue import CATALOGUE
from engine.store.packing import unpack
from tests.endurance.club import LEAD, club_at, refusal_in

pytestmark = pytest.mark.logs_errors


async def goes_on(club, game):
    """Its lead's commands, its computer player, its clock and its notices all work."""
    before, heard = await club.store.load(game), len(club.hall.heard)
    await club.order(LEAD, "narrate Still here", game)
    await club.wait(3600)
    assert (await club.store.load(game)).state != before.state
    assert any(parcel.table_id == game and parcel.notice.kind == "narration" for parcel in club.hall.heard[heard:])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = '{\"cut off' WHERE id = ?",
        "UPDATE tables SET document = '' WHERE id = ?",
        "UPDATE tables SET document = json_set(unpack(document), '$.game.rules', 'lost') WHERE id = ?",
        "UPDATE tables SET document = json_set(unpack(document), '$.game.scenario', 'lost') WHERE id = ?",
        "UPDATE tables SET state = substr(state, 1, 100) WHERE id = ?",
        "UPDATE outbox SET body = '[]' WHERE table_id = ?",
        "UPDATE outbox SET body = substr(body, 1, 40) WHERE table_id = ?",
    ],
)
async def test_a_damaged_record(tmp_path, damage):
    async with club_at(tmp_path / "games.db") as club:
        damaged, sound = [await club.found("cyberwar", f"scenario=starter name={name}") for name in "AB"]
        with contextlib.closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
            database.create_function("unpack", 1, unpack)
            database.execute(damage, (damaged,))
        await club.host.start()
        await club.say(LEAD, "next", damaged)
        await goes_on(club, sound)
        assert not refusal_in(await club.say(LEAD, "games"))


@pytest.mark.parametrize("part", ["alarm", "think", "view", "advance"])
async def test_a_crash_in_a_rule_set(tmp_path, monkeypatch, caplog, part):
    async with club_at(tmp_path / "games.db") as club:
        broken = (await club.order(LEAD, "new warloc scenario=starter name=A")).replies[0].table_id
        for command in ("assign bob blue", "assign computer red", "start"):
            await club.order(LEAD, command, broken)
        sound = await club.found("cyberwar", "scenario=starter name=B")
        monkeypatch.setattr(CATALOGUE.rules("warloc"), part, lambda *_: 1 / 0)
        await club.say(LEAD, "next", broken)
        await goes_on(club, sound)
        assert "ZeroDivisionError" in caplog.text
        assert not refusal_in(await club.say(LEAD, "games"))


async def test_a_command_that_waits_on_its_platform_delays_no_other_games_deadline(tmp_path):
    async with club_at(tmp_path / "games.db") as club:
        held, free = [await club.found("cyberwar", f"scenario=starter name={name}") for name in "AB"]
        await club.host.drain()
        club.now = await club.store.next_due()
        async with club.host.ledger.lock(held), asyncio.timeout(60):
            assert await club.host.timers.fire_due(side_by_side=True)
        assert await club.store.due(club.now) == [held]
        assert not await club.host.timers.fire_due(side_by_side=True)
        assert not {held, free} & set(await club.store.due(club.now))


async def test_nor_does_one_that_comes_after_the_due_games_were_listed(tmp_path, monkeypatch):
    async with club_at(tmp_path / "games.db") as club:
        held, _ = [await club.found("cyberwar", f"scenario=starter name={name}") for name in "AB"]
        await club.host.drain()
        club.now = await club.store.next_due()
        lock, claim = club.host.ledger.lock(held), club.store.leases.claim

        async def claim_as_a_command_comes(*arguments):
            if not lock.locked():
                await lock.acquire()
            return await claim(*arguments)

        monkeypatch.setattr(club.store.leases, "claim", claim_as_a_command_comes)
        assert await asyncio.wait_for(club.host.timers.fire_due(side_by_side=True), 60)
        assert await club.store.due(club.now) == [held]
