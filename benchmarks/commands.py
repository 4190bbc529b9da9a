"""An IWX command, from text to durable commit, in turn 6 and in turn 60."""

import shutil
import time
from pathlib import Path
from statistics import median

import aiosqlite

from benchmarks.figures import Figure, percentile
from benchmarks.parts import timing_parts
from tests.endurance.club import Club, club_at, turn_of

REPEATS = 10
"""Each turn is played this often, from copies of the game as the turn began."""


async def _bare_database(path: Path) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, isolation_level=None)
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
        "CREATE TABLE rows (id INTEGER PRIMARY KEY, body TEXT)"
    )
    return connection


async def _time_a_turn(
    club: Club, game: str, bare: aiosqlite.Connection, commands: list[float], commits: list[float]
) -> None:
    """A bare commit follows each command, so that both meet the same disk and the same load."""
    turn = turn_of(await club.look(game))
    async for name, text in club.moves(game, lambda play: turn_of(play) > turn):
        began = time.perf_counter()
        await club.order(name, text, game)
        commands.append(time.perf_counter() - began)
        await club.host.drain()
        began = time.perf_counter()
        await bare.execute_fetchall("INSERT INTO rows (body) VALUES (?)", (text,))
        commits.append(time.perf_counter() - began)


async def measure(folder: Path) -> list[Figure]:
    database, starts = folder / "games.db", {6: folder / "turn6.db", 60: folder / "turn60.db"}
    async with club_at(database) as club:
        game = await club.found("iwx", "turns=61", team=8)
        await club.play_on(game, lambda play: turn_of(play) == 6)
        await club.store.back_up(starts[6])
        await club.play_on(game, lambda play: turn_of(play) == 7)
    record = database.stat().st_size
    async with club_at(database) as club:
        await club.play_on(game, lambda play: turn_of(play) == 60)
        await club.store.back_up(starts[60])

    commands: dict[int, list[float]] = {turn: [] for turn in starts}
    commits: list[float] = []
    bare = await _bare_database(folder / "bare.db")
    try:
        for _ in range(REPEATS):
            for turn, start in starts.items():
                async with club_at(shutil.copy(start, database)) as club:
                    await _time_a_turn(club, game, bare, commands[turn], commits)
        async with club_at(shutil.copy(starts[6], database)) as club:
            with timing_parts() as parts:
                await _time_a_turn(club, game, bare, [], [])
    finally:
        await bare.close()
    early, late, commit = median(commands[6]), median(commands[60]), median(commits)
    return [
        Figure("A bare one-row commit, median", commit * 1000, "ms"),
        Figure(f"A command in turn 6, median of {len(commands[6])}", early * 1000, "ms"),
        *(Figure(f"  {part}", median(times) * 1000, "ms") for part, times in parts.items()),
        Figure("A command in turn 6, 99th percentile", percentile(commands[6], 0.99) * 1000, "ms"),
        Figure(f"A command in turn 60, median of {len(commands[60])}", late * 1000, "ms"),
        Figure("Turn 6 against a bare commit", early / commit, "×", at_most=10),
        Figure("Turn 60 against turn 6", late / early, "×", at_most=3),
        Figure("The database after six turns", record / 1e6, "MB", at_most=5),
    ]
