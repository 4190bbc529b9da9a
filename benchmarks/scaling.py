"""Commands a second, stored and delivered, with one process and with two."""

import asyncio
import itertools
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from multiprocessing import get_context
from pathlib import Path
from threading import Barrier

from benchmarks.figures import Figure
from bot.cli.catalogue import CATALOGUE
from bot.host.host import Host
from engine.store.store import Store
from tests.endurance.club import Hall, club_at, in_the_hall, refusal_in
from tests.postgres import PostgresServer

GAMES = 16
TURNS = 10
TURN = (
    ("lead", "next"),
    ("blue1", 'propose title="Clear the road" reason=one reason=two reason=three'),
    *(("lead", "next"),) * 2,
    *((name, "done") for name in ("blue1", "red1", "red1", "blue1", "blue1")),
    *(("lead", text) for text in ("score 4 2 0", "announce")),
    ("blue1", "roll"),
    *(("lead", text) for text in ("narrate The road is open.", "next", "next")),
)


@dataclass
class Work:
    seconds: float
    cpu_seconds: float
    notices: int


async def _play(database: str, games: list[tuple[str, str]], turns: int, draws: bool, start: Barrier) -> Work:
    store = await Store.open(database)
    host, hall = Host(store, CATALOGUE), Hall()
    host.packer.draws = draws
    host.attach(hall)
    for game, _ in games:
        await host.ledger.sit(game, host.now())
    await asyncio.to_thread(start.wait)

    async def play(game: str, prefix: str) -> None:
        for name, text in TURN * turns:
            answer = await host.reception.typed(replace(in_the_hall(prefix + name), table_id=game), text)
            if refusal := refusal_in(answer):
                raise RuntimeError(f"{text}: {refusal}")

    began, cpu = time.perf_counter(), time.process_time()
    serving = asyncio.create_task(host.serve())
    await asyncio.gather(*itertools.starmap(play, games))
    while await store.outbox.depth():  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    work = Work(time.perf_counter() - began, time.process_time() - cpu, len(hall.heard))
    serving.cancel()
    await asyncio.gather(serving, return_exceptions=True)
    await host.stop()
    await store.close()
    return work


def _process(database: str, games: list[tuple[str, str]], turns: int, draws: bool, start: Barrier) -> Work:
    return asyncio.run(_play(database, games, turns, draws, start))


async def _run(what: str, database: str, processes: int, *, draws: bool = False) -> list[Figure]:
    turns, games = 3 if draws else TURNS, []
    async with club_at(database, now=time.time()) as club:
        for prefix in (f"game{number}-" for number in range(GAMES)):
            games.append((await club.found("iwx", f"turns={TURNS + 1} step3=no", prefix=prefix), prefix))
        await club.host.drain()
        await club.host.stop()
    spawning = get_context("spawn")
    with spawning.Manager() as manager, ProcessPoolExecutor(processes, spawning) as pool:
        start = manager.Barrier(processes)
        jobs = [pool.submit(_process, database, games[n::processes], turns, draws, start) for n in range(processes)]
        done = await asyncio.gather(*map(asyncio.wrap_future, jobs))
    commands = GAMES * turns * len(TURN)
    return [
        Figure(what, commands / max(work.seconds for work in done), "/s"),
        Figure("  the bots' processor time a command", sum(work.cpu_seconds for work in done) / commands * 1000, "ms"),
        Figure("  notices a command", sum(work.notices for work in done) / commands),
    ]


async def measure(folder: Path) -> list[Figure]:
    figures = await _run("SQLite, one process", str(folder / "games.db"), 1)
    with PostgresServer(durable=True) as postgres:
        for what, processes, draws in (
            ("PostgreSQL, one process", 1, False),
            ("PostgreSQL, two processes", 2, False),
            ("PostgreSQL, one process, drawing boards", 1, True),
            ("PostgreSQL, two processes, drawing boards", 2, True),
        ):
            figures += await _run(what, postgres.new_database(), processes, draws=draws)
    return figures
