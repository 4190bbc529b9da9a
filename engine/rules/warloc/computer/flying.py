"""The `standard` player's air war: each aircraft in turn takes the sortie that is worth most beside the others'."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.rules.warloc import hexes, odds, tasking
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.computer import worth
from engine.rules.warloc.missions import ESCORTED, Mission
from engine.rules.warloc.state import Sortie
from engine.rules.warloc.view import View

_PATROL = 0.06
"""For each point of air-to-air value, over the best hex, while the enemy has aircraft that can bomb."""
_ESCORT = 0.3
_CLEARS_THE_WAY = 0.15
_STOPPED_BY_A_BATTERY = 0.6


def sorties(view: View, side: Side) -> dict[str, Sortie]:
    """Those that are ready already, and one for each other aircraft that has something worth doing."""
    return _Staff(view, side).assign([key for key in tasking.available(view, side) if key not in view.sorties])


def tasking_order(view: View, side: Side) -> dict[str, Sortie]:
    """The missions that it would fly if the map stayed as it is."""
    chosen = _Staff(replace(view, tasking={}, sorties={}), side, planning=True).assign(tasking.plannable(view, side))
    return {key: Sortie(sortie.mission) for key, sortie in chosen.items()}


class _Staff:
    def __init__(self, view: View, side: Side, *, planning: bool = False) -> None:
        self.chosen = dict(view.sorties)
        self.view, self.side, self.planning = replace(view, sorties=self.chosen), side, planning
        targets = odds.targets_of(view, ENEMY[side])
        self.values = {target: worth.step(view, target) for target in targets}
        self.missions = {target: tasking.missions_against(view, target) for target in targets}
        self.posts = self._posts()

    def assign(self, keys: Sequence[str]) -> dict[str, Sortie]:
        # Fighters go first, so that the bombers know which defenders will be busy.
        for key in sorted(keys, key=lambda key: self.view.rating(key, "ground") - self.view.rating(key, "air")):
            self._choose(key)
        for key in (key for key in keys if key not in self.chosen or self.chosen[key].mission == "patrol"):
            self._choose(key)
        return self.chosen

    def _choose(self, key: str) -> None:
        self.chosen.pop(key, None)
        best, best_score = None, 0.0
        for bound, sortie in sorted(self._options(key), key=lambda option: -option[0]):
            if bound <= best_score:
                break
            if not tasking.fault(self.view, key, sortie) and (score := self._through(key, sortie, bound)) > best_score:
                best, best_score = sortie, score
        if best:
            self.chosen[key] = best

    def _options(self, key: str) -> Iterator[tuple[float, Sortie]]:
        """Each with its worth if nothing stands in its way."""
        view, able = self.view, tasking.missions_of(self.view, key)
        taken = [sortie.target for sortie in self.chosen.values()]
        for target, missions in self.missions.items():
            for mission in (mission for mission in missions if mission in able):
                value = self.values[target] * (0.7 if target in view.units else 0.3) ** taken.count(target)
                if fight := self._odds(key, mission, target):
                    yield worth.of_strike(view, fight, target, value), Sortie(mission, target)
        for patrol in tasking.patrols(view, ENEMY[self.side]) if "sweep" in able else ():
            if patrol not in taken and (fight := self._odds(key, "sweep", patrol)):
                gain = worth.AIRCRAFT * (fight.chance("DE") - fight.chance("AE"))
                yield gain + _CLEARS_THE_WAY, Sortie("sweep", patrol)
        for charge, sortie in self.chosen.items() if "escort" in able else ():
            if sortie.mission in ESCORTED and charge not in taken and self._unmet(charge, sortie):
                yield _ESCORT, Sortie("escort", charge)
        guarded = [int(sortie.target) for sortie in self.chosen.values() if sortie.mission == "patrol"]
        for at in self.posts if "patrol" in able else ():
            if all(hexes.distance(at, other) > 1 for other in guarded):
                yield _PATROL * view.rating(key, "air") * 0.6 ** len(guarded), Sortie("patrol", hexes.label(at))

    def _odds(self, key: str, mission: Mission, target: str) -> odds.Odds | None:
        fight = tasking.sortie_odds(self.view, key, Sortie(mission, target))
        if fight and self.planning:
            return replace(fight, modifiers=tuple(each for each in fight.modifiers if each != odds.RETASKED))
        return fight

    def _unmet(self, key: str, sortie: Sortie) -> list[str]:
        busy = {other.target for other in self.chosen.values() if other.mission in ("sweep", "sead")}
        return [threat for threat in tasking.threats(self.view, key, sortie) if threat not in busy]

    def _through(self, key: str, sortie: Sortie, score: float) -> float:
        for threat in self._unmet(key, sortie):
            if threat in self.view.aircraft:
                return 0
            lost = odds.surface_to_air(self.view, threat, key).chance("AE")
            score = score * (1 - lost) - lost * worth.AIRCRAFT * _STOPPED_BY_A_BATTERY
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
