"""Commands a second on PostgreSQL, stored and delivered, with one process and with two."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from threading import Barrier

from benchmarks.figures import Figure
from benchmarks.scenes.commands import GAMES, TURN, TURNS, Seated, Work, play, seated_in
from tests.postgres import PostgresServer


def _process(database: str, games: list[Seated], turns: int, draws: bool, start: Barrier) -> Work:
    return asyncio.run(play(database, games, turns, draws, lambda: asyncio.to_thread(start.wait)))


async def _run(what: str, database: str, processes: int, *, draws: bool = False) -> list[Figure]:
    turns, games = 3 if draws else TURNS, await seated_in(database)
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
    figures = []
    with PostgresServer(durable=True) as postgres:
        for what, processes, draws in (
            ("PostgreSQL, one process", 1, False),
            ("PostgreSQL, two processes", 2, False),
            ("PostgreSQL, one process, drawing boards", 1, True),
            ("PostgreSQL, two processes, drawing boards", 2, True),
        ):
            figures += await _run(what, postgres.new_database(), processes, draws=draws)
    return figures
