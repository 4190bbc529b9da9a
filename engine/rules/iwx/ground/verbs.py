"""The verbs of the board and the trackers."""

from engine.core.verbs import Verb

VERBS: tuple[type[Verb], ...] = ()
