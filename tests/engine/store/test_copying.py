import pytest

from engine.store import schema, sqlite
from engine.store.database import StorageError, shown
from engine.store.store import Store
from tests.engine.rules.iwx import games


async def test_every_sql_table_is_copied_but_those_of_running_processes():
    database = await sqlite.Sqlite.open(sqlite.MEMORY)
    names = {name for (name,) in await database.read("SELECT name FROM sqlite_master WHERE type = 'table'")}
    await database.close()
    assert names - {*schema.COPIED} == {"hosts", "leases", "sqlite_sequence"}


async def test_a_copy_that_differs_is_found_out_and_not_kept(table, tmp_path):
    await table.play(games.planning())
    target = await Store.open(tmp_path / "copy.db")
    await target._database.write(
        "CREATE TRIGGER rot AFTER INSERT ON events WHEN new.id = 3 BEGIN UPDATE events SET undone = 1 WHERE id = 3; END"
    )
    with pytest.raises(StorageError, match="The copy of events differs"):
        await table.host.store.copy_to(target)
    assert await target.count() == 0
    await target.close()


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:marzipan@db:5432/games",
        "postgresql://me:mar@zi/pan?x@db:5432/games?sslmode=require",
        "postgresql://db:5432/games?user=me&password=mar@zipan",
    ],
)
def test_a_url_is_shown_without_its_password(url):
    assert shown(url) == "postgresql://db:5432/games"
