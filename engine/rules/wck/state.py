"""What a game in progress holds, and the options that it is played with."""

from collections.abc import Iterable
from itertools import count
from typing import Annotated, Literal

from pydantic import BaseModel

from engine.core.fields import Arg
from engine.rules.wck.outcomes import Outcome, Stake, outcome
from engine.rules.wck.parts import Mission, Side
from engine.rules.wck.tables import Quality, Result, shifted

Mark = Literal["moved", "marched", "halted", "fought", "loaded", "concealed", "shaken", "frozen"]
Interrupt = Literal[
    "screen", "air", "shift", "review", "losses", "retreat", "jamming",
    "aim", "damaged", "pair", "intercept", "strike", "attackers", "support", "site",
]  # fmt: skip
Way = Literal["road", "rail", "transporter", "air"]
Stage = Literal["screen", "air", "sams", "dogfight", "intercept", "strike", "surface", "over"]

TRUTH, PUBLIC = "truth", "public"
SET_UP = "set-up"


class Options(BaseModel):
    operations: Annotated[int, Arg("Time for operations", "It starts again after an interrupt.", kind="duration")] = 600
    planning: Annotated[int, Arg("Time for each other phase", kind="duration")] = 240
    interrupt: Annotated[int, Arg("Time to answer an interrupt", kind="duration")] = 60
    review: Annotated[bool, Arg("Hold each combat result for control")] = False
    turns: Annotated[int | None, Arg("Turns", "In place of the scenario's.", low=1, high=100)] = None


class Stack(BaseModel):
    id: str
    side: Side
    area: str
    units: list[str]
    """In the order in which they must be attacked (4.3)."""
    top: str = ""
    detected: bool = False
    marks: list[Mark] = []
    hq: str = ""
    """The command that activated it in this phase."""

    def mark(self, *marks: Mark) -> None:
        self.marks = list(dict.fromkeys([*self.marks, *marks]))

    def unmark(self, *marks: Mark) -> None:
        self.marks = [mark for mark in self.marks if mark not in marks]


class Flight(BaseModel):
    """One stack of aircraft over a battle."""

    side: Side
    mission: Mission
    units: list[str]
    level: int
    target: str = ""


class Fight(BaseModel):
    """10.2: some attackers against one defender."""

    kind: Literal["air", "strike", "surface", "special"]
    side: Side
    attackers: list[str]
    defender: str
    support: list[str] = []
    cover: list[str] = []
    stage: Literal["roll", "attacker", "defender", "review", "apply", "losses"] = "roll"
    result: Result = "NEff"
    story: str = ""
    qualities: tuple[Quality, Quality] = ("A", "A")
    steps: tuple[int, int] = (0, 0)
    """What the attackers and the defender have to lose."""
    stakes: tuple[Stake, Stake] | None = None
    owed: int = 0

    def outcome(self, rows: int = 0) -> Outcome:
        """What will happen to the counters, if the result moves so many rows in the attacker's favour."""
        attackers, defender = self.stakes or (Stake(self.steps[0]), Stake(self.steps[1]))
        return outcome(shifted(self.result, rows), attackers, defender)


class Warhead(BaseModel):
    whole_area: bool
    fallout: bool


class Retreat(BaseModel):
    stack: str
    units: list[str]


class Battle(BaseModel):
    """All that follows from one attack or air mission, in one area."""

    area: str
    side: Side
    stack: str = ""
    """The attacking stack. There is none in an air mission."""
    targets: list[str] = []
    level: int = 1
    plan: list[list[str]] = []
    special: bool = False
    doomed: list[str] = []
    """Those who make a suicidal attack (10.9)."""
    warhead: Warhead | None = None
    sweep: bool = False
    stage: Stage = "screen"
    """The next to begin."""
    asking: Side
    passes: int = 1
    flights: list[Flight] = []
    fights: list[Fight] = []
    retreats: list[Retreat] = []


class Prompt(BaseModel):
    """An open interrupt. Whether one is due depends only on what both sides know."""

    kind: Interrupt
    side: Side | None
    """None when it is control's."""
    commands: list[str] = []
    choices: list[str] = []
    unit: str = ""
    """That the choice is made for."""
    notes: list[str] = []
    """What would come of each choice."""


class Chosen(BaseModel):
    """The small choices made so far in a battle. No view holds them."""

    answers: dict[str, str] = {}
    begun: list[tuple[Side, Interrupt]] = []
    waived: list[tuple[Side, Interrupt]] = []
    """The kinds that a side has passed on."""
    fired: list[str] = []
    hit: str = ""
    """The aircraft that a SAM has just damaged."""


class Jamming(BaseModel):
    side: Side
    target: str


class Standing(BaseModel):
    """How a side's interrupts are answered without asking."""

    air: Literal["ask", "never", "always"] = "ask"
    shifts: Literal["ask", "never", "losses", "always"] = "ask"
    jamming: Literal["ask", "never", "always"] = "ask"
    retreats: Literal["ask", "auto"] = "ask"
    screen: Literal["ask", "auto"] = "auto"
    damaged: Literal["press", "abort", "ask"] = "press"
    sams: Literal["ask", "auto"] = "auto"
    aircraft: Literal["ask", "auto"] = "auto"
    attackers: Literal["ask", "auto"] = "auto"
    reserve: int = 0


class Prisoner(BaseModel):
    owner: Side
    escort: str


class Ledger(BaseModel):
    """One side's stocks and tallies."""

    standing: Standing = Standing()
    chits: int = 0
    transporters: int = 0
    warheads: int = 0
    released: bool = False
    mines: dict[str, int] = {}
    mines_found: list[str] = []
    tankers: list[str] = []
    lifted: dict[Way, int] = {}
    tried: list[str] = []
    """Special forces that have tried to get out this turn."""
    free_steps: int = 0
    steps_lost: int = 0
    bonus: int = 0
    done: list[str] = []
    """Who has finished this phase."""


class Today(BaseModel):
    """What lasts until the end of the turn."""

    sorties: dict[str, int] = {}
    grounded: list[str] = []
    spotted: list[str] = []
    suppressed: list[str] = []
    jammed: dict[str, int] = {}
    info_ops: dict[str, int] = {}
    rebuilt: list[str] = []
    hunted: list[str] = []


class State(BaseModel):
    turn: int = 0
    step: int = 0
    phase: str = SET_UP
    serial: int = 0
    """Counts the clocks that have started, all of which both sides can see."""
    closing: bool = False
    active: str = ""
    prompt: Prompt | None = None
    battle: Battle | None = None
    chosen: Chosen = Chosen()
    jamming: Jamming | None = None
    rewind: str = ""
    """The state as JSON just before the last combat result took effect, until the next order: for `overrule`."""

    steps: dict[str, int] = {}
    """Of each unit in play."""
    waiting: list[str] = []
    stacks: dict[str, Stack] = {}
    sites: dict[str, str] = {}
    aboard: dict[str, str] = {}
    pool: list[str] = []
    decoys: dict[str, str] = {}
    """Each dummy made by deception, and the unit that it poses as."""
    salvos: dict[str, int] = {}
    plans: dict[str, Mission] = {}
    boxes: dict[str, Mission] = {}
    raids: dict[str, str] = {}
    lost: dict[str, int] = {}
    """Strength points that each unit has lost in all (3.5)."""

    points: dict[str, int] = {}
    """Of each command that still functions."""
    commanders: dict[str, str] = {}
    ledgers: dict[Side, Ledger] = {}
    today: Today = Today()

    holders: dict[str, dict[str, Side]] = {}
    """Who holds each area: in truth, and as it seems to each side and in public, where a dummy passes for real."""
    weather: list[str] = ["good"]
    """Today's, then the days to come."""
    contamination: dict[str, int] = {}
    refugees: dict[str, int] = {}
    prisoners: list[Prisoner] = []

    def form(self, side: Side, area: str, units: Iterable[str]) -> Stack:
        """A new stack. Every stack is on the map for both sides to see, so its number gives nothing away."""
        number = next(number for number in count(1) if f"{side[0]}{number}" not in self.stacks)
        stack = Stack(id=f"{side[0]}{number}", side=side, area=area, units=list(units))
        self.stacks[stack.id] = stack
        return stack
