"""The outcome roll, rerolls, and dice that are covered (rulebook 2.4.3.9, 2.4.3.9.2 and 2.4.3.9.3)."""

from collections.abc import Sequence
from typing import Annotated

from engine.core import notices
from engine.core.cards import Text, bold, card
from engine.core.fields import Arg
from engine.core.refusal import Refusal, listed
from engine.core.verbs import PLAYERS_OR_CHIEF, Access, Verb
from engine.parts import control
from engine.parts.names import squeezed
from engine.rules.iwx.engagement import buttons, rerolls, results, room
from engine.rules.iwx.engagement.hearing import Case, Hearing
from engine.rules.iwx.finding import NOTHING_IN_HAND, AnyAction, InHand, action_meant, open_hearing
from engine.rules.iwx.outcomes import sum_words
from engine.rules.iwx.state import case_deed
from engine.rules.iwx.view import IwxPlay, View, progress_of

NARRATORS = Access("the lead, a deputy or the narrator", lambda viewer: viewer.holds("narrator"))
TableDice = Annotated[list[int], Arg("Dice thrown on the table", "For the lead, such as: 4 4 2", low=1, high=6)]
LESSON = (
    "Nobody on the staff could tell whether this worked: its assessment would not bring back the evidence. "
    "In a real operation, that is all that you would ever know."
)


def throw(play: IwxPlay, hearing: Hearing, case: Case, note: Text = None, entered: Sequence[int] = ()) -> None:
    bench = play.state.bench(hearing)
    if bench.cover and not hearing.rival:
        bench.covered_dice = play.roll(3, 6, case.label, seen_by=notices.CONTROL, entered=entered)
        _cover(play, hearing)
        return
    case.dice = play.roll(3, 6, case.label, entered=entered)
    if not hearing.rival:
        results.settle(play, hearing, case.dice, note)
    elif waiting := hearing.waiting_to_roll:
        sums: Text = [
            f"{case.label}: {sum_words(case.dice, case.modifier)}",
            bold(str(sum(case.dice) + case.modifier)),
            ".",
        ]
        content = card(None, sums, note, footer=[play.table.who(waiting[0].presenter, ping=True), ", your roll."])
        room.tell(play, hearing, content, "throw", {"action": case.label, "side": case.side})
    else:
        results.settle_contest(play, hearing, note)


def _cover(play: IwxPlay, hearing: Hearing) -> None:
    bench, target, hearing.covered = play.state.bench(hearing), hearing.target or 0, True
    play.stop_timer(hearing.timer)
    room.tell(play, hearing, card(f"{hearing.label}: control covers the dice", LESSON, tone="warning"), "covered")
    outcome = results.read(play, bench, target, bench.covered_dice, hearing.modifier)
    seen = results.outcome_card(f"{hearing.label}, covered", outcome, target, hearing.modifier)
    narrators = play.table.who(*control.staffed(play.table, "narrator"), ping=True)
    seen = card(seen.title, *seen.lines, footer=[narrators, ": make the point, then uncover them."])
    seen.buttons = buttons.to_uncover(progress_of(play), hearing)
    data = {**outcome.model_dump(), "target": target, "action": hearing.label}
    room.call_off(play, hearing)
    play.tell(notices.CONTROL, seen, "covered-outcome", data, until=play.state.prompt(hearing, "roll"))


def _for_another(play: IwxPlay, case: Case, entered: Sequence[int]) -> Text:
    if entered and not play.actor.chief:
        raise Refusal("Only the lead can enter dice thrown on a table. Leave out dice.")
    how = " entered these dice from the table for " if entered else " rolled for "
    return None if play.me == case.presenter else [play.table.who(play.me), how, play.table.who(case.presenter), "."]


class Roll(Verb):
    """Roll the three dice for your action. The lead can roll for a presenter, or enter dice thrown on a real table."""

    verb = "roll"
    heading = "Roll the dice"
    menu_group = "scores and dice"
    who = PLAYERS_OR_CHIEF
    dice: TableDice = []
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        hearing = view.hearing
        if hearing is None:
            return NOTHING_IN_HAND
        if not hearing.waiting_to_roll:
            if hearing.is_past("scoring"):
                return f"{hearing.name} has its result already."
            return f"{hearing.name} has no target number yet, and rolls are made in order. Wait for the judges."
        rollers = {case.presenter: case.label for case in hearing.waiting_to_roll}
        if not view.viewer.chief and view.viewer.person not in rollers:
            who = listed(f"{view.names[person]}, who presents {label}," for person, label in rollers.items())
            return f"Only {who} can roll." + ("" if view.club else " The lead can roll for them.")
        return None

    def _case(self, play: IwxPlay) -> tuple[Hearing, Case]:
        hearing = open_hearing(play, self.action)
        if hearing is not play.state.hearing:
            raise Refusal(f"Rolls are made in order, and it is not yet the turn of {hearing.name}.")
        waiting, word = hearing.waiting_to_roll, squeezed(self.action)
        own = [case for case in waiting if case.presenter == play.me]
        named = [case for case in waiting if word in (case.key, play.state.action_of(case).id.lower())]
        return hearing, (own or named or waiting)[0]

    def caution(self, play: IwxPlay) -> str | None:
        presenter = self._case(play)[1].presenter
        return None if presenter == play.me else f"This rolls in place of {play.table.name_of(presenter)}."

    def apply(self, play: IwxPlay) -> None:
        hearing, case = self._case(play)
        throw(play, hearing, case, _for_another(play, case, self.dice), self.dice)


class _AfterFailing(Verb):
    who = PLAYERS_OR_CHIEF
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        hearing = view.hearing
        if view.rerolls is None:
            return "This game has no rerolls."
        if hearing is None:
            return NOTHING_IN_HAND
        if hearing.rival:
            return "Neither side may reroll head to head."
        if hearing.phase != "reroll":
            final = "The second roll is final." if hearing.rerolled else "A reroll follows a failed roll of your own,"
            return final if hearing.rerolled else f"{final} if your team has one left."
        if not view.viewer.chief and view.viewer.person != hearing.presenter:
            return f"Only {view.names[hearing.presenter]}, who presents {hearing.label}, decides on a reroll."
        return None

    def _hearing(self, play: IwxPlay) -> Hearing:
        hearing = open_hearing(play, self.action)
        if hearing.phase != "reroll":
            raise Refusal(f"{hearing.name} has no roll to take again.")
        return hearing


class Reroll(_AfterFailing):
    """Spend one of your team's rerolls on a failed roll. All three dice are thrown again, and the result is final."""

    verb = "reroll"
    heading = "Use a reroll"
    menu_group = "scores and dice"
    dice: TableDice = []

    def apply(self, play: IwxPlay) -> None:
        hearing = self._hearing(play)
        if not (held := rerolls.usable(play.state, hearing)):
            raise Refusal(f"{hearing.side.upper()}'s reroll has lapsed. Let the roll stand.")
        note = _for_another(play, hearing, self.dice)
        play.state.rerolls[hearing.side].remove(held[0])
        hearing.rerolled, left = True, len(play.state.rerolls[hearing.side])
        dice = play.roll(3, 6, f"{hearing.label}, rerolled", entered=self.dice)
        results.settle(play, hearing, dice, f"A reroll. {hearing.side.upper()} has {left} left.", note)


class Stand(_AfterFailing):
    """Let a failed roll stand, and keep your reroll."""

    verb = "stand"
    heading = "Let the roll stand"
    menu_group = "scores and dice"

    def apply(self, play: IwxPlay) -> None:
        let_it_stand(play, self._hearing(play))


def let_it_stand(play: IwxPlay, hearing: Hearing) -> None:
    room.tell(play, hearing, card(None, f"The roll for {hearing.label} stands."), "stands")
    results.conclude(play, hearing)


class Cover(Verb):
    """Have an action's dice covered when they are rolled, to teach what a weak assessment costs. Nobody is warned."""

    verb = "cover"
    heading = "Cover the dice"
    menu_group = "scores and dice"
    who = NARRATORS
    cover: Annotated[bool, Arg("Cover them", bare=True)] = True
    action: AnyAction = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.step in (3, 4) else "Dice are covered in step 3 or 4, before the roll."

    def apply(self, play: IwxPlay) -> None:
        state, action = play.state, action_meant(play, self.action)
        hearing = state.hearing_of(action)
        if action.id in (*state.pairs, *state.pairs.values()):
            raise Refusal("Head-to-head dice are not covered.")
        if action.standing == "resolved" or (hearing and (hearing.covered or hearing.is_past("roll"))):
            raise Refusal(f"{action.id} has been rolled already.")
        state.bench(action).cover = self.cover
        words = f"The dice for {action.id} will {'' if self.cover else 'not '}be covered."
        play.tell(notices.CONTROL, card(None, words), "cover")


class Uncover(Verb):
    """Show the covered dice and play on. With `conceal=yes` the result stays hidden until the game ends."""

    verb = "uncover"
    heading = "Uncover the dice"
    menu_group = "scores and dice"
    who = NARRATORS
    conceal: Annotated[bool, Arg("Keep the result hidden")] = False
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        hearing = view.hearing
        return None if hearing and hearing.covered and hearing.phase == "roll" else "No dice are covered."

    def apply(self, play: IwxPlay) -> None:
        state, hearing = play.state, open_hearing(play, "")
        bench = state.bench(hearing)
        if not self.conceal:
            hearing.covered = False
            results.settle(play, hearing, bench.covered_dice, "For the sake of the game, the dice are uncovered.")
            return
        outcome = results.read(play, bench, hearing.target or 0, bench.covered_dice, hearing.modifier)
        state.concealed.append(case_deed(state.turn, hearing, outcome.level))
        hidden = card(None, f"The result of {hearing.label} stays hidden until the game ends.", tone="warning")
        room.tell(play, hearing, hidden, "concealed")
        results.conclude(play, hearing)
