"""What the order verbs have in common: whose draft it is, taking a message, and answering it."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from engine.core import limits, notices
from engine.core.cards import Button, Remediable, Text, card, said
from engine.core.fields import Choice, Spec, Values, pick
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted, listed, quoted
from engine.core.verbs import Hints, Verb
from engine.rules.cyberwar import briefing, menus, rounds
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.notation import take_orders
from engine.rules.cyberwar.picture import side_picture
from engine.rules.cyberwar.view import Game, View, seat_of

MENU_LENGTH = 25
MOST_MENUS = 4
MOST_FAULTS = 8
OUT = "Your side is out of the game."


def side_choices(sides: Sequence[str]) -> list[Choice]:
    return [Choice(value=side, label=side.upper()) for side in sides]


def draft_for(play: Game, side: str = "") -> Draft:
    """The acting player's draft, or the one that control names."""
    if play.actor.side:
        if side not in ("", play.actor.side):
            raise Refusal(f"You can act only for {play.actor.side.upper()}.")
        side = play.actor.side
    elif not side:
        raise Refusal(f"Say which side you act for: {listed((f'side={name}' for name in play.state.standing), 'or')}.")
    return Draft(seat_of(play.state, play.options, pick("The side", side, play.state.standing)))


def keep(play: Game, draft: Draft, *, ready: bool, note: Text = None) -> None:
    """Store a draft, show it to whoever changed it and to their team, and resolve the round if all are ready."""
    player, side = draft.seat.player, draft.side
    if player.ready and not ready and draft.orders != player.draft:
        note = [note, " " if note else None, "Your orders changed, so you are no longer ready."]
    player.draft, player.ready = draft.orders, ready
    if play.watched:
        _show_the_team(play, draft)
    turn, data = play.state.round, _data(draft)
    rounds.resolve_if_ready(play)
    if play.game.stage != "running" or play.state.round != turn:
        play.reply([f"Round {turn} is resolved. The report is in ", play.table.where(side), "."], "draft", data)
    elif play.watched:
        show_draft(play, draft, note)


def _data(draft: Draft) -> dict[str, Any]:
    return {"orders": [*map(str, draft.orders)], "points_left": draft.left, "ready": draft.seat.player.ready}


def show_draft(play: Game, draft: Draft, note: Text = None) -> None:
    content = briefing.draft_card(draft, note, [side_picture(draft.seat, play.game.sides)])
    if not play.actor.side:
        content.buttons = briefing.stand_in_buttons(draft.seat)
    play.reply(content, "draft", _data(draft), in_place=True)


def _show_the_team(play: Game, draft: Draft) -> None:
    if play.table.people[play.me].is_computer or not play.watched:
        return
    alone = play.table.team(draft.side) == [play.me]
    author = ["Last changed by ", play.table.who(play.me), "." if play.actor.side else ", for control."]
    content, room = briefing.draft_card(draft, None if alone else author), notices.side(draft.side)
    standing = card(content.title, *briefing.situation(draft), *content.lines, footer=content.footer, tone=draft.side)
    standing.buttons = [*content.buttons, *briefing.talk_buttons(draft.seat)]
    rounds.show_orders(play, draft.side, standing, notices.AMENDED if alone else "draft")
    if not play.actor.side:
        play.record(room, content, "draft")


def give_orders(play: Game, draft: Draft, text: str) -> None:
    if len(text) > limits.TEXT_FIELD:
        raise Refusal(f"Those orders are {len(text):,} characters long. The limit is {limits.TEXT_FIELD:,}.")
    taken = take_orders(draft, text)
    shown, unshown = taken.faults[:MOST_FAULTS], len(taken.faults) - MOST_FAULTS
    rest = [f"And {counted(unshown, 'more order')}."] if unshown > 0 else []
    if not taken.added and (taken.faults or not taken.ready):
        faults = [f"Not taken: {quoted(order)}. {reason}" for order, reason in shown]
        raise Refusal("\n".join([*faults, *rest]) or "There is no order in that. Type help orders to see them all.")
    if taken.faults:
        lines = [["Not taken: ", said(quoted(order)), f". {reason}"] for order, reason in shown]
        kept = f"The rest {'is kept, but you are not ready yet' if taken.ready else 'is kept'}."
        play.reply(card(None, *lines, *rest, kept, tone="warning"), "refusal")
    keep(play, draft, ready=taken.ready and not taken.faults)


class SideVerb(Verb):
    """For a side that is still in the game."""

    menu_group = "orders"

    @classmethod
    def closed(cls, view: View) -> str | None:
        return OUT if view.seat and view.seat.player.out else None


class OrderVerb(SideVerb):
    """One kind of order. Its form is a menu, and its typed text may run on into other orders."""

    label: ClassVar[str] = "Target"
    example: ClassVar[str] = ""
    """What may follow the verb. Empty if it stands alone."""
    rider: ClassVar[tuple[Spec, str] | None] = None
    """A second menu, of sides, and the word that brings its value into each order."""
    text: str = ""

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.view.seat is not None and menus.is_open(Draft(play.view.seat), cls.verb)

    @classmethod
    def _menus(cls, play: AnyPlay | None) -> list[list[Choice]]:
        """A platform shows 25 choices in a menu, so a large network needs several."""
        seat = play.view.seat if play and cls.example else None
        choices = menus.menu(Draft(seat), cls.verb)[: MENU_LENGTH * MOST_MENUS] if seat else []
        return [choices[first : first + MENU_LENGTH] for first in range(0, len(choices), MENU_LENGTH)]

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        name = cls.label.lower() if cls.example else "orders"
        label, example = (cls.label, f"As in: {cls.verb} {cls.example}") if cls.example else ("Further orders", "")
        first = Spec(
            name=name,
            label=label,
            help=example,
            kind="long",
            many=True,
            bare=True,
            notation=True,
            in_form=bool(example),
        )
        more = [
            Spec(name=f"{name}-{page}", label=f"{label}, continued", kind="long", many=True)
            for page in range(2, len(cls._menus(play)) + 1)
        ]
        return [first, *more, *(cls.rider[:1] if cls.rider else ())]

    @classmethod
    def build(cls, specs: Sequence[Spec], values: Mapping[str, Sequence[str]]) -> Self:
        field, keyword = (cls.rider[0].name, cls.rider[1]) if cls.rider else ("", "")
        ending = "".join(f" {keyword} {side}" for side in values.get(field, ()) if side.strip())
        picked = [text for name, texts in values.items() if name != field for text in texts if text.strip()]
        if not cls.example:
            return cls(text="\n".join([" ".join([cls.verb, *picked[:1]]), *picked[1:]]))
        return cls(text="\n".join(f"{cls.verb} {text}{ending}" for text in picked))

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        pages = cls._menus(play)
        if not pages:
            draft = draft_for(play)
            draft.check_unlocked(cls.verb)
            left = counted(draft.left, "point")
            raise Remediable(
                f"There is nothing that you can {cls.verb} with {left} left.",
                [Button(label="My draft", command="draft")],
            )
        choices = {spec.name: page for spec, page in zip(cls.specs(play), pages, strict=False)}
        if cls.rider:
            seat = play.view.seat
            choices[cls.rider[0].name] = side_choices([*seat.rivals, *([seat.side] if cls.verb == "support" else ())])
        return Hints(choices)

    def wants_form(self, play: AnyPlay) -> bool:
        return not self.text

    def apply(self, play: Game) -> None:
        give_orders(play, draft_for(play), self.text)
