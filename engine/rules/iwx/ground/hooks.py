"""What the rest of the rules call."""

from collections.abc import Mapping

from engine.core.cards import Button
from engine.rules.iwx.board import tokens_at
from engine.rules.iwx.ground import trackers
from engine.rules.iwx.ground.state import Ground
from engine.rules.iwx.ground.view import GroundView
from engine.rules.iwx.scenario import Scenario, Track


def open_turn(ground: Ground, scenario: Scenario, scene: int, track: Track = "expected") -> None:
    """Set the board for a turn of the storyline. Each token goes where its arrow points.

    Control's other changes stand, except where the storyline has news.
    """
    onward = scene != ground.scene
    for token in ground.tokens(scenario) if onward else ():
        if (plan := ground.changes.get(token.key)) and (plan.halted or plan.bound_for):
            plan.at = token.bound_for or token.at
    before = {token.key: token for token in tokens_at(scenario, ground.scene, ground.track)}
    ground.scene, ground.track = scenario.clamp(scene), track
    for token in tokens_at(scenario, ground.scene, track):
        old, change = before.get(token.key), ground.changes.get(token.key)
        if old is None:
            ground.added = [added for added in ground.added if added.key != token.key]
        if change and not (change.halted or change.bound_for) and (old is None or old.at != token.at):
            change.at = None
        if old and change and token.known and not old.known:
            change.known = change.report = None
    for change in ground.changes.values() if onward else ():
        change.halted, change.bound_for = False, None
    for level in (*ground.will.values(), *(level for row in ground.influence.values() for level in row.values())):
        level.before = level.now


def offers(view: GroundView) -> list[Button]:
    if view.whose == "engagement":
        return []
    return [Button(label="Board and trackers" if view.whose == "control" else "Sketch", command="sketch")]


def facts(ground: Ground, scenario: Scenario) -> dict[str, int]:
    """The trackers, for an inject's condition and for a campaign."""
    return trackers.facts(ground, scenario)


def start_from(ground: Ground, scenario: Scenario, values: Mapping[str, int]) -> list[str]:
    """Carry trackers in from an earlier game, by their names in `facts`. Return the names that set nothing."""
    return trackers.start_from(ground, scenario, values)
