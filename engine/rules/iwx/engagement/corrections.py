"""Control's fixes for when someone drops off or mis-clicks. Each keeps what others have done, and is on the record."""

from typing import Annotated, Literal

from engine.core import notices
from engine.core.cards import Text, card
from engine.core.fields import Arg, Choice, Values
from engine.core.refusal import Refusal
from engine.core.verbs import CHIEF, Access, Hints, Verb
from engine.rules.iwx import debate, judging, narration, outcomes, rotation, running_order
from engine.rules.iwx.finding import InHand, action_named, action_of, hearing_in_hand, hearing_named, needs_a_hearing
from engine.rules.iwx.judging import MaybeDebate, MaybeDifficulty, MaybePlanning
from engine.rules.iwx.options import MARGIN, MODIFIER
from engine.rules.iwx.outcomes import HIGHEST_TARGET, Margin, Scoresheet
from engine.rules.iwx.sequence import DebatePhase
from engine.rules.iwx.state import Hearing
from engine.rules.iwx.view import IwxPlay, View


def _on_the_record(play: IwxPlay, *words: Text) -> None:
    play.tell(notices.EVERYONE, card(None, [play.table.who(play.me), *words], tone="warning"), "correction")


def _unrolled(view: View) -> str | None:
    if view.hearing and view.hearing.settled:
        return f"{view.hearing.label} has its result. Use correct to change a score, or undo to take back the roll."
    return needs_a_hearing(view)


class GiveFloor(Verb):
    """Hand the floor to someone else: they become the presenter or the spokesperson, whichever their side has."""

    verb = "floor"
    heading = "Hand over the floor"
    who = CHIEF
    person: Annotated[str, Arg("To whom", kind="person", bare=True, length=100)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        return _unrolled(view)

    def apply(self, play: IwxPlay) -> None:
        hearing, person = hearing_in_hand(play, ""), play.person(self.person)
        if person.side is None:
            raise Refusal(f"{person.name} is not on a side. Seat them first, with assign or replace.")
        if person.id in (hearing.presenter, hearing.spokesperson):
            raise Refusal(f"{person.name} speaks for {person.side.upper()} already.")
        if person.side == hearing.side:
            hearing.presenter = person.id
            rotation.hand_over(play, action_of(play, hearing), person.id)
        else:
            hearing.spokesperson = person.id
        role = "presenter" if person.side == hearing.side else "spokesperson"
        _on_the_record(play, " made ", play.table.who(person.id, ping=True), f" the {role} for {hearing.label}.")
        if hearing.phase == "roll" and person.side == hearing.side:
            judging.call_for_roll(play, hearing)


class Postpone(Verb):
    """Move an action to the end of the running order. The one in hand later goes on from the phase that it is in."""

    verb = "postpone"
    aliases = ("later",)
    heading = "Move an action later"
    who = CHIEF
    id: Annotated[str, Arg("Action", "By default, the one in hand.", bare=True, length=40)] = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.step == 4 else "An action can be moved later during step 4."

    def caution(self, play: IwxPlay) -> str | None:
        return None if self.id else f"This stops {hearing_in_hand(play, '').label} and moves it to the end of the turn."

    def apply(self, play: IwxPlay) -> None:
        state = play.state
        action = action_named(play, self.id) if self.id else action_of(play, hearing_in_hand(play, ""))
        hearing, name = state.hearing, f"one of {action.side.upper()}'s actions"
        if hearing and action.hearing == hearing.key and not hearing.settled:
            play.stop_timer(hearing.timer)
            state.in_hand, name = None, hearing.label
        elif action.id in state.queue:
            state.queue.remove(action.id)
        else:
            raise Refusal(f"{action.id} is not waiting to be heard, so it cannot be moved.")
        state.queue.append(action.id)
        if state.roll_off:
            state.roll_off.open = False
        running_order.announce(play, [play.table.who(play.me), f" moved {name} later."])


class Reopen(Verb):
    """Go back to an earlier phase of the action in hand. Its arguments and scoresheets are kept."""

    verb = "reopen"
    heading = "Reopen a phase"
    who = CHIEF
    phase: Annotated[Literal[DebatePhase, "scoring"], Arg("Phase", bare=True)]
    time: Annotated[int | None, Arg("For how long", "By default, its full time.", kind="duration", bare=True)] = None

    @classmethod
    def closed(cls, view: View) -> str | None:
        rolled = view.hearing and view.hearing.outcome and view.hearing.outcome.dice
        return _unrolled(view) if rolled else needs_a_hearing(view)

    def apply(self, play: IwxPlay) -> None:
        hearing = hearing_in_hand(play, "")
        if not hearing.is_past(self.phase):
            raise Refusal(f"{hearing.label} has not finished that phase. To add time to this one, use extend.")
        hearing.target, hearing.outcome = None, None
        _on_the_record(play, f" reopened the {self.phase} phase of {hearing.label}.")
        debate.enter(play, hearing, self.phase, self.time)


class Correct(Verb):
    """Correct a narration, or a score, modifier or margin after the target is posted. Dice that were thrown stand.

    Scores change one judge's sheet if you give `judge=`, and otherwise the panel's result.
    """

    verb = "correct"
    heading = "Make a correction"
    who = Access("the lead, a deputy or the narrator", lambda viewer: viewer.holds("narrator"))
    action: InHand = ""
    narration: Annotated[str, Arg("The narration, as it should read", kind="long")] = ""
    difficulty: MaybeDifficulty = None
    planning: MaybePlanning = None
    debate: MaybeDebate = None
    modifier: Annotated[int | None, MODIFIER] = None
    margin: Annotated[Margin | None, MARGIN] = None
    judge: Annotated[str, Arg("Whose sheet", kind="person", length=100)] = ""

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        heard = [Choice(value=hearing.key, label=hearing.label) for hearing in play.view.hearings]
        return Hints(choices={"action": heard}, also=["action"] if heard else [])

    def _scores(self) -> dict[str, int]:
        return self.model_dump(include=set(Scoresheet.model_fields), exclude_none=True)

    def _changes_the_result(self) -> bool:
        return bool(self._scores()) or self.modifier is not None or self.margin is not None

    def wants_form(self, play: IwxPlay) -> bool:
        return not (self.narration or self._changes_the_result())

    def apply(self, play: IwxPlay) -> None:
        if self._changes_the_result():
            if not play.actor.chief and (self._scores() or self.modifier is not None):
                raise Refusal("Only the lead or a deputy can correct a score or a modifier.")
            self._correct_result(play, hearing_named(play, self.action))
        if self.narration:
            self._correct_narration(play)

    def _correct_narration(self, play: IwxPlay) -> None:
        state = play.state
        told = hearing_named(play, self.action).narration if self.action else list(filter(None, [state.last_telling]))
        if not told:
            raise Refusal("There is no narration to correct yet. Use narrate.")
        copies = [state.last_telling, *(telling for heard in state.hearings.values() for telling in heard.narration)]
        for telling in copies:
            if telling and telling.number == told[-1].number:
                telling.text = self.narration
        narration.tell_story(play, told[-1], self.narration, corrected=True)
        play.reply("The narration is corrected.")

    def _correct_result(self, play: IwxPlay, hearing: Hearing) -> None:
        bench = play.state.benches[hearing.key]
        if hearing.target is None:
            raise Refusal(f"{hearing.label} has no target yet. Until it does, a judge can simply score again.")
        if self.judge:
            judge = play.person(self.judge)
            if judge.id not in bench.sheets or bench.consensus:
                raise Refusal(f"No sheet of {judge.name}'s counts for {hearing.label}. Leave out judge.")
            bench.sheets[judge.id] = bench.sheets[judge.id].model_copy(update=self._scores())
        elif self._scores():
            panel = bench.consensus or outcomes.panel_sheet(list(bench.sheets.values()))
            bench.consensus = panel.model_copy(update=self._scores())
        bench.margin = self.margin or bench.margin
        hearing.modifier = hearing.modifier if self.modifier is None else self.modifier
        judging.set_target(play, hearing, "corrected target")
        dice = hearing.outcome.dice if hearing.outcome else []
        if dice or hearing.target > HIGHEST_TARGET:
            judging.settle(play, hearing, dice, ["Corrected by ", play.table.who(play.me), ". Any dice thrown stand."])
        elif hearing is play.state.hearing:
            hearing.outcome = None
            judging.call_for_roll(play, hearing)
        elif hearing.outcome:
            raise Refusal(f"{hearing.label} would now need a roll, but its hearing is over. Use undo, or narrate it.")
