"""The plenary: each side has a timed turn to speak to the whole room."""

from collections.abc import Iterable
from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, card, said
from engine.core.fields import Arg
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.verbs import Verb
from engine.parts import floor
from engine.parts.facilitated import turns
from engine.parts.sides import TEAMS_AND_STAFF
from engine.rules.seminar import adjudication
from engine.rules.seminar.state import SPEAKING, SeminarPlay, Speech, View


def speak_buttons(prompt: str) -> list[Button]:
    return [
        Button(label="Speak in writing", command="speak", prompt=prompt, style="primary"),
        Button(label="We have finished", command="done", prompt=prompt),
    ]


def next_speech(play: SeminarPlay) -> None:
    """Give the floor to the next side that has people. After the last, control decides."""
    state, sides = play.state, play.game.sides
    later = sides[sides.index(state.speech.side) + 1 :] if state.speech else sides
    if state.speech:
        play.stop_timer(state.speech.timer)
    side = next((side for side in later if side in turns.in_play(play)), None)
    if side is None:
        state.speech = None
        adjudication.open_step(play)
        return
    state.step, state.speeches = "plenary", state.speeches + 1
    state.speech = Speech(side=side, presenter="", phase=SPEAKING.name, called=play.game.called(side))
    floor.open_phase(play, state.speech, warnings=False)


class Speak(Verb):
    """In your side's turn in the plenary, put your words to the room in writing, and on the record."""

    verb = "speak"
    heading = "Speak in writing"
    who = TEAMS_AND_STAFF
    text: Annotated[str, Arg("What you say", "Everyone reads it.", kind="long", bare=True)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.speaking is None:
            return "There is no plenary just now."
        return None if view.viewer.knows(view.speaking) else f"{view.sides[view.speaking].name} has the floor."

    def apply(self, play: SeminarPlay) -> None:
        if (speech := play.state.speech) is None:
            raise Refusal("There is no plenary just now.")
        content = card([said(speech.called), ", through ", play.table.who(play.me)], said(self.text), tone=speech.side)
        play.tell(notices.EVERYONE, content, "speech", {"side": speech.side, "text": self.text})


class Plenary(floor.FloorPart):
    def debates(self, play: AnyPlay) -> Iterable[Speech]:
        return filter(None, [play.state.speech])

    def prompt(self, play: AnyPlay, debate: Speech) -> str:
        return str(play.state.moment)

    def buttons(self, play: AnyPlay, debate: Speech) -> list[Button]:
        return speak_buttons(self.prompt(play, debate))

    def end_phase(self, play: AnyPlay, debate: Speech) -> None:
        next_speech(play)
