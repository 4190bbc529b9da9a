import asyncio
import sqlite3

import pytest

from engine.store import schema
from engine.store.database import StorageError
from engine.store.rows import Commit, Conflict
from engine.store.store import Store
from tests.engine.rules.iwx import games
from tests.scripted import on_both_stores


def next_commit(stored, state, **more):
    return Commit(table=stored.table, state=state, sequence=stored.sequence + 1, at=0, turn=1, **more)


@on_both_stores
async def test_two_writers_cannot_both_take_a_sequence_number(table):
    await table.play(games.lobby())
    (stored,) = await table.stored()
    other = await Store.open(table.database)
    results = await asyncio.gather(
        table.host.store.commit(next_commit(stored, '"mine"')),
        other.commit(next_commit(stored, '"theirs"')),
        return_exceptions=True,
    )
    await other.close()
    assert sorted(type(result).__name__ for result in results) == ["Conflict", "NoneType"]
    assert (await table.stored())[0].state == ('"mine"' if results[0] is None else '"theirs"')


@on_both_stores
async def test_one_games_rollback_erases_neither_part_of_itself_nor_any_of_another(table):
    await table.play("erin: new iwx name=A\nerin: new iwx name=B")
    first, second = await table.stored()
    failing = next_commit(first, '"lost"', directory=["twice", "twice"])
    store = table.host.store
    results = await asyncio.gather(
        store.commit(failing), store.commit(next_commit(second, '"kept"')), return_exceptions=True
    )
    assert isinstance(results[0], Conflict)
    assert [stored.state for stored in await table.stored()] == [first.state, '"kept"']


@pytest.mark.durable
async def test_a_new_database_is_durable_and_its_owners_alone(tmp_path):
    store = await Store.open(tmp_path / "new.db")
    assert [await store._database.read(f"PRAGMA {name}") for name in ("journal_mode", "synchronous")] == [
        [("wal",)],
        [(2,)],
    ]
    await store.close()
    assert (tmp_path / "new.db").stat().st_mode & 0o077 == 0


@on_both_stores
async def test_a_migration_runs_once_and_a_failed_one_leaves_the_old_format(tmp_path, new_database, monkeypatch):
    path, released = new_database(tmp_path), list(schema.MIGRATIONS)
    store = await Store.open(path)
    await store.set_note("runs", "0")
    await store.close()
    step = "UPDATE meta SET value = CAST(value AS INTEGER) + 1"
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, f"{step}; SELECT * FROM nowhere"])
    with pytest.raises(StorageError):
        await Store.open(path)
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, step])
    for _ in range(2):
        store = await Store.open(path)
        assert await store.note("runs") == "1"
        await store.close()
    monkeypatch.setattr(schema, "MIGRATIONS", released)
    with pytest.raises(StorageError, match="Upgrade White Cell"):
        await Store.open(path)


@on_both_stores
async def test_a_platform_event_is_carried_out_once_even_in_two_games(table):
    await table.play("erin: new iwx name=A\nerin: new iwx name=B")
    first, second = await table.stored()
    await table.host.store.commit(next_commit(first, first.state, event_id="press"))
    with pytest.raises(Conflict):
        await table.host.store.commit(next_commit(second, second.state, event_id="press"))
    assert await table.host.store.has_seen("press") and not await table.host.store.has_seen("other")


@on_both_stores
async def test_a_game_with_undo_and_odd_text_plays_the_same_on_either_store(table):
    odd = 'Zoë\'s 100% "?1" $1 ✈ \\ --'
    heard = await table.play(games.narrating() + f"erin: undo\nrestart\nbob: say {odd}\ndice 6 6 6\nbob: roll")
    assert f"bob: {odd}" in heard.to("room:blue").text
    (stored,) = await table.stored()
    rolls = [event for event in await table.host.store.events(stored.table.id) if event.kind == "outcome"]
    assert [event.undone for event in rolls] == [True, False]
    assert await table.host.store.load("no\0such") is None


@pytest.mark.parametrize(
    ("sql", "words"),
    [
        (f"CREATE TABLE t (x); PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 99", "Upgrade"),
        ("CREATE TABLE recipes (x)", "another program"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, sql, words):
    path = tmp_path / "other.db"
    connection = sqlite3.connect(path)
    connection.executescript(sql)
    connection.close()
    before = path.read_bytes()
    with pytest.raises(StorageError, match=words):
        await Store.open(path)
    assert path.read_bytes() == before


@on_both_stores
async def test_an_older_state_is_upgraded_by_its_rule_set_and_a_newer_one_refused(table, monkeypatch):
    await table.play(games.planning())
    rules = type(table.host.catalogue.rules("iwx"))
    with monkeypatch.context() as later:
        later.setattr(rules, "state_version", rules.state_version + 1)
        later.setattr(rules, "upgrade", lambda self, state, version: {**state, "turn": state["turn"] + 1})
        await table.play("restart\nbob: propose A\nbob: propose B")
        assert (await table.status("bob"))["turn"] == 2
    assert "newer White Cell" in await table.refused("bob: status")
