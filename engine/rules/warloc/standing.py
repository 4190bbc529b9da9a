"""The defender's say in the air war: whom each patrol and each battery engages (rules 6.2 and 6.2.1.1)."""

from typing import Annotated

from engine.core.cards import Button, Card, Text, bold, card
from engine.core.fields import Arg
from engine.core.refusal import Refusal, did_you_mean, listed, quoted
from engine.core.verbs import PLAYERS_OR_CHIEF, Verb
from engine.rules.warloc.chart import Side, fold
from engine.rules.warloc.interception import FOR_PATROLS, STANDING_ORDERS, USUAL
from engine.rules.warloc.orders import acting_side, not_in_command, stand_in
from engine.rules.warloc.reading import take_counter
from engine.rules.warloc.view import Game, View, seen_by

MOST_BUTTONS = 24


def defenders(view: View, side: Side) -> list[str]:
    """The side's batteries, and its aircraft that can patrol."""
    batteries = [key for key in view.units_of(side) if view.scenario.units[key].kind == "air-defence"]
    return [*batteries, *(key for key in view.aircraft_of(side) if view.rating(key, "air"))]


def button_for(view: View, key: str = "") -> list[Button]:
    """To one defender's standing order, or to all."""
    if view.over or not view.side or not (ours := defenders(view, view.side)) or (key and key not in ours):
        return []
    if key and not view.holds(view.side, "air"):
        return []
    return [Button(label="Whom it engages" if key else "Standing orders", command=f"standing {key}".strip())]


def _orders_for(view: View, key: str) -> dict[str, str]:
    side = view.owner(key)
    guarded = [*(name for name in view.scenario.installations if view.owner(name) == side), *view.units_of(side)]
    usual = {word: whom for word, whom in STANDING_ORDERS.items() if key in view.aircraft or word not in FOR_PATROLS}
    return usual | {name: _whom(name) for name in guarded}


def _whom(order: str) -> str:
    return STANDING_ORDERS.get(order, f"attackers of {order} first")


def _line(view: View, key: str) -> Text:
    return [
        bold(key),
        f"{', when on patrol,' if key in view.aircraft else ''} engages {_whom(view.standing.get(key, USUAL))}.",
    ]


def _overview(view: View, side: Side, *, buttons: bool) -> Card:
    keys = defenders(view, side)
    return card(
        f"{side.upper()}'s standing orders",
        *[_line(view, key) for key in keys] or ["You have no air defence and no fighters."],
        footer="Each takes on one aircraft a turn. The greatest threat is the one likeliest to hit its target.",
        buttons=[Button(label=key, command=f"standing {key}") for key in keys[:MOST_BUTTONS] if buttons],
        tone=side,
    )


def _choices(view: View, key: str) -> Card:
    labels = {
        word: whom.capitalize() if word in STANDING_ORDERS else f"Guard {word}"
        for word, whom in _orders_for(view, key).items()
    }
    buttons = [Button(label=label, command=f"standing {key} {word}") for word, label in labels.items()]
    return card(None, _line(view, key), "Whom should it engage?", buttons=buttons[:MOST_BUTTONS], tone=view.owner(key))


class Standing(Verb):
    """Say whom a battery or a patrol engages: `standing PAT2 weakest`, `standing PAT2 Osan`. The enemy is not told.

    `threat`, the default, takes the aircraft likeliest to hit its target, and `weakest` the easiest to hit. Name a unit
    or an installation to guard it first. A patrol also takes `careful`, to fight only weaker aircraft, and `none`.
    """

    verb = "standing"
    heading = "Standing orders"
    menu_group = "orders"
    who = PLAYERS_OR_CHIEF
    order: Annotated[str, Arg("Battery or aircraft, and whom it engages", bare=True)] = ""

    def apply(self, play: Game) -> None:
        view = play.view
        key, rest = take_counter(view, self.order.split()) if self.order.split() else ("", [])
        side = view.side or (view.owner(key) if key else acting_side(view))
        if not view.viewer.knows(side):
            raise Refusal(f"{side.upper()}'s standing orders are secret.")
        if key and key not in defenders(view, side):
            raise Refusal(
                f"Name a battery or a fighter of yours: {listed(defenders(view, side), 'or') or 'none is left'}."
            )
        if key and (reason := not_in_command(view, side, "air")):
            raise Refusal(reason)
        if rest:
            play.state.standing[key] = self._read(view, key, " ".join(rest))
            stand_in(play, side)
        own = seen_by(play, side)
        content = _choices(own, key) if key and not rest else _overview(own, side, buttons=view.holds(side, "air"))
        play.reply(content, "standing", in_place=True)

    def _read(self, view: View, key: str, text: str) -> str:
        orders = _orders_for(view, key)
        if order := next((order for order in orders if fold(order) == fold(text)), None):
            return order
        if fold(text) in FOR_PATROLS:
            raise Refusal(
                "A battery always fires at an aircraft in its zone (rule 7.2.1). Only a patrol may hold back."
            )
        usual = ", ".join(word for word in orders if word in STANDING_ORDERS)
        hint = did_you_mean(text, list(orders))
        raise Refusal(f"{key} takes {usual}, or a unit or installation of yours to guard, not {quoted(text)}.{hint}")
