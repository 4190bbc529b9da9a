"""Step 3: the S3's four verdicts (rulebook 2.3.4.3). Giving another verdict corrects the last."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Remediable, Text, card, clipped, said
from engine.core.fields import Arg, Choice, Values
from engine.core.refusal import Refusal, counted, listed
from engine.core.verbs import Access, Hints, Verb
from engine.rules.iwx import staff
from engine.rules.iwx.engagement import running_order
from engine.rules.iwx.engagement.buttons import to_pass_over
from engine.rules.iwx.finding import ActionId, action_choices, action_named, teammate
from engine.rules.iwx.planning import action_cards, higher_echelons, rewriting, rotation
from engine.rules.iwx.planning.action import Action, Standing
from engine.rules.iwx.view import IwxPlay, View, cap_of, undecided

S3 = Access("an S3 or the lead", lambda viewer: viewer.holds("s3-blue", "s3-red"))


def filling_the_cap(play: IwxPlay, action: Action) -> list[str]:
    """The actions that leave this one no room under the cap (rulebook 2.1.2.1). Empty if it has room."""
    state, free = play.state, play.options.free_continuing
    taken = [
        other.id
        for other in state.actions.values()
        if other.side == action.side and other.id != action.id and not (free and other.ongoing)
        if other.id in state.approved or other.standing == "resolved"
    ]
    return taken if len(taken) >= cap_of(play) and not (free and action.ongoing) else []


def rule(play: IwxPlay, action: Action, standing: Standing, news: Text, *notes: Text) -> None:
    """Give an action its standing, and tell its team."""
    action.standing = standing
    (running_order.put_in if standing == "approved" else running_order.take_out)(play, action)
    action_cards.show(play, action)
    action_cards.show_rivals_for_assets(play, action)
    must_act = standing != "approved" or any(notes)
    verdict = card(
        None,
        [play.table.who(action.presenter, ping=must_act), ": ", news],
        *notes,
        buttons=action_cards.team_buttons(action)[:1] if action.adjustment or standing == "deferred" else [],
        tone={"approved": "good", "rejected": "bad"}.get(standing, "warning"),
    )
    data = {"id": action.id, "verdict": standing, **action.model_dump(include={"adjustment", "remark", "no_go"})}
    state, room = play.state, notices.side(action.side)
    play.spend(room, key := f"verdict.{action.id}")
    until, whose = (str(state.turn), [action.presenter]) if must_act else (state.prompt(), [])
    play.prompt(room, verdict, "verdict", data, until=until, key=key, whose=whose)
    play.record(room, verdict, "verdict", data)
    if state.step == 3 and play.actor.control and not undecided(play):
        move_on = Button(label="Go to step 4", command="next", prompt=state.moment, style="primary")
        staff.call_the_lead(play, "Every action has its verdict.", move_on, key=f"ruled.{state.turn}")


def defer_the_undecided(play: IwxPlay) -> None:
    for action in undecided(play):
        rule(play, action, "deferred", f"{action.id} had no verdict when step 3 ended, so it is kept for a later turn.")


def admit_without_an_s3(play: IwxPlay) -> None:
    """Rulebook 2.3.7: each side's first actions go in, up to the cap. The rotation and Table 2 still hold."""
    for action in undecided(play):
        if filling_the_cap(play, action):
            rule(play, action, "deferred", f"there is no room for {action.id} this turn, so it is kept for the next.")
            continue
        presenter, note = rotation.next_in_turn(play, action), None
        if presenter != action.presenter:
            note = ["By the rotation, it passes to you from ", play.table.who(action.presenter), "."]
            rotation.hand_over(play, action, presenter)
        rotation.count(play, action)
        action.in_rotation = True
        target = higher_echelons.TABLE_2["uncertain"]
        if higher_echelons.still_to_ask(play, action) and not higher_echelons.ask(
            play, action, "capability", target, {}
        ):
            rule(play, action, "deferred", higher_echelons.REFUSED.format(action.id), note)
        else:
            rule(play, action, "approved", f"{action.id} goes to the engagement room.", note)


class Ruling(Verb):
    who = S3
    id: ActionId

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.step == (3 if view.has_step3 else 2) or (view.step == 4 and view.viewer.chief):
            return None
        later = " Only the lead can correct one now." if view.step == 4 else ""
        return f"Verdicts are given in step {3 if view.has_step3 else 2}, and this is step {view.step}.{later}"

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        mine = [act for act in play.view.actions if play.actor.holds(f"s3-{act.side}") and not act.fixed]
        return Hints(choices={"id": action_choices(mine)})

    def _action(self, play: IwxPlay) -> Action:
        action = action_named(play, self.id)
        if not play.actor.holds(f"s3-{action.side}"):
            raise Refusal(f"Only {action.side.upper()}'s S3 or the lead can rule on {action.id}.")
        if action.fixed:
            hearing, words = play.state.hearing_of(action), f"{action.id} has been presented, so its verdict stands."
            if hearing and hearing is play.state.hearing and not hearing.settled:
                raise Remediable(f"{words} You can pass over it.", [to_pass_over(hearing, play.state.moment)])
            raise Refusal(words)
        return action

    def _rule(self, play: IwxPlay, action: Action, standing: Standing, news: Text, *notes: Text) -> None:
        rotation.count(play, action)
        rule(play, action, standing, [play.table.who(play.me), news], *notes)


class Approve(Ruling):
    """Approve an action for this turn, as it stands or with an adjustment."""

    verb = "approve"
    heading = "Approve an action"
    menu_group = "planning"
    adjust: Annotated[str, Arg("Adjustment", "What the team must change.", kind="long")] = ""
    confirm: Annotated[bool, Arg("See it again first", "It is approved only when you approve it again.")] = False
    presenter: Annotated[str, Arg("Another presenter", kind="person", length=100)] = ""
    waive: Annotated[bool, Arg("Waive the presenter rotation")] = False
    same: Annotated[bool, Arg("It is the same action, though rewritten", in_form=False)] = False

    def apply(self, play: IwxPlay) -> None:
        action, notes = self._action(play), list[Text]()
        if action.standing == "approved" and not (self.adjust or self.presenter or (self.same and action.rewritten)):
            raise Refusal(f"{action.id} is approved already.")
        if self.confirm and not self.adjust:
            raise Refusal("Only an adjustment needs confirming. Say what the team must change.")
        if self.same and action.rewritten:
            rewriting.count_as_the_same(play, action)
            notes.append("It counts as the same action as before.")
        self._check_cap(play, action)
        if self.presenter:
            rotation.hand_over(play, action, teammate(play, self.presenter, action.side))
            notes.append([play.table.who(action.presenter), " now presents it."])
        if waiting := rotation.waiting_their_turn(play, action):
            names = listed(play.table.name_of(person) for person in waiting)
            if not self.waive:
                raise Remediable(
                    f"By the rotation, {names} must present before {play.table.name_of(action.presenter)} does "
                    f"again. Give {action.id} to another presenter, or waive the rotation.",
                    self._ways_round(play, action, waiting),
                )
            notes.append(f"The presenter rotation is waived: it was the turn of {names}.")
        action.adjustment, action.remark = self.adjust or action.adjustment, ""
        action.to_revise, action.turn = bool(self.adjust), 0
        if self.adjust:
            notes.insert(0, ["Adjustment: ", said(self.adjust)])
        news = f" will approve {action.id} once it is adjusted." if self.confirm else f" approved {action.id}."
        self._rule(play, action, "adjusting" if self.confirm else "approved", news, *notes)
        action.in_rotation = True

    def _ways_round(self, play: IwxPlay, action: Action, waiting: list[str]) -> list[Button]:
        """A button cannot carry an adjustment, so with one it opens the form."""
        ways = {f"presenter=#{one}": f"Give it to {clipped(play.table.name_of(one), 40)}" for one in waiting[:3]}
        return [
            Button(label=label, command=f"approve {action.id} {way}", form=bool(self.adjust))
            for way, label in (ways | {"waive=yes": "Waive the rotation"}).items()
        ]

    def _check_cap(self, play: IwxPlay, action: Action) -> None:
        if not (others := filling_the_cap(play, action)):
            return
        cap = cap_of(play)
        full = f"{action.side.upper()} has reached its cap of {counted(cap, 'action')} this turn ({listed(others)})."
        if play.options.cap != "soft":
            ways = [Button(label=f"Defer {other}", command=f"defer {other}", form=True) for other in others[:4]]
            ways += [Button(label=f"Raise the cap to {cap + 1}", command=f"cap {cap + 1}")] * play.actor.chief
            raise Remediable(f"{full} Defer one first, or the lead can raise the cap.", ways)
        play.reply(f"{full} The cap is soft, so {action.id} is allowed. Raise the bar for any more.")


class _Declining(Ruling):
    text: Annotated[str, Arg("Remark", "Why, for the team.", kind="long", bare=True)] = ""

    def _decline(self, play: IwxPlay, standing: Standing, news: str) -> None:
        action = self._action(play)
        if action.standing == standing and self.text in ("", action.remark):
            raise Refusal(f"{action.id} has that verdict already.")
        action.remark, action.adjustment, action.to_revise = self.text, "", False
        self._rule(play, action, standing, news.format(action.id), said(self.text))


class Defer(_Declining):
    """Not this turn: the team may refine the action and bring it back, with the same presenter."""

    verb = "defer"
    heading = "Not this turn"
    menu_group = "planning"

    def apply(self, play: IwxPlay) -> None:
        self._decline(play, "deferred", " says not this turn for {}. Refine it and bring it back.")


class Reject(_Declining):
    """Reject an action for good."""

    verb = "reject"
    heading = "Reject an action"
    menu_group = "planning"

    def apply(self, play: IwxPlay) -> None:
        self._decline(play, "rejected", " rejected {}.")


class Verdict(Ruling):
    """Show an action with the four verdicts, to give one or change it."""

    verb = "verdict"
    heading = "Change a verdict"
    menu_group = "repairs"
    question = True

    def apply(self, play: IwxPlay) -> None:
        action = self._action(play)
        play.reply(action_cards.control_card(play, action, action_cards.verdict_buttons(action, play.state.prompt())))


class Checklist(Ruling):
    """Mark which of the checklist's eight points are no-go. The team sees them, and you can still approve."""

    verb = "checklist"
    heading = "Approval checklist"
    menu_group = "planning"
    no_go: Annotated[list[int], Arg("No-go", "The points that fall short, by number.", bare=True, low=0, high=8)]

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        points = [Choice(value=str(number), label=point) for number, point in enumerate(action_cards.CHECKLIST, 1)]
        return Hints({**super().hints(play, given).choices, "no-go": [Choice(value="0", label="All go"), *points]})

    def apply(self, play: IwxPlay) -> None:
        action = self._action(play)
        action.no_go = sorted(set(self.no_go) - {0})
        action_cards.show(play, action)
        faults = action_cards.no_go_words(action) or "none"
        marked = card(None, [play.table.who(play.me), f" checked {action.id}. No-go: {faults}."])
        play.tell(notices.side(action.side), marked, "checklist", {"id": action.id, "no_go": action.no_go})
