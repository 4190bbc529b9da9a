"""The orders that the sand table can try out, each with what may come of it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from math import prod
from typing import NamedTuple

from engine.rules.wck import air, allocation, command, outcomes
from engine.rules.wck.announcing import typed
from engine.rules.wck.foresight.guessing import chits
from engine.rules.wck.foresight.position import Branches, Chits, Force, Position
from engine.rules.wck.foresight.sand_table import SandTable, likeliest
from engine.rules.wck.orders.attacking import Attack
from engine.rules.wck.orders.covert import Detect
from engine.rules.wck.orders.moving import Land, March, Move
from engine.rules.wck.pieces import Piece, packed
from engine.rules.wck.view import Seen, View


class Option(NamedTuple):
    text: str
    branches: Callable[[Position], Branches]


def intercepted(table: SandTable, area: str, aircraft: Chits, position: Position) -> tuple[Chits, Position]:
    """The aircraft that are likely to get past the fighters that the enemy could send, and the losses to expect."""
    view = table.view
    fighters = air.boxed(view, view.them, "counter-air") if aircraft else []
    if not (payers := command.funded(view, view.them, command.controlling(fighters))):
        return aircraft, position
    prey = sorted((p for p in map(table.piece, aircraft) if not air.hidden(view, p)), key=lambda p: -p.strength)
    plan = [fight for fight in allocation.allocate(view, area, fighters, prey, payers[0].level) if fight.worth > 0]
    stopped = [fight.defender.id for fight in plan if outcomes.wins(fight.chances) > 0.5]
    after = position.paid(view.them, bool(plan))._replace(aside=position.aside - sum(fight.worth for fight in plan))
    return tuple(chit for chit in aircraft if chit.id not in stopped), after


def attack(table: SandTable, stack: str, target: str, support: Chits, position: Position) -> Branches:
    """Between whoever is still face to face."""
    forces = {force.id: force for force in position.forces}
    if stack not in forces or target not in forces:
        return [(1, position)]
    ours = forces[stack]
    spent = tuple(force._replace(fresh=False) if force is ours else force for force in position.forces)
    return table.fought(
        position._replace(forces=spent), table.plan(ours.area, ours.units, forces[target].units, support)
    )


def strike(table: SandTable, target: str, aircraft: Chits, position: Position) -> Branches:
    """It includes the point that it costs."""
    position = position.paid(table.view.us)
    force = next((force for force in position.forces if force.id == target), None)
    if force is None:
        return [(1, position)]
    aircraft, position = intercepted(table, force.area, aircraft, position)
    return table.fought(position, table.plan(force.area, aircraft, force.units) if aircraft else [])


def _attack_from_here(table: SandTable, words: Sequence[str], cost: int, support: Chits, start: Position) -> Branches:
    support, start = intercepted(table, table.view.stacks[words[0]].area, support, start)
    return attack(table, words[0], words[1], support, start.paid(table.view.us, cost))


def _arrive(table: SandTable, party: Force, path: Sequence[str], cost: int, position: Position) -> Branches:
    position = position.paid(party.side, cost).moved(party, path)
    enemies = position.at(path[-1], table.view.them)
    if not enemies:
        return [(1, position)]
    return table.fought(position, table.plan(path[-1], party.units, enemies[0].units))


def _march(table: SandTable, stack: Seen, area: str, position: Position) -> Branches:
    units, rate = chits(stack.fighters), table.view.scenario.settings.marches_on
    toll = sum(table.worth(unit) / unit.steps for unit in units) / 10
    tired = tuple(force._replace(fresh=False) if force.id == stack.id else force for force in position.forces)
    position = position._replace(forces=tired, aside=position.aside - toll)
    chances = [rate(piece.quality) / 10 for piece in stack.fighters]
    branches = []
    for goes in product((True, False), repeat=len(units)):
        party = Force(stack.id, stack.side, stack.area, tuple(unit for unit, go in zip(units, goes, strict=True) if go))
        share = prod(chance if go else 1 - chance for chance, go in zip(chances, goes, strict=True))
        branches.append((share, position.moved(party, [area]) if party.units else position))
    return likeliest(branches)


def _search(table: SandTable, target: str, aircraft: Chits, chance: float, position: Position) -> Branches:
    position = position.paid(table.view.us)
    return [
        (1 - chance, position),
        *((chance * share, hit) for share, hit in strike(table, target, aircraft, position)),
    ]


def _troops(view: View) -> list[Seen]:
    """A stack that guards a leader stays where it is, unless the leader is heroic."""
    return [
        stack
        for stack in view.stacks_of(view.us)
        if stack.domain == "ground"
        and stack.fighters
        and not any(piece.kind == "leader" and not piece.has("heroic") for piece in stack.units)
    ]


def attacks(table: SandTable) -> Iterator[Option]:
    view = table.view
    for words in Attack.legal(view):
        if (stack := view.stacks[words[0]]).domain == "ground" and stack.fighters:
            text, cost = typed(Attack, words), int(view.active != stack.id)
            yield Option(text, partial(_attack_from_here, table, words, cost, ()))
            if Attack.of(words, cas=["all"]).allowed(view):
                support = chits(air.ready(view, view.us, "cas", stack.area))
                yield Option(f"{text} cas=all", partial(_attack_from_here, table, words, cost + 1, support))


def moves(table: SandTable) -> Iterator[Option]:
    """Of a whole stack, and of its strongest and its weakest unit alone."""
    view = table.view
    for stack in _troops(view):
        if {"moved", "marched", "frozen"} & set(stack.marks):
            continue
        ranked = sorted(stack.fighters, key=lambda piece: piece.strength)
        alone = {f" units={piece.id}": [piece] for piece in (ranked[0], ranked[-1]) if ranked[1:]}
        for only, pieces in {"": list(stack.units), **alone}.items():
            routes: dict[str, list[str]] = {}
            for hq in reversed(command.usable(view, command.controlling(pieces))):
                routes |= Move.routes(view, stack, pieces, hq.level)
            for area, path in routes.items():
                if (party := _party(view, stack.id, stack.area, pieces, area)) and area not in view.contamination:
                    yield Option(f"move {stack.id} {area}{only}", partial(_arrive, table, party, path, 1))


def _party(view: View, key: str, origin: str, pieces: Sequence[Piece], area: str) -> Force | None:
    going = [piece for piece in packed(pieces, view.scenario.stacking_limit(view.us, area))[0] if piece.fights]
    return Force(key, view.us, origin, chits(going)) if going else None


def marches(table: SandTable) -> Iterator[Option]:
    view = table.view
    small = {stack.id: stack for stack in _troops(view) if len(stack.units) <= 3}
    for key, area in March.legal(view):
        if key in small and not view.at(area, view.them, "ground") and area not in view.contamination:
            yield Option(f"march {key} {area}", partial(_march, table, small[key], area))


def landings(table: SandTable) -> Iterator[Option]:
    """From where the ships are, and for marines from where the ships could sail."""
    view = table.view

    def ashore(text: str, ships: str, area: str, cost: int) -> Iterator[Option]:
        troops = [piece for piece in Land.choosable(view, (ships,)) if cost == 1 or piece.kind == "marines"]
        if troops and (party := _party(view, ships, area, troops, area)):
            yield Option(text, partial(_land, table, party, cost))

    for words in Land.legal(view):
        yield from ashore(typed(Land, words), words[0], words[1], 1)
    if sum(hq.points for hq in view.commands.values() if hq.mine) < 2:
        return
    for ships, sea in Move.legal(view) if view.aboard else ():
        if view.stacks[ships].domain == "surface" and view.terrain(sea).sea and not view.at(sea, view.them):
            near = view.scenario.neighbours[view.stacks[ships].area]
            for area in view.scenario.neighbours[sea] if sea not in view.minefields[view.them] else ():
                if area not in near and not view.terrain(area).sea and not view.terrain(area).impassable:
                    yield from ashore(f"move {ships} {sea}", ships, area, 2)


def _land(table: SandTable, party: Force, cost: int, position: Position) -> Branches:
    # The position counts only what is on the map, and most of the troops' worth was there already.
    afloat = sum(map(table.worth, party.units)) * (0.85 if table.turns_left else 1)
    return _arrive(table, party, [party.area], cost, position._replace(aside=position.aside - afloat))


def strikes(table: SandTable) -> Iterator[Option]:
    """At detected troops, and searches for the others while a point is left to strike with."""
    view = table.view
    for stack in view.stacks_of(view.them):
        aircraft = air.ready(view, view.us, "strike", stack.area) if stack.domain == "ground" else []
        if not (payers := command.usable(view, command.controlling(aircraft))):
            continue
        if stack.detected and stack.fighters:
            yield Option(f"strike {stack.id}", partial(strike, table, stack.id, chits(aircraft)))
        elif not stack.detected and Detect.of((stack.id,)).allowed(view):
            hq = max(command.usable(view, command.of_type("ground")), key=lambda hq: hq.level)
            chance = (hq.level + view.sky(stack.area).detection) / 6
            if sum(payer.points - (payer.id == hq.id) for payer in payers):
                yield Option(f"detect {stack.id}", partial(_search, table, stack.id, chits(aircraft), chance))
