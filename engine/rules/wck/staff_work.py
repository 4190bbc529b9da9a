"""A side's verbs that are not orders: menus, odds, the list of forces, commands and standing orders."""

from typing import Annotated, Literal

from engine.core import notices
from engine.core.cards import Button, Remediable, Text, bold, card, code, joined, said
from engine.core.fields import Arg, Choice, Spec, Values, missing
from engine.core.parser import read_values, split_verb
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.verbs import ALWAYS, PLAYERS, SEATED, UNTIL_THE_END, Hints, Verb, usage
from engine.rules.wck import air, announcing, board, command
from engine.rules.wck.announcing import title_of, typed
from engine.rules.wck.orders import ORDERS
from engine.rules.wck.orders.base import Order, SideVerb, Words, describe
from engine.rules.wck.parts import SIDES, Side
from engine.rules.wck.pieces import Piece
from engine.rules.wck.state import Standing
from engine.rules.wck.view import Seen, View, among

PAGE = 20
_MARKS = {
    "moved": "has moved",
    "loaded": "on transporters",
    "concealed": "camouflaged",
    "shaken": "hit by close support",
    "frozen": "frozen",
}
_BY_VERB = {order.verb: order for order in ORDERS}


class Orders(SideVerb):
    """A menu of every order that you can give now, one choice at a time."""

    verb = "orders"
    heading = "Pick an order"
    menu_group = "orders"
    question = True
    words: Annotated[list[str], Arg("The order so far", kind="word", bare=True)] = []
    page: Annotated[int, Arg("Page", low=1, high=99)] = 1

    def apply(self, play: AnyPlay) -> None:
        view = self.eyes(play, self.side)
        if not self.words:
            buttons = [self._button(view, o, (), title_of(o), () in o.legal(view)) for o in _open(view)]
            play.reply(card("Your orders" if buttons else "You have no order to give now", buttons=buttons), "orders")
            return
        order, start = among("an order", self.words[0], _BY_VERB), tuple(self.words[1:])
        if reason := order.closed(view):
            raise Refusal(reason)
        whole = [words for words in order.legal(view, start) if len(words) > len(start)]
        steps = list(dict.fromkeys(words[: len(start) + 1] for words in whole))
        shown = steps[(self.page - 1) * PAGE : self.page * PAGE]
        if not shown:
            raise Remediable(
                f"There is no such {order.verb} order to give now.", [Button(label="My orders", command="orders")]
            )
        buttons = [self._button(view, order, words, describe(view, words[-1]), words in whole) for words in shown]
        if len(steps) > self.page * PAGE:
            buttons.append(Button(label="More…", command=f"orders {typed(order, start)} page={self.page + 1}"))
        if shown[0] in whole and any(not spec.bare and spec.in_form for spec in order.specs(play)) | (not start):
            buttons.append(Button(label="With options…", command=typed(order, start), form=True))
        title = " · ".join([title_of(order), *(describe(view, word) for word in start)])
        play.reply(card(title, order.summary().replace("`", ""), buttons=buttons, tone=view.us), "orders")

    def _button(self, view: View, order: type[Order], words: Words, label: str, whole: bool) -> Button:
        text = typed(order, words)
        moment = view.moment if view.prompt else f"{view.turn}.{view.step}"
        return Button(label=label[:80], command=text if whole else f"orders {text}", prompt=moment)


def _open(view: View) -> list[type[Order]]:
    return announcing.open_orders(view)[:25]


class Odds(SideVerb):
    """The chances of an order, without giving it: `odds attack b1 r2 cas=all`, `odds strike r3`."""

    verb = "odds"
    menu_group = "orders"
    question = True
    order: Annotated[
        str, Arg("Order", "As you would type it, such as: attack b1 r2", kind="long", bare=True, notation=True)
    ]

    def apply(self, play: AnyPlay) -> None:
        view = self.eyes(play, self.side)
        word, rest = split_verb(f"attack {self.order}" if self.order.split()[0].lower() in view.stacks else self.order)
        order = among("an order", word, _BY_VERB)
        specs = order.specs(play)
        values = read_values(rest, specs)
        if reason := order.closed(view) or (missing(specs, values) and f"Give the whole order: {usage(word, specs)}"):
            raise Refusal(reason)
        given = order.build(specs, values)
        given.plan(view)
        play.reply(card("Odds", *(given.preview(view) or ["That order is legal, and throws no dice."])), "odds")


def _unit(view: View, piece: Piece) -> Text:
    notes = [f"{piece.steps} of {len(piece.unit.steps)} steps"] if piece.damaged else []
    notes += [f"{view.salvos[piece.id]} salvos, range {piece.unit.range}"] if piece.id in view.salvos else []
    notes += [f"aboard {view.aboard[piece.id]}"] if piece.id in view.aboard else []
    if piece.domain == "air" and piece.id in view.boxes:
        notes += [] if piece in air.boxed(view, piece.side, view.boxes[piece.id]) else ["out for the turn"]
    return [code(piece.id), " ", said(str(piece)), f" ({'; '.join(notes)})" if notes else None]


def _stack(view: View, stack: Seen) -> Text:
    marks = [*(["detected"] if stack.detected else ()), *(_MARKS[mark] for mark in stack.marks if mark in _MARKS)]
    where: Text = [bold(stack.label), " in ", code(stack.area), f" ({', '.join(marks)})" if marks else None, ": "]
    if stack.units:
        return [where, joined(_unit(view, piece) for piece in stack.units)]
    return [where, f"undetected, {f'{stack.face.kind} {stack.face.rating} on top' if stack.face else stack.domain}"]


def _off_the_map(view: View, side: Side) -> list[tuple[str, Text]]:
    missions = {**view.boxes, **view.plans}
    groups: dict[str, list[Text]] = {}
    for piece in view.off_map.values():
        if piece.side == side:
            box = air.MISSION_NAMES[missions[piece.id]].capitalize() if piece.id in missions else "Off the map"
            groups.setdefault(box, []).append(_unit(view, piece))
    ours = [site for site in view.sites.values() if site.piece.side == side]
    sites: list[Text] = [[_unit(view, site.piece), f" in {site.area}"] for site in ours]
    return [*((box, joined(units)) for box, units in groups.items()), ("Sites", joined(sites))]


class Forces(Verb):
    """Every stack, unit and command that you know of, with the ids that orders use."""

    verb = "forces"
    aliases = ("units",)
    menu_group = "board"
    who = SEATED
    stages = ALWAYS
    question = True

    def apply(self, play: AnyPlay) -> None:
        view: View = play.view
        for side in sorted(SIDES, key=lambda side: side == view.side):
            commands: list[Text] = [
                [
                    code(hq.id),
                    [" ", said(hq.name), f", {hq.type}: {hq.points} of {hq.level}"],
                    [" (", play.table.who(hq.commander), ")"] if hq.commander else None,
                ]
                for hq in view.commands.values()
                if hq.side == side
            ]
            stacks = sorted(view.stacks_of(side), key=lambda stack: int(stack.id[1:]))
            fields = [
                *_off_the_map(view, side),
                ("Commands", joined(commands, "\n")),
                ("Stocks", ", ".join(board.stocks(view, side))),
            ]
            listing = card(f"{side.upper()} forces", *(_stack(view, s) for s in stacks), fields=fields, tone=side)
            play.reply(listing, "forces")


class TakeCommand(Verb):
    """Take one of your side's commands, so that only you spend its points, or give it up."""

    verb = "command"
    heading = "Take a command"
    menu_group = "people"
    who = PLAYERS
    stages = UNTIL_THE_END
    hq: Annotated[str, Arg("Command", kind="word", bare=True)]
    hold: Annotated[bool, Arg("Hold it", "No gives it up.", bare=True)] = True

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        ours = [hq for hq in play.view.commands.values() if hq.mine]
        return Hints(choices={"hq": [Choice(value=hq.id, label=f"{hq.name} ({hq.type}, {hq.level})") for hq in ours]})

    def apply(self, play: AnyPlay) -> None:
        hq = command.own_command(play.view, self.hq)
        if not hq.mine:
            holder = play.table.name_of(hq.commander or "")
            raise Refusal(f"{holder} holds {hq.name}. They must give it up first.")
        if (hq.commander is not None) == self.hold:
            raise Refusal(f"You {'hold' if self.hold else 'do not hold'} {hq.name}, so nothing changes.")
        play.state.commanders.pop(hq.id, None)
        play.state.commanders.update({hq.id: play.me} if self.hold else {})
        news = [play.table.who(play.me), " takes " if self.hold else " gives up ", said(hq.name), "."]
        play.tell(notices.side(hq.side), card(None, news), "command")


class StandingOrders(SideVerb):
    """Say how your side's interrupts are answered, at once and without asking. The enemy is not told.

    `shifts=losses` spends points only to save your own steps. Nothing is spent that would leave fewer than `reserve`.
    """

    verb = "standing"
    heading = "Standing orders"
    menu_group = "clock"
    opens_form = True
    stages = UNTIL_THE_END
    air: Annotated[Literal["ask", "never", "always"] | None, Arg("Fly counter-air and close support")] = None
    shifts: Annotated[Literal["ask", "never", "losses", "always"] | None, Arg("Buy command shifts")] = None
    retreats: Annotated[Literal["ask", "auto"] | None, Arg("Choose retreats and losses")] = None
    reserve: Annotated[int | None, Arg("Command points to keep back", low=0, high=20)] = None
    jamming: Annotated[Literal["ask", "never", "always"] | None, Arg("Cancel offensive EW")] = None
    screen: Annotated[Literal["ask", "auto"] | None, Arg("Line up defenders when attacked")] = None
    damaged: Annotated[Literal["press", "abort", "ask"] | None, Arg("Aircraft that a SAM has hit")] = None
    sams: Annotated[Literal["ask", "auto"] | None, Arg("Aim SAMs, and withdraw SAM sites")] = None
    aircraft: Annotated[Literal["ask", "auto"] | None, Arg("Direct fighters, strikes and close support")] = None
    attackers: Annotated[Literal["ask", "auto"] | None, Arg("Allocate attackers as the battle begins")] = None

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        named = next((side for side in SIDES if side == "".join(given.get("side", ())).lower()), None)
        view = cls.eyes(play, named)
        return Hints(
            values={"side": [view.us]}, saved={name: [str(value)] for name, value in view.ledgers[view.us].standing}
        )

    def clear(self, spec: Spec) -> None:
        setattr(self, spec.attribute, getattr(Standing(), spec.attribute))

    def wants_form(self, play: AnyPlay) -> bool:
        return not self.model_dump(exclude_none=True, exclude={"side"})

    def apply(self, play: AnyPlay) -> None:
        side = self.eyes(play, self.side).us
        ledger = play.state.ledgers[side]
        ledger.standing = ledger.standing.model_copy(update=self.model_dump(exclude_none=True, exclude={"side"}))
        orders = ", ".join(f"{name}={value}" for name, value in ledger.standing)
        news = card(None, [play.table.who(play.me), f" set the standing orders: {orders}."])
        play.tell(notices.side(side), news, "standing")
        play.reply("Saved. They apply from the next interrupt.")
