"""What is stored. Everything in `Battle` is public; the plans are the only secrets."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, PlainSerializer, PlainValidator

from engine.rules.soldier_chess.deck import FULL_DECK
from engine.rules.soldier_chess.position import OPENING, Position, read_fen
from engine.rules.soldier_chess.units import ENEMY, SIDES, SQUARES, Side, both_names, side_of

Phase: TypeAlias = Literal["plan", "move", "follow-up"]
ORDERS_EACH = 2
TARGETS_EACH = 3


def _position(value: Any) -> Position:
    return value if isinstance(value, Position) else read_fen(value)


StoredPosition = Annotated[Position, PlainValidator(_position), PlainSerializer(lambda position: position.fen, str)]


class Friction(BaseModel):
    """What hampers or helps a brigade until the end of its next move."""

    halted: list[int] = []
    reach: int | None = None
    credit: int = 0
    holds_fire: bool = False
    jammed: bool = False


class Brigade(BaseModel):
    lost: list[str] = []
    """Its destroyed units, earliest first."""
    orders_left: int = ORDERS_EACH
    orders_used: list[str] = []
    dug_in: list[int] = []
    victors: list[int] = []
    """Its units that won an assault on its last move."""
    beaten: list[int] = []
    """Its units that lost one."""
    friction: Friction = Friction()
    seconds: float = 0
    """On its chess clock when that last stopped."""
    missed: int = 0
    """Moves in a row for which its time ran out."""
    always_follows_up: bool = False
    """Its standing order against a computer: keep each move open while an order could follow it."""


class OpenFollowUp(BaseModel):
    """Step 5 of the move just made. It stays open, without holding up the game, until the enemy acts."""

    turn: int
    friction: Friction
    """As that move left it."""


class Battle(BaseModel):
    position: StoredPosition = OPENING
    phase: Phase = "move"
    side: Side = "white"
    """Whose move it is. In a follow-up, the position has already passed to the enemy."""
    turn: int = 1
    last_turn: int = 1
    deck: list[int] = list(FULL_DECK)
    brigades: dict[Side, Brigade] = {side: Brigade() for side in SIDES}
    seen: dict[str, int] = {}
    """How often each position has appeared since the last that cannot come back, or the last failed assault."""
    last_move: tuple[int, int] | None = None
    last_won: bool = True
    draw_offer: Side | None = None
    follow_up: OpenFollowUp | None = None
    followed_up: bool = False
    """The enemy's follow-up has changed the board since this move began."""

    def in_follow_up(self, follow_up: OpenFollowUp) -> "Battle":
        """A copy that stands at that step 5. A unit that Murphy has since halted cannot slip away in it."""
        side = ENEMY[self.side]
        brigade = self.brigades[side]
        halted = [*follow_up.friction.halted, *brigade.friction.halted]
        brigade = brigade.model_copy(update={"friction": follow_up.friction.model_copy(update={"halted": halted})})
        step = {"side": side, "phase": "follow-up", "turn": follow_up.turn, "follow_up": None, "followed_up": False}
        return self.model_copy(update={**step, "brigades": {**self.brigades, side: brigade}})

    def vacate(self, square: int) -> None:
        """A unit has left this square, and leaves behind whatever marked it there."""
        for brigade in self.brigades.values():
            for marks in (brigade.dug_in, brigade.victors, brigade.beaten, brigade.friction.halted):
                marks[:] = [marked for marked in marks if marked != square]
        if self.follow_up:
            self.follow_up.friction.halted = [at for at in self.follow_up.friction.halted if at != square]

    def close_follow_up(self) -> None:
        """The enemy can no longer assault before this move, so the mover's last results earn it no more credits."""
        self.follow_up = None
        self.brigades[self.side].victors, self.brigades[self.side].beaten = [], []

    def count_loss(self, square: int) -> None:
        unit = self.position.board[square]
        self.brigades[side_of(unit)].lost.append(unit)
        self.vacate(square)

    def destroy(self, square: int) -> None:
        self.count_loss(square)
        self.position = self.position.removed(square)


class Point(BaseModel):
    """An enemy unit on a square (1.3): a decision point or a high-payoff target."""

    kind: str
    square: int
    status: Literal["set", "held", "reached", "used"] = "set"
    """Only a target is `held`, and only a decision point is `reached`."""

    def is_among(self, points: Iterable["Point"]) -> bool:
        return any((point.kind, point.square) == (self.kind, self.square) for point in points)

    @property
    def words(self) -> str:
        return f"{both_names(self.kind)} on {SQUARES[self.square]}"


class Plan(BaseModel):
    decision_point: Point | None = None
    targets: list[Point] = []
    ready: bool = False


class Proposal(BaseModel):
    side: Side
    modules: dict[str, bool]

    @property
    def code(self) -> str:
        """Names these terms in a button, so that nobody agrees to terms that have since changed."""
        return "".join("y" if chosen else "n" for chosen in self.modules.values())


class State(BaseModel):
    battle: Battle = Battle()
    plans: dict[Side, Plan] = {side: Plan() for side in SIDES}
    proposal: Proposal | None = None
