"""Step 2: a team drafts its actions (rulebook 2.2.3). Drafts for later turns are welcome at any time."""

from dataclasses import replace
from typing import Annotated, Any, cast

from engine.core import lettering, limits, notices
from engine.core.cards import card, said
from engine.core.fields import Arg, Choice, Spec, Values
from engine.core.forms import FILES
from engine.core.refusal import Refusal
from engine.core.verbs import PLAYERS_OR_CHIEF, UNTIL_THE_END, Hints, Verb
from engine.rules.iwx.engagement import running_order
from engine.rules.iwx.finding import ActionId, action_choices, action_named, teammate
from engine.rules.iwx.planning import action_cards, assets, higher_echelons, rewriting, rotation
from engine.rules.iwx.planning.action import Action, Plan
from engine.rules.iwx.planning.action_cards import DETAILS, ELEMENTS
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.sequence import MOST_ARGUMENTS
from engine.rules.iwx.view import IwxPlay, View

MOST_OPEN_ACTIONS = 50
ANY_TURN = 0
FIRST_PAGE = ("title", "audience", "effect", "reason")
"""Enough to debate an action, and with one more field as much as a page of a form holds on Discord."""
TITLE = Arg("Title", "A few words. A title alone saves a draft.", bare=True)

Audience = Annotated[str, Arg("Audience", "Whom it is aimed at.")]
Location = Annotated[str, Arg("Location", "A place on the board, or a grid reference.")]
Effect = Annotated[str, Arg("Effect", "What they should think or do, and by when.", kind="long")]
Purpose = Annotated[str, Arg("Purpose", "How that helps your commander.", kind="long")]
Capabilities = Annotated[str, Arg("Capabilities", "What you will use to do it.", kind="long")]
Success = Annotated[str, Arg("If it works", "What you will see.", kind="long")]
Failure = Annotated[str, Arg("If it fails", "What you will see.", kind="long")]
Assessment = Annotated[str, Arg("Assessment", "How you will measure it.", kind="long")]
Reasons = Annotated[list[str], Arg("Reasons why it will work", "At least three, one a line.", kind="long")]
Presenter = Annotated[str, Arg("Presenter", "By default, you.", kind="person", length=100, in_form=False)]
Uses = Annotated[list[str], Arg("Capabilities from your list", "By name, with commas.", length=1000, in_form=False)]
Secret = Annotated[bool, Arg("Secret", "The enemy would not know of it, though its players will.")]
ForTurn = Annotated[int | None, Arg("For turn", "To keep it back until then.", low=1, in_form=False)]


class _Drafting(Verb):
    drafting = True
    who = PLAYERS_OR_CHIEF
    stages = UNTIL_THE_END
    takes_files = "Mock-ups"
    title: Annotated[str, TITLE]
    audience: Audience = ""
    location: Location = ""
    effect: Effect = ""
    reason: Reasons = []
    purpose: Purpose = ""
    capabilities: Capabilities = ""
    success: Success = ""
    failure: Failure = ""
    assessment: Assessment = ""
    secret: Secret = False
    uses: Uses = []
    turn: ForTurn = None
    presenter: Presenter = ""

    def _fill_in(self, play: IwxPlay, action: Action) -> None:
        given, plan = self.model_dump(exclude_unset=True), action.plan
        changes: dict[str, Any] = {name: given[name] for name in ("title", *ELEMENTS) if name in given}
        if given.get("reason", plan.reasons) != plan.reasons:
            changes["reasons"], action.picked = given["reason"], []
        if "uses" in given:
            changes["assets"] = assets.picked(play, action.side, given["uses"])
        changes["mock_ups"] = [*plan.mock_ups, *(file for file in play.attachments if file not in plan.mock_ups)]
        if len(changes["mock_ups"]) > limits.ATTACHMENTS:
            raise Refusal(f"An action can have at most {limits.ATTACHMENTS} mock-ups.")
        action.plan, action.secret = plan.model_copy(update=changes), given.get("secret", action.secret)
        if not action.plan.title:
            raise Refusal("An action needs a title.")
        if (turn := given.get("turn")) and turn != action.turn:
            if not play.state.turn <= turn <= play.options.turns:
                raise Refusal(f"turn is one still to be played: {max(play.state.turn, 1)} to {play.options.turns}.")
            if action.standing == "approved" and turn > play.state.turn:
                raise Refusal(f"{action.id} is approved for this turn. Ask your S3 to defer it.")
            action.turn = turn
        if turn == ANY_TURN:
            action.turn = ANY_TURN


def _saved(play: IwxPlay, action: Action, what: str) -> None:
    action.to_revise = False
    action_cards.show(play, action)
    action_cards.show_rivals_for_assets(play, action)
    for audience in (notices.side(action.side), notices.CONTROL) if play.attachments else ():
        play.post(audience, card(f"Mock-ups for {action.id}", attachments=play.attachments), "mock-ups")
    action_cards.record(play, action, what)
    gaps = action_cards.still_missing(action.plan)
    saved = [f"Saved {action.id}. Its card is in ", play.table.where(action.side), "."]
    later = f"Still missing: {', '.join(gaps)}. Anyone on your team can add that later."
    missing = later if gaps else "It has all that control looks for."
    lost = lettering.warning(action.plan.title, action.plan.location)
    anew = "Its title, audience or effect has changed, so it counts as a new action." if action.rewritten else None
    answer = card(
        None,
        saved,
        anew,
        higher_echelons.warning(play, action),
        lost,
        missing,
        buttons=action_cards.edit_buttons(action),
    )
    play.reply(answer, "saved", {"id": action.id})


class Propose(_Drafting):
    """Draft an action, with yourself as its presenter. Only your team and control see it."""

    verb = "propose"
    heading = "Propose an action"
    menu_group = "planning"

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return Hints(only=[*FIRST_PAGE, FILES if play.actor.side else "presenter"], also=["presenter"])

    def apply(self, play: IwxPlay) -> None:
        side = cast(Side | None, play.actor.side or (self.presenter and play.person(self.presenter).side))
        if not side:
            raise Refusal("Actions are the players' to propose. To enter one for a player, name them as its presenter.")
        presenter = teammate(play, self.presenter, side) if self.presenter else play.me
        state = play.state
        if sum(action.side == side for action in state.actions.values()) >= MOST_OPEN_ACTIONS:
            raise Refusal(f"A side can have at most {MOST_OPEN_ACTIONS} actions open. Withdraw one first.")
        action = Action(id=state.issue(side), side=side, presenter=presenter, plan=Plan(title=self.title))
        self._fill_in(play, action)
        state.actions[action.id] = action
        _saved(play, action, "proposed")


def _editable(play: IwxPlay, text: str) -> Action:
    """What the S3 approved is what gets presented, so approval freezes an action, but for its adjustment."""
    action = _unopened(play, text)
    if action.standing == "rejected":
        raise Refusal(f"{action.id} was rejected. Propose a new action instead.")
    if action.standing == "approved" and not play.actor.chief and not (action.adjustment and play.state.step <= 3):
        raise Refusal(f"{action.id} is approved as it stands. Ask your S3 to reopen it, or withdraw it.")
    return action


def _unopened(play: IwxPlay, text: str) -> Action:
    action = action_named(play, text)
    if action.fixed:
        raise Refusal(f"{action.id} has been presented, so it can no longer change.")
    return action


class _OnOwnAction(Verb):
    drafting = True
    who = PLAYERS_OR_CHIEF
    id: ActionId

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.actions else "You have no action with that id. There are none yet."

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return Hints(choices={"id": action_choices([action for action in play.view.actions if not action.fixed])})


class Edit(_Drafting, _OnOwnAction):
    """Change one of your team's actions. Giving `reason` replaces all of its reasons."""

    verb = "edit"
    heading = "Edit an action"
    menu_group = "planning"
    title: Annotated[str, replace(TITLE, bare=False)] = ""

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        if not any(given.get("id", ())):
            return Hints(choices=super().hints(play, given).choices, only=["id"])
        action = _editable(play, given["id"][0])
        values = {name: [getattr(action.plan, name)] for name in ("title", *ELEMENTS)}
        values |= {"reason": list(action.plan.reasons), "secret": ["yes" if action.secret else "no"]}
        return Hints(saved={**values, "turn": [str(action.turn)] if action.turn else []}, also=["turn"])

    def wants_form(self, play: IwxPlay) -> bool:
        return self.model_fields_set == {"id"} and not play.attachments

    def clear(self, spec: Spec) -> None:
        self.turn = ANY_TURN

    def apply(self, play: IwxPlay) -> None:
        action = _editable(play, self.id)
        was_rewritten = action.rewritten
        self._fill_in(play, action)
        rewriting.after_an_edit(play, action)
        if action.rewritten and not was_rewritten and action.standing == "approved":
            action.standing = "adjusting"
            running_order.take_out(play, action)
        if self.presenter:
            if action.counted_against is not None and not play.actor.chief:
                raise Refusal(f"{action.id} has been before the S3, who alone can change its presenter now.")
            rotation.hand_over(play, action, teammate(play, self.presenter, action.side))
        if action.standing == "deferred" and play.state.step == 3 and not (action.echelon and action.missed_by):
            action.standing = "draft"
        _saved(play, action, "edited")


class Details(Edit):
    """Add what the first form left out of one of your team's actions. Anyone on the team may."""

    verb = "details"
    heading = "Add the details"

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        whole = super().hints(play, given)
        return replace(whole, only=whole.only or list(DETAILS))


class Pick(_OnOwnAction):
    """Choose which three of an action's reasons to present, if not the first three."""

    verb = "pick"
    heading = "Pick three reasons"
    menu_group = "planning"
    reasons: Annotated[list[int], Arg("Reasons to present", "Their numbers, such as: 1 3 4", bare=True, low=1)]

    def apply(self, play: IwxPlay) -> None:
        action, picked = _unopened(play, self.id), list(dict.fromkeys(self.reasons))
        if len(picked) > MOST_ARGUMENTS or max(picked) > len(action.plan.reasons):
            raise Refusal(f"Pick up to {MOST_ARGUMENTS} of its {len(action.plan.reasons)} reasons, by number.")
        action.picked = picked
        action_cards.show(play, action)
        play.reply(f"{action.id} will be presented with those reasons.")


class Withdraw(_OnOwnAction):
    """Take back one of your team's actions before it is presented."""

    verb = "withdraw"
    heading = "Withdraw an action"
    drafting = False
    menu_group = "planning"
    stages = UNTIL_THE_END

    def caution(self, play: IwxPlay) -> str | None:
        return f"This withdraws {_unopened(play, self.id).id} for your whole team."

    def apply(self, play: IwxPlay) -> None:
        action = _unopened(play, self.id)
        running_order.take_out(play, action)
        del play.state.actions[action.id]
        play.state.benches.pop(action.id, None)
        rewriting.restore(play, action)
        if action.level:
            play.state.past[action.id] = action
        action_cards.show(play, action, card([f"{action.id} (withdrawn): ", said(action.plan.title)]))
        action_cards.record(play, action, "withdrew")
        play.reply(f"{action.id} is withdrawn.")


class Use(_OnOwnAction):
    """Pick the capabilities that an action uses, from your side's list. `none` clears them."""

    verb = "use"
    heading = "Pick capabilities"
    menu_group = "planning"
    stages = UNTIL_THE_END
    capability: Annotated[list[str], Arg("Capabilities", bare=True, length=1000)]

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        if not any(given.get("id", ())):
            return Hints(choices=super().hints(play, given).choices, only=["id"])
        action = _editable(play, given["id"][0])
        none = [Choice(value="none", label="None of them")] if action.plan.assets else []
        return Hints(
            {"capability": [*assets.choices(play, action.side), *none]}, saved={"capability": action.plan.assets}
        )

    def apply(self, play: IwxPlay) -> None:
        action = _editable(play, self.id)
        action.plan = action.plan.model_copy(update={"assets": assets.picked(play, action.side, self.capability)})
        _saved(play, action, "edited")
