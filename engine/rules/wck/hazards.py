"""Going from area to area, and what waits there: mines, contamination, storms and nervous friends."""

from collections.abc import Callable, Sequence

from engine.rules.wck import detection, tables
from engine.rules.wck.game import Game
from engine.rules.wck.parts import OTHER
from engine.rules.wck.pieces import Piece
from engine.rules.wck.state import Stack

_DOWNWIND = {"north": (0, 1), "east": (-1, 0), "south": (0, -1), "west": (1, 0)}


def travel(game: Game, stack: Stack, path: Sequence[str]) -> None:
    for area in path:
        if stack.units:
            origin, stack.area = stack.area, area
            game.mark_control(origin)
            arrive(game, stack)


def arrive(game: Game, stack: Stack) -> None:
    domain, area = game.domain(stack), stack.area
    if domain == "ground":
        _poison(game, stack)
    else:
        _mines(game, stack)
        _storm(game, stack)
    if domain == "submarine" and stack.units:
        _blue_on_blue(game, stack)
    if any(game.domain(other) == domain for other in game.stacks_at(area, OTHER[stack.side])):
        stack.mark("halted")
        stack.unmark("loaded")
    detection.make_contact(game, area)
    game.mark_control(area)


def _wear(game: Game, stack: Stack, cause: str, chance: Callable[[Piece], int]) -> None:
    """A d10 for each unit, which loses a step on its chance in ten or less."""
    only = game.secret_of(stack)
    for piece in game.pieces(stack.units):
        if chance(piece) and game.roll(10, f"{cause} against {piece.name}", only) <= chance(piece):
            game.say(f"{cause.capitalize()} in {game.place(stack.area)}: {game.hurt(piece.id)}", only)


def _poison(game: Game, stack: Stack) -> None:
    """14.1.7."""
    if level := game.state.contamination.get(stack.area):
        rate = game.scenario.settings.poisoned_on
        _wear(game, stack, "contamination", lambda piece: 0 if piece.kind == "leader" else level * rate(piece.quality))


def _mines(game: Game, stack: Stack) -> None:
    """14.1.6."""
    layer = game.state.ledgers[OTHER[stack.side]]
    if (points := layer.mines.get(stack.area)) is None:
        return
    if stack.area not in layer.mines_found:
        layer.mines_found.append(stack.area)
        game.say(f"The minefield in {game.place(stack.area)} {f'has strength {points}' if points else 'is a dummy'}.")
    chance = points * game.scenario.settings.mine_chance
    _wear(game, stack, "mines", lambda piece: chance // 2 if piece.quality == "A" else chance)


def _storm(game: Game, stack: Stack) -> None:
    """13.5."""
    force = game.scenario.weather_at(stack.area, game.state.weather[0]).storm
    if force and game.scenario.is_sea(stack.area):
        _wear(game, stack, "the storm", lambda piece: force if piece.domain == "surface" else 0)


def _blue_on_blue(game: Game, stack: Stack) -> None:
    """4.10.4."""
    boat, side = game.piece(stack.units[0]), stack.side
    others = [piece for other in game.stacks_at(stack.area, side) for piece in game.pieces(other.units)]
    victim = next((p for p in others if p.fights and game.scenario.relation(boat, p) == "cobelligerents"), None)
    if victim is None or boat.dummy:
        return
    if game.roll(10, "telling friend from foe", side) > game.scenario.settings.blue_on_blue:
        return
    odds = (boat.strength - victim.strength, max(victim.strength, 1), tables.edge(boat.quality, victim.quality))
    results = tables.results_by_roll(*odds, game.scenario.settings.equal_is_no_effect)
    result = results[game.roll(6, "blue on blue", side) - 1]
    loser, steps = victim if tables.lean(result) > 0 else boat, tables.steps_lost(result)
    harm = game.hurt(loser.id, steps) if steps else "Neither is harmed."
    game.say(f"Blue on blue: {boat} attacks {victim}. {harm}", side)


def linger(game: Game) -> None:
    """At the end of a turn: harm to whoever stays, and then contamination drifts and fades (13.6, 14.1.7)."""
    state, scenario = game.state, game.scenario
    for stack in list(state.stacks.values()):
        (_poison if game.domain(stack) == "ground" else _storm)(game, stack)
    levels = {area: level - scenario.settings.contamination_fades for area, level in state.contamination.items()}
    for area, level in state.contamination.items():
        if beside := _downwind(game, area):
            levels[beside] = max(levels.get(beside, 0), level - 1)
    state.contamination = {area: level for area, level in levels.items() if level > 0 and not scenario.is_sea(area)}


def _downwind(game: Game, area: str) -> str | None:
    scenario = game.scenario
    if scenario.weather.wind is None:
        return None
    (east, south), (x, y) = _DOWNWIND[scenario.weather.wind], scenario.points[area][0]

    def alignment(other: str) -> float:
        across, down = scenario.points[other][0][0] - x, scenario.points[other][0][1] - y
        return (across * east + down * south) / (abs(across) + abs(down))

    return max((other for other in scenario.neighbours[area] if alignment(other) > 0), key=alignment, default=None)


def contaminate(game: Game, area: str, levels: int) -> None:
    if "contamination" in game.scenario.modules and not game.scenario.is_sea(area):
        level = game.state.contamination[area] = min(game.state.contamination.get(area, 0) + levels, 9)
        game.say(f"{game.place(area)} is contaminated, at level {level}.")
