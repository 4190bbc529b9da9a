"""What a game remembers for its evaluation. Notes, ratings and the plan are events: see `notebook`."""

from pydantic import BaseModel

from engine.core.evaluation.keys import Objective, Round


class Tally(BaseModel):
    """One round of the survey. It knows who has answered, and has no way to hold who answered what."""

    answered: list[str] = []
    counts: dict[str, dict[str, int]] = {}
    """By question, how many gave each answer."""
    closed: bool = False


class EvaluationState(BaseModel):
    """Undo leaves it alone."""

    objectives: list[Objective] = []
    """Those that control has added or reworded."""
    before: Tally = Tally()
    after: Tally = Tally()

    def tally(self, when: Round) -> Tally:
        return self.before if when == "before" else self.after
