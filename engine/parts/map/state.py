"""How the board differs from the storyline. What nobody has touched is read from the scenario."""

from collections.abc import Callable, Collection

from pydantic import BaseModel

from engine.core.mutable import Mutable
from engine.parts.map.grid import Grid, Point
from engine.parts.map.scenario import MapKeys
from engine.parts.map.shading import Shading
from engine.parts.map.tokens import Drawing, Report, Token, tokens_at


class Change(BaseModel):
    """What control has done to one token. None leaves it as the storyline has it."""

    at: Point | None = None
    bound_for: Point | None = None
    halted: bool = False
    """It stays put next turn, whatever the storyline says."""
    known: bool | None = None
    report: Report | None = None
    ring: str | None = None
    ring_known: bool = False
    told: dict[str, Report | None] = {}
    removed: bool = False

    def applied_to(self, token: Token) -> Token:
        at, bound_for = self.at or token.at, self.bound_for or token.bound_for
        return token.model_copy(
            update={
                "at": at,
                "bound_for": None if self.halted or bound_for == at else bound_for,
                "known": token.known if self.known is None else self.known,
                "report": self.report,
                "told": tuple(self.told.items()),
                "ring": self.ring,
                "ring_known": self.ring_known,
            }
        )


class Drawn(BaseModel):
    author: str
    """A side, or control."""
    number: int
    """Counted for each author alone, so that it says nothing of the others."""
    board: str
    """A side, control, or all."""
    drawing: Drawing


class Ground(Mutable):
    scene: int = 1
    """The scenario's turn that is being played, which skipping or repeating sets apart from the game's."""
    track: str = "expected"
    """The branch of the storyline."""
    added: list[Token] = []
    changes: dict[str, Change] = {}
    """By `Token.key`."""
    drawings: list[Drawn] = []
    drawn: dict[str, int] = {}
    shading: list[Shading] = []
    """Control's, which comes after the scenario's."""
    frame: Grid | None = None
    """The map that all these points are on."""

    def follow(self, grid: Grid) -> None:
        """If the map has a new frame, keep everything where it is on the Earth."""
        if (old := self.frame) and old is not grid and old != grid:
            self.shift(lambda point: grid.carried(point, old))
        self.frame = grid

    def shift(self, moved: Callable[[Point], Point]) -> None:
        def shifted(report: Report | None) -> Report | None:
            return report and Report(at=moved(report.at), within=report.within)

        self.added = [token.model_copy(update={"at": moved(token.at)}) for token in self.added]
        for change in self.changes.values():
            change.at, change.bound_for = change.at and moved(change.at), change.bound_for and moved(change.bound_for)
            change.report = shifted(change.report)
            change.told = {side: shifted(report) for side, report in change.told.items()}
        for drawn in self.drawings:
            at, to = drawn.drawing.at, drawn.drawing.to
            drawn.drawing = drawn.drawing.model_copy(update={"at": moved(at), "to": to and moved(to)})

    def forget(self, sides: Collection[str]) -> None:
        """These sides have left the game, and their tokens, drawings and areas go with them."""
        self.added = [token for token in self.added if token.side not in sides]
        self.drawings = [one for one in self.drawings if {one.author, one.board, one.drawing.colour}.isdisjoint(sides)]
        self.shading = [one for one in self.shading if {one.held_by, *one.seen_by}.isdisjoint(sides)]

    def roll_call(self, scenario: MapKeys) -> list[Token]:
        """Every token as it entered the board, with those that control has since taken off."""
        storyline = {token.key: token for token in tokens_at(scenario, self.scene, self.track)}
        return list((storyline | {token.key: token for token in self.added}).values())

    def tokens(self, scenario: MapKeys) -> list[Token]:
        """Ground truth."""
        changed = ((token, self.changes.get(token.key)) for token in self.roll_call(scenario))
        return [
            change.applied_to(token) if change else token
            for token, change in changed
            if not (change and change.removed)
        ]

    def change(self, token: Token) -> Change:
        return self.changes.setdefault(token.key, Change())

    def open_turn(self, scenario: MapKeys, scene: int, track: str = "expected") -> None:
        """Set the board for a turn of the storyline. Each token goes where its arrow points.

        Control's other changes stand, except where the storyline has news.
        """
        onward = scene != self.scene
        for token in self.tokens(scenario) if onward else ():
            if (plan := self.changes.get(token.key)) and (plan.halted or plan.bound_for):
                plan.at = token.bound_for or token.at
        before = {token.key: token for token in tokens_at(scenario, self.scene, self.track)}
        self.scene, self.track = scenario.clamp(scene), track
        for token in tokens_at(scenario, self.scene, track):
            old, change = before.get(token.key), self.changes.get(token.key)
            if old is None:
                self.added = [added for added in self.added if added.key != token.key]
            if change and not (change.halted or change.bound_for) and (old is None or old.at != token.at):
                change.at = None
            if old and change and token.known and not old.known:
                change.known, change.report, change.told = None, None, {}
        for change in self.changes.values() if onward else ():
            change.halted, change.bound_for = False, None


class MapState(BaseModel):
    ground: Ground = Ground()
