"""The influence and will-to-fight trackers (rulebook 3.4.2 and A.2), and what a picture of each may show."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypeAlias

from pydantic import Field

from engine.core.memory import POSITIONS
from engine.parts.map import state
from engine.parts.map.scenario import MapKeys
from engine.parts.map.tokens import Token, tokens_at
from engine.parts.names import fold
from engine.parts.tracks import view
from engine.parts.tracks.scales import Level, Scale
from engine.parts.tracks.view import Reading, Row, Style
from engine.rules.iwx.board import LEGEND
from engine.rules.iwx.scenario import MOST_INFLUENCE, MOST_WILL, SIDES, Scenario, Side, Track

Tracker: TypeAlias = Literal["influence", "will"]

INFLUENCE = Scale(low=0, high=MOST_INFLUENCE)
WILL = Scale(low=1, high=MOST_WILL, ends=("broken", "elite"))
STYLES: dict[Tracker, Style] = {
    "influence": Style(
        heading="Influence", scale=INFLUENCE, sides=LEGEND.sides, facing=True, open_row="Other audiences?"
    ),
    "will": Style(heading="Will to fight", scale=WILL, sides=LEGEND.sides),
}
OTHER_AUDIENCES = "These are not the only audiences. You may plan against others."
CAVEATS = (
    "This is a game aid. No real staff would have such figures, only its own best guess.",
    "It stays in the engagement room: it is player knowledge, which your commanders do not have.",
)


class Ground(state.Ground):
    track: Track = "expected"
    influence: dict[str, dict[Side, Level]] = {}
    """By `Token.key`."""
    will: dict[str, Level] = {}
    """By side, or by `Token.key`."""

    def open_turn(self, scenario: MapKeys, scene: int, track: str = "expected") -> None:
        super().open_turn(scenario, scene, track)
        for level in (*self.will.values(), *(level for row in self.influence.values() for level in row.values())):
            level.before = level.now


class TrackerView(view.TrackerView):
    """The styles never vary, so they are not stored with each picture."""

    style: Style = Field(default_factory=lambda given: STYLES[given["picture"]], exclude=True)


def influence_over(token: Token, side: Side, ground: Ground, scenario: Scenario) -> Level:
    group = next((group for group in scenario.audiences if token.key == f"green:{fold(group.name)}"), None)
    start = group.influence.get(side, 0) if group else 0
    return ground.influence.get(token.key, {}).get(side) or Level.steady(start)


def will_of_side(side: Side, ground: Ground, scenario: Scenario) -> Level:
    start = scenario.sides[side].will
    return ground.will.get(side) or Level.steady(start)


def will_of_force(token: Token, ground: Ground, scenario: Scenario) -> Level | None:
    start = next((force.will for force in scenario.forces if token.key == f"{force.side}:{fold(force.name)}"), None)
    return ground.will.get(token.key) or (Level.steady(start) if start else None)


def influenced(ground: Ground, scenario: Scenario) -> list[Token]:
    """Every audience, then each force that control has given a figure."""
    tokens = [token for token in ground.tokens(scenario) if token.side == "green" or token.key in ground.influence]
    return sorted(tokens, key=lambda token: token.side != "green")


def view_of(tracker: Tracker, ground: Ground, scenario: Scenario, turn: int, *, public: bool) -> TrackerView:
    """A public one leaves out hidden tokens, and carries the rulebook's caveats."""
    rows = []
    if tracker == "influence":
        for token in influenced(ground, scenario):
            readings = tuple(Reading.of(side, influence_over(token, side, ground, scenario)) for side in SIDES)
            rows.append(Row(name=token.label, readings=readings, hidden=not token.known))
    else:
        for side in SIDES:
            whole = Reading.of(side, will_of_side(side, ground, scenario))
            rows.append(Row(name=scenario.sides[side].name, readings=(whole,), whole_side=True))
            for token in ground.tokens(scenario):
                if token.side == side and (level := will_of_force(token, ground, scenario)):
                    rows.append(Row(name=token.label, readings=(Reading.of(side, level),), hidden=not token.known))
    caveats = (OTHER_AUDIENCES, *CAVEATS) if tracker == "influence" else CAVEATS
    return TrackerView(
        picture=tracker,
        public=public,
        title=scenario.title,
        turn=turn,
        rows=tuple(row for row in rows if not (public and row.hidden)),
        caveats=caveats if public else (),
    )


def _names(tokens: Sequence[Token]) -> Iterator[tuple[str, Token]]:
    """Each token by its name and its label, with its side in front where two share one or it is a side's name."""
    named = [(name, token) for token in tokens for name in dict.fromkeys(map(fold, (token.name, token.label)))]
    uses = Counter([*SIDES, *(name for name, _ in named)])
    return ((name if uses[name] == 1 else f"{token.side} {name}", token) for name, token in named)


def _cast(ground: Ground, scenario: Scenario) -> list[Token]:
    """Every token of the story, on the board now or not, and those that control has added."""
    entrances = {1, *(force.first_turn for force in scenario.forces)}
    tokens = [*(token for turn in sorted(entrances) for token in tokens_at(scenario, turn)), *ground.added]
    return list({token.key: token for token in tokens}.values())


def facts(ground: Ground, scenario: Scenario) -> dict[str, int]:
    """Each figure by the name that an inject's condition or a campaign gives it."""
    return dict(_facts(scenario, ground.model_dump_json(exclude={"drawings", "shading", "frame"})))


@POSITIONS.keeps
def _facts(scenario: Scenario, stored: str) -> dict[str, int]:
    """They are asked for after every command, and few commands move a tracker."""
    found, ground = dict[str, int](), Ground.model_validate_json(stored)
    tracked = influenced(ground, scenario)
    for side in SIDES:
        found[f"{side} will"] = will_of_side(side, ground, scenario).now
        found[f"{side} influence"] = sum(influence_over(token, side, ground, scenario).now for token in tracked)
    for name, token in _names(_cast(ground, scenario)):
        if will := will_of_force(token, ground, scenario):
            found[f"{name} will"] = will.now
        if token.side == "green" or token.key in ground.influence:
            found |= {f"{side} influence {name}": influence_over(token, side, ground, scenario).now for side in SIDES}
    return found


def start_from(ground: Ground, scenario: Scenario, values: Mapping[str, int]) -> list[str]:
    """Set trackers by their names in `facts`, within their scales. Return the names that this scenario lacks."""
    wills: dict[str, str] = {f"{side} will": side for side in SIDES}
    influences: dict[str, tuple[str, Side]] = {}
    for name, token in _names(_cast(ground, scenario)):
        influences |= {f"{side} influence {name}": (token.key, side) for side in SIDES}
        if token.side != "green":
            wills[f"{name} will"] = token.key
    unknown = []
    for name, value in values.items():
        if key := wills.get(fold(name)):
            ground.will[key] = Level.steady(WILL.clamp(value))
        elif over := influences.get(fold(name)):
            ground.influence.setdefault(over[0], {})[over[1]] = Level.steady(INFLUENCE.clamp(value))
        else:
            unknown.append(name)
    return unknown
