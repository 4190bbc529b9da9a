"""The scheme of maneuver (1.6): planning, then for each move Murphy, staff tools, the move, strikes and a follow-up."""

from collections.abc import Callable
from random import Random

from engine.core import notices
from engine.core.cards import Button, Card, Text, card
from engine.core.durations import whole_seconds
from engine.core.notices import EVERYONE
from engine.core.people import CONTROL, Viewer, eyes_of
from engine.rules.soldier_chess import actions, murphy, orders, words
from engine.rules.soldier_chess.endings import Ending, ending_of, repetition_key
from engine.rules.soldier_chess.judgment import best_move
from engine.rules.soldier_chess.movement import can_move, playable_position
from engine.rules.soldier_chess.picture import picture_of
from engine.rules.soldier_chess.position import OPENING, Move
from engine.rules.soldier_chess.state import TARGETS_EACH, Battle, Friction, OpenFollowUp
from engine.rules.soldier_chess.units import ENEMY, SIDES, Side
from engine.rules.soldier_chess.view import (
    TIMER,
    ChessPlay,
    faces_a_computer,
    field_of,
    is_computer,
    prompt_of,
    view_of,
)

WARNING_SECONDS = 60
MOST_MISSED = 3


def start(play: ChessPlay) -> None:
    position = playable_position(play.options.position) if play.options.position else OPENING
    last_turn = position.turn + play.options.turns - 1
    play.state.battle = Battle(position=position, side=position.mover, turn=position.turn, last_turn=last_turn)
    lapsed, play.state.proposal = play.state.proposal, None
    for brigade in play.state.battle.brigades.values():
        brigade.seconds = play.options.clock
    terms = card(
        f"Modules: {words.modules_in_play(field_of(play))}",
        f"{lapsed.side.upper()}'s proposal was not agreed. To settle it first, the lead can undo the start."
        if lapsed
        else None,
        f"{words.CREDIT} What is marked as a house rule is White Cell's own.",
        buttons=[words.RULES_BUTTON],
    )
    play.tell(EVERYONE, terms, "modules", words.modules_of(play.options))
    if play.options.staff:
        _open_planning(play)
    else:
        _open_move(play)


def _start_the_clock(play: ChessPlay, seconds: float) -> dict[str, object]:
    """Returns the data of the card that announces it."""
    phase = play.state.battle.phase
    play.start_timer(TIMER, seconds, phase=phase, warnings=[WARNING_SECONDS], live=True)
    timer = play.clock.timers[TIMER]
    if play.options.clock and phase != "plan":
        # A chess clock holds real time, so play by message must not stretch it.
        timer.length = seconds
        play.clock.set_left(timer, seconds, play.now)
    return {"phase": phase, "seconds": whole_seconds(play.clock.left(timer, play.now))}


def _open_planning(play: ChessPlay) -> None:
    play.state.battle.phase = "plan"
    clock = _start_the_clock(play, play.options.plan_time)
    players = [person for side in SIDES if not is_computer(play, side) for person in play.table.team(side)]
    call = card(
        "Planning",
        [play.table.who(*players, ping=True), ": set your decision point and targets in secret."] if players else None,
        footer="When time runs out, your staff fills in the rest.",
        buttons=[Button(label="My plan", command="plan", prompt="plan", style="primary")],
    )
    play.prompt(EVERYONE, call, "clock", clock, until="plan", timer=TIMER)
    play.record(EVERYONE, call, "clock", clock)
    for side in SIDES:
        for person in play.table.members(side):
            if person.side == side:
                plan = words.plan_card(view_of(play, person.viewer), side)
                play.prompt(notices.person(person.id), plan, "plan", until="plan")


def declare_ready(play: ChessPlay, side: Side) -> None:
    _settle_plan(play, side)
    begin_if_ready(play)


def begin_if_ready(play: ChessPlay) -> None:
    planned = all(plan.ready for plan in play.state.plans.values())
    if play.state.battle.phase == "plan" and planned and not play.table.hold:
        _open_move(play)


def _settle_plan(play: ChessPlay, side: Side) -> None:
    actions.complete_plan(play, side)
    fields = words.plan_fields(play.state.plans[side])
    play.tell(notices.side(side), card(f"{side.upper()}'s secret plan is ready", fields=fields, tone=side), "plan")


def _open_move(play: ChessPlay) -> None:
    battle, field = play.state.battle, field_of(play)
    battle.phase, battle.side, battle.followed_up = "move", battle.position.mover, False
    if battle.follow_up is None:
        battle.close_follow_up()
    if not battle.position.quiet:
        battle.seen = {}
    key = repetition_key(battle.position, field.ground)
    battle.seen[key] = battle.seen.get(key, 0) + 1
    if _has_ended(play):
        return
    if battle.position.turn > battle.last_turn:
        finish(play, Ending(None, f"Drawn: the limit of {play.options.turns} turns is reached."))
        return
    battle.turn = battle.position.turn
    _reconstitute(play)
    if play.options.murphy:
        actions.draw_murphy(play)
    actions.watch_decision_points(play)
    actions.strike_unless_held(play, battle.side, TARGETS_EACH)
    if not _has_ended(play):
        _show_boards(play)
        _call_the_mover(play)
        if play.table.in_dms and (offer := _offer_of_a_follow_up(play)):
            team, until = play.table.team(ENEMY[battle.side]), offer.buttons[0].prompt
            play.prompt(EVERYONE, offer, "follow-up", until=until, whose=team)


def _offer_of_a_follow_up(play: ChessPlay) -> Card | None:
    """From public facts alone. A computer would have moved before anyone could take it."""
    field = field_of(play)
    if not play.watched or is_computer(play, field.side) or not (button := words.follow_up_button(field)):
        return None
    return card(None, words.follow_up_line(field), buttons=[button])


def _reconstitute(play: ChessPlay) -> None:
    field = field_of(play)
    rule = field.situations.reconstitution
    if rule and field.battle.turn % rule.turns == 0 and (news := murphy.bring_back(field, field.side)):
        play.tell(EVERYONE, card(["Reconstitution", words.HOUSE_RULE], news, tone=field.side), "reconstitution")


def _has_ended(play: ChessPlay) -> bool:
    field = field_of(play)
    if ending := ending_of(field.position, field.ground, field.battle.seen):
        finish(play, ending)
    return ending is not None


def finish(play: ChessPlay, ending: Ending) -> None:
    play.finish(ending.winner, ending.reason)


def _show_boards(play: ChessPlay) -> None:
    if not play.watched:
        return
    side = play.state.battle.side
    show_public_board(play)
    rooms = [*([] if is_computer(play, side) else [side]), *([CONTROL] if side == "white" else [])]
    for room in rooms:
        play.tell(notices.side(room), card(None, pictures=[picture_of(view_of(play, eyes_of(room)))]), "board")


def show_public_board(play: ChessPlay) -> None:
    """Turned to whoever has the move. Against a computer, it stays turned to the people."""
    if play.watched:
        side = play.state.battle.side
        facing = ENEMY[side] if is_computer(play, side) and not is_computer(play, ENEMY[side]) else side
        play.tell(EVERYONE, card(None, pictures=[picture_of(view_of(play, Viewer()), facing=facing)]), "board")


def _call_the_mover(play: ChessPlay) -> None:
    battle = play.state.battle
    seconds = battle.brigades[battle.side].seconds if play.options.clock else play.options.move_time
    post_turn_card(play, "clock", _start_the_clock(play, seconds))


def post_turn_card(play: ChessPlay, kind: str = "turn", data: dict[str, object] | None = None) -> None:
    """The mover's one card, edited in place as the odds change."""
    if not play.watched:
        return
    field, battle = field_of(play), play.state.battle
    who, prompt = play.table.who(*play.table.team(battle.side), ping=kind == "clock"), prompt_of(battle)
    lines: list[Text] = []
    footer: Text
    if battle.phase == "move":
        title, footer = "to move", [who, ", it is your move."]
        lines = [*words.situation_lines(field), *words.assault_list(field, field.moves())]
    else:
        title, footer = "to follow up", [who, ", give one order or strike one target, or end your move."]
    thinking = is_computer(play, battle.side)
    offer = _offer_of_a_follow_up(play) or Card()
    content = card(
        f"Turn {battle.turn}: {battle.side.upper()} {title}",
        *lines,
        *offer.lines,
        words.clocks(field),
        footer=None if thinking else footer,
        buttons=[] if thinking else [*words.move_buttons(field), *(() if play.table.in_dms else offer.buttons)],
        tone=battle.side,
    )
    movers = play.table.team(battle.side)
    play.prompt(EVERYONE, content, kind, data, key=f"turn.{prompt}", until=prompt, timer=TIMER, whose=movers)


def _stop_the_clock(play: ChessPlay) -> None:
    timer = play.clock.timers.get(TIMER)
    if timer and play.options.clock:
        brigade = field_of(play).brigade
        brigade.seconds = play.clock.left(timer, play.now)


def move(play: ChessPlay, chosen: Move, *, follow_up: bool = False, note: Text = None) -> None:
    """Steps 3 to 5."""
    battle = play.state.battle
    side = battle.side
    _stop_the_clock(play)
    _let_the_follow_up_lapse(play)
    actions.make_move(play, chosen, note)
    if battle.draw_offer != side:
        battle.draw_offer = None
    if field_of(play).checked(side):
        finish(play, Ending(ENEMY[side], f"{side.upper()}'s TOC is still in check, and the move is the enemy's."))
        return
    if not can_move(battle.position, field_of(play).ground):
        _close_move(play)  # checkmate and stalemate end the game before any staff can act
        return
    actions.watch_decision_points(play)
    actions.strike_unless_held(play, ENEMY[side], 1)
    if not follow_up and actions.strike_unless_held(play, side, 1):
        _close_move(play)
    elif follow_up or _is_waited_for(play):
        battle.phase = "follow-up"
        show_public_board(play)
        _call_the_mover(play)
    else:
        if play.options.staff and not is_computer(play, side):
            battle.follow_up = OpenFollowUp(turn=battle.turn, friction=field_of(play).brigade.friction)
        _close_move(play)


def _is_waited_for(play: ChessPlay) -> bool:
    field = field_of(play)
    return field.brigade.always_follows_up and faces_a_computer(play, field.side) and bool(orders.open_orders(field))


def _let_the_follow_up_lapse(play: ChessPlay) -> None:
    if play.state.battle.follow_up:
        play.state.battle.close_follow_up()


def use_staff(play: ChessPlay, action: Callable[[], None]) -> None:
    """An order, the extra move or a strike: by the mover, or as the follow-up of the side that has just moved."""
    if not play.view.may_follow_up:
        _let_the_follow_up_lapse(play)
        action()
        after_staff_action(play)
        return
    now = play.state.battle
    _stop_the_clock(play)
    battle = play.state.battle = field_of(play).in_follow_up().battle
    action()
    battle.brigades[battle.side].friction = now.brigades[battle.side].friction
    battle.side, battle.phase, battle.turn, battle.followed_up = now.side, now.phase, now.turn, True
    battle.close_follow_up()
    actions.watch_decision_points(play)
    actions.strike_unless_held(play, battle.side, TARGETS_EACH)
    if not _has_ended(play):
        _show_boards(play)
        _call_the_mover(play)


def after_staff_action(play: ChessPlay) -> None:
    """Before the move, more may follow (step 2). After it, one is all (step 5)."""
    actions.watch_decision_points(play)
    if play.state.battle.phase == "follow-up":
        end_follow_up(play)
    elif not _has_ended(play):
        show_public_board(play)
        post_turn_card(play)


def end_follow_up(play: ChessPlay) -> None:
    if play.state.battle.follow_up:
        play.state.battle.close_follow_up()
        play.reply(f"Your move is over. It is {play.state.battle.side.upper()}'s.")
        post_turn_card(play)
        return
    _stop_the_clock(play)
    _close_move(play)


def _close_move(play: ChessPlay) -> None:
    brigade = field_of(play).brigade
    brigade.friction = Friction()
    brigade.seconds += play.options.increment if play.options.clock else 0
    _open_move(play)


def force_on(play: ChessPlay, why: str) -> None:
    """End the phase for whoever has not: the staff finishes the plan or makes the move."""
    battle = play.state.battle
    if battle.phase == "plan":
        for side in [side for side in SIDES if not play.state.plans[side].ready]:
            _settle_plan(play, side)
        _open_move(play)
    elif battle.phase == "follow-up":
        end_follow_up(play)
    else:
        # Seeded by the position, so that the choice depends on nothing hidden.
        chosen = best_move(field_of(play), Random(battle.position.fen))  # noqa: S311
        move(play, chosen, note=f"{why}, so {battle.side.upper()}'s staff moves.")


def run_out(play: ChessPlay) -> None:
    battle, brigade = play.state.battle, field_of(play).brigade
    name, enemy = battle.side.upper(), ENEMY[battle.side]
    brigade.missed += battle.phase == "move"
    if battle.phase != "plan" and play.options.clock:
        if len(battle.position.squares(enemy)) > 1:
            finish(play, Ending(enemy, f"{name}'s clock ran out."))
        else:
            finish(play, Ending(None, f"Drawn: {name}'s clock ran out, but a lone TOC cannot checkmate."))
    elif brigade.missed >= MOST_MISSED:
        finish(play, Ending(enemy, f"{name} ran out of time on {MOST_MISSED} moves in a row."))
    else:
        force_on(play, "Time ran out")


def warn(play: ChessPlay, seconds_left: int) -> None:
    battle = play.state.battle
    planning, prompt = battle.phase == "plan", prompt_of(battle)
    late = [side for side in SIDES if not play.state.plans[side].ready] if planning else [battle.side]
    button = Button(label="My plan", command="plan", prompt=prompt)
    for side in late:
        warning = card(
            None,
            [play.table.who(*play.table.team(side), ping=True), f": {seconds_left} seconds left."],
            buttons=[button] if planning else words.move_buttons(field_of(play))[:2],
            tone="warning",
        )
        data = {"phase": battle.phase, "seconds_left": seconds_left}
        play.warn(
            notices.side(side) if planning else EVERYONE, warning, data, until=prompt, whose=play.table.team(side)
        )


def reveal(play: ChessPlay) -> None:
    if not play.watched:
        return
    for side, plan in play.state.plans.items():
        if plan.decision_point or plan.targets:
            play.tell(EVERYONE, card(f"{side.upper()}'s plan", fields=words.plan_fields(plan), tone=side), "reveal")
    play.tell(EVERYONE, card(None, pictures=[picture_of(view_of(play, Viewer()))]), "board")
