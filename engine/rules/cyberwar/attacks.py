"""Niels' method at work (appendix B): attacks are gathered by side and target, and rolled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from engine.core.refusal import listed
from engine.rules.cyberwar.effects import needs
from engine.rules.cyberwar.orders import ATTACKS, STRIKES, Order

Roll: TypeAlias = Callable[[str, str], int]
"""A d100 from a side's own stream, given the side and the reason."""


@dataclass(eq=False)
class Attack:
    """All of one side's orders of one kind against one target. Their strengths add up."""

    side: str
    kind: str
    target: str
    orders: list[Order] = field(default_factory=list)
    support: list[tuple[str, Order]] = field(default_factory=list)
    """Each supporting order, with its side."""
    strength: int = 0
    defence: int = 0
    rolls: list[int] = field(default_factory=list)
    won: bool = False

    @property
    def mask(self) -> str:
        return next((order.mask for order in self.orders if order.mask), "")

    @property
    def sources(self) -> list[str]:
        return [order.source for order in (*self.orders, *(order for _, order in self.support))]

    @property
    def margin(self) -> int:
        return self.rolls[-1] - needs(self.strength, self.defence)

    @property
    def broke_through(self) -> bool:
        """Whether the first roll beat the defence, whoever won in the end."""
        return bool(self.rolls) and self.rolls[0] >= needs(self.strength, self.defence)

    def throw(self, roll: Roll) -> None:
        self.rolls.append(roll(self.side, f"{self.kind} {self.target}"))

    def __str__(self) -> str:
        leading = next((order for order in self.orders if order.mask), self.orders[0])
        sources = listed(order.source for order in self.orders)
        return str(leading).replace(f"from {leading.source}", f"from {sources}")


def gather(drafts: Mapping[str, Sequence[Order]]) -> list[Attack]:
    """In seat order, then by kind and target, so that nothing depends on when an order was sent."""
    attacks: dict[tuple[str, str, str], Attack] = {}
    for side, orders in drafts.items():
        for order in orders:
            if order.kind in ATTACKS:
                key = (side, order.kind, order.target)
                attacks.setdefault(key, Attack(*key)).orders.append(order)
    for side, orders in drafts.items():
        for order in orders:
            keys = [(order.partner, kind, order.target) for kind in (*STRIKES, "implant")]
            if backed := next((attacks[key] for key in keys if key in attacks), None):
                backed.support.append((side, order))
    return list(attacks.values())


def contest(rivals: Sequence[Attack], roll: Roll) -> Attack | None:
    """The best margin over its own number wins. Those who tie for it roll again, until one leads."""
    for attack in rivals:
        attack.throw(roll)
    leaders = [attack for attack in rivals if attack.margin >= 0]
    while leaders:
        best = max(attack.margin for attack in leaders)
        leaders = [attack for attack in leaders if attack.margin == best]
        if len(leaders) == 1:
            leaders[0].won = True
            return leaders[0]
        for attack in leaders:
            attack.throw(roll)
    return None
