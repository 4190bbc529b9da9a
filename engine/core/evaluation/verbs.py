"""The verbs of the evaluation."""

from engine.core.evaluation.assessing import AddObjective, Assess
from engine.core.evaluation.conclusions import Improve, Summary
from engine.core.evaluation.overview import Evaluation
from engine.core.evaluation.surveys import Survey
from engine.core.verbs import Verb

EVALUATION_VERBS: tuple[type[Verb], ...] = (Assess, Evaluation, AddObjective, Summary, Improve, Survey)
