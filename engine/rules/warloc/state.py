"""What the rules need to remember. Counters go by their ids and installations by their names."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pydantic import BaseModel

from engine.rules.warloc.chart import Side
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.missions import Mission

Phase: TypeAlias = Literal["setup", "air", "fires", "move", "combat", "plan"]
Arm: TypeAlias = Literal["land", "air"]
ARMS: tuple[Arm, ...] = ("land", "air")


@dataclass(frozen=True, slots=True)
class Unit:
    """A ground unit on the map."""

    hex: Hex
    reduced: bool = False
    disrupted: bool = False
    halted: bool = False
    """Cut off at a crossroads: it neither moves nor attacks this turn."""
    seen: bool = False
    """The enemy knows where it is, now and for the rest of the game."""


@dataclass(frozen=True, slots=True)
class Aircraft:
    reduced: bool = False
    grounded: bool = False
    station: Hex | None = None
    """Where it is on patrol."""
    retasked: bool = False
    """Its patrol was not on the tasking order."""


@dataclass(frozen=True, slots=True)
class Sortie:
    mission: Mission
    target: str = ""
    """A counter's id, an installation's name or a hex's number."""
    via: tuple[Hex, ...] = ()
    """The turning points of a strike's route, if the player gave one."""


@dataclass(frozen=True, slots=True)
class Move:
    unit: str
    path: tuple[Hex, ...]
    cost: int = 0
    stopped: bool = False
    """It entered an enemy zone or the barrier, and can go no further this turn."""
    seen: bool = True
    """The enemy watched it set out."""
    took: tuple[str, ...] = ()
    """The installations that changed hands."""


@dataclass(frozen=True, slots=True)
class Attack:
    unit: str
    target: str
    advance: bool | None = None
    """None leaves it to be asked."""


@dataclass(frozen=True, slots=True)
class Decision:
    """A retreat or an advance that waits for the unit's owner."""

    kind: Literal["retreat", "advance"]
    unit: str
    hexes: tuple[Hex, ...]
    attack: Attack


class State(BaseModel):
    round: int = 0
    side: Side = "red"
    phase: Phase = "setup"
    units: dict[str, Unit] = {}
    aircraft: dict[str, Aircraft] = {}
    due: dict[str, int] = {}
    """The round in which each reinforcement arrives."""
    disabled: list[str] = []
    captured: list[str] = []
    tasking: dict[str, Sortie] = {}
    """Both sides' tasking orders, by aircraft. An entry stands from turn to turn until it is changed."""
    sorties: dict[str, Sortie] = {}
    """What will fly when this air phase ends."""
    standing: dict[str, str] = {}
    """Whom each patrol and battery engages, where its owner has said."""
    moves: dict[Side, list[Move]] = {"blue": [], "red": []}
    """What moved in each side's latest turn."""
    strikes: dict[Side, list[Hex]] = {"blue": [], "red": []}
    """Where each side attacked in its latest turn."""
    moving: bool = False
    """Movement is open: it lasts until the turn's first ground attack."""
    firm: int = 0
    """How many of this turn's moves can no longer be taken back."""
    acted: list[str] = []
    """The units that have fired or attacked in this phase."""
    engaged: list[str] = []
    """The units that stood next to an enemy when movement ended."""
    attacks: list[Attack] = []
    """Declared, and waiting behind `decision`."""
    decision: Decision | None = None
    ending: bool = False
    """The phase ends as soon as its attacks are over."""
    ready: list[tuple[Side, Arm]] = []
    """The commands that are done with a phase that has not ended."""
    commands: dict[str, list[Arm]] = {}
    """By person, for those who have picked one."""
