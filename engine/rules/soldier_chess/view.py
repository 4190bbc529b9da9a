"""The game as one viewer may know it: the public battlefield, and the plans that are theirs to see."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.core.people import Viewer
from engine.core.play import Play
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.movement import playable_position
from engine.rules.soldier_chess.scenario import Options, Scenario
from engine.rules.soldier_chess.state import Battle, Plan, State
from engine.rules.soldier_chess.units import SIDES, Side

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

    @property
    def battle(self) -> Battle:
        return self.field.battle

    @property
    def plan(self) -> Plan | None:
        return self.plans[self.side] if self.side else None

    @property
    def has_move(self) -> bool:
        return self.battle.phase != "plan" and self.side == self.battle.side


ChessPlay: TypeAlias = Play[State, Scenario, Options, View]


def field_of(play: ChessPlay) -> Battlefield:
    return Battlefield.of(play.state.battle, play.scenario, play.options)


def view_of(play: ChessPlay, viewer: Viewer) -> View:
    stage, field = play.game.stage, field_of(play)
    if stage == "lobby" and play.options.position:
        field = Battlefield.of(Battle(position=playable_position(play.options.position)), play.scenario, play.options)
    return View(
        viewer=viewer,
        side=next((side for side in SIDES if side == viewer.side), None),
        field=field,
        plans={side: play.state.plans[side] for side in SIDES if viewer.knows(side) or stage == "over"},
        teams={side: play.table.team(side) for side in SIDES},
        stage=stage,
        paused=play.clock.paused,
    )


def prompt_of(battle: Battle) -> str:
    """`plan`, `12w.move` or `12w.follow-up`."""
    return "plan" if battle.phase == "plan" else f"{battle.turn}{battle.side[0]}.{battle.phase}"
