"""Telling what happened: after each roll (rulebook 2.4.3.9.1), and for the whole turn in step 5 (2.5)."""

from engine.core import notices
from engine.core.cards import Card, Text, bold, card, said
from engine.core.common import speaking
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.finding import InHand, hearing_named
from engine.rules.iwx.running_order import open_button
from engine.rules.iwx.state import Hearing, Telling
from engine.rules.iwx.view import IwxPlay


def result_words(hearing: Hearing) -> str:
    return STATE_WORDS[hearing.outcome.level] if hearing.outcome else "not rolled"


def tell_story(play: IwxPlay, telling: Telling, text: str, *, corrected: bool = False) -> None:
    state = play.state
    hearing = state.hearings.get(telling.hearing or "")
    heading = f"What came of {hearing.label}" if hearing else "Narration"
    story = card(
        f"{heading}{' (corrected)' if corrected else ''}", said(text), attachments=play.attachments, tone="control"
    )
    data = {"text": text, "action": hearing.label if hearing else None, "number": telling.number}
    play.tell(notices.EVERYONE, story, "narration", data, key=f"narration.{telling.number}")


def summary(play: IwxPlay) -> Card:
    lines: list[Text] = []
    for hearing in play.state.hearings.values():
        roll = (
            f" ({hearing.outcome.total} against {hearing.target})" if hearing.outcome and hearing.outcome.dice else ""
        )
        lines.append([bold(f"{hearing.label}, {result_words(hearing)}"), f"{roll}: ", said(hearing.plan.title)])
        lines += [said(told.text) for told in hearing.narration]
    return card(f"Turn {play.state.turn}: results", *(lines or ["No action was presented this turn."]))


class Narrate(speaking.Narrate):
    """Tell the story to everyone. Straight after a roll, it is that action's narration."""

    action: InHand = ""

    def apply(self, play: IwxPlay) -> None:
        state = play.state
        hearing = hearing_named(play, self.action) if self.action else state.hearing
        if hearing and not (self.action or hearing.outcome):
            hearing = None
        number = state.last_telling.number + 1 if state.last_telling else 1
        telling = state.last_telling = Telling(number=number, text=self.text, hearing=hearing.key if hearing else None)
        tell_story(play, telling, self.text)
        if hearing:
            hearing.narration.append(telling)
        if hearing and hearing is state.hearing and hearing.settled and len(hearing.narration) == 1:
            call = None if play.actor.lead else [play.table.who(play.table.lead.id, ping=True), ": "]
            words = [call, f"{hearing.label} is finished."]
            move_on = card(None, words, buttons=[open_button(state.moment, bool(state.queue))])
            play.post(notices.CONTROL, move_on, "ready", until=state.moment)
