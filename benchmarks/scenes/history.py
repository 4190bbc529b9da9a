"""An old game, a long inject list, and many maps and scenarios, as both versions can play them."""

import asyncio
import contextlib
import importlib
import shutil
import time
from collections.abc import AsyncIterator, Awaitable, Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from statistics import mean, median

from benchmarks.scenes.loops import running
from benchmarks.side_by_side import Measured
from benchmarks.stopwatch import watching_the_loop
from bot.cli.catalogue import CATALOGUE
from bot.host.host import Host
from bot.host.messages import Upload
from tests.endurance.club import Club, Hall, club_at, in_the_hall, refusal_in, turn_of

REPEATS = 15
TURNS = (6, 60)
QUESTIONS = (("lead", "log"), ("blue1", "log"), ("blue1", "catchup"), ("olga", "catchup"))
"""Olga has just come to watch, so hers is the story so far."""
INJECTS, A_MINUTE, SENT_AFTER_MINUTES = 4_980, 20, 125
SCENARIO = (files("config") / "scenarios" / "iwx" / "default.yaml").read_text("utf-8")


@contextlib.asynccontextmanager
async def as_served() -> AsyncIterator[None]:
    """With the interpreter set as `serve` sets it. The release left it alone."""
    async with contextlib.AsyncExitStack() as stack:
        with contextlib.suppress(ModuleNotFoundError):
            await stack.enter_async_context(importlib.import_module("bot.host.interpreter").tuned())
        yield


async def order(host: Host, name: str, text: str, game: str = "", *uploads: Upload) -> str:
    """Returns the game's id."""
    answer = await host.reception.typed(replace(in_the_hall(name), table_id=game), text, uploads)
    if refusal := refusal_in(answer):
        raise RuntimeError(f"{text}: {refusal}")
    return answer.replies[0].table_id if answer.replies else game


async def cost(club: Club, work: Awaitable[object]) -> float:
    """Milliseconds of processor, with the delivery."""
    began = time.process_time()
    await work
    await club.host.drain()
    return (time.process_time() - began) * 1000


async def longest_stall(club: Club, work: Awaitable[object]) -> float:
    async with watching_the_loop() as stalls:
        await cost(club, work)
    return max(stalls.own)


# An old game


async def found_old_game(club: Club, turn: int, game: str = "") -> str:
    """Or play one on."""
    if not game:
        game = await club.found("iwx", "turns=61", team=8)
        await club.order("lead", "assign olga observer", game)
    await club.play_on(game, lambda play: turn_of(play) == turn)
    return game


async def ask_five_at_once(host: Host, game: str) -> None:
    await asyncio.gather(*(order(host, name, text, game) for name, text in (*QUESTIONS, ("red1", "log"))))


async def _stored_games(folder: Path) -> dict[int, Path]:
    """The release plays the game, and both versions open copies of what it stored."""
    stored = {turn: folder.parent / f"turn{turn}.db" for turn in TURNS}
    if not stored[TURNS[-1]].exists():
        async with club_at(folder / "played.db") as club:
            game = ""
            for turn, file in stored.items():
                game = await found_old_game(club, turn, game)
                await club.store.back_up(file)
    return {turn: Path(shutil.copy(file, folder)) for turn, file in stored.items()}


async def _lateness_beside_five(club: Club, game: str) -> float:
    """Another game's inject falls due a moment after five people have asked. In milliseconds, by the clock."""
    other = await club.found("iwx", "scenario=starter", prefix="other-", start=False)
    rows = "".join(f"{n},start + {n}s,blue,News\n" for n in range(1, 6))
    await order(club.host, "other-lead", "load-injects confirm=yes", other, _as_a_file("id,when,to,text\n" + rows))
    await club.order("other-lead", "start", other)
    await club.host.drain()
    began, lateness = time.perf_counter(), list[float]()
    host = Host(club.store, CATALOGUE, now=lambda: club.now + time.perf_counter() - began)
    host.packer.draws, host.timers.observe_lateness = False, lateness.append
    host.attach(Hall())
    for table in (game, other):
        await host.ledger.sit(table, club.now)
    async with running(host):
        for second in range(1, 6):
            if (wait := began + second - 0.01 - time.perf_counter()) > 0:
                await asyncio.sleep(wait)
                await ask_five_at_once(host, game)
        await asyncio.sleep(0.1)
    return max(lateness) * 1000


async def old_game(folder: Path) -> Measured:
    found, stored = Measured(), await _stored_games(folder)
    async with as_served(), club_at(stored[6]) as young, club_at(stored[60]) as old:
        clubs, game = {6: young, 60: old}, (await old.store.listings())[0].id
        for turn, club in clubs.items():
            await club.look(game)
            found[f"first stall {turn}"] = await longest_stall(club, club.order("lead", "log", game))
        for name, text in QUESTIONS:
            costs = [[await cost(c, c.order(name, text, game)) for c in clubs.values()] for _ in range(REPEATS // 2)]
            for turn, times in zip(clubs, zip(*costs, strict=True), strict=True):
                found[f"{name} {text} {turn}"] = median(times)
        found["stall"] = await longest_stall(old, ask_five_at_once(old.host, game))
        found["lateness"] = await _lateness_beside_five(old, game)
    return found


# A long list


def _as_a_file(text: str) -> Upload:
    return Upload("list.csv", text.encode())


def long_list() -> Upload:
    """Twenty a minute. One in twenty waits for control, and one in twenty for a condition that is never met."""
    rows = [
        f"{n},{'' if n % 20 == 7 else f'start + {n // A_MINUTE + 1} min'},{'blue will <= 1' if n % 20 == 13 else ''},"
        f"{('blue', 'red', 'all')[n % 3]},Report {n},A lorry has broken down at kilometre {n} of the coast road.\n"
        for n in range(1, INJECTS + 1)
    ]
    return _as_a_file("".join(["id,when,if,to,title,text\n", *rows]))


async def found_with_list(club: Club, prefix: str) -> str:
    game = await club.found("iwx", "scenario=starter", prefix=prefix, start=False)
    await order(club.host, f"{prefix}lead", "load-injects confirm=yes", game, long_list())
    await club.order(f"{prefix}lead", "start", game)
    return game


COMMON = {"say": ("blue1", "say Take the road."), "status": ("blue1", "status"), "injects": ("lead", "injects")}


async def inject_list(folder: Path) -> Measured:
    found, database = Measured(), folder / f"list-{time.time_ns()}.db"
    async with as_served():
        async with club_at(database) as club:
            games = {"many sent": await found_with_list(club, "many sent-")}
            await club.wait(60 * (SENT_AFTER_MINUTES - 5))
            found["due late"] = median([await cost(club, club.wait(60)) for _ in range(5)])
            games["none"] = await club.found("iwx", "scenario=starter", prefix="none-")
            game = games["loaded"] = await club.found("iwx", "scenario=starter", prefix="loaded-", start=False)
            changed = Upload("list.csv", long_list().data.replace(b"lorry", b"truck"))
            steps = {"preview": ("load-injects", changed), "confirm": ("load-injects confirm=yes",)}
            for step, (text, *uploads) in steps.items():
                found[step] = await longest_stall(club, order(club.host, "loaded-lead", text, game, *uploads))
            await club.order("loaded-lead", "start", game)
            await club.host.drain()
            for what, (name, text) in COMMON.items():
                costs = [
                    [await cost(club, club.order(f"{its}-{name}", text, game)) for its, game in games.items()]
                    for _ in range(REPEATS * (3 if what == "say" else 1))
                ]
                for its, times in zip(games, zip(*costs, strict=True), strict=True):
                    found[f"{what} {its}"] = median(times)
            await club.order("many sent-lead", "pause", games["many sent"])
            found["due early"] = median([await cost(club, club.wait(60)) for _ in range(5)])
            await club.host.stop()
        async with club_at(database, now=club.now) as club:
            found["restart"] = await longest_stall(club, club.order("many sent-lead", "injects", games["many sent"]))
    return found


# Many maps and scenarios


async def found_on_own_scenarios(club: Club, count: int, *, own_maps: bool) -> list[tuple[str, str]]:
    """Each game with its lead."""
    games = []
    for number in range(count):
        word, ending = "Talsa" if own_maps else "Harbour Light", "abcdefghij"[number % 10] * (number // 10 + 1)
        scenario = Upload("own.yaml", SCENARIO.replace(word, word + ending).encode())
        lead = f"{'map' if own_maps else 'story'}{number}"
        games.append((await order(club.host, lead, "new iwx", "", scenario), lead))
    await club.host.drain()
    return games


async def _each_in_turn(club: Club, games: Sequence[tuple[str, str]], text: str, commands: int) -> float:
    """The mean cost, once each game has had the command."""
    for game, lead in games:
        await club.order(lead, text, game)
    turns = [games[number % len(games)] for number in range(commands)]
    return mean([await cost(club, club.order(lead, text, game)) for game, lead in turns])


async def _maps(folder: Path, counts: Sequence[int]) -> Measured:
    async with as_served(), club_at(folder / f"maps-{time.time_ns()}.db") as club:
        games = await found_on_own_scenarios(club, max(counts), own_maps=True)
        club.host.packer.draws = True
        return {f"maps {n}": await _each_in_turn(club, games[:n], "board", max(n, 8)) for n in counts}


async def many_at_once(folder: Path) -> Measured:
    async with as_served(), club_at(folder / f"stories-{time.time_ns()}.db") as club:
        games = await found_on_own_scenarios(club, 70, own_maps=False)
        found = {f"scenarios {n}": await _each_in_turn(club, games[:n], "status", 140) for n in (1, 70)}
    return found | await _maps(folder, (1, 8))


async def past_the_bound(folder: Path) -> Measured:
    return await _maps(folder, (1, 20))
