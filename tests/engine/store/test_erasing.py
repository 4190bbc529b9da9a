import pytest

from engine.store import schema
from engine.store.database import is_url
from engine.store.rows import Commit, Conflict, Letter
from tests.engine.rules.iwx import games
from tests.on_disk import readable
from tests.scripted import on_both_stores


def commit_after(stored, **more):
    return Commit(table=stored.table, state=stored.state, sequence=stored.sequence + 1, at=0, turn=1, **more)


async def purge(store, stored, letters=()):
    stored.table.purged = stored.table.archived = True
    await store.commit(commit_after(stored, letters=letters))


async def rows_left(store):
    return {name for name in schema.COPIED if await store._database.read(f"SELECT 1 FROM {name}")} - {"meta"}


def bytes_in(folder):
    return readable(folder.glob("games.db*"))


@on_both_stores
async def test_a_purge_leaves_no_row_and_in_sqlite_no_byte_once_the_rooms_are_cleared(table, tmp_path):
    await table.play(games.planning())
    await table.play("bob: propose Operation Marmalade")
    store, folder = table.host.store, tmp_path / "table1"
    (stored,) = await table.stored()
    await store.keep_file("draft", b"a marmalade recipe")
    await store.stash("token", "bob", 0, "more marmalade", stored.table.id, ["draft"])
    assert b"Marmalade" in bytes_in(folder) or is_url(table.database)

    await purge(store, stored, [Letter(nonce="n", task="clear", site=stored.table.sites[0])])
    assert await rows_left(store) == {"outbox", "bindings"}
    assert b"marmalade" not in bytes_in(folder).lower()

    ((table_id, lane, _, _),) = await store.outbox.lanes()
    await store.outbox.cleared(*await store.outbox.waiting(table_id, lane, 5))
    assert await rows_left(store) == set()


@on_both_stores
async def test_a_purge_spares_the_files_that_another_game_or_its_forms_use(table):
    await table.play("erin: new iwx name=A\nerin: new iwx name=B")
    store, (first, second) = table.host.store, await table.stored()
    await store.commit(commit_after(first, files={"own": b"1", "shared": b"2", "in a form": b"3", "founding": b"4"}))
    await store.commit(commit_after(second, uses=["shared"]))
    await store.stash("open", "bob", 0, "{}", second.table.id, ["in a form"])
    await store.stash("new", "erin", 0, "{}", "", ["founding"])
    await purge(store, await store.load(first.table.id))
    assert [await store.file(name) for name in ("own", "shared", "in a form", "founding")] == [None, b"2", b"3", None]
    assert await store.file(second.table.game.scenario)
    await store.forget_stashed(1)
    assert await store.file("in a form") is None


@on_both_stores
async def test_a_late_writer_cannot_bring_a_purged_game_back(table):
    await table.play(games.lobby())
    (late,), (stored,) = await table.stored(), await table.stored()
    await purge(table.host.store, stored)
    with pytest.raises(Conflict):
        await table.host.store.commit(commit_after(late))
    await table.host.store.outbox.add(late.table.id, [Letter(nonce="n", site=late.table.sites[0], room="blue")], 0)
    assert (await table.stored(), await table.host.store.outbox.depth()) == ([], 0)


@on_both_stores
async def test_each_turns_opening_and_the_end_are_kept_but_not_a_turn_that_was_undone(table):
    async def kept():
        return [(each.turn, each.final) for each in await table.host.store.turns(stored.table.id, 1)]

    await table.play(games.planning())
    (stored,) = await table.stored()
    while (await table.status("erin"))["turn"] == 1:
        await table.play("erin: next")
    assert await kept() == [(1, False), (2, False)]
    await table.play("erin: undo\nerin: end")
    assert await kept() == [(1, False), (1, True)]
    assert await table.host.store.turns(stored.table.id, 2) == []
