"""Transactions that come at once share a commit, and each is still stored whole or not at all."""

import asyncio
import contextlib
import sqlite3

import pytest

from engine.store import sqlite
from engine.store.database import Clash, StorageError
from engine.store.sqlite import Sqlite


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT", 0.2)
    monkeypatch.setattr("engine.store.batching.FILL_FOR", 60)
    opened = await Sqlite.open(tmp_path / "games.db")
    yield opened
    await opened.close()


def notes(folder):
    """As another program finds them."""
    with contextlib.closing(sqlite3.connect(folder / "games.db")) as other:
        return {key for (key,) in other.execute("SELECT key FROM meta")}


def noting(database, *keys):
    return database.jot("INSERT INTO meta VALUES (?, '')", *((key,) for key in keys))


async def test_twenty_share_one_commit_and_none_is_answered_before_it(database, tmp_path):
    statements = []
    database._writer._connection.set_trace_callback(statements.append)

    async def note(key):
        await noting(database, key)
        return len(notes(tmp_path))

    assert await asyncio.gather(*map(note, map(str, range(20)))) == [20] * 20
    assert statements.count("COMMIT") == 1


async def test_one_that_fails_half_way_leaves_nothing_and_costs_the_others_nothing(database, tmp_path):
    async def gives_up(transaction):
        await transaction.run("INSERT INTO meta VALUES ('half', '')")
        raise LookupError

    jobs = noting(database, "a"), noting(database, "b", "a"), database.at_once(gives_up), noting(database, "c")
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert list(map(type, outcomes)) == [type(None), Clash, LookupError, type(None)]
    assert notes(tmp_path) == {"a", "c"}


async def test_failures_that_keep_coming_do_not_keep_a_sound_write_waiting(database, tmp_path):
    failed = []

    async def gives_up(transaction):
        failed.append(notes(tmp_path))
        raise LookupError

    jobs = noting(database, "a"), *(database.at_once(gives_up) for _ in range(3))
    await asyncio.gather(*jobs, return_exceptions=True)
    assert failed == [set(), {"a"}, {"a"}]


async def test_writes_that_go_again_after_anothers_failure_keep_their_order(database):
    def adding(letter):
        return database.jot("UPDATE meta SET value = value || ? WHERE key = 'word'", (letter,))

    await noting(database, "word")
    await asyncio.gather(adding("a"), adding("b"), noting(database, "word"), adding("c"), return_exceptions=True)
    assert await database.read("SELECT value FROM meta WHERE key = 'word'") == [("abc",)]


async def test_when_the_disk_fills_nobody_is_told_that_a_lost_write_was_stored(database, tmp_path):
    connection = database._writer._connection
    (pages,) = connection.execute("PRAGMA page_count").fetchone()
    connection.execute(f"PRAGMA max_page_count = {pages}")
    keys = ["before", "x" * 100_000, "after"]
    outcomes = await asyncio.gather(*(noting(database, key) for key in keys), return_exceptions=True)
    assert isinstance(outcomes[1], StorageError)
    assert notes(tmp_path) == {key for key, outcome in zip(keys, outcomes, strict=True) if outcome is None}
    assert "after" in notes(tmp_path)


async def test_a_sender_who_is_cancelled_takes_no_other_with_them(database, tmp_path):
    leaving, staying = (asyncio.create_task(noting(database, key)) for key in "ab")
    await asyncio.sleep(0)
    leaving.cancel()
    await staying
    assert "b" in notes(tmp_path)


async def test_another_programs_lock_is_waited_for_with_the_loop_free_and_then_given_up(database, tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "games.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="locked"):
            await noting(database, "too soon")
        asyncio.get_running_loop().call_later(0.01, other.rollback)
        await noting(database, "in time")
    assert notes(tmp_path) == {"in time"}


async def test_a_glance_never_sees_what_is_not_yet_committed(database):
    seen = []

    async def looks(transaction):
        seen.append(await database.glance("SELECT key FROM meta"))

    await asyncio.gather(noting(database, "a"), database.at_once(looks))
    assert seen == [[]]
    assert await database.glance("SELECT key FROM meta") == [("a",)]
