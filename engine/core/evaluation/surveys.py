"""The survey. An answer is added to the totals and kept nowhere else: it makes no event, and no card repeats it."""

from collections.abc import Sequence

from engine.core import notices
from engine.core.cards import Button, Card, Remediable, Text, bold, card, code, joined, said
from engine.core.evaluation import rounds
from engine.core.evaluation.buttons import CLOSE_THE_SURVEY, REPORT, round_open
from engine.core.evaluation.keys import ROUNDS, Round, SurveyQuestion
from engine.core.fields import Choice, Spec, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.verbs import ALWAYS, HOUSEKEEPER, SEATED, Hints, OpenVerb

KIND = "survey"
ASK_THE_PLAYERS = Button(label="Ask for the survey", command="survey do=ask")
_PROMISE = f"Only totals are kept. They are shown when the survey has closed, if at least {rounds.FEWEST} answered."
_DO = [Choice(value="ask", label="Ask the players to answer"), Choice(value="close", label="Close it, for the totals")]


def standing(play: AnyPlay, when: Round) -> str:
    """It never says who has answered."""
    answered, people = rounds.progress(play.table, when)
    if when == "after" and play.game.stage != "over":
        return "The closing survey opens when the game ends."
    state = "is open" if round_open(play) == when else "has closed"
    return f"The {rounds.NAMES[when]} {state}: {answered} of {people} answered."


def standings(play: AnyPlay) -> list[str]:
    return [standing(play, when) for when in ROUNDS if rounds.asked(play.scenario.survey, when)]


def leads_buttons(play: AnyPlay) -> list[Button]:
    if not (round_open(play) and HOUSEKEEPER.admits(play.actor)):
        return []
    return [*([] if play.table.archived else [ASK_THE_PLAYERS]), CLOSE_THE_SURVEY]


def _field(number: int, question: SurveyQuestion) -> Spec:
    choices = [Choice(value=str(place), label=answer) for place, answer in enumerate(question.answers, 1)]
    return Spec(name=f"q{number}", label=question.question, kind="choice", choices=choices, bare=True, secret=True)


class Survey(OpenVerb):
    """Answer the exercise's survey, before it and after it. Only totals are kept, never who said what.

    Alone, it shows the questions. Then `survey 4 2 5` answers them in order. The lead reminds the players with
    `do=ask`, and with `do=close` stops waiting for the rest, which puts the totals in the report.
    """

    verb = "survey"
    heading = "The survey"
    menu_group = "review"
    who = SEATED
    stages = ALWAYS
    undoable = False
    personal = True
    public = True
    outlives_rooms = True

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        do = Spec(name="do", label="For the lead", kind="choice", choices=_DO, in_form=not (play and play.actor.side))
        if play is None:
            return [Spec(name="q1", label="Each answer's number, in order", kind="number", bare=True), do]
        when: Round = "after" if play.game.stage == "over" else "before"
        questions = rounds.asked(play.scenario.survey, when) if play.actor.side else []
        pinned = Spec(name="round", label="The round that the form was opened in", kind="word", in_form=False)
        return [*(_field(number, question) for number, question in enumerate(questions, 1)), do, pinned]

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        answers = play.actor.side and not _has_answered(play)
        return bool(round_open(play) and (answers or HOUSEKEEPER.admits(play.actor)))

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(values={"round": [_round_for(play)]})

    def wants_form(self, play: AnyPlay) -> bool:
        return False

    def caution(self, play: AnyPlay) -> str | None:
        when = round_open(play) if self.given.get("do") == "close" and HOUSEKEEPER.admits(play.actor) else None
        return f"{standing(play, when)} Once it is closed, nobody else can answer." if when else None

    def apply(self, play: AnyPlay) -> None:
        answers = {int(name[1:]): int(value) for name, value in self.given.items() if name[1:].isdecimal()}
        if "do" in self.given:
            _lead(play, self.given["do"], with_answers=bool(answers))
        elif answers:
            _count(play, answers, self.given.get("round"))
        elif play.actor.side and not (play.actor.lead and _has_answered(play)):
            play.reply(_questions(play, _round_for(play)), KIND)
        else:
            _need_a_survey(play)
            play.reply(card("The survey", *standings(play), buttons=leads_buttons(play)), KIND)


def _need_a_survey(play: AnyPlay) -> None:
    if not play.scenario.survey:
        raise Refusal("This game's scenario has no survey.")


def _has_answered(play: AnyPlay) -> bool:
    when = round_open(play)
    return when is not None and play.me in play.game.evaluation.tally(when).answered


def _round_for(play: AnyPlay) -> Round:
    """The round that the person acting can answer now, or that the lead can run."""
    _need_a_survey(play)
    when = round_open(play)
    if when is None:
        later = play.game.stage != "over" and rounds.asked(play.scenario.survey, "after")
        raise Refusal("The closing survey opens when the game ends." if later else "The survey has closed.")
    if _has_answered(play):
        raise Refusal("You have answered already. I kept only the totals, so your answers cannot be changed.")
    if not (play.actor.side or HOUSEKEEPER.admits(play.actor)):
        raise Refusal("The survey is for the players.")
    return when


def _questions(play: AnyPlay, when: Round) -> Card:
    questions, lines = rounds.asked(play.scenario.survey, when), list[Text]()
    for number, question in enumerate(questions, 1):
        own = joined(([f"{place} ", said(answer)] for place, answer in enumerate(question.choices, 1)), " · ")
        lines.append([bold(f"Q{number} "), said(question.question), "\n" if own else None, own])
    scale = "Answer a statement from 1 (strongly disagree) to 5 (strongly agree)."
    return card(
        f"The {rounds.NAMES[when]}",
        *lines,
        None if all(question.choices for question in questions) else scale,
        _PROMISE,
        footer=["Press the button, or type your answers in order, such as ", code("survey" + " 2" * len(questions))],
        buttons=[rounds.TAKE_THE_SURVEY, *leads_buttons(play)],
    )


def _count(play: AnyPlay, answers: dict[int, int], opened_in: str | None) -> None:
    when = _round_for(play)
    if opened_in not in (None, when):
        raise Remediable(
            "The opening survey closed while your form was open. You can take the closing one.",
            [rounds.TAKE_THE_SURVEY],
        )
    tally = play.game.evaluation.tally(when)
    for number, question in enumerate(rounds.asked(play.scenario.survey, when), 1):
        # Every answer gets its place at once, or their order would say which came first.
        counts = dict.fromkeys(question.answers, 0) | tally.counts.get(question.question, {})
        if number in answers:
            counts[question.answers[answers[number] - 1]] += 1
        tally.counts[question.question] = counts
    tally.answered = sorted([*tally.answered, play.me])
    play.reply(f"Thank you. {_PROMISE}", KIND)
    answered, people = rounds.progress(play.table, when)
    tally.closed = answered == people and when == "after"  # at the opening, more may yet join
    if tally.closed and not play.table.archived:
        done = card(None, "Everyone has answered the closing survey.", buttons=[REPORT], tone="control")
        play.post(notices.CONTROL, done, KIND)


def _lead(play: AnyPlay, order: str, *, with_answers: bool) -> None:
    if not HOUSEKEEPER.admits(play.actor):
        raise Refusal(f"Only {HOUSEKEEPER.words} can ask for the survey, or close it.")
    if with_answers:
        raise Refusal("Send your own answers first, in a message of their own.")
    _need_a_survey(play)
    when = round_open(play)
    if order == "close" and rounds.asked(play.scenario.survey, "before") and not rounds.is_final(play.game, "before"):
        when = "before"  # after the first turn too, for a lead who wants its totals before the end
    if when is None:
        raise Refusal(f"No survey is open. {' '.join(standings(play))}")
    if order == "close":
        play.game.evaluation.tally(when).closed = True
        enough = rounds.progress(play.table, when)[0] >= rounds.FEWEST
        fate = "Its totals are in the report." if enough else "That is too few for its totals to be shown."
        play.reply(card(None, f"{standing(play, when)} {fate}", buttons=[REPORT] if when == "after" else []), KIND)
        return
    if play.table.archived:
        raise Refusal("The rooms are archived, so there is nowhere to ask. A player can still take it from their menu.")
    ask = card(f"Please take the {rounds.NAMES[when]}", _PROMISE, buttons=[rounds.TAKE_THE_SURVEY], tone="control")
    play.post(notices.EVERYONE, ask, KIND)
    play.reply(f"I have asked in the engagement room. {standing(play, when)}", KIND)
