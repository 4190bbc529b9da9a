"""The map, as a rule set lists it. When a turn opens, the rule set calls `state.ground.open_turn`."""

from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.parts import Part
from engine.parts.map.board_verbs import Peek, Show, Sketch
from engine.parts.map.drawing_verbs import Arrow, Circle, Erase, Flag, Pin
from engine.parts.map.scenario import MapKeys
from engine.parts.map.state import MapState
from engine.parts.map.token_verbs import Hide, Move, Place, Remove, Reveal, StatusRing
from engine.parts.map.view import MapView, ground_view

VERBS = (Sketch, Circle, Arrow, Flag, Pin, Erase, Show, Peek, Move, Place, Remove, Hide, Reveal, StatusRing)


class MapPart(Part):
    verbs = VERBS
    state_keys = MapState
    scenario_keys = MapKeys

    def seen(self, play: AnyPlay, viewer: Viewer) -> MapView:
        return MapView(play.scenario.map and ground_view(play.state.ground, play.scenario, viewer))
