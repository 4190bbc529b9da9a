"""Building a view, from what its viewer may see and nothing else."""

from dataclasses import replace

from engine.core.people import LEAD, Viewer
from engine.rules.wck import tables
from engine.rules.wck.game import Game
from engine.rules.wck.parts import OTHER, SIDES, Side
from engine.rules.wck.pieces import Piece
from engine.rules.wck.state import PUBLIC, SET_UP, TRUTH, Battle, Prompt, Stack, State, Today
from engine.rules.wck.view import Hq, Seen, Site, View

_OPEN_MARKS = ("concealed", "shaken", "frozen")


def moment(state: State) -> str:
    return f"{state.turn}.{state.step}.{state.serial}"


def phasing(phase: str) -> tuple[Side, ...]:
    return tuple(side for side in SIDES if phase.startswith(side)) or SIDES


def truth(game: Game) -> View:
    return view_for(game, Viewer(seats=frozenset({LEAD})))


def side_view(game: Game, side: Side) -> View:
    """With the use of all its commands."""
    return view_for(game, Viewer(side=side))


def view_for(game: Game, viewer: Viewer) -> View:
    state, scenario = game.state, game.scenario
    side = next((side for side in SIDES if side == viewer.side), None)
    known = [side for side in SIDES if viewer.knows(side)]
    forecast = min(force.forecast for key, force in scenario.sides.items() if side in (None, key))
    off_map = {
        piece.id: piece if piece.side in known else game.piece(piece.id, own=False)
        for piece in game.pieces([*state.plans, *state.salvos, *state.aboard, *state.pool])
        if piece.side in known or piece.domain == "air"
    }
    ours = {key for key, piece in off_map.items() if piece.side in known}
    ledgers = state.ledgers
    return View(
        scenario=scenario.known_to(tuple(known)),
        side=side,
        person=viewer.person,
        control=viewer.control,
        keeper=viewer.lead or viewer.chief,
        watched=game.play.watched,
        turn=state.turn,
        last_turn=game.last_turn,
        step=state.step,
        phase=state.phase,
        moment=moment(state),
        active=state.active if any(side in known for side in phasing(state.phase)) else "",
        prompt=_prompt(state.prompt, known),
        battle=_battle(state.battle, known),
        jamming=state.jamming,
        can_overrule=viewer.control and bool(state.rewind),
        waiting_for=_waiting_for(game, known),
        stacks={
            key: seen(game, stack, stack.side in known)
            for key, stack in state.stacks.items()
            if stack.side in known or state.phase != SET_UP
        },
        sites={
            key: Site(game.piece(key, own=scenario.units[key][0] in known), area) for key, area in state.sites.items()
        },
        commands={key: _hq(game, key, viewer) for key in state.points},
        off_map=off_map,
        aboard={key: ship for key, ship in state.aboard.items() if key in ours},
        pool=[key for key in state.pool if key in ours],
        salvos={key: left for key, left in state.salvos.items() if key in ours},
        boxes=dict(state.boxes),
        plans={key: mission for key, mission in state.plans.items() if key in ours},
        raids={key: target for key, target in state.raids.items() if key in ours},
        today=_today(game, known),
        ledgers={side: ledgers[side] for side in known},
        chits={side: ledgers[side].chits for side in SIDES},
        tankers={side: list(ledgers[side].tankers) for side in SIDES},
        minefields={
            side: {
                area: points if side in known or area in ledgers[side].mines_found else None
                for area, points in ledgers[side].mines.items()
            }
            for side in SIDES
        },
        prisoners={side: sum(prisoner.owner == OTHER[side] for prisoner in state.prisoners) for side in SIDES},
        holders=dict(state.holders[TRUTH if viewer.control else side or PUBLIC]),
        weather=state.weather[: None if viewer.control else forecast + 1],
        contamination=dict(state.contamination),
        refugees=dict(state.refugees),
    )


def seen(game: Game, stack: Stack, own: bool) -> Seen:
    pieces = game.pieces(stack.units, own=own)
    looks = (stack.id, stack.side, stack.area, pieces[0].domain, stack.detected, game.face(stack, pieces))
    if own:
        return Seen(*looks, _in_the_field(game, stack, pieces), tuple(stack.marks), stack.hq)
    marks = tuple(mark for mark in stack.marks if mark in _OPEN_MARKS or (mark == "loaded" and stack.detected))
    return Seen(*looks, _in_the_field(game, stack, pieces) if stack.detected else (), marks, "")


def _in_the_field(game: Game, stack: Stack, pieces: list[Piece]) -> tuple[Piece, ...]:
    """With the quality that a heroic leader lends (14.1.4) and an overstacked city takes away (4.5.4)."""
    heroic = "leaders" in game.scenario.modules and any(piece.has("heroic") and not piece.dummy for piece in pieces)
    crowded = False
    if pieces[0].domain == "ground" and game.scenario.terrain_at(stack.area).city:
        beside = game.stacks_at(stack.area, stack.side)
        sizes = [size for other in beside if (size := sum(piece.stacking for piece in game.pieces(other.units)))]
        crowded = len(sizes) > 1 or sum(sizes) > game.scenario.stacking_limit(stack.side, stack.area)
    if not heroic and not crowded:
        return tuple(pieces)
    return tuple(
        replace(piece, quality=tables.regraded(piece.quality, (heroic and piece.quality in "CD") - crowded))
        if piece.line_unit
        else piece
        for piece in pieces
    )


def _hq(game: Game, key: str, viewer: Viewer) -> Hq:
    side, command = game.scenario.commands[key]
    commander = game.state.commanders.get(key) if viewer.knows(side) else None
    mine = viewer.side == side and (viewer.person is None or commander in (None, viewer.person))
    name = command.name or key.upper()
    return Hq(key, name, side, command.type, command.nations, game.level(key), game.state.points[key], commander, mine)


def _prompt(prompt: Prompt | None, known: list[Side]) -> Prompt | None:
    return prompt if prompt is None or prompt.side in known else Prompt(kind=prompt.kind, side=prompt.side)


def _battle(battle: Battle | None, known: list[Side]) -> Battle | None:
    if battle is None or battle.side in known:
        return battle
    shown = ("area", "side", "stack", "targets", "special", "sweep", "asking", "flights", "retreats")
    rolled = [fight for fight in battle.fights[:1] if fight.stage != "roll"]
    return Battle(**{name: getattr(battle, name) for name in shown}, fights=rolled)


def _today(game: Game, known: list[Side]) -> Today:
    today = game.state.today
    shown = ("sorties", "grounded", "spotted", "suppressed", "jammed", "info_ops")
    rebuilt = [piece.id for piece in game.pieces(today.rebuilt) if piece.side in known]
    return Today.model_construct(**{name: getattr(today, name) for name in shown}, rebuilt=rebuilt, hunted=[])


def owing(game: Game, side: Side) -> list[str]:
    """Who must still say that they are done: each commander, and any one of the rest for the commands left over."""
    state, team = game.state, game.play.table.team(side)
    posts = [state.commanders.get(key) for key in state.points if game.scenario.commands[key][0] == side]
    staff = [person for person in team if person not in posts]
    done = state.ledgers[side].done
    if side in done:
        return []
    staff_owe = (None in posts or not posts) and not any(person in done for person in staff)
    return [person for person in team if person not in done and (person in posts or staff_owe)]


def answering(game: Game, prompt: Prompt) -> list[str]:
    """Whoever holds a command that could act on an interrupt, or else the whole side."""
    table = game.play.table
    if prompt.side is None:
        return table.holders("lead", "deputy")
    commanders = [game.state.commanders.get(key) for key in prompt.commands]
    everyone = not commanders or None in commanders
    return [person for person in table.team(prompt.side) if everyone or person in commanders]


def _waiting_for(game: Game, known: list[Side]) -> list[str]:
    table, prompt = game.play.table, game.state.prompt
    if prompt:
        return answering(game, prompt) if prompt.side is None or prompt.side in known else table.team(prompt.side)
    sides = phasing(game.state.phase)
    if len(sides) == 1 and sides[0] not in known:
        return table.team(sides[0])
    return [person for side in sides if side in known for person in owing(game, side)]
