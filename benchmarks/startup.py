"""From launching `whitecell serve` to its first answers on Discord and Slack, with 10 stored games and with 10,000."""

import asyncio
import os
import shutil
import time
from asyncio.subprocess import DEVNULL
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure
from bot.host import addressing
from bot.host.ledger import Sitting
from engine.core.people import Identity
from engine.core.table import Site
from tests.cli import COMMAND, environment
from tests.endurance.club import LEAD, Club, club_at
from tests.endurance.venues import Venue, empty_venues, opened, settings_for

FEW, MANY = 10, 10_000
REPEATS = 5


async def _add_copies(club: Club, original: str, numbers: range) -> None:
    """Games by message, each with its own people: half are under way in browsers, and half are archived."""
    for number in numbers:
        play = await club.look(original)
        table = play.table
        table.id = table.name = f"copy{number:06}"
        table.archived, platform = bool(number % 2), table.sites[0].platform if number % 2 else "web"
        if table.archived:
            play.finish(None)
        else:
            table.sites = [Site(platform=platform, place=table.id)]
        for person in table.people.values():
            person.identity = Identity(platform=platform, user=f"{table.id}.{person.id}", name=person.name)
        play.notices.clear()
        await club.host.ledger.commit(Sitting(play, layout=addressing.layout(table)))


async def _answered(venue: Venue) -> None:
    server = venue.server
    while not (server.sockets and getattr(server, "commands", True)):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await server.command(LEAD, "status")
    while not any(one["place"] == f"only:{LEAD}" and one["buttons"] for one in server.messages()):  # noqa: ASYNC110
        await asyncio.sleep(0.01)


async def _start(stored: Path, venues: list[Venue]) -> float:
    database = await asyncio.to_thread(_copied, stored)
    async with opened(venues) as listening:
        began = time.perf_counter()
        process = await asyncio.create_subprocess_exec(
            *(*COMMAND, "serve", "--port", "0", "--db", database),
            cwd=stored.parent,
            env=environment(**settings_for(listening)),
            stdout=DEVNULL,
            stderr=DEVNULL,
        )
        try:
            async with asyncio.timeout(120):
                await asyncio.gather(*map(_answered, listening))
            return time.perf_counter() - began
        finally:
            process.terminate()
            await process.wait()


def _copied(stored: Path) -> Path:
    """Flushed, or the server's first commit would pay for the copying."""
    with Path(shutil.copy(stored, stored.with_name("served.db"))).open("rb+") as copy:
        os.fsync(copy)
    return stored.with_name("served.db")


async def measure(folder: Path) -> list[Figure]:
    venues, stored = empty_venues(), {FEW: folder / "few.db", MANY: folder / "many.db"}
    async with club_at(stored[FEW], now=time.time()) as club:
        for venue in venues:
            venue.attend(club)
            venue.game = await club.found("iwx", "pace=async", team=8)
        await _add_copies(club, venues[0].game, range(len(venues), FEW))
    async with club_at(shutil.copy(stored[FEW], stored[MANY]), now=time.time()) as club:
        await _add_copies(club, venues[0].game, range(FEW, MANY))
    runs = [[await _start(database, venues) for database in stored.values()] for _ in range(REPEATS)]
    few, many = map(median, zip(*runs, strict=True))
    return [
        Figure(f"With {FEW} games, median of {REPEATS}", few, "s"),
        Figure(f"With {MANY:,} games, median of {REPEATS}", many, "s"),
        Figure("The larger database", stored[MANY].stat().st_size / 1e6, "MB"),
        Figure("Slower by", many / few, "×", at_most=2),
    ]
