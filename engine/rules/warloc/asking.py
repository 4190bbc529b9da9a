"""What a player can ask. Each answer is private, and comes from the asker's own view."""

from collections.abc import Iterator
from typing import Annotated

from engine.core.cards import Button, Card, Text, bold, card, line, said
from engine.core.common.asking import Question
from engine.core.fields import Arg, Values, pick
from engine.core.refusal import Refusal, counted, listed
from engine.core.verbs import Hints
from engine.rules.warloc import hexes, interception, movement, odds, picture, prompts, standing, tasking, words
from engine.rules.warloc.air_orders import Fly, Plan, tasking_buttons
from engine.rules.warloc.chart import ENEMY, SIDES, Side, fold
from engine.rules.warloc.land_orders import Move, Place, unit_menu
from engine.rules.warloc.missions import MISSIONS, STRIKES, Mission
from engine.rules.warloc.prompts import MOST_CHOICES, order
from engine.rules.warloc.reading import find_hexes, find_target, take_counter, take_mission
from engine.rules.warloc.state import Sortie
from engine.rules.warloc.view import Game, View

MOST_BUTTONS = 25


class Board(Question):
    """The map as your side knows it: the front, `board all`, or close up with `board Munsan` or `board 1214`."""

    verb = "board"
    aliases = ("map", "zoom")
    menu_group = "board"
    at: Annotated[str, Arg("Zoom to", "A hex, a town or a unit; or front, or all.", bare=True)] = ""

    def apply(self, play: Game) -> None:
        view, word = play.view, fold(self.at)
        if word in ("", "front", "all"):
            window = {"": None, "front": picture.front(view), "all": picture.whole_map(view)}[word]
            shown = picture.picture(view, window)
        else:
            centre = find_hexes(view, self.at.split())[0]
            shown = picture.picture(view, picture.around(view, centre, picture.CLOSE), centre)
        zooms = [
            Button(label="The front", command="board front"),
            Button(label="Whole map", command="board all"),
            Button(label="Zoom to…", command="board", form=True),
        ]
        play.reply(card(None, pictures=[shown], buttons=zooms), "board")


def _side_asked(view: View, word: str) -> Side:
    name = pick("The side", word, SIDES) if word else view.side or view.active
    return "blue" if name == "blue" else "red"


def _condition(view: View, key: str) -> str:
    unit = view.units[key]
    flags = {
        "reduced": unit.reduced,
        "disrupted": unit.disrupted,
        "cut off": unit.halted,
        "hidden": view.options.fog and not unit.seen and view.phase != "setup",
    }
    marks = [mark for mark, true in flags.items() if true]
    if view.moving and view.owner(key) == view.active:
        marks.append(f"{counted(movement.points_left(view, key), 'point')} left")
    place = view.chart.describe(unit.hex)
    return ", ".join([f"{view.scenario.units[key].kind} {picture.values(view, key)} in {place}", *marks])


class Units(Question):
    """List a side's ground units, with a button for each. Values are any indirect fire, then power, then movement."""

    verb = "units"
    menu_group = "board"
    side: Annotated[str, Arg("Side", kind="word", bare=True)] = ""

    def apply(self, play: Game) -> None:
        view = play.view
        side = _side_asked(view, self.side)
        keys, force = list(view.units_of(side)), view.scenario.force(side)
        coming = [f"{key} (round {due})" for key, due in view.due.items() if view.owner(key) == side]
        alive = {*view.units, *view.unseen, *view.aircraft, *view.due}
        fields = [
            ("On patrol", listed(f"{key} over {hexes.label(at)}" for key, at in tasking.patrols(view, side).items())),
            ("Not found", listed(key for key in view.unseen if view.owner(key) == side)),
            ("To come", listed(coming)),
            ("Destroyed", listed(piece.id for piece in (*force.units, *force.aircraft) if piece.id not in alive)),
        ]
        moving = view.moving and side == view.active
        free = [key for key in keys if not moving or movement.points_left(view, key)]
        buttons = [Button(label=key, command=f"unit {key}") for key in free]
        buttons += [Button(label=f"{ENEMY[side].upper()}'s units", command=f"units {ENEMY[side]}")]
        lines = (line(bold(key), f" {_condition(view, key)}") for key in keys)
        title = [f"{side.upper()}: ", said(force.name)]
        play.reply(card(title, *lines, fields=fields, buttons=buttons[:MOST_BUTTONS], tone=side), "units")


class ShowUnit(Question):
    """One counter, and what it can do now: where a unit can go, or what an aircraft can hit on a mission."""

    verb = "unit"
    aliases = ("where", "reach")
    heading = "Look at a unit"
    menu_group = "board"
    unit: Annotated[str, Arg("Unit or aircraft", bare=True)]

    @classmethod
    def hints(cls, play: Game, given: Values) -> Hints:
        view = play.view
        return unit_menu(view, list(view.units_of(view.side or view.active)))

    def apply(self, play: Game) -> None:
        view = play.view
        key, rest = take_counter(view, self.unit.split())
        if key in view.units:
            play.reply(_unit_card(view, key), "unit")
        elif key in view.aircraft or (key in view.due and key in view.scenario.aircraft):
            play.reply(_aircraft_card(view, key, take_mission(rest)[0]), "unit")
        elif key in view.due:
            raise Refusal(f"{key} does not arrive until round {view.due[key]}.")
        else:
            raise Refusal(f"You cannot see {key} on the map." if key in view.unseen else f"{key} has been destroyed.")


def _unit_card(view: View, key: str) -> Card:
    side, at = view.owner(key), view.units[key].hex
    title = [f"{key}: ", said(view.scenario.units[key].name)]
    condition = _condition(view, key)
    about = f"{condition[0].upper()}{condition[1:]}."
    ours = side == view.active and view.viewer.knows(side)
    if ours and view.phase == "fires" and key in odds.guns(view, side):
        targets = prompts.choices_card(view, side, key)
        return card(title, about, *targets.lines, footer=targets.footer, buttons=targets.buttons, tone=side)
    within = movement.reach(view, key)
    costs = {to: within.costs[to] for to in within.destinations}
    by_cost = [
        f"{cost}: {' '.join(hexes.label(to) for to in costs if costs[to] == cost)}"
        for cost in sorted({*costs.values()})
    ]
    buttons = [order(view, "Place it", f"place {key}")] if view.viewer.knows(side) and not Place.closed(view) else []
    if ours and not Move.closed(view):
        buttons = [
            order(view, view.chart.describe(to), f"move {key} {hexes.label(to)}")
            for to in _likeliest(view, key, within)
        ]
        buttons += [order(view, "Another hex", f"move {key}")] if len(costs) > len(buttons) else []
        buttons.append(order(view, "Another unit", "units"))
    buttons += standing.button_for(view, key)
    return card(
        title,
        about,
        fields=[("Can reach, by cost", "\n".join(by_cost) or "Nowhere this turn.")],
        pictures=[picture.picture(view, picture.fitting(view, [at, *costs]), at, costs)],
        buttons=buttons,
        tone=side,
    )


def _likeliest(view: View, key: str, within: movement.Reach) -> list[int]:
    """The hexes nearest the enemy or the objective, in the map's order."""
    marks = [unit.hex for unit in view.units_of(ENEMY[view.owner(key)]).values()] + [*view.chart.objective.hexes]
    ahead = view.chart.to_objective
    ranked = sorted(within.destinations, key=lambda to: (min(hexes.distance(to, m) for m in marks), ahead.get(to, 0)))
    return sorted(ranked[:MOST_CHOICES])


def _aircraft_card(view: View, key: str, mission: Mission | None) -> Card:
    side, planned = view.owner(key), view.tasking.get(key)
    title = [f"{key}: ", said(view.scenario.aircraft[key].name)]
    lines: list[Text] = [f"{words.ratings(view, key)} (air-to-air / SEAD / air-to-ground / range)."]
    if not view.viewer.knows(side):
        return card(title, *lines, tone=side)
    lines.append(f"On the tasking order: {words.box(planned)}.")
    able, buttons = tasking.missions_of(view, key), list[Button]()
    if prompts.flying_now(view, side) and not Fly.closed(view):
        mission = mission or (planned.mission if planned else None)
        if reason := tasking.cannot_fly(view, key):
            return card(title, *lines, reason, tone=side)
        if mission in able and mission:
            lines, buttons = [*lines, *_target_lines(view, key, mission)], _target_buttons(view, key, mission)
        for other in (other for other in able if other != mission):
            cost = " at −1" if tasking.penalty(view, key, other) else ""
            buttons.append(order(view, f"Fly {MISSIONS[other].title}{cost}", f"unit {key} {other}"))
        buttons += [order(view, "Stay at home", f"fly {key} none")] if key in view.sorties else []
        if key in view.sorties and view.sorties[key].mission in STRIKES:
            buttons.append(order(view, "Give a route", f"route {key}"))
    elif not Plan.closed(view) and not tasking.cannot_plan(view, key) and (view.round == 0 or side == view.active):
        lines += [[bold(MISSIONS[name].title), f" takes {MISSIONS[name].against}."] for name in able]
        buttons = [order(view, f"Plan {MISSIONS[name].title}", f"plan {key} {name}") for name in able]
    return card(title, *lines, buttons=[*buttons, *standing.button_for(view, key)][:MOST_BUTTONS], tone=side)


def _best_targets(view: View, key: str, mission: Mission) -> list[str]:
    def chance(target: str) -> float:
        return interception.prospect(view, key, Sortie(mission, target)).to_hit

    return sorted(tasking.targets_for(view, key, mission), key=chance, reverse=True)[: MOST_CHOICES - 2]


def _target_lines(view: View, key: str, mission: Mission) -> Iterator[str]:
    targets, box = _best_targets(view, key, mission), MISSIONS[mission]
    yield f"For {box.title}, pick {box.against}." + ("" if targets else " There is none within reach.")
    for target in targets if mission not in ("patrol", "escort") else ():
        yield words.briefed(view, key, Sortie(mission, target))


def _target_buttons(view: View, key: str, mission: Mission) -> list[Button]:
    labels = {t: view.chart.describe(int(t)) if t.isdigit() else t for t in _best_targets(view, key, mission)}
    buttons = [order(view, label, f"fly {key} {mission} {target}", "primary") for target, label in labels.items()]
    return [*buttons, order(view, "Another target", f"fly {key} mission={mission}")]


class ShowOdds(Question):
    """The chances of every attack or shot that is open or, with `odds KPA2 ROK1`, of one, wherever the two stand."""

    verb = "odds"
    menu_group = "board"
    fight: Annotated[str, Arg("Attacker and target", bare=True)] = ""

    def apply(self, play: Game) -> None:
        view = play.view
        if not self.fight:
            play.reply(prompts.choices_card(view, view.side or view.active), "odds")
            return
        key, rest = take_counter(view, self.fight.split())
        if key not in view.units and key not in view.aircraft:
            raise Refusal(f"You cannot see {key} on the map.")
        side = view.owner(key)
        if not rest:
            flying = key in view.aircraft
            play.reply(_aircraft_card(view, key, None) if flying else prompts.choices_card(view, side, key), "odds")
            return
        fights = list(_air_odds(view, key, rest) if key in view.aircraft else _ground_odds(view, key, rest))
        lines = (
            [bold(what), f" {words.forecast(view, fight)}", f" {barred}" if barred else None]
            for what, fight, barred in fights
        )
        data = {
            "chances": dict(fights[0][1].chances),
            "differential": fights[0][1].differential,
            "drm": fights[0][1].modifier,
        }
        play.reply(card("Odds", *lines, tone=side), "odds", data)


def _ground_odds(view: View, key: str, rest: list[str]) -> Iterator[tuple[str, odds.Odds, str | None]]:
    target, kind = find_target(view, ENEMY[view.owner(key)], rest), view.scenario.units[key].kind
    if kind == "artillery" or (kind == "missile" and target not in view.units):
        yield f"{key} fires at {target}", odds.indirect_fire(view, key, target), odds.cannot_fire(view, key, target)
    elif target not in view.units:
        raise Refusal(f"{key} takes an installation by moving into it (rule 7.3.1.1). Name a unit to attack.")
    if target in view.units:
        yield f"{key} attacks {target}", odds.direct_fire(view, key, target), odds.cannot_attack(view, key, target)


def _air_odds(view: View, key: str, rest: list[str]) -> Iterator[tuple[str, odds.Odds, str | None]]:
    side, (named, rest) = view.owner(key), take_mission(rest)
    if not view.viewer.knows(side):
        raise Refusal(f"{key}'s odds depend on its mission, which is secret. Ask about your own aircraft.")
    patrol = view.scenario.counters_by_name.get(fold("".join(rest)), "")
    if patrol in tasking.patrols(view, ENEMY[side]):
        sorties = [Sortie("sweep", patrol)]
    else:
        target = find_target(view, ENEMY[side], rest)
        fitting = tasking.missions_against(view, target)
        sorties = [Sortie(mission, target) for mission in fitting if named not in fitting or mission == named]
    able = [sortie for sortie in sorties if sortie.mission in tasking.missions_of(view, key)]
    if not able:
        tasking.check_fit(view, key, sorties[0].mission)
    for sortie in able:
        danger = None
        if opposed := (prospect := interception.prospect(view, key, sortie)).opposed:
            danger = (
                f"But first it must get past {opposed.attacker} ({words.outcomes(view, opposed)}), "
                f"so in all it has {words.percent(prospect.to_hit)} to hit."
            )
        if fight := tasking.sortie_odds(view, key, sortie):
            yield f"{key} {words.box(sortie)}", fight, tasking.fault(view, key, sortie) or danger


class ShowTasking(Question):
    """Your side's air tasking order, with a button for each aircraft."""

    verb = "ato"
    heading = "Tasking order"
    menu_group = "board"
    side: Annotated[str, Arg("Side", kind="word", bare=True)] = ""

    def apply(self, play: Game) -> None:
        view = play.view
        side = _side_asked(view, self.side)
        if not view.viewer.knows(side) and not view.over:
            raise Refusal(f"{side.upper()}'s tasking order is secret until it is flown.")
        buttons = tasking_buttons(view, side) if play.game.stage == "running" else []
        buttons += standing.button_for(view)
        play.reply(prompts.tasking_card(view, side, buttons), "tasking")
