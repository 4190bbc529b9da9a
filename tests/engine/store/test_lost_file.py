"""The database file changes behind the server's back."""

import asyncio
import contextlib
import re
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from bot.cli.monitoring import add_monitoring
from engine.store.database import StorageError
from engine.store.store import Store
from tests.bot.web.served import Served
from tests.endurance.club import LEAD, club_at, refusal_in

pytestmark = [pytest.mark.logs_errors, pytest.mark.skipif(sys.platform == "win32", reason="open files cannot move")]


@contextlib.asynccontextmanager
async def served(folder):
    """A game in which "Before" was said after `older.db` was backed up."""
    (folder / "data").mkdir()
    async with club_at(folder / "data" / "games.db") as club:
        await club.found("cyberwar", "scenario=starter")
        await club.store.back_up(folder / "older.db")
        await club.order(LEAD, "narrate Before")
        await club.store._database.write("PRAGMA wal_checkpoint")
        club.store._database._watch.watch_contents()
        await club.order(LEAD, "narrate Just before")
        add_monitoring(app := web.Application(), club.host)
        async with TestClient(TestServer(app)) as club.client:
            assert await health(club) == 200
            yield club


async def health(club):
    return (await club.client.get("/healthz")).status


async def narrated(database):
    store = await Store.open(database)
    try:
        assert await store.integrity() == "ok"
        (game,) = await store.listings()
        return [event.card.lines[0][0].text for event in await store.events(game.id) if event.kind == "narration"]
    finally:
        await store.close()


MISHAPS = {
    "renamed": lambda file: file.rename(file.with_name("renamed.db")),
    "deleted": lambda file: file.unlink(),
    "its log deleted": lambda file: file.with_name("games.db-wal").unlink(),
    "its folder deleted": lambda file: shutil.rmtree(file.parent),
    "replaced": lambda file: (file.parent.parent / "older.db").replace(file),
}


@pytest.mark.parametrize("mishap", MISHAPS)
async def test_nothing_more_is_acknowledged_and_all_that_was_is_rescued(tmp_path, monkeypatch, caplog, mishap):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    file = tmp_path / "data" / "games.db"
    async with served(tmp_path) as club:
        MISHAPS[mishap](file)
        assert "try again" in refusal_in(await club.say(LEAD, "narrate After"))
        assert await health(club) == 503
    rescued = Path(re.search(r"whitecell serve --db (\S+)", caplog.text)[1])
    assert await narrated(rescued) == ["Before", "Just before"] and rescued.stat().st_mode & 0o077 == 0
    if mishap == "renamed":
        assert await narrated(file.with_name("renamed.db")) == ["Before", "Just before"]
    if mishap == "replaced":
        assert await narrated(file) == []


async def test_play_goes_on_when_the_file_is_moved_back(tmp_path):
    file = tmp_path / "data" / "games.db"
    async with served(tmp_path) as club:
        moved = file.rename(tmp_path / "elsewhere.db")
        assert await health(club) == 503
        moved.rename(file)
        await club.order(LEAD, "narrate After")
        assert await health(club) == 200
    assert await narrated(file) == ["Before", "Just before", "After"]


async def test_a_browser_is_told_in_a_sentence(tmp_path):
    table = Served(tmp_path / "games.db")
    await table.start()
    try:
        lead = await table.lead()
        table.database.rename(tmp_path / "moved.db")
        assert await table.host.store.trouble()
        page = await lead.request("GET", lead.path)
        assert page.status == 503 and b"cannot use its database" in page.body
        (tmp_path / "moved.db").rename(table.database)
        assert (await lead.request("GET", lead.path)).status == 200
    finally:
        await table.close()


async def test_a_backup_copied_over_the_file_is_noticed_and_not_damaged(tmp_path, caplog):
    file = tmp_path / "data" / "games.db"
    async with served(tmp_path) as club:
        await asyncio.to_thread(subprocess.run, ["cp", tmp_path / "older.db", file], check=True)
        assert "try again" in refusal_in(await club.say(LEAD, "narrate After"))
        assert await health(club) == 503 and "was overwritten" in caplog.text
    assert file.read_bytes() == (tmp_path / "older.db").read_bytes()
    assert await narrated(file) == []


@pytest.mark.parametrize("sql", ["PRAGMA wal_checkpoint(PASSIVE)", "PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM"])
async def test_another_programs_housekeeping_is_no_fault(tmp_path, sql):
    file = tmp_path / "data" / "games.db"
    async with served(tmp_path) as club:
        for number in range(3):
            await club.store.keep_file(str(number), bytes(2_000_000))
            with contextlib.closing(sqlite3.connect(file)) as other:
                other.execute(sql)
            file.touch()
            await club.order(LEAD, "narrate After")
        assert await health(club) == 200


async def test_a_sqlite_that_is_too_old_is_refused_with_the_version_needed(tmp_path, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 26, 0))
    with pytest.raises(StorageError, match=r"needs SQLite 3\.28 or later"):
        await Store.open(tmp_path / "games.db")
    assert not list(tmp_path.iterdir())
