"""A restore brings back links that were revoked since the backup."""

import asyncio
import re
import shutil

import pytest

from bot.cli.renew_links import restore_warning
from engine.store.store import Store
from tests.bot.web.served import Served
from tests.bot.web.test_serve import serving
from tests.bot.web.visitor import Visitor
from tests.cli import whitecell


async def backed_up_then_revoked(database, backup):
    """Returns the path of Bob's link."""
    served = Served(database)
    await served.start()
    try:
        await served.host.store.adopt()
        lead = await served.lead()
        link = await lead.link_from("invite blue Bob")
        await served.host.store.back_up(backup)
        await lead.type("revoke Bob")
        assert not await restore_warning(served.host.store)
        return link.removeprefix(served.base)
    finally:
        await served.close()


async def warning_for(database):
    store = await Store.open(database)
    try:
        return await restore_warning(store)
    finally:
        await store.close()


async def test_the_operator_is_told_and_one_command_renews_every_link_even_while_serving(tmp_path):
    revoked = await backed_up_then_revoked(tmp_path / "whitecell.db", tmp_path / "backup.db")
    shutil.copyfile(tmp_path / "backup.db", tmp_path / "whitecell.db")
    async with serving(tmp_path) as server:
        assert "2 browser links" in server.greeting and "whitecell renew-links" in server.greeting
        intruder, bob = Visitor(lambda: server.base), Visitor(lambda: server.base)
        try:
            assert (await intruder.visit(revoked)).status == 200
            await intruder.look()
            port = server.base.rpartition(":")[2]
            printed = await asyncio.to_thread(whitecell, tmp_path, "renew-links", "--port", port)
            assert "Replaced 2 links" in printed and "Erin (lead): http" in printed
            async with asyncio.timeout(60):
                async for _ in intruder.socket:
                    pass  # the open page is shut
            assert (await intruder.request("GET", intruder.path)).status == 403
            assert (await intruder.visit(revoked)).status == 403
            assert (await bob.visit(re.search(r"Bob \(blue\): (\S+)", printed)[1])).status == 200
            assert "replaced every browser link" in await bob.reads()
        finally:
            await intruder.close()
            await bob.close()
    assert not await warning_for(tmp_path / "whitecell.db")


@pytest.mark.parametrize("new_database", ["sqlite", "postgresql"], indirect=True)
async def test_any_copy_gets_the_warning_and_a_move_of_the_games_does_not(tmp_path, new_database):
    async def migrated(source, target):
        stores = [await Store.open_to_read(source), await Store.open(target)]
        await stores[0].copy_to(stores[1])
        for store in stores:
            await store.close()
        return target

    await backed_up_then_revoked(original := new_database(tmp_path), tmp_path / "backup.db")
    moved = await migrated(original, tmp_path / "moved.db")
    assert not await warning_for(moved)
    assert "1 browser link," in await warning_for(shutil.copy(moved, tmp_path / "copied.db"))
    assert "2 browser links" in await warning_for(await migrated(tmp_path / "backup.db", new_database(tmp_path / "b")))
