"""The air command's verbs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from engine.core.cards import Button
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, did_you_mean, listed, quoted
from engine.core.verbs import Hints
from engine.rules.warloc import prompts, sequence, tasking, words
from engine.rules.warloc.chart import Side, fold
from engine.rules.warloc.computer import flying
from engine.rules.warloc.missions import MISSIONS, STRIKES, Mission
from engine.rules.warloc.orders import Order, acting_side, finish_setting_up, menu, stand_in
from engine.rules.warloc.reading import take_mission, take_own
from engine.rules.warloc.state import Phase, Sortie
from engine.rules.warloc.view import Game, View, seen_by

PLANNING: tuple[Phase, ...] = ("plan", "setup", "fires", "move", "combat")
"""The air command need not wait for the land command to finish."""


def tasking_buttons(view: View, side: Side) -> list[Button]:
    """One for each aircraft that the viewer can give orders to now, and the way on."""
    airborne = prompts.flying_now(view, side)
    if (Fly if airborne else Plan).closed(view) or (view.phase != "setup" and side != view.active):
        return []
    keys = tasking.available(view, side) if airborne else tasking.plannable(view, side)
    buttons = [prompts.order(view, key, f"unit {key}") for key in keys]
    if view.phase in ("air", "plan"):
        return buttons + prompts.phase_buttons(view)[1:]
    return buttons + (prompts.phase_buttons(view)[:1] if view.phase == "setup" and view.side else [])


def _stands_down(rest: Sequence[str]) -> bool:
    return list(map(fold, rest)) == ["none"]


def _strikes(view: View) -> list[str]:
    return [key for key, sortie in view.sorties.items() if sortie.mission in STRIKES]


def _show(play: Game, side: Side, *, buttons: bool = True) -> None:
    if play.watched:
        offered = tasking_buttons(play.view, side) if buttons else []
        play.reply(prompts.tasking_card(seen_by(play, side), side, offered), "tasking")


def _aircraft_menu(view: View, keys: Sequence[str]) -> Hints:
    labels = ((key, f"{key} {words.ratings(view, key)}: {words.box(view.tasking.get(key))}") for key in keys)
    return Hints(choices={"aircraft": menu(labels)})


class Plan(Order):
    """Put aircraft on next turn's secret tasking order: `plan FS36 sead; FS25 cas; FS35 patrol Seoul; done`.

    The missions are attack, sead, sweep, escort, patrol, interdiction and cas, or none. A target is optional, and can
    be changed at no cost. An aircraft keeps its mission from turn to turn until you change it.
    """

    verb = "plan"
    heading = "Plan a mission"
    menu_group = "orders"
    phases = PLANNING
    arm = "air"
    aircraft: Annotated[str, Arg("Aircraft", kind="word", bare=True)]
    mission: Annotated[str, Arg("Mission", kind="long", bare=True, notation=True)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        last = "This is the last round, so there is no turn to plan for." if view.round == view.options.rounds else None
        return super().closed(view) or last

    @classmethod
    def hints(cls, play: Game, given: Values) -> Hints:
        view = play.view
        hints = _aircraft_menu(view, tasking.plannable(view, acting_side(view)))
        hints.choices["mission"] = menu([*((name, box.title) for name, box in MISSIONS.items()), ("none", "none")])
        return hints

    def apply(self, play: Game) -> None:
        batch, side, view = self.read(play)
        for index in range(len(batch.orders)):
            with batch.checking(index) as order:
                key, rest = take_own(view, side, order, flying=True)
                if reason := tasking.cannot_plan(view, key):
                    raise Refusal(reason)
                if _stands_down(rest):
                    play.state.tasking.pop(key, None)
                else:
                    play.state.tasking[key] = self._sortie(view, key, rest)
        stand_in(play, side)
        _show(play, side, buttons=not batch.done)
        if batch.done and view.phase == "setup":
            finish_setting_up(play, side)
        elif batch.done and view.phase == "plan":
            sequence.declare_done(play)

    def _sortie(self, view: View, key: str, order: Sequence[str]) -> Sortie:
        mission, rest = take_mission(order)
        if mission is None:
            able, word = tasking.missions_of(view, key), " ".join(order[:1])
            raise Refusal(f"{key} can fly {listed(able, 'or')}, not {quoted(word)}.{did_you_mean(word, able)}")
        tasking.check_fit(view, key, mission)
        return Sortie(mission, tasking.read_planned_target(view, key, mission, rest) if rest else "")


class Fly(Order):
    """Give aircraft their targets: `fly FS36 SAM1; FS25 KPA2; FS90 FS25; done`. They all fly when you are done.

    To retask one, at −1 to its attack, name the new mission: `fly FS36 cas KPA2`. `fly FS36 none` keeps it at home.
    A strike can be given its route: `fly FS25 KPA2 via 0917 0914`.
    """

    verb = "fly"
    heading = "Fly a sortie"
    menu_group = "orders"
    phases = ("air",)
    arm = "air"
    aircraft: Annotated[str, Arg("Aircraft", kind="word", bare=True)]
    target: Annotated[str, Arg("Target", "A unit, a town or a hex. More may follow, one a line.", "long", bare=True)]
    mission: Annotated[str, Arg("Another mission, at −1", kind="word")] = ""

    @classmethod
    def hints(cls, play: Game, given: Values) -> Hints:
        hints = _aircraft_menu(play.view, tasking.available(play.view, play.state.side))
        hints.choices["mission"] = menu((name, box.title) for name, box in MISSIONS.items())
        return hints

    def text(self) -> str:
        return f"{self.aircraft} {self.mission} {self.target}"

    def apply(self, play: Game) -> None:
        batch, side, view = self.read(play)
        sorties = play.state.sorties
        view, given = replace(view, sorties=sorties), dict[str, int]()
        for index in range(len(batch.orders)):
            with batch.checking(index) as order:
                key, rest = take_own(view, side, order, flying=True)
                if reason := tasking.cannot_fly(view, key):
                    raise Refusal(reason)
                sorties.pop(key, None)
                given.pop(key, None)
                if not _stands_down(rest):
                    sorties[key], given[key] = self._sortie(view, key, rest), index
        # An escort may be named before its charge, so the targets are checked last.
        for key in sorted(given, key=lambda key: sorties[key].mission == "escort"):
            with batch.checking(given[key]):
                if reason := tasking.fault(view, key, sorties[key]):
                    raise Refusal(reason)
        if stranded := [
            key for key in sorties if sorties[key].mission == "escort" and tasking.fault(view, key, sorties[key])
        ]:
            play.reply(f"{listed(stranded)} can no longer escort that sortie, and will stay at home.")
        for key in stranded:
            del sorties[key]
        stand_in(play, side)
        if batch.done:
            sequence.declare_done(play)
        else:
            _show(play, side)

    def _sortie(self, view: View, key: str, order: Sequence[str]) -> Sortie:
        named, rest = take_mission(order)
        mission: Mission | None = named or (view.tasking[key].mission if key in view.tasking else None)
        if mission is None:
            raise Refusal(f"{key} is not on the tasking order. Name a mission too, at −1: fly {key} MISSION TARGET")
        tasking.check_fit(view, key, mission)
        folded = list(map(fold, rest))
        cut = folded.index("via", 1) if "via" in folded[1:] else len(rest)
        via = tasking.read_route(view, rest[cut + 1 :]) if rest[cut:] else ()
        return Sortie(mission, tasking.read_target(view, key, mission, rest[:cut]), via)


class Route(Order):
    """Send a strike over hexes or towns of your choice: `route FS25 0917 0914`. `route FS25 none` lets it find its way.

    It flies straight from each to the next. With no route, it goes round the air defence in sight if it has the range.
    """

    verb = "route"
    heading = "Give a route"
    menu_group = "orders"
    phases = ("air",)
    arm = "air"
    aircraft: Annotated[str, Arg("Aircraft", kind="word", bare=True)]
    via: Annotated[str, Arg("By way of", "Hexes or towns, in the order flown; or none.", bare=True)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        return super().closed(view) or (None if _strikes(view) else "First give a strike its target, with fly.")

    @classmethod
    def hints(cls, play: Game, given: Values) -> Hints:
        return _aircraft_menu(play.view, _strikes(play.view))

    def apply(self, play: Game) -> None:
        side, points = play.state.side, self.via.replace(",", " ").split()
        view = seen_by(play, side)
        key, _ = take_own(view, side, [self.aircraft], flying=True)
        if key not in view.sorties:
            raise Refusal(f"First give {key} its target, with fly.")
        via = () if _stands_down(points) else tasking.read_route(view, [word for word in points if fold(word) != "via"])
        sortie = replace(view.sorties[key], via=via)
        if reason := tasking.fault(view, key, sortie):
            raise Refusal(reason)
        play.state.sorties[key] = sortie
        stand_in(play, side)
        _show(play, side)


class Suggest(Order):
    """Have your staff pick targets for aircraft that have none, or draft the next tasking order, for you to check."""

    verb = "suggest"
    heading = "Let the staff plan"
    menu_group = "orders"
    phases = ("air", "plan")
    arm = "air"

    def apply(self, play: Game) -> None:
        state = play.state
        view = seen_by(play, state.side)
        if state.phase == "air":
            state.sorties = flying.sorties(view, state.side)
        else:
            state.tasking |= flying.tasking_order(view, state.side)
        stand_in(play, state.side)
        _show(play, state.side)
