"""Five thousand live IWX games in one process, all in debate, with people pressing buttons and boards being drawn."""

import asyncio
import contextlib
import resource
import sys
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from benchmarks.figures import Figure, percentile
from benchmarks.scenes.commands import Counting
from benchmarks.scenes.loops import running
from bot.cli.catalogue import CATALOGUE
from bot.host.host import Host
from bot.host.ledger import Sitting
from bot.host.messages import press_payload
from bot.host.platform import Parcel
from engine.core import machine, panels
from engine.core.cards import Button
from engine.core.play import AnyPlay
from tests.endurance.club import Club, club_at, in_the_hall, refusal_in

GAMES = 5000
SECONDS = 120
DEBATE, SHORTEST_PHASE = 14 * 60, 60
PLATFORM_LIMIT = 3
PLATFORM_LATENCY = 0.05
PRESS_EVERY = 30
"""Seconds between presses in one game, on average."""
PRESSES = {"status": 16, "extend 1s": 11, "board": 1}
"""With their weights: a board is asked for once in each game's debate."""


class Distant(Counting):
    """It takes a moment over each notice, as a platform does."""

    async def send(self, parcels: Sequence[Parcel]) -> Sequence[str]:
        await asyncio.sleep(PLATFORM_LATENCY)
        return await super().send(parcels)


@dataclass
class HeldClock:
    """It stands where the games were seated, and then goes on with the real clock."""

    at: float
    began: float | None = None

    def __call__(self) -> float:
        return self.at + (time.perf_counter() - self.began if self.began else 0)


@contextlib.asynccontextmanager
async def serving(host: Host, clock: HeldClock) -> AsyncIterator[None]:
    clock.began = time.perf_counter()
    await host.start()
    try:
        async with running(host):
            yield
    finally:
        await host.stop()


def _presenting(play: AnyPlay) -> bool:
    return panels.status_of(play, play.table.lead.viewer).phase == "present"


async def seat_the_games(club: Club, games: int, seconds: float) -> list[str]:
    """Copies of one game, spread evenly through a debate that none will finish while it is measured."""
    first = await club.found("iwx", team=8)
    await club.play_on(first, _presenting)
    spread, copies = DEBATE - seconds - 10, []
    for number in range(games):
        play = await club.look(first)
        play.table.id = f"copy{number:06}"
        for person in play.table.people.values():
            person.identity = in_the_hall(f"{person.name}.{play.table.id}").person
        into = spread * number / games
        while (alarm := play.clock.next_alarm()) and alarm.at <= club.now + into:
            play.now = alarm.at
            machine.ring(play, alarm)
        play.clock.paused_for -= into
        play.now = club.now
        play.notices.clear()
        await club.host.ledger.commit(Sitting(play))
        await club.host.courier.drain()
        copies.append(play.table.id)
    await club.order("lead", "end", first)
    await club.host.drain()
    return copies


async def _press(host: Host, game: str, command: str, due: float, answers: dict[str, list[float]]) -> None:
    """Timed from when the press was due, so that a stalled loop cannot hide its own delay."""
    origin = replace(in_the_hall(f"lead.{game}"), interactive=True, event_id=f"{game}.{due}")
    answer = await host.reception.pressed(origin, press_payload(game, Button(label="", command=command)))
    answers[command].append(time.perf_counter() - due)
    if refusal := refusal_in(answer):
        raise RuntimeError(f"{command} was refused: {refusal}")


async def crowd(host: Host, games: Sequence[str], seconds: float) -> dict[str, list[float]]:
    chance, answers = Random(1), {command: list[float]() for command in PRESSES}  # noqa: S311
    due = began = time.perf_counter()
    async with asyncio.TaskGroup() as presses:
        while (due := due + chance.expovariate(len(games) / PRESS_EVERY)) < began + seconds:
            if (wait := due - time.perf_counter()) > 0:
                await asyncio.sleep(wait)
            (command,) = chance.choices(list(PRESSES), list(PRESSES.values()))
            presses.create_task(_press(host, chance.choice(games), command, due, answers))
    return answers


async def measure(folder: Path, games: int = GAMES, seconds: float = SECONDS) -> list[Figure]:
    async with club_at(folder / "games.db") as club:
        club.host.attach(Counting())
        copies = await seat_the_games(club, games, seconds)
        host, platform = Host(club.store, CATALOGUE, now=(clock := HeldClock(club.now))), Distant()
        host.attach(platform)
        await _press(host, copies[0], "board", 0, {"board": []})  # reads the scenario and paints its ground
        lateness: list[float] = []
        host.timers.observe_lateness = lateness.append
        worked = time.process_time()
        async with serving(host, clock):
            answers = await crowd(host, copies, seconds)
            busy, waiting = (time.process_time() - worked) / seconds, await club.store.outbox.depth()
        paused = sum([(await club.look(game)).clock.paused for game in copies])
    every = [one for times in answers.values() for one in times]
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return [
        Figure(f"Deadlines and warnings in {games:,} games over {seconds:g} s", len(lateness)),
        Figure("Presses", len(every)),
        Figure("Boards drawn", len(answers["board"])),
        Figure("Notices delivered", platform.delivered),
        Figure("Notices waiting at the end", waiting),
        Figure("Games paused because a notice was late", paused, at_most=0),
        Figure("Use of one core", busy * 100, "%"),
        Figure("Lateness, median", percentile(lateness, 0.5) * 1000, "ms"),
        Figure("Lateness, 99th percentile", percentile(lateness, 0.99) * 1000, "ms", at_most=SHORTEST_PHASE * 5),
        Figure("A press answered, median", percentile(every, 0.5) * 1000, "ms"),
        Figure("A press answered, 99th percentile", percentile(every, 0.99) * 1000, "ms", at_most=PLATFORM_LIMIT * 100),
        Figure("Memory at its peak", memory, "MB", at_most=1000),
    ]
