"""The verbs with which control says what the exercise is for, and notes and rates how it went."""

from collections.abc import Sequence
from itertools import count
from typing import Annotated, Any, ClassVar

from engine.core import notices
from engine.core.cards import Button, Remediable, card, clipped, said
from engine.core.evaluation import notebook, subjects
from engine.core.evaluation.buttons import EVALUATION, REPORT
from engine.core.evaluation.keys import GENERAL, LONGEST_TITLE, MOST_OBJECTIVES, Objective, fault_in_id, key_for
from engine.core.evaluation.mentions import tested_by
from engine.core.evaluation.notebook import NOTE_KINDS, RATINGS, Note, Notebook, NoteKind, Rating
from engine.core.evaluation.objectives import objectives_of
from engine.core.fields import Arg, Choice, Spec, Values, specs_of
from engine.core.needs import NOTE_SUBJECTS, NOTEBOOK
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.verbs import ALWAYS, STAFF, Access, Hints, Verb

MOST_NOTES = 2_000
RECENT_SUBJECTS = 20
LEAD_EVALUATOR = Access("control's lead, a deputy or a facilitator", lambda viewer: viewer.holds("facilitator"))


class Evaluating(Verb):
    """It is no move of the game, so `undo` passes over it, and it goes on after the rooms have gone."""

    who = STAFF
    stages = ALWAYS
    undoable = False
    outlives_rooms = True
    opens_form = True
    submit_label = "Save"
    menu_group = "review"
    needs: ClassVar[tuple[str, ...]] = (NOTEBOOK,)


def objective_menu(play: AnyPlay) -> list[Choice]:
    named = [Choice(value=one.id.replace("_", "-"), label=clipped(one.name, 75)) for one in objectives_of(play)]
    return [*named, Choice(value=GENERAL, label="No one objective")]


def with_objectives(verb: type[Verb], play: AnyPlay | None) -> list[Spec]:
    """The verb's fields, where `objective` is one of this game's."""
    menu: dict[str, Any] = {"kind": "choice", "choices": objective_menu(play)} if play else {}
    return [spec.model_copy(update=menu) if spec.name == "objective" else spec for spec in specs_of(verb)]


def picked(play: AnyPlay, key: str) -> list[str]:
    """What an objective's menu starts on."""
    return [choice.value for choice in objective_menu(play) if key_for(choice.value) == key]


def number_in(given: Values, name: str) -> int:
    text = "".join(given.get(name, ()))
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def rate_button(objective: Objective) -> Button:
    return Button(label=f"Rate {objective.id}", command=f"assess {objective.key}", form=True, style="primary")


class Assess(Evaluating):
    """Note what you saw, against an objective, for the report. The lead adds a rating. Players are not told.

    Write `general` for a note that belongs to no objective. `note=3` corrects note 3. The ratings are P (performed
    without challenges), S (some challenges), M (major challenges) and U (unable to be performed).
    """

    verb = "assess"
    heading = "Note for the report"
    needs = (NOTEBOOK, NOTE_SUBJECTS)
    objective: Annotated[str, Arg("Objective", kind="word", bare=True)]
    text: Annotated[str, Arg("What did you see?", "Who did what, and why it matters.", kind="long", bare=True)] = ""
    kind: Annotated[NoteKind, Arg("Kind of note")] = "observation"
    about: Annotated[str, Arg("About", "An inject's id, or a few words.", length=subjects.LONGEST, in_form=False)] = ""
    rating: Annotated[Rating | None, Arg("Rate the objective", "It can wait until the end.", in_form=False)] = None
    on: Annotated[str, Arg("The kind of card", "Its button fills this in.", kind="word", in_form=False)] = ""
    note: Annotated[int | None, Arg("The note to correct", low=1, in_form=False)] = None
    remove: Annotated[bool, Arg("Remove this note", in_form=False)] = False

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        return with_objectives(cls, play)

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        events, about = play.records.events, "".join(given.get("about", ()))
        choices = {
            "kind": [Choice(value=kind, label=words) for kind, words in NOTE_KINDS.items()],
            "rating": [Choice(value=letter, label=f"{letter}: {words}") for letter, words in RATINGS.items()],
        }
        if note := Notebook(events).notes.get(number_in(given, "note")):
            saved: Values = {"objective": picked(play, note.objective), "text": [note.text], "kind": [note.kind]}
            return Hints(choices, saved=saved, also=["remove"])
        seen = subjects.event_meant(events, about) if subjects.is_a_mark(about) else None
        seen = seen or subjects.latest(events, "".join(given.get("on", ())))
        offered = [seen] if seen else [] if about else subjects.recent(events, RECENT_SUBJECTS)
        menu = {subjects.mark_of(event): clipped(subjects.in_words(event, events), 75) for event in offered}
        choices["about"] = [Choice(value=mark, label=words) for mark, words in menu.items()]
        objectives = objectives_of(play)
        tested = tested_by(subjects.objectives_named_by(seen, events), objectives) if seen else []
        values = {"objective": picked(play, tested[0].key if tested else GENERAL)} if tested or not objectives else {}
        values |= {"about": list(menu)} if seen else {}
        rates = LEAD_EVALUATOR.admits(play.actor) and objectives and not (about or seen)
        also = ["about"] * bool(about or menu) + ["rating"] * bool(rates)
        return Hints(choices, values, also=also, only=[] if objectives else ["text", "kind", *also])

    def wants_form(self, play: AnyPlay) -> bool:
        return not (self.text or self.rating or self.note)

    def apply(self, play: AnyPlay) -> None:
        book, objectives = Notebook(play.records.events), objectives_of(play)
        objective = next((one for one in objectives if one.key == key_for(self.objective)), None)
        news = [self._write(play, book, objective)] if self.text or self.note else []
        buttons = [EVALUATION]
        if self.rating:
            news.append(self._rate(play, objective, self.rating))
            unrated = [one for one in objectives if one.key not in book.ratings and one is not objective]
            buttons.insert(0, rate_button(unrated[0]) if unrated else REPORT)
        elif not self.remove:
            buttons.insert(0, Button(label="Correct it", command=f"assess note={self.note or book.next_note}"))
        play.reply(card(None, " ".join(news), buttons=buttons), "assessed")

    def _write(self, play: AnyPlay, book: Notebook, objective: Objective | None) -> str:
        given = {"objective": objective.key if objective else GENERAL, "text": self.text, "kind": self.kind}
        given |= {"about": self._subject(play)}
        if self.note:
            changes = {name: value for name, value in given.items() if name in self.model_fields_set}
            note = self._own(play, book).model_copy(update=changes | ({"text": ""} if self.remove else {}))
        elif self.remove:
            raise Remediable(
                "Say which note to remove, such as note=3.", [Button(label="See the notes", command="evaluation")]
            )
        elif book.next_note > MOST_NOTES:
            raise Refusal(f"A game can have at most {MOST_NOTES:,} notes. Add this to an earlier one.")
        else:
            turn = play.rules.turn(play.state) if play.game.stage == "running" else None
            whose = {"author": play.table.name_of(play.me), "by": play.me, "at": play.now, "turn": turn}
            note = Note.model_validate({"number": book.next_note, **given, **whose})
        where = f" under {objective.id}" if objective else ""
        deed = "removed" if not note.text else f"{'corrected' if self.note else 'kept'}{where}"
        entry = card([f"Note {note.number}, {deed} by ", play.table.who(play.me)], said(note.text))
        play.record(notices.CONTROL, entry, notebook.OBSERVATION, note.model_dump())
        return f"Note {note.number} is {deed}."

    def _subject(self, play: AnyPlay) -> str:
        event = subjects.event_meant(play.records.events, self.about) if self.about else None
        if event is None and subjects.is_a_mark(self.about):
            raise Refusal("That card is not from this game. Leave out what the note is about, or say it in words.")
        return subjects.in_words(event, play.records.events) if event else self.about

    def _own(self, play: AnyPlay, book: Notebook) -> Note:
        note = book.notes.get(self.note or 0)
        if note is None:
            raise Remediable(f"There is no note {self.note}.", [Button(label="See the notes", command="evaluation")])
        if note.by != play.me and not LEAD_EVALUATOR.admits(play.actor):
            raise Refusal(f"Note {note.number} is {note.author}'s. Only they or the lead can change it.")
        return note

    def _rate(self, play: AnyPlay, objective: Objective | None, rating: str) -> str:
        if not LEAD_EVALUATOR.admits(play.actor):
            raise Refusal(f"Only {LEAD_EVALUATOR.words} can give a rating. Send your note without it.")
        if objective is None:
            raise Remediable(
                "A rating is for one objective. Pick one, or add one.",
                [Button(label="Add an objective", command="add-objective")],
            )
        news = f"{objective.id} is rated {rating}: {RATINGS[rating].lower()}."
        entry = card(None, [play.table.who(play.me), f": {news}"])
        play.record(notices.CONTROL, entry, notebook.RATING, {"objective": objective.key, "rating": rating})
        return news


class AddObjective(Evaluating):
    """Add an objective: something that the exercise is for. With the id of one that it has, reword that one."""

    verb = "add-objective"
    heading = "Add an objective"
    needs = ()
    title: Annotated[str, Arg("What should the players show or learn?", kind="long", bare=True, length=LONGEST_TITLE)]
    id: Annotated[str, Arg("Its id", "One word. By default O1, O2 and so on.", length=80)] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        key = key_for("".join(given.get("id", ())))
        return Hints(values={"title": [one.title for one in objectives_of(play) if one.key == key]})

    def apply(self, play: AnyPlay) -> None:
        known, state = {one.key: one for one in objectives_of(play)}, play.game.evaluation
        name = self.id or next(f"O{number}" for number in count(len(known) + 1) if f"o{number}" not in known)
        if fault := fault_in_id(name):
            raise Refusal(fault)
        earlier = known.get(key_for(name))
        if not earlier and len(known) >= MOST_OBJECTIVES:
            raise Refusal(f"A game can have at most {MOST_OBJECTIVES} objectives.")
        objective = Objective(id=earlier.id if earlier else name, title=" ".join(self.title.split()))
        state.objectives = list({one.key: one for one in (*state.objectives, objective)}.values())
        news = [f"Objective {objective.id} is {'reworded' if earlier else 'added'}: ", said(objective.title)]
        play.record(notices.CONTROL, card(None, news), notebook.OBJECTIVE, objective.model_dump())
        buttons = [Button(label="Add another", command=self.verb), EVALUATION]
        play.reply(card(None, news, buttons=buttons), notebook.OBJECTIVE)
