"""The influence and will-to-fight trackers (rulebook 3.4.2 and A.2), and what a picture of each may show."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypeAlias

from engine.core.cards import Picture
from engine.parts.map.geography import Frozen
from engine.parts.names import fold
from engine.rules.iwx.board import Token, tokens_at
from engine.rules.iwx.ground.state import Ground, Level
from engine.rules.iwx.ground.words import ALT_TEXT_LIMIT, listing
from engine.rules.iwx.scenario import MOST_INFLUENCE, MOST_WILL, SIDES, Scenario, Side

Tracker: TypeAlias = Literal["influence", "will"]

TITLES: dict[Tracker, str] = {"influence": "Influence", "will": "Will to fight"}
OTHER_AUDIENCES = "These are not the only audiences. You may plan against others."
CAVEATS = (
    "This is a game aid. No real staff would have such figures, only its own best guess.",
    "It stays in the engagement room: it is player knowledge, which your commanders do not have.",
)


class Reading(Frozen):
    side: Side
    now: int
    change: int  # in this turn


class Row(Frozen):
    name: str
    readings: tuple[Reading, ...]
    whole_side: bool = False
    hidden: bool = False  # for control


class TrackerView(Frozen):
    picture: Tracker
    version: Literal[1] = 1
    public: bool
    title: str
    turn: int
    rows: tuple[Row, ...]
    caveats: tuple[str, ...]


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


def _reading(side: Side, level: Level) -> Reading:
    return Reading(side=side, now=level.now, change=level.now - level.before)


def view_of(tracker: Tracker, ground: Ground, scenario: Scenario, turn: int, *, public: bool) -> TrackerView:
    """A public one leaves out hidden tokens, and carries the rulebook's caveats."""
    rows = []
    if tracker == "influence":
        for token in influenced(ground, scenario):
            readings = tuple(_reading(side, influence_over(token, side, ground, scenario)) for side in SIDES)
            rows.append(Row(name=token.label, readings=readings, hidden=not token.known))
    else:
        for side in SIDES:
            whole = _reading(side, will_of_side(side, ground, scenario))
            rows.append(Row(name=scenario.sides[side].name, readings=(whole,), whole_side=True))
            for token in ground.tokens(scenario):
                if token.side == side and (level := will_of_force(token, ground, scenario)):
                    rows.append(Row(name=token.label, readings=(_reading(side, level),), hidden=not token.known))
    caveats = (OTHER_AUDIENCES, *CAVEATS) if tracker == "influence" else CAVEATS
    return TrackerView(
        picture=tracker,
        public=public,
        title=scenario.title,
        turn=turn,
        rows=tuple(row for row in rows if not (public and row.hidden)),
        caveats=caveats if public else (),
    )


def picture(view: TrackerView) -> Picture:
    rows = [f"{row.name}, {' and '.join(map(_in_words, row.readings))}" for row in view.rows]
    scale = "Influence, from 0 to 10" if view.picture == "influence" else "Will to fight, from 1 (broken) to 20 (elite)"
    alt = listing(scale, rows, ALT_TEXT_LIMIT).strip()
    name = f"{view.picture}-turn-{view.turn}.png"
    return Picture(painter="iwx", name=name, alt=alt, view=view.model_dump(mode="json"))


def _in_words(reading: Reading) -> str:
    return f"{reading.side.upper()} {reading.now}" + (f" ({reading.change:+})" if reading.change else "")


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
    found: dict[str, int] = {}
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
            ground.will[key] = Level.steady(min(max(value, 1), MOST_WILL))
        elif over := influences.get(fold(name)):
            ground.influence.setdefault(over[0], {})[over[1]] = Level.steady(min(max(value, 0), MOST_INFLUENCE))
        else:
            unknown.append(name)
    return unknown
