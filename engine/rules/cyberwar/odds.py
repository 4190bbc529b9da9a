"""The odds of a drafted order, from what its side knows and nothing else (chapter V, C)."""

from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import FOOTHOLD, STRONGEST, chance
from engine.rules.cyberwar.orders import ATTACKS, STRIKES, Order


def attack_strength(draft: Draft, order: Order) -> int:
    """With the side's other attacks on the same target, and its own support."""
    others = draft.aimed_at(order.target, order.kind)
    if order.kind in STRIKES or not draft.aimed_at(order.target, *STRIKES):
        others += [backing for backing in draft.aimed_at(order.target, "support") if backing.partner == draft.side]
    return sum(draft.punch(source) for source in {order.source, *(other.source for other in others)})


def chance_against(draft: Draft, order: Order, defence: int) -> float:
    """Counting the chance that a drafted implant weakens the target first."""
    attack = attack_strength(draft, order)
    implants = draft.aimed_at(order.target, "implant") if order.kind in STRIKES else []
    weakened = chance(attack_strength(draft, implants[0]), defence) if implants else 0
    return weakened * chance(attack, 1) + (1 - weakened) * chance(attack, defence)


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
