"""Any verb from any person at any moment, on every rule set, for longer than the tests can afford."""

import traceback
from collections import Counter
from pathlib import Path

from benchmarks.figures import Figure
from bot.cli.catalogue import CATALOGUE
from tests.endurance.monkey import rampage

GAMES = 8
STEPS = 200


async def measure(folder: Path) -> list[Figure]:
    counts, failures = Counter[str](), 0
    for seed in range(GAMES):
        for rules in CATALOGUE.names:
            try:
                counts.update(await rampage(rules, str(seed), STEPS), games=1)
            except Exception:
                traceback.print_exc()
                failures += 1
    passed = [Figure(what.capitalize(), number) for what, number in counts.items()]
    return [*passed, Figure("Games that broke a property", failures, at_most=0)]
