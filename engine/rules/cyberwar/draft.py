"""A side's orders for the round: which are legal and what they cost, judged only by what that side knows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.core.refusal import Refusal, counted, listed
from engine.rules.cyberwar import network
from engine.rules.cyberwar.effects import EFFECTS, FULL_RESEARCH, STRONGEST, TRACKS, unlocked
from engine.rules.cyberwar.network import NEIGHBOURS, SURCHARGE, domain_of, is_base
from engine.rules.cyberwar.orders import ATTACKS, LAUNCHES, STRIKES, Order
from engine.rules.cyberwar.state import Sighting
from engine.rules.cyberwar.view import Seat

UNSEEN = Sighting()


def _stacks(one: Order, other: Order) -> bool:
    """An implant rides on an attack down the same link: it needs no second server and no second surcharge."""
    kinds = {one.kind, other.kind}
    return (one.source, one.target) == (other.source, other.target) and "implant" in kinds and bool(kinds & {*STRIKES})


class Draft:
    def __init__(self, seat: Seat, orders: Iterable[Order] | None = None) -> None:
        self.seat, self.side = seat, seat.side
        self.base = network.base_of(seat.side)
        self.known = seat.player.known
        self.held = {name for name, seen in self.known.items() if self.side in (seen.owner, *seen.intruders)}
        self.linked = network.linked(self.side, self.held)
        self.unlocked = unlocked(seat.player.research)
        self.orders: list[Order] = []
        self.left = seat.player.points
        self._settle(seat.player.draft if orders is None else orders)

    def sighting(self, name: str) -> Sighting:
        return self.known.get(name, UNSEEN)

    def owns(self, name: str) -> bool:
        return self.sighting(name).owner == self.side

    @property
    def reach(self) -> list[str]:
        """Every node that is one link from the side's network."""
        near = {neighbour for name in self.linked for neighbour in NEIGHBOURS[name]}
        return [name for name in network.NODES if name in near]

    def aimed_at(self, target: str, *kinds: str) -> list[Order]:
        return [order for order in self.orders if order.target == target and order.kind in kinds]

    def strength(self, name: str) -> int:
        """Of a node that the side holds or is acquiring, once this draft's secures are done."""
        now = (self.sighting(name).strength or 1) if self.owns(name) else 1
        return now + sum(order.amount for order in self.aimed_at(name, "secure"))

    def punch(self, source: str) -> int:
        """What a node attacks with. An exploited one lends its owner's strength (chapter IV, B.3)."""
        return self.strength(source) if self.owns(source) else self.sighting(source).strength or 1

    def cost(self, order: Order, among: Sequence[Order] | None = None) -> int:
        if order.kind == "pay":
            return self.seat.player.points
        if order.kind == "implant" and any(_stacks(order, other) for other in among or self.orders):
            return order.points
        return order.points + SURCHARGE.get((order.source, order.target), 0)

    def extra_cost(self, order: Order) -> int:
        """What adding this order would take from the points left."""
        if order.kind in ATTACKS and any(_stacks(order, other) for other in self.orders):
            return order.points
        return self.cost(order)

    def add(self, wish: Order) -> Order:
        """Add an order, choosing its source if it names none, or raise a `Refusal` and change nothing."""
        before = self.orders
        try:
            self._check_allowed(wish)
            if wish.kind in LAUNCHES and not wish.source:
                self._make_room(wish)
            order = self.check(wish)
        except Refusal:
            self._settle(before)
            raise
        twins = self.aimed_at(order.target, order.kind) if order.kind in ("secure", "research") else []
        merged = replace(order, amount=order.amount + sum(twin.amount for twin in twins))
        self._settle([*(kept for kept in self.orders if kept not in twins), merged])
        return order

    def drop(self, unwanted: Sequence[Order]) -> list[Order]:
        """Returns all that went: the secure of a server goes with the attempt to acquire it."""
        before = self.orders
        self._settle(order for order in before if order not in unwanted)
        self._settle([order for order in self.orders if order.kind != "secure" or self._will_own(order.target)])
        return [order for order in before if order not in self.orders]

    def allows(self, wish: Order) -> Order | None:
        try:
            return self.check(wish)
        except Refusal:
            return None

    def check(self, wish: Order) -> Order:
        """The order as it would be added."""
        self._check_allowed(wish)
        if wish.kind in LAUNCHES:
            order = self._launched(wish)
        elif wish.kind == "scan":
            order = self._scanned(wish)
        else:
            order = wish
        if (cost := self.extra_cost(order)) > self.left:
            crossing = f", {cost - order.points} of them to cross the boundary" if cost > order.points else ""
            raise Refusal(
                f"It costs {counted(cost, 'point')}{'' if order.kind == 'pay' else crossing}, "
                f"and you have {self.left} left."
            )
        return order

    def _settle(self, orders: Iterable[Order]) -> None:
        self.orders = sorted(orders, key=lambda order: order.rank)
        self.left = self.seat.player.points - sum(self.cost(order) for order in self.orders)

    def _will_own(self, name: str) -> bool:
        return self.owns(name) or bool(self.aimed_at(name, "acquire"))

    def _check_allowed(self, wish: Order) -> None:
        """Everything but the source and the price."""
        self._check_ransom(wish)
        self.check_unlocked(wish.effect)
        self.check_unlocked(wish.kind)
        if wish.kind in ("scan", "expel", "analyze", "rebuild", "pay") and self.aimed_at(wish.target, wish.kind):
            raise Refusal("You have ordered that already.")
        seen = self.sighting(wish.target)
        if seen.denied and wish.kind != "rebuild" and (seen.in_sight or not self.seat.features.rebuilding):
            raise Refusal(f"{wish.target} is destroyed.")
        if wish.kind in LAUNCHES:
            self._check_target(wish)
        elif wish.kind == "secure":
            self._check_secure(wish)
        elif wish.kind == "expel":
            self._check_own(wish.target)
        elif wish.kind == "research":
            self._check_research(wish)
        elif wish.kind == "rebuild":
            self._check_rebuild(wish.target)

    def check_unlocked(self, verb: str) -> None:
        if verb in EFFECTS and verb not in self.unlocked:
            track, _, research = EFFECTS[verb]
            raise Refusal(
                f"{verb.capitalize()} needs {research} points of {track} research from earlier rounds, "
                f"and you have {self.seat.player.research[track]}."
            )
        if verb == "support" and not self.seat.features.support:
            raise Refusal("This game is played without supported moves.")
        if verb == "rebuild" and not self.seat.features.rebuilding:
            raise Refusal("This game is played without rebuilding.")

    def _check_ransom(self, wish: Order) -> None:
        if not self.seat.locked_until:
            if wish.kind == "pay":
                raise Refusal("Nobody holds your base to ransom.")
        elif wish.kind != "pay" and (wish.kind, wish.target) != ("expel", self.base):
            remedy = f"pay, or expel {self.base}" if "expel" in self.unlocked else "pay, or wait"
            raise Refusal(f"Ransomware locks your network through round {self.seat.locked_until}. You can {remedy}.")

    def _check_own(self, name: str) -> None:
        if not self.owns(name):
            raise Refusal(f"You do not own {name}.")
        if name not in self.linked:
            raise Refusal(f"{name} is cut off from your base.")

    def _check_secure(self, wish: Order) -> None:
        if is_base(wish.target):
            raise Refusal("A base always has strength 1.")
        if not self.aimed_at(wish.target, "acquire"):
            self._check_own(wish.target)
        if (strength := self.strength(wish.target)) + wish.amount > STRONGEST:
            raise Refusal(f"{wish.target} will have strength {strength} already, and the most is {STRONGEST}.")

    def researched(self, name: str) -> int:
        """A track's total, with this draft's."""
        done = next(self.seat.player.research[track] for track in TRACKS if track == name)
        return done + sum(order.amount for order in self.aimed_at(name, "research"))

    def _check_research(self, wish: Order) -> None:
        room = FULL_RESEARCH - self.researched(wish.target)
        if wish.amount > room:
            state = f"takes only {counted(room, 'more point')}" if room else "is complete"
            raise Refusal(f"Your {wish.target} research {state}.")

    def _check_rebuild(self, name: str) -> None:
        if domain_of(name) != self.side:
            raise Refusal("You can rebuild only in your own domain.")
        if not self.sighting(name).denied:
            raise Refusal(f"{name} is not destroyed.")

    def _check_target(self, wish: Order) -> None:
        target = wish.target
        if wish.partner and wish.partner not in (self.side, *self.seat.rivals):
            raise Refusal(f"{wish.partner.upper()} is not in the game.")
        if self.owns(target):
            raise Refusal(f"{target} is yours already.")
        if is_base(target) and wish.kind in ("acquire", "deny"):
            raise Refusal("A base cannot be acquired or denied, only scanned, exploited or implanted.")
        if is_base(target) and domain_of(target) not in self.seat.rivals:
            raise Refusal(f"Nobody plays from {target}.")
        if wish.kind == "exploit" and target in self.held:
            raise Refusal(f"You exploit {target} already.")
        if wish.kind == "implant" and target in self.seat.player.barred:
            raise Refusal(f"Your implant on {target} failed last round, so you must wait until the next.")
        if wish.kind == "implant" and is_base(target) and domain_of(target) in self.seat.hostages:
            raise Refusal(f"Your ransomware is on {target} already.")
        if wish.mask and wish.mask not in self.seat.rivals:
            raise Refusal(f"You can pose as {listed((side.upper() for side in self.seat.rivals), 'or')}.")
        for other in self.aimed_at(target, *STRIKES) if wish.kind in STRIKES else ():
            if other.kind != wish.kind or len({other.mask, wish.mask} - {""}) > 1:
                raise Refusal(f"Your attacks on one target add up, so they must match. You have ordered: {other}.")

    def _scanned(self, wish: Order) -> Order:
        if wish.target in self.linked:
            return replace(wish, source="")
        sources = self._sources(wish)
        return replace(wish, source=min(sources, key=lambda source: SURCHARGE[source, wish.target]))

    def _sources(self, wish: Order) -> list[str]:
        """The linked nodes that the order could start from, busy or not."""
        source, target = wish.source, wish.target
        if not source:
            if sources := [name for name in NEIGHBOURS[target] if name in self.linked]:
                return sources
            raise Refusal(f"{target} is out of reach: you need a linked hold on {listed(NEIGHBOURS[target], 'or')}.")
        if source not in self.linked:
            raise Refusal(
                f"{source} is cut off from your base." if source in self.held else f"You do not hold {source}."
            )
        if source not in NEIGHBOURS[target]:
            raise Refusal(f"No link joins {source} to {target}.")
        return [source]

    def _blockers(self, wish: Order, source: str) -> list[Order]:
        """The orders that keep a node from launching this one. A side's own base may attack both its neighbours."""
        sourced = replace(wish, source=source)
        return [
            order
            for order in self.orders
            if order.source == source
            and order.kind in LAUNCHES
            and not _stacks(order, sourced)
            and (source != self.base or order.target == wish.target)
        ]

    def _launched(self, wish: Order) -> Order:
        sources = self._sources(wish)
        free = [source for source in sources if not self._blockers(wish, source)]
        same = self.aimed_at(wish.target, wish.kind)
        if any(wish.source in ("", order.source) for order in same):
            more = f" To add strength, name another server: {replace(wish, source=free[0])}." if free else ""
            raise Refusal(f"You have ordered that already.{more}")
        if not free:
            busy = listed(f"{source} is aimed at {self._blockers(wish, source)[0].target}" for source in sources)
            raise Refusal(
                f"A server launches one attack a round, and {busy}. Drop that order, or give it another source."
            )
        choices = [replace(wish, source=source, movable=not wish.source) for source in free]
        return min(choices, key=self._preference)

    def _preference(self, order: Order) -> tuple[int, bool, int]:
        stacked = any(_stacks(order, other) for other in self.orders)
        return self.extra_cost(order), not stacked, -self.punch(order.source)

    def _make_room(self, wish: Order) -> None:
        """If the cheapest way in is busy with an order that another server could launch as well, move that order."""
        sources = self._sources(wish)
        least = min(SURCHARGE[source, wish.target] for source in sources)
        blocked = [self._blockers(wish, source) for source in sources if SURCHARGE[source, wish.target] == least]
        for blocker in (orders[0] for orders in blocked if all(blocked) and len(orders) == 1 and orders[0].movable):
            for source in NEIGHBOURS[blocker.target]:
                moved = replace(blocker, source=source)
                usable = source in self.linked and not self._blockers(blocker, source)
                if (
                    usable
                    and self.cost(moved) <= self.cost(blocker)
                    and self.punch(source) >= self.punch(blocker.source)
                ):
                    self._settle([moved if order == blocker else order for order in self.orders])
                    return
