"""The verbs of the board and the trackers."""

from engine.core.verbs import Verb
from engine.rules.iwx.ground import drawing, showing, tokens, tracking

VERBS: tuple[type[Verb], ...] = (
    showing.Sketch,
    drawing.Circle,
    drawing.Arrow,
    drawing.Flag,
    drawing.Pin,
    drawing.Erase,
    showing.Show,
    showing.Peek,
    tokens.Move,
    tokens.Place,
    tokens.Remove,
    tokens.Hide,
    tokens.Reveal,
    tokens.StatusRing,
    tracking.Trackers,
    tracking.Influence,
    tracking.Will,
)
