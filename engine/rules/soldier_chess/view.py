"""The game as one viewer may know it: the public battlefield, and the plans that are theirs to see."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from engine.core.people import Viewer
from engine.core.play import Play
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.movement import playable_position
from engine.rules.soldier_chess.scenario import Options, Scenario
from engine.rules.soldier_chess.state import Battle, Plan, State
from engine.rules.soldier_chess.units import ENEMY, SIDES, Side

TIMER = "phase"


@dataclass(frozen=True)
class View:
    viewer: Viewer
    side: Side | None
    field: Battlefield
    plans: dict[Side, Plan]
    teams: dict[Side, list[str]]
    stage: str
    paused: bool
    against_computer: bool = False

    @property
    def battle(self) -> Battle:
        return self.field.battle

    @property
    def plan(self) -> Plan | None:
        return self.plans[self.side] if self.side else None

    @property
    def has_move(self) -> bool:
        return self.battle.phase != "plan" and self.side == self.battle.side

    @property
    def may_follow_up(self) -> bool:
        """The viewer has moved, and step 5 is still open although the move is the enemy's."""
        return self.battle.follow_up is not None and self.side == ENEMY[self.battle.side] and self.stage == "running"

    @property
    def for_staff(self) -> "View":
        """The game as the viewer's staff tools find it."""
        return replace(self, field=self.field.in_follow_up()) if self.may_follow_up else self


ChessPlay: TypeAlias = Play[State, Scenario, Options, View]


def field_of(play: ChessPlay) -> Battlefield:
    return Battlefield.of(play.state.battle, play.scenario, play.options)


def is_computer(play: ChessPlay, side: Side) -> bool:
    return all(play.table.people[person].is_computer for person in play.table.team(side))


def faces_a_computer(play: ChessPlay, side: Side) -> bool:
    """A rehearsal's stand-in is one too."""
    return play.table.solo or (is_computer(play, ENEMY[side]) and not is_computer(play, side))


def view_of(play: ChessPlay, viewer: Viewer) -> View:
    stage, field = play.game.stage, field_of(play)
    if stage == "lobby" and play.options.position:
        field = Battlefield.of(Battle(position=playable_position(play.options.position)), play.scenario, play.options)
    own = next((side for side in SIDES if side == viewer.side), None)
    return View(
        viewer=viewer,
        side=own,
        field=field,
        plans={side: play.state.plans[side] for side in SIDES if viewer.knows(side) or stage == "over"},
        teams={side: play.table.team(side) for side in SIDES},
        stage=stage,
        paused=play.clock.paused,
        against_computer=own is not None and faces_a_computer(play, own),
    )


def prompt_of(battle: Battle) -> str:
    """`plan`, `12w.move` or `12w.follow-up`. A move that was chosen before a follow-up must not be made after it."""
    if battle.phase == "plan":
        return "plan"
    return f"{battle.turn}{battle.side[0]}{'2' if battle.followed_up else ''}.{battle.phase}"
