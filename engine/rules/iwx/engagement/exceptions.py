"""Actions that do not end in an ordinary roll: delayed, continuing, or resolved in private."""

from typing import Annotated, cast

from engine.core import notices
from engine.core.cards import Button, Remediable, card, said
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal
from engine.core.verbs import CHIEF, Hints, Verb
from engine.rules.iwx import outcomes, staff
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.engagement import buttons, modifiers, rerolls, results, room, running_order
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.finding import ActionId, InHand, action_choices, action_named, open_hearing
from engine.rules.iwx.options import MODIFIER
from engine.rules.iwx.outcomes import HIGHEST_TARGET, Level, Outcome
from engine.rules.iwx.planning import action_cards
from engine.rules.iwx.state import DelayedRoll
from engine.rules.iwx.view import IwxPlay, View


def _unrolled(hearing: Hearing) -> bool:
    return bool(hearing.waiting_to_roll) and hearing.rival is None


class Delay(Verb):
    """Hold an action's roll for the turn in which it takes effect (rulebook 2.4.3.9.2). Its target stands."""

    verb = "delay"
    heading = "Delay the roll"
    menu_group = "scores and dice"
    who = CHIEF
    turn: Annotated[int | None, Arg("Until turn", "By default, the next.", bare=True, low=2)] = None
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if any(map(_unrolled, view.live)) else "A roll is delayed between its target and its dice."

    def apply(self, play: IwxPlay) -> None:
        state, hearing = play.state, open_hearing(play, self.action, _unrolled)
        turn, action = self.turn or state.turn + 1, state.action_of(hearing)
        if not _unrolled(hearing):
            raise Refusal(f"{hearing.name} is not waiting for an ordinary roll.")
        if not state.turn < turn <= play.options.turns:
            raise Refusal(f"Turn {turn} is not a later turn of this game, which has {play.options.turns}.")
        kept = hearing.model_copy(deep=True)
        earned = rerolls.take_back(state, hearing)
        state.delayed[action.id] = DelayedRoll(turn=turn, heard_in=state.turn, hearing=kept, rerolls=earned)
        action.standing = "delayed"
        room.set_phase(play, hearing, "delayed")
        words = (
            f"{hearing.label} will not show its effect yet. Its roll waits for turn {turn}, against the same target."
        )
        room.tell(
            play,
            hearing,
            card(None, words + " Its reroll waits too." * bool(earned), tone="warning"),
            "delayed",
            {"turn": turn},
        )
        staff.call_the_lead(play, f"{hearing.label} is finished.", buttons.to_move_on(state.moment, bool(state.queue)))


def _sustainable(hearing: Hearing) -> bool:
    return hearing.may_be_sustained


class Sustain(Verb):
    """Let a continuing action that has succeeded go on at the same level, with no roll (rulebook 2.4.3.10)."""

    verb = "sustain"
    heading = "Let it continue"
    menu_group = "scores and dice"
    who = CHIEF
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if any(map(_sustainable, view.live)) else _WHEN

    def apply(self, play: IwxPlay) -> None:
        hearing = open_hearing(play, self.action, _sustainable)
        if not hearing.may_be_sustained:
            raise Refusal(_WHEN)
        level = hearing.level = cast(Level, hearing.earlier)
        hearing.target, hearing.outcome = None, Outcome(dice=[], total=None, degree=None, level=level)
        words = "Little has changed, so it goes on as before, with no roll."
        content = card(f"{hearing.label}: {STATE_WORDS[level]}", words, tone="good")
        data = {**hearing.outcome.model_dump(), "target": None, "side": hearing.side, "sustained": True}
        room.tell(play, hearing, content, "outcome", data)
        results.conclude(play, hearing)


_WHEN = "Only a continuing action that succeeded last time can go on with no roll, once it has been rebutted."


class Resolve(Verb):
    """Settle an approved action in private, with no debate. Only its team and control learn of it.

    With no `target`, the judges' draft sheets set it.
    """

    verb = "resolve"
    heading = "Resolve in private"
    menu_group = "scores and dice"
    who = CHIEF
    id: ActionId
    target: Annotated[int | None, Arg("Target number", low=3, high=20)] = None
    modifier: Annotated[int, MODIFIER] = 0

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.step in (2, 3, 4) else "An action is resolved between its approval and its presentation."

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        waiting = [action for action in play.view.actions if action.standing == "approved" and not action.fixed]
        return Hints(choices={"id": action_choices(waiting)})

    def apply(self, play: IwxPlay) -> None:
        action, options = action_named(play, self.id), play.options
        bench, team = play.state.bench(action), notices.side(action.side)
        if action.standing != "approved" or action.fixed:
            raise Refusal(f"{action.id} is not approved and waiting.")
        if not (self.target or bench.drafts):
            give = Button(label="Give its target", command=f"resolve {action.id}", form=True)
            raise Remediable(f"No judge has drafted a sheet for {action.id}, so it needs a target from you.", [give])
        target = self.target or outcomes.target_number(list(bench.drafts.values()), options.correction, options.median)
        modifier = self.modifier + sum(one.value for one in modifiers.applying(play, action))
        dice = play.roll(3, 6, f"{action.id}, in private", seen_by=team) if target <= HIGHEST_TARGET else []
        outcome = results.read(play, bench, target, dice, modifier)
        running_order.take_out(play, action)
        action.standing, action.level, action.secret = "resolved", outcome.level, True
        action_cards.show(play, action)
        story = bench.stories.get(outcome.level)
        told = said("\n".join(filter(None, dict(story).values()))) if story else None
        content = results.outcome_card(f"{action.id}, in private", outcome, target, modifier, told)
        data = {**outcome.model_dump(), "target": target, "modifier": modifier, "id": action.id, "side": action.side}
        data["chance"] = outcomes.chance(target, modifier, options.critical)
        play.tell(team, content, "private-outcome", data)
        play.post(notices.CONTROL, content, "copy")
