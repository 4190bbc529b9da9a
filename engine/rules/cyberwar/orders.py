"""An order, and how it is written."""

from dataclasses import dataclass
from typing import Literal, get_args

from engine.rules.cyberwar.effects import EFFECTS, REBUILD_POINTS, SUPPORT_POINTS

Kind = Literal[
    "scan", "secure", "implant", "deny", "expel", "analyze", "acquire", "exploit",
    "support", "rebuild", "pay", "research",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
"""In the sequence in which they resolve."""

STRIKES = ("acquire", "exploit", "deny")
"""The attacks that an implant can be stacked on."""
ATTACKS = (*STRIKES, "implant")
LAUNCHES = (*ATTACKS, "support")
"""What uses up a server's one attack of the round."""

_OTHER_POINTS = {"support": SUPPORT_POINTS, "rebuild": REBUILD_POINTS, "research": 1, "pay": 0}


@dataclass(frozen=True)
class Order:
    kind: Kind
    target: str = ""
    """A node, or for research a track."""
    source: str = ""
    amount: int = 1
    """Levels of security, or points of research."""
    mask: str = ""
    """The side to impersonate. An acquire or exploit with a mask is the manipulate effect."""
    partner: str = ""
    """The side whose attack is supported."""
    movable: bool = False
    """The player named no source, so another may be chosen to make room for a later order."""

    @property
    def effect(self) -> str:
        return "manipulate" if self.mask else self.kind

    @property
    def points(self) -> int:
        """Before any surcharge."""
        effect = self.effect
        return self.amount * (EFFECTS[effect].points if effect in EFFECTS else _OTHER_POINTS[effect])

    @property
    def rank(self) -> tuple[int, str, str]:
        return KINDS.index(self.kind), self.target, self.source

    def __str__(self) -> str:
        """As it can be typed."""
        words = [self.effect, "exploit" if self.mask and self.kind == "exploit" else "", self.target]
        if self.kind == "research":
            words.append(str(self.amount))
        elif self.amount > 1:
            words.append(f"x{self.amount}")
        for keyword, value in (("from", self.source), ("as", self.mask), ("for", self.partner)):
            words.append(f"{keyword} {value.upper()}" if value else "")
        return " ".join(filter(None, words))
