"""What one viewer may know. A side's view is its own `Player` and the public facts; the true board is not in it."""

from dataclasses import dataclass, field
from typing import TypeAlias

from engine.core.people import Viewer
from engine.core.play import Play
from engine.rules.cyberwar.scenario import Options, Scenario
from engine.rules.cyberwar.state import Player, State

Game: TypeAlias = Play[State, Scenario, Options, "View"]


@dataclass(frozen=True)
class Features:
    """The options that players may know of, and that bear on what they can do."""

    odds: bool = True
    messages: bool = True
    support: bool = False
    alliances: bool = False
    rebuilding: bool = False


@dataclass(frozen=True)
class Seat:
    """All that one side knows."""

    side: str
    player: Player
    round: int
    rounds: int
    rivals: list[str]
    """The other sides that are still in the game."""
    features: Features
    locked_until: int = 0
    """The last round of the ransomware on its base."""
    hostages: dict[str, int] = field(default_factory=dict)
    """The sides that it holds to ransom, each with the last round."""
    ally: str = ""
    suitors: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class View:
    round: int
    rounds: int
    sides: list[str]
    out: list[str]
    keeper: bool
    """The viewer may move the game on."""
    waiting_for: list[str]
    seat: Seat | None = None
    truth: State | None = None
    """For control, and for everyone once the game is over."""
    over: bool = False


def seat_of(state: State, options: Options, side: str) -> Seat:
    ransom = state.ransoms.get(side)
    rivals = [other for other in state.standing if other != side]
    return Seat(
        side=side,
        player=state.players[side],
        round=state.round,
        rounds=max(options.rounds, state.round),
        rivals=rivals,
        features=Features(
            options.odds,
            options.messages,
            options.support,
            options.alliances and options.players != "2",
            options.rebuilding,
        ),
        locked_until=ransom.last_round if ransom else 0,
        hostages={victim: held.last_round for victim, held in state.ransoms.items() if held.side == side},
        ally=state.ally_of(side),
        suitors=[other for other in rivals if state.players[other].courting == side],
    )


def deciders(play: Game, side: str) -> list[str]:
    """Who gives a side's orders. A computer player leaves it to any people on its team."""
    team = play.table.team(side)
    return [person for person in team if not play.table.people[person].is_computer] or team


def only_computers(play: Game, side: str) -> bool:
    team = play.table.team(side)
    return bool(team) and all(play.table.people[person].is_computer for person in team)


def view_of(play: Game, viewer: Viewer) -> View:
    state, over = play.state, play.game.stage == "over"
    owing = [side for side in state.standing if viewer.knows(side) and not state.players[side].ready]
    return View(
        round=state.round,
        rounds=max(play.options.rounds, state.round),
        sides=play.game.sides,
        out=[side for side, player in state.players.items() if player.out],
        keeper=viewer.lead or viewer.chief,
        waiting_for=[person for side in owing for person in deciders(play, side)],
        seat=seat_of(state, play.options, viewer.side) if viewer.side and viewer.side in state.players else None,
        truth=state if state.players and (viewer.control or over) else None,
        over=over,
    )
