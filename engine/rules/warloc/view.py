"""What one viewer may know. Moves, odds, refusals and computer players are all worked out from this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from engine.core.people import CONTROL, Viewer, eyes_of
from engine.core.play import Play
from engine.rules.warloc import hexes
from engine.rules.warloc.chart import SIDES, Chart, InstallationKind, Side
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.missions import Rating
from engine.rules.warloc.options import Options
from engine.rules.warloc.scenario import Scenario
from engine.rules.warloc.sheets import Place
from engine.rules.warloc.state import ARMS, Aircraft, Arm, Decision, Move, Phase, Sortie, State, Unit

Game: TypeAlias = Play[State, Scenario, Options, "View"]

ARM_OF: Mapping[Phase, Arm] = {"air": "air", "fires": "land", "move": "land", "combat": "land", "plan": "air"}


@dataclass(frozen=True, slots=True)
class View:
    scenario: Scenario
    options: Options
    viewer: Viewer
    side: Side | None
    """The viewer's."""
    over: bool
    round: int
    active: Side
    phase: Phase
    prompt: str
    """The moment: the phase's, with any decision's after it."""
    units: Mapping[str, Unit]
    unseen: Sequence[str]
    """Enemy units that are somewhere on the map."""
    aircraft: Mapping[str, Aircraft]
    due: Mapping[str, int]
    disabled: Sequence[str]
    captured: Sequence[str]
    tasking: Mapping[str, Sortie]
    sorties: Mapping[str, Sortie]
    moves: Mapping[Side, Sequence[Move]]
    strikes: Mapping[Side, Sequence[Hex]]
    moving: bool
    can_take_back: bool
    acted: Sequence[str]
    engaged: Sequence[str]
    decision: Decision | None
    ready: Sequence[tuple[Side, Arm]]
    commanders: Mapping[tuple[Side, Arm], Sequence[str]]
    names: Mapping[str, str]
    """Of the players."""
    standing: Mapping[str, str] = field(default_factory=dict)

    @property
    def chart(self) -> Chart:
        return self.scenario.chart

    @property
    def phase_prompt(self) -> str:
        return ".".join(self.prompt.split(".")[:3])

    def owner(self, key: str) -> Side:
        return self.scenario.owner[key]

    def units_of(self, side: Side) -> dict[str, Unit]:
        owner = self.scenario.owner
        return {key: unit for key, unit in self.units.items() if owner[key] == side}

    def aircraft_of(self, side: Side) -> dict[str, Aircraft]:
        owner = self.scenario.owner
        return {key: plane for key, plane in self.aircraft.items() if owner[key] == side}

    def unit_at(self, at: Hex) -> str | None:
        return next((key for key, unit in self.units.items() if unit.hex == at), None)

    def zones_of(self, side: Side) -> set[Hex]:
        return hexes.zones(unit.hex for unit in self.units_of(side).values())

    def power(self, key: str) -> int:
        return self.scenario.units[key].power[self.units[key].reduced]

    def fire(self, key: str) -> int:
        return self.scenario.units[key].fire[self.units[key].reduced]

    def rating(self, key: str, rating: Rating) -> int:
        """Of an aircraft, which is at full strength until it has arrived."""
        faces: tuple[int, int] = getattr(self.scenario.aircraft[key], rating)
        return faces[key in self.aircraft and self.aircraft[key].reduced]

    def allowance(self, key: str) -> int:
        """Movement points, less 1 while a logistics hub is out (rule 9.2)."""
        counter = self.scenario.units.get(key) or self.scenario.aircraft[key]
        piece = self.units.get(key) or self.aircraft.get(key)
        return max(0, counter.move[bool(piece and piece.reduced)] - bool(self.out(self.owner(key), "supply")))

    def out(self, side: Side, kind: InstallationKind) -> list[Place]:
        """The side's installations of this kind that are disabled or in enemy hands."""
        if not self.disabled and not self.captured:
            return []
        places = (self.scenario.installations[name] for name in dict.fromkeys((*self.disabled, *self.captured)))
        return [place for place in places if place.installation == kind and self.owner(place.name) == side]

    def hex_of(self, target: str) -> Hex:
        """Of a unit, an installation, a patrol or a hex's number."""
        if target in self.units:
            return self.units[target].hex
        if target in self.scenario.installations:
            return self.scenario.installations[target].hex
        return self.aircraft[target].station or 0 if target in self.aircraft else int(target)

    def awaited(self) -> list[tuple[Side, Arm]]:
        """The commands that the game is waiting for, as far as the viewer may know."""
        if self.decision:
            return [(self.owner(self.decision.unit), "land")]
        owing = commands_in(self.phase, self.active)
        return [c for c in owing if c not in self.ready and (self.phase != "setup" or self.viewer.knows(c[0]))]

    def holds(self, side: Side, arm: Arm) -> bool:
        """Whether the viewer gives this command's orders. A whole room does, and the lead may act for anyone."""
        if self.side is None:
            return self.viewer.chief
        return self.side == side and self.viewer.person in (None, *self.commanders[side, arm])


def commands_in(phase: Phase, active: Side) -> list[tuple[Side, Arm]]:
    """The commands that give a phase's orders."""
    return [(side, arm) for side in SIDES for arm in ARMS] if phase == "setup" else [(active, ARM_OF[phase])]


def prompt_of(state: State) -> str:
    if state.phase == "setup":
        return "setup"
    decision = f".{len(state.acted)}{state.decision.kind[0]}" if state.decision else ""
    return f"{state.round}.{state.side}.{state.phase}{decision}"


def commanders(play: Game, side: Side, arm: Arm) -> list[str]:
    """Whoever took the command; or else whoever took none; or else the whole side. People come before computers."""
    team, picked = play.table.team(side), play.state.commands
    if len(team) < 2:
        return team
    holders = [p for p in team if arm in picked.get(p, ())] or [p for p in team if p not in picked] or team
    return [p for p in holders if not play.table.people[p].is_computer] or holders


def look(play: Game, viewer: Viewer) -> View:
    state, owner = play.state, play.scenario.owner
    known = tuple(side for side in SIDES if viewer.knows(side) or play.game.stage == "over")
    units = {key: unit for key, unit in state.units.items() if unit.seen or owner[key] in known}
    # Patrols are placed in secret, like everything else in the set-up.
    aircraft = {
        key: plane if state.phase != "setup" or owner[key] in known else Aircraft()
        for key, plane in state.aircraft.items()
    }
    return View(
        scenario=play.scenario.known_to(known),
        options=play.options,
        viewer=viewer,
        side=next((side for side in SIDES if side == viewer.side), None),
        over=play.game.stage == "over",
        round=state.round,
        active=state.side,
        phase=state.phase,
        prompt=prompt_of(state),
        units=units,
        unseen=[key for key in state.units if key not in units],
        aircraft=aircraft,
        due=dict(state.due),
        disabled=tuple(state.disabled),
        captured=tuple(state.captured),
        tasking={key: sortie for key, sortie in state.tasking.items() if owner[key] in known},
        sorties=dict(state.sorties) if state.side in known else {},
        moves={side: [move for move in state.moves[side] if move.seen or side in known] for side in SIDES},
        strikes={side: tuple(state.strikes[side]) for side in SIDES},
        moving=state.moving,
        can_take_back=state.side in known and state.moving and len(state.moves[state.side]) > state.firm,
        acted=tuple(state.acted),
        engaged=tuple(state.engaged),
        decision=state.decision,
        ready=[command for command in state.ready if command[0] in known],
        commanders={(side, arm): commanders(play, side, arm) for side in SIDES for arm in ARMS},
        names={person.id: person.name for person in play.table.people.values() if person.side},
        standing={key: order for key, order in state.standing.items() if owner[key] in known},
    )


def seen_by(play: Game, side: Side) -> View:
    return look(play, eyes_of(side))


def truth(play: Game) -> View:
    """For resolving what has been ordered, never for judging an order."""
    return look(play, eyes_of(CONTROL))
