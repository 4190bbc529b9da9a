"""Detection (6), and the dummies that it unmasks (14.1.1)."""

from engine.rules.wck import tables
from engine.rules.wck.game import Game
from engine.rules.wck.parts import OTHER
from engine.rules.wck.pieces import names
from engine.rules.wck.state import Stack


def reveal(game: Game, stack: Stack) -> None:
    if stack.detected or "concealed" in stack.marks:
        return
    pieces = game.pieces(stack.units)
    real, dummies = [p for p in pieces if not p.dummy], [p for p in pieces if p.dummy]
    stack.detected = True
    for dummy in dummies:
        game.remove(dummy.id)
    label = f"{stack.id.upper()} in {game.place(stack.area)}"
    extra = " A dummy with it is removed." if dummies else ""
    game.say(f"{label} is detected: {names(real)}.{extra}" if real else f"{label} was a dummy, and is removed.")
    game.mark_control(stack.area)


def make_contact(game: Game, area: str) -> None:
    """6.4.1 and 6.7. Dummies go first, so that one cannot be used to scout."""
    for bluffs_only in (True, False):
        exposed = [stack for stack in game.stacks_at(area) if not stack.detected and _exposed(game, stack)]
        for stack in exposed:
            if not bluffs_only or all(piece.dummy for piece in game.pieces(stack.units)):
                reveal(game, stack)


def _exposed(game: Game, stack: Stack) -> bool:
    pieces = game.pieces(stack.units)
    if pieces[0].domain != "submarine":
        return game.enemy_near(stack) and not all(piece.stealthy for piece in pieces)
    enemies = [piece for other in game.stacks_at(stack.area, OTHER[stack.side]) for piece in game.pieces(other.units)]
    return game.scenario.terrain_at(stack.area).sea == "ocean" and any(
        hunter.domain == "submarine" and tables.edge(hunter.quality, piece.quality) > 0
        for hunter in enemies
        for piece in pieces
    )


def fade(game: Game) -> None:
    """6.5, and the end of a turn's camouflage."""
    for stack in game.state.stacks.values():
        stack.unmark("concealed")
        stack.detected = stack.detected and game.enemy_near(stack)
    for area in dict.fromkeys(stack.area for stack in game.state.stacks.values()):
        make_contact(game, area)
