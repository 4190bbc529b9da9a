"""Bringing back an action from an earlier turn, with its presenter (rulebook 2.2.3.1.5 and 2.4.3.10)."""

from collections.abc import Sequence

from engine.core.cards import Button, Remediable, card
from engine.core.fields import Values
from engine.core.refusal import Refusal
from engine.core.verbs import PLAYERS_OR_CHIEF, Hints, Verb
from engine.rules.iwx.finding import ActionId, action_choices, action_named
from engine.rules.iwx.planning import action_cards
from engine.rules.iwx.planning.action import Action, Original
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.state import State
from engine.rules.iwx.view import IwxPlay, View

MOST_PAST = 16
"""How many resolved actions each side can still bring back."""
BUTTONS = (
    Button(label="Continue an action", command="continue"),
    Button(label="Try an action again", command="repeat"),
)


def has_lapsed(action: Action, turn: int) -> bool:
    """An action goes on from one turn to the next. After a gap it can only be tried again."""
    return 0 < action.last_turn < turn - 1


def buttons(past: Sequence[Action], turn: int) -> Sequence[Button]:
    return () if not past else BUTTONS[1:] if all(has_lapsed(action, turn) for action in past) else BUTTONS


def carry_over(state: State) -> None:
    """At the end of a turn. Deferred actions come back as drafts, and resolved ones are kept in case they return."""
    for action in list(state.actions.values()):
        resolved = action.standing == "resolved" or (action.standing == "approved" and action.hearing)
        if resolved:
            state.past[action.id] = action
            action.last_turn, action.original, action.rewritten = state.turn, None, False
            state.modifiers = [kept for kept in state.modifiers if kept.action != action.id or kept.turn > state.turn]
        if resolved or action.standing == "rejected":
            del state.actions[action.id]
        if action.standing != "delayed":
            state.benches.pop(action.id, None)
            action.standing, action.echelon, action.unassessed, action.to_revise = "draft", "", False, False
        if action.standing != "delayed" and has_lapsed(action, state.turn + 1):
            action.ongoing = False
            if action.original:
                action.original.ongoing = False
        action.hearing, action.place = None, 0
    for side in SIDES:
        for old in [action.id for action in state.past.values() if action.side == side][:-MOST_PAST]:
            del state.past[old]


class _Returning(Verb):
    who = PLAYERS_OR_CHIEF
    id: ActionId

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.past else "No action of yours from an earlier turn has a result to build on."

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return Hints(choices={"id": action_choices(reversed(play.view.past))})

    def _bring_back(self, play: IwxPlay, *, ongoing: bool) -> None:
        state, action = play.state, action_named(play, self.id, or_past=True)
        if action.id not in state.past:
            when = "You can bring it back from the next turn." if action.fixed else "Edit it instead."
            raise Refusal(f"{action.id} is one of this turn's actions. {when}")
        if ongoing and has_lapsed(action, state.turn):
            again = Button(label=f"Try {action.id} again", command=f"repeat {action.id}", style="primary")
            words = f"{action.id} last ran in turn {action.last_turn}, so it has lapsed. You can try it again, afresh."
            raise Remediable(words, [again])
        state.actions[action.id] = state.past.pop(action.id)
        action.original = Original(
            plan=action.plan, level=action.level, ongoing=ongoing, counted_against=action.counted_against
        ).model_copy(deep=True)
        action.ongoing, action.in_rotation, action.adjustment, action.no_go = ongoing, True, "", []
        team = play.table.team(action.side)
        if team and action.presenter not in team:
            action.presenter = play.me if play.me in team else team[0]
        action_cards.show(play, action)
        action_cards.record(play, action, "continued" if ongoing else "repeated")
        news = [f"{action.id} is a draft again. ", play.table.who(action.presenter), " presents it."]
        play.reply(card(None, news, buttons=action_cards.team_buttons(action)[:1]), "saved", {"id": action.id})


class Continue(_Returning):
    """Carry on with an action from the last turn. It needs approval again, and is presented before new ones."""

    verb = "continue"
    heading = "Continue an action"
    menu_group = "planning"

    @classmethod
    def relevant(cls, play: IwxPlay) -> bool:
        return not all(has_lapsed(action, play.view.turn) for action in play.view.past)

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        running = [action for action in play.view.past if not has_lapsed(action, play.view.turn)]
        return Hints(choices={"id": action_choices(reversed(running))})

    def apply(self, play: IwxPlay) -> None:
        self._bring_back(play, ongoing=True)


class Repeat(_Returning):
    """Try an action from an earlier turn afresh. It is judged as a new one, and keeps its presenter."""

    verb = "repeat"
    aliases = ("retry",)
    heading = "Try an action again"
    menu_group = "planning"

    def apply(self, play: IwxPlay) -> None:
        self._bring_back(play, ongoing=False)
