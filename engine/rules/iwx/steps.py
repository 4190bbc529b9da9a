"""The five steps of a turn, and what each room is told as one opens (rulebook 2.1 to 2.5)."""

from engine.core import notices
from engine.core.cards import Button, Remediable, Text, bold, card, line, said
from engine.core.durations import spoken
from engine.core.people import CONTROL, ENGAGEMENT
from engine.core.refusal import counted, listed
from engine.parts import briefs, control, requests
from engine.parts.ready import ready_button
from engine.rules.iwx import staff
from engine.rules.iwx.aids import duties
from engine.rules.iwx.engagement import debate, opening, rerolls, rolling, room, running_order, telling
from engine.rules.iwx.engagement.buttons import to_pass_over
from engine.rules.iwx.planning import action_cards, briefing, continuing, drills, verdicts
from engine.rules.iwx.planning.briefing import scene_of
from engine.rules.iwx.preparing import days
from engine.rules.iwx.results import ending, storyline, summary
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.sequence import BY_MESSAGE, STEP_TIMER, STEPS, heading
from engine.rules.iwx.view import IwxPlay, Progress, board_card, cap_of, progress_of, rerolls_held, undecided

PROPOSE = Button(label="Propose an action", command="propose", style="primary")


def next_step_button(view: Progress) -> Button:
    if view.step == 5 and view.turn >= view.turns:
        return Button(label="End the game", command="end", prompt=view.moment, form=True, style="primary")
    step = 4 if view.step == 2 and not view.has_step3 else view.step + 1
    label = f"Start turn {view.turn + 1}" if view.step == 5 else f"Go to step {step}"
    return Button(label=label, command="next", prompt=view.moment, style="primary")


def advance(play: IwxPlay, skip: bool) -> None:
    """The lead's `next`."""
    hearing = play.state.hearing
    if hearing and hearing.timed and not skip:
        debate.end_phase(play, hearing)
        return
    if hearing and hearing.phase == "reroll":
        rolling.let_it_stand(play, hearing)
    if hearing and not hearing.settled:
        if not skip:
            owed = "announce its target" if hearing.phase == "scoring" else "roll for the presenter"
            owed = "wait" if play.actor.side else "uncover its dice" if hearing.covered else owed
            words = f"{hearing.name} has not been rolled. You can {owed}, or pass over it."
            raise Remediable(words, [to_pass_over(hearing, play.state.moment)])
        debate.pass_over(play, hearing)
    move_on(play)


def move_on(play: IwxPlay) -> None:
    state = play.state
    if state.step == 4 and state.queue:
        opening.open_next(play)
    elif state.step < len(STEPS):
        open_step(play, staff.step_after(play))
    else:
        close_step(play)
        (open_turn if state.turn < play.options.turns else ending.finish)(play)


def open_turn(play: IwxPlay) -> None:
    """Finished business leaves the state."""
    state, scene = play.state, briefing.next_scene(play)
    for deed in state.results:
        state.successes[deed.side] += deed.succeeded
    state.deeds = [deed for deed in (*state.deeds, *state.results) if deed.day == state.day][-days.MOST_DEEDS :]
    state.last_results = state.results
    continuing.carry_over(state)
    state.hearings, state.drafts, state.pairs, state.approved, state.imposed = {}, {}, {}, [], []
    state.put_last = []
    if state.last_telling:
        state.last_telling.hearing = None
    if control.by_message(play) and state.turn and state.turn % days.TURNS_A_DAY == 0:
        rerolls.close_the_day(play)
    state.turn += 1
    state.losses = [loss for loss in state.losses if loss.until is None or loss.until > state.turn]
    state.modifiers = [kept for kept in state.modifiers if kept.action or kept.turn >= state.turn]
    state.briefs.pop(state.turn - 1, None)
    state.storyline.move, state.summed_up = "on", False
    state.ground.open_turn(play.scenario, scene, state.storyline.track)
    rerolls.lapse(state, "action")
    rerolls.deal(play, "turn")
    _enter(play, 1)


def close_step(play: IwxPlay) -> None:
    state = play.state
    for side in list(state.unbriefed):
        briefs.send(play, side)
    planned = state.step_planned or max((hearing.planned for hearing in state.hearings.values()), default=0)
    room.record_time(play, f"Step {state.step}", planned, state.step_opened)
    for name in (STEP_TIMER, *(hearing.timer for hearing in state.hearings.values())):
        play.stop_timer(name)


def open_step(play: IwxPlay, step: int) -> None:
    close_step(play)
    if step == 4:
        (verdicts.defer_the_undecided if play.state.step == 3 else verdicts.admit_without_an_s3)(play)
    _enter(play, step)


def _enter(play: IwxPlay, step: int) -> None:
    state, options = play.state, play.options
    state.step, state.ready, state.in_hand, state.roll_off = step, [], None, None
    state.step_opened, state.step_planned = play.clock.game_time(play.now), 0
    desks = [desk for desk, place in (("s2", options.s2), ("s3", options.s3)) if step == 2 and place == "out"]
    play.game.kept_out = [f"{desk}-{side}" for desk in desks for side in SIDES]
    phase = f"step-{step}"
    # By message, step 4 lasts as long as its hearings do.
    if not control.by_message(play) or phase in BY_MESSAGE:
        warnings = [minutes * 60 for minutes in STEPS[step].warnings]
        seconds, weight = options.step_seconds(step), BY_MESSAGE.get(phase)
        play.start_timer(STEP_TIMER, seconds, phase=phase, warnings=warnings, waits=True, weight=weight)
        state.step_planned = round(play.clock.timers[STEP_TIMER].length)
    data = {"step": step, "seconds": state.step_planned}
    play.record(notices.EVERYONE, card(heading(state.turn, step)), "step", data)
    duties.tell(play)
    {1: _brief, 2: _plan, 3: _approve, 4: _engage, 5: _sum_up}[step](play)


def _post(play: IwxPlay, to: str, *lines: Text, footer: Text = None, buttons: list[Button] | None = None) -> None:
    """A room's card for this step, with the step's clock."""
    state = play.state
    content = card(heading(state.turn, state.step), *lines, footer=footer, buttons=buttons or [], tone=to)
    # By message, a step that asks nothing of a room is no reason to write to each of its people.
    whose: list[str] | None = [] if control.by_message(play) and to != CONTROL and not footer else None
    play.prompt(
        notices.side(to), content, "step", {"step": state.step}, until=state.prompt(), timer=STEP_TIMER, whose=whose
    )


def _post_to_control(play: IwxPlay, *lines: Text, buttons: list[Button] | None = None) -> None:
    _post(play, CONTROL, *lines, buttons=[*(buttons or []), next_step_button(progress_of(play))])


def _team(play: IwxPlay, side: Side) -> Text:
    return play.table.who(*play.table.team(side), ping=True)


def _cap_for_control(play: IwxPlay) -> str:
    how = {"hard": "", "soft": " It is soft.", "hidden": " The teams have not been told it."}[play.options.cap]
    return f"The cap is {counted(cap_of(play), 'action')} a side.{how}"


def _brief(play: IwxPlay) -> None:
    state, scene = play.state, scene_of(play)
    title = [f"Turn {state.turn} of {play.options.turns}: ", said(scene.title)]
    held = rerolls.held_words(counts) if (counts := rerolls_held(play)) else None
    opened = card(title, said(scene.period), said(scene.situation), held, footer="Teams, your briefs go to your rooms.")
    play.tell(notices.EVERYONE, opened, "situation", {"title": scene.title})
    holding = play.options.hold_briefs and not control.is_club(play.table)
    state.unbriefed = list(SIDES) if holding else []
    for side in SIDES:
        if not holding:
            briefs.send(play, side)
        task = "your brief is on its way. Read it" if holding else "read the brief and the board"
        footer = [_team(play, side), f": {task}, and say when you are ready."]
        _post(play, side, briefing.cap_words(play), footer=footer, buttons=[ready_button(state.prompt()), requests.ASK])
    play.tell(notices.CONTROL, board_card(play, CONTROL), "board")
    tasks = [line(bold(f"{side.upper()}'s task: "), said(task)) for side in SIDES if (task := scene.briefs[side].task)]
    sent = "The briefs wait for you to send them." if holding else "Each side has its brief and its board."
    set_cap = Button(label="Set the cap", command="cap", prompt=state.prompt())
    _post_to_control(play, sent, *tasks, _cap_for_control(play), buttons=[set_cap])
    for held_back in state.unbriefed:
        briefs.preview(play, held_back, state.turn)


def _plan(play: IwxPlay) -> None:
    state, options = play.state, play.options
    for side in SIDES:
        mentors = play.table.holders(f"s3-{side}") if options.s3 == "mentor" else []
        advisers = [*(play.table.holders(f"s2-{side}") if options.s2 == "in" else []), *mentors]
        turns = " Whoever proposes one presents it, so take turns." if options.rotation else ""
        again = continuing.buttons([action for action in state.past.values() if action.side == side], state.turn)
        _post(
            play,
            side,
            briefing.cap_words(play),
            [play.table.who(*advisers), " will stay to advise you."] if advisers else None,
            None if staff.has_step3(play) else "There is no step 3: your first actions go straight to the engagement.",
            footer=[_team(play, side), f": propose your actions.{turns}"],
            buttons=[PROPOSE, ready_button(state.prompt()), *again, requests.ASK, drills.WRITE],
        )
    _post_to_control(play, "The teams are drafting. Their actions appear here as they come in.")
    for action in undecided(play) if state.turn > 1 else ():
        action_cards.show(play, action)


def _approve(play: IwxPlay) -> None:
    calls: list[Text] = []
    for side in SIDES:
        s3 = control.staffed(play.table, f"s3-{side}")
        waiting = [action.id for action in undecided(play) if action.side == side]
        meaning = " (the operations officer)" if play.state.turn == 1 else ""
        ruling = [
            f"Your S3{meaning}, ",
            play.table.who(*s3),
            ", now rules on each action. You can still edit and propose.",
        ]
        _post(play, side, ruling, buttons=[PROPOSE])
        ask = [play.table.who(*s3, ping=True), f": rule on {listed(waiting)}."]
        calls.append(ask if waiting else f"{side.upper()} has proposed nothing yet.")
    _post_to_control(play, *calls, _cap_for_control(play))
    for action in undecided(play):
        action_cards.bring_down(play, action)


def _engage(play: IwxPlay) -> None:
    drills.verify_unattended(play)
    for side in () if play.table.in_dms else SIDES:
        go = card(
            None, ["The debates are in ", play.table.where(ENGAGEMENT), ". You are mentioned when you are wanted."]
        )
        play.prompt(notices.side(side), go, "move", until=play.state.prompt())
    _post(
        play,
        ENGAGEMENT,
        [bold("Where things stand: "), said(situation)] if (situation := scene_of(play).situation) else None,
        "Each action is presented, debated, scored and rolled. This board shows what both sides know.",
    )
    play.tell(notices.EVERYONE, board_card(play, ENGAGEMENT), "board")
    for action in play.state.actions.values() if not staff.has_step3(play) else ():
        if action.standing == "approved":
            action_cards.bring_down(play, action)
    running_order.draw_up(play)


def _sum_up(play: IwxPlay) -> None:
    state, closing = play.state, scene_of(play).closing
    for action in state.actions.values():
        if not action.hearing:
            action_cards.put_away(play, action)
    play.tell(notices.EVERYONE, summary.of_the_turn(play), "summary")
    play.tell(notices.EVERYONE, board_card(play, ENGAGEMENT), "board")
    for name in (*SIDES, CONTROL):
        play.record(notices.side(name), board_card(play, name), "board")
    _post(play, ENGAGEMENT, *summary.caution(play))
    narrators = control.staffed(play.table, "narrator")
    if not narrators:
        storyline.follow_the_results(play)
        sum_up_unattended(play)
        return
    buttons = [Button(label="Narrate the turn", command="narrate", prompt=state.prompt(), style="good")]
    buttons += [Button(label="Post it as prepared", command="recount", prompt=state.prompt())] if closing else []
    buttons += ending.BUTTONS if state.turn >= play.options.turns else storyline.buttons(play)
    _post_to_control(
        play,
        [play.table.who(*narrators, ping=True), ": tell the story of the turn."],
        [bold("The storyline has: "), said(closing)] if closing else None,
        storyline.standing_words(play),
        buttons=buttons,
    )


def sum_up_unattended(play: IwxPlay) -> None:
    if closing := scene_of(play).closing:
        telling.narrate(play, None, closing)
    play.state.summed_up = True


def warn(play: IwxPlay, seconds_left: int) -> None:
    """In a live game a step's clock only warns. It is the lead who moves the game on."""
    state = play.state
    words = (
        f"{spoken(seconds_left)} left in step {state.step}." if seconds_left else f"Step {state.step} has had its time."
    )
    data = {"phase": f"step-{state.step}", "seconds_left": seconds_left}
    for side in SIDES if state.step <= 3 else ():
        waits = "" if seconds_left else " The lead will move on shortly."
        play.warn(notices.side(side), card(None, words + waits, tone="warning"), data, until=state.prompt())
    call = None if seconds_left else [play.table.who(play.table.lead.id, ping=True), ": "]
    buttons = [Button(label="Add time", command="extend")]
    buttons += [next_step_button(progress_of(play))] if state.step != 4 else []
    content = card(None, [call, words], buttons=buttons, tone="warning")
    play.warn(control.leads_desk(play.table), content, data, until=state.prompt())
