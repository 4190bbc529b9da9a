import pytest

from tests.engine.rules.iwx import games
from tests.on_disk import readable


@pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)
async def test_purge_asks_for_the_name_and_then_leaves_no_byte(table, tmp_path):
    handout = tmp_path / "orders.txt"
    handout.write_text("Cross at the ford by moonlight")
    await table.play(games.approval("name=Rehearsal") + f"erin: inject to=blue attach={handout} Read this.")
    assert await table.refused("erin: purge confirm=Rehearsal")
    await table.play("erin: end")
    assert "purge confirm=Rehearsal" in (await table.play("erin: purge")).kind("confirm").text
    assert "Nothing was deleted" in await table.refused("erin: purge confirm=yes")
    assert await table.refused("bob: purge confirm=Rehearsal")

    def on_disk():
        return readable((tmp_path / "table1").iterdir())

    assert b"by moonlight" in on_disk()
    assert (await table.play("erin: purge confirm=rehearsal")).kind("purged")
    assert await table.stored() == []
    assert not any(words in on_disk() for words in (b"by moonlight", b"Poisoned well"))
    assert "not in a game" in await table.refused("bob: export")


async def test_an_archived_game_can_still_be_exported_and_purged(table):
    await table.play(games.planning("name=Old") + "erin: end\nerin: archive")
    assert (await table.play("bob: export json")).kind("export")
    await table.play("erin: purge confirm=Old")
    assert await table.stored() == []
