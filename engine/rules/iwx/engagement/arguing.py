"""What players say in a debate, and who may say it (rulebook 2.4.3.3 to 2.4.3.6)."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, card, numbered, said
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, counted
from engine.core.verbs import CHIEF, PLAYERS_OR_CHIEF, Access, Hints, Verb
from engine.parts import control, floor
from engine.rules.iwx.engagement import debate, room
from engine.rules.iwx.engagement.hearing import Argument, Hearing, LateArgument
from engine.rules.iwx.finding import InHand, hearing_meant, hearing_named, needs_a_hearing, open_hearing
from engine.rules.iwx.planning import drills
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.sequence import KIND_WORDS, MOST_ARGUMENTS, ArgumentKind, Phase
from engine.rules.iwx.view import IwxPlay, View

MOST_DRAFTS = 12
MOST_LATE = 12
SPEAKERS = Access("players, the lead and the notetaker", lambda viewer: bool(viewer.side) or viewer.holds("notetaker"))


def _hearing(play: IwxPlay, text: str) -> Hearing:
    return open_hearing(play, text, lambda one: play.me in floor.holders(play, one))


def _has_the_floor(play: IwxPlay) -> bool:
    return any(play.me in floor.holders(play, hearing) for hearing in play.view.live)


def _check_room(hearing: Hearing, side: Side, argument: Argument) -> None:
    made = hearing.arguments(side, argument.kind)
    if len(made) >= MOST_ARGUMENTS:
        raise Refusal(f"The limit is three {KIND_WORDS[argument.kind]}s, and that would be a fourth.")
    if argument.kind == "rebuttal" and argument.drill and any(other.drill for other in made):
        raise Refusal("Only one of the three rebuttals may cite a battle drill.")


def _speak(play: IwxPlay, hearing: Hearing, side: Side, argument: Argument) -> None:
    _check_room(hearing, side, argument)
    floor.spoke(play, hearing)
    by = ["from " if play.actor.side else "entered by ", play.table.who(play.me)]
    debate.publish(play, hearing, side, argument, by)


def _turns_to_speak(hearing: Hearing, side: Side, kind: ArgumentKind | None) -> list[Phase]:
    phases = [phase for phase in hearing.phases if not phase.preparing and hearing.side_in(phase) == side]
    return [phase for phase in phases if phase.kinds and kind in (None, *phase.kinds)]


class Argue(Verb):
    """Make one rebuttal or counterargument. While your team is preparing, this saves a draft that only it sees.

    Head to head, the first side's are rebuttals until it has three, unless it says `kind=counter`. A debate held by
    voice needs none of this. The notetaker can write it up afterwards, with `kind=`.
    """

    verb = "argue"
    heading = "Make an argument"
    menu_group = "debate"
    who = SPEAKERS
    drafting = True
    text: Annotated[str, Arg("Your argument", "One point.", kind="long", bare=True)]
    drill: Annotated[
        str,
        Arg(
            "A battle drill that it cites",
            "A response that your side planned ahead. Most arguments need none.",
            kind="word",
            length=40,
            in_form=False,
        ),
    ] = ""
    kind: Annotated[ArgumentKind | None, Arg("Which kind", in_form=False)] = None
    side: Annotated[Side | None, Arg("Whose", "For a write-up, head to head.", in_form=False)] = None
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.hearings else needs_a_hearing(view)

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        if play.actor.control:
            return Hints(also=["kind", "side"])
        verified = drills.choices([drill for drill in play.view.drills if drill.verified])
        return Hints({"drill": verified}, also=["drill"] if verified else [])

    def _argument(self, play: IwxPlay, side: Side, kind: ArgumentKind) -> Argument:
        cited = drills.named(play, self.drill) if self.drill else None
        if cited and not (cited.verified and cited.side == side):
            raise Refusal(f"{cited.id} is not a verified drill of {side.upper()}'s, so it cannot be cited.")
        return Argument(kind=kind, text=self.text, author=play.me, drill=drills.words(cited) if cited else "")

    def apply(self, play: IwxPlay) -> None:
        hearing = hearing_meant(play, self.action, lambda one: play.me in floor.holders(play, one))
        side = play.view.side
        if side is None:
            self._write_up(play, hearing)
            return
        turns = _turns_to_speak(hearing, side, self.kind)
        if turns and all(hearing.is_past(phase.name) for phase in turns):
            _keep_late(play, hearing, side, self._argument(play, side, self.kind or turns[-1].kinds[-1]))
            return
        phase = floor.held(play, _hearing(play, hearing.key))
        if not phase.kinds:
            remark = card([play.table.who(play.me), f" on {hearing.label}"], said(self.text), tone=side)
            data = {"kind": "remark", "text": self.text, "side": side, "author": play.table.name_of(play.me)}
            room.tell(play, hearing, remark, "argument", data)
            return
        if self.kind and self.kind not in phase.kinds:
            raise Refusal(f"This is the time for {KIND_WORDS[phase.kinds[0]]}s.")
        drafts = debate.drafts_of(play, hearing, side)
        so_far = drafts if phase.preparing else [one for kind in phase.kinds for one in hearing.arguments(side, kind)]
        unfilled = [kind for kind in phase.kinds if sum(one.kind == kind for one in so_far) < MOST_ARGUMENTS]
        argument = self._argument(play, side, self.kind or (unfilled or phase.kinds)[0])
        if phase.preparing:
            _draft(play, hearing, phase, argument)
        else:
            _speak(play, hearing, side, argument)

    def _write_up(self, play: IwxPlay, hearing: Hearing) -> None:
        speaking = hearing.timed if hearing.timed and not hearing.timed.preparing else None
        kind = self.kind or (speaking.kinds[0] if speaking and len(speaking.kinds) == 1 else None)
        if kind is None:
            raise Refusal("Say which it is, with kind=rebuttal or kind=counter.")
        side = hearing.opponents if kind == "rebuttal" else hearing.side
        if hearing.rival:
            if not (whose := self.side or (speaking and hearing.side_in(speaking))):
                raise Refusal("Say whose it is, with side=blue or side=red.")
            side = whose
        _speak(play, hearing, side, self._argument(play, side, kind))


def _draft(play: IwxPlay, hearing: Hearing, phase: Phase, argument: Argument) -> None:
    side, word = hearing.side_in(phase), KIND_WORDS[argument.kind]
    drafts = debate.drafts_of(play, hearing, side)
    if len(drafts) >= MOST_DRAFTS:
        raise Refusal(f"Your team has {MOST_DRAFTS} drafts, which is the limit. Only three can be posted.")
    drafts.append(argument)
    debate.show_drafts(play, hearing, phase)
    entry = card(None, [play.table.who(play.me), f" drafted a {word}: ", said(argument.text)])
    play.record(notices.side(side), entry, "argument-drafted")
    play.reply(f"Saved as draft {len(drafts)}, a {word}. Only your team sees it until it is posted.")


def _keep_late(play: IwxPlay, hearing: Hearing, side: Side, argument: Argument) -> None:
    late, word = play.state.bench(hearing).late, KIND_WORDS[argument.kind]
    full = len(hearing.arguments(side, argument.kind)) >= MOST_ARGUMENTS
    if full or sum(kept.side == side for kept in late) >= MOST_LATE:
        raise Refusal(f"The time for {word}s on {hearing.name} is over, and your side has no room for another.")
    late.append(LateArgument(side=side, argument=argument))
    admit = Button(label="Admit it", command=f"admit {len(late)} action={hearing.key}", prompt=play.state.prompt())
    heading = [f"Late {word} {len(late)} on {hearing.name}, from ", play.table.who(play.me)]
    play.tell(notices.CONTROL, card(heading, said(argument.text), buttons=[admit]), "late")
    hope = "" if control.is_club(play.table) else " Your text is kept, and the lead may admit it."
    sorry = f"Too late: the time for {word}s on {hearing.name} is over.{hope}"
    play.reply(card(None, sorry, fields=[("You wrote", said(argument.text))], tone="warning"), "refusal")


def _posting(hearing: Hearing) -> bool:
    return bool(hearing.timed and hearing.timed.kinds and not hearing.timed.preparing)


class Post(Verb):
    """Post your team's drafts: those that you number, or else the first three."""

    verb = "post"
    heading = "Post drafts"
    menu_group = "debate"
    who = PLAYERS_OR_CHIEF
    drafts: Annotated[list[int], Arg("Which drafts", "Their numbers, such as: 1 3", bare=True, low=1)] = []
    action: InHand = ""

    @classmethod
    def relevant(cls, play: IwxPlay) -> bool:
        return _has_the_floor(play)

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if any(map(_posting, view.live)) else _WHEN_TO_POST

    def apply(self, play: IwxPlay) -> None:
        phase = floor.held(play, hearing := _hearing(play, self.action))
        if not _posting(hearing):
            raise Refusal(_WHEN_TO_POST)
        drafts = debate.drafts_of(play, hearing, side := hearing.side_in(phase))
        if self.drafts and max(self.drafts) > len(drafts):
            raise Refusal(f"Your team has {counted(len(drafts), 'draft')}.")
        chosen, fresh = [drafts[number - 1] for number in dict.fromkeys(self.drafts)], list[Argument]()
        for kind in phase.kinds:
            made, suitable = hearing.arguments(side, kind), [one for one in chosen or drafts if one.kind == kind]
            fresh += [one for one in suitable if one not in made] if chosen else debate.admissible(made, suitable)
        if not fresh:
            raise Refusal("There is no draft left to post, or no room for one. Make your point now instead.")
        for argument in fresh:
            _speak(play, hearing, side, argument)


_WHEN_TO_POST = "Drafts are posted during your rebuttal or counterargument."


class Drafts(Verb):
    """Your team's drafts for the debate in hand, with a button to post each."""

    verb = "pick-drafts"
    heading = "Pick from our drafts"
    menu_group = "debate"
    question = True
    action: InHand = ""

    @classmethod
    def relevant(cls, play: IwxPlay) -> bool:
        return _has_the_floor(play)

    @classmethod
    def closed(cls, view: View) -> str | None:
        return Post.closed(view)

    def apply(self, play: IwxPlay) -> None:
        phase = floor.held(play, hearing := _hearing(play, self.action))
        drafts, prompt = play.view.drafts.get(hearing.key, []), play.state.prompt(hearing, phase.name)
        if not _posting(hearing) or not drafts:
            raise Refusal("Your team has no draft to post. Make your point now instead.")
        picks = [
            Button(label=f"Post draft {number}", command=f"post {number}{hearing.aim}", prompt=prompt)
            for number, draft in enumerate(drafts, 1)
            if draft.kind in phase.kinds and draft not in hearing.arguments(hearing.side_in(phase), draft.kind)
        ]
        points = numbered(draft.words for draft in drafts)
        play.reply(card(f"Your drafts for {hearing.name}", points, footer="Post up to three.", buttons=picks))


class Done(floor.Done):
    __doc__ = floor.Done.__doc__
    remedies = (Button(label="We are ready", command="ready"),)
    heading = "I have finished"
    menu_group = "debate"
    action: InHand = ""

    @classmethod
    def relevant(cls, play: IwxPlay) -> bool:
        return any(hearing.timed for hearing in play.view.live) if play.actor.control else _has_the_floor(play)

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.step in (1, 2):
            return "There is no debate yet. If your team has finished this step, say that you are ready."
        return needs_a_hearing(view)

    def debate(self, play: IwxPlay) -> Hearing:
        return _hearing(play, self.action)


class Admit(Verb):
    """Admit an argument that came in late."""

    verb = "admit"
    heading = "Admit a late argument"
    menu_group = "repairs"
    who = CHIEF
    number: Annotated[int | None, Arg("Which", "By default, the latest.", bare=True, low=1)] = None
    action: InHand = ""

    @classmethod
    def relevant(cls, play: IwxPlay) -> bool:
        return any(not kept.admitted for bench in play.state.benches.values() for kept in bench.late)

    @classmethod
    def closed(cls, view: View) -> str | None:
        return Argue.closed(view)

    def apply(self, play: IwxPlay) -> None:
        hearing = hearing_named(play, self.action)
        late = play.state.bench(hearing).late
        number = self.number or len(late)
        if not 0 < number <= len(late) or late[number - 1].admitted:
            raise Refusal(f"No such late argument on {hearing.name} is waiting.")
        kept = late[number - 1]
        _check_room(hearing, kept.side, kept.argument)
        kept.admitted = True
        by = ["from ", play.table.who(kept.argument.author), " (late, admitted)"]
        debate.publish(play, hearing, kept.side, kept.argument, by)
