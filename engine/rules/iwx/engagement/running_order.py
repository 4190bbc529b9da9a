"""Who presents when (rulebook 2.4.3.2)."""

from dataclasses import replace
from itertools import zip_longest
from typing import Annotated, Literal

from engine.core import notices
from engine.core.cards import Button, Remediable, Text, card
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, listed
from engine.core.verbs import CHIEF, PLAYERS_OR_CHIEF, Hints, Verb
from engine.parts import control
from engine.rules.iwx.engagement.buttons import to_move_on
from engine.rules.iwx.engagement.hearing import enemy_of
from engine.rules.iwx.finding import ACTION, ActionId, ActionIds, action_choices, action_named
from engine.rules.iwx.planning import action_cards
from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.sequence import BY_MESSAGE, CHOICE_TIMER
from engine.rules.iwx.state import RollOff, State
from engine.rules.iwx.view import IwxPlay, View

CHOOSING = "choose"


def _of_side(state: State, side: Side) -> list[str]:
    """Where the team has given no order, in that of approval."""
    own = [state.actions[action] for action in state.approved if state.actions[action].side == side]
    return [action.id for action in sorted(own, key=lambda action: action.precedence)]


def rival_of(state: State, first: str) -> str | None:
    second = state.pairs.get(first)
    return second if first in state.approved and second in state.approved else None


def _turn_about(state: State, order: list[str]) -> None:
    """Of a pair, the one that the lead has placed presents first, or else a continuing one, or else the earlier."""

    def precedence(action: str) -> tuple[bool, bool, int]:
        placed = action in state.imposed
        return not placed, not (placed or state.actions[action].ongoing), [*order, action].index(action)

    for first, second in list(state.pairs.items()):
        if rival_of(state, first) and not state.actions[first].hearing and precedence(second) < precedence(first):
            del state.pairs[first]
            state.pairs[second] = first
            was, now = (state.bench(state.actions[action]) for action in (first, second))
            now.contest_margin, was.contest_margin = was.contest_margin, None


def _paired_up(state: State, order: list[str]) -> list[str]:
    """A head-to-head pair takes the earlier of its two places, under the id of the one that presents first."""
    _turn_about(state, order)
    firsts = {rival_of(state, first): first for first in state.pairs}
    return list(dict.fromkeys(firsts.get(action, action) for action in order))


def _alternation(state: State, first: Side) -> list[str]:
    """The sides alternate, after whatever the lead has put first and any roll that was delayed until now."""
    placed = [*state.imposed, *state.put_last]
    placed += [
        one for pair in state.pairs.items() for one in pair if rival_of(state, pair[0]) and set(pair) & {*placed}
    ]
    lines = [[act for act in _of_side(state, side) if act not in placed] for side in (first, enemy_of(first))]
    due = [action for action, delayed in state.delayed.items() if delayed.turn <= state.turn and action not in placed]
    alternating = [action for pair in zip_longest(*lines) for action in pair if action]
    return [*state.imposed, *due, *alternating, *state.put_last]


def _line_up(state: State, first: Side) -> None:
    state.queue = _paired_up(state, _alternation(state, first))


def _leaves_a_choice(state: State) -> bool:
    """Whether both sides still have an action that the lead has not placed."""
    return _alternation(state, "blue") != _alternation(state, "red")


def rearrange(play: IwxPlay, *why: Text) -> None:
    """The lead has placed some actions. The roll-off's winner still chooses for the rest."""
    state = play.state
    if not _leaves_a_choice(state):
        close_the_choice(play)
    announce(play, *why, publicly=not (state.roll_off and state.roll_off.open))


def bring_delays_forward(play: IwxPlay, turns: int) -> None:
    """The game is being shortened, and a delayed roll must still be made."""
    state = play.state
    for delayed in (delayed for delayed in state.delayed.values() if delayed.turn > turns):
        name = f"{delayed.hearing.label} of turn {delayed.heard_in}"
        if turns == state.turn and state.step >= 4:
            words = f"{name} has still to be rolled, which takes one more turn. You can end the game without it."
            raise Remediable(words, [Button(label="End the game", command="end", form=True)])
        delayed.turn = turns
        play.tell(notices.EVERYONE, card(None, f"The roll for {name} now comes in turn {turns}."), "delay-moved")


def close_the_choice(play: IwxPlay) -> None:
    play.stop_timer(CHOICE_TIMER)
    if play.state.roll_off:
        play.state.roll_off.open = False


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
    state.roll_off = RollOff(winner=winner, open=_leaves_a_choice(state))
    _line_up(state, winner)
    prompt = state.prompt(phase=CHOOSING)
    if state.roll_off.open and control.by_message(play):
        weight = BY_MESSAGE["choice"]
        play.start_timer(CHOICE_TIMER, weight * play.rules.usual_seconds, phase="choice", depth=1, weight=weight)
    presenters = dict.fromkeys(state.actions[action].presenter for action in _of_side(state, winner))
    question = [play.table.who(*presenters, ping=True), ": do you present first or second?"]
    result = card(
        f"{winner.upper()} wins the roll-off",
        *throws,
        footer=question if state.roll_off.open else None,
        buttons=choice_buttons(prompt) if state.roll_off.open else [],
        tone=winner,
    )
    until = prompt if state.roll_off.open else ""
    play.tell(
        notices.EVERYONE, result, "roll-off", {"winner": winner}, until=until, timer=CHOICE_TIMER, part_of=_card(state)
    )
    announce(play, publicly=not state.roll_off.open)


def _card(state: State) -> str:
    """The roll-off and the order are one card, until an action has come after it."""
    return f"running-order.{state.turn}.{len(state.hearings)}"


def choice_buttons(prompt: str) -> list[Button]:
    return [
        Button(label=f"Go {place}", command=f"choose {place}", prompt=prompt, style="primary")
        for place in ("first", "second")
    ]


def _entries(state: State) -> list[list[Action]]:
    return [[state.actions[one] for one in (first, rival_of(state, first)) if one] for first in state.queue]


def _sides_in_order(state: State) -> str:
    return ", ".join(" against ".join(action.side.upper() for action in entry) for entry in _entries(state))


def announce(play: IwxPlay, *why: Text, publicly: bool = True) -> None:
    """Everyone learns whose turn it is. Only control learns which actions they are."""
    state = play.state
    entries, sides = _entries(state), _sides_in_order(state)
    if publicly:
        order = f"Order of presentation: {sides}." if sides else "No action is left to present this turn."
        play.tell(notices.EVERYONE, card(None, *why, order), "order", key=_card(state), part_of=_card(state))
    between = state.hearing is None
    ids = ", ".join(" against ".join(action.id for action in entry) for entry in entries)
    listing = card(
        None,
        f"Running order: {ids or 'empty'}.",
        buttons=[to_move_on(state.moment, bool(state.queue))] if between else [],
    )
    key = f"order.{state.turn}.{len(state.hearings)}"
    play.prompt(notices.CONTROL, listing, "order", key=key, until=state.moment)


def put_in(play: IwxPlay, action: Action) -> None:
    state = play.state
    if action.id not in state.approved:
        state.approved.append(action.id)
        if state.step == 4:
            state.queue = _paired_up(state, [*state.queue, action.id])
            announce(play)


def _unpair(state: State, action: str) -> None:
    """Its rival keeps the pair's place."""
    for first, second in list(state.pairs.items()):
        if action in (first, second):
            if rival_of(state, first) and first in state.queue:
                state.queue.insert(state.queue.index(first) + 1, second)
            del state.pairs[first]


def take_out(play: IwxPlay, action: Action) -> None:
    state = play.state
    _unpair(state, action.id)
    queued = action.id in state.queue
    for actions in (state.approved, state.imposed, state.put_last, state.queue):
        if action.id in actions:
            actions.remove(action.id)
    if queued:
        announce(play)


class Choose(Verb):
    """Having won the roll-off, present first or second."""

    verb = "choose"
    heading = "First or second?"
    menu_group = "debate"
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
            close_the_choice(play)
            _line_up(play.state, roll_off.winner if self.place == "first" else enemy_of(roll_off.winner))
            announce(play, [play.table.who(play.me), f" chose for {roll_off.winner.upper()} to go {self.place}."])


class Order(Verb):
    """Set the order of presentation. Actions that you leave out follow those that you name.

    A team orders its own actions, until the first debate opens. The lead can order both sides'.
    """

    verb = "order"
    heading = "Set the order"
    menu_group = "debate"
    who = PLAYERS_OR_CHIEF
    id: ActionIds

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.side:
            return "A team sets its order before the debates begin." if view.step == 5 or view.hearings else None
        return None if view.step in (3, 4) else "The order is set in step 3 or 4, once actions are approved."

    @classmethod
    def relevant(cls, play: IwxPlay) -> bool:
        side = play.view.side
        return side is None or len(action_cards.team_order(play.state, side)) > 1

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        side = play.view.side
        return Hints(values={"id": [action.id for action in action_cards.team_order(play.state, side)]} if side else {})

    def apply(self, play: IwxPlay) -> None:
        state = play.state
        named = [action_named(play, text).id for text in self.id]
        if len(set(named)) < len(named):
            raise Refusal("Name each action once.")
        if side := play.view.side:
            _order_a_team(play, side, named)
            return
        due = [action for action, delayed in state.delayed.items() if delayed.turn <= state.turn]
        rivals = filter(None, (rival_of(state, first) for first in state.queue))
        waiting = [*state.queue, *rivals] if state.step == 4 else [*state.approved, *due]
        if wrong := [action for action in named if action not in waiting]:
            raise Refusal(f"{wrong[0]} is not approved and waiting. Those that are: {listed(waiting) or 'none'}.")
        if state.step == 3:
            state.imposed = named
            play.tell(notices.CONTROL, card(None, f"Step 4 will begin with {listed(named)}."), "order")
            return
        state.imposed = list(dict.fromkeys([*named, *state.imposed]))
        state.put_last = [action for action in state.put_last if action not in named]
        state.queue = _paired_up(state, [*named, *state.queue])
        rearrange(play, "Control has set the order.")


def _order_a_team(play: IwxPlay, side: Side, named: list[str]) -> None:
    """Rulebook 2.2.3.1.4. With no step 3, the order also says which actions go in under the cap."""
    state = play.state
    own = [action.id for action in action_cards.team_order(state, side)]
    if wrong := [action for action in named if action not in own]:
        raise Refusal(f"{wrong[0]} is not going ahead this turn. Those that are: {listed(own) or 'none'}.")
    wished = list(dict.fromkeys([*named, *own]))
    for place, action in enumerate(wished, 1):
        state.actions[action].place = place
    order = [action.id for action in action_cards.team_order(state, side)]
    action_cards.show_places(play, side)
    news = card(
        None,
        [play.table.who(play.me), f" set {side.upper()}'s order: {', '.join(order)}."],
        "Continuing actions always come first." if order != wished else None,
        "Control has placed some of them, and that stands." if state.step == 4 and {*state.imposed} & {*own} else None,
    )
    play.remark(notices.side(side), news, "team-order", {"order": order})
    if state.step == 4:
        movable = [action for action in _of_side(state, side) if action not in (*state.imposed, *state.put_last)]
        queued = [action for first in state.queue for action in (first, rival_of(state, first)) if action]
        in_turn, before = iter(movable), _sides_in_order(state)
        state.queue = _paired_up(state, [next(in_turn) if action in movable else action for action in queued])
        announce(play, publicly=before != _sides_in_order(state) and not (state.roll_off and state.roll_off.open))


class Oppose(Verb):
    """Pair two actions that cannot both succeed, to be heard head to head.

    A continuing action presents first, or else whichever comes first in the running order. By message, drafts can be
    paired before they are approved.
    """

    verb = "oppose"
    heading = "Pair head to head"
    menu_group = "debate"
    who = CHIEF
    first: ActionId
    second: Annotated[str, replace(ACTION, label="Against")]
    cancel: Annotated[bool, Arg("Part them again", in_form=False)] = False

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.step in (2, 3, 4) else "Actions are paired between their approval and their presentation."

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        waiting = action_choices(action for action in play.view.actions if _may_be_paired(play, action))
        return Hints(choices={"first": waiting, "second": waiting})

    def apply(self, play: IwxPlay) -> None:
        state, pair = play.state, [action_named(play, text) for text in (self.first, self.second)]
        first, second = pair
        if first.side == second.side:
            raise Refusal("Name one action from each side.")
        if wrong := [action.id for action in pair if not _may_be_paired(play, action)]:
            raise Refusal(f"{wrong[0]} is not approved and waiting, so it cannot be paired.")
        if self.cancel and {first.id, second.id} not in [set(paired) for paired in state.pairs.items()]:
            raise Refusal(f"{first.id} and {second.id} are not paired.")
        for action in pair:
            _unpair(state, action.id)
        if not self.cancel:
            state.pairs[first.id] = second.id
        words = "are heard apart" if self.cancel else "go head to head"
        data = {"first": first.id, "second": second.id, "paired": not self.cancel}
        play.tell(notices.CONTROL, card(None, f"{first.id} and {second.id} {words}."), "opposed", data)
        if state.step == 4:
            state.queue = _paired_up(state, state.queue)
            announce(play, publicly=not (state.roll_off and state.roll_off.open))


def _may_be_paired(play: IwxPlay, action: Action) -> bool:
    early = control.by_message(play) and action.standing in ("draft", "adjusting")
    return not action.fixed and (action.standing == "approved" or early)
