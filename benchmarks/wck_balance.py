"""Win rates of the Wargame Construction Kit's computer players on a shipped scenario, over seeds 1 to 5.

python -m benchmarks.wck_balance [--scenario NAME] [--games N]
"""

import argparse
import hashlib
import time
from collections import Counter

from bot.files.scenarios import read_scenario, shipped_scenario
from bot.offline.simulation import play_out, set_table
from engine.rules.wck.rules import RULES
from engine.rules.wck.scenario import Scenario

SEEDS = range(1, 6)


def match(scenario: Scenario, blue: str, red: str, games: int) -> Counter[str | None]:
    wins, unfinished, began = Counter[str | None](), 0, time.process_time()
    for seed in SEEDS:
        for number in range(1, games // len(SEEDS) + 1):
            # The same games as `whitecell simulate --seed` plays.
            game_seed = hashlib.sha256(f"{number}:{seed}".encode()).hexdigest()
            played = play_out(set_table(RULES, scenario, [blue, red], {}, game_seed))
            wins[played.play.game.winner] += 1
            if played.play.game.stage != "over":
                unfinished += 1
                print(f"  game {seed}:{number} did not finish: {played.refusal}")
    print(
        f"BLUE {blue} {wins['blue']}, RED {red} {wins['red']}, draws {wins[None] - unfinished}, "
        f"refused or unfinished {unfinished}; {(time.process_time() - began) / wins.total():.2f} s of CPU a game",
        flush=True,
    )
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", default="default")
    parser.add_argument("--games", type=int, default=100, help="for each of the two figures")
    given = parser.parse_args()
    scenario = read_scenario(shipped_scenario("wck", given.scenario), Scenario)
    match(scenario, "standard", "standard", given.games)
    as_blue = match(scenario, "standard", "random", given.games // 2)
    as_red = match(scenario, "random", "standard", given.games // 2)
    print(f"standard beats random in {as_blue['blue'] + as_red['red']} of {as_blue.total() + as_red.total()}")


if __name__ == "__main__":
    main()
