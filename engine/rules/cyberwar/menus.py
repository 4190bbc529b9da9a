"""Every order that a side could add to its draft now. The menus and the computer players both choose from these."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.fields import Choice
from engine.core.refusal import counted
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import EFFECTS, FULL_RESEARCH, STRONGEST, TRACKS, next_unlock
from engine.rules.cyberwar.network import NEIGHBOURS, NODES
from engine.rules.cyberwar.odds import forecast
from engine.rules.cyberwar.orders import LAUNCHES, Kind, Order
from engine.rules.cyberwar.sight import named

VERBS = (
    *("acquire", "secure", "research", "scan", "exploit", "manipulate", "deny", "implant", "expel", "analyze"),
    *("support", "rebuild", "pay"),
)
"""The likeliest first."""
LONGEST_LABEL = 75  # the most that a Slack menu shows


def wishes(draft: Draft, verb: str) -> Iterator[Order]:
    """What is worth checking: no sources yet, and one side standing for any mask or partner."""
    if verb in EFFECTS and verb not in draft.unlocked:
        return
    rival = draft.seat.rivals[0] if draft.seat.rivals else ""
    aimed: dict[str, Kind] = {"acquire": "acquire", "exploit": "exploit", "deny": "deny", "implant": "implant"}
    if verb in aimed:
        yield from (Order(aimed[verb], target) for target in draft.reach if not draft.owns(target))
    elif verb == "manipulate":
        yield from (replace(wish, mask=rival) for kind in ("acquire", "exploit") for wish in wishes(draft, kind))
    elif verb == "support" and draft.seat.features.support:
        yield from (Order("support", target, partner=draft.side) for target in draft.reach)
    elif verb == "scan":
        targets = sorted({*draft.reach, draft.base}, key=lambda name: (draft.owns(name), NODES.index(name)))
        yield from (Order("scan", target) for target in targets)
    elif verb == "secure":
        gains = {order.target for order in draft.orders if order.kind == "acquire"}
        yield from (Order("secure", name) for name in NODES if name in draft.linked or name in gains)
    elif verb == "expel":
        yield from (Order("expel", name) for name in NODES if name in draft.linked)
    elif verb == "rebuild":
        yield from (Order("rebuild", name) for name in NODES if draft.sighting(name).denied)
    elif verb == "research":
        yield from (Order("research", track) for track in TRACKS)
    elif verb in ("analyze", "pay"):
        yield Order("pay" if verb == "pay" else "analyze")


def for_each_side(draft: Draft, wish: Order) -> list[Order]:
    if wish.mask:
        return [replace(wish, mask=side) for side in draft.seat.rivals]
    return [wish, *(replace(wish, partner=side) for side in draft.seat.rivals if wish.partner)]


def from_each_source(draft: Draft, wish: Order) -> list[Order]:
    if wish.kind not in LAUNCHES:
        return [wish]
    return [replace(wish, source=source) for source in NEIGHBOURS[wish.target] if source in draft.linked]


def is_open(draft: Draft, verb: str) -> bool:
    return any(draft.allows(order) for wish in wishes(draft, verb) for order in from_each_source(draft, wish))


def menu(draft: Draft, verb: str) -> list[Choice]:
    """The best way to each target, then any stronger or further ones. A value is typed after the verb."""
    first, further = [], []
    for wish in wishes(draft, verb):
        best = draft.allows(wish)
        if best and verb == "secure":
            one_level, *more = _amounts(draft, best)
            first.append(one_level)
            further += more
        elif best:
            first += _amounts(draft, best) if verb == "research" else [_choice(draft, best)]
        for order in from_each_source(draft, wish) if wish.kind in LAUNCHES else ():
            if draft.allows(order) and (not best or draft.punch(order.source) > draft.punch(best.source)):
                further.append(_choice(draft, order))
    return first + further


def _choice(draft: Draft, order: Order) -> Choice:
    covert = "exploit " if order.mask and order.kind == "exploit" else ""
    source = f" from {order.source}" if order.source else ""
    seen = draft.sighting(order.target)
    whose = f" ({'yours' if draft.owns(order.target) else named(seen.owner)})" if seen.owner else ""
    cost = counted(draft.extra_cost(order), "point")
    label = ", ".join(filter(None, [f"{covert}{order.target}{whose}{source}: {cost}", forecast(draft, order)]))
    return Choice(value=f"{covert}{order.target}{'' if order.movable else source}", label=label[:LONGEST_LABEL])


def _amounts(draft: Draft, order: Order) -> list[Choice]:
    target = order.target
    if order.kind == "secure":
        now = draft.strength(target)
        return [
            Choice(value=f"{target} to {goal}", label=f"{target} to strength {goal}: {counted(goal - now, 'point')}")
            for goal in range(now + 1, min(STRONGEST, now + draft.left) + 1)
        ]
    done = draft.researched(target)
    return [
        Choice(value=f"{target} {amount}", label=f"{target} +{amount}: {progress(target, done + amount)}")
        for amount in range(1, min(FULL_RESEARCH - done, draft.left) + 1)
    ]


def progress(name: str, total: int) -> str:
    """Where a track stands at this total."""
    track = next(track for track in TRACKS if track == name)
    coming = next_unlock(track, total - 1)
    if coming is None or EFFECTS[coming].research == total:
        return f"unlocks {coming}"
    return f"{total} of {EFFECTS[coming].research} towards {coming}"
