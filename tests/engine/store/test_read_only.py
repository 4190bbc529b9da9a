"""`games`, `export`, `backup` and `migrate` on a copy that cannot be written."""

import asyncio
import json
import os
import shutil
import subprocess
import sys

import pytest

from engine.store import schema
from engine.store.store import Store
from tests.cli import environment
from tests.endurance.club import LEAD, club_at

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="root gives up its powers as on Linux")

# Root may write to any file, until it gives up that power.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []
READ_THEM_ALL = """
import os, sys
from bot.cli.main import app
from engine.store import schema

schema.MIGRATIONS += sys.argv[1:2] if sys.argv[1] else []
for copy in sys.argv[2:]:
    name = os.path.dirname(copy)
    assert not (os.access(copy, os.W_OK) and os.access(name, os.W_OK))
    for command in (
        ["games", "--db", copy],
        ["export", "--db", copy, "--out", f"out/{name}.json"],
        ["backup", "--db", copy, "--out", f"out/{name}.db"],
        ["migrate", "--from", copy, "--to", f"out/{name}-moved.db"],
    ):
        app(command, standalone_mode=False)
"""


async def copies(folder):
    """Each kind of copy, in a folder of its own."""
    endings = {"with its log": ("", "-wal"), "with log and index": ("", "-wal", "-shm"), "closed": ("",)}
    names = [*endings, "a backup", "only the file read-only", "only the folder read-only"]
    for name in names:
        (folder / name).mkdir()
    async with club_at(original := folder / "games.db") as club:
        await club.found("cyberwar", "scenario=starter name=Tide")
        await club.order(LEAD, "narrate The latest news")
        await club.store.back_up(folder / "a backup" / "games.db")
        for name in ("with its log", "with log and index"):
            for ending in endings[name]:
                shutil.copy(f"{original}{ending}", folder / name)
    for name in ("closed", *names[-2:]):
        shutil.copy(original, folder / name)
    for name in names:
        for file in (folder / name).iterdir() if name != "only the folder read-only" else ():
            file.chmod(0o400)
        (folder / name).chmod(0o700 if name == "only the file read-only" else 0o500)
    return names


def contents(folder, names):
    return {file: file.read_bytes() for name in names for file in (folder / name).iterdir() if file.suffix != ".lock"}


@pytest.mark.parametrize("later_format", ["", "ALTER TABLE tables ADD COLUMN colour TEXT"])
async def test_a_read_only_copy_is_read_whole_and_left_as_it_was(tmp_path, later_format):
    names = await copies(tmp_path)
    before = contents(tmp_path, names)
    command = [*UNPRIVILEGED, sys.executable, "-c", READ_THEM_ALL, later_format, *(f"{n}/games.db" for n in names)]
    done = await asyncio.to_thread(
        subprocess.run, command, cwd=tmp_path, env=environment(), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count("Tide") == len(names) and done.stdout.count("Copied 1 game") == 2 * len(names)
    assert contents(tmp_path, names) == before
    for name in names:
        assert "The latest news" in json.dumps(json.loads((tmp_path / "out" / f"{name}.json").read_text()))
        backup = await Store.open(tmp_path / "out" / f"{name}.db")  # it has the format of its source
        assert "The latest news" in str(await backup.events((await backup.listings())[0].id))
        await backup.close()


async def test_reading_an_older_database_does_not_upgrade_it(tmp_path, monkeypatch):
    await (await Store.open(path := tmp_path / "games.db")).close()
    before = path.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "INSERT INTO meta VALUES ('later', 'yes')"])
    store = await Store.open_to_read(path)
    assert await store.note("later") == "yes"
    await store.close()
    assert path.read_bytes() == before and list(tmp_path.iterdir()) == [path]
