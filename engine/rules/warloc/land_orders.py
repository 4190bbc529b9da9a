"""The land command's verbs."""

from collections.abc import Callable, Sequence
from typing import Annotated, ClassVar, Literal

from engine.core.cards import card
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, listed
from engine.core.verbs import PLAYERS_OR_CHIEF, Hints, Verb
from engine.rules.warloc import ground, hexes, marching, movement, odds, prompts, sequence, state, words
from engine.rules.warloc.chart import ENEMY, Side, fold
from engine.rules.warloc.ground import Battle
from engine.rules.warloc.odds import Odds
from engine.rules.warloc.orders import Order, finish_setting_up, menu, not_in_command, stand_in
from engine.rules.warloc.reading import Batch, find_hexes, find_target, take_counter, take_own
from engine.rules.warloc.view import Game, View, seen_by

_MORE = "More orders may follow, one a line."


def unit_menu(view: View, keys: Sequence[str]) -> Hints:
    labels = ((key, f"{key} in {view.chart.describe(view.hex_of(key))}") for key in keys)
    return Hints(choices={"unit": menu(labels)})


class Place(Order):
    """Set a unit up somewhere else: `place ROK5 1214; ROK7 Suwon`.

    RED sets up in or north of the DMZ, and BLUE in or south of FEBA A. The enemy sees nothing until both are ready.
    """

    verb = "place"
    heading = "Place a unit"
    menu_group = "orders"
    phases = ("setup",)
    unit: Annotated[str, Arg("Unit", kind="word", bare=True)]
    hex: Annotated[str, Arg("Hex or town", _MORE, kind="long", bare=True, notation=True)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        # Either command may set up: the opening patrols are the air command's.
        return super().closed(view) if view.phase != "setup" else None

    @classmethod
    def hints(cls, play: Game, given: Values) -> Hints:
        view = play.view
        return unit_menu(view, [*view.units, *(key for key, plane in view.aircraft.items() if plane.station)])

    def apply(self, play: Game) -> None:
        batch, side, _ = self.read(play)
        placed = []
        for index in range(len(batch.orders)):
            with batch.checking(index) as order:
                view = seen_by(play, side)
                flying = take_counter(view, order)[0] in view.scenario.aircraft
                key, rest = take_own(view, side, order, flying=flying)
                if reason := not_in_command(play.view, side, "air" if flying else "land"):
                    raise Refusal(reason)
                at = marching.place(play, view, key, find_hexes(view, rest))
                placed.append(f"{key} sets up in {view.chart.describe(at)}.")
        stand_in(play, side)
        buttons = [] if batch.done else [*prompts.phase_buttons(play.view), prompts.BOARD]
        play.reply(card(None, *placed, buttons=buttons, tone=side))
        if batch.done:
            finish_setting_up(play, side)


class Move(Order):
    """Move units by the cheapest legal path: `move ROK5 Munsan; ROK7 1216; US3 toward Seoul; done`.

    `toward` goes as far as the unit can. A unit with points left may move again. If one order is illegal, none is
    carried out. To see where a unit can go, type `unit ROK5`.
    """

    verb = "move"
    heading = "Move"
    menu_group = "orders"
    phases = ("move", "combat")
    unit: Annotated[str, Arg("Unit", kind="word", bare=True)]
    destination: Annotated[str, Arg("To which hex or town", _MORE, kind="long", bare=True, notation=True)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        late = None if view.moving else "Movement ended with this turn's first attack (rule 4.0)."
        return super().closed(view) or late

    @classmethod
    def hints(cls, play: Game, given: Values) -> Hints:
        view = play.view
        return unit_menu(view, [key for key in view.units_of(view.active) if movement.points_left(view, key)])

    def apply(self, play: Game) -> None:
        batch, side, view = self.read(play)
        moves = []
        for index in range(len(batch.orders)):
            with batch.checking(index) as order:
                key, rest = take_own(view, side, order)
                toward = bool(rest) and fold(rest[0]) in ("toward", "towards")
                moves.append(movement.route(view, key, find_hexes(view, rest[toward:]), toward=toward))
                view = movement.after(view, moves[-1])
        stand_in(play, side)
        news, made = marching.march(play, moves)
        if sequence.is_over(play):
            return
        waiting = [" ".join(order) for order in batch.orders[made:]]
        if waiting:
            news.append(f"After that surprise these were not carried out: move {'; '.join(waiting)}")
        ending = batch.done and not waiting
        if play.watched:
            buttons = [] if ending else [*prompts.phase_buttons(seen_by(play, side)), prompts.BOARD]
            play.reply(card(None, *news, buttons=buttons, tone=side), "moved")
        if ending:
            sequence.declare_done(play)


class TakeBack(Order):
    """Take back your last move, or with `takeback all` every one, until a die is rolled or something is revealed."""

    verb = "takeback"
    aliases = ("unmove",)
    heading = "Take back"
    menu_group = "orders"
    phases = ("move", "combat")
    extent: Annotated[Literal["last", "all"], Arg("Which moves", bare=True)] = "last"

    @classmethod
    def closed(cls, view: View) -> str | None:
        if (reason := super().closed(view)) or view.can_take_back:
            return reason
        if not view.moving:
            return "A die has been rolled since those moves, so they stand."
        if not view.moves[view.active]:
            return "Nothing has moved yet."
        return "Under fog a move stands if it revealed something, even if only where a hidden enemy is not."

    def apply(self, play: Game) -> None:
        side, lines = play.state.side, list[str]()
        while not lines or (self.extent == "all" and len(play.state.moves[side]) > play.state.firm):
            move = marching.take_back(play)
            lines.append(f"{move.unit} is back in {play.scenario.chart.describe(move.path[0])}.")
        stand_in(play, side)
        play.reply(card(None, *lines, buttons=prompts.phase_buttons(seen_by(play, side)), tone=side), "moved")


class Aimed(Order):
    """An order that names a unit and its target, and rolls dice."""

    unit: Annotated[str, Arg("Unit", kind="word", bare=True)]
    target: Annotated[str, Arg("Target", _MORE, kind="long", bare=True, notation=True)]

    open_to: ClassVar[Callable[[View, Side], list[tuple[str, str]]]]
    barred: ClassVar[Callable[[View, str, str], str | None]]
    odds_of: ClassVar[Callable[[View, str, str], Odds]]

    @classmethod
    def hints(cls, play: Game, given: Values) -> Hints:
        view, only = play.view, "".join(given.get("unit", [])).upper()
        pairs = [(key, target) for key, target in cls.open_to(view, view.active) if only in ("", key)]
        hints = unit_menu(view, list(dict.fromkeys(key for key, _ in pairs)))
        hints.choices["target"] = menu({t: f"{t} in {hexes.label(view.hex_of(t))}" for _, t in pairs}.items())
        return hints

    def aim(self, batch: Batch, side: Side, view: View) -> list[state.Attack]:
        aimed: list[state.Attack] = []
        for index in range(len(batch.orders)):
            with batch.checking(index) as order:
                key, rest = take_own(view, side, order)
                advance = {"advance": True, "hold": False, "stay": False}.get(fold(rest[-1])) if rest[1:] else None
                rest = rest if advance is None else rest[:-1]
                target = find_target(view, ENEMY[side], rest, installations=self.verb == "fire")
                if reason := type(self).barred(view, key, target):
                    raise Refusal(reason)
                if any(earlier.unit == key for earlier in aimed):
                    raise Refusal(f"{key} is named twice, and a unit can {self.verb} once a turn.")
                aimed.append(state.Attack(key, target, advance))
        return aimed

    def caution(self, play: Game) -> str | None:
        batch, side, view = self.read(play)
        fights = [(aim, type(self).odds_of(view, aim.unit, aim.target)) for aim in self.aim(batch, side, view)]
        lines = [f"{aim.unit} → {aim.target}, {words.forecast(view, fight)}" for aim, fight in fights]
        return " ".join([*lines, *(["This ends your movement."] if view.phase == "move" else [])])


class Fire(Aimed):
    """Fire artillery (range 10) or missiles (range 25, installations only): `fire ART620 ROK1; SRF1 Osan; done`."""

    verb = "fire"
    menu_group = "orders"
    phases = ("fires",)
    open_to = odds.fires_open
    barred = odds.cannot_fire
    odds_of = odds.indirect_fire

    def apply(self, play: Game) -> None:
        batch, side, view = self.read(play)
        shots = [(shot.unit, shot.target) for shot in self.aim(batch, side, view)]
        stand_in(play, side)
        ground.bombard(play, shots)
        view = seen_by(play, side)
        if not odds.guns(view, side):
            sequence.end_phase(play)
        elif batch.done:
            sequence.declare_done(play)
        elif play.watched:
            play.reply(prompts.choices_card(view, side), "odds")


class Attack(Aimed):
    """Attack neighbouring units, one after another: `attack KPA2 ROK1; T820 ROK1 advance; done`.

    End an attack with `advance` or `hold` and you are not asked whether to follow up. `odds` shows the chances first.
    """

    verb = "attack"
    menu_group = "orders"
    phases = ("combat", "move")
    open_to = odds.attacks_open
    barred = odds.cannot_attack
    odds_of = odds.direct_fire

    def apply(self, play: Game) -> None:
        batch, side, view = self.read(play)
        attacks = self.aim(batch, side, view)
        stand_in(play, side)
        sequence.join_battle(play)
        play.state.attacks, play.state.ending = attacks, batch.done
        Battle(play).go_on()
        sequence.settle(play)


class Answer(Verb):
    """A reply to the question that a combat has raised."""

    who = PLAYERS_OR_CHIEF
    kind: ClassVar[str]

    @classmethod
    def closed(cls, view: View) -> str | None:
        decision = view.decision
        if not decision or decision.kind != cls.kind or view.side not in (None, view.owner(decision.unit)):
            return f"No unit of yours is waiting to {cls.kind}."
        return not_in_command(view, view.owner(decision.unit), "land")

    def choice(self, view: View, decision: state.Decision) -> int | None:
        raise NotImplementedError

    def apply(self, play: Game) -> None:
        if decision := play.state.decision:
            to = self.choice(play.view, decision)
            stand_in(play, play.scenario.owner[decision.unit])
            sequence.decide(play, to)
            sequence.settle(play)


class Retreat(Answer):
    """Pick the hex that a beaten unit falls back to."""

    verb = kind = "retreat"
    menu_group = "orders"
    hex: Annotated[str, Arg("To which hex", bare=True)]

    @classmethod
    def hints(cls, play: Game, given: Values) -> Hints:
        view = play.view
        ways = view.decision.hexes if view.decision else ()
        return Hints(choices={"hex": menu((hexes.label(at), view.chart.describe(at)) for at in ways)})

    def choice(self, view: View, decision: state.Decision) -> int | None:
        named = [word for word in self.hex.split() if fold(word) not in (fold(decision.unit), "to")]
        if chosen := [at for at in find_hexes(view, named) if at in decision.hexes]:
            return chosen[0]
        ways = listed(map(view.chart.describe, decision.hexes), "or")
        raise Refusal(f"{decision.unit} must go one hex, to an empty one in no enemy zone (rule 8.3): {ways}.")


class Advance(Answer):
    """Follow up into the hex that the enemy has left."""

    verb = kind = "advance"
    menu_group = "orders"

    def choice(self, view: View, decision: state.Decision) -> int | None:
        return decision.hexes[0]


class Hold(Answer):
    """Stay put instead of following up."""

    verb = "hold"
    aliases = ("stay",)
    heading = "Stay put"
    menu_group = "orders"
    kind = "advance"

    def choice(self, view: View, decision: state.Decision) -> int | None:
        return None
