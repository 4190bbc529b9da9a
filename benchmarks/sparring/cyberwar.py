"""CyberWar's sparring partners. Each goes down a list of wishes, and orders whatever it can afford."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from engine.core.people import Person
from engine.core.refusal import Refusal
from engine.rules.cyberwar import computer, sight
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import FULL_RESEARCH, STRONGEST
from engine.rules.cyberwar.network import NEIGHBOURS, SERVERS, SURCHARGE, domain_of, gateways_of, is_base, node
from engine.rules.cyberwar.orders import Order
from engine.rules.cyberwar.view import Game, View, seat_of


class Wishes:
    def __init__(self, view: View, chance: Random) -> None:
        self.draft, self.chance = Draft(view.seat), chance
        self.rival = view.seat.rivals[0]
        self.order([Order("pay")] if view.seat.locked_until else [])

    def order(self, wishes: Iterable[Order]) -> None:
        for wish in wishes:
            with suppress(Refusal):
                if self.draft.left:
                    self.draft.add(wish)

    def _toll(self, target: str) -> int:
        return min(SURCHARGE[source, target] for source in NEIGHBOURS[target] if source in self.draft.linked)

    def expand(self, within: Sequence[str] = SERVERS) -> None:
        """The cheapest first."""
        draft = self.draft
        targets = [name for name in draft.reach if name in within and not draft.owns(name)]
        self.chance.shuffle(targets)
        self.order(Order("acquire", target) for target in sorted(targets, key=self._toll))

    def secure(self) -> None:
        """The border first."""
        draft = self.draft
        owned = [name for name in SERVERS if draft.owns(name) and name in draft.linked]
        owned.sort(key=lambda name: all(draft.owns(other) or is_base(other) for other in NEIGHBOURS[name]))
        self.order(Order("secure", name) for name in owned for _ in range(STRONGEST - draft.strength(name)))

    def research(self, track: str, goal: int = FULL_RESEARCH) -> None:
        self.order([Order("research", track)] * (goal - self.draft.researched(track)))

    def road(self) -> list[str]:
        """The servers in reach on the way to the rival's gateways, the furthest first."""
        draft = self.draft
        road = [*(node(self.rival, number) for number in (3, 5, 6, 7, 8)), node(draft.side, 8)]
        return [name for name in road if name in draft.reach and name not in draft.held]

    def storm_gateways(self) -> None:
        kind = "deny" if "deny" in self.draft.unlocked else "acquire"
        self.order(Order(kind, name) for name in gateways_of(self.rival) if name in self.draft.reach)

    def typed(self) -> list[str]:
        return computer.typed(self.draft.orders)


def greedy(view: View, chance: Random) -> list[str]:
    """Attack every server in reach, secure with what is left, and never research."""
    wishes = Wishes(view, chance)
    wishes.expand()
    wishes.secure()
    return wishes.typed()


def turtle(view: View, chance: Random) -> list[str]:
    """Fill the home domain, and spread only with what is left once every server is at full strength."""
    wishes = Wishes(view, chance)
    wishes.expand([name for name in SERVERS if domain_of(name) == view.seat.side])
    wishes.secure()
    wishes.expand()
    return wishes.typed()


def rush(view: View, chance: Random) -> list[str]:
    """Go through the centre for the rival's gateways, securing each step, and research deny to destroy them."""
    wishes = Wishes(view, chance)
    wishes.storm_gateways()
    for name in wishes.road():
        wishes.order([Order("acquire", name), *[Order("secure", name)] * (STRONGEST - 1)])
    wishes.expand()
    wishes.research("offence")
    wishes.secure()
    return wishes.typed()


def mole(view: View, chance: Random) -> list[str]:
    """Like `rush`, but unseen: by a chain of exploits."""
    wishes = Wishes(view, chance)
    wishes.storm_gateways()
    for name in wishes.road():
        wishes.order([Order("exploit" if domain_of(name) == wishes.rival else "acquire", name)])
    if any(domain_of(name) == wishes.rival for name in wishes.draft.held):
        wishes.research("offence")
    wishes.expand([name for name in SERVERS if domain_of(name) != wishes.rival])
    wishes.research("exploitation", 4)
    wishes.secure()
    return wishes.typed()


POLICIES = {"greedy": greedy, "turtle": turtle, "rush": rush, "mole": mole}


def all_seeing(play: Game, person: Person, chance: Random) -> list[str]:
    seat = seat_of(play.state, play.options, person.side)
    player = seat.player.model_copy(update={"known": sight.ground_truth(play.state)})
    return computer.typed(computer.plan(replace(seat, player=player), "strong", chance))
