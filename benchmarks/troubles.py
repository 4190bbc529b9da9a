"""Whole games on the local Discord and Slack, with half of all calls failing, outages, and other faults."""

import asyncio
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.verdicts import figures_of
from tests.endurance import mishaps
from tests.endurance.ordeal import RULES, Verdict, ordeal

MOVES = 30


async def measure(folder: Path) -> list[Figure]:
    """Side by side, since most of the time goes in waiting to try again."""
    verdict = Verdict()

    async def play(rules: str) -> None:
        await ordeal(folder / rules, verdict, rules, mishaps.troubles, moves=MOVES, seed=rules)
        print(f"  {rules} has ended, with {sum(map(len, verdict.findings.values()))} findings so far", flush=True)

    async with asyncio.TaskGroup() as ordeals:
        for rules in RULES:
            ordeals.create_task(play(rules))
    return figures_of(verdict)
