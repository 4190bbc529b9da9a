"""Radius templates, arrows, flags and pins. A team draws on its own board, and control on any."""

from collections.abc import Sequence
from typing import Annotated, Any

from engine.core import lettering
from engine.core.cards import Button, Remediable, said
from engine.core.fields import Arg, Choice, Spec, Values
from engine.core.people import CONTROL
from engine.core.refusal import Refusal, counted, quoted
from engine.core.verbs import Hints
from engine.parts.map.board_verbs import GroundVerb, redrawing, report
from engine.parts.map.descriptions import described
from engine.parts.map.distances import distance
from engine.parts.map.legend import Legend
from engine.parts.map.lookup import (
    MENU,
    POSITION,
    MapPlay,
    after_a_name,
    either_side_of_to,
    metres,
    own_ground,
    place_and_distance,
    point_named,
)
from engine.parts.map.state import Drawn
from engine.parts.map.tokens import Drawing
from engine.parts.map.view import MapView
from engine.parts.sides import TEAMS_AND_STAFF, one_of

MOST_DRAWINGS = 40
"""For each team, and for control."""
LABEL = 40

Where = Annotated[str, Arg("Where", POSITION, bare=True, length=200)]
Label = Annotated[str, Arg("Label", "A word or two, to go beside it.", length=LABEL)]
Ink = Annotated[str | None, Arg("Colour")]
Boards = Annotated[str, Arg("Whose board")]

_BOARD_WORDS = {CONTROL: "ground truth alone", "all": "every board"}


class DrawingVerb(GroundVerb):
    who = TEAMS_AND_STAFF
    place_fields = ("at", "start", "to")

    @classmethod
    def fitted(cls, legend: Legend) -> dict[str, Any]:
        boards = f"control keeps it secret. all is {legend.all_sides} and the engagement room."
        return {"colour": one_of(legend.inks), "board": {**one_of([CONTROL, *legend.sides, "all"]), "help": boards}}

    @classmethod
    def specs(cls, play: MapPlay | None) -> Sequence[Spec]:
        """A team has only its own board to draw on."""
        return [spec for spec in super().specs(play) if spec.name != "board" or not (play and play.actor.side)]

    @staticmethod
    def ink(play: MapPlay, colour: str | None) -> str:
        return colour or play.actor.side or "black"

    @staticmethod
    def draw(play: MapPlay, drawing: Drawing, board: str) -> None:
        ground, author = play.state.ground, play.actor.side or CONTROL
        if len(own_ground(play).own) >= MOST_DRAWINGS:
            raise Remediable(
                f"You have {MOST_DRAWINGS} drawings, which is the limit. Erase one first.",
                [Button(label="Erase a drawing", command="erase")],
            )
        number = ground.drawn[author] = ground.drawn.get(author, 0) + 1
        drawn = Drawn(author=author, number=number, board=play.actor.side or board, drawing=drawing)
        where = " on " + _BOARD_WORDS.get(board, f"{play.game.called(board)}'s board") if author == CONTROL else ""
        words = [f"drew no. {number}{where}: ", said(described(drawing, play.scenario.the_map.chart())), "."]
        radius = f"The radius is {distance(drawing.radius)}." if drawing.radius else None
        with redrawing(play, radius, lettering.warning(drawing.label)):
            ground.drawings.append(drawn)
            report(play, words, "drawing", {"number": number, "shape": drawing.shape, "board": drawn.board})


class Circle(DrawingVerb):
    """Draw a radius template: the reach of a broadcast, a jammer or a leaflet drop."""

    verb = "circle"
    aliases = ("radius",)
    heading = "Draw a circle"
    at: Where
    radius: Annotated[str, Arg("Radius", "Such as 800 m or 3 km.", bare=True, length=20)] = ""
    label: Label = ""
    colour: Ink = None
    board: Boards = CONTROL

    def _parts(self, play: MapPlay) -> tuple[str, str]:
        return (self.at, self.radius) if self.radius else place_and_distance(play, self.at)

    def wants_form(self, play: MapPlay) -> bool:
        return not self._parts(play)[1]

    def apply(self, play: MapPlay) -> None:
        where, size = self._parts(play)
        at, radius, colour = point_named(play, where), metres(play, size), self.ink(play, self.colour)
        self.draw(play, Drawing(shape="circle", colour=colour, at=at, radius=radius, label=self.label), self.board)


class Arrow(DrawingVerb):
    """Draw an arrow, for a line of advance or a crowd on the move."""

    verb = "arrow"
    heading = "Draw an arrow"
    start: Annotated[str, Arg("From", POSITION, bare=True, length=200)]
    to: Annotated[str, Arg("To", POSITION, bare=True, length=200)] = ""
    label: Label = ""
    colour: Ink = None
    board: Boards = CONTROL

    def _ends(self) -> tuple[str, str]:
        return (self.start, self.to) if self.to else either_side_of_to(self.start)

    def wants_form(self, play: MapPlay) -> bool:
        return not self._ends()[1]

    def apply(self, play: MapPlay) -> None:
        at, to = (point_named(play, end) for end in self._ends())
        if at == to:
            raise Refusal("That arrow would end where it starts. Give two different places.")
        colour = self.ink(play, self.colour)
        self.draw(play, Drawing(shape="arrow", colour=colour, at=at, to=to, label=self.label), self.board)


class Flag(DrawingVerb):
    """Plant a flag to show who holds a place. It replaces your flag there, on the same board."""

    verb = "flag"
    heading = "Plant a flag"
    colour: Annotated[str, Arg("Whose flag", bare=True)]
    at: Where
    label: Label = ""
    board: Boards = CONTROL

    def apply(self, play: MapPlay) -> None:
        ground, at = play.state.ground, point_named(play, self.at)
        spot = (play.actor.side or CONTROL, play.actor.side or self.board, "flag", at)
        ground.drawings = [d for d in ground.drawings if (d.author, d.board, d.drawing.shape, d.drawing.at) != spot]
        self.draw(play, Drawing(shape="flag", colour=self.colour, at=at, label=self.label), self.board)


class Pin(DrawingVerb):
    """Pin a note to the board, such as a phone mast or a suspected enemy."""

    verb = "pin"
    heading = "Pin a note"
    at: Where
    label: Annotated[str, Arg("Note", "A word or two.", bare=True, length=LABEL)] = ""
    colour: Ink = None
    board: Boards = CONTROL

    def apply(self, play: MapPlay) -> None:
        where, note = (self.at, self.label) if self.label else after_a_name(play, self.at, point_named)
        if len(note) > LABEL:
            raise Refusal(f"A pin has room for {LABEL} characters. Shorten {quoted(note)}.")
        at, colour = point_named(play, where), self.ink(play, self.colour)
        self.draw(play, Drawing(shape="pin", colour=colour, at=at, label=note), self.board)


class Erase(GroundVerb):
    """Take off one of your own drawings, by its number or label, or all of them."""

    verb = "erase"
    heading = "Erase a drawing"
    remedies = (Button(label="Drawing tools", command="sketch"),)
    who = TEAMS_AND_STAFF
    drawing: Annotated[str, Arg("Drawing", "Its number or label, or all.", bare=True, length=80)]

    @classmethod
    def closed(cls, view: MapView) -> str | None:
        if view.ground and not view.ground.own:
            return "You have drawn nothing."
        return super().closed(view)

    @classmethod
    def hints(cls, play: MapPlay, given: Values) -> Hints:
        chart, own = play.scenario.the_map.chart(), own_ground(play).own
        each = [Choice(value=str(d.number), label=f"{d.number}. {described(d.drawing, chart)}"[:75]) for d in own]
        return Hints(choices={"drawing": [*each, Choice(value="all", label="All of them")]} if len(own) < MENU else {})

    def apply(self, play: MapPlay) -> None:
        ground, own, wanted = play.state.ground, own_ground(play).own, self.drawing.casefold()
        gone = [drawn for drawn in own if wanted in ("all", str(drawn.number))]
        gone = gone or [drawn for drawn in own if wanted == drawn.drawing.label.casefold()]
        if not gone:
            yours = ", ".join(f"{drawn.number} ({drawn.drawing.label or drawn.drawing.shape})" for drawn in own)
            raise Refusal(f"You have no drawing {quoted(self.drawing)}. Yours are {yours}.")
        with redrawing(play):
            ground.drawings = [drawn for drawn in ground.drawings if drawn not in gone]
            what = f"no. {gone[0].number}" if len(gone) == 1 else counted(len(gone), "drawing")
            report(play, f"erased {what}.", "erasure", {"numbers": [drawn.number for drawn in gone]})
