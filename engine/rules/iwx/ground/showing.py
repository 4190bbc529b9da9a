"""Looking at boards, and posting them to rooms. A change is true at once, but no room is sent it unasked."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, Literal

from engine.core import notices
from engine.core.cards import Button, Card, Picture, Text, card
from engine.core.fields import Arg, Spec
from engine.core.people import CONTROL, ENGAGEMENT, eyes_of
from engine.core.refusal import Refusal, listed
from engine.core.verbs import ALWAYS, STAFF, UNTIL_THE_END, Access, Verb
from engine.rules.iwx.ground import trackers
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.view import IwxPlay

PLAYERS_OR_STAFF = Access("players and control", lambda viewer: viewer.side is not None or viewer.control)
ROOMS = (*SIDES, ENGAGEMENT)

_TEAM_TOOLS = {"circle": "Circle", "arrow": "Arrow", "flag": "Flag", "pin": "Pin", "erase": "Erase"}
_CONTROL_TOOLS = {
    "move": "Move",
    "place": "Add a token",
    "remove": "Remove",
    "reveal": "Reveal or mislead",
    "hide": "Hide",
    "ring": "Status ring",
    **_TEAM_TOOLS,
    "peek": "See a side's board",
    "show": "Post to a room",
}


class GroundVerb(Verb):
    """The board is open from the planning week on."""

    who = STAFF
    stages = UNTIL_THE_END


def picture_for(play: IwxPlay, room: str) -> Picture:
    return play.rules.board(play.rules.view(play, eyes_of(room)))


def own_board(play: IwxPlay, words: Text = None, buttons: Sequence[Button] = ()) -> Card:
    return card(None, words, pictures=[play.rules.board(play.view)], buttons=buttons)


def report(play: IwxPlay, words: Text, kind: str, data: dict[str, Any]) -> None:
    """Tell the actor's own room what they did."""
    room = play.actor.side or CONTROL
    play.tell(notices.side(room), card(None, [play.table.who(play.me), " ", words], tone=room), kind, data)


@contextmanager
def redrawing(play: IwxPlay, *remarks: str | None) -> Iterator[None]:
    """Answer a change with the actor's board, and a button for each room whose board it changed."""
    lead_in = " ".join(filter(None, remarks))
    if play.actor.side:
        yield
        play.reply(own_board(play, lead_in or None, [Button(label="Show the team", command="show"), _tools()]), "board")
        return
    before = {room: picture_for(play, room) for room in ROOMS}
    yield
    changed = [room for room in ROOMS if picture_for(play, room) != before[room]]
    buttons = [Button(label=f"Post {_board_of(room)}", command=f"show {room}") for room in changed]
    words = f"This changes {listed(map(_board_of, changed))}." if changed else "No player's board has changed."
    play.reply(own_board(play, f"{lead_in} {words}".lstrip(), [*buttons, _tools()]), "board")


def _board_of(room: str) -> str:
    return "the engagement board" if room == ENGAGEMENT else f"{room.upper()}'s board"


def _tools() -> Button:
    return Button(label="Change more", command="sketch")


class Sketch(GroundVerb):
    """Your board, with the tools to draw on it. Control also gets its tokens and trackers."""

    verb = "sketch"
    aliases = ("tokens", "draw")
    who = PLAYERS_OR_STAFF
    question = True

    def apply(self, play: IwxPlay) -> None:
        tools = _CONTROL_TOOLS if play.actor.control else _TEAM_TOOLS
        buttons = [Button(label=label, command=verb, form=True) for verb, label in tools.items()]
        if play.actor.control:
            buttons.append(Button(label="Trackers", command="trackers"))
        words = None if play.actor.control else "Only your team and control can see what you draw."
        play.reply(own_board(play, words, buttons), "board")


class Peek(GroundVerb):
    """A side's board, or the engagement room's, exactly as they see it."""

    verb = "peek"
    heading = "See a side's board"
    stages = ALWAYS
    question = True
    board: Annotated[Literal["blue", "red", "engagement"], Arg("Whose board", bare=True)]

    def apply(self, play: IwxPlay) -> None:
        play.reply(card(None, pictures=[picture_for(play, self.board)], tone=self.board), "board")


class Show(GroundVerb):
    """Post a board to its room, or a tracker to the engagement room. A player posts their own team's board."""

    verb = "show"
    heading = "Post to a room"
    who = PLAYERS_OR_STAFF
    what: Annotated[
        Literal["sides", "blue", "red", "engagement", "influence", "will"] | None,
        Arg("What to post", "sides: each side its own board. influence, will: a tracker, to everyone.", bare=True),
    ] = None

    @classmethod
    def specs(cls, play: IwxPlay | None) -> Sequence[Spec]:
        return () if play and play.actor.side else super().specs(play)

    def wants_form(self, play: IwxPlay) -> bool:
        return self.what is None and not play.actor.side

    def caution(self, play: IwxPlay) -> str | None:
        return "Both teams will see this tracker." if self.what in trackers.TITLES else None

    def apply(self, play: IwxPlay) -> None:
        what = play.actor.side or self.what
        if what in ("influence", "will"):
            self._show_tracker(play, "will" if what == "will" else "influence")
            return
        rooms = SIDES if what == "sides" else [str(what)]
        for room in rooms:
            play.tell(notices.side(room), card(None, pictures=[picture_for(play, room)], tone=room), "board")
        play.reply(f"Posted {listed(map(_board_of, rooms))}.")

    @staticmethod
    def _show_tracker(play: IwxPlay, tracker: trackers.Tracker) -> None:
        view = trackers.view_of(tracker, play.state.ground, play.scenario, play.state.turn, public=True)
        if not view.rows:
            raise Refusal("The players know of no audience to track. Add one with: place green NAME at=PLACE")
        content = card(trackers.TITLES[tracker], *view.caveats, pictures=[trackers.picture(view)], tone="control")
        play.tell(notices.EVERYONE, content, "tracker", {"tracker": tracker})
        play.reply("Posted in the engagement room, without any token that is hidden.")
