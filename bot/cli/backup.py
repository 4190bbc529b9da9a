"""`whitecell backup`."""

import asyncio
from pathlib import Path

from bot.cli.failure import Failure, existing_database
from engine.core.refusal import counted
from engine.store.store import Store


async def _copy(database: str, out: Path) -> int:
    store = await Store.open_to_read(database, as_it_is=True)
    try:
        await store.back_up(out)
    finally:
        await store.close()
    copy = await Store.open_to_read(out)
    try:
        return await copy.count()
    finally:
        await copy.close()


def run(database: str, out: Path) -> None:
    if out.exists():
        raise Failure(f"{out} exists already. Name a new file, so that no backup is lost.")
    games = asyncio.run(_copy(existing_database(database), out))
    print(f"Copied {counted(games, 'game')} to {out}.")
