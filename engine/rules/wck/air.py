"""Air missions (7), tankers (15.2) and SAMs (10.10.1)."""

from collections.abc import Sequence

from engine.rules.wck import choices, command, movement, tables
from engine.rules.wck.allocation import line_up, under_air_attack
from engine.rules.wck.game import Game
from engine.rules.wck.parts import MISSIONS, OTHER, SIDES, Mission, Side
from engine.rules.wck.pieces import Piece, ids, names
from engine.rules.wck.state import Battle, Flight, Prompt
from engine.rules.wck.tables import Quality
from engine.rules.wck.view import Hq, View

MISSION_NAMES: dict[Mission, str] = {"counter-air": "counter-air", "cas": "close support", "strike": "strike"}


def boxed(view: View, side: Side, mission: Mission) -> list[Piece]:
    """In a holding box, with a sortie left. Both sides can see this much."""
    return [
        piece
        for piece in view.off_map_of(side, "air")
        if view.boxes.get(piece.id) == mission
        and view.today.sorties.get(piece.id, 0) < piece.unit.sorties
        and piece.id not in view.today.grounded
    ]


def based(view: View, piece: Piece) -> bool:
    """14.1.5: its airbase is whole, or its ship afloat."""
    home = piece.unit.at
    if home in view.sites:
        return not view.sites[home].piece.damaged
    return not home or view.where(piece.id) is not None


def _weathered(view: View, piece: Piece, mission: Mission, area: str) -> bool:
    sky = view.sky(area)
    return mission in sky.grounds and not (sky.bombers_fly and piece.kind == "bomber")


def _in_range(view: View, piece: Piece, area: str) -> bool:
    reach, home, distance = piece.unit.range, view.where(piece.id), view.scenario.distance
    if reach is None or home is None:
        return True
    tracks = view.tankers[piece.side] if piece.has("refuels") else []
    return any(distance(home, stop) <= reach and distance(stop, area) <= reach for stop in (home, *tracks))


def ready(view: View, side: Side, mission: Mission, area: str) -> list[Piece]:
    """What could fly this mission to an area now."""
    spotters = any(stack.commandos for stack in view.at(area, side))
    return [
        piece
        for piece in boxed(view, side, mission)
        if based(view, piece)
        and not _weathered(view, piece, mission, area)
        and _in_range(view, piece, area)
        and not movement.estranged(view, [piece], area)
        and (spotters or (piece.kind, mission) != ("bomber", "cas"))
    ]


def hidden(view: View, piece: Piece) -> bool:
    return piece.stealthy and piece.id not in view.today.spotted


def aloft(view: View, battle: Battle, side: Side, *missions: Mission) -> list[Piece]:
    flights = [flight for flight in battle.flights if flight.side == side and flight.mission in (missions or MISSIONS)]
    return [view.pieces[key] for flight in flights for key in flight.units if key in view.pieces]


def strike_line(view: View, target: str) -> list[Piece]:
    """7.3.3: what a strike on a site or a detected stack hits, in order."""
    if target in view.sites:
        return [view.sites[target].piece]
    stack = view.stacks.get(target)
    return [under_air_attack(view, piece) for piece in line_up([stack])] if stack and stack.detected else []


def strike_targets(view: View, enemy: Side) -> dict[str, str]:
    """Each with its area."""
    stacks = [stack for stack in view.stacks_of(enemy) if stack.detected and stack.domain != "submarine"]
    sites = {key: site.area for key, site in view.sites.items() if site.piece.side == enemy}
    return {**{stack.id: stack.area for stack in stacks if line_up([stack])}, **sites}


def reactive_targets(view: View, battle: Battle, side: Side) -> list[str]:
    """What a strike that joins a battle could hit: those who are fighting first."""
    here = [key for key, area in strike_targets(view, OTHER[side]).items() if area == battle.area]
    return sorted(here, key=lambda key: key not in (battle.stack, *battle.targets))


def reactive_target(view: View, battle: Battle, side: Side) -> str | None:
    return next(iter(reactive_targets(view, battle, side)), None)


def reactions(view: View, battle: Battle, side: Side) -> dict[Mission, list[Hq]]:
    """7.4.3: the missions that a side might add to a battle, judged by what both sides know, and who could pay."""
    wanted = {
        "counter-air": bool(aloft(view, battle, OTHER[side])),
        "cas": battle.stack in view.stacks and view.stacks[battle.stack].domain != "submarine",
        "strike": reactive_target(view, battle, side) is not None,
    }
    found = {}
    for mission in MISSIONS if not battle.special else ():
        fit = [piece for piece in boxed(view, side, mission) if not _weathered(view, piece, mission, battle.area)]
        if wanted[mission] and (payers := command.funded(view, side, command.controlling(fit))):
            found[mission] = payers
    return found


def launch(game: Game, battle: Battle, mission: Mission, pieces: Sequence[Piece], hq: Hq, target: str = "") -> None:
    """7.4.2: one point for one stack from one box."""
    game.state.points[hq.id] -= 1
    for piece in pieces:
        game.state.today.sorties[piece.id] = game.state.today.sorties.get(piece.id, 0) + 1
    battle.flights.append(Flight(side=hq.side, mission=mission, units=ids(pieces), level=hq.level, target=target))
    game.say(f"{hq.side.upper()} flies {MISSION_NAMES[mission]} to {game.place(battle.area)}: {names(pieces)}.")


def send_home(battle: Battle, units: Sequence[str]) -> None:
    for flight in battle.flights:
        flight.units = [key for key in flight.units if key not in units]


def _batteries(view: View, area: str, side: Side) -> list[tuple[str, Piece]]:
    sites = [site.piece for site in view.sites.values() if site.area == area and site.piece.side == side]
    found = [(str(p), p) for p in sites if p.kind == "sam" and p.id not in view.today.suppressed]
    for stack in view.at(area, side):
        armed = [piece for piece in stack.fighters if piece.quality in "AB" and piece.domain != "submarine"]
        found += [(p.name if stack.detected else f"A unit of {stack.label}", p) for p in armed]
    return found


def batteries(view: View, area: str, side: Side) -> list[tuple[str, Quality]]:
    """Unsuppressed sites, and the A and B units there. Those of an undetected stack fire without a name."""
    return [(name, piece.quality) for name, piece in _batteries(view, area, side)]


def marks(view: View, sam: Quality, flying: Sequence[Piece]) -> list[Piece]:
    """What a SAM can fire at: bombers and close support first, and then what it is likeliest to hit."""
    hits = view.scenario.settings.sams[sam]
    found = [piece for piece in flying if hits[piece.quality] and not hidden(view, piece)]
    return sorted(found, key=lambda p: (view.boxes[p.id] == "counter-air", -hits[p.quality], -p.strength))


def fire_sams(game: Game, view: View, battle: Battle) -> Prompt | None:
    """Each battery fires once."""
    chosen, prompt = game.state.chosen, _press_on(game, battle)
    for side in SIDES:
        missed = 0
        for name, battery in _batteries(view, battle.area, side):
            targets = marks(view, battery.quality, game.pieces(ids(aloft(view, battle, OTHER[side]))))
            if prompt or battery.id in chosen.fired or not targets:
                continue
            shots = {piece.id: _shot(view, battery.quality, piece) for piece in targets}
            answer = choices.pick(game, side, "aim", battery.id, shots)
            if isinstance(answer, Prompt):
                prompt = answer
                continue
            chosen.fired.append(battery.id)
            missed += not _fire(game, battle, name, battery.quality, game.piece(answer))
            prompt = _press_on(game, battle)
        if missed:
            times = {1: "once", 2: "twice"}.get(missed, f"{missed} times")
            game.say(f"{side.upper()}'s SAMs miss {times}.")
    return prompt


def _shot(view: View, sam: Quality, mark: Piece) -> str:
    harm = "aborts" if tables.edge(sam, mark.quality) <= 0 else "loses a step" if mark.steps > 1 else "is eliminated"
    mission = MISSION_NAMES[view.boxes[mark.id]]
    return f"{mark}, on {mission}: {view.scenario.settings.sams[sam][mark.quality] / 10:.0%} that it {harm}."


def _fire(game: Game, battle: Battle, name: str, sam: Quality, mark: Piece) -> bool:
    """Returns whether it hit."""
    roll = game.roll(10, f"a SAM of quality {sam} at {mark.name}")
    result = tables.sam_result(sam, mark.quality, roll, game.scenario.settings.sams)
    if result == "step-loss":
        game.say(f"{name} hits with a SAM (d10 {roll}): {game.hurt(mark.id)}")
        game.state.chosen.hit = mark.id
    if result == "abort":
        game.say(f"{name} fires a SAM (d10 {roll}): {mark.name} aborts.")
        send_home(battle, [mark.id])
    return result != "miss"


def _press_on(game: Game, battle: Battle) -> Prompt | None:
    """An aircraft that has lost a step may turn back."""
    chosen = game.state.chosen
    for piece in game.pieces([chosen.hit]):
        turns_back = game.state.ledgers[piece.side].standing.damaged == "abort"
        answer = choices.pick(game, piece.side, "damaged", piece.id, {"press": "", "abort": ""})
        if isinstance(answer, Prompt):
            return answer
        if chosen.answers.pop(f"damaged {piece.id}", "abort" if turns_back else answer) == "abort":
            send_home(battle, [piece.id])
            game.say(f"{piece.name} turns back.")
    chosen.hit = ""
    return None


def suppress(game: Game, area: str, side: Side) -> None:
    suppressed = game.state.today.suppressed
    if sams := [site.id for site in game.sites_at(area, side) if site.kind == "sam" and site.id not in suppressed]:
        suppressed += sams
        game.say(f"{side.upper()}'s SAM sites in {game.place(area)} are suppressed for the turn.")
