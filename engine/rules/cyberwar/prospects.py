"""What a computer player makes of the board: who probably holds what, and what each server is worth, in points."""

from functools import cache
from heapq import heappop, heappush

from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import STRONGEST
from engine.rules.cyberwar.network import NEIGHBOURS, NODES, SURCHARGE, base_of, domain_of, gateways_of, is_base

HORIZON = 8
"""Rounds of income that a server is expected to bring before it changes hands."""
FINAL_SERVER = 4
"""What owning a server at the end is worth."""
MARCH = (3, 4, 3, 2)
"""In servers, what a foothold is worth on a rival's gateway, and at one, two or three links from it."""


@cache
def _arrivals(side: str) -> dict[str, float]:
    """The round in which a side that spreads unopposed would own each node. Surcharges slow it."""
    arrivals, edge = dict[str, float](), [(0.0, base_of(side))]
    while edge:
        when, name = heappop(edge)
        if name not in arrivals:
            arrivals[name] = when
            for other in NEIGHBOURS[name]:
                heappush(edge, (when + 1 + 0.6 * SURCHARGE[name, other], other))
    return arrivals


class Prospects:
    """Made from one side's draft, and so from nothing that the side cannot see."""

    def __init__(self, draft: Draft) -> None:
        self.draft, seat = draft, draft.seat
        self.rounds_left = seat.rounds - seat.round
        self.income = min(self.rounds_left, HORIZON)
        self.server = self.income + FINAL_SERVER
        self.spite = 1 / max(1, len(seat.rivals))
        """A rival's loss counts for more when there are few of them."""
        self.hostile = {name: self._hostile(name) for name in NODES}
        """How likely it is that a rival owns each node."""
        self.march = {name: worth for rival in seat.rivals for name, worth in self.approaches(rival).items()}
        targets = [name for name in draft.reach if not draft.owns(name) and not draft.sighting(name).denied]
        self.to_take = {name: self._to_take(name) for name in targets}
        home = self.approaches(draft.side)
        self.to_keep = {
            name: self.server * (1 + self.spite) + home.get(name, 0) / 3
            for name in NODES
            if name in draft.linked and draft.owns(name) and not is_base(name)
        }

    def _hostile(self, name: str) -> float:
        seen, seat = self.draft.sighting(name), self.draft.seat
        if seen.denied or seen.owner == seat.side:
            return 0
        if seen.owner or seen.in_sight or is_base(name):
            return float(seen.owner is not None)
        soonest = min((_arrivals(rival)[name] for rival in seat.rivals), default=seat.round)
        return min(0.95, max(0.02, (seat.round - soonest) / 3))

    def defence(self, name: str) -> int:
        """An unseen or remembered server has probably been secured as the game went on."""
        seen = self.draft.sighting(name)
        return (seen.exact and seen.strength) or max(seen.strength or 1, min(STRONGEST, self.draft.seat.round // 2))

    def approaches(self, side: str) -> dict[str, float]:
        """What each node on the way to a side's gateways is worth to an enemy who would knock that side out."""
        standing = {name for name in NODES if not is_base(name) and not self.draft.sighting(name).denied}
        worths, ring = dict[str, float](), [name for name in gateways_of(side) if name in standing]
        for links, servers in enumerate(MARCH):
            worths |= dict.fromkeys(ring, servers * self.server * self.spite * (links <= self.rounds_left))
            ring = [
                other
                for name in ring
                for other in NEIGHBOURS[name]
                if other in standing and other not in worths and (domain_of(other) == side or not links)
            ]
        return worths

    def exposure(self, name: str) -> float:
        """How likely it is that there will be fighting at this node."""
        return min(1, sum(self.hostile[other] / (1 + SURCHARGE[name, other] / 2) for other in NEIGHBOURS[name]))

    def _to_take(self, name: str) -> float:
        draft, around = self.draft, NEIGHBOURS[name]
        rejoins = any(other in draft.held and other not in draft.linked for other in around)
        opens = sum(
            (1 - self.hostile[other]) / (1 + SURCHARGE[name, other])
            for other in around
            if other not in draft.held and not is_base(other)
        )
        ours = self.server * (1 + rejoins) + opens * self.income * 0.25
        return ours + self.hostile[name] * self.server * self.spite + self.march.get(name, 0) / 3
