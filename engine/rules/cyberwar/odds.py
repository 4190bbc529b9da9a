"""The odds of a drafted order, from what its side knows and nothing else (chapter V, C)."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import prod

from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import FOOTHOLD, STRONGEST, chance
from engine.rules.cyberwar.network import is_base
from engine.rules.cyberwar.orders import ATTACKS, STRIKES, Order

LATE = ("acquire", "exploit")
"""The attacks that resolve after a deny."""


def _sources(draft: Draft, order: Order) -> set[str]:
    """With the side's other attacks on the same target, and its own support."""
    others = draft.aimed_at(order.target, order.kind)
    if order.kind in STRIKES or not draft.aimed_at(order.target, *STRIKES):
        others += [backing for backing in draft.aimed_at(order.target, "support") if backing.partner == draft.side]
    return {order.source, *(other.source for other in others)}


def attack_strength(draft: Draft, order: Order) -> int:
    return sum(map(draft.punch, _sources(draft, order)))


def _implanted(draft: Draft, implants: Sequence[Order], defence: int) -> float:
    return chance(sum(draft.punch(implant.source) for implant in implants), defence) if implants else 0


def _lent(draft: Draft, source: str, kind: str) -> list[tuple[int, float]]:
    """Each strength that a source may have when the attack is made, with its chance.

    The side's own implant on a server that it exploits weakens it first, and its own deny destroys it.
    """
    strength = draft.punch(source)
    implants = draft.aimed_at(source, "implant") if kind in STRIKES and not is_base(source) else []
    denies = draft.aimed_at(source, "deny") if kind in LATE else []
    if not implants and not denies:
        return [(strength, 1)]
    alone = implants and not draft.aimed_at(source, *STRIKES)
    weakened = chance_against(draft, implants[0], strength) if alone else _implanted(draft, implants, strength)
    lent = defaultdict[int, float](float)
    for left, likely in ((1, weakened), (strength, 1 - weakened)):
        destroyed = _beats(draft, denies[0], left) if denies and draft.sighting(source).owner else float(bool(denies))
        lent[0] += likely * destroyed
        lent[left] += likely * (1 - destroyed)
    return [(left, likely) for left, likely in lent.items() if likely]


def _beats(draft: Draft, order: Order, defence: int) -> float:
    total = 0.0
    for lent in product(*(_lent(draft, source, order.kind) for source in sorted(_sources(draft, order)))):
        if attack := sum(strength for strength, _ in lent):
            total += prod(likely for _, likely in lent) * chance(attack, defence)
    return total


def chance_against(draft: Draft, order: Order, defence: int) -> float:
    """Counting all that the side's own draft does first, such as an implant that weakens the target."""
    weakened = _implanted(draft, draft.aimed_at(order.target, "implant"), defence) if order.kind in STRIKES else 0
    return (weakened and weakened * _beats(draft, order, 1)) + (1 - weakened) * _beats(draft, order, defence)


def forecast(draft: Draft, order: Order) -> str:
    """Empty for an order that takes no roll, or in a game that shows no odds."""
    if not draft.seat.features.odds:
        return ""
    if order.kind == "expel":
        return f"{chance(draft.strength(order.target), FOOTHOLD):.0%}"
    if order.kind not in ATTACKS:
        return ""
    seen = draft.sighting(order.target)
    if seen.owner is None and seen.in_sight:
        if any(draft.aimed_at(source, "deny") for source in _sources(draft, order)) and order.kind in LATE:
            return "certain, unless your deny destroys its source"
        return "certain, unless contested" if order.kind == "acquire" else "certain"
    joint = " together" if len(draft.aimed_at(order.target, order.kind)) > 1 else ""
    if seen.strength:
        age = "" if seen.exact else " as last seen"
        return f"{chance_against(draft, order, seen.strength):.0%}{joint} against strength {seen.strength}{age}"
    worst, best = chance_against(draft, order, STRONGEST), chance_against(draft, order, 1)
    spread = f"{worst:.0%} to {best:.0%}{joint}"
    return f"{spread}, strength unknown" if seen.owner else f"certain if empty, else {spread}"


def short_forecast(draft: Draft, order: Order) -> str:
    """Of an attack on a node with a known owner, in a few letters."""
    seen = draft.sighting(order.target)
    if not draft.seat.features.odds or not seen.owner:
        return ""
    if seen.strength:
        return f"{chance_against(draft, order, seen.strength):.0%}"
    return f"{chance_against(draft, order, STRONGEST) * 100:.0f}–{chance_against(draft, order, 1):.0%}"
