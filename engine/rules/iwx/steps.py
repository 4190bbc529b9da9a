"""The five steps of a turn, and what each room is told as one opens (rulebook 2.1 to 2.5)."""

from engine.core import notices
from engine.core.cards import Button, Card, Text, bold, card, joined, line, said
from engine.core.durations import spoken
from engine.core.people import CONTROL, ENGAGEMENT, eyes_of
from engine.core.refusal import Refusal, counted, listed
from engine.rules.iwx import action_cards, debate, narration, running_order
from engine.rules.iwx.ground import hooks as ground
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.sequence import STEP_TIMER, STEPS
from engine.rules.iwx.verdicts import awaiting_verdict
from engine.rules.iwx.view import IwxPlay, board_picture, staffed, view_of

PROPOSE = Button(label="Propose an action", command="propose", style="primary")


def ready_button(prompt: str) -> Button:
    return Button(label="We are ready", command="ready", prompt=prompt, style="good")


def next_step_buttons(turn: int, turns: int, step: int, prompt: str) -> list[Button]:
    if step == 5 and turn >= turns:
        return [Button(label="End the game", command="end", prompt=prompt, form=True, style="primary")]
    label = f"Start turn {turn + 1}" if step == 5 else f"Go to step {step + 1}"
    return [Button(label=label, command="next", prompt=prompt, style="primary")]


def heading(turn: int, step: int) -> str:
    return f"Turn {turn}, step {step}: {STEPS[step].name.lower()}"


def advance(play: IwxPlay, skip: bool) -> None:
    """The lead's `next`."""
    state, hearing = play.state, play.state.hearing
    if hearing and hearing.timed and not skip:
        debate.end_phase(play, hearing)
        return
    if hearing and not hearing.settled:
        if not skip:
            owed = "announce its target" if hearing.phase == "scoring" else "roll for the presenter"
            raise Refusal(f"{hearing.label} has not been rolled. You can {owed}, or pass over it with: next skip=yes")
        debate.pass_over(play, hearing)
    if state.step == 4 and state.queue:
        debate.open_next(play)
    elif state.step < len(STEPS):
        open_step(play, state.step + 1)
    elif state.turn < play.options.turns:
        open_turn(play)
    else:
        play.finish(None, f"All {counted(state.turn, 'turn')} are played. Control names the winning team, if any.")


def open_turn(play: IwxPlay) -> None:
    """Finished business leaves the state. Deferred actions come back as drafts, with their presenters."""
    state = play.state
    state.turn += 1
    ground.open_turn(state.ground, play.scenario, state.turn)
    state.actions = {key: act for key, act in state.actions.items() if act.standing in ("draft", "deferred")}
    for action in state.actions.values():
        action.standing, action.hearing = "draft", None
    state.hearings, state.benches, state.drafts, state.approved, state.imposed = {}, {}, {}, [], []
    if state.last_telling:
        state.last_telling.hearing = None
    open_step(play, 1)


def open_step(play: IwxPlay, step: int) -> None:
    state = play.state
    if step == 4:
        _defer_the_undecided(play)
    state.step, state.ready, state.in_hand, state.roll_off = step, [], None, None
    warnings = [minutes * 60 for minutes in STEPS[step].warnings]
    play.start_timer(STEP_TIMER, STEPS[step].minutes * 60, phase=f"step-{step}", warnings=warnings, waits=True)
    play.record(
        notices.EVERYONE, card(heading(state.turn, step)), "step", {"step": step, "seconds": STEPS[step].minutes * 60}
    )
    {1: _brief, 2: _plan, 3: _approve, 4: _engage, 5: _sum_up}[step](play)


def _post(play: IwxPlay, room: str, *lines: Text, footer: Text = None, buttons: list[Button] | None = None) -> None:
    """A room's card for this step, with the step's clock."""
    state = play.state
    content = card(heading(state.turn, state.step), *lines, footer=footer, buttons=buttons or [], tone=room)
    play.post(notices.side(room), content, "step", {"step": state.step}, until=state.prompt(), timer=STEP_TIMER)


def _post_to_control(play: IwxPlay, *lines: Text, buttons: list[Button] | None = None) -> None:
    state = play.state
    move_on = next_step_buttons(state.turn, play.options.turns, state.step, state.moment)
    _post(play, CONTROL, *lines, buttons=[*(buttons or []), *move_on])


def _board(play: IwxPlay, room: str) -> Card:
    return card(None, pictures=[board_picture(view_of(play, eyes_of(room)))], tone=room)


def _team(play: IwxPlay, side: Side) -> Text:
    return play.table.who(*play.table.team(side), ping=True)


def _brief(play: IwxPlay) -> None:
    state, scenario = play.state, play.scenario
    turn = scenario.turn(state.turn)
    title = [f"Turn {state.turn} of {play.options.turns}: ", said(turn.title)]
    opening = card(title, said(turn.period), said(turn.situation), footer="Teams, your briefs are in your own rooms.")
    play.tell(notices.EVERYONE, opening, "situation")
    for side in SIDES:
        brief, sheet = turn.briefs[side], scenario.sides[side]
        first = state.turn == 1
        tools = [line("• ", bold(f"{tool.name}."), " ", said(tool.description)) for tool in sheet.capabilities]
        fields: list[tuple[str, Text]] = [
            ("You are", said(sheet.name) if first else None),
            ("Mission", said(sheet.mission) if first else None),
            ("Your situation", said(brief.situation)),
            ("The enemy", said(brief.enemy)),
            ("The population", said(brief.green)),
            ("Your task", said(brief.task)),
            (
                "Capabilities",
                joined(tools, "\n") if first else said(", ".join(tool.name for tool in sheet.capabilities)),
            ),
        ]
        content = card(
            [f"{side.upper()}'s brief. ", title], said(turn.period), said(turn.situation), fields=fields, tone=side
        )
        play.tell(notices.side(side), content, "brief")
        play.tell(notices.side(side), _board(play, side), "board")
        cap = f"Up to {counted(play.options.actions, 'action')} can be approved this turn."
        _post(
            play,
            side,
            cap,
            footer=[_team(play, side), ": read the brief and the board, and say when you are ready."],
            buttons=[ready_button(state.prompt())],
        )
    play.tell(notices.CONTROL, _board(play, CONTROL), "board")
    tasks = [
        line(bold(f"{side.upper()}'s task: "), said(turn.briefs[side].task)) for side in SIDES if turn.briefs[side].task
    ]
    _post_to_control(play, "Each side has its brief and its board.", *tasks)


def _plan(play: IwxPlay) -> None:
    state = play.state
    for side in SIDES:
        how = ": propose your actions here or by DM. Whoever proposes one presents it, so take turns."
        _post(play, side, footer=[_team(play, side), how], buttons=[PROPOSE, ready_button(state.prompt())])
    _post_to_control(play, "The teams are drafting. Their actions appear here as they come in.")
    for action in state.actions.values() if state.turn > 1 else ():
        action_cards.show(play, action)


def _approve(play: IwxPlay) -> None:
    calls: list[Text] = []
    for side in SIDES:
        s3 = staffed(play.table, f"s3-{side}")
        waiting = [action.id for action in awaiting_verdict(list(play.state.actions.values())) if action.side == side]
        _post(
            play,
            side,
            ["Your S3, ", play.table.who(*s3), ", now rules on each action. You can still edit and propose."],
            buttons=[PROPOSE],
        )
        ask = [play.table.who(*s3, ping=True), f": rule on {listed(waiting)}."]
        calls.append(ask if waiting else f"{side.upper()} has proposed nothing yet.")
    _post_to_control(play, *calls, f"The cap is {counted(play.options.actions, 'action')} a side.")
    for action in awaiting_verdict(list(play.state.actions.values())):
        action_cards.show_control(play, action)


def _defer_the_undecided(play: IwxPlay) -> None:
    for action in awaiting_verdict(list(play.state.actions.values())):
        action.standing = "deferred"
        action_cards.show(play, action)
        words = card(None, f"{action.id} had no verdict when step 3 ended, so it is kept for a later turn.")
        play.tell(notices.side(action.side), words, "verdict", {"id": action.id, "verdict": "deferred"})


def _engage(play: IwxPlay) -> None:
    for side in SIDES:
        play.post(
            notices.side(side), card(None, [_team(play, side), ": go to ", play.table.where(ENGAGEMENT), "."]), "move"
        )
    _post(
        play, ENGAGEMENT, "Each action is presented, debated, scored and rolled. This board shows what both sides know."
    )
    play.tell(notices.EVERYONE, _board(play, ENGAGEMENT), "board")
    running_order.draw_up(play)


def _sum_up(play: IwxPlay) -> None:
    state = play.state
    play.tell(notices.EVERYONE, narration.summary(play), "summary")
    play.tell(notices.EVERYONE, _board(play, ENGAGEMENT), "board")
    for room in (*SIDES, CONTROL):
        play.record(notices.side(room), _board(play, room), "board")
    _post(
        play, ENGAGEMENT, "You heard more here than your commanders know. Plan only on what your side would have seen."
    )
    narrators = play.table.who(*staffed(play.table, "narrator"), ping=True)
    narrate = Button(label="Narrate the turn", command="narrate", prompt=state.prompt(), style="good")
    _post_to_control(play, [narrators, ": tell the story of the turn."], buttons=[narrate])


def warn(play: IwxPlay, seconds_left: int) -> None:
    """A step's clock only warns. It is the lead who moves the game on."""
    state = play.state
    words = (
        f"{spoken(seconds_left)} left in step {state.step}." if seconds_left else f"Step {state.step} has had its time."
    )
    data = {"phase": f"step-{state.step}", "seconds_left": seconds_left}
    for side in SIDES if state.step <= 3 else ():
        waits = "" if seconds_left else " Control will move on shortly."
        play.post(notices.side(side), card(None, words + waits, tone="warning"), "warning", data)
    call = None if seconds_left else [play.table.who(play.table.lead.id, ping=True), ": "]
    buttons = [Button(label="Add time", command="extend")]
    if state.step != 4:
        buttons += next_step_buttons(state.turn, play.options.turns, state.step, state.moment)
    play.post(
        notices.CONTROL,
        card(None, [call, words], buttons=buttons, tone="warning"),
        "warning",
        data,
        until=state.prompt(),
    )
