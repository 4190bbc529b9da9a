"""Flying the sorties, in the order of rule 4.0: air to air, SEAD, surface to air, air to ground."""

from dataclasses import dataclass, replace

from engine.rules.warloc import effects, interception, odds, tasking
from engine.rules.warloc.chart import ENEMY
from engine.rules.warloc.effects import Report
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.missions import MISSIONS, STRIKES, Mission
from engine.rules.warloc.odds import Modifier, Odds
from engine.rules.warloc.state import Sortie
from engine.rules.warloc.view import Game, seen_by, truth


@dataclass
class Flight:
    key: str
    mission: Mission
    target: str
    goal: Hex
    path: tuple[Hex, ...]
    modifiers: tuple[Modifier, ...]
    spent: bool = False
    """It has had its one fight, or has been turned back."""


def prepare(play: Game) -> None:
    """Last turn's patrols land, and each planned sortie whose target still stands is made ready."""
    state = play.state
    for key, plane in seen_by(play, state.side).aircraft_of(state.side).items():
        if state.round > 1:
            state.aircraft[key] = replace(plane, station=None, retasked=False)
    view = seen_by(play, state.side)
    planned = [(key, view.tasking[key]) for key in tasking.available(view, state.side) if key in view.tasking]
    for key, sortie in sorted(planned, key=lambda entry: entry[1].mission == "escort"):
        fit = sortie.target and sortie.mission in tasking.missions_of(view, key)
        if fit and not tasking.fault(replace(view, sorties=state.sorties), key, sortie):
            state.sorties[key] = sortie


class Raid:
    """Rule 6.2: all air combat is one against one, so each patrol and each battery takes on one aircraft."""

    def __init__(self, play: Game) -> None:
        self.play, self.side, self.enemy = play, play.state.side, ENEMY[play.state.side]
        self.report = Report(play, f"{self.side.upper()}'s air operations", "air")
        view = seen_by(play, self.side)
        paths = interception.paths_of(view)
        self.met = interception.meetings(truth(play), self.side, paths)
        self.flights: dict[str, Flight] = {}
        for key, sortie in view.sorties.items():
            goal, modifiers = tasking.destination(view, sortie), tasking.penalty(view, key, sortie.mission)
            self.flights[key] = Flight(key, sortie.mission, sortie.target, goal, paths.get(key, ()), modifiers)

    def fly(self) -> None:
        flown = [f"{f.key} {MISSIONS[f.mission].title} {f.target}" for f in self.flights.values()]
        self.report.note(f"Flown: {'; '.join(flown)}." if flown else "No sortie is flown.")
        for missions, step in (
            (("patrol",), self._take_station),
            (("sweep",), self._clear_the_air),
            (("escort",), self._clear_the_air),
            (STRIKES, self._run_the_patrols),
            (("sead",), self._run_the_patrols),
            (("sead",), self._suppress),
            (("escort",), self._suppress_on_the_way),
            (STRIKES, self._run_the_batteries),
            (STRIKES, self._strike),
        ):
            for flight in self.flights.values():
                if flight.mission in missions and not flight.spent:
                    step(flight)
        self.play.state.sorties = {}
        self.report.send()

    def _take_station(self, flight: Flight) -> None:
        state = self.play.state
        plane = state.aircraft[flight.key]
        state.aircraft[flight.key] = replace(plane, station=flight.goal, retasked=bool(flight.modifiers))
        if not flight.modifiers:
            state.tasking[flight.key] = Sortie("patrol", flight.target)

    def _clear_the_air(self, flight: Flight) -> None:
        if patrol := self.met.swept.get(flight.key):
            self._dogfight(odds.air_to_air(truth(self.play), flight.key, patrol, *flight.modifiers), "engages")
            flight.spent = True
        elif flight.mission == "sweep":
            self.report.note(f"{flight.key} finds no patrol to fight.")

    def _run_the_patrols(self, flight: Flight) -> None:
        """Rule 6.2: an aircraft that a patrol engages never reaches its target."""
        if patrol := self.met.intercepted.get(flight.key):
            self._dogfight(interception.interception(truth(self.play), patrol, flight.key), "intercepts")
            self.report.add(f"{flight.target} is spared.")
            flight.spent = True

    def _dogfight(self, fight: Odds, verb: str) -> None:
        aircraft, result = self.play.state.aircraft, self.report.roll(fight, verb)
        self.report.add(*effects.take_losses(self.play, fight, result))
        if result in ("AR", "DR"):
            loser = fight.attacker if result == "AR" else fight.defender
            aircraft[loser] = replace(aircraft[loser], station=None)
            self.report.add(f"{loser} is driven home.")

    def _suppress(self, flight: Flight) -> None:
        if self._still_there(flight):
            self._bomb(odds.suppression(truth(self.play), flight.key, flight.target, *flight.modifiers), "attacks")

    def _suppress_on_the_way(self, flight: Flight) -> None:
        """An escort with no patrol to fight turns on the air defence in its charge's way, at −2."""
        if battery := self.met.suppressed.get(flight.key):
            view, spotted = truth(self.play), effects.reveal(self.play, battery)
            self._bomb(odds.suppression(view, flight.key, battery, odds.DYNAMIC_SEAD, *flight.modifiers), "attacks")
            self.report.add(*spotted)

    def _run_the_batteries(self, flight: Flight) -> None:
        if battery := self.met.fired_on.get(flight.key):
            fight = odds.surface_to_air(truth(self.play), battery, flight.key)
            flight.spent = self.report.roll(fight, "fires at") == "AE"
            if flight.spent:
                self.report.add(effects.lose_step(self.play, flight.key), f"{flight.target} is spared.")
            else:
                self.report.add(f"{flight.key} gets through.")
            self.report.add(*effects.reveal(self.play, battery))

    def _strike(self, flight: Flight) -> None:
        if self._still_there(flight):
            view, hunting = truth(self.play), flight.mission == "attack"
            fight = odds.air_to_ground(view, flight.key, flight.target, *flight.modifiers, attack_operations=hunting)
            self._bomb(fight, "strikes")

    def _still_there(self, flight: Flight) -> bool:
        state, target = self.play.state, flight.target
        if target in state.units or (target in self.play.scenario.installations and target not in state.disabled):
            return True
        self.report.note(f"{flight.key} turns for home: {target} is out of action already.")
        return False

    def _bomb(self, fight: Odds, verb: str) -> None:
        play = self.play
        play.state.strikes[self.side].append(truth(play).hex_of(fight.defender))
        result = self.report.roll(fight, verb)
        if result in ("AE", "EE"):
            self.report.add(*effects.take_losses(play, fight, result))
        elif result in ("DE", "DISRUPT", "DR"):
            # There is no hex to retreat from an aircraft to, so DR scatters the target instead.
            self.report.add(effects.hit(play, fight.defender, result))
        else:
            self.report.add("No effect.")
