"""Exports of long games, asked for in chat of a host that is serving."""

import asyncio
import contextlib
import re
import time
from collections.abc import AsyncIterator
from dataclasses import replace
from pathlib import Path

from benchmarks.scenes.loops import running
from benchmarks.side_by_side import Measured
from benchmarks.stopwatch import watching_the_loop
from bot.host.host import Host
from tests.endurance.club import LEAD, Club, club_at, in_the_hall

DATABASE = "reviews.db"
INJECTS = 4950
"""With its scenario's own, nearly the most that a game may have."""


async def long_games(database: Path | str, *names: str) -> dict[str, str]:
    """Add these games to a database: any of `chess`, `iwx`, `injects` and `short`. Returns their ids by name."""
    async with club_at(database) as club:
        games = {name: await _play(club, name) for name in names}
        await club.host.drain()
        return games


async def _play(club: Club, name: str) -> str:
    rules = {"chess": "soldier-chess", "injects": "tabletop"}.get(name, "iwx")
    options = {"iwx": "turns=60", "short": "turns=1"}.get(name, "")
    game = await club.found(rules, f"name={name} {options}", team=8 if name == "iwx" else 1, prefix=f"{name}-")
    if name == "injects":
        from bot.files.uploads import Upload  # the release has neither this module nor a Word report

        side = (await club.look(game)).game.sides[0]
        rows = [f"x{n},{side},The newsroom,Call {n},What can you tell us about the outage?" for n in range(INJECTS)]
        sheet = Upload("injects.csv", "\n".join(["id,to,from,title,text", *rows]).encode())
        lead = replace(in_the_hall(f"{name}-{LEAD}"), table_id=game)
        await club.host.reception.typed(lead, "load-injects", [sheet])
        await club.order(f"{name}-{LEAD}", "load-injects confirm=yes", game)
    else:
        await club.play_on(game)
    return game


async def export(host: Host, name: str, command: str = "export") -> int:
    """The lead of one of `long_games` asks for its review. Returns the size of the file."""
    (reply,) = (await host.reception.typed(in_the_hall(f"{name}-{LEAD}"), command)).replies
    (file,) = reply.files
    return len(file.data)


async def play(folder: Path) -> Measured:
    await long_games(folder / DATABASE, "chess", "short", "iwx")
    return {}


async def add_injects(folder: Path) -> Measured:
    await long_games(folder / DATABASE, "injects")
    return {}


@contextlib.asynccontextmanager
async def _serving(folder: Path) -> AsyncIterator[Host]:
    async with club_at(folder / DATABASE) as club:
        club.host.packer.draws = True
        async with running(club.host):
            await asyncio.sleep(0.2)
            yield club.host


def _megabytes(name: str) -> float:
    return int(re.findall(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


async def _timed(folder: Path, name: str, command: str = "export") -> Measured:
    """In a fresh process, which has drawn no board yet."""
    async with _serving(folder) as host:
        await host.reception.typed(in_the_hall(f"{name}-{LEAD}"), "status")
        idle, began, worked = _megabytes("VmRSS"), time.perf_counter(), time.process_time()
        async with watching_the_loop() as stalls:
            size = await export(host, name, command)
        return {
            "seconds": time.perf_counter() - began,
            "processor": time.process_time() - worked,
            "peak": _megabytes("VmHWM"),
            "added": _megabytes("VmHWM") - idle,
            "stall": max(stalls.own),
            "size": size / 2**20,
        }


async def chess(folder: Path) -> Measured:
    return await _timed(folder, "chess")


async def iwx(folder: Path) -> Measured:
    return await _timed(folder, "iwx")


async def iwx_as_json(folder: Path) -> Measured:
    return await _timed(folder, "iwx", "export json")


async def iwx_as_sheets(folder: Path) -> Measured:
    return await _timed(folder, "iwx", "export xlsx")


async def injects_in_word(folder: Path) -> Measured:
    return await _timed(folder, "injects", "export docx")


async def iwx_at_the_command_line(folder: Path) -> Measured:
    """There a page need not fit, so the release shrank nothing."""
    from bot.cli.export import run

    out, worked = folder / "review.html", time.process_time()
    await asyncio.to_thread(run, str(folder / DATABASE), "iwx", "control", None, None, out)
    return {"processor": time.process_time() - worked, "size": out.stat().st_size / 2**20}


async def beside_long_ones(folder: Path) -> Measured:
    async def short() -> float:
        began = time.perf_counter()
        await export(host, "short")
        return time.perf_counter() - began

    async with _serving(folder) as host:
        await short()
        alone = await short()
        began = time.perf_counter()
        long = asyncio.gather(export(host, "chess"), export(host, "chess"))
        await asyncio.sleep(0.3)
        beside = await short()
        await long
        return {"alone": alone, "beside": beside, "long": time.perf_counter() - began}
