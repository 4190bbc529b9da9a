"""What the rules remember: the true board, and for each side its points, its draft and what it has seen."""

from pydantic import BaseModel, Field

from engine.rules.cyberwar import network
from engine.rules.cyberwar.effects import TRACKS, Track
from engine.rules.cyberwar.orders import Order

SOMEONE = "someone"
"""Stands for a side that the viewer cannot name."""


class Holding(BaseModel):
    """One side's grip on a node, overt or covert."""

    side: str
    mask: str = ""
    exposed_to: list[str] = Field(default_factory=list)

    def seems(self, viewer: str) -> str:
        """Whose it looks like. Nobody is taken in by a mask of themselves."""
        if not self.mask or viewer == self.side or viewer in self.exposed_to:
            return self.side
        return SOMEONE if self.mask == viewer else self.mask

    def expose(self, viewer: str) -> bool:
        """Returns whether that took a mask off."""
        masked = self.seems(viewer) != self.side
        if masked:
            self.exposed_to.append(viewer)
        return masked


class Node(BaseModel):
    holder: Holding | None = None
    strength: int = 1
    exploits: list[Holding] = Field(default_factory=list)
    denied: bool = False

    @property
    def owner(self) -> str | None:
        return self.holder.side if self.holder else None

    @property
    def holdings(self) -> list[Holding]:
        return [self.holder, *self.exploits] if self.holder else self.exploits

    def exploited_by(self, side: str) -> bool:
        return any(exploit.side == side for exploit in self.exploits)


class Sighting(BaseModel):
    """What one side knows of a node. Masks are taken at face value."""

    owner: str | None = None
    strength: int | None = None
    intruders: list[str] = Field(default_factory=list)
    denied: bool = False
    mask: str = ""
    """The mask that the viewer wears here; for control, the owner's."""
    in_sight: bool = False
    """The owner is as it stands now, and not a memory."""
    exact: bool = False
    """So is the strength."""


class Ransom(BaseModel):
    side: str
    """Who holds it."""
    last_round: int


class Trace(BaseModel):
    """A failed attack or an implant, which its victim can attribute by analyzing in that round or the next."""

    round: int
    side: str
    victim: str
    kind: str
    target: str


class Player(BaseModel):
    """A side's own affairs. It may know everything here."""

    points: int = 0
    research: dict[Track, int] = Field(default_factory=lambda: dict.fromkeys(TRACKS, 0))
    draft: list[Order] = Field(default_factory=list)
    ready: bool = False
    out: bool = False
    known: dict[str, Sighting] = Field(default_factory=dict)
    barred: list[str] = Field(default_factory=list)
    """Bases on which its implant failed last round."""
    courting: str = ""
    """The side that it has offered an alliance. Two that court each other are allies."""


class State(BaseModel):
    round: int = 0
    nodes: dict[str, Node] = Field(default_factory=dict)
    players: dict[str, Player] = Field(default_factory=dict)
    ransoms: dict[str, Ransom] = Field(default_factory=dict)
    """By victim."""
    traces: list[Trace] = Field(default_factory=list)
    time_is_up: bool = False

    @property
    def standing(self) -> list[str]:
        return [side for side, player in self.players.items() if not player.out]

    def owned(self, side: str) -> list[str]:
        return [name for name in network.SERVERS if self.nodes[name].owner == side]

    def exploited(self, side: str) -> list[str]:
        return [name for name, node in self.nodes.items() if node.exploits and node.exploited_by(side)]

    def linked(self, side: str) -> set[str]:
        return network.linked(side, {*self.owned(side), *self.exploited(side)})

    def ally_of(self, side: str) -> str:
        courted = self.players[side].courting
        return courted if courted and self.players[courted].courting == side else ""
