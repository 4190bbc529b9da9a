"""Players that only the tournament fields, in one module for each rule set, named as its folder is.

A module's `POLICIES` are scripted players by name, each a function of a view and a `Random`. Its `all_seeing`, if
it has one, is a function of the play, the person and a `Random`: `strong`, given the other side's secrets but no dice.
"""

import importlib
import importlib.util
from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import ModuleType
from typing import Any, TypeAlias

from engine.core.ruleset import AnyRules

Policy: TypeAlias = Callable[[Any, Random], Sequence[str]]


def corner_of(rules: AnyRules) -> ModuleType | None:
    name = f"{__name__}.{rules.name.replace('-', '_')}"
    return importlib.import_module(name) if importlib.util.find_spec(name) else None


def policies_of(rules: AnyRules) -> Mapping[str, Policy]:
    return getattr(corner_of(rules), "POLICIES", {})
