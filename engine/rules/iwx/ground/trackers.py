"""The influence and will-to-fight trackers (rulebook 3.4.2 and A.2), and what a picture of each may show."""

from typing import Literal, TypeAlias

from engine.core.cards import Picture
from engine.rules.iwx.board import Token
from engine.rules.iwx.geography import Frozen, fold
from engine.rules.iwx.ground.state import Ground, Level
from engine.rules.iwx.ground.words import ALT_TEXT_LIMIT, listing
from engine.rules.iwx.scenario import SIDES, Scenario, Side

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
    return ground.influence.get(token.key, {}).get(side) or Level(now=start, before=start)


def will_of_side(side: Side, ground: Ground, scenario: Scenario) -> Level:
    start = scenario.sides[side].will
    return ground.will.get(side) or Level(now=start, before=start)


def will_of_force(token: Token, ground: Ground, scenario: Scenario) -> Level | None:
    start = next((force.will for force in scenario.forces if token.key == f"{force.side}:{fold(force.name)}"), None)
    return ground.will.get(token.key) or (Level(now=start, before=start) if start else None)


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


def facts(ground: Ground, scenario: Scenario) -> dict[str, int]:
    """Each figure by the name that an inject's condition gives it."""
    found: dict[str, int] = {}
    for token in ground.tokens(scenario):
        if will := will_of_force(token, ground, scenario):
            found |= {f"{name.lower()} will": will.now for name in (token.name, token.label)}
    tracked = influenced(ground, scenario)
    for side in SIDES:
        levels = [(token, influence_over(token, side, ground, scenario).now) for token in tracked]
        found[f"{side} will"] = will_of_side(side, ground, scenario).now
        found[f"{side} influence"] = sum(now for _, now in levels)
        for token, now in levels:
            found |= {f"{side} influence {name.lower()}": now for name in (token.name, token.label)}
    return found
