"""On PostgreSQL, commits and small reads share their round trips, and nothing else."""

import asyncio
from dataclasses import replace

import pytest

from engine.store import lots
from engine.store.database import StorageError
from engine.store.rows import Commit, Conflict
from engine.store.store import Store
from tests.endurance.club import LEAD, club_at, in_the_hall, turn_of

pytestmark = pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)
WRITTEN = (
    *(f"* FROM {name} ORDER BY 1, 2, 3, 4" for name in ("tables", "events", "snapshots", "turn_snapshots")),
    "* FROM commands ORDER BY 1, 2",
    "id, table_id, platform, lane, key, change, queued_at, opens, news, body FROM outbox ORDER BY id",
)


@pytest.fixture
async def club(tmp_path, new_database):
    async with club_at(new_database(tmp_path)) as opened:
        yield opened


@pytest.fixture
def statements(club, monkeypatch):
    """How many commits each shared statement has stored."""
    write, stored = club.store._database.write, []

    async def counting(sql, *values):
        rows = await write(sql, *values)
        if sql.startswith(lots._WRITE):
            stored.append(len(rows))
        return rows

    monkeypatch.setattr(club.store._database, "write", counting)
    return stored


async def next_commits(club, games, **more):
    tables = [await club.found("iwx", prefix=f"{number}-", start=False) for number in range(games)]
    stored = [await club.store.load(table_id) for table_id in tables]
    return [Commit(one.table, f'"{one.table.id}"', one.sequence + 1, at=0, turn=0, **more) for one in stored]


async def stored_of(club, commits):
    return [(await club.store.load(commit.table.id)).state == commit.state for commit in commits]


async def test_a_game_is_stored_in_lots_exactly_as_it_is_alone(club, statements, new_database, tmp_path, monkeypatch):
    async with await Store.open(new_database(tmp_path)) as alone:
        alone._lots, commit, events = None, club.store.commit, iter(range(1000))

        async def to_both(made):
            await alone.commit(made)
            await commit(made)

        monkeypatch.setattr(club.store, "commit", to_both)
        club.origin_of = lambda name: replace(in_the_hall(name), event_id=str(next(events)))
        game = await club.found("iwx")
        await club.play_on(game, until=lambda play: turn_of(play) == 2)
        await club.order(LEAD, "undo", game)
        await club.order(LEAD, "extend 5m", game)
        assert sum(statements) > 21  # so the oldest snapshots have gone
        for rows in WRITTEN:
            assert await club.store._database.read(f"SELECT {rows}") == await alone._database.read(f"SELECT {rows}")


async def test_those_that_come_at_once_share_a_statement_and_other_processes_hear_of_each(club, statements):
    commits, heard = await next_commits(club, 3), asyncio.Queue()
    async with await Store.open(club.store._database._url) as other:
        listening = asyncio.create_task(other.listen(heard.put_nowait))
        assert await heard.get() is None
        statements.clear()
        await asyncio.gather(*map(club.store.commit, commits))
        assert statements == [3] and await stored_of(club, commits) == [True] * 3
        assert {await heard.get() for _ in commits} == {commit.table.id for commit in commits}
        listening.cancel()


@pytest.mark.parametrize(
    ("fault", "error"), [({"sequence": 2}, Conflict), ({"event_id": "seen"}, Conflict), ({"turn": 2**70}, StorageError)]
)
async def test_one_at_fault_costs_the_others_nothing(club, fault, error):
    earlier, faulty, sound = await next_commits(club, 3)
    await club.store.commit(replace(earlier, event_id="seen"))
    both = replace(faulty, **fault), sound
    outcomes = await asyncio.gather(*map(club.store.commit, both), return_exceptions=True)
    assert isinstance(outcomes[0], error) and await stored_of(club, both) == [False, True]


async def test_of_two_for_one_game_only_one_is_stored(club):
    (first,) = await next_commits(club, 1)
    both = first, replace(first, state='"second"')
    outcomes = await asyncio.gather(*map(club.store.commit, both), return_exceptions=True)
    assert await stored_of(club, both) == [outcome is None for outcome in outcomes]
    assert {type(outcome) for outcome in outcomes} == {Conflict, type(None)}


async def test_a_game_that_another_process_has_locked_holds_up_no_other(club):
    locked, free = await next_commits(club, 2)
    async with club.store._database.transaction() as another:
        await another.run("SELECT 1 FROM tables WHERE id = ? FOR UPDATE", locked.table.id)
        waiting = asyncio.create_task(club.store.commit(locked))
        await club.store.commit(free)
        assert await stored_of(club, [locked, free]) == [False, True]
    await waiting
    assert await stored_of(club, [locked]) == [True]


async def test_a_lot_whose_answer_is_lost_is_not_taken_for_a_conflict(club, monkeypatch):
    """After a conflict a command is run again, and this one has been stored."""
    (commit,), write = await next_commits(club, 1), club.store._database.write

    async def lose_the_answer(sql, *values):
        await write(sql, *values)
        raise StorageError("The connection was lost.")

    monkeypatch.setattr(club.store._database, "write", lose_the_answer)
    with pytest.raises(StorageError, match="lost"):
        await club.store.commit(commit)
    assert await stored_of(club, [commit]) == [True]


@pytest.mark.parametrize("most", [2, 2**70])
async def test_each_who_reads_gets_their_own_rows_in_order_or_their_own_fault(club, most):
    question = "SELECT n, ?1::text FROM generate_series(1, 9) AS n ORDER BY n DESC LIMIT ?2"
    asked = (club.store._database.glance(question, *values) for values in [("a", 1), ("b", most), ("c", 0), ("d", 2)])
    a, b, c, d = await asyncio.gather(*asked, return_exceptions=True)
    assert (a, c, d) == ([(9, "a")], [], [(9, "d"), (8, "d")])
    assert b == [(9, "b"), (8, "b")] if most == 2 else isinstance(b, StorageError)
