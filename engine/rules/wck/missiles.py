"""Missile salvos (10.10.2) and nuclear weapons (14.2.1)."""

from engine.rules.wck import air, hazards, noncombatants, seeing
from engine.rules.wck.game import Game
from engine.rules.wck.parts import OTHER, Side
from engine.rules.wck.pieces import Piece, ids
from engine.rules.wck.state import Warhead
from engine.rules.wck.tables import Quality


def fire(game: Game, missile: Piece, target: str, area: str, salvos: int, warhead: Warhead | None = None) -> None:
    """Each salvo must pass the A-quality SAMs, each of which fires once, and then hit on a d10."""
    enemy = OTHER[missile.side]
    guns = [name for name, quality in air.batteries(seeing.truth(game), area, enemy) if quality == "A"]
    counts_as: Quality = "B" if missile.kind == "ballistic-missile" else "A"
    for _ in range(salvos):
        if not (line := air.strike_line(seeing.truth(game), target)):
            return
        game.state.salvos[missile.id] -= 1
        if not game.state.salvos[missile.id]:
            game.remove(missile.id)
        opening = f"{missile.side.upper()} fires {missile.name} at {line[0].name} in {game.place(area)}"
        stopped_by = None
        while guns and not stopped_by:
            gun = guns.pop(0)
            if game.roll(10, f"a SAM at {missile.name}") <= game.scenario.settings.sams["A"][counts_as]:
                stopped_by = gun
        if stopped_by:
            game.say(f"{opening}. {stopped_by} shoots it down.")
            continue
        roll = game.roll(10, f"{missile.name}, which hits on {missile.unit.hit} or less")
        if roll > missile.unit.hit:
            game.say(f"{opening}, and misses (d10 {roll}).")
        elif warhead:
            game.say(f"{opening}, and hits (d10 {roll}).")
            detonate(game, missile.side, target, area, warhead)
        else:
            game.say(f"{opening}, and hits (d10 {roll}): {game.hurt(line[0].id)}")
            noncombatants.kill_refugees(game, area, missile.side, 1)
            if line[0].domain == "ground" and line[0].id not in game.state.steps:
                noncombatants.last_guard_fell(game, area, enemy)
            if missile.has("chemical"):
                hazards.contaminate(game, area, 1)
        air.suppress(game, area, enemy)


def arm(game: Game, side: Side) -> None:
    ledger = game.state.ledgers[side]
    ledger.warheads -= 1
    ledger.bonus -= game.scenario.victory.nuclear_use


def detonate(game: Game, side: Side, target: str, area: str, warhead: Warhead) -> None:
    """14.2.1.3. Over a whole area, each friendly unit there is at risk too."""
    state, settings = game.state, game.scenario.settings
    game.say(f"{side.upper()} detonates a nuclear weapon in {game.place(area)}.")

    def present(owner: Side) -> list[str]:
        stacked = [key for stack in game.stacks_at(area, owner) for key in stack.units]
        return [*stacked, *ids(game.sites_at(area, owner))]

    doomed = list(state.stacks[target].units) if target in state.stacks else [target]
    if warhead.whole_area:
        risk = settings.blast_on_friends
        friends = [key for key in present(side) if game.roll(10, "a friend near the blast", side) <= risk]
        doomed = [*present(OTHER[side]), *friends]
        noncombatants.kill_refugees(game, area, side, state.refugees.get(area, 0))
    for piece in game.pieces(doomed):
        if piece.kind == "leader" and not piece.dummy:
            noncombatants.lose_leader(game, piece, "killed")
        else:
            only = game.secret_of(game.stack_with(piece.id))
            game.say(game.destroy(piece.id), only)
    if warhead.fallout:
        hazards.contaminate(game, area, settings.fallout)
