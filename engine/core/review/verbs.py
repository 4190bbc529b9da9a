"""The verbs of the review."""

from engine.core.verbs import Verb

REVIEW_VERBS: tuple[type[Verb], ...] = ()
