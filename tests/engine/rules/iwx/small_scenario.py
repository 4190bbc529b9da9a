"""A scenario small enough to hold in the head, for the tests of the format and the board."""

from dataclasses import replace

from engine.core.people import eyes_of
from engine.parts.map.board import Mark
from engine.parts.map.state import Ground
from engine.parts.map.tokens import seen_by
from engine.parts.map.view import ground_view
from engine.rules.iwx.scenario import Scenario

MARINES = {"name": "Marines", "side": "blue", "at": "Port", "moves": {2: "20 66", 3: "Hill Town"}, "known_from": 1}
SCOUTS = {"name": "Scouts", "side": "blue", "kind": "reconnaissance", "at": "26 74"}
GUARDS = {"name": "Guards", "side": "red", "at": "30 70", "moves": {2: "30 66"}, "known_from": 1}
ROCKETS = {"name": "Rockets", "side": "red", "kind": "artillery", "at": "32 76", "known_from": 3}

MAP = {
    "southwest": "25S EU 10 60",
    "northeast": "25S EU 34 78",
    "places": [
        {"name": "Port", "kind": "port", "at": "14 64", "aliases": ["the docks"]},
        {"name": "Hill Town", "kind": "town", "at": "28 72"},
        {"name": "Port Éloi market", "kind": "market", "at": "16 74"},
    ],
    "lines": [{"name": "Coast road", "path": ["Port", "20 68", "Hill Town"]}],
    "areas": [{"name": "The Sound", "kind": "water", "outline": ["10 60", "10 78", "13 78", "13 60"]}],
}


def data(**changes):
    return {
        "rules": "iwx",
        "title": "Small",
        "sides": {"blue": {"name": "Coalition"}, "red": {"name": "Junta"}},
        "map": MAP,
        "forces": [MARINES, SCOUTS, GUARDS, ROCKETS],
        "audiences": [{"name": "Traders", "at": "18 76", "moves": {2: "22 76"}}],
        "turns": [{"title": "One", "period": "Day 1"}, {"title": "Two"}, {"title": "Three", "period": "Day 3"}],
    } | changes


def scenario(**changes):
    return Scenario.model_validate(data(**changes))


def mark(location="Port", title="Leaflets", label="B1", side="blue", state="approved"):
    return Mark(label=label, side=side, title=title, location=location, state=state)


def board_view(source, turn, viewer, marks, heading, tokens=None, drawings=()):
    seen = ground_view(Ground(scene=turn), source, eyes_of(viewer))
    seen = replace(seen, tokens=seen_by(viewer, tokens) if tokens else seen.tokens, drawings=drawings)
    return seen.board(heading, marks)


def differing_in_secrets_of(side):
    """Two scenarios that differ in one side's hidden forces and in where its known force is going."""
    if side == "red":
        cell = {"name": "Cell", "side": "red", "at": "Port"}
        return scenario(), scenario(forces=[cell, MARINES, SCOUTS, GUARDS | {"moves": {2: "Port"}}])
    divers = {"name": "Divers", "side": "blue", "at": "30 70", "known_from": 2}
    return scenario(), scenario(forces=[divers, MARINES | {"moves": {}}, GUARDS, ROCKETS])
