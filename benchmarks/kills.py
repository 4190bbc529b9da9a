"""Two thousand `kill -9`s of the server, at random moments of play on the local Discord and Slack."""

import asyncio
from itertools import count, cycle
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.verdicts import figures_of
from tests.endurance import mishaps
from tests.endurance.ordeal import RULES, Verdict, ordeal

KILLS = 2000
MOVES = 50
AT_ONCE = 3
"""A server spends much of its short life waiting."""


async def measure(folder: Path) -> list[Figure]:
    verdict, ordeals = Verdict(), zip(count(1), cycle(RULES))

    async def play_on() -> None:
        for number, rules in ordeals:
            if verdict.counts["kills"] >= KILLS and number > len(RULES):
                return
            await ordeal(folder / str(number), verdict, rules, mishaps.kills, moves=MOVES, seed=str(number))
            findings = sum(map(len, verdict.findings.values()))
            print(f"  {rules}: {verdict.counts['kills']} kills and {findings} findings so far", flush=True)

    async with asyncio.TaskGroup() as players:
        for _ in range(AT_ONCE):
            players.create_task(play_on())
    return figures_of(verdict)
