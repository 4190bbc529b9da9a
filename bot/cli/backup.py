"""`whitecell backup`."""

import asyncio
from pathlib import Path

from bot.cli.failure import Failure, existing_database
from engine.core.refusal import counted
from engine.store.store import Store


async def _copy(database: str, out: Path) -> int:
    async with await Store.open_to_read(database, as_it_is=True) as store:
        await store.back_up(out)
    async with await Store.open_to_read(out) as copy:
        return await copy.count()


def run(database: str, out: Path) -> None:
    if out.exists():
        raise Failure(f"{out} exists already. Name a new file, so that no backup is lost.")
    games = asyncio.run(_copy(existing_database(database), out))
    print(f"Copied {counted(games, 'game')} to {out}.")
