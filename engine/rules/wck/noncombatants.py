"""Refugees, prisoners and leaders (14.1.2 to 14.1.4), and fixed sites that are overrun."""

from engine.core.refusal import counted
from engine.rules.wck.game import Game
from engine.rules.wck.parts import OTHER, Side
from engine.rules.wck.pieces import Piece
from engine.rules.wck.state import TRUTH, Prisoner


def put_to_flight(game: Game, area: str) -> None:
    if "refugees" in game.scenario.modules and game.scenario.terrain_at(area).city:
        game.state.refugees[area] = game.state.refugees.get(area, 0) + 1
        game.say(f"Refugees take to the roads in {game.place(area)}.")


def kill_refugees(game: Game, area: str, by: Side, most: int) -> None:
    if killed := min(most, game.state.refugees.get(area, 0)):
        game.state.refugees[area] -= killed
        game.state.refugees = {place: number for place, number in game.state.refugees.items() if number}
        game.state.ledgers[by].bonus -= killed * game.scenario.victory.refugee
        game.say(f"{by.upper()}'s attack destroys {counted(killed, 'refugee column')} in {game.place(area)}.")


def move_refugees(game: Game) -> None:
    """Each column walks one area towards the nearest haven, where it scores for whoever holds that."""
    scenario, state = game.scenario, game.state
    havens = [key for key, area in scenario.map.areas.items() if area.haven]
    walking, state.refugees = state.refugees, {}
    for area, number in walking.items():
        ways = [
            (scenario.marches[haven][step], step)
            for haven in havens
            for step in (area, *scenario.neighbours[area])
            if step in scenario.marches[haven]
        ]
        left, step = min(ways, default=(1, area))
        if left:
            state.refugees[step] = state.refugees.get(step, 0) + number
            continue
        game.say(f"{counted(number, 'refugee column')} reached safety in {game.place(step)}.")
        if host := state.holders[TRUTH].get(step):
            state.ledgers[host].bonus += number * scenario.victory.refugee


def take_prisoners(game: Game, beaten: Piece, victor: Piece) -> None:
    if "prisoners" in game.scenario.modules and beaten.domain == victor.domain == "ground":
        game.state.prisoners.append(Prisoner(owner=beaten.side, escort=victor.id))
        game.say(f"{victor.name} takes prisoners from {beaten.name}.")


def lodge_prisoners(game: Game) -> None:
    """An escort hands its prisoners to a base in its area."""
    for prisoner in game.state.prisoners:
        if stack := game.stack_with(prisoner.escort):
            bases = [site.id for site in game.sites_at(stack.area, stack.side) if site.kind == "base"]
            prisoner.escort = bases[0] if bases else prisoner.escort


def _leaders(game: Game, area: str, side: Side) -> list[Piece]:
    pieces = [piece for stack in game.stacks_at(area, side) for piece in game.pieces(stack.units)]
    return [piece for piece in pieces if piece.kind == "leader" and not piece.dummy]


def lose_leader(game: Game, leader: Piece, how: str) -> None:
    game.remove(leader.id)
    game.state.ledgers[OTHER[leader.side]].bonus += game.scenario.victory.leader
    game.say(f"{leader.name} is {how}.")


def last_guard_fell(game: Game, area: str, side: Side) -> None:
    """A leader who is left unguarded is killed on a 1, unless in tunnels, or else flees to the nearest troops."""
    for leader in _leaders(game, area, side) if not game.troops_at(area, side) else ():
        if game.roll(10, f"{leader.name}'s escape", side) == 1 and not game.scenario.terrain_at(area).tunnels:
            lose_leader(game, leader, "killed")
            continue
        guards = [
            stack
            for stack in game.state.stacks.values()
            if stack.side == side and any(p.fights and p.domain == "ground" for p in game.pieces(stack.units))
        ]
        if guard := min(guards, key=lambda stack: game.scenario.distance(area, stack.area), default=None):
            game.lift(leader.id)
            guard.units.append(leader.id)
            game.say(f"{leader.name} escapes to {guard.id.upper()} in {game.place(guard.area)}.", side)


def overrun(game: Game) -> None:
    """Whatever cannot fight, and is alone with enemy troops: sites fall (10.10.1), and detected leaders may."""
    state = game.state
    occupied = {(stack.area, stack.side) for stack in state.stacks.values()}

    def abandoned(area: str, side: Side) -> bool:
        threatened = (area, OTHER[side]) in occupied and game.troops_at(area, OTHER[side])
        return bool(threatened) and not game.troops_at(area, side)

    for key, area in list(state.sites.items()):
        if abandoned(area, game.piece(key).side):
            game.say(f"Overrun in {game.place(area)}: {game.destroy(key)}")
    for stack in list(state.stacks.values()) if "leaders" in game.scenario.modules else ():
        if not stack.detected or not abandoned(stack.area, stack.side):
            continue
        hunters = [p for other in game.stacks_at(stack.area, OTHER[stack.side]) for p in game.pieces(other.units)]
        for leader in game.pieces(stack.units):
            if leader.kind == "leader" and leader.id not in state.today.hunted:
                state.today.hunted.append(leader.id)
                help_ = sum(piece.kind == "special-forces" and not piece.dummy for piece in hunters)
                if game.roll(10, f"the hunt for {leader.name}") - help_ <= game.scenario.settings.leader_capture:
                    lose_leader(game, leader, "captured")
                else:
                    game.say(f"{leader.name} evades capture in {game.place(stack.area)}.")
