"""Every load at once on one host: the longest stall of its event loop, and what that does to deadlines."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks import history, load, reviews
from benchmarks.figures import Figure, percentile
from benchmarks.scenes import commands, pages
from benchmarks.stopwatch import LONGEST_STALL, timing_each_step, watching_the_loop
from bot.cli.catalogue import CATALOGUE
from bot.host.host import Host
from tests.endurance.club import Club, club_at

SECONDS = 60
REST = 5
"""Seconds between one round of a load and its next."""


@dataclass
class Games:
    live: list[str]
    old: history.Load
    busy: list[commands.Seated]


async def _seat(club: Club, games: int, seconds: float) -> Games:
    club.host.attach(commands.Counting())
    old, busy = await history.prepare(club), await commands.seat(club)
    return Games(await load.seat_the_games(club, games, seconds), old, busy)


async def _again_and_again(work: Callable[[], Awaitable[object]], until: float) -> int:
    rounds = 0
    while time.perf_counter() < until and rounds < commands.TURNS:
        await work()
        rounds += 1
        await asyncio.sleep(REST)
    return rounds


async def _a_turn_each(host: Host, games: list[commands.Seated]) -> None:
    async def play(game: commands.Seated) -> None:
        for name, text in commands.TURN:
            await commands.say(host, game, name, text)

    await asyncio.gather(*map(play, games))


async def measure(folder: Path, games: int = load.GAMES, seconds: float = SECONDS) -> list[Figure]:
    await reviews.prepare(database := folder / "games.db")
    async with club_at(database) as club, contextlib.AsyncExitStack() as stack:
        seated = await _seat(club, games, seconds)
        host = Host(club.store, CATALOGUE, now=(clock := load.HeldClock(club.now)))
        host.attach(load.Distant())
        browsers = await pages.prepare(host)
        stack.push_async_callback(browsers.browsers.close)
        await host.drain()
        lateness: list[float] = []
        host.timers.observe_lateness = lateness.append
        works = {
            "a full room and a long history": partial(pages.apply, browsers),
            "an old game, a long list, 8 maps and 70 scenarios": partial(history.apply, host, seated.old),
            "the review of 60 turns": partial(reviews.apply, host),
            f"a turn in {commands.GAMES} games": partial(_a_turn_each, host, seated.busy),
        }
        await stack.enter_async_context(load.serving(host, clock))
        until = time.perf_counter() + seconds
        with timing_each_step() as steps:
            async with watching_the_loop() as stalls:
                crowd = asyncio.create_task(load.crowd(host, seated.live, seconds))
                rounds = await asyncio.gather(*(_again_and_again(work, until) for work in works.values()))
                presses = [one for times in (await crowd).values() for one in times]
    longest, where = max(steps)
    return [
        Figure(f"Presses in {games:,} live games over {seconds:g} s", len(presses)),
        *(Figure(f"  rounds of {what}", count) for what, count in zip(works, rounds, strict=True)),
        Figure(f"The longest that one thing held the loop ({where})", longest, "ms", LONGEST_STALL),
        Figure("The longest stall, with all that was ready to run", max(stalls.own), "ms", LONGEST_STALL),
        Figure("  99th percentile", percentile(stalls.own, 0.99), "ms"),
        Figure("Deadlines and warnings", len(lateness)),
        Figure("  lateness, median", percentile(lateness, 0.5) * 1000, "ms"),
        Figure("  99th percentile", percentile(lateness, 0.99) * 1000, "ms"),
        Figure("A press answered, median", percentile(presses, 0.5) * 1000, "ms"),
        Figure("A press answered, 99th percentile", percentile(presses, 0.99) * 1000, "ms"),
    ]
