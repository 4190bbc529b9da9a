"""What `whitecell calc iwx` answers."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel

from engine.core.fields import Arg
from engine.core.refusal import Refusal
from engine.core.ruleset import Question
from engine.rules.iwx import outcomes
from engine.rules.iwx.options import ASTOUNDING, CONTEST_MARGIN, CRITICAL, DEBATE, DIFFICULTY, MARGIN, PLANNING
from engine.rules.iwx.outcomes import ContestMargin, Extreme, Margin, Method, Scoresheet

Target = Annotated[int, Arg("Target number", low=-99, high=99)]
Modifier = Annotated[int, Arg("Modifier", low=-99, high=99)]


class TargetQuestion(BaseModel):
    difficulty: Annotated[list[int], replace(DIFFICULTY, bare=False)]
    planning: Annotated[list[int], replace(PLANNING, bare=False)]
    debate: Annotated[list[int], replace(DEBATE, bare=False)]
    method: Annotated[Method, Arg("Method")] = "components"
    correction: Annotated[int, Arg("Correction factor", low=-20, high=20)] = outcomes.CORRECTION

    def answer(self) -> dict[str, Any]:
        if not len(self.difficulty) == len(self.planning) == len(self.debate):
            raise Refusal("Give one score a judge, and as many for difficulty as for planning and for debate.")
        scores = zip(self.difficulty, self.planning, self.debate, strict=True)
        sheets = [Scoresheet(difficulty=hard, planning=plan, debate=talk) for hard, plan, talk in scores]
        return {"target": outcomes.target_number(sheets, self.correction, self.method)}


class OutcomeQuestion(BaseModel):
    target: Target
    dice: Annotated[list[int], Arg("The three dice", low=1, high=6)] = []
    modifier: Modifier = 0
    margin: Annotated[Margin, MARGIN] = "default"
    critical: Annotated[Extreme, CRITICAL] = "off"
    astounding: Annotated[Extreme, ASTOUNDING] = "off"

    def answer(self) -> dict[str, Any]:
        if len(self.dice) != 3 and (self.dice or self.target <= outcomes.HIGHEST_TARGET):
            raise Refusal("An outcome roll is three dice, such as: dice=6,5,4")
        outcome = outcomes.outcome_of(
            self.target, self.dice, self.modifier, self.margin, self.critical, self.astounding
        )
        return outcome.model_dump(exclude={"dice"})


class HeadToHeadQuestion(BaseModel):
    blue: Annotated[int, Arg("BLUE's total", low=-99, high=99)]
    red: Annotated[int, Arg("RED's total", low=-99, high=99)]
    margin: Annotated[ContestMargin, CONTEST_MARGIN] = "cautious"
    astounding: Annotated[Extreme, ASTOUNDING] = "off"

    def answer(self) -> dict[str, Any]:
        return outcomes.contest_of(self.blue, self.red, self.margin, self.astounding).model_dump()


class OddsQuestion(BaseModel):
    target: Target
    modifier: Modifier = 0
    critical: Annotated[Extreme, CRITICAL] = "off"
    reroll: Annotated[bool, Arg("A failure is rerolled")] = False

    def answer(self) -> dict[str, Any]:
        return {"chance": outcomes.chance(self.target, self.modifier, self.critical, reroll=self.reroll)}


QUESTIONS = {
    "target": Question(TargetQuestion, TargetQuestion.answer),
    "outcome": Question(OutcomeQuestion, OutcomeQuestion.answer),
    "head-to-head": Question(HeadToHeadQuestion, HeadToHeadQuestion.answer),
    "odds": Question(OddsQuestion, OddsQuestion.answer),
}
