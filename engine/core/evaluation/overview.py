"""Control's overview of the evaluation, from which every part of it is one press away."""

from typing import Annotated

from engine.core.cards import Button, Card, Line, Text, bold, card, clipped, italic, joined, line, said
from engine.core.evaluation import surveys
from engine.core.evaluation.assessing import LEAD_EVALUATOR, objective_menu, rate_button
from engine.core.evaluation.buttons import EVALUATION, REPORT
from engine.core.evaluation.conclusions import ADD_TO_THE_PLAN
from engine.core.evaluation.keys import GENERAL, PLAN, Objective, key_for
from engine.core.evaluation.notebook import NOTE_KINDS, RATINGS, Improvement, Note, Notebook
from engine.core.evaluation.objectives import objectives_of
from engine.core.evaluation.subjects import note_button
from engine.core.fields import Arg, Choice, Values, pick
from engine.core.needs import NOTEBOOK
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted
from engine.core.verbs import ALWAYS, STAFF, Hints, Verb

MOST_OBJECTIVE_BUTTONS = 10
PAGE = 10


class Evaluation(Verb):
    """The objectives with their ratings and notes, the summary, the improvement plan and the survey.

    Name an objective to read its notes, or `plan` for the improvement plan.
    """

    verb = "evaluation"
    menu_group = "review"
    who = STAFF
    stages = ALWAYS
    question = True
    needs = (NOTEBOOK,)
    of: Annotated[str, Arg("Objective", "Or general, or plan.", kind="word", bare=True)] = ""
    page: Annotated[int, Arg("Page", low=1, in_form=False)] = 1

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(choices={"of": [*objective_menu(play), Choice(value=PLAN, label="The improvement plan")]})

    def apply(self, play: AnyPlay) -> None:
        book, objectives = Notebook(play.records.events), {one.key: one for one in objectives_of(play)}
        key = key_for(pick("That", self.of, [*objectives, GENERAL, PLAN])) if self.of else ""
        if not key:
            content = _overview(play, book, list(objectives.values()))
        elif key == PLAN:
            lines = {number: _improvement(one) for number, one in book.plan.items()}
            content = self._paged("The improvement plan", None, lines, "improvement-plan number", [ADD_TO_THE_PLAN])
        else:
            lines = {note.number: _note(note) for note in book.notes_on(key)}
            add = Button(label="Add a note", command=f"assess {key}", form=True)
            title, rating, buttons = line("Notes on no one objective"), None, [add]
            if objective := objectives.get(key):
                title, rating = said(objective.name), _rating(book, key)
                buttons = [rate_button(objective) if LEAD_EVALUATOR.admits(play.actor) else add]
                buttons.append(Button(label="Reword it", command=f"add-objective id={key}", form=True))
            content = self._paged(title, rating, lines, "assess note", buttons)
        play.reply(content, self.verb)

    def _paged(self, title: Text, first: Text, lines: dict[int, Line], change: str, buttons: list[Button]) -> Card:
        numbers = list(lines)[(self.page - 1) * PAGE : self.page * PAGE]
        if self.page > 1 and not numbers:
            raise Refusal("There are not that many pages.")
        changes = [Button(label=f"Change {number}", command=f"{change}={number}", form=True) for number in numbers]
        if len(lines) > self.page * PAGE:
            changes.append(Button(label="More", command=f"evaluation {self.of} page={self.page + 1}"))
        shown = [lines[number] for number in numbers] or [line("Nothing is written here yet.")]
        return card(title, first, *shown, buttons=[*buttons, *changes, EVALUATION], tone="control")


def _rating(book: Notebook, key: str) -> str:
    letter = book.ratings.get(key)
    return f"{letter}: {RATINGS[letter].lower()}" if letter else "Not rated"


def _note(note: Note) -> Line:
    kind = "" if note.kind == "observation" else f"{NOTE_KINDS[note.kind]}: "
    source = [note.author, f"turn {note.turn}" if note.turn else "", clipped(note.about, 60)]
    return line(bold(f"{note.number}. {kind}"), said(note.text), " ", italic(f"({', '.join(filter(None, source))})"))


def _improvement(one: Improvement) -> Line:
    facts = {"Action": one.action, "Who": one.owner, "Contact": one.contact, "From": one.start, "By": one.finish}
    details = joined(([f"{name}: ", said(text)] for name, text in facts.items() if text), " · ")
    return line(bold(f"{one.number}. "), said(one.issue), "\n" if details else None, details)


def _overview(play: AnyPlay, book: Notebook, objectives: list[Objective]) -> Card:
    leads, general = LEAD_EVALUATOR.admits(play.actor), book.notes_on(GENERAL)
    lines: list[Text] = [
        [bold(f"{one.id} "), said(one.title), f"\n{_rating(book, one.key)} · {counted(len(notes), 'note')}"]
        for one in objectives
        for notes in [book.notes_on(one.key)]
    ]
    opening = [Button(label=one.id, command=f"evaluation {one.key}") for one in objectives]
    if len(opening) > MOST_OBJECTIVE_BUTTONS:
        opening = [Button(label="Open an objective", command="evaluation", form=True)]
    summary = Button(label=f"{'Edit' if book.summary else 'Write'} the summary", command="report-summary", form=True)
    return card(
        "Evaluation",
        *(lines or ["This game has no objectives yet. Add what it is for, and the report will be built on them."]),
        fields=[
            ("Other notes", str(len(general)) if general else None),
            ("Summary", said(clipped(book.summary, 200)) or "Not written yet"),
            ("Improvement plan", counted(len(book.plan), "line") if book.plan else "Empty"),
            ("Survey", " ".join(surveys.standings(play))),
        ],
        footer=f"Open an objective to read its notes{' and rate it' if leads else ''}." if objectives else None,
        buttons=[
            *opening,
            *([Button(label="Other notes", command=f"evaluation {GENERAL}")] if general else []),
            note_button(),
            Button(label="Add an objective", command="add-objective"),
            *([summary] if leads else []),
            Button(label="The plan", command=f"evaluation {PLAN}") if book.plan else ADD_TO_THE_PLAN,
            *surveys.leads_buttons(play),
            REPORT,
        ],
        tone="control",
    )
