"""The air war: each aircraft in turn takes the sortie that is worth most beside the others'."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from engine.rules.warloc import hexes, odds, tasking
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.computer import worth
from engine.rules.warloc.missions import ESCORTED, Mission
from engine.rules.warloc.state import Sortie
from engine.rules.warloc.view import View

_PATROL = {"blue": 0.035, "red": 0.01}
"""For each point of air-to-air value, over the best hex, while the enemy has aircraft that can bomb."""
_ESCORT = 0.3
_CLEARS_THE_WAY = 0.1
_STOPPED_BY_A_BATTERY = 0.6


def sorties(view: View, side: Side) -> dict[str, Sortie]:
    """Those that are ready already, and one for each other aircraft that has something worth doing."""
    return Staff(view, side).assign(view.sorties)


def tasking_order(view: View, side: Side) -> dict[str, Sortie]:
    """The missions that it would fly if the map stayed as it is."""
    chosen = Staff(view, side, planning=True).assign({})
    return {key: Sortie(sortie.mission) for key, sortie in chosen.items()}


class Staff:
    """Shares out a side's aircraft among its targets, for this turn or, in planning, for the next."""

    def __init__(self, view: View, side: Side, *, planning: bool = False) -> None:
        self.chosen: dict[str, Sortie] = {}
        self.view, self.side, self.planning = replace(view, sorties=self.chosen), side, planning
        self.values = worth.of_targets(view, side)
        keys = tasking.plannable(view, side) if planning else tasking.available(view, side)
        # Fighters go first, so that the bombers know which defenders will be busy.
        self.keys = sorted(keys, key=lambda key: view.rating(key, "ground") - view.rating(key, "air"))
        self.able = {key: tasking.missions_of(view, key) for key in keys}
        self.missions = {target: tasking.missions_against(view, target) for target in self.values}
        self.attacks = {key: dict(self._attacks(key)) for key in keys}
        """For each aircraft, what each sortie would gain and what it would risk if nothing stood in its way."""
        self.posts = self._posts()
        self._threats: dict[tuple[str, Sortie], Sequence[str]] = {}

    def assign(self, given: Mapping[str, Sortie]) -> dict[str, Sortie]:
        """The given sorties stand. One against a logistics hub flies first, since a hit helps all the others."""
        self.chosen.clear()
        self.chosen.update(given)
        keys = [key for key in self.keys if key not in given]
        for key in keys:
            self._choose(key)
        for key in (key for key in keys if key not in self.chosen or self.chosen[key].mission == "patrol"):
            self._choose(key)
        hubs = [name for name, place in self.view.scenario.installations.items() if place.installation == "supply"]
        return dict(sorted(self.chosen.items(), key=lambda entry: entry[1].target not in hubs))

    def expected(self, plan: Mapping[str, Sortie]) -> float:
        """The worth of all these sorties together. Clearing the way is worth only what then gets through."""
        self.chosen.clear()
        self.chosen.update(plan)
        total, taken, patrols = 0.0, list[str](), 0
        for key, sortie in plan.items():
            if sortie.mission == "patrol":
                total += self._of_patrol(key, patrols)
                patrols += 1
            elif sortie in self.attacks[key]:
                total += self._through(key, sortie, self._of_attack(key, sortie, taken))
                taken.append(sortie.target)
        return total

    def best_for(self, sortie: Sortie) -> list[str]:
        """The aircraft that can make this attack, the best first."""
        able = [key for key in self.keys if sortie in self.attacks[key]]
        return sorted(able, key=lambda key: -self._of_attack(key, sortie, ()))

    def _attacks(self, key: str) -> Iterator[tuple[Sortie, tuple[float, float]]]:
        view, able = self.view, self.able[key]
        base, plane = view.scenario.bases[self.side].hex, worth.of_aircraft(view)
        points = view.allowance(key)
        for target, missions in self.missions.items():
            if self.values[target] and hexes.distance(base, view.hex_of(target)) <= points:
                for mission in (mission for mission in missions if mission in able):
                    if fight := self._odds(key, mission, target):
                        gain = worth.share_hit(view, fight, target) * self.values[target]
                        yield Sortie(mission, target), (gain, worth.at_risk(view, fight))
        for patrol, at in tasking.patrols(view, ENEMY[self.side]).items() if "sweep" in able else ():
            if hexes.distance(base, at) <= points and (fight := self._odds(key, "sweep", patrol)):
                yield Sortie("sweep", patrol), (fight.chance("DE") * plane, fight.chance("AE") * plane)

    def _choose(self, key: str) -> None:
        self.chosen.pop(key, None)
        best, best_score = None, 0.0
        for bound, sortie in sorted(self._options(key), key=lambda option: -option[0]):
            if bound <= best_score:
                break
            if (score := self._through(key, sortie, bound)) > best_score and not tasking.fault(self.view, key, sortie):
                best, best_score = sortie, score
        if best:
            self.chosen[key] = best

    def _options(self, key: str) -> Iterator[tuple[float, Sortie]]:
        """Each with its worth if nothing stands in its way."""
        able, taken = self.able[key], [sortie.target for sortie in self.chosen.values()]
        for sortie, (gain, risk) in self.attacks[key].items():
            if sortie.mission == "sweep":
                if sortie.target not in taken:
                    yield gain - risk + _CLEARS_THE_WAY, sortie
            elif gain > risk:
                yield self._of_attack(key, sortie, taken), sortie
        for charge, sortie in self.chosen.items() if "escort" in able else ():
            if sortie.mission in ESCORTED and charge not in taken and (threats := self._unmet(charge, sortie)):
                yield self._of_escort(key, threats[0]), Sortie("escort", charge)
        guarded = [int(sortie.target) for sortie in self.chosen.values() if sortie.mission == "patrol"]
        for at in self.posts if "patrol" in able else ():
            if all(hexes.distance(at, other) > 1 for other in guarded):
                yield self._of_patrol(key, len(guarded)), Sortie("patrol", hexes.label(at))

    def _of_attack(self, key: str, sortie: Sortie, taken: Sequence[str]) -> float:
        """A target is worth less for each sortie that is aimed at it already."""
        gain, risk = self.attacks[key][sortie]
        return gain * (0.7 if sortie.target in self.view.units else 0.3) ** taken.count(sortie.target) - risk

    def _of_escort(self, key: str, threat: str) -> float:
        view = self.view
        if threat in view.aircraft:
            return _ESCORT - worth.at_risk(view, odds.air_to_air(view, key, threat))
        return _ESCORT - worth.at_risk(view, odds.suppression(view, key, threat, odds.DYNAMIC_SEAD))

    def _of_patrol(self, key: str, others: int) -> float:
        return _PATROL[self.side] * self.view.rating(key, "air") * 0.6**others

    def _odds(self, key: str, mission: Mission, target: str) -> odds.Odds | None:
        fight = tasking.sortie_odds(self.view, key, Sortie(mission, target))
        if fight and self.planning and odds.RETASKED in fight.modifiers:
            return replace(fight, modifiers=tuple(each for each in fight.modifiers if each != odds.RETASKED))
        return fight

    def _unmet(self, key: str, sortie: Sortie) -> list[str]:
        """The defenders in its way that no other sortie keeps busy."""
        if (key, sortie) not in self._threats:
            self._threats[key, sortie] = tasking.threats(self.view, key, sortie)
        busy = {other.target for other in self.chosen.values() if other.mission in ("sweep", "sead")}
        return [threat for threat in self._threats[key, sortie] if threat not in busy]

    def _through(self, key: str, sortie: Sortie, score: float) -> float:
        for threat in self._unmet(key, sortie):
            if threat in self.view.aircraft:
                return 0
            lost = odds.surface_to_air(self.view, threat, key).chance("AE")
            score = score * (1 - lost) - lost * worth.of_aircraft(self.view) * _STOPPED_BY_A_BATTERY
        return score

    def _posts(self) -> list[int]:
        """The hexes from which a patrol covers most, the best first."""
        view = self.view
        if not any(view.rating(key, "ground") for key in view.aircraft_of(ENEMY[self.side])):
            return []
        cover: dict[int, float] = {}
        for key, unit in view.units_of(self.side).items():
            value = worth.step(view, key)
            for at in (unit.hex, *hexes.neighbours(unit.hex)):
                cover[at] = cover.get(at, 0) + value
        return sorted((at for at in cover if at in view.chart.terrain), key=lambda at: -cover[at])[:8]
