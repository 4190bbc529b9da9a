"""Win rates of WARLOC's computer players on the default scenario, over seeds 1 to 5.

python -m benchmarks.warloc_balance [--games N] [--only standard|random] [OPTION=VALUE…]
"""

import argparse
import hashlib
import time
from collections import Counter

from bot.files.scenarios import read_scenario, shipped_scenario
from bot.offline.simulation import play_out, set_table
from engine.rules.warloc.rules import RULES

SEEDS = range(1, 6)
SCENARIO = read_scenario(shipped_scenario("warloc", "default"), RULES.scenario_model)


def match(blue: str, red: str, games: int, options: dict[str, list[str]]) -> Counter[str | None]:
    wins, rounds, refusals, began = Counter[str | None](), Counter[int](), 0, time.process_time()
    for seed in SEEDS:
        for number in range(1, games // len(SEEDS) + 1):
            # The same games as `whitecell simulate --seed` plays.
            game_seed = hashlib.sha256(f"{number}:{seed}".encode()).hexdigest()
            played = play_out(set_table(RULES, SCENARIO, [blue, red], options, game_seed))
            wins[played.play.game.winner] += 1
            rounds[played.play.state.round] += played.play.game.winner == "red"
            if played.refusal:
                refusals += 1
                print(f"  refused in game {seed}:{number}: {played.refusal}")
    print(
        f"BLUE {blue} {wins['blue']}, RED {red} {wins['red']}, refused moves {refusals}; "
        f"RED's wins by round {dict(sorted((+rounds).items()))}; "
        f"{(time.process_time() - began) / wins.total():.2f} s of CPU a game"
    )
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each of the two figures")
    parser.add_argument("--only", choices=["standard", "random"], help="measure against one opponent")
    parser.add_argument("options", nargs="*", metavar="OPTION=VALUE")
    given = parser.parse_args()
    options = {name: [value] for name, _, value in (option.partition("=") for option in given.options)}
    if given.only != "random":
        match("standard", "standard", given.games, options)
    if given.only != "standard":
        as_blue = match("standard", "random", given.games // 2, options)
        as_red = match("random", "standard", given.games // 2, options)
        print(f"standard beats random in {as_blue['blue'] + as_red['red']} of {as_blue.total() + as_red.total()}")


if __name__ == "__main__":
    main()
