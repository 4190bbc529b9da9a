"""Control's part in a debate: striking a foul, questions, and GREEN's view (rulebook 2.4.3.4 to 2.4.3.8)."""

from typing import Annotated, Literal

from engine.core import notices
from engine.core.cards import Button, card, said
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, counted
from engine.core.verbs import Access, Hints, Verb
from engine.rules.iwx.engagement import debate, panel, room
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.finding import InHand, needs_a_hearing, open_hearing
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.sequence import KIND_WORDS, ArgumentKind
from engine.rules.iwx.view import IwxPlay, Progress, View, progress_of

Foul = Literal["counteraction", "new-point", "changed-action", "out-of-order"]
FOULS: dict[Foul, str] = {
    "counteraction": "it is a counteraction with no verified battle drill behind it",
    "new-point": "it raises a new point",
    "changed-action": "it changes an action that is frozen",
    "out-of-order": "it is out of order",
}
REFEREES = Access("the judges, an S3 and the lead", lambda viewer: viewer.holds("judge", "s3-blue", "s3-red"))
EXAMINERS = Access("the judges, GREEN and the lead", lambda viewer: viewer.holds("judge", "green", "reality"))


def _scoring(hearing: Hearing) -> bool:
    return hearing.phase == "scoring"


class _BeforeTheTarget(Verb):
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.live and all(hearing.is_past("scoring") for hearing in view.live):
            return "The scoring is over for the action in hand."
        return needs_a_hearing(view)

    def _hearing(self, play: IwxPlay) -> Hearing:
        hearing = open_hearing(play, self.action, _scoring)
        if hearing.is_past("scoring"):
            raise Refusal(f"The scoring is over for {hearing.name}.")
        return hearing


class Strike(_BeforeTheTarget):
    """Strike out an argument, so that the judges ignore it: a counteraction, or a new point in a counterargument."""

    verb = "strike"
    heading = "Strike an argument"
    menu_group = "debate"
    who = REFEREES
    kind: Annotated[ArgumentKind, Arg("Which kind", bare=True)]
    number: Annotated[int, Arg("Its number", bare=True, low=1, high=3)]
    why: Annotated[Foul | None, Arg("Why", "By default, a counteraction, or in a counter a new point.", bare=True)] = (
        None
    )
    side: Annotated[Side | None, Arg("Whose", "Head to head.", in_form=False)] = None

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return Hints(also=["side"] if any(hearing.rival for hearing in play.view.live) else [])

    def apply(self, play: IwxPlay) -> None:
        hearing, word = self._hearing(play), KIND_WORDS[self.kind]
        if hearing.rival and not self.side:
            raise Refusal("Say whose it is, with side=blue or side=red.")
        side = self.side or (hearing.opponents if self.kind == "rebuttal" else hearing.side)
        made, case = hearing.arguments(side, self.kind), hearing.case_for(side, self.kind) or hearing
        if self.number > len(made):
            raise Refusal(f"{side.upper()} has made {counted(len(made), word)}.")
        argument, why = made[self.number - 1], self.why or ("counteraction" if self.kind == "rebuttal" else "new-point")
        if argument.struck:
            raise Refusal("That is struck already.")
        if argument.drill and why == "counteraction":
            raise Refusal("That cites a verified battle drill, which is allowed. To strike it anyway, say why.")
        argument.struck = FOULS[why]
        ruling = [play.table.who(play.me), f" struck this, because {argument.struck}. The judges will ignore it."]
        content = card(f"Struck: {side.upper()}'s {word} {self.number}", said(argument.text), ruling, tone="warning")
        data = {"action": case.label, "kind": self.kind, "number": self.number, "why": why}
        room.tell(play, hearing, content, "struck", data, key=debate.argument_key(play, case, self.kind, self.number))
        if _scoring(hearing):
            panel.show(play, hearing)


class PutQuestion(_BeforeTheTarget):
    """Put a question to the presenter, or to the other side, before the target is announced. Keep it short."""

    verb = "question"
    heading = "Put a question"
    menu_group = "debate"
    who = EXAMINERS
    text: Annotated[str, Arg("Your question", kind="long", bare=True)]
    to: Annotated[Side | None, Arg("To", "By default, the presenter's side.")] = None

    def apply(self, play: IwxPlay) -> None:
        hearing = self._hearing(play)
        side = self.to or hearing.side
        case = hearing.case_of(side)
        speaker = case.presenter if case else hearing.spokesperson
        hearing.asked.append(side)
        asker = play.table.who(play.me)
        content = card([asker, f" asks {side.upper()}, on {hearing.name}"], said(self.text), tone="control")
        room.tell(play, hearing, content, "question", {"author": play.table.name_of(play.me), "text": self.text})
        called, button = [speaker] if speaker else play.table.team(side), reply_button(progress_of(play), hearing)
        words = [play.table.who(*called, ping=True), ": ", asker, " asks: ", said(self.text)]
        key, cue = _question_key(play, hearing, side), card(None, words, buttons=[button])
        play.spend(notices.EVERYONE, key)
        play.prompt(notices.EVERYONE, cue, "asked", until=button.prompt, key=key, thread=hearing.thread, whose=called)


def _question_key(play: IwxPlay, hearing: Hearing, side: Side) -> str:
    return f"question.{play.state.turn}.{hearing.key}.{side}"


def reply_button(view: Progress, hearing: Hearing) -> Button:
    return Button(
        label=f"Reply ({hearing.label})" if hearing.thread else "Reply",
        command=f"reply{hearing.aim}",
        prompt=f"{view.prompt}.{hearing.key}",
        style="primary",
    )


class Reply(Verb):
    """Answer a question that the judges or GREEN put to your side."""

    verb = "reply"
    heading = "Answer the judges"
    menu_group = "debate"
    text: Annotated[str, Arg("Your answer", kind="long", bare=True)]
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if any(view.side in hearing.asked for hearing in view.live) else _NOT_ASKED

    def apply(self, play: IwxPlay) -> None:
        side = play.view.side
        hearing = open_hearing(play, self.action, lambda one: side in one.asked)
        if side is None or side not in hearing.asked:
            raise Refusal(_NOT_ASKED)
        hearing.asked.remove(side)
        if side not in hearing.asked:
            play.spend(notices.EVERYONE, _question_key(play, hearing, side))
        content = card([play.table.who(play.me), f" replies, on {hearing.name}"], said(self.text), tone=side)
        room.tell(play, hearing, content, "reply", {"author": play.table.name_of(play.me), "text": self.text})


_NOT_ASKED = "No question from the judges is waiting for your side."


class Observe(_BeforeTheTarget):
    """Say how the population is likely to take the action in hand, or confirm a fact, for everyone to hear."""

    verb = "observe"
    heading = "Give GREEN's view"
    menu_group = "debate"
    who = EXAMINERS
    text: Annotated[str, Arg("Your observation", kind="long", bare=True)]

    def apply(self, play: IwxPlay) -> None:
        hearing, voice = self._hearing(play), "GREEN" if "green" in play.actor.seats else "control"
        content = card([play.table.who(play.me), f" for {voice}, on {hearing.name}"], said(self.text), tone="green")
        room.tell(play, hearing, content, "observation", {"author": play.table.name_of(play.me), "text": self.text})
