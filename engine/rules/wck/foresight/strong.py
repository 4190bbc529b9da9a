"""The decisions of `strong`. What the sand table leaves out, such as ships, it decides as `standard` does."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from random import Random
from statistics import fmean

from engine.rules.wck import air, allocation, computer, fighting, sequence, tables
from engine.rules.wck.allocation import Matchup
from engine.rules.wck.announcing import typed
from engine.rules.wck.foresight import guessing, options
from engine.rules.wck.foresight.appraisal import Appraisal
from engine.rules.wck.foresight.guessing import chits
from engine.rules.wck.foresight.options import Option
from engine.rules.wck.foresight.position import Branches, Chits, Force, Position
from engine.rules.wck.foresight.sand_table import MOST_SHIFTS, Bout, SandTable, likeliest
from engine.rules.wck.orders import answering
from engine.rules.wck.parts import OTHER
from engine.rules.wck.state import Battle, Fight, Prompt
from engine.rules.wck.view import Seen, View

NODES = 18_000
"""For one short list: the positions that are judged, times the square of the stacks in each."""
SHORT_LIST = 6
OPENINGS = 3
"""Its first order of the game is any of this many best."""
WHIM = 0.1
"""Orders whose worths are as close as this take turns, from game to game."""


def think(view: View, chance: Random, known: Mapping[str, Seen] | None = None) -> Sequence[str]:
    """`known` is for measuring what the fog costs: the stacks as they truly are."""
    if view.doing == "air":
        open_sky = not air.boxed(view, view.them, "counter-air") or any(
            piece.quality == "A" for piece in view.off_map_of(view.us, "air")
        )
        return [*computer.allocation_orders(view, strikers=open_sky), "done"]
    if view.doing != "operations":
        return computer.standard(view, chance)
    mind = _Mind(view, chance, known or view.stacks)
    text = mind.answer(view.prompt) if view.prompt else mind.order()
    return [text] if text else computer.standard(view, chance)


class _Mind:
    def __init__(self, view: View, chance: Random, known: Mapping[str, Seen]) -> None:
        self.view, self.chance = view, chance
        self.samples, pieces = guessing.positions(view, chance, known)
        self.table = SandTable(view, pieces)
        self.appraisal = Appraisal(self.table)

    def _worth(self, option: Option, moving_on: bool = True) -> float:
        return fmean(self.appraisal.expected(option.branches(sample), moving_on) for sample in self.samples)

    def _best(self, choices: Sequence[Option]) -> str | None:
        return max(choices, key=self._worth).text if choices[1:] else next((one.text for one in choices), None)

    def order(self) -> str | None:
        view, table = self.view, self.table
        if sequence.must_attack(view):
            return self._best(list(options.attacks(table)))
        kinds = (options.attacks, options.strikes, options.moves, options.landings, options.marches)
        idle = self._worth(Option("done", lambda position: [(1, position)]), moving_on=False)
        listed = self._short_list([option for kind in kinds for option in kind(table)])
        gains = {option: self._worth(option, moving_on=False) - idle for option in listed}
        sound = [option for option in listed if gains[option] > 0.02]
        sound.sort(key=lambda option: -self._worth(option) - WHIM * self.chance.random())
        best = self.chance.choice(sound[: OPENINGS if computer.opening(view) else 1]) if sound else None
        worth, other = max(computer.off_the_land(view), default=(0, "done"))
        if worth > (gains[best] if best else 0):
            return other
        return best.text if best else "done"

    def _short_list(self, choices: Sequence[Option]) -> list[Option]:
        """On one sample: first by what each gains at once, and then, as far as the nodes go, by the enemy's reply."""
        sample, appraisal = self.samples[0], self.appraisal
        room = NODES // max(len(sample.forces), 4) ** 2
        tried = [(option, option.branches(sample)) for option in choices]
        tried.sort(key=lambda one: -sum(share * appraisal.as_it_stands(position) for share, position in one[1]))
        judged: dict[Option, float] = {}
        for option, branches in tried:
            if room > 0 or len(judged) < SHORT_LIST:
                room -= len(branches)
                judged[option] = appraisal.expected(branches, moving_on=False)
        return sorted(judged, key=lambda option: -judged[option])[:SHORT_LIST]

    def answer(self, prompt: Prompt) -> str | None:
        battle = self.view.battle
        if battle is None or battle.special or self.view.terrain(battle.area).sea:
            return None
        if prompt.kind == "air":
            return self._best(list(self._missions(battle)))
        if prompt.kind == "retreat":
            return self._best(list(self._retreats(battle, prompt)))
        if prompt.kind == "shift" and not prompt.choices:
            return self._shift(battle)
        return None

    def _party(self, area: str, units: Sequence[str]) -> Force | None:
        pieces = [p for key in units if (p := self.view.pieces.get(key)) and p.fights and p.domain == "ground"]
        return Force("", pieces[0].side, area, chits(pieces)) if pieces else None

    def _retreats(self, battle: Battle, prompt: Prompt) -> Iterator[Option]:
        def fall_back(party: Force, area: str, position: Position) -> Branches:
            return [(1, position.moved(party, [area]))]

        if party := self._party(battle.area, battle.retreats[0].units):
            yield from (Option(f"retreat {area}", partial(fall_back, party, area)) for area in prompt.choices)

    def _missions(self, battle: Battle) -> Iterator[Option]:
        view, table = self.view, self.table
        aloft = chits(
            [piece for side in (battle.side, OTHER[battle.side]) for piece in air.aloft(view, battle, side, "cas")]
        )

        def surface(position: Position, cas: Chits = ()) -> Branches:
            return options.attack(table, battle.stack, next(iter(battle.targets), ""), (*aloft, *cas), position)

        def fly(words: Sequence[str], position: Position) -> Branches:
            mission = answering.Fly.of(tuple(words)).mission
            ready = air.ready(view, view.us, mission, battle.area)
            through, risked = options.intercepted(table, battle.area, chits(ready), position.paid(view.us))
            if mission == "cas":
                return surface(risked, through)
            if mission == "strike":
                target = words[1] if words[1:] else air.reactive_target(view, battle, view.us) or ""
                struck = options.strike(table, target, chits(ready), position)
                return likeliest([(share * more, end) for share, after in struck for more, end in surface(after)])
            prey = [piece for piece in air.aloft(view, battle, view.them) if not air.hidden(view, piece)]
            plan = allocation.allocate(view, battle.area, ready, prey, table.levels[view.us])
            return surface(risked._replace(aside=risked.aside + sum(matchup.worth for matchup in plan)))

        yield Option("pass", surface)
        yield from (Option(typed(answering.Fly, words), partial(fly, words)) for words in answering.Fly.legal(view))

    def _bout(self, battle: Battle, fight: Fight) -> Bout | None:
        pieces = self.view.pieces
        if not all(key in pieces for key in (*fight.attackers, fight.defender)):
            return None
        if pieces[fight.defender].domain != "ground" or not pieces[fight.defender].fights:
            return None
        support, cover = (tuple(pieces[key] for key in keys if key in pieces) for keys in (fight.support, fight.cover))
        attackers = tuple(pieces[key] for key in fight.attackers)
        prize = self.table.prizes[fight.side][battle.area] / 2 * (fight.kind == "surface")
        return self.table.bout(
            Matchup(self.view, battle.area, attackers, pieces[fight.defender], support, cover), prize, prize
        )

    def _shift(self, battle: Battle) -> str | None:
        """The attacker expects the defender's best answer, and so may spend more than its result needs."""
        view, table, fight = self.view, self.table, battle.fights[0]
        bout = self._bout(battle, fight)
        if bout is None:
            return None
        later = [found for waiting in battle.fights[1:3] if (found := self._bout(battle, waiting))]
        row, way = tables.RESULTS.index(fight.result), fighting.direction(fight)

        def ended(spent: int, answered: int, position: Position) -> Branches:
            for retreat in battle.retreats:
                party = self._party(battle.area, retreat.units)
                position = table.retreated(position, party) if party else position
            position = position.paid(view.us, spent).paid(view.them, answered)
            return table.fought(table.suffered(position, bout, bout.rows[row + way * spent - answered]), later)

        def worth(spent: int) -> float:
            theirs = min(fighting.funds(view, fight, view.them), MOST_SHIFTS, row + spent) if way > 0 else 0
            cheapest = {bout.rows[row + way * spent - points]: points for points in reversed(range(theirs + 1))}
            return min(self._worth(Option("", partial(ended, spent, points))) for points in cheapest.values())

        affordable = [points for points in range(1, 7) if answering.Shift(points=points).allowed(view)]
        points = max([0, *affordable], key=worth)
        return f"shift {points}" if points else "pass"
