"""Looking at boards, and posting them to rooms. A change is true at once, but no room is sent it unasked."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, ClassVar, Self

from engine.core import notices
from engine.core.cards import Button, Card, Picture, Text, card, clipped
from engine.core.fields import Arg, Choice, Spec, specs_of
from engine.core.people import CONTROL, ENGAGEMENT, eyes_of
from engine.core.refusal import counted, listed
from engine.core.verbs import ALWAYS, STAFF, UNTIL_THE_END, Verb
from engine.parts.map.legend import Legend
from engine.parts.map.lookup import MapPlay
from engine.parts.map.scenario import NO_MAP
from engine.parts.map.view import MapView
from engine.parts.sides import TEAMS_AND_STAFF, one_of

ADD_A_TOKEN = Button(label="Add a token", command="place", form=True)
_MOST_POSTS = 5  # buttons; beyond that, one posts every side's board
_TEAM_TOOLS = {"circle": "Circle", "arrow": "Arrow", "flag": "Flag", "pin": "Pin", "erase": "Erase"}
_CONTROL_TOOLS = {
    "move": "Move",
    "place": "Add a token",
    "remove": "Remove",
    "reveal": "Reveal or mislead",
    "hide": "Hide",
    "ring": "Status ring",
    **_TEAM_TOOLS,
    "shade": "Shade an area",
    "peek": "See a side's board",
    "show": "Post to a room",
}


class GroundVerb(Verb):
    """The board is open in the lobby too, for planning."""

    who = STAFF
    stages = UNTIL_THE_END
    menu_group = "board"
    usual_legend: ClassVar[Legend | None] = None
    place_fields: ClassVar[tuple[str, ...]] = ()
    """Those in which a name on the board is completed."""

    @classmethod
    def always_with(cls, legend: Legend) -> type[Self]:
        """For a rule set whose sides never vary, so that its help can name them where there is no game to ask."""
        summary = (cls.__doc__ or "").replace("all sides", legend.all_sides)
        return type(cls.__name__, (cls,), {"__doc__": summary, "__module__": cls.__module__, "usual_legend": legend})

    @classmethod
    def fitted(cls, legend: Legend) -> dict[str, Any]:
        """By field, the details of its `Spec` that depend on the sides, or None if it is of no use with these."""
        return {}

    @classmethod
    def specs(cls, play: MapPlay | None) -> Sequence[Spec]:
        legend = play.scenario.legend() if play else cls.usual_legend
        details = cls.fitted(legend) if legend else {}
        wanted = (spec for spec in specs_of(cls) if details.get(spec.name, {}) is not None)
        specs = [spec.model_copy(update=details.get(spec.name)) for spec in wanted]
        return [_with_names(spec, play.game.side_names) for spec in specs] if play else specs

    @classmethod
    def closed(cls, view: MapView) -> str | None:
        return None if view.ground else NO_MAP


def _with_names(spec: Spec, names: Mapping[str, str]) -> Spec:
    choices = [Choice(value=one.value, label=clipped(names.get(one.value, one.label), 75)) for one in spec.choices]
    return spec.model_copy(update={"choices": choices})


def picture_for(play: MapPlay, room: str) -> Picture:
    return play.rules.board(play.rules.view(play, eyes_of(room)))


def own_board(play: MapPlay, words: Text = None, buttons: Sequence[Button] = ()) -> Card:
    return card(None, words, pictures=[play.rules.board(play.view)], buttons=buttons)


def report(play: MapPlay, words: Text, kind: str, data: dict[str, Any]) -> None:
    """Tell the actor's own room what they did."""
    room = play.actor.side or CONTROL
    play.tell(notices.side(room), card(None, [play.table.who(play.me), " ", words], tone=room), kind, data)


@contextmanager
def redrawing(play: MapPlay, *remarks: str | None, later: Sequence[str] = ()) -> Iterator[None]:
    """Answer a change with the actor's board, and a button for each room whose board it changed.

    `later` are remarks that the change itself adds.
    """
    lead_in = " ".join(filter(None, remarks))
    if play.actor.side:
        yield
        play.reply(own_board(play, lead_in or None, [Button(label="Show the team", command="show"), _tools()]), "board")
        return
    if play.rules.improvised and play.game.stage == "lobby":
        yield
        words = " ".join(filter(None, [lead_in, *later, "Players get their boards when the game starts."]))
        play.reply(own_board(play, words, [ADD_A_TOKEN, _tools()]), "board")
        return
    before = {room: picture_for(play, room) for room in (*play.game.sides, ENGAGEMENT)}
    yield
    changed = [room for room in before if picture_for(play, room) != before[room]]
    many = len(changed) > _MOST_POSTS
    posts = ["sides", *(room for room in changed if room == ENGAGEMENT)] if many else changed
    buttons = [Button(label=f"Post {_board_of(play, room)}", command=f"show {room}") for room in posts]
    boards = counted(len(changed), "board") if many else listed(_board_of(play, room) for room in changed)
    words = f"This changes {boards}." if changed else "No player's board has changed."
    play.reply(own_board(play, " ".join(filter(None, [lead_in, *later, words])), [*buttons, _tools()]), "board")


def _board_of(play: MapPlay, room: str) -> str:
    shared = {ENGAGEMENT: "the engagement board", "sides": "each side's board"}
    return shared.get(room) or f"{clipped(play.game.called(room))}'s board"


def _tools() -> Button:
    return Button(label="Change more", command="sketch")


class Sketch(GroundVerb):
    """Your board, with the tools to draw on it. Control also gets its tokens and trackers."""

    verb = "sketch"
    aliases = ("tokens", "draw")
    who = TEAMS_AND_STAFF
    question = True

    def apply(self, play: MapPlay) -> None:
        tools = _CONTROL_TOOLS if play.actor.control else _TEAM_TOOLS
        buttons = [Button(label=label, command=verb, form=True) for verb, label in tools.items()]
        if not play.scenario.has_shading:
            buttons = [button for button in buttons if button.command != "shade"]
        if play.actor.control and any(verb.verb == "trackers" for verb in play.rules.verbs):
            buttons.append(Button(label="Trackers", command="trackers"))
        words = None if play.actor.control else "Only your team and control can see what you draw."
        play.reply(own_board(play, words, buttons), "board")


class Peek(GroundVerb):
    """A side's board, or the engagement room's, exactly as they see it."""

    verb = "peek"
    heading = "See a side's board"
    stages = ALWAYS
    question = True
    board: Annotated[str, Arg("Whose board", bare=True)]

    @classmethod
    def fitted(cls, legend: Legend) -> dict[str, Any]:
        return {"board": one_of([*legend.sides, ENGAGEMENT])}

    def apply(self, play: MapPlay) -> None:
        play.reply(card(None, pictures=[picture_for(play, self.board)], tone=self.board), "board")


class Show(GroundVerb):
    """Post a board to its room. A player posts their own team's board."""

    verb = "show"
    heading = "Post to a room"
    who = TEAMS_AND_STAFF
    what: Annotated[str | None, Arg("What to post", "sides: each side its own board.", bare=True)] = None

    @classmethod
    def fitted(cls, legend: Legend) -> dict[str, Any]:
        return {"what": one_of(["sides", *legend.sides, ENGAGEMENT])}

    @classmethod
    def specs(cls, play: MapPlay | None) -> Sequence[Spec]:
        return () if play and play.actor.side else super().specs(play)

    def wants_form(self, play: MapPlay) -> bool:
        return self.what is None and not play.actor.side

    def apply(self, play: MapPlay) -> None:
        what = play.actor.side or self.what
        rooms = play.game.sides if what == "sides" else [str(what)]
        for room in rooms:
            play.tell(notices.side(room), card(None, pictures=[picture_for(play, room)], tone=room), "board")
        play.reply(f"Posted {listed(_board_of(play, room) for room in rooms)}.")
