"""Who meets whom in the air (rule 6.2). No die decides that, so play and the odds both work it out here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from engine.rules.warloc import odds, tasking
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.missions import ESCORTED, STRIKES
from engine.rules.warloc.odds import Odds
from engine.rules.warloc.state import Sortie
from engine.rules.warloc.view import View

USUAL = "threat"
STANDING_ORDERS = {
    "threat": "the greatest threat",
    "weakest": "the easiest to hit",
    "careful": "only a weaker aircraft",
    "none": "nobody",
}
"""Whom a patrol or a battery engages. An order may instead name a unit or an installation to guard first."""
FOR_PATROLS = ("careful", "none")
"""Rule 6.2.1.1: a patrol may engage. A battery always does."""


@dataclass(frozen=True)
class Meetings:
    """Each holds the defender that an aircraft meets. All air combat is one against one."""

    swept: Mapping[str, str]
    """The patrol that a sweep or an escort attacks."""
    intercepted: Mapping[str, str]
    suppressed: Mapping[str, str]
    """The battery that an escort attacks."""
    fired_on: Mapping[str, str]


def paths_of(view: View) -> dict[str, tuple[Hex, ...]]:
    """Of the strikes. `view` is the flying side's own."""
    return {
        key: tasking.path_of(view, key, sortie) for key, sortie in view.sorties.items() if sortie.mission in STRIKES
    }


def meetings(view: View, side: Side, paths: Mapping[str, Sequence[Hex]]) -> Meetings:
    """For `view.sorties`. A defender whose standing order the view does not hold takes the greatest threat."""
    enemy, sorties, busy = ENEMY[side], view.sorties, set[str]()

    def flying(*missions: str) -> list[str]:
        return [key for key, sortie in sorties.items() if sortie.mission in missions]

    def patrols(key: str) -> list[str]:
        over = tasking.patrols_over(view, enemy, tasking.destination(view, sorties[key]))
        return sorted(over, key=lambda patrol: patrol != sorties[key].target)

    def batteries(key: str) -> list[str]:
        return tasking.batteries_along(view, enemy, paths.get(key, ()))

    def attack(keys: Iterable[str], defenders: Callable[[str], list[str]]) -> dict[str, str]:
        met = {}
        for key in keys:
            if free := next((defender for defender in defenders(key) if defender not in busy), None):
                met[key] = free
                busy.add(free)
        return met

    def defend(keys: Iterable[str], defenders: Callable[[str], list[str]]) -> dict[str, str]:
        return _engage(view, {key: [each for each in defenders(key) if each not in busy] for key in keys})

    sweeps = sorted(flying("sweep"), key=lambda key: sorties[key].target.isdigit())
    swept = attack([*sweeps, *flying("escort")], patrols)
    intercepted = defend(flying(*ESCORTED), patrols)
    busy.update(sorties[key].target for key in flying("sead") if key not in intercepted)
    escorts = [key for key in flying("escort") if key not in swept and sorties[key].target not in intercepted]
    suppressed = attack(escorts, lambda key: batteries(sorties[key].target))
    fired_on = defend((key for key in flying(*STRIKES) if key not in intercepted), batteries)
    return Meetings(swept, intercepted, suppressed, fired_on)


def _engage(view: View, in_reach_of: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Each defender picks by its standing order. Those with least choice pick first, so that few are left idle."""
    choices: dict[str, list[str]] = {}
    for key in sorted(in_reach_of):
        for defender in in_reach_of[key]:
            choices.setdefault(defender, []).append(key)

    def turn(defender: str) -> tuple[int, int, str]:
        strength = view.rating(defender, "air") if defender in view.aircraft else view.fire(defender)
        return len(choices[defender]), -strength, defender

    met: dict[str, str] = {}
    for defender in sorted(choices, key=turn):
        if picked := _pick(view, defender, [key for key in choices[defender] if key not in met]):
            met[picked] = defender
    return met


def _pick(view: View, defender: str, keys: Sequence[str]) -> str | None:
    order, patrol = view.standing.get(defender, USUAL), defender in view.aircraft
    if order == "none":
        return None
    if order == "careful":
        keys = [key for key in keys if view.rating(key, "air") < view.rating(defender, "air")]

    def rank(key: str) -> tuple[float, ...]:
        sortie, frailty = view.sorties[key], -view.rating(key, "air" if patrol else "sead")
        fight = tasking.sortie_odds(view, key, sortie)
        threat = odds.chance_to_hit(fight) if fight else 0
        return (frailty, threat) if order == "weakest" else (sortie.target == order, threat, frailty)

    return max(keys, key=rank, default=None)


def interception(view: View, patrol: str, key: str) -> Odds:
    return odds.air_to_air(view, patrol, key, *((odds.RETASKED,) if view.aircraft[patrol].retasked else ()))


@dataclass(frozen=True)
class Prospect:
    """What a sortie can expect from the defenders in sight, beside the side's other sorties."""

    fight: Odds | None
    """Its own attack."""
    opposed: Odds | None = None
    """The patrol's or the battery's attack on it, which comes first."""

    @property
    def through(self) -> float:
        """Rule 6.2: an aircraft that a patrol engages never reaches its target."""
        if self.opposed is None:
            return 1
        return self.opposed.chance("NE", "AR") if self.opposed.table == "s2a" else 0

    @property
    def to_hit(self) -> float:
        return self.through * odds.chance_to_hit(self.fight) if self.fight else 0


def prospect_in(view: View, met: Meetings, key: str) -> Prospect:
    sortie = view.sorties[key]
    modifiers = tasking.penalty(view, key, sortie.mission)
    if key in met.swept:
        return Prospect(odds.air_to_air(view, key, met.swept[key], *modifiers))
    if key in met.suppressed:
        return Prospect(odds.suppression(view, key, met.suppressed[key], odds.DYNAMIC_SEAD, *modifiers))
    fight = tasking.sortie_odds(view, key, sortie) if sortie.mission in ESCORTED else None
    if key in met.intercepted:
        return Prospect(fight, interception(view, met.intercepted[key], key))
    return Prospect(fight, odds.surface_to_air(view, met.fired_on[key], key) if key in met.fired_on else None)


def prospect(view: View, key: str, sortie: Sortie) -> Prospect:
    """If this sortie flew with those that are ready."""
    side = view.owner(key)
    sorties = {**(view.sorties if side == view.active else {}), key: sortie}
    view = replace(view, sorties=sorties)
    stranded = [other for other, its in sorties.items() if its.mission == "escort" and tasking.fault(view, other, its)]
    for other in stranded:
        del sorties[other]
    return prospect_in(view, meetings(view, side, paths_of(view)), key) if key in sorties else Prospect(None)
