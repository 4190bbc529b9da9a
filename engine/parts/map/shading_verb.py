"""Control says who holds a country or an area, to everyone or to one side."""

from typing import Annotated, Any

from engine.core.cards import said
from engine.core.fields import Arg, Choice, Values
from engine.core.people import CONTROL
from engine.core.refusal import Refusal, listed, quoted
from engine.core.verbs import Hints
from engine.parts.map.board_verbs import GroundVerb, redrawing, report
from engine.parts.map.legend import Legend
from engine.parts.map.lookup import MENU, MapPlay
from engine.parts.map.shading import Shading
from engine.parts.names import did_you_mean, fold
from engine.parts.sides import one_of

_NONE = "none"
_BOARD_WORDS = {CONTROL: "ground truth alone", "all": "every board"}


class ShadeArea(GroundVerb):
    """Colour a country or a named area by the side that holds it, or by a track. `none` clears it."""

    verb = "shade"
    heading = "Shade an area"
    place_fields = ("area",)
    area: Annotated[str, Arg("Country or area", bare=True, length=200)]
    by: Annotated[str, Arg("Shade it by", "A side, a track, or none.", bare=True, length=80)] = ""
    board: Annotated[str, Arg("Whose board")] = "all"

    @classmethod
    def fitted(cls, legend: Legend) -> dict[str, Any]:
        advice = "A side: only they are shown it, true or not. control keeps it secret."
        return {"board": {**one_of(["all", *legend.sides, CONTROL]), "help": advice}}

    @classmethod
    def relevant(cls, play: MapPlay) -> bool:
        return play.scenario.has_shading

    @classmethod
    def hints(cls, play: MapPlay, given: Values) -> Hints:
        sides = [Choice(value=side, label=play.game.called(side)[:75]) for side in play.game.sides]
        tracks = [Choice(value=name, label=f"Track: {name}"[:75]) for name in play.scenario.track_names()]
        menu = [*sides, *tracks, Choice(value=_NONE, label="No shading")]
        return Hints(choices={"by": menu} if len(menu) <= MENU else {})

    def _parts(self, play: MapPlay) -> tuple[str, str]:
        """`North Korea rebels`: the most words that name an area, and the rest."""
        words = [] if self.by else self.area.split()
        cuts = ((" ".join(words[:count]), " ".join(words[count:])) for count in range(len(words), 0, -1))
        area, by = next((cut for cut in cuts if play.scenario.the_map.area_shown(cut[0])), (self.area, self.by))
        return area, by.removeprefix("by ").strip('"')

    def wants_form(self, play: MapPlay) -> bool:
        area, by = self._parts(play)
        return not by and bool(play.scenario.the_map.area_shown(area))

    def apply(self, play: MapPlay) -> None:
        (name, by), ground = self._parts(play), play.state.ground
        if not (area := play.scenario.the_map.area_shown(name)):
            raise Refusal(play.scenario.the_map.no_such_area(name))
        shading = _shading(play, area, by, [] if self.board == "all" else [self.board])
        how = f"as held by {play.game.called(shading.held_by)}" if shading.held_by else f"by {shading.track}"
        what = f"shaded {area} {how}" if shading.held_by or shading.track else f"cleared {area}"
        where = _BOARD_WORDS.get(self.board) or f"{play.game.called(self.board)}'s board"
        with redrawing(play):
            kept = (old for old in ground.shading if (old.area, old.seen_by) != (area, shading.seen_by))
            ground.shading = [*kept, shading]
            report(play, [said(f"{what} on {where}"), "."], "shading", {"area": area, "board": self.board})


def _shading(play: MapPlay, area: str, by: str, seen_by: list[str]) -> Shading:
    sides = {fold(name): side for side in play.game.sides for name in (play.game.called(side), side)}
    tracks = {fold(name): name for name in play.scenario.track_names()}
    if fold(by) in sides:
        return Shading(area=area, held_by=sides[fold(by)], seen_by=seen_by)
    if fold(by) in tracks or fold(by) == _NONE:
        return Shading(area=area, track=tracks.get(fold(by), ""), seen_by=seen_by)
    known = [*play.game.sides, *tracks.values(), _NONE]
    hint = did_you_mean(by, known, quoted) or f" Use {listed(known, 'or')}."
    raise Refusal(f"{quoted(by)} is not a side or a track.{hint}")
