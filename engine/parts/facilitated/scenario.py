"""The keys of a facilitator's own scenario."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Self, cast

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from engine.core import people
from engine.core.injects.recipients import EVERYONE_WORDS
from engine.core.memory import MAPS
from engine.core.scenario import BaseScenario, Fault, Keys, Name, Prose, Section, one_is_a_list
from engine.parts.colours import COLOURS, rgb
from engine.parts.map.legend import Legend
from engine.parts.map.scenario import MapKeys
from engine.parts.names import did_you_mean, fold
from engine.parts.pictures import Look, looks_of
from engine.parts.prepared_answers import AnswerKeys
from engine.parts.tracks.part import TracksKeys

MOST_SIDES = 24
MOST_TURNS = 100
LONGEST_ID = 20
LONGEST_SENTENCE = 500
MOST_SENTENCES = 20
SEATS = {
    "facilitator": people.EVERY_SIDE,
    "umpire": people.EVERY_SIDE,
    "notetaker": people.EVERY_SIDE,
    "timekeeper": people.NO_SIDE,
}
RESERVED_IDS = frozenset(
    (people.LOBBY, people.ENGAGEMENT, people.CONTROL, people.LEAD, people.DEPUTY, people.OBSERVER, people.COMPUTER)
) | {*SEATS, *EVERYONE_WORDS, "none", "game", "lock", "success", "failure"}
_ID = re.compile(rf"[a-z][a-z0-9-]{{0,{LONGEST_ID - 1}}}")
_RESERVED_FIELDS = ("side", "game", "files")


def _is_a_colour(colour: str) -> str:
    if colour:
        rgb(colour)
    return colour


def _turns_counted(value: Any) -> Any:
    if isinstance(value, list):
        return [{"title": turn} if isinstance(turn, str) else turn for turn in value]
    if not (str(value).isdecimal() and 1 <= int(value) <= MOST_TURNS):
        raise ValueError(f"“turns” is a number from 1 to {MOST_TURNS}, or a list with “- ” before each turn.")
    return [{}] * int(value)


def _by_id(sides: Any) -> Any:
    if isinstance(sides, list):
        raise ValueError("Give each side a line of its own, with a short id and no “- ”, such as “navy: The Navy”.")
    ids = [str(side).strip().lower() for side in sides] if isinstance(sides, dict) else []
    if twice := [side for side in ids if ids.count(side) > 1]:
        raise ValueError(f"Two sides have the id “{twice[0]}”. Change one.")
    return sides


def _name_alone(value: Any) -> Any:
    """`north: Northland` and `- actions` say all that they need to."""
    return ({"name": value} if value else {}) if isinstance(value, str | None) else value


SideId = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_SENTENCE)]
Sentences = Annotated[list[Sentence], Field(max_length=MOST_SENTENCES), BeforeValidator(one_is_a_list)]
Title = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80)]
TrackMoves = dict[Name, Annotated[int, Field(ge=-99, le=99)]]
"""How far a stand-in moves each."""


class Side(Section):
    name: Title = ""
    brief: Prose = ""
    objectives: Sentences = []
    roles: Annotated[list[Name], Field(max_length=20), BeforeValidator(one_is_a_list)] = []
    colour: Annotated[Title, AfterValidator(_is_a_colour)] = ""


class Turn(Section):
    title: Title = ""
    situation: Prose = ""
    briefs: dict[SideId, Prose] = {}
    questions: Sentences = []
    notes: Prose = ""
    """For control, when the turn opens."""


class FormField(Section):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=30)]
    label: Annotated[str, StringConstraints(strip_whitespace=True, max_length=45)] = ""
    help: Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)] = ""
    required: bool = False
    public: bool = False

    @property
    def key(self) -> str:
        """As it is typed."""
        return fold(self.name).replace(" ", "-").replace("_", "-")

    @property
    def heading(self) -> str:
        return self.label or self.name[0].upper() + self.name[1:]


SideEntry = Annotated[Side, BeforeValidator(_name_alone, json_schema_input_type=Side | str | None)]
FormEntry = Annotated[FormField, BeforeValidator(_name_alone, json_schema_input_type=FormField | str)]
Turns = Annotated[
    list[Turn],
    Field(min_length=1, max_length=MOST_TURNS),
    BeforeValidator(_turns_counted, json_schema_input_type=int | list[Turn | str]),
]


class FacilitatedScenario(MapKeys, TracksKeys, AnswerKeys):
    """A format narrows `rules`, and may give `turns` and `form` defaults of its own."""

    fewest_sides: ClassVar[int] = 1
    story_keys: ClassVar[tuple[str, ...]] = ()
    """The format's own lists that are emptied when the lead writes other sides."""

    notes: Prose = ""
    """For control: how to run it, and what to ask afterwards."""
    sides: Annotated[dict[SideId, SideEntry], BeforeValidator(_by_id)] = Field(max_length=MOST_SIDES)
    turns: Turns = [Turn()]
    form: list[FormEntry] = Field(default=[], max_length=15)

    def amended(self, keys: Mapping[str, Any]) -> Self:
        return cast(Self, _amended(self, json.dumps(keys)))

    def name_of(self, side: str) -> str:
        return self.sides[side].name or side.upper()

    def roles_of(self, side: str) -> list[str]:
        return self.sides[side].roles if side in self.sides else []

    def turn_at(self, number: int) -> Turn:
        return self.turns[number - 1] if 1 <= number <= len(self.turns) else Turn()

    def heading(self, number: int) -> str:
        """Such as "Move 2 of 3: June"."""
        title = self.turn_at(number).title
        return f"{self.turn_word.capitalize()} {number} of {len(self.turns)}" + (f": {title}" if title else "")

    def last_turn(self) -> int:
        return len(self.turns)

    def scene(self, number: int) -> tuple[str, str]:
        return self.turn_at(number).title, ""

    def looks(self) -> dict[str, Look]:
        """A side whose id is a colour has that colour, unless it says otherwise."""
        colours = (sheet.colour or (side if side in COLOURS else "") for side, sheet in self.sides.items())
        return looks_of(tuple(self.sides), tuple(colours))

    def legend(self) -> Legend:
        return Legend(sides=self.looks())

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        yield from self.answer_faults(self.sides)
        yield from self._side_faults()
        yield from self._form_faults()

    def unknown_sides(self, keys: Keys, sides: Iterable[str]) -> Iterator[Fault]:
        for side in (side for side in sides if side not in self.sides):
            yield (*keys, side), f"“{side}” is not a side.{did_you_mean(side, self.sides)}"

    def unknown_tracks(self, keys: Keys, names: Iterable[str]) -> Iterator[Fault]:
        tracks = [track.name for track in self.tracks]
        for name in (name for name in names if fold(name) not in map(fold, tracks)):
            yield (*keys, name), f"No track is called “{name}”.{did_you_mean(name, tracks)}"

    def _side_faults(self) -> Iterator[Fault]:
        if len(self.sides) < self.fewest_sides:
            yield ("sides",), f"This game needs at least {self.fewest_sides} {'sides' if self.sides else 'side'}."
        named: dict[str, str] = {}
        for side in self.sides:
            if side in RESERVED_IDS:
                yield ("sides", side), f"“{side}” means something else here. Give the side another id."
            elif not _ID.fullmatch(side):
                rule = f"It starts with a letter, and has at most {LONGEST_ID} letters a to z, digits and hyphens"
                yield ("sides", side), f"“{side}” cannot be a side's id. {rule}. Put the full name under “name”."
            if named.setdefault(fold(self.name_of(side)), side) != side:
                yield ("sides", side, "name"), f"Two sides are called “{self.name_of(side)}”. Rename one."
        for i, turn in enumerate(self.turns):
            yield from self.unknown_sides(("turns", i, "briefs"), turn.briefs)

    def _form_faults(self) -> Iterator[Fault]:
        keys = [field.key for field in self.form]
        for i, field in enumerate(self.form):
            if keys.index(field.key) != i:
                yield ("form", i, "name"), f"Two fields are called “{field.name}”. Rename one."
            elif field.key in _RESERVED_FIELDS or not field.key[0].isalpha():
                yield ("form", i, "name"), f"A field cannot be named “{field.name}”. Put that under “label” instead."


@MAPS.keeps
def _amended(scenario: FacilitatedScenario, keys: str) -> BaseScenario:
    """Every command asks for it."""
    return BaseScenario.amended(scenario, json.loads(keys))
