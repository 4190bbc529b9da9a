"""Sixteen IWX games, played as fast as they will go, until the last notice is delivered."""

import asyncio
import tempfile
import threading
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.scenes.loops import running
from benchmarks.side_by_side import Measured
from bot.cli.catalogue import CATALOGUE
from bot.host.host import Host
from bot.host.platform import Parcel
from engine.store.store import Store
from tests.endurance.club import Club, Hall, club_at, in_the_hall, refusal_in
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
Seated = tuple[str, str]
"""A game's id, and what its people's names start with."""


class Counting(Hall):
    """Like a real platform, it keeps none of what it is sent."""

    delivered = 0

    async def send(self, parcels: Sequence[Parcel]) -> Sequence[str]:
        self.delivered += 1
        return [parcels[0].nonce]


@dataclass
class Work:
    seconds: float
    cpu_seconds: float
    notices: int


async def seat(club: Club, games: int = GAMES) -> list[Seated]:
    prefixes = [f"game{number}-" for number in range(games)]
    seated = [(await club.found("iwx", f"turns={TURNS + 1} step3=no", prefix=prefix), prefix) for prefix in prefixes]
    await club.host.drain()
    return seated


async def seated_in(database: str) -> list[Seated]:
    async with club_at(database, now=time.time()) as club:
        games = await seat(club)
        await club.host.stop()
    return games


async def say(host: Host, game: Seated, name: str, text: str) -> None:
    table_id, prefix = game
    answer = await host.reception.typed(replace(in_the_hall(prefix + name), table_id=table_id), text)
    if refusal := refusal_in(answer):
        raise RuntimeError(f"{text}: {refusal}")


async def play(
    database: str,
    games: Sequence[Seated],
    turns: int,
    draws: bool,
    start: Callable[[], Awaitable[object]] | None = None,
) -> Work:
    store = await Store.open(database)
    host, platform = Host(store, CATALOGUE), Counting()
    host.packer.draws = draws
    host.attach(platform)
    for table_id, _ in games:
        await host.ledger.sit(table_id, host.now())
    if start:
        await start()

    async def play_one(game: Seated) -> None:
        for name, text in TURN * turns:
            await say(host, game, name, text)

    began, cpu = time.perf_counter(), time.process_time()
    async with running(host):
        await asyncio.gather(*map(play_one, games))
        while await store.outbox.depth():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        work = Work(time.perf_counter() - began, time.process_time() - cpu, platform.delivered)
    await host.stop()
    await store.close()
    return work


async def _measured(database: str) -> Measured:
    return _for_each_command(await play(database, await seated_in(database), TURNS, draws=False), TURNS)


def _for_each_command(work: Work, turns: int) -> Measured:
    commands = GAMES * turns * len(TURN)
    return {"rate": commands / work.seconds, "cpu": work.cpu_seconds / commands, "notices": work.notices / commands}


async def on_sqlite(folder: Path) -> Measured:
    with tempfile.TemporaryDirectory(dir=folder) as fresh:
        return await _measured(f"{fresh}/games.db")


async def beside_a_thread(folder: Path) -> Measured:
    """Two turns, while a thread runs Python without a rest, as a review or a computer player may."""
    database, done = f"{folder}/beside.db", threading.Event()

    def think() -> None:
        while not done.is_set():
            sorted(str(number) for number in range(200))

    async def start() -> None:
        threading.Thread(target=think).start()

    try:
        return _for_each_command(await play(database, await seated_in(database), 2, draws=False, start=start), 2)
    finally:
        done.set()


async def on_postgresql(folder: Path) -> Measured:
    with PostgresServer(durable=True) as postgres:
        return await _measured(postgres.new_database())
