"""Boards of real places against the default IWX scenario's, in processor time. Each starts in a new process."""

import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure
from bot.files.scenarios import read_scenario, shipped_scenario
from engine.core.people import CONTROL
from engine.parts.map.state import Ground
from engine.rules.iwx.scenario import Scenario
from renderers.map import paint
from tests.engine.parts.map import real_places

RUNS = 3
MOVES = 12
USUAL = "default"


def _boards(place: str) -> tuple[float, float]:
    """The first board counts reading the scenario, the libraries and the atlas. Then the tokens move in turn."""
    source = shipped_scenario("iwx", USUAL) if place == USUAL else real_places.source(**real_places.PLACES[place])
    ground, seconds, began = Ground(), [], time.process_time()
    scenario = read_scenario(source, Scenario if place == USUAL else real_places.Scenario)
    grid, tokens = scenario.the_map.grid, ground.tokens(scenario)
    for move in range(MOVES + 1):
        paint(real_places.picture(scenario, ground, CONTROL).view)
        seconds.append(time.process_time() - began)
        ground.change(tokens[move % len(tokens)]).at = grid.width * (move + 4) // 20, grid.height * (move + 4) // 20
        began = time.process_time()
    return seconds[0], median(seconds[1:])


async def measure(folder: Path) -> list[Figure]:
    places = [USUAL, *real_places.PLACES]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        runs = list(processes.map(_boards, places * RUNS))
    usual, *real = ([median(part) for part in zip(*runs[at :: len(places)], strict=True)] for at in range(len(places)))
    figures = [
        Figure("the default IWX scenario: the first board", usual[0] * 1000, "ms"),
        Figure("the default IWX scenario: a board after a move", usual[1] * 1000, "ms"),
    ]
    for place, (first, later) in zip(real_places.PLACES, real, strict=True):
        figures += [
            Figure(f"{place}: the first board takes", first / usual[0], "×", at_most=3),
            Figure(f"{place}: a board after a move takes", later / usual[1], "×", at_most=1.2),
        ]
    return figures
