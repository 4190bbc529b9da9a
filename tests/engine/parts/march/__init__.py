"""A game that is nothing but the map and the tracks, for any number of sides."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel

from bot.host.catalogue import Catalogue, Kit
from engine import parts
from engine.core.ruleset import Status
from engine.core.scenario import Name, Section
from engine.parts.map.part import MapPart
from engine.parts.map.scenario import MapKeys
from engine.parts.map.state import MapState
from engine.parts.map.view import MapView
from engine.parts.tracks.part import TracksKeys, TracksPart, TracksState, TracksView, figures
from renderers.map import paint


class Side(Section):
    name: Name


class Scenario(MapKeys, TracksKeys):
    rules: Literal["march"]
    sides: dict[str, Side]

    def last_turn(self):
        return 3


class State(MapState, TracksState):
    turn: int = 0


class Options(BaseModel):
    pass


@dataclass
class View(MapView, TracksView):
    turn: int


class March(parts.RuleSetWithParts):
    name, title = "march", "The march"
    state_model, scenario_model, options_model = State, Scenario, Options
    scenarios = files(__name__)
    parts = (MapPart(), TracksPart())

    def sides(self, scenario, options):
        return list(scenario.sides)

    def set_up(self, scenario, options):
        return State()

    def start(self, play):
        play.state.turn += 1
        play.state.ground.open_turn(play.scenario, play.state.turn)
        play.state.settle_tracks()

    def advance(self, play, skip):
        self.start(play)

    def alarm(self, play, timer, seconds_left):
        raise AssertionError("It has no clocks.")

    def turn(self, state):
        return state.turn

    def prompts(self, state):
        return [str(state.turn)]

    def view(self, play, viewer):
        return View(**parts.views(play, viewer), turn=play.state.turn)

    def status(self, view):
        return Status(f"Turn {view.turn}", view.turn)

    def offers(self, view):
        return []

    def board(self, view):
        return view.ground.picture(view.turn) if view.ground else view.tracks.drawn_by(self.name)

    def facts(self, play):
        return figures(play)


RULES = March()
CATALOGUE = Catalogue({"march": Kit(rules=lambda: RULES, painter=lambda: paint)})
