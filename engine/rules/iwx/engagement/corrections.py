"""Control's fixes for when someone drops off or mis-clicks. Each keeps what others have done, and is on the record."""

from typing import Annotated, Literal

from engine.core.cards import Button, Remediable, Text, card
from engine.core.fields import Arg, Choice, Values
from engine.core.refusal import Refusal, listed
from engine.core.verbs import CHIEF, Hints, Verb
from engine.parts import floor
from engine.rules.iwx import outcomes
from engine.rules.iwx.engagement import buttons, debate, margins, results, room, running_order, targets, telling
from engine.rules.iwx.engagement.hearing import Hearing, Modifier, enemy_of
from engine.rules.iwx.engagement.margins import MaybeMargin
from engine.rules.iwx.engagement.rolling import NARRATORS
from engine.rules.iwx.engagement.sheets import BlueBonus, MaybeDebate, MaybeDifficulty, MaybePlanning, RedBonus
from engine.rules.iwx.finding import InHand, action_meant, hearing_named, needs_a_hearing, open_hearing
from engine.rules.iwx.options import MODIFIER
from engine.rules.iwx.outcomes import HIGHEST_TARGET, Scoresheet
from engine.rules.iwx.planning import rotation
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.sequence import ORDERS, TimedPhase
from engine.rules.iwx.view import IwxPlay, View, progress_of


def _on_the_record(play: IwxPlay, hearing: Hearing, *words: Text) -> None:
    room.tell(play, hearing, card(None, [play.table.who(play.me), *words], tone="warning"), "correction")


def _has_its_result(hearing: Hearing) -> Refusal:
    return Refusal(f"{hearing.name} has its result. You can correct its score, or undo the roll.")


class GiveFloor(Verb):
    """Hand the floor to someone else: they become the presenter or the spokesperson, whichever their side has."""

    verb = "floor"
    heading = "Hand over the floor"
    menu_group = "repairs"
    who = CHIEF
    person: Annotated[str, Arg("To whom", kind="person", bare=True, length=100)]
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return needs_a_hearing(view)

    @classmethod
    def relevant(cls, play: IwxPlay) -> bool:
        return not all(hearing.settled for hearing in play.view.live)

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        hearing, view = open_hearing(play, "".join(given.get("action", ()))), play.view
        speaking = hearing.side_in(hearing.timed) if hearing.timed else hearing.side
        others = [
            Choice(value=f"#{person}", label=f"{play.table.name_of(person)} ({side.upper()})")
            for side in (speaking, enemy_of(speaking))
            for person in view.teams[side]
            if person not in (hearing.spokesperson, *(case.presenter for case in hearing.cases))
        ]
        return Hints(choices={"person": others})

    def apply(self, play: IwxPlay) -> None:
        hearing, person = open_hearing(play, self.action), play.person(self.person)
        if hearing.settled:
            raise _has_its_result(hearing)
        if person.side is None:
            raise Remediable(
                f"{person.name} is not on a side. Seat them first.",
                [Button(label="Seat them", command=f"assign #{person.id}")],
            )
        if person.id in (hearing.spokesperson, *(case.presenter for case in hearing.cases)):
            raise Refusal(f"{person.name} speaks for {person.side.upper()} already.")
        case = next((case for case in hearing.cases if case.side == person.side), None)
        if case:
            case.presenter = person.id
            rotation.hand_over(play, play.state.action_of(case), person.id)
        else:
            hearing.spokesperson = person.id
        role = f"presenter for {case.label}" if case else f"spokesperson for {hearing.label}"
        _on_the_record(play, hearing, " made ", play.table.who(person.id, ping=True), f" the {role}.")
        if case in hearing.waiting_to_roll:
            results.call_for_roll(play, hearing)
        elif hearing.speaker == person.id:
            floor.call(play, hearing)


class Postpone(Verb):
    """Move an action to the end of the running order. The one in hand later goes on from the phase that it is in."""

    verb = "postpone"
    aliases = ("later",)
    heading = "Move an action later"
    menu_group = "repairs"
    who = CHIEF
    id: Annotated[str, Arg("Action", "By default, the one in hand.", bare=True, length=40)] = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.step == 4 else "An action can be moved later during step 4."

    def caution(self, play: IwxPlay) -> str | None:
        return None if self.id else f"This stops {open_hearing(play, '').name} and moves it to the end of the turn."

    def apply(self, play: IwxPlay) -> None:
        state, action = play.state, action_meant(play, self.id)
        moved = next((first for first in state.pairs if running_order.rival_of(state, first) == action.id), action.id)
        hearing, name = state.hearing, f"one of {action.side.upper()}'s actions"
        if hearing and hearing is state.hearing_of(action) and not hearing.is_past("roll") and not hearing.covered:
            if not hearing.thread or hearing.phase == "roll":
                play.stop_timer(hearing.timer)
            state.in_hand, name = None, hearing.name
        elif moved in state.queue:
            state.queue.remove(moved)
        else:
            raise Refusal(f"{action.id} is not waiting to be heard, so it cannot be moved.")
        state.queue.append(moved)
        state.imposed = [placed for placed in state.imposed if placed != moved]
        state.put_last = [*(placed for placed in state.put_last if placed != moved), moved]
        running_order.rearrange(play, [play.table.who(play.me), f" moved {name} later."])


class Reopen(Verb):
    """Go back to an earlier phase of the action in hand. Its arguments and scoresheets are kept."""

    verb = "reopen"
    heading = "Reopen a phase"
    menu_group = "repairs"
    who = CHIEF
    phase: Annotated[Literal[TimedPhase, "scoring"], Arg("Phase", bare=True)]
    time: Annotated[int | None, Arg("For how long", "By default, its full time.", kind="duration", bare=True)] = None
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return needs_a_hearing(view)

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        hearing = open_hearing(play, "".join(given.get("action", ())))
        words: dict[str, str] = {phase.name: phase.words for phase in hearing.phases}
        return Hints({"phase": [Choice(value=phase, label=words.get(phase, phase)) for phase in _finished(hearing)]})

    def apply(self, play: IwxPlay) -> None:
        hearing = open_hearing(play, self.action)
        if hearing.covered or hearing.phase == "delayed" or any(case.dice for case in hearing.cases):
            raise _has_its_result(hearing)
        if self.phase not in _finished(hearing):
            done = f" It has finished {listed(_finished(hearing))}." if _finished(hearing) else ""
            raise Remediable(
                f"{hearing.name} has not finished that phase.{done} You can add time to this one.",
                [Button(label="Add time", command="extend")],
            )
        hearing.target, hearing.outcome, hearing.level = None, None, None
        play.state.action_of(hearing).level = hearing.earlier
        play.state.bench(hearing).reopened = self.phase == "scoring"
        _on_the_record(play, hearing, f" reopened the {self.phase} phase of {hearing.name}.")
        debate.enter(play, hearing, self.phase, self.time)


def _finished(hearing: Hearing) -> list[str]:
    order = ORDERS[hearing.course]
    return [phase for phase in order[: order.index("roll")] if hearing.is_past(phase)]


def _as_it_stands(play: IwxPlay, hearing: Hearing) -> Values:
    """One page of a form: what the actor may correct of a hearing."""
    bench, now = play.state.bench(hearing), dict[str, object]()
    if play.actor.chief and hearing.rival and (bench.bonuses or bench.agreed_bonuses):
        now = targets.panel_bonuses(bench).model_dump(exclude={"why"})
    elif play.actor.chief and hearing.target is not None:
        panel = bench.consensus or outcomes.panel_sheet(list(bench.sheets.values()))
        now = {**panel.model_dump(), "modifier": hearing.modifier}
    told = {"narration": [hearing.narration[-1].text]} if hearing.narration else {}
    return {**{name: [str(value)] for name, value in now.items()}, **told} if now or told else {}


class Correct(Verb):
    """Correct a narration, or a score, modifier or margin after the target is posted. Dice that were thrown stand.

    Scores change one judge's sheet if you give `judge=`, and otherwise the panel's result.
    """

    verb = "correct"
    heading = "Make a correction"
    menu_group = "repairs"
    who = NARRATORS
    action: InHand = ""
    narration: Annotated[str, Arg("The narration, as it should read", kind="long")] = ""
    difficulty: MaybeDifficulty = None
    planning: MaybePlanning = None
    debate: MaybeDebate = None
    modifier: Annotated[int | None, MODIFIER] = None
    margin: MaybeMargin = None
    blue: BlueBonus = None
    red: RedBonus = None
    judge: Annotated[str, Arg("Whose sheet", kind="person", length=100)] = ""

    @classmethod
    def relevant(cls, play: IwxPlay) -> bool:
        return play.state.last_telling is not None or any(one.is_past("scoring") for one in play.view.hearings)

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        if named := "".join(given.get("action", ())):
            return Hints(saved=(saved := _as_it_stands(play, hearing_named(play, named))), only=list(saved))
        heard = [Choice(value=hearing.key, label=hearing.name) for hearing in play.view.hearings]
        return Hints(choices={"action": heard}, also=["action"] if heard else [])

    def _scores(self) -> dict[str, int]:
        return self.model_dump(include={*Scoresheet.model_fields, *SIDES}, exclude_none=True)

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
            raise Remediable("There is no narration to correct yet.", [Button(label="Narrate", command="narrate")])
        copies = [state.last_telling, *(one for heard in state.hearings.values() for one in heard.narration)]
        for copy in copies:
            if copy and copy.number == told[-1].number:
                copy.text = self.narration
        telling.post(play, told[-1], corrected=True)
        play.reply("The narration is corrected.")

    def _correct_result(self, play: IwxPlay, hearing: Hearing) -> None:
        paired, scores = hearing.rival is not None, self._scores()
        if not hearing.is_past("scoring") or (not paired and hearing.target is None):
            raise Refusal(f"{hearing.name} has no target. Until it does, a judge can simply score again.")
        if hearing.covered or hearing.phase in ("delayed", "skipped"):
            raise Refusal(f"{hearing.name} can be corrected once its dice have been shown.")
        if not set(scores) <= set(SIDES if paired else Scoresheet.model_fields) or (paired and self.modifier):
            raise Refusal(
                f"{hearing.name} is scored by {'blue and red' if paired else 'difficulty, planning and debate'}."
            )
        if scores:
            self._correct_scores(play, hearing, scores)
        margins.choose(play.state.bench(hearing), self.margin, head_to_head=paired)
        if self.modifier is not None:
            hearing.modifiers = [Modifier(value=self.modifier)] if self.modifier else []
        targets.work_out(play, hearing, "corrected modifiers" if paired else "corrected target")
        note = ["Corrected by ", play.table.who(play.me), ". Any dice thrown stand."]
        if hearing.contest:
            results.settle_contest(play, hearing, note)
        elif not paired and (hearing.dice or (hearing.target or 0) > HIGHEST_TARGET):
            results.settle(play, hearing, hearing.dice, note, final=hearing.phase != "reroll")
        elif hearing is play.state.hearing and hearing.outcome:
            hearing.outcome, hearing.level = None, None
            debate.enter(play, hearing, "roll")
        elif hearing.outcome:
            raise Remediable(
                f"{hearing.label} would now need a roll, but its hearing is over. You can undo, or narrate it.",
                [Button(label="Undo", command="undo"), buttons.to_narrate(progress_of(play), hearing)],
            )

    def _correct_scores(self, play: IwxPlay, hearing: Hearing, scores: dict[str, int]) -> None:
        bench, judge = play.state.bench(hearing), play.person(self.judge) if self.judge else None
        if judge and (judge.id not in {**bench.sheets, **bench.bonuses} or bench.consensus or bench.agreed_bonuses):
            raise Refusal(f"No sheet of {judge.name}'s counts for {hearing.name}. Leave out judge.")
        if judge and hearing.rival:
            bench.bonuses[judge.id] = bench.bonuses[judge.id].model_copy(update=scores)
        elif judge:
            bench.sheets[judge.id] = bench.sheets[judge.id].model_copy(update=scores)
        elif hearing.rival:
            bench.agreed_bonuses = targets.panel_bonuses(bench).model_copy(update=scores)
        else:
            panel = bench.consensus or outcomes.panel_sheet(list(bench.sheets.values()))
            bench.consensus = panel.model_copy(update=scores)
