"""Step 2: a team drafts its actions (rulebook 2.2.3). Drafts for later turns are welcome at any time."""

from dataclasses import replace
from typing import Annotated, Any, cast

from engine.core import limits, notices
from engine.core.cards import Button, card, said
from engine.core.fields import Arg, Choice, Values
from engine.core.refusal import Refusal
from engine.core.verbs import PLAYERS_OR_CHIEF, UNTIL_THE_END, Hints, Verb
from engine.rules.iwx import action_cards, rotation, running_order
from engine.rules.iwx.action_cards import ELEMENTS
from engine.rules.iwx.finding import ActionId, action_choices, action_named
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.sequence import MOST_ARGUMENTS
from engine.rules.iwx.state import Action, Plan
from engine.rules.iwx.view import IwxPlay, View

MOST_OPEN_ACTIONS = 50
TITLE = Arg("Title", "A few words. A title alone saves a draft.", bare=True)


def teammate(play: IwxPlay, text: str, side: Side) -> str:
    person = play.person(text)
    if person.side != side:
        raise Refusal(f"{person.name} is not on {side.upper()}. Name someone who is.")
    return person.id


def _record(play: IwxPlay, action: Action, what: str) -> None:
    news = [play.table.who(play.me), f" {what} {action.id}: ", said(action.plan.title)]
    entry = card(None, news, fields=action_cards.plan_fields(action.plan, ""), attachments=play.attachments)
    data = {"id": action.id, "presenter": action.presenter, "plan": action.plan.model_dump(mode="json")}
    play.record(notices.side(action.side), entry, f"action-{what}", data)


class _Drafting(Verb):
    who = PLAYERS_OR_CHIEF
    stages = UNTIL_THE_END
    takes_files = "Mock-ups"

    def _plan_with_changes(self, plan: Plan, play: IwxPlay) -> Plan:
        changes: dict[str, Any] = self.model_dump(include={"title", *ELEMENTS}, exclude_unset=True)
        if "reason" in self.model_fields_set:
            changes["reasons"] = self.model_dump()["reason"]
        changes["mock_ups"] = [*plan.mock_ups, *(file for file in play.attachments if file not in plan.mock_ups)]
        if len(changes["mock_ups"]) > limits.ATTACHMENTS:
            raise Refusal(f"An action can have at most {limits.ATTACHMENTS} mock-ups.")
        return plan.model_copy(update=changes)

    def _publish(self, play: IwxPlay, action: Action, what: str) -> None:
        action_cards.show(play, action)
        for audience in (notices.side(action.side), notices.CONTROL) if play.attachments else ():
            play.post(audience, card(f"Mock-ups for {action.id}", attachments=play.attachments), "mock-ups")
        _record(play, action, what)
        gaps = action_cards.still_missing(action.plan)
        saved = [f"Saved {action.id}. Its card is in ", play.table.where(action.side), "."]
        missing = f"Still missing: {', '.join(gaps)}." if gaps else "It has all that the S3 looks for."
        play.reply(
            card(None, saved, missing, buttons=action_cards.team_buttons(action)[:1]), "saved", {"id": action.id}
        )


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


class Propose(_Drafting):
    """Draft an action, with yourself as its presenter. Only your team and control see it."""

    verb = "propose"
    heading = "Propose an action"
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
    presenter: Presenter = ""

    def apply(self, play: IwxPlay) -> None:
        side = cast(Side | None, play.actor.side or (self.presenter and play.person(self.presenter).side))
        if not side:
            raise Refusal("Actions are the players' to propose. To enter one for a player, add presenter=PERSON.")
        presenter = teammate(play, self.presenter, side) if self.presenter else play.me
        state = play.state
        if sum(action.side == side for action in state.actions.values()) >= MOST_OPEN_ACTIONS:
            raise Refusal(f"A side can have at most {MOST_OPEN_ACTIONS} actions open. Withdraw one first.")
        state.proposed[side] += 1
        plan = self._plan_with_changes(Plan(title=self.title), play)
        action = Action(id=f"{side[0].upper()}{state.proposed[side]}", side=side, presenter=presenter, plan=plan)
        state.actions[action.id] = action
        self._publish(play, action, "proposed")


def _editable(play: IwxPlay, text: str) -> Action:
    """What the S3 approved is what gets presented, so approval freezes an action, but for its adjustment."""
    action = _unopened(play, text)
    if action.standing == "rejected":
        raise Refusal(f"{action.id} was rejected. Propose a new action instead.")
    if action.standing == "approved" and not play.actor.chief and not (action.adjustment and play.state.step == 3):
        raise Refusal(f"{action.id} is approved as it stands. Ask your S3 to reopen it, or withdraw it.")
    return action


def _unopened(play: IwxPlay, text: str) -> Action:
    action = action_named(play, text)
    if action.hearing:
        raise Refusal(f"{action.id} has been presented, so it can no longer change.")
    return action


def _own_actions(play: IwxPlay) -> Hints:
    return Hints(choices={"id": action_choices([action for action in play.view.actions if not action.hearing])})


def _has_no_action(view: View) -> str | None:
    return None if view.actions else "You have no action with that id. There are none yet."


class Edit(_Drafting):
    """Change one of your team's actions. Giving `reason` replaces all of its reasons."""

    verb = "edit"
    heading = "Edit an action"
    id: ActionId
    title: Annotated[str, replace(TITLE, bare=False)] = ""
    audience: Audience = ""
    location: Location = ""
    effect: Effect = ""
    reason: Reasons = []
    purpose: Purpose = ""
    capabilities: Capabilities = ""
    success: Success = ""
    failure: Failure = ""
    assessment: Assessment = ""
    presenter: Presenter = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return _has_no_action(view)

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        if not any(given.get("id", ())):
            return Hints(choices=_own_actions(play).choices, only=["id"])
        plan = _editable(play, given["id"][0]).plan
        values = {name: [getattr(plan, name)] for name in ("title", *ELEMENTS)}
        return Hints(values={**values, "reason": list(plan.reasons)})

    def wants_form(self, play: IwxPlay) -> bool:
        return self.model_fields_set == {"id"} and not play.attachments

    def apply(self, play: IwxPlay) -> None:
        action = _editable(play, self.id)
        plan = self._plan_with_changes(action.plan, play)
        if not plan.title:
            raise Refusal("An action needs a title.")
        if plan.reasons != action.plan.reasons:
            action.picked = []
        action.plan = plan
        if self.presenter:
            if action.counted_against is not None and not play.actor.chief:
                raise Refusal(f"{action.id} has been before the S3, who alone can change its presenter now.")
            rotation.hand_over(play, action, teammate(play, self.presenter, action.side))
        if action.standing == "deferred" and play.state.step == 3:
            action.standing = "draft"
        self._publish(play, action, "edited")


class Pick(Verb):
    """Choose which three of an action's reasons to present, if not the first three."""

    verb = "pick"
    heading = "Pick three reasons"
    who = PLAYERS_OR_CHIEF
    id: ActionId
    reasons: Annotated[list[int], Arg("Reasons to present", "Their numbers, such as: 1 3 4", bare=True, low=1)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        return _has_no_action(view)

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return _own_actions(play)

    def apply(self, play: IwxPlay) -> None:
        action, picked = _unopened(play, self.id), list(dict.fromkeys(self.reasons))
        if len(picked) > MOST_ARGUMENTS or max(picked) > len(action.plan.reasons):
            raise Refusal(f"Pick up to {MOST_ARGUMENTS} of its {len(action.plan.reasons)} reasons, by number.")
        action.picked = picked
        action_cards.show(play, action)
        play.reply(f"{action.id} will be presented with those reasons.")


class Withdraw(Verb):
    """Take back one of your team's actions before it is presented."""

    verb = "withdraw"
    heading = "Withdraw an action"
    who = PLAYERS_OR_CHIEF
    stages = UNTIL_THE_END
    id: ActionId

    @classmethod
    def closed(cls, view: View) -> str | None:
        return _has_no_action(view)

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return _own_actions(play)

    def caution(self, play: IwxPlay) -> str | None:
        return f"This withdraws {_unopened(play, self.id).id} for your whole team."

    def apply(self, play: IwxPlay) -> None:
        action = _unopened(play, self.id)
        running_order.take_out(play, action)
        del play.state.actions[action.id]
        action_cards.show(play, action, card([f"{action.id} (withdrawn): ", said(action.plan.title)]))
        _record(play, action, "withdrew")
        play.reply(f"{action.id} is withdrawn.")


class Ready(Verb):
    """Tell control that your team has finished this step."""

    verb = "ready"
    who = PLAYERS_OR_CHIEF
    side: Annotated[str, Arg("Side", "For the lead, speaking for a team.", kind="word", bare=True)] = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.step in (1, 2) else "Teams report ready in steps 1 and 2. In a debate, use done."

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return Hints(choices={"side": [Choice(value=side, label=side.upper()) for side in SIDES]})

    def wants_form(self, play: IwxPlay) -> bool:
        return play.actor.side is None and self.side not in SIDES

    def apply(self, play: IwxPlay) -> None:
        state, side = play.state, cast(Side, play.actor.side or self.side)
        if side in state.ready:
            raise Refusal(f"{side.upper()} has reported ready already. You can go on drafting.")
        state.ready.append(side)
        reported = card(None, [play.table.who(play.me), f" told control that {side.upper()} is ready."], tone=side)
        play.tell(notices.side(side), reported, "ready")
        if len(state.ready) == len(SIDES):
            move_on = Button(label=f"Go to step {state.step + 1}", command="next", prompt=state.moment, style="primary")
            both = card(
                None, [play.table.who(play.table.lead.id, ping=True), ": both teams are ready."], buttons=[move_on]
            )
            play.post(notices.CONTROL, both, "ready", until=state.moment)
