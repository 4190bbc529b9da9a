"""Soldier Chess: `standard` against `random`, a soak with every module on, and the time to paint a board.

Run from the project's root: python -m benchmarks.soldier_chess_balance
"""

import hashlib
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from bot.files.scenarios import read_scenario, shipped_scenario
from bot.offline.simulation import Simulated, play_out, set_table
from engine.rules.soldier_chess.rules import RULES
from engine.rules.soldier_chess.scenario import Scenario
from renderers.soldier_chess import paint

SEEDS = "12345"
GAMES_A_SEED = 20


def games(scenario: str, levels: Sequence[str]) -> Iterator[Simulated]:
    """The games that `whitecell simulate` plays with each seed."""
    sheet = read_scenario(shipped_scenario(RULES.name, scenario), Scenario)
    for seed in SEEDS:
        for number in range(1, GAMES_A_SEED + 1):
            yield play_out(set_table(RULES, sheet, levels, {}, hashlib.sha256(f"{number}:{seed}".encode()).hexdigest()))


def report(scenario: str, levels: Sequence[str]) -> list[Simulated]:
    played = list(games(scenario, levels))
    finished = [game.play for game in played if game.play.game.stage == "over"]
    results = Counter(play.game.winner or "drawn" for play in finished)
    print(
        f"{scenario}, {' against '.join(levels)}: {len(finished)} of {len(played)} finished, "
        f"{sum(game.refusal is not None for game in played)} refused moves, {dict(results)}, "
        f"median {median(play.state.battle.turn for play in finished):.0f} turns",
        flush=True,
    )
    return played


def main() -> None:
    report("default", ["standard", "random"])
    report("default", ["random", "standard"])
    times, sizes = [], []
    for game in report("everything", ["standard", "standard"]):
        view = RULES.board(game.play.view).view
        began = time.thread_time()
        sizes.append(len(paint(view)))
        times.append(time.thread_time() - began)
    print(f"Painting the final boards: median {median(times) * 1000:.0f} ms of CPU, at most {max(sizes) // 1000} KB")


if __name__ == "__main__":
    main()
