"""The sequence of play (rule 4.0), with its clocks."""

from collections.abc import Collection

from engine.core import notices
from engine.core.cards import card
from engine.core.clock import Timer
from engine.core.durations import spoken, whole_seconds
from engine.core.people import CONTROL, eyes_of
from engine.rules.warloc import air, effects, logistics, marching, odds, prompts, tasking, words
from engine.rules.warloc.chart import SIDES, Side
from engine.rules.warloc.ground import Battle, default_choice
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.picture import picture
from engine.rules.warloc.prompts import DECISION_TIMER, PHASE_TIMER
from engine.rules.warloc.state import Arm, Phase
from engine.rules.warloc.view import ARM_OF, Game, commanders, commands_in, look, prompt_of, seen_by, truth

TURN: tuple[Phase, ...] = ("air", "fires", "move", "combat", "plan")
WARNINGS = (60,)


def start(play: Game) -> None:
    data = _start_clock(play, PHASE_TIMER, "setup", play.options.setup_time)
    opening = card(
        "Set-up",
        *(f"{side.upper()} is the {play.scenario.force(side).name}." for side in SIDES),
        "Both sides place their forces and plan their first air missions in secret. RED then moves first.",
    )
    play.tell(notices.EVERYONE, opening, "clock", data, until="setup", timer=PHASE_TIMER)
    _show_boards(play)
    for side in SIDES if play.watched else ():
        content = prompts.phase_card(seen_by(play, side), side, play.table.who(*play.table.team(side), ping=True))
        play.prompt(notices.side(side), content, "prompt", until="setup", timer=PHASE_TIMER)


def declare_done(play: Game, passing: Collection[Arm] = ()) -> None:
    """The side whose turn it is ends the phase, unless someone has asked that it run its full time."""
    state = play.state
    if not play.table.hold:
        end_phase(play, passing)
    elif not state.ready:
        state.ready = commands_in(state.phase, state.side)
        news = f"You are done with {words.PHASES[state.phase]}, but someone has asked that the phase run its full time."
        held = card(None, news, footer="You can add orders until then.")
        play.prompt(notices.side(state.side), held, "held", until=prompt_of(state))


def end_if_ready(play: Game) -> None:
    state = play.state
    if not (play.table.hold or state.decision) and set(state.ready) >= set(commands_in(state.phase, state.side)):
        end_phase(play)


def end_phase(play: Game, passing: Collection[Arm] = ()) -> None:
    """Close the phase, and open the next in which there is something to do. The commands in `passing` do nothing."""
    state = play.state
    state.ready = []
    if state.phase == "setup":
        marching.show_the_set_up(play)
        _begin_turn(play, 1, "red")
        return
    _close(play)
    _open_from(play, TURN.index(state.phase) + 1, passing)


def _open_from(play: Game, first: int, passing: Collection[Arm] = ()) -> None:
    state = play.state
    for phase in TURN[first:]:
        if is_over(play):
            return
        state.phase, state.acted, state.ending = phase, [], False
        if phase == "air":
            air.prepare(play)
        state.moving = state.moving or phase == "move"
        if ARM_OF[phase] not in passing and _has_business(play):
            _announce(play)
            return
        _close(play)
    logistics.housekeeping(play)
    if state.side == "red":
        _begin_turn(play, state.round, "blue")
    elif state.round < play.options.rounds:
        _begin_turn(play, state.round + 1, "red")
    else:
        play.finish("blue", f"{play.scenario.chart.objective.name} has held to the end of round {state.round}.")


def _has_business(play: Game) -> bool:
    """Decided by what both sides know, so that a phase that is passed over gives nothing away."""
    view, side = seen_by(play, play.state.side), play.state.side
    match view.phase:
        case "air":
            return bool(tasking.available(view, side))
        case "fires":
            return bool(odds.guns(view, side))
        case "combat":
            return bool(odds.attacks_open(view, side))
        case "plan":
            return view.round < view.options.rounds and bool(tasking.plannable(view, side))
        case _:
            return bool(view.units_of(side))


def _close(play: Game) -> None:
    state = play.state
    if state.phase == "air" and tasking.available(seen_by(play, state.side), state.side):
        air.Raid(play).fly()
    if state.phase == "combat":
        marching.close_movement(play)
    if state.phase == "plan" and state.round < play.options.rounds:
        _record_tasking(play, state.side)


def _record_tasking(play: Game, side: Side) -> None:
    if play.watched:
        play.record(notices.side(side), prompts.tasking_card(seen_by(play, side), side, []), "tasking")


def _begin_turn(play: Game, number: int, side: Side) -> None:
    state = play.state
    for planner in SIDES if state.phase == "setup" else ():
        _record_tasking(play, planner)
    state.round, state.side, state.phase = number, side, "air"
    news = logistics.begin_turn(play)
    title = f"Round {number} of {play.options.rounds}: {side.upper()}'s turn"
    play.tell(
        notices.EVERYONE,
        card(title, *news, tone=side),
        "turn",
        {"round": number, "side": side},
        part_of=effects.turn_card(play),
    )
    _show_boards(play)
    _open_from(play, 0)


def _show_boards(play: Game) -> None:
    for room in (*SIDES, CONTROL) if play.watched else ():
        play.tell(notices.side(room), card(None, pictures=[picture(look(play, eyes_of(room)))]), "board")


def _start_clock(play: Game, name: str, phase: str, seconds: int) -> dict[str, object]:
    inner = name == DECISION_TIMER
    warnings = () if inner else WARNINGS
    # By message every clock is one whole deadline, so that whoever looks in once a deadline misses nothing.
    play.start_timer(name, seconds, phase=phase, warnings=warnings, live=True, depth=int(inner), weight=1)
    return {"phase": phase, "seconds": whole_seconds(play.clock.timers[name].length)}


def _announce(play: Game, *, ping: bool = True) -> None:
    state, options = play.state, play.options
    side, seconds = state.side, options.move_time if state.phase == "move" else options.phase_time
    data = _start_clock(play, PHASE_TIMER, state.phase, seconds)
    if not play.watched:
        return
    view, holders = seen_by(play, side), commanders(play, side, ARM_OF[state.phase])
    # Whoever has just ended the phase before this one needs no alert.
    mention = play.table.who(*holders, ping=ping and holders != [play.actor.person])
    content = prompts.phase_card(view, side, mention)
    if state.phase == "plan":
        for holder in (holder for holder in holders if not play.table.people[holder].is_computer):
            private = prompts.phase_card(view, side, None)
            play.prompt(notices.person(holder), private, "prompt", until=view.prompt, timer=PHASE_TIMER)
        by_dm = [play.table.who(*holders), ": I have sent you the tasking order in private."]
        content = card(words.headline(view), by_dm, buttons=prompts.phase_buttons(view), tone=side)
    play.prompt(notices.side(side), content, "clock", data, until=view.prompt, timer=PHASE_TIMER)


def join_battle(play: Game) -> None:
    """The first attack ends movement."""
    marching.close_movement(play)
    if play.state.phase == "move":
        play.state.phase, play.state.acted, play.state.ready = "combat", [], []
        _announce(play, ping=False)


def decide(play: Game, to: Hex | None, *, ask: bool = True) -> None:
    """Make the retreat or advance that is awaited, and go on with any attacks behind it."""
    decision, clock = play.state.decision, play.clock
    if decision is None:
        return
    if (inner := clock.timers.get(DECISION_TIMER)) and (outer := clock.timers.get(PHASE_TIMER)):
        clock.set_left(outer, max(1, clock.left(outer, play.now) - clock.left(inner, play.now)), play.now)
    play.stop_timer(DECISION_TIMER)
    battle = Battle(play, ask=ask)
    battle.decide(decision, to)
    battle.go_on()


def settle(play: Game) -> None:
    """After some ground combat: the game is won, a decision is asked for, the phase ends or the attacker goes on."""
    state = play.state
    if is_over(play):
        return
    view = seen_by(play, state.side)
    if state.decision:
        _ask(play)
    elif not odds.attacks_open(view, state.side):
        end_phase(play)
    elif state.ending:
        declare_done(play)
    elif play.watched and play.actor.side == state.side:
        play.reply(prompts.choices_card(view, state.side), "odds", in_place=True)
    elif play.watched:
        mention = play.table.who(*commanders(play, state.side, "land"), ping=True)
        again = card(None, [mention, ": you may attack again."], buttons=prompts.phase_buttons(view), tone=state.side)
        play.prompt(notices.side(state.side), again, "prompt", until=view.prompt)


def _ask(play: Game) -> None:
    decision, clock = play.state.decision, play.clock
    if decision is None:
        return
    data = _start_clock(play, DECISION_TIMER, decision.kind, play.options.choice_time)
    # The attacker's clock is lent this time, and gives back what is not used: nobody can run it down by dithering.
    if outer := clock.timers.get(PHASE_TIMER):
        clock.set_left(outer, clock.left(outer, play.now) + clock.timers[DECISION_TIMER].length, play.now)
    side = play.scenario.owner[decision.unit]
    view, holders = seen_by(play, side), commanders(play, side, "land")
    content = prompts.decision_card(view, decision, play.table.who(*holders, ping=True))
    play.prompt(notices.side(side), content, "clock", data, until=view.prompt, timer=DECISION_TIMER)


def force(play: Game) -> None:
    """End the phase as it stands: sorties fly, declared attacks are fought, and every decision takes its default."""
    if decision := play.state.decision:
        decide(play, default_choice(decision), ask=False)
    if not is_over(play):
        end_phase(play)


def alarm(play: Game, timer: Timer, seconds_left: int) -> None:
    state = play.state
    if seconds_left:
        if not state.decision:
            _warn(play, seconds_left)
    elif timer.name == DECISION_TIMER and state.decision:
        decide(play, default_choice(state.decision))
        settle(play)
    elif timer.name == PHASE_TIMER:
        whose = "the" if state.phase == "setup" else f"{state.side.upper()}'s"
        late = card(None, f"Time is up for {whose} {words.PHASES[state.phase]}.")
        play.tell(notices.EVERYONE, late, "timeout", part_of=effects.turn_card(play))
        force(play)


def _warn(play: Game, seconds_left: int) -> None:
    phase = play.state.phase
    warning = card(None, f"{spoken(seconds_left)} left for {words.PHASES[phase]}.", tone="warning")
    for side in dict.fromkeys(side for side, _ in truth(play).awaited()):
        play.warn(
            notices.side(side), warning, {"phase": phase, "seconds_left": seconds_left}, until=prompt_of(play.state)
        )


def is_over(play: Game) -> bool:
    """Rule 1.4. Ends the game if it has just been decided."""
    if play.game.stage == "over":
        return True
    if intruder := effects.intruder(play):
        marching.close_movement(play)
        play.finish("red", f"{intruder} has entered {play.scenario.chart.objective.name} in round {play.state.round}.")
    elif "red" not in marching.ground_forces_left(play):
        play.finish("blue", "RED has no ground unit left.")
    return play.game.winner is not None
