"""Setting the map at the table, or changing its frame. What is on a map of a real place stays where it is on Earth."""

import re
from contextlib import suppress
from typing import Annotated, Any

from engine.core import notices
from engine.core.cards import card, said
from engine.core.fields import Arg, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted
from engine.core.verbs import UNTIL_THE_END, Hints, Verb
from engine.parts.facilitated.amending import amend
from engine.parts.facilitated.verbs import UMPIRES
from engine.parts.map import framing
from engine.parts.map.board_verbs import redrawing
from engine.parts.map.degrees import PositionError
from engine.parts.map.gazetteer import on_earth
from engine.parts.map.geography import Map
from engine.parts.map.grid import NOWHERE
from engine.parts.map.scenario import MapKeys, Mover
from engine.parts.names import fold

_EXAMPLES = "Countries, seas or towns, such as Estonia, Latvia. Or degrees, or world."
_WITH_A_WIDTH = re.compile(r"(?i)(.+?),? (\d[\d.,]{0,8} ?(?:km|mi|miles|nm))(?: across| wide)?")
_FRAME_KEYS = {"region", "around", "across", "southwest", "northeast"}


class SetMap(Verb):
    """Put a real place on the board, or change the map's frame. A token that is off the new map is listed beside it."""

    verb = "set-map"
    heading = "Set the map"
    menu_group = "board"
    opens_form = True
    who = UMPIRES
    stages = UNTIL_THE_END
    region: Annotated[str, Arg("What to show", _EXAMPLES, bare=True, length=500, words=60)] = ""
    across: Annotated[
        str, Arg("How wide", "For one place, such as 120 km. Leave it empty to fit them all.", length=20)
    ] = ""
    borders: Annotated[bool | None, Arg("Show borders", "They follow who holds the ground.")] = None
    around: Annotated[str, Arg("Around", "Another word for region, as in a scenario.", in_form=False, length=80)] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        old: Map | None = play.scenario.map
        if old is None or not old.has_atlas:
            return Hints()
        return Hints(values={"region": ["; ".join(old.region) or old.around or ""], "across": [old.across or ""]})

    def wants_form(self, play: AnyPlay) -> bool:
        return not (self.region or self.around or self.across or self.borders is not None)

    def caution(self, play: AnyPlay) -> str | None:
        lost = (
            "This replaces the scenario's invented map. Its tokens are listed beside the new one until you move them."
        )
        return lost if play.scenario.map and _is_invented(play.scenario.map) else None

    def _frame(self, old: Map | None) -> dict[str, Any]:
        """With no place named, the map stays where it is."""
        where, across = self.around or self.region, self.across
        if not across and (both := _WITH_A_WIDTH.fullmatch(where)):
            where, across = both.groups()
        if not where:
            if old is None or _is_invented(old):
                raise Refusal(f"Say what the map is to show. {_EXAMPLES}")
            if not across:
                return old.model_dump(include=_FRAME_KEYS, exclude_defaults=True)
            where = old.around or old.grid.degrees(old.grid.middle).written(4)
        names = [_one_meant(name, old) for name in framing.names_in(where)]
        if not across:
            framing.of_region(tuple(names))
            return {"region": names}
        if names[1:] or framing.is_the_world(where):
            raise Refusal("A width goes with one place, which is then the middle. Give one place, or no width.")
        framing.of_spot(names[0], across)
        return {"around": names[0], "across": across}

    def apply(self, play: AnyPlay) -> None:
        scenario, ground = play.scenario, play.state.ground
        old: Map | None = scenario.map
        try:
            frame = self._frame(old)
        except PositionError as error:
            raise error.refusal() from None
        real = old if old and not _is_invented(old) else None
        borders = (real is None or real.borders) if self.borders is None else self.borders
        keys = _carried(scenario, real) if real else _cleared(scenario)
        keys["map"] |= frame | ({} if borders else {"borders": False})
        remarks: list[str] = []
        with redrawing(play, later=remarks):
            if old:
                ground.follow(old.grid)
            if real is None:
                ground.shift(lambda _: NOWHERE)
                ground.drawings, ground.shading = [], []
            amend(play, **keys)
            new: Map = play.scenario.map
            ground.follow(new.grid)
            if beside := sum(not new.grid.holds(token.at) for token in ground.tokens(play.scenario)):
                remarks.append(f"Listed beside the map: {counted(beside, 'token')}.")
            remarks += new.doubts()
            shown = "; ".join(new.region) or f"{new.across or 'the ground'} around {new.around or 'its middle'}"
            news = card(None, [play.table.who(play.me), " set the map to ", said(shown), "."], tone="control")
            play.record(notices.CONTROL, news, "changed")


def _is_invented(ground: Map) -> bool:
    return not (ground.has_atlas or ground.layers or ground.image)


def _one_meant(name: str, old: Map | None) -> str:
    """The scenario's own places can be named too."""
    if old and not _is_invented(old) and fold(name) in map(fold, (spot.name for spot in old.chart().places)):
        return old.grid.degrees(old.gazetteer().find(name)).written(5)
    if len(name) > 80:
        raise Refusal("That is too long for the name of a place. Put commas between the names.")
    return name


def _cleared(scenario: MapKeys) -> dict[str, Any]:
    unplaced = {"at": "nowhere", "moves": {}}
    forces = [force.model_copy(update=unplaced) for force in scenario.forces]
    audiences = [group.model_copy(update=unplaced) for group in scenario.audiences]
    return {"map": {}, "forces": forces, "audiences": audiences, "shading": []}


def _carried(scenario: MapKeys, old: Map) -> dict[str, Any]:
    """The scenario's keys, with every position in words that mean the same on any map."""
    gazetteer, own = old.gazetteer(), {fold(name) for place in old.places for name in (place.name, *place.aliases)}

    def in_degrees(position: str) -> str:
        return old.grid.degrees(gazetteer.find(position)).written(5)

    def fixed(position: str) -> str:
        if fold(position) in own or (point := gazetteer.stand(position)) == NOWHERE:
            return position
        with suppress(PositionError):
            where, name = on_earth(position)
            if old.grid.place(where) == point and len(name) <= 80:
                return name or position
        return in_degrees(position)

    def moved(mover: Mover) -> Mover:
        moves = {turn: fixed(position) for turn, position in mover.moves.items()}
        return mover.model_copy(update={"at": fixed(mover.at), "moves": moves})

    corners = {key: getattr(old.image, key, None) or getattr(old, key) for key in ("southwest", "northeast")}
    contents = {
        "places": [place.model_copy(update={"at": in_degrees(place.name)}) for place in old.places],
        "lines": [line.model_copy(update={"path": list(map(in_degrees, line.path))}) for line in old.lines],
        "areas": [area.model_copy(update={"outline": list(map(in_degrees, area.outline))}) for area in old.areas],
        "image": old.image and old.image.model_copy(update=corners),
        "layers": old.layers,
    }
    return {
        "map": {"atlas": True, "cropped": True} | {key: value for key, value in contents.items() if value},
        "forces": list(map(moved, scenario.forces)),
        "audiences": list(map(moved, scenario.audiences)),
    }
