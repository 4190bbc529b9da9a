"""`whitecell games`."""

import asyncio
import json
from dataclasses import asdict
from datetime import UTC, datetime

from bot.cli.failure import existing_database
from engine.store.rows import Listing
from engine.store.store import Store


async def _listings(database: str) -> list[Listing]:
    async with await Store.open_to_read(database) as store:
        return await store.listings()


def run(database: str, as_json: bool) -> None:
    games = asyncio.run(_listings(existing_database(database)))
    if as_json:
        print(json.dumps([asdict(game) for game in games]))
        return
    if not games:
        print("This database has no games yet.")
        return
    rows = [("ID", "NAME", "RULES", "STAGE", "TURN", "LAST CHANGE")]
    for game in games:
        changed = f"{datetime.fromtimestamp(game.changed_at, UTC):%Y-%m-%d %H:%M}Z"
        rows.append(
            (game.id, game.name, game.rules, "archived" if game.archived else game.stage, str(game.turn), changed)
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
