"""Radius templates, arrows, flags and pins (rulebook 3.8). A team draws on its own board, and control on any."""

from collections.abc import Sequence
from typing import Annotated

from engine.core import lettering
from engine.core.cards import said
from engine.core.fields import Arg, Choice, Spec, Values
from engine.core.refusal import Refusal, counted, quoted
from engine.core.verbs import Hints
from engine.rules.iwx.board import Colour, Drawing
from engine.rules.iwx.ground.distances import distance
from engine.rules.iwx.ground.finding import (
    MENU,
    POSITION,
    after_a_name,
    either_side_of_to,
    metres,
    place_and_distance,
    point_named,
)
from engine.rules.iwx.ground.showing import PLAYERS_OR_STAFF, GroundVerb, redrawing, report
from engine.rules.iwx.ground.state import Author, Board, Drawn
from engine.rules.iwx.ground.words import described
from engine.rules.iwx.view import IwxPlay, View

MOST_DRAWINGS = 40
"""For each team, and for control."""
LABEL = 40

Where = Annotated[str, Arg("Where", POSITION, bare=True, length=200)]
Label = Annotated[str, Arg("Label", "A word or two, to go beside it.", length=LABEL)]
Ink = Annotated[Colour | None, Arg("Colour")]
Boards = Annotated[Board, Arg("Whose board", "control keeps it secret. all is both sides and the engagement room.")]

_BOARD_WORDS: dict[Board, str] = {
    "control": "ground truth alone",
    "blue": "BLUE's board",
    "red": "RED's board",
    "all": "every board",
}


def _author(play: IwxPlay) -> Author:
    return play.view.side or "control"


class DrawingVerb(GroundVerb):
    who = PLAYERS_OR_STAFF

    @classmethod
    def specs(cls, play: IwxPlay | None) -> Sequence[Spec]:
        """A team has only its own board to draw on."""
        return [spec for spec in super().specs(play) if spec.name != "board" or not (play and play.actor.side)]

    @staticmethod
    def ink(play: IwxPlay, colour: Colour | None) -> Colour:
        return colour or play.view.side or "black"

    @staticmethod
    def draw(play: IwxPlay, drawing: Drawing, board: Board) -> None:
        ground, author = play.state.ground, _author(play)
        if len(play.view.ground.own) >= MOST_DRAWINGS:
            raise Refusal(f"You have {MOST_DRAWINGS} drawings, which is the limit. Take one off with: erase")
        number = ground.drawn[author] = ground.drawn.get(author, 0) + 1
        drawn = Drawn(author=author, number=number, board=play.view.side or board, drawing=drawing)
        where = f" on {_BOARD_WORDS[board]}" if author == "control" else ""
        words = [f"drew no. {number}{where}: ", said(described(drawing, play.scenario.map.chart())), "."]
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
    board: Boards = "control"

    def _parts(self, play: IwxPlay) -> tuple[str, str]:
        return (self.at, self.radius) if self.radius else place_and_distance(play, self.at)

    def wants_form(self, play: IwxPlay) -> bool:
        return not self._parts(play)[1]

    def apply(self, play: IwxPlay) -> None:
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
    board: Boards = "control"

    def _ends(self) -> tuple[str, str]:
        return (self.start, self.to) if self.to else either_side_of_to(self.start)

    def wants_form(self, play: IwxPlay) -> bool:
        return not self._ends()[1]

    def apply(self, play: IwxPlay) -> None:
        at, to = (point_named(play, end) for end in self._ends())
        if at == to:
            raise Refusal("That arrow would end where it starts. Give two different places.")
        colour = self.ink(play, self.colour)
        self.draw(play, Drawing(shape="arrow", colour=colour, at=at, to=to, label=self.label), self.board)


class Flag(DrawingVerb):
    """Plant a flag to show who holds a place. It replaces your flag there, on the same board."""

    verb = "flag"
    heading = "Plant a flag"
    colour: Annotated[Colour, Arg("Whose flag", bare=True)]
    at: Where
    label: Label = ""
    board: Boards = "control"

    def apply(self, play: IwxPlay) -> None:
        ground, at = play.state.ground, point_named(play, self.at)
        spot = (_author(play), play.view.side or self.board, "flag", at)
        ground.drawings = [d for d in ground.drawings if (d.author, d.board, d.drawing.shape, d.drawing.at) != spot]
        self.draw(play, Drawing(shape="flag", colour=self.colour, at=at, label=self.label), self.board)


class Pin(DrawingVerb):
    """Pin a note to the board, such as a phone mast or a suspected enemy."""

    verb = "pin"
    heading = "Pin a note"
    at: Where
    label: Annotated[str, Arg("Note", "A word or two.", bare=True, length=LABEL)] = ""
    colour: Ink = None
    board: Boards = "control"

    def apply(self, play: IwxPlay) -> None:
        where, note = (self.at, self.label) if self.label else after_a_name(play, self.at, point_named)
        if len(note) > LABEL:
            raise Refusal(f"A pin has room for {LABEL} characters. Shorten {quoted(note)}.")
        at, colour = point_named(play, where), self.ink(play, self.colour)
        self.draw(play, Drawing(shape="pin", colour=colour, at=at, label=note), self.board)


class Erase(GroundVerb):
    """Take off one of your own drawings, by its number or label, or all of them."""

    verb = "erase"
    heading = "Erase a drawing"
    who = PLAYERS_OR_STAFF
    drawing: Annotated[str, Arg("Drawing", "Its number or label, or all.", bare=True, length=80)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.ground.own else "You have drawn nothing. Type sketch to see the tools."

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        chart, own = play.scenario.map.chart(), play.view.ground.own
        each = [Choice(value=str(d.number), label=f"{d.number}. {described(d.drawing, chart)}"[:75]) for d in own]
        return Hints(choices={"drawing": [*each, Choice(value="all", label="All of them")]} if len(own) < MENU else {})

    def apply(self, play: IwxPlay) -> None:
        ground, own, wanted = play.state.ground, play.view.ground.own, self.drawing.casefold()
        gone = [drawn for drawn in own if wanted in ("all", str(drawn.number))]
        gone = gone or [drawn for drawn in own if wanted == drawn.drawing.label.casefold()]
        if not gone:
            yours = ", ".join(f"{drawn.number} ({drawn.drawing.label or drawn.drawing.shape})" for drawn in own)
            raise Refusal(f"You have no drawing {quoted(self.drawing)}. Yours are {yours}.")
        with redrawing(play):
            ground.drawings = [drawn for drawn in ground.drawings if drawn not in gone]
            what = f"no. {gone[0].number}" if len(gone) == 1 else counted(len(gone), "drawing")
            report(play, f"erased {what}.", "erasure", {"numbers": [drawn.number for drawn in gone]})
