"""What players say in a debate, and who may say it (rulebook 2.4.3.3 to 2.4.3.5)."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, card, said
from engine.core.fields import Arg
from engine.core.refusal import Refusal, counted
from engine.core.verbs import CHIEF, PLAYERS_OR_CHIEF, Access, Verb
from engine.rules.iwx import debate
from engine.rules.iwx.debate import KIND_WORDS
from engine.rules.iwx.finding import InHand, hearing_in_hand, hearing_named, needs_a_hearing
from engine.rules.iwx.sequence import MOST_ARGUMENTS, Floor, Phase
from engine.rules.iwx.state import ArgumentKind, Hearing, LateArgument
from engine.rules.iwx.view import IwxPlay, View

MOST_DRAFTS = 12
MOST_LATE = 12
SPEAKERS = Access("players, the lead and the notetaker", lambda viewer: bool(viewer.side) or viewer.holds("notetaker"))


def _whose_floor(play: IwxPlay, hearing: Hearing, phase: Phase) -> str:
    name = play.table.name_of
    if phase.floor is Floor.PRESENTER:
        return f"Only {name(hearing.presenter)}, who presents {hearing.label}, has the floor now."
    if phase.floor is Floor.SPOKESPERSON and hearing.spokesperson:
        return f"{name(hearing.spokesperson)} is {hearing.opponents.upper()}'s spokesperson, and alone has the floor."
    side = hearing.opponents if phase.opposing else hearing.side
    return f"This is {side.upper()}'s time ({phase.words}). You will be mentioned when it is yours."


def _floor(play: IwxPlay, hearing: Hearing) -> Phase:
    """The running phase, if the person acting has its floor. The lead may act for whoever does."""
    phase = hearing.timed
    if phase is None:
        raise Refusal(f"The debate on {hearing.label} is over.")
    if not play.actor.chief and play.me not in debate.floor_holders(hearing, play.view.teams):
        raise Refusal(_whose_floor(play, hearing, phase))
    return phase


def _speak(play: IwxPlay, hearing: Hearing, kind: ArgumentKind, texts: list[str]) -> None:
    room = MOST_ARGUMENTS - len(hearing.arguments(kind))
    if len(texts) > room:
        more = f"You have room for {room} more." if room else "You have made them all."
        raise Refusal(f"The limit is three {KIND_WORDS[kind]}s. {more}")
    if kind == "rebuttal" and play.actor.side:
        hearing.spokesperson = play.me
    debate.publish(play, hearing, kind, texts, ["from " if play.actor.side else "entered by ", play.table.who(play.me)])


class Argue(Verb):
    """Make one rebuttal or counterargument. While your team is preparing, this saves a draft that only it sees.

    A debate held by voice needs none of this. The notetaker can write it up afterwards, with `kind=`.
    """

    verb = "argue"
    heading = "Make an argument"
    who = SPEAKERS
    text: Annotated[str, Arg("Your argument", "One point.", kind="long", bare=True)]
    kind: Annotated[ArgumentKind | None, Arg("For a write-up", in_form=False)] = None
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.hearings else needs_a_hearing(view)

    def apply(self, play: IwxPlay) -> None:
        hearing = hearing_named(play, self.action)
        own: ArgumentKind = "counter" if play.actor.side == hearing.side else "rebuttal"
        if play.actor.control:
            self._write_up(play, hearing)
        elif hearing.is_past("counter" if own == "counter" else "rebut"):
            self._keep_late(play, hearing, own)
        elif (phase := _floor(play, hearing_in_hand(play, self.action))).preparing:
            self._draft(play, hearing, phase)
        elif phase.name == "present":
            words = card([play.table.who(play.me), f" on {hearing.label}"], said(self.text), tone=hearing.side)
            play.tell(
                notices.EVERYONE, words, "argument", {"action": hearing.label, "kind": "remark", "text": self.text}
            )
        else:
            _speak(play, hearing, own, [self.text])

    def _write_up(self, play: IwxPlay, hearing: Hearing) -> None:
        phase = hearing.timed
        kind = self.kind or (debate.kind_in(phase) if phase and phase.name in ("rebut", "counter") else None)
        if kind is None:
            raise Refusal("Say which it is, with kind=rebuttal or kind=counter.")
        _speak(play, hearing, kind, [self.text])

    def _draft(self, play: IwxPlay, hearing: Hearing, phase: Phase) -> None:
        kind = debate.kind_in(phase)
        drafts = debate.drafts_of(play, hearing, kind)
        if len(drafts) >= MOST_DRAFTS:
            raise Refusal(f"Your team has {MOST_DRAFTS} drafts, which is the limit. Only three can be posted.")
        drafts.append(self.text)
        debate.show_drafts(play, hearing, phase)
        entry = card(None, [play.table.who(play.me), f" drafted a {KIND_WORDS[kind]}: ", said(self.text)])
        play.record(notices.side(hearing.side_of(kind)), entry, "argument-drafted")
        play.reply(f"Saved as draft {len(drafts)}. Only your team sees it until it is posted.")

    def _keep_late(self, play: IwxPlay, hearing: Hearing, kind: ArgumentKind) -> None:
        late, word = play.state.benches[hearing.key].late, KIND_WORDS[kind]
        if sum(kept.kind == kind for kept in late) >= MOST_LATE or len(hearing.arguments(kind)) >= MOST_ARGUMENTS:
            raise Refusal(f"The time for {word}s on {hearing.label} is over, and your side has no room for another.")
        late.append(LateArgument(kind=kind, author=play.me, text=self.text))
        admit = Button(label="Admit it", command=f"admit {len(late)} action={hearing.key}", prompt=play.state.prompt())
        kept = card(
            [f"Late {word} {len(late)} on {hearing.label}, from ", play.table.who(play.me)],
            said(self.text),
            buttons=[admit],
        )
        play.tell(notices.CONTROL, kept, "late")
        sorry = (
            f"Too late: the time for {word}s on {hearing.label} is over. Your text is kept, and the lead may admit it."
        )
        play.reply(card(None, sorry, fields=[("You wrote", said(self.text))], tone="warning"), "refusal")


class Post(Verb):
    """Post your team's drafts: those that you number, or else the first three."""

    verb = "post"
    heading = "Post drafts"
    who = PLAYERS_OR_CHIEF
    drafts: Annotated[list[int], Arg("Which drafts", "Their numbers, such as: 1 3", bare=True, low=1)] = []

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.hearing and view.hearing.phase in ("rebut", "counter"):
            return None
        return "Drafts are posted during your rebuttal or counterargument."

    def apply(self, play: IwxPlay) -> None:
        hearing = hearing_in_hand(play, "")
        kind = debate.kind_in(_floor(play, hearing))
        drafts, posted = debate.drafts_of(play, hearing, kind), hearing.arguments(kind)
        if self.drafts and max(self.drafts) > len(drafts):
            raise Refusal(f"Your team has {counted(len(drafts), 'draft')}.")
        chosen = [drafts[number - 1] for number in self.drafts] or drafts
        fresh = [text for text in dict.fromkeys(chosen) if text not in posted]
        if not fresh:
            raise Refusal("There is no draft left to post. Use argue to make a point now.")
        _speak(play, hearing, kind, fresh if self.drafts else fresh[: max(1, MOST_ARGUMENTS - len(posted))])


class Done(Verb):
    """End your own phase of the debate early."""

    verb = "done"
    who = PLAYERS_OR_CHIEF
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.step in (1, 2):
            return "done ends a phase of a debate. To tell control that your team has finished this step, use: ready"
        return needs_a_hearing(view)

    def caution(self, play: IwxPlay) -> str | None:
        preparing = _floor(play, hearing_in_hand(play, self.action)).preparing
        return "This ends the preparation time for the whole team." if preparing else None

    def apply(self, play: IwxPlay) -> None:
        hearing = hearing_in_hand(play, self.action)
        ended = f" ended {hearing.label}'s {_floor(play, hearing).name} phase early."
        play.record(notices.EVERYONE, card(None, [play.table.who(play.me), ended]), "done")
        debate.end_phase(play, hearing)


class Admit(Verb):
    """Admit an argument that came in late."""

    verb = "admit"
    heading = "Admit a late argument"
    who = CHIEF
    number: Annotated[int | None, Arg("Which", "By default, the latest.", bare=True, low=1)] = None
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return Argue.closed(view)

    def apply(self, play: IwxPlay) -> None:
        hearing = hearing_named(play, self.action)
        late = play.state.benches[hearing.key].late
        number = self.number or len(late)
        if not 0 < number <= len(late) or late[number - 1].admitted:
            raise Refusal(f"No such late argument on {hearing.label} is waiting.")
        kept = late[number - 1]
        if len(hearing.arguments(kept.kind)) >= MOST_ARGUMENTS:
            raise Refusal(f"{hearing.label} has its three {KIND_WORDS[kept.kind]}s already.")
        kept.admitted = True
        debate.publish(
            play, hearing, kept.kind, [kept.text], ["from ", play.table.who(kept.author), " (late, admitted)"]
        )
