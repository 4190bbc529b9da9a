"""The figures in docs/cyberwar.md. Run from the repository's root: python -m benchmarks.cyberwar_balance"""

import hashlib
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence

from rich.progress import track

from bot.files.scenarios import read_scenario, shipped_scenario
from bot.host.computers import chance_for
from bot.offline.simulation import Simulated, act, play_out, set_table
from engine.rules.cyberwar.rules import RULES
from renderers.cyberwar import paint

SEEDS = range(1, 6)
GAMES_A_SEED = 40
SCENARIO = read_scenario(shipped_scenario(RULES.name, "default"), RULES.scenario_model)


def games(levels: Sequence[str]) -> Iterator[Simulated]:
    """The games of `whitecell simulate cyberwar --games 40 --seed N`, for each seed."""
    labels = [f"{number}:{seed}" for seed in SEEDS for number in range(1, GAMES_A_SEED + 1)]
    for label in track(labels, ",".join(levels), transient=True):
        yield play_out(set_table(RULES, SCENARIO, levels, {}, hashlib.sha256(label.encode()).hexdigest()))


def win_rate() -> None:
    seatings = (("red", ["standard", "random"]), ("green", ["random", "standard"]))
    won = [game.play.game.winner == side for side, levels in seatings for game in games(levels)]
    print(f"standard beats random in {sum(won)} of {len(won)} two-player games")


def six_players() -> None:
    played = [(game.play.game, game.refusal) for game in games(["standard"] * 6)]
    finished, refused = sum(game.stage == "over" for game, _ in played), sum(bool(why) for _, why in played)
    print(f"{finished} of {len(played)} six-player games finish, with {refused} refused orders")
    print("wins:", dict(Counter(game.winner or "draw" for game, _ in played).most_common()))


def speed() -> None:
    """Processor time, in one six-player game, for each round with its reports and for each board."""
    play = set_table(RULES, SCENARIO, ["standard"] * 6, {}, "1")
    play.watched = True
    rounds, boards, sizes = [], [], []
    while play.game.stage == "running":
        for person in (person for person in play.table.people.values() if person.side in play.state.standing):
            (text,) = RULES.think(RULES.view(play, person.viewer), person.level, chance_for(play, person))
            play.notices.clear()
            started = time.process_time()
            act(play, person, text)
        rounds.append(time.process_time() - started)
        for picture in (picture for notice in play.notices for picture in notice.card.pictures):
            started = time.process_time()
            sizes.append(len(paint(picture.view)))
            boards.append(time.process_time() - started)
    print(f"a round resolves in {statistics.median(rounds) * 1000:.0f} ms (median of {len(rounds)})")
    print(f"a board takes {statistics.median(boards) * 1000:.0f} ms (median of {len(boards)})")
    print(f"the largest is {max(sizes) / 1000:.0f} KB")


if __name__ == "__main__":
    speed()
    win_rate()
    six_players()
