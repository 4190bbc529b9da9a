"""Calling on whoever must act. An edit alerts nobody, so each call is a short message of its own."""

from collections.abc import Sequence

from engine.core import notices
from engine.core.cards import Button, Text, card, clipped, joined, said
from engine.core.evaluation.subjects import note_on_latest
from engine.core.notices import Audience
from engine.core.people import CONTROL, eyes_of
from engine.parts.control import by_message
from engine.rules.matrix import buttons, cards, hearing, seats
from engine.rules.matrix.seats import TIMER, MatrixPlay

TITLE_LENGTH = 100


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


def _task(play: MatrixPlay) -> tuple[Text, str]:
    """Where things stand, and what is wanted of the umpire."""
    step, argument = play.state.step, play.state.step.argument
    if step.phase == "summing-up":
        return f"Turn {play.state.turn} is over.", "sum up, and give the sides time to negotiate."
    if step.phase == "judging":
        return "The objectives have been read out.", "which were met?"
    if step.phase in ("argue", "write"):
        return ["Nobody plays ", joined(cards.name(play, side) for side in seats.sides_awaited(play)), "."], "argue."
    if argument is None:
        return ["A secret argument from ", cards.name(play, step.side), "."], "go on when you are ready."
    about = [f"Argument {argument.number}: ", said(clipped(argument.title, TITLE_LENGTH)), "\n"]
    if step.phase == "result":
        return [about, cards.result_line(argument)], "tell what happens, and go on."
    silent = joined(cards.name(play, side) for side in seats.sides_awaited(play) if step.phase == "reasons")
    news = [about, f"{cards.tally(argument).capitalize()}.", [" Yet to speak: ", silent, "."] if silent else None]
    return news, "settle it when the sides have had their say." if silent else "settle it."


def _call_the_umpire(play: MatrixPlay, *, again: bool) -> None:
    """It is kept true as reasons come in. Live, the umpire is at the table, and is mentioned once an argument."""
    state, (news, ask) = play.state, _task(play)
    view = play.rules.view(play, eyes_of(CONTROL))
    moves = buttons.for_the_umpire(view)
    if state.step.phase == "result" and view.tracks.rows:
        moves.append(Button(label="Move a track", command="track", form=True))
    if state.step.phase == "result":
        moves.append(note_on_latest("outcome"))
    ping = by_message(play) or state.step.phase != "result"
    footer = [play.table.who(*seats.umpires(play), ping=ping), f": {ask}"]
    content = card(None, news, footer=footer, buttons=buttons.at(state.prompt, moves), tone="control")
    key = f"umpire.{state.moment}"
    shown = next((live.card for live in play.table.live_cards if live.key == key), None)
    if shown is None or (shown.lines, shown.buttons) != (content.lines, content.buttons):
        play.prompt(notices.CONTROL, content, "umpire", key=key, until=state.prompt)
        play.notices[-1].quiet = again
