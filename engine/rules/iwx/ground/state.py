"""How the board and the trackers differ from the storyline. What nobody has touched is read from the scenario."""

from typing import Literal, Self, TypeAlias

from pydantic import BaseModel

from engine.parts.map.geography import Point
from engine.rules.iwx.board import Drawing, Report, Ring, Token, tokens_at
from engine.rules.iwx.scenario import Scenario, Side, Track

Board: TypeAlias = Literal["control", "blue", "red", "all"]
Author: TypeAlias = Literal["control", "blue", "red"]


class Change(BaseModel):
    """What control has done to one token. None leaves it as the storyline has it."""

    at: Point | None = None
    bound_for: Point | None = None
    halted: bool = False
    """It stays put next turn, whatever the storyline says."""
    known: bool | None = None
    report: Report | None = None
    ring: Ring | None = None
    ring_known: bool = False
    removed: bool = False

    def applied_to(self, token: Token) -> Token:
        at, bound_for = self.at or token.at, self.bound_for or token.bound_for
        return token.model_copy(
            update={
                "at": at,
                "bound_for": None if self.halted or bound_for == at else bound_for,
                "known": token.known if self.known is None else self.known,
                "report": self.report,
                "ring": self.ring,
                "ring_known": self.ring_known,
            }
        )


class Drawn(BaseModel):
    author: Author
    number: int
    """Counted for each author alone, so that it says nothing of the others."""
    board: Board
    drawing: Drawing


class Level(BaseModel):
    """A tracker's value, and what it was when the turn opened."""

    now: int
    before: int

    @classmethod
    def steady(cls, value: int) -> Self:
        return cls(now=value, before=value)


class Ground(BaseModel):
    scene: int = 1
    """The scenario's turn that is being played, which skipping or repeating sets apart from the game's."""
    track: Track = "expected"
    added: list[Token] = []
    changes: dict[str, Change] = {}
    """By `Token.key`."""
    drawings: list[Drawn] = []
    drawn: dict[Author, int] = {}
    influence: dict[str, dict[Side, Level]] = {}
    """By `Token.key`."""
    will: dict[str, Level] = {}
    """By side, or by `Token.key`."""

    def roll_call(self, scenario: Scenario) -> list[Token]:
        """Every token as it entered the board, with those that control has since taken off."""
        storyline = {token.key: token for token in tokens_at(scenario, self.scene, self.track)}
        return list((storyline | {token.key: token for token in self.added}).values())

    def tokens(self, scenario: Scenario) -> list[Token]:
        """Ground truth."""
        changed = ((token, self.changes.get(token.key)) for token in self.roll_call(scenario))
        return [
            change.applied_to(token) if change else token
            for token, change in changed
            if not (change and change.removed)
        ]

    def change(self, token: Token) -> Change:
        return self.changes.setdefault(token.key, Change())
