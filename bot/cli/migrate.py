"""`whitecell migrate`."""

import asyncio
import contextlib
import os
from pathlib import Path

from bot.cli.failure import Failure, existing_database, sole_host
from engine.core.refusal import counted
from engine.store.database import shown
from engine.store.store import Store


async def _migrate(source: str, target: str) -> dict[str, int]:
    async with contextlib.AsyncExitStack() as stack:
        stores = []
        for location, opener in ((source, Store.open_to_read), (target, Store.open)):
            if location == target or os.access(Path(source).parent, os.W_OK):  # no server can use a read-only folder
                stack.enter_context(sole_host(location))
            store = await stack.enter_async_context(await opener(location))
            if await store.leases.others():
                raise Failure(
                    f"White Cell is serving {shown(location)}. Stop it first, so that no move is left behind."
                )
            stores.append(store)
        return await stores[0].copy_to(stores[1])


def run(source: str, target: str) -> None:
    if source == target:
        raise Failure("--from and --to name the same database.")
    rows = asyncio.run(_migrate(existing_database(source), target))
    print(f"Copied {counted(rows['tables'], 'game')} from {shown(source)} to {shown(target)}.")
    print(f"All {sum(rows.values()):,} rows were read back and match. The source is as it was.")
    print("From now on serve only the new database, with --db or WHITECELL_DB.")
