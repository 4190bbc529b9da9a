"""What outlasts one argument: secret arguments, big projects, standing modifiers and successes that clash."""

from typing import Annotated, Any

from engine.core import notices
from engine.core.cards import Button, Text, card, clipped, said
from engine.core.fields import Arg, Choice, Values
from engine.core.refusal import Refusal, listed, quoted
from engine.core.verbs import Access, Hints, Verb
from engine.parts.facilitated.amending import amend
from engine.parts.facilitated.verbs import LEADERS
from engine.parts.names import fold
from engine.parts.sides import SidedVerb
from engine.parts.tracks.part import MOST_TRACKS, MoveTrack, Track
from engine.rules.matrix import buttons, cards, hearing, rounds
from engine.rules.matrix.arguing import ARGUERS
from engine.rules.matrix.seats import MatrixPlay
from engine.rules.matrix.state import Argument, Modifier
from engine.rules.matrix.view import View

MOST_STEPS = 3


class Ruling(SidedVerb):
    who = LEADERS
    menu_group = "umpiring"

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if buttons.may_rule(view) else "That is for the umpire."


class Rulings(Ruling):
    """Buttons for fights, big projects, standing modifiers and successes that clash."""

    verb = "rulings"
    heading = "Fights and more"
    question = True

    def apply(self, play: MatrixPlay) -> None:
        labels = {"fight": "Settle a fight", "modifier": "Give a side +1 or −1"}
        labels |= {verb.verb: verb.heading for verb in (Project, Clash) if not verb.closed(play.view)}
        moves = [Button(label=label, command=verb, form=True) for verb, label in labels.items()]
        play.reply(card("Fights and more", buttons=[*moves, Button(label="Throw dice", command="throw")]), "menu")


class MoveAgreedTrack(MoveTrack):
    __doc__ = MoveTrack.__doc__
    who = Access("control and the lead", lambda viewer: viewer.control or viewer.lead)

    @classmethod
    def closed(cls, view: Any) -> str | None:
        return super().closed(view) if view.viewer.control or buttons.may_rule(view) else "That is for the umpire."


class Trigger(Verb):
    """Reveal a secret argument and settle it now. The game then goes on from where it was.

    The umpire says when. With no umpire, the side that made it does.
    """

    verb = "trigger"
    heading = "Trigger a secret"
    who = ARGUERS
    secret: Annotated[str, Arg("Which", "The side's id will do, if it has only one.", kind="word", bare=True)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.viewer.side and view.umpired:
            return "The umpire says when a secret argument is triggered. Ask control."
        if view.phase == "judging":
            return "The arguments are over."
        if view.argument and view.argument.secret_since and view.phase != "result":
            return "Settle the secret argument that is on the table first."
        return None if view.secrets else "No secret argument that you know of is waiting."

    @classmethod
    def hints(cls, play: MatrixPlay, given: Values) -> Hints:
        menu = [
            Choice(value=key, label=clipped(f"{play.game.called(key.rpartition('-')[0])}: {draft.title}", 75))
            for key, draft in play.view.secrets.items()
        ]
        return Hints(choices={"secret": menu})

    def caution(self, play: MatrixPlay) -> str | None:
        return "Everyone will read this secret argument."

    def apply(self, play: MatrixPlay) -> None:
        known = list(play.view.secrets)
        meant = [key for key in known if key == self.secret]
        meant = meant or [key for key in known if key.rpartition("-")[0] == self.secret]
        if len(meant) != 1:
            raise Refusal(f"Say which secret argument: {listed(meant or known, 'or')}.")
        rounds.trigger(play, meant[0])


def _is_a_project(track: Track) -> bool:
    return track.low == 0 and track.high <= MOST_STEPS and not track.seen_by


class Project(Ruling):
    """Make the argument on the table one step of a big project, which takes up to three successes.

    The project is a track. For a later step, give the same name.
    """

    verb = "project"
    heading = "Part of a big project"
    name: Annotated[str, Arg("A new project's name", bare=True, length=80)] = ""
    steps: Annotated[int, Arg("Successes that it takes", "For a new project.", low=2, high=MOST_STEPS)] = MOST_STEPS
    existing: Annotated[str, Arg("Or one that is under way", length=80, in_form=False)] = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return super().closed(view) or (None if view.argument else "No argument is on the table.")

    @classmethod
    def hints(cls, play: MatrixPlay, given: Values) -> Hints:
        menu = [
            Choice(value=one.name, label=clipped(one.name, 75)) for one in play.scenario.tracks if _is_a_project(one)
        ]
        return Hints(choices={"existing": menu}, also=["existing"] if menu else [])

    def wants_form(self, play: MatrixPlay) -> bool:
        return not (self.name or self.existing)

    def apply(self, play: MatrixPlay) -> None:
        argument, name, tracks = hearing.in_hand(play), self.name or self.existing, play.scenario.tracks
        if argument.project:
            raise Refusal(f"This argument is part of {quoted(argument.project)} already.")
        track = next((track for track in tracks if fold(track.name) == fold(name)), None)
        if track and not _is_a_project(track):
            raise Refusal(f"{quoted(name)} cannot be a project's name. Choose another.")
        if track is None:
            if len(tracks) >= MOST_TRACKS:
                raise Refusal(f"A game can have at most {MOST_TRACKS} tracks, and a project is one.")
            amend(play, tracks=[*tracks, {"name": name, "to": self.steps}])
        argument.project = track.name if track else name
        hearing.update_project(play, argument)
        cards.record(play, argument, "reworded")
        cards.show(play, argument, "argument")


class SetModifier(Ruling):
    """Give a side +1 or −1 on its six-sided dice, until that is argued away. 0 takes it away."""

    verb = "modifier"
    heading = "Standing modifier"
    side: Annotated[str, Arg("Side", bare=True)]
    value: Annotated[int, Arg("Modifier", bare=True, low=-1, high=1)]
    why: Annotated[str, Arg("Why", "Everyone reads it.", kind="long", bare=True, length=200)] = ""

    def apply(self, play: MatrixPlay) -> None:
        old = play.state.modifiers.pop(self.side, None)
        if self.value:
            play.state.modifiers[self.side] = Modifier(value=self.value, why=self.why)
            news = f": a standing {cards.signed(self.value)}, until that is argued away."
        elif old:
            news = f": the standing {cards.signed(old.value)} is gone."
        else:
            raise Refusal(f"{play.game.called(self.side)} has no modifier to take away.")
        content = card(None, [cards.name(play, self.side), news], said(self.why), tone=self.side)
        play.tell(notices.EVERYONE, content, "modifier", {"side": self.side, "modifier": self.value})
        step = play.state.step
        if step.phase == "roll" and step.side == self.side and play.actor.control:
            play.reply("The odds on the table were posted before this. To count it now, announce them again.")


def _successes(view: View) -> dict[int, Argument]:
    """This round's. An older result is simply argued away."""
    return {one.number: one for one in (*view.settled, view.argument) if one and one.stands}


class Clash(Ruling):
    """Two of this turn's successes cannot both be true. By the game's option, the earlier stands or they roll off."""

    verb = "clash"
    heading = "Two successes clash"
    first: Annotated[int, Arg("One argument", bare=True, low=1, high=9999)]
    second: Annotated[int | None, Arg("The other", "By default, the latest success.", bare=True, low=1, high=9999)] = (
        None
    )

    @classmethod
    def closed(cls, view: View) -> str | None:
        return super().closed(view) or (None if len(_successes(view)) > 1 else "This turn has no two successes yet.")

    @classmethod
    def hints(cls, play: MatrixPlay, given: Values) -> Hints:
        successes = _successes(play.view).values()
        menu = [Choice(value=str(one.number), label=clipped(f"{one.number}. {one.title}", 75)) for one in successes]
        return Hints(choices={"first": menu, "second": menu})

    def apply(self, play: MatrixPlay) -> None:
        successes = _successes(play.view)
        numbers = sorted({self.first, self.second or max(successes)})
        if len(numbers) != 2 or not set(numbers) <= set(successes):
            raise Refusal(f"Name two of this turn's successes: {listed(map(str, successes))}.")
        winner, loser = (successes[number] for number in numbers)
        lines: list[Text] = [f"Arguments {winner.number} and {loser.number} cannot both be true."]
        if play.options.clashes == "roll-off":
            earlier = later = 0
            while earlier == later:
                earlier, later = (sum(play.roll(2, 6, f"the roll-off for argument {number}")) for number in numbers)
                lines.append(f"They roll off: {earlier} against {later}.")
            winner, loser = (winner, loser) if earlier > later else (loser, winner)
        loser.overturned_by = winner.number
        hearing.update_project(play, loser)
        lines.append([f"Argument {winner.number} stands: ", said(winner.title)])
        play.tell(notices.EVERYONE, card(None, *lines), "clash", {"stands": winner.number, "falls": loser.number})
        cards.record(play, loser, "overturned")
        cards.show(play, loser, "argument")
