"""Using the staff tools in battle: orders, the decision point and strikes."""

from functools import partial
from typing import Annotated

from engine.core.cards import Button, Text, bold, card, line
from engine.core.fields import Arg, Choice, Spec, Values, pick
from engine.core.refusal import Refusal, quoted
from engine.core.verbs import PLAYERS_OR_CHIEF, Hints, Verb
from engine.rules.soldier_chess import actions, orders, points, sequence, words
from engine.rules.soldier_chess.assault import assess
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.notation import readings
from engine.rules.soldier_chess.orders import DECISION_POINT, ORDERS
from engine.rules.soldier_chess.position import Move
from engine.rules.soldier_chess.units import EMPTY, SQUARES, read_square
from engine.rules.soldier_chess.verbs import shared
from engine.rules.soldier_chess.verbs.planning import NUMBER
from engine.rules.soldier_chess.view import ChessPlay, View, prompt_of

SQUARES_ARG = Arg("From and to", "The unit's square and its target, such as e1g2.", bare=True, length=40)


def _ways(view: View, name: str) -> list[Move]:
    """How the viewer can carry it out now, or a refusal that says why they cannot."""
    field = view.field
    if blocked := orders.staff_blocked(field, field.side):
        raise Refusal(blocked)
    if name != DECISION_POINT and (spent := orders.why_not_issued(field, name)):
        raise Refusal(spent)
    if name == DECISION_POINT and not (view.plan and points.can_execute(field, view.plan)):
        raise Refusal("A decision point is executed once, before your move, after the enemy has reached it.")
    if not (moves := orders.ways_to_carry_out(field, name)):
        raise Refusal("No unit of yours can carry that out now. Type orders to see what is open.")
    return moves


def _odds(field: Battlefield, move: Move) -> str | None:
    assaults = field.options.combat and field.position.board[move.target] != EMPTY
    return words.odds_of(field, assess(field, move, move.target)) if assaults else None


def _chosen(verb: type[Verb], view: View, name: str, text: str) -> Move:
    moves = _ways(view, name)
    meant = readings(text, view.field.position, moves) or [
        move for move in moves if text.lower() in (SQUARES[move.origin], SQUARES[move.target])
    ]
    if len(meant) > 1:
        choices = [Choice(value=move.coordinates, label=move.coordinates) for move in meant]
        raise shared.which(verb, f"{quoted(text)} could be", choices, {"name": [name]} if name in ORDERS else {})
    if not meant:
        rule = ORDERS[name].rule if name in ORDERS else "The extra move is no assault, castling or promotion."
        raise Refusal(
            f"{quoted(text)} cannot be done. {rule} It may not uncover either TOC or use a halted unit (house rules). "
            f"To see what can, type: orders {name}"
        )
    return meant[0]


class StaffVerb(Verb):
    @classmethod
    def closed(cls, view: View) -> str | None:
        return shared.not_their_move(view.for_staff) if view.field.options.staff else shared.NO_STAFF


class Orders(StaffVerb):
    """Your staff tools by menu: fragmentary orders, the decision point and targets. Their effects are house rules."""

    verb = "orders"
    heading = "Staff tools"
    menu_group = "staff work"
    question = True
    name: Annotated[str, Arg("Order", kind="word", bare=True)] = ""
    square: Annotated[str, Arg("The unit's square", kind="word", bare=True)] = ""

    def apply(self, play: ChessPlay) -> None:
        if self.name:
            self._ways_of(play, pick("The order", self.name, [*ORDERS, DECISION_POINT]))
            return
        view = play.view.for_staff
        field, prompt = view.field, prompt_of(view.battle)
        names = list(orders.open_orders(field))
        buttons = [Button(label=ORDERS[name].title, command=f"orders {name}", prompt=prompt) for name in names]
        if view.battle.phase == "move":
            buttons.append(Button(label="Move first, then follow up", command="moves follow-up=yes", prompt=prompt))
        buttons += filter(None, [words.waiting_button(view)])
        menu = card(
            ["Staff tools", words.HOUSE_RULE],
            words.staff_summary(field),
            *(line(bold(ORDERS[name].title), f": {ORDERS[name].rule}") for name in names),
            fields=words.plan_fields(view.plan) if view.plan else (),
        )
        shared.reply_menu(play, menu, [*buttons, *words.plan_buttons(view)])

    def _ways_of(self, play: ChessPlay, name: str) -> None:
        view = play.view.for_staff
        field, prompt, moves = view.field, prompt_of(view.battle), _ways(view, name)
        if self.square and not (moves := [move for move in moves if move.origin == read_square(self.square)]):
            raise Refusal(f"You have no unit on {self.square} that can do that. Type: orders {name}")
        origins = sorted({move.origin for move in moves}, key=lambda square: SQUARES[square])
        title = ORDERS[name].title if name in ORDERS else "Your extra move"
        if len(origins) > 1:
            buttons = [
                Button(label=shared.unit_label(field, at), command=f"orders {name} {SQUARES[at]}", prompt=prompt)
                for at in origins
            ]
            shared.reply_menu(play, card(f"{title}: which unit?"), buttons)
            return
        odds: list[Text] = [[text, words.HOUSE_RULE] for move in moves if (text := _odds(field, move))]
        buttons = [
            Button(label=SQUARES[move.target], command=orders.command_for(name, move), prompt=prompt, confirmed=True)
            for move in sorted(moves, key=lambda move: SQUARES[move.target])
        ]
        shared.reply_menu(play, card(f"{title}, {field.label(origins[0])}: which square?", *odds), buttons)


class GiveOrder(StaffVerb):
    """Give one of your two fragmentary orders, besides your move: `order mount-troops e2e5`.

    The book names the eight; what each does is a house rule. Type `orders` for a menu with the odds.
    """

    verb = "order"
    aliases = ("frago",)
    heading = "Type an order"
    menu_group = "staff work"
    name: Annotated[str, Arg("Order", kind="word", bare=True)]
    move: Annotated[str, SQUARES_ARG]

    @classmethod
    def hints(cls, play: ChessPlay, given: Values) -> Hints:
        names = orders.open_orders(play.view.for_staff.field)
        return Hints(choices={"name": [Choice(value=name, label=ORDERS[name].title) for name in names]})

    def chosen(self, view: View) -> tuple[str, Move]:
        name = pick("The order", self.name, list(ORDERS))
        return name, _chosen(type(self), view, name, self.move)

    def caution(self, play: ChessPlay) -> str | None:
        odds = _odds(play.view.for_staff.field, self.chosen(play.view.for_staff)[1])
        return odds and f"{odds} (House rule.)"

    def apply(self, play: ChessPlay) -> None:
        sequence.use_staff(play, partial(actions.carry_out, play, *self.chosen(play.view.for_staff)))


class Execute(StaffVerb):
    """Once the enemy has reached your decision point, make an extra move before your own: `execute g1f3`.

    House rule: it is no assault, castling or promotion, gives no check, and that unit cannot also make your move.
    """

    verb = "execute"
    heading = "Type the extra move"
    menu_group = "staff work"
    move: Annotated[str, SQUARES_ARG]

    def apply(self, play: ChessPlay) -> None:
        move = _chosen(type(self), play.view.for_staff, DECISION_POINT, self.move)
        sequence.use_staff(play, partial(actions.carry_out, play, DECISION_POINT, move))


class Strike(StaffVerb):
    """On your move, destroy the enemy unit that stands on a target where you held fire (house rule)."""

    verb = "strike"
    aliases = ("fire",)
    heading = "Strike a target"
    menu_group = "staff work"
    number: Annotated[int, NUMBER]

    @classmethod
    def hints(cls, play: ChessPlay, given: Values) -> Hints:
        return shared.target_menu(play)

    def apply(self, play: ChessPlay) -> None:
        side, target = shared.own_side(play), shared.own_target(play, self.number)
        if reason := points.why_not_struck(play.view.for_staff.field, side, target):
            raise Refusal(reason)
        sequence.use_staff(play, partial(actions.strike, play, side, target))


class FollowUp(Verb):
    """Have a computer opponent wait after each of your moves, while you could give an order. `follow-up no` stops it.

    A person is never kept waiting: you can give the order until they act.
    """

    verb = "follow-up"
    heading = "Wait after my moves"
    menu_group = "staff work"
    opens_form = True
    wanted: Annotated[bool, Arg("The computer waits for my follow-up", bare=True)] = True

    @classmethod
    def closed(cls, view: View) -> str | None:
        if not view.field.options.staff:
            return shared.NO_STAFF
        return None if view.against_computer else "Against a person, give your order after your move, before they act."

    def clear(self, spec: Spec) -> None:
        self.wanted = False

    def apply(self, play: ChessPlay) -> None:
        play.state.battle.brigades[shared.own_side(play)].always_follows_up = self.wanted
        waits = "waits after each of your moves, until you give an order or end the move"
        play.reply(f"The computer now {waits if self.wanted else 'answers your moves at once'}.")


class Done(Verb):
    """End your move without a follow-up."""

    verb = "done"
    heading = "End my move"
    menu_group = "moving"
    who = PLAYERS_OR_CHIEF

    @classmethod
    def closed(cls, view: View) -> str | None:
        view = view.for_staff
        unmoved = "You have yet to move, and cannot pass. Type moves to see what you can do."
        return shared.not_their_move(view) or (unmoved if view.battle.phase == "move" else None)

    def apply(self, play: ChessPlay) -> None:
        sequence.end_follow_up(play)
