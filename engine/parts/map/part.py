"""The map, as a rule set lists it. When a turn opens, the rule set calls `state.ground.open_turn`."""

from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.core.scenario import BaseScenario
from engine.core.touch import Touch
from engine.core.verbs import Verb
from engine.parts import Part
from engine.parts.map import completion
from engine.parts.map.board_verbs import GroundVerb, Peek, Show, Sketch
from engine.parts.map.drawing_verbs import Arrow, Circle, Erase, Flag, Pin
from engine.parts.map.lookup import own_ground
from engine.parts.map.scenario import MapKeys
from engine.parts.map.shading import Gauge
from engine.parts.map.shading_verb import ShadeArea
from engine.parts.map.state import MapState
from engine.parts.map.token_verbs import Hide, Move, Place, Remove, Reveal, StatusRing
from engine.parts.map.touch import touch_of
from engine.parts.map.view import MapView, ground_view
from engine.parts.names import fold
from engine.parts.tracks.part import TracksKeys, figures

VERBS = (
    *(Sketch, Circle, Arrow, Flag, Pin, Erase, Show, Peek),
    *(Move, Place, Remove, Hide, Reveal, StatusRing, ShadeArea),
)


class MapPart(Part):
    verbs = VERBS
    state_keys = MapState
    scenario_keys = MapKeys

    def seen(self, play: AnyPlay, viewer: Viewer) -> MapView:
        scenario = play.scenario
        return MapView(scenario.map and ground_view(play.state.ground, scenario, viewer, _gauges(play, viewer)))

    def touch(self, view: MapView) -> Touch | None:
        return touch_of(view.ground)

    def carry_on(self, play: AnyPlay) -> None:
        if play.scenario.map:
            play.state.ground.follow(play.scenario.map.grid)

    def completions(self, play: AnyPlay, verb: type[Verb], typed: str) -> list[str]:
        """A field called `location` is a place, whoever's verb it is in."""
        fields = verb.place_fields if issubclass(verb, GroundVerb) else ("location",)
        specs = [spec for spec in verb.specs(play) if spec.name in fields]
        if not (specs and play.scenario.map):
            return []
        find = completion.on_board(own_ground(play))
        return completion.finished(typed, [spec.name for spec in specs], find, bare=any(spec.bare for spec in specs))


def _gauges(play: AnyPlay, viewer: Viewer) -> dict[str, Gauge]:
    scenario: BaseScenario = play.scenario
    if not (isinstance(scenario, TracksKeys) and (play.scenario.shading or play.state.ground.shading)):
        return {}
    now = figures(play)
    seen = (track for track in scenario.tracks if track.is_seen_by(viewer))
    return {fold(track.name): Gauge(track.name, now[fold(track.name)], track.low, track.high) for track in seen}
