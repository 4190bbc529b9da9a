"""Spending a round's points where they bring most, one order at a time."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, TypeAlias

from engine.core.refusal import Refusal
from engine.rules.cyberwar import menus
from engine.rules.cyberwar.effects import EFFECTS, STRONGEST, Track, chance
from engine.rules.cyberwar.network import NEIGHBOURS, SURCHARGE, domain_of, gateways_of, is_base
from engine.rules.cyberwar.orders import LAUNCHES, STRIKES, Kind, Order
from engine.rules.cyberwar.prospects import Prospects

Offer: TypeAlias = tuple[float, Order]
"""An order, and what it brings for each point."""

HARDENING = (0.28, 0.18, 0.14)
"""The share of a contested server's worth that each level of security saves."""
RESEARCH = 2.2
"""What a point of research is worth, once the first rush for empty servers is over."""
ELSEWHERE = ""
"""Stands for a node, for the orders that have none."""


class Temper(NamedTuple):
    whim: float
    """How far each order's worth is misjudged, so that it cannot be read like a book."""
    studies: tuple[tuple[Track, int], ...] = ()
    """The research that it wants, in order."""
    caution: float = 1
    """Its taste for security."""
    launch: float = 1.5
    """What it counts a server's one attack of the round as costing, in points. The less, the more it masses attacks."""
    analyzes_every: int = 0
    suspicion: float = 0
    """Until it can analyze: how likely it thinks an intruder on an exposed server at home."""
    spends: float = 1


class Planner:
    def __init__(self, prospects: Prospects, temper: Temper, luck: Random) -> None:
        self.prospects, self.temper, self.luck = prospects, temper, luck
        self.draft = prospects.draft
        self.home = prospects.approaches(self.draft.side)
        self.aims = {target: aim for target in prospects.to_take if (aim := self._aim(target))}
        self.exposure = {name: prospects.exposure(name) for name in (*prospects.to_keep, *self.aims)}
        self.launched = {order.source: order for order in self.draft.orders if order.kind in LAUNCHES}
        self.attacks = {target: self.draft.aimed_at(target, *STRIKES) for target in self.aims}
        self.implants = {order.target: order.source for order in self.draft.orders if order.kind == "implant"}
        self.punch = {name: self.draft.punch(name) for name in self.draft.linked}
        self.refused: set[Order] = set()

    def plan(self) -> list[Order]:
        """Adds them to the draft. After each, only the offers that it may have changed are worked out again."""
        draft, added = self.draft, []
        idle = int(draft.left * (1 - self.temper.spends))
        offers = {name: self._best_at(name) for name in (*self.exposure, draft.base, ELSEWHERE)}
        while draft.left > idle and (open_offers := [(offer, name) for name, offer in offers.items() if offer]):
            (_, order), name = max(open_offers, key=lambda pair: pair[0][0])
            changed = [name]
            try:
                added.append(draft.add(order))
            except Refusal:
                self.refused.add(order)
            else:
                self._note(order)
                changed += [
                    *NEIGHBOURS.get(order.source or name, ()),
                    *(one.source for one in self.attacks.get(name, ())),
                ]
            offers |= {node: self._best_at(node) for node in dict.fromkeys(changed) if node in offers}
        return added

    def _note(self, order: Order) -> None:
        if order.kind in STRIKES:
            self.launched[order.source] = order
            self.attacks[order.target].append(order)
        elif order.kind == "secure" and self.draft.owns(order.target):
            self.punch[order.target] += 1
        elif order.kind != "secure" and order.kind != "research":
            self.refused.add(order)  # once is enough
        if order.kind == "implant":
            self.implants[order.target] = order.source

    def _best_at(self, name: str) -> Offer | None:
        if name == ELSEWHERE:
            offers = [*self._research(), *self._upkeep()]
        else:
            offers = [*(self._attacks(name) if name in self.aims else self._expels(name)), *self._secures(name)]
        whim = self.temper.whim
        rated = [
            (worth * self.luck.uniform(1 - whim, 1 + whim), order)
            for worth, order in offers
            if worth > 0 and order not in self.refused
        ]
        return max(rated, key=lambda offer: offer[0], default=None)

    def _aim(self, target: str) -> tuple[Kind, float] | None:
        """The one kind of attack to make on a node, and what success brings."""
        prospects, draft = self.prospects, self.draft
        unlocked, home, march = draft.unlocked, domain_of(target), prospects.march.get(target, 0)
        if is_base(target):
            ransom = "implant" in unlocked and home in draft.seat.rivals
            return ("implant", 3 * prospects.income) if ransom else None
        if home in draft.seat.rivals and target in gateways_of(home):
            if "deny" not in unlocked or draft.seat.features.rebuilding:
                return "acquire", prospects.to_take[target] + march
            knocks_out = any(draft.sighting(name).denied for name in gateways_of(home))
            if (prize := march * (8 if knocks_out else 2)) > prospects.to_take[target]:
                return "deny", prize
        # An exploit is not seen, so it stays where a captured server would be taken back.
        foothold = prospects.hostile[target] * (prospects.income + march)
        if "exploit" in unlocked and prospects.rounds_left > 2 and foothold > 0.8 * prospects.to_take[target]:
            return None if target in draft.held else ("exploit", foothold)
        return "acquire", prospects.to_take[target]

    def _success(self, target: str, more: int = 0, implant: str = "") -> float:
        """The chance of the attacks drafted on a target, with that much more strength."""
        attack = more + sum(self.punch[order.source] for order in self.attacks[target])
        if not attack:
            return 0
        hostile, defence = self.prospects.hostile[target], self.prospects.defence(target)
        implant = implant or self.implants.get(target, "")
        weakened = chance(self.punch[implant], defence) if implant else 0
        return 1 - hostile + hostile * (weakened * chance(attack, 1) + (1 - weakened) * chance(attack, defence))

    def _attacks(self, target: str) -> Iterator[Offer]:
        (kind, prize), draft, now = self.aims[target], self.draft, self._success(target)
        for source in NEIGHBOURS[target]:
            cost = EFFECTS[kind].points + SURCHARGE[source, target]
            if source in self.punch and cost <= draft.left and (source == draft.base or source not in self.launched):
                # A server with other targets is better kept for them.
                choosiness = 0.1 * sum(other in self.aims for other in NEIGHBOURS[source])
                gain = self._success(target, self.punch[source]) - now
                yield gain * prize / (cost + self.temper.launch + choosiness), Order(kind, target, source)
        if self.attacks[target] and target not in self.implants and "implant" in draft.unlocked:
            source = max((order.source for order in self.attacks[target]), key=self.punch.__getitem__)
            gain = self._success(target, implant=source) - now
            yield gain * prize / EFFECTS["implant"].points, Order("implant", target, source)

    def _secures(self, name: str) -> Iterator[Offer]:
        prospects, attacks = self.prospects, self.attacks.get(name)
        if name in prospects.to_keep:
            strength, worth = self.punch[name], prospects.to_keep[name]
        elif attacks and attacks[0].kind == "acquire" and prospects.rounds_left:
            strength = self.draft.strength(name)
            worth = self._success(name) * prospects.server * (1 + prospects.spite)
        else:
            return
        if strength >= STRONGEST:
            return
        gateway = name in gateways_of(self.draft.side)
        worth *= self.temper.caution * HARDENING[strength - 1] * (self.exposure[name] + (0.15 if gateway else 0.04))
        if name in prospects.to_keep and (attack := self.launched.get(name)) and attack.target in self.aims:
            worth += (self._success(attack.target, 1) - self._success(attack.target)) * self.aims[attack.target][1]
        yield worth, Order("secure", name)

    def _expels(self, name: str) -> Iterator[Offer]:
        draft, prospects = self.draft, self.prospects
        if "expel" not in draft.unlocked:
            return
        likely = float(bool(draft.sighting(name).intruders))
        if not likely and "analyze" not in draft.unlocked and name in self.home:
            likely = self.temper.suspicion * self.exposure[name]
        harm = prospects.income * (1.5 if is_base(name) else 0.7) + self.home.get(name, 0)
        yield likely * chance(self.punch[name], 1) * harm / EFFECTS["expel"].points, Order("expel", name)

    def _research(self) -> Iterator[Offer]:
        worth = RESEARCH * min(1, self.draft.seat.round / 7, (self.prospects.rounds_left - 1) / 4)
        for track, points in self.temper.studies:
            if self.draft.researched(track) < points:
                yield worth * (0.5 + self.prospects.spite / 2), Order("research", track)
                return

    def _upkeep(self) -> Iterator[Offer]:
        draft, prospects, every = self.draft, self.prospects, self.temper.analyzes_every
        if every and draft.seat.round % every == 0 and "analyze" in draft.unlocked:
            yield prospects.income * prospects.spite, Order("analyze")
        for wish in menus.wishes(draft, "rebuild") if draft.seat.features.rebuilding else ():
            yield prospects.server * (1 if wish.target in gateways_of(draft.side) else 1 / 3), wish
