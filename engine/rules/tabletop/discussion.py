"""A module's questions. Each team writes its own answers, or a notetaker writes them up."""

from collections.abc import Sequence
from typing import Annotated, Any

from engine.core import notices
from engine.core.cards import Button, Text, bold, card, clipped, joined, numbered, said
from engine.core.fields import Arg, Choice, Spec, Values
from engine.core.refusal import Refusal
from engine.core.verbs import Hints, OpenVerb, Verb
from engine.parts.facilitated import turns
from engine.parts.facilitated.changing import replace_turn
from engine.parts.facilitated.scenario import LONGEST_SENTENCE
from engine.parts.facilitated.verbs import LEADERS
from engine.parts.sides import TEAMS_AND_STAFF, side_menu
from engine.rules.tabletop.state import ROOM, TabletopPlay, View

TIMER = "module"
ROOM_NAME = "The whole room"


def questions(play: TabletopPlay) -> list[str]:
    return play.scenario.turn_at(play.state.turn).questions


def owing(play: TabletopPlay) -> list[str]:
    """The teams that have a question which neither they nor the room's notetaker has answered."""
    answers, count = play.state.answers, len(questions(play))
    return [side for side in turns.in_play(play) if len(answers.get(ROOM, {}) | answers.get(side, {})) < count]


def write_button(prompt: str) -> Button:
    return Button(label="Write our answers", command="write-up", prompt=prompt, style="primary", form=True)


def notetakers_buttons(prompt: str) -> list[Button]:
    return [
        Button(label="Write up for everyone", command=f"write-up side={ROOM}", prompt=prompt, form=True),
        Button(label="Write up for one team", command="write-up", prompt=prompt, form=True),
    ]


def put_button(prompt: str) -> Button:
    return Button(label="Put a question", command="discuss", prompt=prompt, form=True)


def next_button(prompt: str, *, last: bool, ready: bool) -> Button:
    label = "End the exercise" if last else "Next module"
    return Button(label=label, command="next", prompt=prompt, style="primary" if ready else "plain")


def open_step(play: TabletopPlay) -> None:
    play.state.step = "discussion"
    play.start_timer(TIMER, play.options.discussion_time, phase="discussion", waits=True, weight=1)
    data = {"phase": "discussion", "seconds": round(play.clock.timers[TIMER].length), "questions": questions(play)}
    play.record(notices.EVERYONE, card(_title(play), numbered(questions(play))), "questions", data)
    _show(play, ROOM, "clock", data)
    _show_control(play)
    ask_the_teams(play)


def ask_the_teams(play: TabletopPlay) -> None:
    """Also one that gets its first player in the middle of the discussion."""
    for side in (side for side in turns.in_play(play) if side not in play.state.asked):
        play.state.asked.append(side)
        _show(play, side, "questions")


def call_the_lead(play: TabletopPlay, news: str) -> None:
    turns.call_the_lead(play, news, next_button(play.state.prompt, last=turns.is_last(play), ready=True))


def _title(play: TabletopPlay) -> str:
    return f"Module {play.state.turn}: questions to discuss"


def _name(play: TabletopPlay, side: str) -> str:
    return ROOM_NAME if side == ROOM else play.game.called(side)


def _show(play: TabletopPlay, side: str, kind: str, data: dict[str, Any] | None = None) -> None:
    """One card in a room, which grows with that room's answers."""
    state, answers = play.state, play.state.answers.get(side, {})
    lines = [
        joined(filter(None, [[bold(f"{number}. {question}")], said(answers.get(number, ""))]), "\n")
        for number, question in enumerate(questions(play), 1)
    ]
    footer: Text = "Control has these answers. You can add to them until the module ends."
    if side == ROOM:
        footer = "Talk them through. Each team can write its own answers in its room."
    elif not answers:
        footer = [play.table.who(*play.table.team(side), ping=True), ": agree on your answers, and one of you write."]
    buttons = [] if side == ROOM else [write_button(state.prompt)]
    content = card(_title(play), *lines, footer=footer, buttons=buttons, tone="control" if side == ROOM else side)
    to = notices.EVERYONE if side == ROOM else notices.side(side)
    play.post(to, content, kind, data, key=f"questions.{state.turn}", until=state.prompt, timer=TIMER)


def _show_control(play: TabletopPlay) -> None:
    state, lines = play.state, list[Text]()
    for number, question in enumerate(questions(play), 1):
        written = ((side, state.answers.get(side, {}).get(number)) for side in (ROOM, *play.game.sides))
        answers = [[said(_name(play, side)), ": ", said(text)] for side, text in written if text]
        lines.append(joined([bold(f"{number}. {question}"), *answers], "\n"))
    content = card(
        f"Module {state.turn}: the answers",
        *lines,
        footer="The teams' answers appear here. You can write up what the room says, or what one team says.",
        buttons=notetakers_buttons(state.prompt),
        tone="control",
    )
    play.post(notices.CONTROL, content, "answers", key=f"answers.{state.turn}", until=state.prompt)


class Discuss(Verb):
    """Open the module's discussion now, or put questions of your own to it. Its injects still go at their times."""

    verb = "discuss"
    heading = "Questions to discuss"
    who = LEADERS
    questions: Annotated[
        list[str], Arg("Your questions", "One on each line.", kind="long", bare=True, length=LONGEST_SENTENCE)
    ] = []

    def wants_form(self, play: TabletopPlay) -> bool:
        return not self.questions and (play.state.step == "discussion" or not questions(play))

    def apply(self, play: TabletopPlay) -> None:
        state, turn = play.state, play.scenario.turn_at(play.state.turn)
        if self.questions:
            replace_turn(play, state.turn, turn.model_copy(update={"questions": [*turn.questions, *self.questions]}))
        if state.step != "discussion":
            open_step(play)
            return
        more = card("More to discuss", numbered(self.questions, len(turn.questions) + 1), tone="control")
        play.tell(notices.EVERYONE, more, "questions", {"questions": questions(play)})
        turns.withdraw_the_call(play)
        for side in (ROOM, *state.asked):
            _show(play, side, "write-up")
        _show_control(play)


class WriteUp(OpenVerb):
    """Write your team's answers to the module's questions. Only your team and control read them.

    A notetaker writes for one team with `side=`, or with `side=all` for the whole room, which everyone then reads.
    """

    verb = "write-up"
    heading = "Answer the questions"
    who = TEAMS_AND_STAFF
    opens_form = True

    @classmethod
    def specs(cls, play: TabletopPlay | None) -> Sequence[Spec]:
        asked = play.view.questions if play else ["", ""]
        asked = asked or [""]  # so that an early answer is refused for being early
        room = Choice(value=ROOM, label=f"{ROOM_NAME}, for all to read")
        menu = {"kind": "choice", "choices": [room, *side_menu(play)["choices"]]} if play else {}
        fields = [
            Spec(
                name=f"q{number}", label=f"Question {number}", help=clipped(text, 100), kind="long", bare=not asked[1:]
            )
            for number, text in enumerate(asked, 1)
        ]
        return [Spec.model_validate({"name": "side", "label": "Whose answers", "in_form": False, **menu}), *fields]

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.step == "discussion" else "The discussion has not opened yet. You will get the questions."

    @classmethod
    def hints(cls, play: TabletopPlay, given: Values) -> Hints:
        side, view = play.actor.side or "".join(given.get("side", ())).lower(), play.view
        if side not in (ROOM, *play.game.sides):
            return Hints(only=["side"], also=["side"])
        answers = view.answers.get(side, {})
        saved = {f"q{number}": [answers.get(number, "")] for number in range(1, len(view.questions) + 1)}
        return Hints(saved=saved)

    def wants_form(self, play: TabletopPlay) -> bool:
        return self.given.keys() <= {"side"}

    def apply(self, play: TabletopPlay) -> None:
        named = self.given.pop("side", None)
        side, was_owed = play.actor.side or named, owing(play)
        if side is None:
            raise Refusal("Say whose answers these are: add side=all for the whole room, or side= with a team.")
        if named not in (None, side):
            raise Refusal("You can write only your own team's answers.")
        written = {int(name[1:]): text for name, text in self.given.items()}
        play.state.answers[side] = {n: text for n, text in (play.state.answers.get(side, {}) | written).items() if text}
        for number, text in written.items():
            data = {"number": number, "question": questions(play)[number - 1], "team": _name(play, side), "text": text}
            content = card(said(data["question"]), [play.table.who(play.me), ": ", said(text)])
            play.record(notices.EVERYONE if side == ROOM else notices.side(side), content, "write-up", data)
        if play.setting.room != side:
            play.reply("The answers are saved.", "saved")
        _show(play, side, "write-up")
        _show_control(play)
        if was_owed and not owing(play) and not play.actor.chief:
            call_the_lead(play, "Every question has its answers.")
