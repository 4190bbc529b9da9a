"""The ground as one viewer may know it, and their board as a picture."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from engine.core.cards import Picture
from engine.core.people import Viewer
from engine.rules.iwx import board
from engine.rules.iwx.ground.state import Drawn, Ground
from engine.rules.iwx.ground.words import alt_text
from engine.rules.iwx.scenario import SIDES, Scenario


@dataclass(eq=False)
class GroundView:
    """Most commands never look at the board, so what the viewer sees is worked out when it is first asked for."""

    whose: board.Viewer
    _ground: Ground = field(repr=False)
    _scenario: Scenario = field(repr=False)

    @cached_property
    def tokens(self) -> list[board.Token]:
        return board.seen_by(self.whose, self._ground.tokens(self._scenario))

    @cached_property
    def drawings(self) -> list[board.Drawing]:
        """Ground truth has all that control drew, and no team's sketches."""
        return [
            drawn.drawing
            for drawn in self._ground.drawings
            if drawn.board in ("all", self.whose) or drawn.author == self.whose
        ]

    @property
    def own(self) -> list[Drawn]:
        """What this viewer may erase."""
        return [drawn for drawn in self._ground.drawings if drawn.author == self.whose]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GroundView) and all(
            getattr(self, part) == getattr(other, part) for part in ("whose", "tokens", "drawings", "own")
        )

    def picture(self, turn: int, marks: Sequence[board.Mark]) -> Picture:
        """`turn` is the game's, and `marks` are the actions that this viewer may see."""
        turn, scene = max(turn, 1), self._ground.scene
        heading = f"Turn {turn} · {self._scenario.turn(scene).title}"
        shown = board.board_view(
            self._scenario, scene, self.whose, marks, heading, tokens=self.tokens, drawings=self.drawings
        )
        files = [shown.chart.backdrop.sha256] if shown.chart.backdrop else []
        name = f"board-{self.whose}-turn-{turn}.{'jpg' if files else 'png'}"
        return Picture(painter="iwx", name=name, alt=alt_text(shown), view=shown.model_dump(mode="json"), files=files)


def ground_view(ground: Ground, scenario: Scenario, viewer: Viewer) -> GroundView:
    """Rulebook 1.3.3: a side's own board, ground truth, or the engagement room's."""
    side = next((side for side in SIDES if side == viewer.side), None)
    return GroundView(side or ("control" if viewer.control else "engagement"), ground, scenario)
