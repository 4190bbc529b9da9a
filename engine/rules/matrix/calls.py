"""Calling on whoever must act. An edit alerts nobody, so each call is a short message of its own."""

from collections.abc import Sequence

from engine.core import notices
from engine.core.cards import Button, Text, card, joined
from engine.core.evaluation.subjects import note_on_latest
from engine.core.notices import Audience
from engine.parts.control import by_message
from engine.rules.matrix import buttons, cards, hearing, seats
from engine.rules.matrix.seats import TIMER, MatrixPlay


def send(play: MatrixPlay) -> None:
    """After the game has come to rest, so that nobody is called to a step that is over."""
    prompted = play.state.prompted
    if "players" not in prompted:
        prompted.append("players")
        _call_the_players(play)
    if seats.umpires(play) and seats.is_the_umpires_move(play):
        _call_the_umpire(play, again="umpire" in prompted)
        prompted += [] if "umpire" in prompted else ["umpire"]


def _call(play: MatrixPlay, to: Audience, people: Sequence[str], news: Text, ask: str, *moves: Button) -> None:
    state, timer = play.state, play.clock.timers.get(TIMER)
    footer = [play.table.who(*people, ping=True), ": " if people else None, ask]
    content = card(None, news, footer=footer, buttons=buttons.at(state.prompt, list(moves)), tone=state.step.side)
    data = {"phase": state.step.phase, **({"seconds": round(timer.length)} if timer else {})}
    play.prompt(
        to, content, "clock" if timer else "floor", data, until=state.prompt, timer=TIMER, whose=list(people) or None
    )


def _call_the_players(play: MatrixPlay) -> None:
    state, step, everyone = play.state, play.state.step, notices.EVERYONE
    team, own_room = play.table.team(step.side), notices.side(step.side)
    news: Text
    ask = "how do things turn out in the long run, and why?" if state.long_run else "what happens, and why?"
    match step.phase:
        case "argue":
            news = ["The floor goes to ", cards.name(play, step.side), "."]
            _call(play, everyone, team, news, ask if team else "", *([buttons.ARGUE, buttons.PASS] if team else []))
        case "write":
            players = [person for side in play.game.sides for person in play.table.team(side)]
            words = "All sides write their arguments at once, in secret. They are then heard in order."
            _call(play, everyone, players, words, ask, buttons.ARGUE, buttons.PASS)
        case "sealed":
            argument = hearing.in_hand(play)
            news = [f"Argument {argument.number} goes to {'a vote' if argument.method == 'vote' else 'estimates'}."]
            ask = "does it happen?" if argument.method == "vote" else "how likely is it?"
            _call(play, everyone, seats.poll(play).voters, news, ask, *buttons.for_everyone("sealed", argument))
        case "roll" if team and step.argument and step.argument.target:
            news = [f"Your argument needs {step.argument.target.words}."]
            _call(play, own_room, team, news, "roll for it.", buttons.ROLL)
        case "reroll" if team and step.argument:
            news = [f"You rolled {cards.thrown(step.argument.throws[0])}, which fails."]
            _call(play, own_room, team, news, "spend a fail chit to roll again?", *buttons.SECOND_CHANCE)
        case "summing-up" if not seats.umpires(play):
            _call(play, everyone, seats.players_awaited(play), "The turn is over.", "are you ready?", buttons.READY)
        case "judging" if jurors := seats.jury(play).voters:
            words = "You judge each other. An objective is met if most of the other players say so."
            _call(play, everyone, jurors, words, "which were met?", buttons.JUDGE)


def _task(play: MatrixPlay) -> Text:
    """What is wanted of the umpire."""
    step, argument = play.state.step, play.state.step.argument
    if step.phase == "summing-up":
        return f"sum up turn {play.state.turn}, and give the sides time to negotiate."
    if step.phase == "judging":
        return "which of the objectives were met?"
    awaited = [cards.name(play, side) for side in seats.sides_awaited(play)]
    if step.phase in ("argue", "write"):
        return ["nobody plays ", joined(awaited), ", so argue for them."]
    if argument is None:
        return ["go on when you have read the secret argument from ", cards.name(play, step.side), "."]
    if step.phase == "result":
        return f"tell what comes of argument {argument.number}, and go on."
    if step.phase == "reasons" and awaited:
        return [f"settle argument {argument.number} when all have had their say. Yet to speak: ", joined(awaited), "."]
    return f"settle argument {argument.number}."


def _call_the_umpire(play: MatrixPlay, *, again: bool) -> None:
    """One line, since the panel below it has the rest. Live, the umpire is mentioned once an argument."""
    state = play.state
    is_result = state.step.phase == "result"
    umpires = play.table.who(*seats.umpires(play), ping=by_message(play) or not is_result)
    note = [note_on_latest("outcome")] if is_result else []
    content = card(None, [umpires, ": ", _task(play)], buttons=buttons.at(state.prompt, note), tone="control")
    key = f"umpire.{state.moment}"
    shown = next((live.card for live in play.table.live_cards if live.key == key), None)
    if shown is None or (shown.lines, shown.buttons) != (content.lines, content.buttons):
        play.prompt(notices.CONTROL, content, "umpire", key=key, until=state.prompt)
        play.notices[-1].quiet = again
