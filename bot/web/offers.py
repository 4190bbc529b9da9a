"""What the first page offers: each rule set, with its scenarios and its numbers of sides."""

import contextlib
import hashlib
from dataclasses import dataclass

from bot.files.scenarios import shipped_scenario, shipped_scenarios
from bot.host.host import Host
from engine.core.common.setting_up import new_game, options_for
from engine.core.dice import Dice
from engine.core.fields import Values
from engine.core.levels import level_choices
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRules
from engine.core.scenario import BaseScenario

DEFAULT = "default"
MOST_SIDES = 8
"""How far to look for the numbers of sides that a rule set can be played with."""


@dataclass(frozen=True)
class Story:
    """One of a rule set's scenarios."""

    name: str
    title: str
    summary: str
    seatings: dict[int, dict[str, str]]
    """For each number of sides that it can have, the usual one first: each side's id, with what people call it."""

    @property
    def seating_list(self) -> list[list[tuple[str, str]]]:
        """For the page's script, where keys would lose their order."""
        return [list(sides.items()) for sides in self.seatings.values()]


@dataclass(frozen=True)
class Offer:
    """A rule set on the operator's page."""

    name: str
    title: str
    story: str
    summary: str
    sides: list[str]
    scenarios: list[str]
    stories: tuple[Story, ...] = ()
    """The default first."""
    levels: tuple[str, ...] = ()
    """Of its computer players, as a menu lists them."""
    usual_level: str = ""


async def offer_of(host: Host, name: str) -> Offer:
    rules, stories = host.catalogue.rules(name), list[Story]()
    names = sorted(shipped_scenarios(rules), key=lambda each: each != DEFAULT)
    for each in names:
        source = shipped_scenario(rules, each)
        scenario = await host.ledger.shelf.scenario(rules, hashlib.sha256(source).hexdigest(), source)
        stories.append(Story(each, scenario.title, scenario.summary, _seatings(rules, scenario)))
    usual = stories[0]
    sides = list(next(iter(usual.seatings.values())))
    levels, usual_level = tuple(choice.value for choice in level_choices(rules)), next(iter(rules.levels), "")
    return Offer(name, rules.title, usual.title, usual.summary, sides, names, tuple(stories), levels, usual_level)


def _seatings(rules: AnyRules, scenario: BaseScenario) -> dict[int, dict[str, str]]:
    choices: list[Values] = [{}]
    for count in range(2, MOST_SIDES + 1):
        with contextlib.suppress(Refusal):
            choices += filter(None, [rules.options_for_players(count)])
    seatings: dict[int, dict[str, str]] = {}
    for given in choices:
        with contextlib.suppress(Refusal):
            game = new_game(rules, scenario, options_for(rules, scenario, given), Dice(seed=""))
            seatings.setdefault(len(game.sides), {side: game.called(side) for side in game.sides})
    return seatings


def options_for_sides(rules: AnyRules, typed: str) -> Values:
    """The options that give a game the number of sides that a form asked for, if it asked."""
    if not typed:
        return {}
    if not typed.isdecimal() or len(typed) > 2:
        raise Refusal("Pick the number of sides from the list.")
    return rules.options_for_players(int(typed))
