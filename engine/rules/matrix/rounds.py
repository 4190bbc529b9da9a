"""The order of play: each side's argument, the summing up, and after the last turn the long run."""

from engine.core import notices
from engine.core.cards import Button, Remediable, Text, bold, card, clipped, joined, line, said
from engine.core.people import Viewer
from engine.parts.control import by_message, is_held
from engine.parts.facilitated import turns
from engine.rules.matrix import buttons, cards, ending, hearing, seats
from engine.rules.matrix.seats import TIMER, MatrixPlay
from engine.rules.matrix.state import UNSETTLED, Draft, Step
from engine.rules.matrix.steps import enter

SUMMARY_LENGTH = 160


def open_turn(play: MatrixPlay) -> None:
    in_place = play.state.turn == 0 and seats.workable(play, play.options.method) != play.options.method
    no_umpire = "There is no umpire, so you will all estimate each argument's chance." if in_place else None
    turns.open_turn(play, cards.open_tracks(play) if play.scenario.map else None, no_umpire)
    _open_round(play)


def _open_long_run(play: MatrixPlay) -> None:
    state = play.state
    state.long_run = True
    state.drafts = {side: draft for side, draft in state.drafts.items() if not draft.secret}
    news = card(
        "The long run",
        "Each side makes one last argument: how does all this turn out in the years ahead?",
        "Then the secret objectives are read out and judged." if seats.sides_judged_by(play, None) else None,
        tone="control",
    )
    play.tell(notices.EVERYONE, news, "long-run")
    _open_round(play)


def _open_round(play: MatrixPlay) -> None:
    state = play.state
    state.together = by_message(play) if play.options.together is None else play.options.together
    state.had_the_floor, state.settled, state.step = [], [], Step()
    if state.together:
        enter(play, "write")
    else:
        pass_the_floor(play)


def _close_the_writing(play: MatrixPlay) -> None:
    state = play.state
    if silent := [cards.name(play, side) for side in seats.actors(play) if side not in state.drafts]:
        play.tell(notices.EVERYONE, card(None, ["No argument from ", joined(silent), "."]), "pass")
    state.sealed, state.drafts = state.drafts, {}
    pass_the_floor(play)


def pass_the_floor(play: MatrixPlay) -> None:
    """To the next side in the order of play. After the last, the round is over."""
    state, sides = play.state, play.game.sides
    if state.step.argument:
        state.settled.append(state.step.argument)
    state.step = Step()
    if state.interrupted:
        state.step, state.interrupted = state.interrupted, None
        enter(play, state.step.phase)
        if state.step.argument:
            back = card(None, f"Back to argument {state.step.argument.number}.")
            play.prompt(notices.EVERYONE, back, "floor", until=state.prompt)
            play.spend(notices.EVERYONE, cards.key_of(state.step.argument))  # it goes on at the foot of the room
            cards.show(play, state.step.argument, "argument")
        return
    waiting = state.sealed if state.together else (*seats.actors(play), *state.drafts)
    side = next((side for side in sides if side in waiting and side not in state.had_the_floor), None)
    if side is None:
        _close_the_round(play)
        return
    state.had_the_floor.append(side)
    if state.together:
        present(play, side, state.sealed.pop(side))
    elif side in state.drafts and not play.table.team(side):
        present(play, side, state.drafts.pop(side))
    else:
        state.step.side = side
        enter(play, "argue")


def present(play: MatrixPlay, side: str, draft: Draft) -> None:
    """A secret argument uses up the side's turn, and waits until it is triggered."""
    draft.turn = play.state.turn
    play.state.have_argued = sorted({*play.state.have_argued, side})
    if not draft.secret:
        hearing.open_argument(play, side, draft)
        return
    made = play.state.secrets.setdefault(side, [])
    made.append(draft)
    news = card(None, ["A secret argument from ", cards.name(play, side), "."], tone=side)
    play.tell(notices.EVERYONE, news, "secret", {"side": side, "number": len(made)})
    trigger = [Button(label="Trigger it", command=f"trigger {side}-{len(made)}")]
    for audience, is_theirs in ((notices.side(side), not seats.umpires(play)), (notices.CONTROL, True)):
        content = cards.draft_card(["Secret argument: ", cards.name(play, side)], draft, side)
        content.lines.append(line("It is heard when it is triggered."))
        content.buttons = trigger if is_theirs else []
        play.post(audience, content, "secret-argument", key=f"secret.{side}-{len(made)}")
    play.record(notices.side(side), content, "secret-argument")
    play.state.step = Step(side=side)
    enter(play, "result")


def trigger(play: MatrixPlay, secret: str) -> None:
    """It is heard at once. Whatever it interrupts goes on afterwards."""
    state, (side, _, number) = play.state, secret.rpartition("-")
    draft, state.secrets[side][int(number) - 1] = state.secrets[side][int(number) - 1], None
    if draft is None:
        return
    if state.step.phase != "result":
        state.interrupted = state.step
    elif state.step.argument:
        state.settled.append(state.step.argument)
    for audience in (notices.side(side), notices.CONTROL):
        spent = cards.draft_card(["Secret argument, now triggered: ", cards.name(play, side)], draft, side)
        play.post(audience, spent, "secret-argument", key=f"secret.{secret}")
    hearing.open_argument(play, side, draft)


def _close_the_round(play: MatrixPlay) -> None:
    state = play.state
    if state.long_run:
        ending.open_judging(play)
        return
    results: list[Text] = [
        [cards.name(play, one.side), ": ", said(clipped(one.title, SUMMARY_LENGTH)), " ", bold(f"({one.result})")]
        for one in state.settled
    ]
    results += [
        [cards.name(play, side), ": a secret argument"]
        for side, drafts in state.secrets.items()
        if any(draft and draft.turn == state.turn for draft in drafts)
    ]
    standing = cards.standing(play.rules.view(play, Viewer()), state.chits, state.modifiers)
    summary = card(f"Turn {state.turn}: summing up", *results or ["No argument was heard."], *standing, tone="control")
    if state.together and not seats.umpires(play):  # the sides can negotiate while they write
        play.tell(notices.EVERYONE, summary, "summing-up")
        _leave_the_turn(play)
        return
    summary.footer, summary.buttons = line("Now is the time to negotiate."), [turns.TALKS]
    enter(play, "summing-up")
    play.tell(notices.EVERYONE, summary, "summing-up", until=state.prompt)


def _leave_the_turn(play: MatrixPlay) -> None:
    if not turns.is_last(play):
        open_turn(play)
    elif play.options.ending:
        _open_long_run(play)
    else:
        play.finish(None)


def end_the_step(play: MatrixPlay) -> None:
    """As when its time runs out. What only the umpire can decide is left to them."""
    step = play.state.step
    match step.phase:
        case "argue":
            play.tell(notices.EVERYONE, card(None, ["No argument from ", cards.name(play, step.side), "."]), "pass")
            pass_the_floor(play)
        case "write":
            _close_the_writing(play)
        case "reasons" | "sealed" if seats.is_polling(play):
            hearing.reveal(play)
        case "reasons":
            step.done = list(play.game.sides)
        case "roll":
            hearing.roll(play)
        case "reroll":
            hearing.settle(play, success=False)
        case "result":
            pass_the_floor(play)
        case "summing-up":
            _leave_the_turn(play)
        case "judging":
            ending.close(play)


def advance(play: MatrixPlay, skip: bool) -> None:
    """The lead's `next`. It throws no dice and decides nothing in the umpire's place."""
    step, argument = play.state.step, play.state.step.argument
    if argument and step.phase in UNSETTLED and skip:
        argument.basis, argument.target, argument.throws = "It was dropped without a result.", None, []
        step.phase = "result"
        cards.record(play, argument, "dropped")
        cards.show(play, argument, "argument")
        pass_the_floor(play)
    elif argument and step.phase == "reasons" and argument.method == "pros-cons":
        hearing.count_reasons(play)
    elif argument and step.phase == "reasons" and seats.is_polling(play) and seats.umpires(play) and not step.answers:
        enter(play, "sealed")
        cards.show(play, argument, "argument")
    elif step.phase in ("reasons", "ruling", "roll") and not seats.is_polling(play) and seats.umpires(play):
        view = play.view
        remedies = buttons.for_the_umpire(view) if play.actor.control else []
        drop = Button(label="Drop the argument", command="next skip=yes")
        words = "This argument has no result yet. Settle it first, or drop it."
        raise Remediable(words, buttons.at(view.prompt, [*remedies, drop]))
    else:
        end_the_step(play)


def _is_finished(play: MatrixPlay) -> bool:
    """Nobody has anything left to do in this step."""
    phase = play.state.step.phase
    if seats.players_awaited(play) or is_held(play, TIMER):
        return False
    if not seats.umpires(play):
        return True
    if phase == "write":
        return not seats.sides_awaited(play)
    if phase == "judging":
        return bool(seats.jury(play).voters)
    return seats.is_polling(play) and bool(seats.counted_answers(play))


def carry_on(play: MatrixPlay) -> None:
    """Go on by itself for as long as nobody is awaited."""
    while play.game.stage == "running":
        step = play.state.step
        open_one = step.argument if step.phase in ("reasons", "ruling") else None
        if open_one and (method := seats.workable(play, open_one.method)) != open_one.method:  # the umpire has gone
            open_one.method = method
            enter(play, "sealed")
            cards.show(play, open_one, "argument")
        if not _is_finished(play):
            return
        end_the_step(play)
