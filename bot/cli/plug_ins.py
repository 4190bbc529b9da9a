"""Rule sets from other packages, found through an entry point group. One that is faulty stops no other."""

import re
from collections.abc import Collection
from importlib.metadata import EntryPoint, entry_points

from bot.files.problems import FileError
from bot.files.scenarios import read_scenario, shipped_scenario
from engine.core.common.setting_up import options_for
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRules, RuleSet

GROUP = "whitecell.rules"


def find(taken: Collection[str]) -> tuple[dict[str, AnyRules | None], list[str]]:
    """Each rule set, or None if it is faulty; and the faults. Between two of one name, the first on the path wins."""
    rule_sets: dict[str, AnyRules | None] = {}
    faults = []
    for entry in entry_points(group=GROUP):
        try:
            if entry.name in taken or rule_sets.get(entry.name):
                raise Refusal("Another rule set has that name. Rename it, or uninstall one.")
            rule_sets[entry.name] = None
            rule_sets[entry.name] = _load(entry)
        except (Exception, SystemExit) as error:
            why = error if isinstance(error, Refusal) else f"{type(error).__name__}: {error}"
            package = entry.dist.name if entry.dist else entry.module
            faults.append(f"The rule set “{entry.name}” of the package {package} is left out. {why}")
    return rule_sets, faults


def _load(entry: EntryPoint) -> AnyRules:
    """It tries all that a list of the rule sets asks of each, since such a list is for every game."""
    loaded = entry.load()
    rules = loaded() if isinstance(loaded, type) and issubclass(loaded, RuleSet) else loaded
    if not isinstance(rules, RuleSet):
        raise Refusal(f"{entry.value} is not a RuleSet.")
    needed = ("name", "title", "verbs", "state_model", "scenario_model", "options_model")
    if lacking := [name for name in needed if not hasattr(rules, name)]:
        raise Refusal(f"It lacks {', '.join(lacking)}.")
    if rules.name != entry.name or not re.fullmatch("[a-z][a-z0-9-]*", rules.name):
        raise Refusal(f"It calls itself “{rules.name}”. Use one name in both places: small letters, digits and -.")
    for verb in rules.verbs:
        if not hasattr(verb, "verb"):
            raise Refusal(f"{verb.__name__} lacks verb, the word that players type.")
        verb.specs(None)
    try:
        scenario = read_scenario(shipped_scenario(rules, "default"), rules.scenario_model)
    except FileError as error:
        raise Refusal(f"Its default.yaml cannot be used. {error}") from error
    rules.sides(scenario, options_for(rules, scenario, {}))
    return rules
