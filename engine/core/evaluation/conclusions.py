"""The verbs with which control writes the report's summary and its improvement plan."""

from collections.abc import Sequence
from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Remediable, card, said
from engine.core.evaluation import notebook
from engine.core.evaluation.assessing import LEAD_EVALUATOR, Evaluating, number_in, picked, with_objectives
from engine.core.evaluation.buttons import EVALUATION, REPORT
from engine.core.evaluation.keys import key_for
from engine.core.evaluation.notebook import Improvement, Notebook
from engine.core.evaluation.objectives import objectives_of
from engine.core.fields import Arg, Spec, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.verbs import Hints

MOST_IMPROVEMENTS = 200
ADD_TO_THE_PLAN = Button(label="Add to the plan", command="improvement-plan", form=True)
_WRITTEN = ("issue", "action", "owner", "contact", "start", "finish")


class Summary(Evaluating):
    """Write the summary that the report opens with. A new one takes the place of the last."""

    verb = "report-summary"
    heading = "The report's summary"
    who = LEAD_EVALUATOR
    text: Annotated[
        str, Arg("What should the sponsor know?", "How it went, and what must change.", kind="long", bare=True)
    ] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(saved={"text": [Notebook(play.records.events).summary]})

    def wants_form(self, play: AnyPlay) -> bool:
        return "text" not in self.model_fields_set

    def apply(self, play: AnyPlay) -> None:
        entry = card(["The report's summary, by ", play.table.who(play.me)], said(self.text) or "It was removed.")
        data = {"text": self.text, "author": play.table.name_of(play.me)}
        play.record(notices.CONTROL, entry, notebook.SUMMARY, data)
        news = "The report now opens with your summary." if self.text else "The report has no summary now."
        play.reply(card(None, news, buttons=[REPORT, EVALUATION]), notebook.SUMMARY, in_place=True)


class Improve(Evaluating):
    """Add a line to the report's improvement plan: an issue, what will be done, by whom and by when.

    `number=2` changes line 2, in the fields that you give. Dates are printed as you write them.
    """

    verb = "improvement-plan"
    heading = "Improvement plan"
    issue: Annotated[str, Arg("The issue", "What went wrong, or could.", kind="long", bare=True, length=1000)] = ""
    action: Annotated[str, Arg("Corrective action", kind="long", length=1000)] = ""
    owner: Annotated[str, Arg("Who is responsible", "A team or an organisation.", length=100)] = ""
    contact: Annotated[str, Arg("Contact", "The person to ask about it.", length=100)] = ""
    objective: Annotated[str, Arg("Objective", kind="word")] = ""
    start: Annotated[str, Arg("Start date", length=40)] = ""
    finish: Annotated[str, Arg("Completion date", length=40)] = ""
    number: Annotated[int | None, Arg("The line to change", low=1, in_form=False)] = None
    remove: Annotated[bool, Arg("Remove this line", in_form=False)] = False

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        return with_objectives(cls, play)

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        line = Notebook(play.records.events).plan.get(number_in(given, "number"))
        if line is None:
            return Hints(only=[] if objectives_of(play) else list(_WRITTEN))
        saved = {name: [getattr(line, name)] for name in _WRITTEN}
        return Hints(saved={**saved, "objective": picked(play, line.objective)}, also=["remove"])

    def clear(self, spec: Spec) -> None:
        self.objective = ""

    def wants_form(self, play: AnyPlay) -> bool:
        return self.model_fields_set <= {"number"}

    def apply(self, play: AnyPlay) -> None:
        book = Notebook(play.records.events)
        if self.number and self.number not in book.plan:
            raise Remediable(
                f"The plan has no line {self.number}.", [Button(label="See the plan", command="evaluation plan")]
            )
        if not self.number and self.remove:
            raise Remediable(
                "Say which line to remove, such as number=2.", [Button(label="See the plan", command="evaluation plan")]
            )
        if not self.number and book.next_improvement > MOST_IMPROVEMENTS:
            raise Refusal(f"The plan can have at most {MOST_IMPROVEMENTS} lines.")
        earlier = book.plan[self.number] if self.number else Improvement(number=book.next_improvement)
        line = earlier.model_copy(update=self.model_dump(include=self.model_fields_set & {*_WRITTEN, "objective"}))
        if not line.issue:
            raise Refusal("Say what the issue is. The rest can wait.")
        line.objective, line.issue = key_for(line.objective), "" if self.remove else line.issue
        news = f"Line {line.number} of the improvement plan is {'removed' if self.remove else 'saved'}."
        entry = card(None, [play.table.who(play.me), f": {news}"], said(line.issue), said(line.action))
        play.record(notices.CONTROL, entry, notebook.IMPROVEMENT, line.model_dump())
        buttons = [ADD_TO_THE_PLAN, Button(label="The plan", command="evaluation plan"), REPORT]
        play.reply(card(None, news, buttons=buttons), notebook.IMPROVEMENT, in_place=True)
