"""Who umpires, who votes, and whom each step waits for."""

from typing import Any, TypeAlias

from engine.core.play import Play
from engine.parts.ballot import Ballot
from engine.parts.control import by_message, staffed
from engine.parts.facilitated.turns import in_play
from engine.rules.matrix.methods import SEALED, Method
from engine.rules.matrix.scenario import Options, Scenario
from engine.rules.matrix.state import State, Verdict

MatrixPlay: TypeAlias = Play[State, Scenario, Options, Any]
TIMER = "step"


def umpires(play: MatrixPlay) -> list[str]:
    """Nobody, in a club whose lead plays."""
    return staffed(play.table, "umpire", "facilitator")


def workable(play: MatrixPlay, method: Method) -> Method:
    return method if method in SEALED or umpires(play) else "estimate"


def players_decide(play: MatrixPlay) -> bool:
    return workable(play, play.options.method) in SEALED


def actors(play: MatrixPlay) -> list[str]:
    """The sides that get the floor. If nobody plays at all, control speaks for every one."""
    return in_play(play) or play.game.sides


def is_polling(play: MatrixPlay) -> bool:
    """Estimates and votes can be given while reasons still come in."""
    step = play.state.step
    return step.phase in ("reasons", "sealed") and step.argument is not None and step.argument.method in SEALED


def poll(play: MatrixPlay) -> Ballot[int]:
    """Every player estimates. The side that argues has no vote."""
    step = play.state.step
    barred = step.side if step.argument and step.argument.method == "vote" else None
    voters = [person for side in play.game.sides if side != barred for person in play.table.team(side)]
    return Ballot(play, step.answers, voters)


def counted_answers(play: MatrixPlay) -> dict[str, int]:
    """In order of play. Whoever has left the game no longer counts."""
    ballot = poll(play)
    return {voter: ballot.answers[voter] for voter in ballot.voters if voter in ballot.answers}


def sides_judged_by(play: MatrixPlay, side: str | None) -> list[str]:
    """Of those that have taken part."""
    took_part = {*actors(play), *play.state.have_argued}
    sheets = play.scenario.sides.items()
    return [other for other, sheet in sheets if sheet.objectives and other in took_part and other != side]


def jury(play: MatrixPlay) -> Ballot[Verdict]:
    """Objectives are judged by whoever settled the arguments."""
    players = [person for side in play.game.sides if sides_judged_by(play, side) for person in play.table.team(side)]
    return Ballot(play, play.state.verdicts, players if players_decide(play) else [])


def sides_awaited(play: MatrixPlay) -> list[str]:
    state, step = play.state, play.state.step
    match step.phase:
        case "argue" | "roll" | "reroll":
            return [step.side]
        case "write":
            return [side for side in actors(play) if side not in (*step.done, *state.drafts)]
        case "reasons" if not is_polling(play):
            return [side for side in in_play(play) if side not in (*step.done, step.side)]
        case "summing-up" if not umpires(play):
            return [side for side in in_play(play) if side not in step.done]
        case _:
            return []


def players_awaited(play: MatrixPlay) -> list[str]:
    if is_polling(play):
        return poll(play).owed
    if play.state.step.phase == "judging":
        return jury(play).owed
    return [person for side in sides_awaited(play) for person in play.table.team(side)]


def is_the_umpires_move(play: MatrixPlay) -> bool:
    """Live, the umpire closes the reasons when they see fit. By message, they wait until the sides have spoken."""
    if play.state.step.phase == "reasons" and not is_polling(play) and not by_message(play):
        return True
    return not players_awaited(play)
