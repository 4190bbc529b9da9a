"""How well a computer player plays."""

from engine.core.fields import Choice
from engine.core.people import Person
from engine.core.ruleset import AnyRules

LEVELS = ("standard", "gentle", "strong", "random")
"""For `RuleSet.levels`, the default first."""

_LABELS = {
    "gentle": "Gentle: for a first game",
    "standard": "Standard: a sound opponent",
    "strong": "Strong: it looks ahead",
    "random": "Random: any legal move",
}


def level_choices(rules: AnyRules) -> list[Choice]:
    """The usual levels from gentle to strong, and then any that the rule set has named itself."""
    names = dict.fromkeys([*(name for name in _LABELS if name in rules.levels), *rules.levels])
    return [Choice(value=name, label=_LABELS.get(name, name)) for name in names]


def level_of(rules: AnyRules, person: Person) -> str:
    """A late player's stand-in has no level of its own."""
    return person.level or rules.levels[0]
