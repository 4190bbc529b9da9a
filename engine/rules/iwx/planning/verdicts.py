"""Step 3: the S3's four verdicts (rulebook 2.3.4.3). Giving another verdict corrects the last."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Text, card, said
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, counted, listed
from engine.core.verbs import Access, Hints, Verb
from engine.rules.iwx import action_cards, rotation, running_order
from engine.rules.iwx.finding import ActionId, action_choices, action_named
from engine.rules.iwx.planning import teammate
from engine.rules.iwx.state import Action, Standing
from engine.rules.iwx.view import IwxPlay, View

S3 = Access("an S3 or the lead", lambda viewer: viewer.holds("s3-blue", "s3-red"))


def awaiting_verdict(actions: list[Action]) -> list[Action]:
    return [action for action in actions if action.standing in ("draft", "adjusting")]


class _Ruling(Verb):
    who = S3
    id: ActionId

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.step == 3 or (view.step == 4 and view.viewer.chief):
            return None
        later = " Only the lead can correct one now." if view.step == 4 else ""
        return f"Verdicts are given in step 3, and this is step {view.step}.{later}"

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        mine = [act for act in play.view.actions if play.actor.holds(f"s3-{act.side}") and not act.hearing]
        return Hints(choices={"id": action_choices(mine)})

    def _action(self, play: IwxPlay) -> Action:
        action = action_named(play, self.id)
        if not play.actor.holds(f"s3-{action.side}"):
            raise Refusal(f"Only {action.side.upper()}'s S3 or the lead can rule on {action.id}.")
        if action.hearing:
            raise Refusal(f"{action.id} has been presented. To drop it, use: next skip=yes")
        return action

    def _rule(self, play: IwxPlay, action: Action, standing: Standing, news: Text, *notes: Text) -> None:
        rotation.count(play, action)
        action.standing = standing
        (running_order.put_in if standing == "approved" else running_order.take_out)(play, action)
        action_cards.show(play, action)
        verdict = card(
            None,
            [play.table.who(action.presenter, ping=True), ": ", play.table.who(play.me), news],
            *notes,
            buttons=action_cards.team_buttons(action)[:1] if action.adjustment or standing == "deferred" else [],
            tone={"approved": "good", "rejected": "bad"}.get(standing, "warning"),
        )
        data = {"id": action.id, "verdict": standing, "adjustment": action.adjustment, "remark": action.remark}
        play.tell(notices.side(action.side), verdict, "verdict", data)
        _prompt_the_lead(play)


def _prompt_the_lead(play: IwxPlay) -> None:
    state = play.state
    if state.step == 3 and not awaiting_verdict(list(state.actions.values())):
        move_on = Button(label="Go to step 4", command="next", prompt=state.moment, style="primary")
        words = [play.table.who(play.table.lead.id, ping=True), ": every action has its verdict."]
        play.post(
            notices.CONTROL,
            card(None, words, buttons=[move_on]),
            "ready",
            key=f"ruled.{state.turn}",
            until=state.moment,
        )


class Approve(_Ruling):
    """Approve an action for this turn, as it stands or with an adjustment."""

    verb = "approve"
    heading = "Approve an action"
    adjust: Annotated[str, Arg("Adjustment", "What the team must change.", kind="long")] = ""
    confirm: Annotated[bool, Arg("See it again first", "It is approved only when you approve it again.")] = False
    presenter: Annotated[str, Arg("Another presenter", kind="person", length=100)] = ""
    waive: Annotated[bool, Arg("Waive the presenter rotation")] = False

    def apply(self, play: IwxPlay) -> None:
        action, notes = self._action(play), list[Text]()
        if action.standing == "approved" and not (self.adjust or self.presenter):
            raise Refusal(f"{action.id} is approved already.")
        if self.confirm and not self.adjust:
            raise Refusal("Only an adjustment needs confirming. Say what to change, with adjust=TEXT.")
        self._check_cap(play, action)
        if self.presenter:
            rotation.hand_over(play, action, teammate(play, self.presenter, action.side))
            notes.append([play.table.who(action.presenter), " now presents it."])
        if not action.in_rotation and (waiting := rotation.waiting_their_turn(play, action)):
            names = listed(play.table.name_of(person) for person in waiting)
            if not self.waive:
                raise Refusal(
                    f"By the rotation, {names} must present before {play.table.name_of(action.presenter)} does "
                    f"again. Give {action.id} to another with presenter=PERSON, or add waive=yes."
                )
            notes.append(f"The presenter rotation is waived: it was the turn of {names}.")
        action.adjustment, action.remark = self.adjust or action.adjustment, ""
        if self.adjust:
            notes.insert(0, ["Adjustment: ", said(self.adjust)])
        news = f" will approve {action.id} once it is adjusted." if self.confirm else f" approved {action.id}."
        self._rule(play, action, "adjusting" if self.confirm else "approved", news, *notes)
        action.in_rotation = True

    def _check_cap(self, play: IwxPlay, action: Action) -> None:
        state, cap = play.state, play.options.actions
        others = [other for other in state.approved if other != action.id and state.actions[other].side == action.side]
        if len(others) >= cap:
            raise Refusal(
                f"{action.side.upper()} has reached its cap of {counted(cap, 'action')} this turn ({listed(others)}). "
                f"Defer one first, or the lead can raise the cap with: options actions={cap + 1}"
            )


class _Declining(_Ruling):
    text: Annotated[str, Arg("Remark", "Why, for the team.", kind="long", bare=True)] = ""

    def _decline(self, play: IwxPlay, standing: Standing, news: str) -> None:
        action = self._action(play)
        if action.standing == standing and self.text in ("", action.remark):
            raise Refusal(f"{action.id} has that verdict already.")
        action.remark, action.adjustment = self.text, ""
        self._rule(play, action, standing, news.format(action.id), said(self.text))


class Defer(_Declining):
    """Not this turn: the team may refine the action and bring it back, with the same presenter."""

    verb = "defer"
    heading = "Not this turn"

    def apply(self, play: IwxPlay) -> None:
        self._decline(play, "deferred", " says not this turn for {}. Refine it and bring it back.")


class Reject(_Declining):
    """Reject an action for good."""

    verb = "reject"
    heading = "Reject an action"

    def apply(self, play: IwxPlay) -> None:
        self._decline(play, "rejected", " rejected {}.")


class Verdict(_Ruling):
    """Show an action with the four verdicts, to give one or change it."""

    verb = "verdict"
    heading = "Change a verdict"
    question = True

    def apply(self, play: IwxPlay) -> None:
        action = self._action(play)
        play.reply(action_cards.action_card(play, action, action_cards.verdict_buttons(action, play.state.prompt())))
