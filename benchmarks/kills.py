"""Five hundred `kill -9`s of the server, at random moments of play on the local Discord and Slack."""

from itertools import count, cycle
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.verdicts import figures_of
from tests.endurance import mishaps
from tests.endurance.ordeal import RULES, Verdict, ordeal

KILLS = 500
MOVES = 50


async def measure(folder: Path) -> list[Figure]:
    verdict = Verdict()
    for number, rules in zip(count(1), cycle(RULES)):
        if verdict.counts["kills"] >= KILLS and number > len(RULES):
            break
        await ordeal(folder / str(number), verdict, rules, mishaps.kills, moves=MOVES, seed=str(number))
        print(f"  {rules}: {verdict.counts['kills']} kills so far", flush=True)
    return figures_of(verdict)
