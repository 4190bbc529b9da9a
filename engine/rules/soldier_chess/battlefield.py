"""The public battle with its ground and conditions, and the moves that are open in it."""

from dataclasses import dataclass, replace

from engine.rules.soldier_chess.movement import candidate_moves, in_check, is_safe, legal_moves
from engine.rules.soldier_chess.position import Move, Position
from engine.rules.soldier_chess.scenario import NO_SITUATIONS, Options, Scenario, Situations
from engine.rules.soldier_chess.situations import CONDITIONS
from engine.rules.soldier_chess.state import Battle, Brigade
from engine.rules.soldier_chess.terrain import Ground, ground_of
from engine.rules.soldier_chess.units import SQUARES, Side, distance, name_of, side_of


@dataclass(frozen=True)
class Battlefield:
    """It holds no secret, so whatever is worked out from it may be shown to anyone."""

    battle: Battle
    options: Options
    ground: Ground
    situations: Situations

    @classmethod
    def of(cls, battle: Battle, scenario: Scenario, options: Options) -> "Battlefield":
        ground = ground_of(scenario.features) if options.terrain else ground_of()
        return cls(battle, options, ground, scenario.situations if options.situations else NO_SITUATIONS)

    @property
    def position(self) -> Position:
        return self.battle.position

    @property
    def side(self) -> Side:
        return self.battle.side

    @property
    def brigade(self) -> Brigade:
        return self.battle.brigades[self.side]

    @property
    def conditions(self) -> list[str]:
        cycles = (self.situations.light, self.situations.weather)
        return [cycle.at(self.battle.turn) for cycle in cycles if cycle]

    @property
    def truce(self) -> bool:
        truce = self.situations.truce
        return truce is not None and truce.first_turn <= self.battle.turn <= truce.last_turn

    def in_follow_up(self) -> "Battlefield":
        """As it is for the side that has just moved, while its step 5 is open."""
        follow_up = self.battle.follow_up
        return replace(self, battle=self.battle.in_follow_up(follow_up)) if follow_up else self

    def checked(self, side: Side) -> bool:
        return in_check(self.position.board, self.ground, side)

    def label(self, square: int) -> str:
        """`armor on a1`."""
        return f"{name_of(self.position.board[square])} on {SQUARES[square]}"

    def full_label(self, square: int) -> str:
        return f"{side_of(self.position.board[square]).upper()}'s {self.label(square)}"

    def legal(self) -> list[Move]:
        """The moves of chess over this ground, and with combat each artillery raid."""
        position = self.position
        moves = legal_moves(position, self.ground)
        return moves + [raid for raid in self.raids() if is_safe(position, self.ground, raid)]

    def raids(self) -> list[Move]:
        board = self.position.board
        return [
            move._replace(raid=True)
            for move in (candidate_moves(self.position, self.ground) if self.options.combat else ())
            if board[move.origin] in "Nn" and self.position.defender(move) is not None
        ]

    def moves(self) -> list[Move]:
        """What the mover may do. House rule: hindrances lapse in check, or if they would leave no move at all."""
        legal = self.legal()
        if self.checked(self.position.mover):
            return legal
        return [move for move in legal if not self.hindrance(move, self.position.defender(move) is not None)] or legal

    def hindrance(self, move: Move, assaults: bool) -> str | None:
        """What forbids, for now, something that the unit could otherwise do."""
        kind, friction = self.position.board[move.origin].upper(), self.brigade.friction
        if move.origin in friction.halted:
            return f"Your {self.label(move.origin)} is halted, or has acted already, on this move"
        if assaults and (self.truce or friction.holds_fire):
            return "Nobody may assault during the truce" if self.truce else "Murphy forbids you to assault on this move"
        if kind not in "QRB":
            return None
        limits = [(name.capitalize(), CONDITIONS[name].reach.get(kind)) for name in self.conditions]
        for cause, reach in (*limits, ("Murphy", friction.reach)):
            if reach is not None and distance(move.origin, move.target) > reach:
                limit = f"holds your {name_of(kind)} to {reach} squares" if reach else f"grounds your {name_of(kind)}"
                return f"{cause} {limit}"
        return None
