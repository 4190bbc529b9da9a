"""The sequence of play (3.6). After every order, `resume` takes the game on to the next moment that needs a person."""

from collections.abc import Callable

from engine.core.notices import CONTROL
from engine.rules.wck import (
    allocation,
    battle,
    detection,
    hazards,
    interrupts,
    mustering,
    noncombatants,
    raids,
    seeing,
    victory,
)
from engine.rules.wck.game import Game
from engine.rules.wck.parts import SIDES
from engine.rules.wck.state import SET_UP, Prompt, Today
from engine.rules.wck.view import Seen, View

CLOCK = "wck"
Announce = Callable[[Game, bool, bool], None]
"""Starts the clock and posts the cards for whatever is awaited, told whether a phase, and a turn, has just begun."""


def must_attack(view: View) -> Seen | None:
    """10.1: the activated stack, if it has to attack before anything else is ordered."""
    stack = view.stacks.get(view.active)
    if stack is None or stack.side != view.side or not view.scenario.sides[stack.side].must_attack:
        return None
    bound = stack.domain != "submarine" and stack.fighters and allocation.targets(view, stack)
    return stack if bound else None


def start(game: Game, announce: Announce) -> None:
    forces = game.scenario.sides.values()
    game.state.weather = []
    _forecast(game)
    game.state.closing = not any(force.deploy_in or force.minefields for force in forces)
    resume(game, announce, fresh=True)


def resume(game: Game, announce: Announce, fresh: bool = False) -> bool:
    """Returns whether a new clock was started."""
    shown, turn, interrupted = game.state.prompt, game.state.turn, CLOCK not in game.play.clock.timers
    while game.running:
        prompt = _interrupt(game)
        if prompt and prompt != shown and interrupts.follow_standing_orders(game, prompt):
            continue
        game.state.prompt = prompt
        if prompt is None:
            noncombatants.overrun(game)
            victory.check_break_points(game)
        if prompt or not game.state.closing or not game.running:
            break
        fresh = _close(game) or fresh
    game.publish()
    if game.running and (fresh or interrupted or game.state.prompt != shown):
        game.state.serial += 1
        announce(game, fresh and not game.state.prompt, game.state.turn != turn)
        return True
    return False


def answered(game: Game) -> None:
    """An interrupt's clock stops with its answer."""
    game.state.prompt = None
    game.play.stop_timer(CLOCK)


def _interrupt(game: Game) -> Prompt | None:
    prompt = interrupts.jamming_prompt(game)
    return prompt or (battle.run(game, game.state.battle) if game.state.battle else None)


def force(game: Game, announce: Announce) -> None:
    """The clock has run out, or the lead has pressed Next."""
    if prompt := game.state.prompt:
        interrupts.decline(game, prompt)
        answered(game)
    else:
        game.state.closing = True
    resume(game, announce)


def _close(game: Game) -> bool:
    """End the phase and begin the next, unless an attack is still owed. Returns whether it did."""
    state = game.state
    if state.active:
        view = seeing.side_view(game, state.stacks[state.active].side)
        if stack := must_attack(view):
            battle.assault(game, state.stacks[stack.id], [allocation.targets(view, stack)[0].id])
            return False
    state.active, state.rewind = "", ""
    if state.phase.endswith("raids"):
        raids.carry_out(game)
    elif state.phase.endswith("air"):
        side = seeing.phasing(state.phase)[0]
        state.boxes.update({key: mission for key, mission in state.plans.items() if game.piece(key).side == side})
    elif state.phase == SET_UP:
        for area in game.scenario.map.areas:
            detection.make_contact(game, area)
            game.mark_control(area)
    elif state.phase == "reconstitution":
        _end_turn(game)
    if game.running:
        _next_phase(game)
    return True


def _end_turn(game: Game) -> None:
    hazards.linger(game)
    noncombatants.move_refugees(game)
    noncombatants.lodge_prisoners(game)
    victory.check_break_points(game)
    if game.running:
        victory.check_victory(game)
    if game.running:
        game.state.weather.pop(0)
        _forecast(game)
        mustering.reinforce(game)


def _forecast(game: Game) -> None:
    """13: a day's card is drawn when the best forecast first reaches it."""
    deck = [name for name, cards in game.scenario.weather.deck.items() for _ in range(cards)]
    days = game.state.weather
    while len(days) <= max(force.forecast for force in game.scenario.sides.values()):
        varies = len(game.scenario.weather.deck) > 1
        card = game.play.roll(1, len(deck), "the weather", seen_by=CONTROL)[0] if varies else 1
        days.append(deck[card - 1])


def _next_phase(game: Game) -> None:
    state = game.state
    if state.phase in (SET_UP, "reconstitution"):
        state.turn, state.step, state.today = state.turn + 1, 0, Today()
        state.points = {key: game.level(key) for key in state.points}
        for ledger in state.ledgers.values():
            ledger.lifted, ledger.tried = {}, []
        for stack in state.stacks.values():
            stack.unmark("shaken", "frozen")
    state.phase, state.step = game.scenario.phases(state.turn)[state.step], state.step + 1
    sides = seeing.phasing(state.phase)
    for side in SIDES:
        state.ledgers[side].done = []
    for stack in state.stacks.values():
        stack.hq = ""
        stack.unmark("moved", "marched", "halted", "fought")
        if stack.side in sides and state.phase.endswith("operations"):
            stack.unmark("loaded")
    if state.phase == "reconstitution":
        detection.fade(game)
    if state.phase.endswith("air"):
        state.ledgers[sides[0]].tankers = []
    needs = {"raids": state.pool, "air": state.plans}.get(state.phase.partition("-")[2])
    state.closing = needs is not None and not any(piece.side in sides for piece in game.pieces(needs))


def close_if_ready(game: Game) -> None:
    """Everyone is done, and nobody has asked that the phase run its full time."""
    owed = any(seeing.owing(game, side) for side in seeing.phasing(game.state.phase))
    game.state.closing = not owed and not game.play.table.hold
