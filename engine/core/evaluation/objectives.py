"""A game's objectives."""

from engine.core.evaluation.keys import MOST_OBJECTIVES, Objective
from engine.core.evaluation.mentions import from_the_list, unknown_in
from engine.core.injects.listed import InjectList
from engine.core.play import AnyPlay


def objectives_of(play: AnyPlay) -> list[Objective]:
    """The scenario's, then control's, then any that only the inject list names."""
    found = {objective.key: objective for objective in (*play.scenario.objectives, *play.game.evaluation.objectives)}
    for cell in InjectList.of(play.injects).objective_cells:
        if len(found) >= MOST_OBJECTIVES:
            break
        for objective in map(from_the_list, unknown_in([cell], list(found.values()))):
            found.setdefault(objective.key, objective)
    return list(found.values())[:MOST_OBJECTIVES]
