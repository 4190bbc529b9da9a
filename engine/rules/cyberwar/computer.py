"""Computer players. Each plans from its own seat, with the draft that people use."""

from collections.abc import Iterator
from random import Random

from engine.rules.cyberwar import menus
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import EFFECTS, STRONGEST, TRACKS, chance, next_unlock
from engine.rules.cyberwar.network import NEIGHBOURS, SURCHARGE, domain_of, gateways_of, is_base
from engine.rules.cyberwar.odds import attack_strength, chance_against
from engine.rules.cyberwar.orders import Order
from engine.rules.cyberwar.view import Seat

HORIZON = 8
"""Rounds of income that a server is expected to bring before it changes hands."""
FINAL_SERVER = 4
"""What owning a server at the end is worth, in points."""
USUAL_DEFENCE = 2
APPETITES = (0.9, 1.7, 1.8)
"""What a point of research is worth in each track."""


def plan(seat: Seat, level: str, luck: Random) -> list[Order]:
    """The orders to add to whatever is drafted already."""
    draft, added = Draft(seat), []
    choose = _at_random if level == "random" else _best
    while draft.left and (order := choose(draft, luck)):
        added.append(draft.add(order))
    return added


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


def _best(draft: Draft, luck: Random) -> Order | None:
    """The most worth for each point, with a little noise so that it cannot be read like a book."""
    rated = [
        (worth * luck.uniform(0.85, 1.15) / max(1, draft.extra_cost(order)), order)
        for order, worth in _Appraisal(draft).options()
        if worth > 0
    ]
    rated.sort(key=lambda pair: pair[0], reverse=True)
    return next(filter(None, (draft.allows(order) for _, order in rated)), None)


class _Appraisal:
    """What each order is worth, in points, given the draft so far."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.seat = draft, draft.seat
        self.rounds_left = self.seat.rounds - self.seat.round
        self.income = min(self.rounds_left, HORIZON)
        self.server = self.income + FINAL_SERVER
        self.busy = {order.source for order in draft.orders if order.kind != "scan"} - {draft.base}

    def options(self) -> Iterator[tuple[Order, float]]:
        draft = self.draft
        if self.seat.locked_until:
            yield from self._ways_out()
            return
        for target in draft.reach:
            if not draft.owns(target) and not draft.sighting(target).denied:
                yield from self._attacks(target)
        for wish in menus.wishes(draft, "secure"):
            if not is_base(wish.target) and (strength := draft.strength(wish.target)) < STRONGEST:
                yield wish, self._kept(wish.target) * self._exposure(wish.target) * self.server * 0.4 / strength
        for wish in menus.wishes(draft, "expel"):
            if draft.sighting(wish.target).intruders:
                yield wish, self.income * (1.5 if is_base(wish.target) else 0.7)
        for wish in menus.wishes(draft, "rebuild"):
            yield wish, self.server * (3 if wish.target in gateways_of(draft.side) else 1)
        if self.seat.round % 3 == 0:
            yield Order("analyze"), self.income * 0.3
        yield from self._research()

    def _ways_out(self) -> Iterator[tuple[Order, float]]:
        """Paying costs one round and is certain. Expelling costs as much and may fail, but enriches nobody."""
        points = self.seat.player.points
        last_round = self.seat.locked_until == self.seat.round
        yield Order("pay"), 0 if last_round else points
        yield Order("expel", self.draft.base), 4 if self.seat.locked_until - self.seat.round < 2 else 1

    def _research(self) -> Iterator[tuple[Order, float]]:
        for track, appetite in zip(TRACKS, APPETITES, strict=True):
            done = self.draft.researched(track)
            if coming := next_unlock(track, done):
                nearness = 1 + (4 - (EFFECTS[coming].research - done)) / 8
                yield Order("research", track), appetite * nearness * self.income / HORIZON

    def _hostile(self, name: str) -> float:
        """How likely it is that a rival owns this node."""
        seen = self.draft.sighting(name)
        if seen.denied or self.draft.owns(name):
            return 0
        if seen.owner or seen.in_sight:
            return float(seen.owner is not None)
        peopled = domain_of(name) in self.seat.rivals
        return min(0.95, self.seat.round / (6 if peopled else 30))

    def _kept(self, name: str) -> float:
        """The chance that a secure here is not wasted on a failed acquire."""
        attempts, hostile = self.draft.aimed_at(name, "acquire"), self._hostile(name)
        defence = self.draft.sighting(name).strength or USUAL_DEFENCE
        return 1 - hostile + hostile * chance_against(self.draft, attempts[0], defence) if attempts else 1

    def _exposure(self, name: str) -> float:
        """How much strength matters here: for defence, and for attacks next round."""
        threats = [self._hostile(other) / (1 + SURCHARGE[name, other]) for other in NEIGHBOURS[name]]
        return min(1.0, sum(threats)) + (0.15 if name in gateways_of(self.draft.side) else 0.05)

    def _attacks(self, target: str) -> Iterator[tuple[Order, float]]:
        draft, hostile = self.draft, self._hostile(target)
        defence = draft.sighting(target).strength or USUAL_DEFENCE
        sources = [name for name in NEIGHBOURS[target] if name in draft.linked]
        drafted = draft.aimed_at(target, "acquire", "deny", "exploit")
        if drafted and "implant" in draft.unlocked and not is_base(target):
            attack = attack_strength(draft, drafted[0])
            gain = chance(draft.punch(drafted[0].source), defence) * (chance(attack, 1) - chance(attack, defence))
            yield Order("implant", target, drafted[0].source), hostile * gain * self._prize(drafted[0])
        for source in (name for name in sources if name not in self.busy):
            for order in self._choices(target, source):
                if drafted and drafted[0].kind == order.kind:
                    gain = chance_against(draft, order, defence) - chance_against(draft, drafted[0], defence)
                    yield order, hostile * gain * self._prize(order)
                elif not drafted:
                    yield order, (1 - hostile + hostile * chance(draft.punch(source), defence)) * self._prize(order)

    def _choices(self, target: str, source: str) -> list[Order]:
        if is_base(target):
            orders = [Order("implant", target, source), Order("exploit", target, source)]
        else:
            orders = [Order("acquire", target, source), Order("exploit", target, source), Order("deny", target, source)]
        return [order for order in orders if order.kind in self.draft.unlocked]

    def _prize(self, order: Order) -> float:
        """What success brings. A rival's loss counts for more when there are few of them."""
        target, draft = order.target, self.draft
        spite = self._hostile(target) / len(self.seat.rivals)
        gateway = domain_of(target) in self.seat.rivals and target in gateways_of(domain_of(target))
        if is_base(target):
            return self.income * (3 if order.kind == "implant" else 1)
        if order.kind == "deny":
            return self.server * (spite * 3 if gateway else 0)
        if order.kind == "exploit":
            return self.income * 0.9 * self._hostile(target)
        rejoins = any(name in draft.held and name not in draft.linked for name in NEIGHBOURS[target])
        opens = sum(other not in draft.held and not SURCHARGE[target, other] for other in NEIGHBOURS[target])
        return self.server * (1 + spite * (2 if gateway else 1) + rejoins) + opens * self.income * 0.2
