"""The rule sets that this White Cell plays. Each is imported when it is first needed."""

import logging
from collections.abc import Callable
from functools import cache
from pkgutil import resolve_name

from bot.host.catalogue import Catalogue, Kit
from engine.core.ruleset import AnyRules

log = logging.getLogger(__name__)


def kit(package: str) -> Kit:
    """`engine.rules.PACKAGE.rules` has its `RULES`."""
    return _kit(cache(lambda: resolve_name(f"engine.rules.{package}.rules:RULES")))


def _kit(rules: Callable[[], AnyRules]) -> Kit:
    return Kit(rules, painter=lambda: resolve_name(rules().painter))


def _ready(rules: AnyRules | None) -> Kit | None:
    return _kit(lambda: rules) if rules else None


@cache
def installed_kits() -> dict[str, Kit | None]:
    from bot.cli.plug_ins import find  # it reads scenarios, which `calc` has no time for

    rule_sets, faults = find(OWN)
    for fault in faults:
        log.warning("%s", fault)
    return {name: _ready(rules) for name, rules in rule_sets.items()}


_NAMES = ("iwx", "cyberwar", "soldier-chess", "warloc", "wck", "matrix", "seminar", "tabletop")
OWN = {name: kit(name.replace("-", "_")) for name in _NAMES}
CATALOGUE = Catalogue(OWN, installed_kits)
