"""Who presents when (rulebook 2.4.3.2)."""

from itertools import zip_longest
from typing import Annotated, Literal

from engine.core import notices
from engine.core.cards import Button, Text, card
from engine.core.fields import Arg
from engine.core.refusal import Refusal, listed
from engine.core.verbs import CHIEF, PLAYERS_OR_CHIEF, Verb
from engine.rules.iwx.finding import ActionIds, action_named
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.state import Action, RollOff, State, enemy_of
from engine.rules.iwx.view import IwxPlay, View

CHOOSING = "choose"


def _of_side(state: State, side: Side) -> list[str]:
    return [action for action in state.approved if state.actions[action].side == side]


def _line_up(state: State, first: Side) -> None:
    """The sides alternate, each in the order of its approvals, after whatever the lead has put first."""
    lines = [[act for act in _of_side(state, side) if act not in state.imposed] for side in (first, enemy_of(first))]
    state.queue = [*state.imposed, *(action for pair in zip_longest(*lines) for action in pair if action)]


def draw_up(play: IwxPlay) -> None:
    """The side with more actions goes first. With as many, the winner of a roll-off chooses."""
    state = play.state
    blue, red = (len(_of_side(state, side)) for side in SIDES)
    if blue != red or not blue:
        _line_up(state, "blue" if blue > red else "red")
        announce(play)
        return
    throws: list[Text] = []
    totals: dict[Side, int] = {"blue": 0, "red": 0}
    while totals["blue"] == totals["red"]:
        dice = {side: play.roll(3, 6, f"{side.upper()}'s roll-off") for side in SIDES}
        totals = {side: sum(faces) for side, faces in dice.items()}
        shown = [f"{side.upper()} {' + '.join(map(str, dice[side]))} = {totals[side]}" for side in SIDES]
        throws.append(", ".join(shown) + (": a tie, so again." if totals["blue"] == totals["red"] else "."))
    winner = max(SIDES, key=totals.__getitem__)
    state.roll_off = RollOff(winner=winner, open=not state.imposed)
    _line_up(state, winner)
    prompt = state.prompt(phase=CHOOSING)
    question = [play.table.who(*play.table.team(winner), ping=True), ": do you present first or second?"]
    result = card(
        f"{winner.upper()} wins the roll-off",
        *throws,
        footer=question if state.roll_off.open else None,
        buttons=choice_buttons(prompt) if state.roll_off.open else [],
        tone=winner,
    )
    play.tell(notices.EVERYONE, result, "roll-off", {"winner": winner}, until=prompt if state.roll_off.open else "")
    announce(play, publicly=not state.roll_off.open)


def choice_buttons(prompt: str) -> list[Button]:
    return [
        Button(label=f"Go {place}", command=f"choose {place}", prompt=prompt, style="primary")
        for place in ("first", "second")
    ]


def open_button(prompt: str, more: bool) -> Button:
    return Button(
        label="Open the next action" if more else "Go to step 5", command="next", prompt=prompt, style="primary"
    )


def announce(play: IwxPlay, *why: Text, publicly: bool = True) -> None:
    """Everyone learns whose turn it is. Only control learns which actions they are."""
    state = play.state
    sides = ", ".join(state.actions[action].side.upper() for action in state.queue)
    if publicly:
        order = f"Order of presentation: {sides}." if sides else "No action is left to present this turn."
        play.tell(notices.EVERYONE, card(None, *why, order), "order")
    between = state.hearing is None
    listing = card(
        None,
        f"Running order: {', '.join(state.queue) or 'empty'}.",
        buttons=[open_button(state.moment, bool(state.queue))] if between else [],
    )
    key = f"order.{state.turn}.{len(state.hearings)}"
    play.post(notices.CONTROL, listing, "order", key=key, until=state.moment if between else "")


def put_in(play: IwxPlay, action: Action) -> None:
    state = play.state
    if action.id not in state.approved:
        state.approved.append(action.id)
        if state.step == 4:
            state.queue.append(action.id)
            announce(play)


def take_out(play: IwxPlay, action: Action) -> None:
    state, queued = play.state, action.id in play.state.queue
    for actions in (state.approved, state.imposed, state.queue):
        if action.id in actions:
            actions.remove(action.id)
    if queued:
        announce(play)


class Choose(Verb):
    """Having won the roll-off, present first or second."""

    verb = "choose"
    heading = "First or second?"
    who = PLAYERS_OR_CHIEF
    place: Annotated[Literal["first", "second"], Arg("Your side presents", bare=True)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.roll_off is None or not view.roll_off.open:
            return "There is no choice of order to make just now."
        if view.side not in (None, view.roll_off.winner):
            return f"{view.roll_off.winner.upper()} won the roll-off, so the choice is theirs."
        return None

    def apply(self, play: IwxPlay) -> None:
        if roll_off := play.state.roll_off:
            roll_off.open = False
            _line_up(play.state, roll_off.winner if self.place == "first" else enemy_of(roll_off.winner))
            announce(play, [play.table.who(play.me), f" chose for {roll_off.winner.upper()} to go {self.place}."])


class Order(Verb):
    """Set the order of presentation. Actions that you leave out follow those that you name."""

    verb = "order"
    heading = "Set the order"
    who = CHIEF
    id: ActionIds

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.step in (3, 4) else "The order is set in step 3 or 4, once actions are approved."

    def apply(self, play: IwxPlay) -> None:
        state = play.state
        named = [action_named(play, text).id for text in self.id]
        waiting = state.queue if state.step == 4 else state.approved
        if wrong := [action for action in named if action not in waiting]:
            raise Refusal(f"{wrong[0]} is not approved and waiting. Those that are: {listed(waiting) or 'none'}.")
        if len(set(named)) < len(named):
            raise Refusal("Name each action once.")
        if state.step == 3:
            state.imposed = named
            play.tell(notices.CONTROL, card(None, f"Step 4 will begin with {listed(named)}."), "order")
            return
        state.queue = [*named, *(action for action in state.queue if action not in named)]
        if state.roll_off:
            state.roll_off.open = False
        announce(play, "Control has set the order.")
