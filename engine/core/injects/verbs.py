"""The verbs of control's desk."""

from engine.core.verbs import Verb

INJECT_VERBS: tuple[type[Verb], ...] = ()
