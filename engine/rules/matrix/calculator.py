"""`whitecell calc matrix odds`."""

from typing import Annotated, Any

from pydantic import BaseModel

from engine.core.fields import Arg
from engine.core.refusal import Refusal, listed
from engine.core.ruleset import Question
from engine.rules.matrix import methods
from engine.rules.matrix.methods import Grade, Method

_READS: dict[Method, set[str]] = {
    "pros-cons": {"pros", "cons", "modifier"},
    "three-reasons": {"grade", "modifier"},
    "estimate": {"estimates"},
    "vote": {"yes", "no"},
}


class Odds(BaseModel):
    """The chance that an argument succeeds."""

    method: Annotated[Method, Arg("Method")] = "pros-cons"
    pros: Annotated[int, Arg("Reasons for", low=0, high=999)] = 0
    cons: Annotated[int, Arg("Reasons against", low=0, high=999)] = 0
    grade: Annotated[Grade | None, Arg("The umpire's grade")] = None
    modifier: Annotated[int, Arg("The side's standing modifier", low=-1, high=1)] = 0
    estimates: Annotated[list[int], Arg("Each player's chance, in per cent", low=0, high=100)] = []
    yes: Annotated[int, Arg("Votes for", low=0, high=999)] = 0
    no: Annotated[int, Arg("Votes against", low=0, high=999)] = 0


def odds(asked: Odds) -> dict[str, Any]:
    if asked.method == "umpire":
        raise Refusal("With method=umpire the umpire decides, so there are no odds.")
    if unused := sorted(asked.model_fields_set - _READS[asked.method] - {"method"}):
        reads = listed(sorted(_READS[asked.method]))
        raise Refusal(f"method={asked.method} takes {reads}, not {listed(unused, 'or')}. Name the method you mean.")
    if asked.method == "vote":
        return {"chance": float(methods.is_carried(asked.yes, asked.no))}
    if asked.method == "pros-cons":
        target = methods.pros_and_cons(asked.pros, asked.cons, asked.modifier)
    elif asked.grade:
        target = methods.graded(asked.grade, asked.modifier)
    elif asked.estimates:
        target = methods.estimated(asked.estimates)
    else:
        raise Refusal(f"That needs {'estimates=30,50,70' if asked.method == 'estimate' else 'grade=okay'} or the like.")
    return {"chance": target.chance, "needs": target.needs}


QUESTIONS = {"odds": Question(Odds, odds)}
