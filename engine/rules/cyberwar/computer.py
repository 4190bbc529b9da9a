"""Computer players. Each plans from its own seat, with the draft that people use."""

from collections import Counter
from dataclasses import replace
from random import Random

from engine.rules.cyberwar import menus
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.foresight import look_ahead
from engine.rules.cyberwar.orders import Order
from engine.rules.cyberwar.planner import Planner, Temper
from engine.rules.cyberwar.prospects import Prospects
from engine.rules.cyberwar.view import Seat

TEMPERS = {
    "gentle": Temper(whim=0.8, spends=0.65),
    "standard": Temper(
        whim=0.15,
        studies=(("exploitation", 4), ("offence", 8), ("defence", 8), ("exploitation", 8)),
        analyzes_every=3,
    ),
    "strong": Temper(
        whim=0.05,
        studies=(("exploitation", 4), ("defence", 8), ("offence", 8), ("exploitation", 8)),
        caution=0.62,
        launch=0.3,
        analyzes_every=1,
        suspicion=0.3,
    ),
}


def plan(seat: Seat, level: str, luck: Random) -> list[Order]:
    """The orders to add to whatever is drafted already."""
    draft = Draft(seat)
    if level == "random":
        added = []
        while draft.left and (order := _at_random(draft, luck)):
            added.append(draft.add(order))
        return added
    if seat.locked_until:
        return _way_out(draft)
    prospects = Prospects(draft)
    if level == "strong":
        look_ahead(prospects, luck)
    counts = Counter(Planner(prospects, TEMPERS[level], luck).plan())
    return [replace(order, amount=count) for order, count in counts.items()]


def typed(orders: list[Order]) -> list[str]:
    return [f"orders {'; '.join([*map(str, orders), 'ready'])}"]


def _at_random(draft: Draft, luck: Random) -> Order | None:
    """Uniformly among the legal orders: the first legal one in a shuffle."""
    orders = [
        order
        for verb in menus.VERBS
        for wish in menus.wishes(draft, verb)
        for variant in menus.for_each_side(draft, wish)
        for order in menus.from_each_source(draft, variant)
    ]
    luck.shuffle(orders)
    return next(filter(None, map(draft.allows, orders)), None)


def _way_out(draft: Draft) -> list[Order]:
    """Paying costs one round and is certain. Expelling costs as much and may fail, but enriches nobody."""
    rounds_locked = draft.seat.locked_until - draft.seat.round
    ways = [Order("pay"), Order("expel", draft.base)] if rounds_locked else []
    return list(filter(None, map(draft.allows, ways[::-1] if rounds_locked == 1 else ways)))[:1]
