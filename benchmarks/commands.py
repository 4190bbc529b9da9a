"""An IWX command, from text to durable commit, in turn 6 and in turn 60."""

import shutil
import time
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, percentile
from benchmarks.parts import timing_parts
from tests.endurance.club import Club, club_at, turn_of

REPEATS = 10
"""Each turn is played this often, from copies of the game as the turn began."""


async def _time_a_turn(club: Club, game: str, commands: list[float]) -> None:
    turn = turn_of(await club.look(game))
    async for name, text in club.moves(game, lambda play: turn_of(play) > turn):
        began = time.perf_counter()
        await club.order(name, text, game)
        commands.append(time.perf_counter() - began)
        await club.host.drain()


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
    for _ in range(REPEATS):
        for turn, start in starts.items():
            async with club_at(shutil.copy(start, database)) as club:
                await _time_a_turn(club, game, commands[turn])
    async with club_at(shutil.copy(starts[6], database)) as club:
        with timing_parts() as parts:
            await _time_a_turn(club, game, [])
    early, late = median(commands[6]), median(commands[60])
    return [
        Figure(f"A command in turn 6, median of {len(commands[6])}", early * 1000, "ms"),
        *(Figure(f"  {part}", median(times) * 1000, "ms") for part, times in parts.items()),
        Figure("A command in turn 6, 99th percentile", percentile(commands[6], 0.99) * 1000, "ms"),
        Figure(f"A command in turn 60, median of {len(commands[60])}", late * 1000, "ms"),
        Figure("Turn 60 against turn 6", late / early, "×", at_most=3),
        Figure("The database after six turns", record / 1e6, "MB", at_most=2),
    ]
