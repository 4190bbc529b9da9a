"""The three endings (chapter IV, E): domination, the last round, and time."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.refusal import listed
from engine.rules.cyberwar.network import SERVERS, is_base
from engine.rules.cyberwar.scenario import Options
from engine.rules.cyberwar.state import State


class Score(NamedTuple):
    owned: int
    exploited: int
    """Breaks a tie."""


class Ending(NamedTuple):
    winners: list[str]
    """None for a draw, and two for an alliance, the larger first."""
    reason: str
    tied: Sequence[str] = ()
    """The sides that share a draw."""


def standings(state: State) -> dict[str, Score]:
    """The leader first."""
    scores = {
        side: Score(len(state.owned(side)), sum(not is_base(name) for name in state.exploited(side)))
        for side in state.standing
    }
    return dict(sorted(scores.items(), key=lambda pair: pair[1], reverse=True))


def ending(state: State, options: Options) -> Ending | None:
    scores = standings(state)
    if not scores:
        return Ending([], "Every side is out, so it is a draw.")
    leader = next(iter(scores))
    owners = {state.nodes[name].owner for name in SERVERS if not state.nodes[name].denied}
    bloc = [side for side in scores if side in (leader, state.ally_of(leader))]
    names, verb = listed(side.upper() for side in bloc), "are allies, and have" if len(bloc) > 1 else "has"
    if len(scores) == len(bloc) < len(state.players):
        return Ending(bloc, f"{names} {verb} outlasted every other side.")
    if owners and owners <= set(bloc):
        return Ending(bloc, f"{names} {verb} taken every server on the board.")
    if state.round < options.rounds and not state.time_is_up:
        return None
    why = "Time is up." if state.time_is_up else f"Round {state.round} was the last."
    level = [side for side, score in scores.items() if score.owned == scores[leader].owned]
    tied = [side for side in level if scores[side] == scores[leader]]
    if len(tied) > 1:
        return Ending([], f"{why} {listed(side.upper() for side in tied)} are level, so it is a draw.", tied)
    how = "wins the tie by exploiting more servers" if len(level) > 1 else "owns the most servers"
    return Ending([leader], f"{why} {leader.upper()} {how}.")
