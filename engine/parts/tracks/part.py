"""The tracks that a scenario declares. When a turn opens, the rule set calls `state.settle_tracks`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, Field, field_validator

from engine.core import notices
from engine.core.cards import Button, Picture, bold, card, said
from engine.core.console import model
from engine.core.console.model import ConsoleTable, Names
from engine.core.fields import Arg, Choice, Values
from engine.core.people import CONTROL, Viewer
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed, quoted
from engine.core.scenario import BaseScenario, Fault, Name, Section
from engine.core.verbs import ALWAYS, SEATED, STAFF, UNTIL_THE_END, Hints, Verb
from engine.parts import Part
from engine.parts.names import did_you_mean, fold
from engine.parts.pictures import Look, looks_of
from engine.parts.tracks.scales import Level, Order, Scale
from engine.parts.tracks.view import Reading, Row, Style, TrackerView

MOST_TRACKS = 40
Figure = Annotated[int, Field(ge=-9999, le=9999)]

_MOVE = Button(label="Move a track", command="track", form=True)
_BY_PLACE = "§"
"""A button names a track by its place in the list, since a name may not fit."""


class Track(Section):
    name: Name
    low: Figure = Field(default=0, alias="from")
    high: Figure = Field(alias="to")
    start: Figure | None = None  # by default 0, or the end that is nearest to it
    seen_by: list[str] = []  # sides, or control; by default everyone

    @field_validator("seen_by", mode="before", json_schema_input_type=str | list[str])
    @classmethod
    def _one_is_a_list(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value

    @property
    def scale(self) -> Scale:
        return Scale(low=self.low, high=self.high)

    def is_seen_by(self, viewer: Viewer) -> bool:
        return not self.seen_by or viewer.control or viewer.side in self.seen_by


class TracksKeys(BaseScenario):
    turn_word: ClassVar[str] = "turn"

    sides: Mapping[Any, Any]
    tracks: list[Track] = Field(default=[], max_length=MOST_TRACKS)

    def looks(self) -> dict[str, Look]:
        return looks_of(tuple(self.sides))

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        names, readers = [fold(track.name) for track in self.tracks], [*self.sides, CONTROL]
        for i, track in enumerate(self.tracks):
            if names.index(names[i]) != i:
                yield ("tracks", i, "name"), f"Two tracks are called “{track.name}”. Rename one."
            if track.low >= track.high:
                yield ("tracks", i, "to"), "“to” must be more than “from”."
            elif track.start is not None and track.start != track.scale.clamp(track.start):
                yield ("tracks", i, "start"), f"The track runs from {track.scale.words}, so it cannot start here."
            for name in (name for name in track.seen_by if name not in readers):
                yield ("tracks", i, "seen_by"), f"“{name}” is not {listed(readers, 'or')}."


class TracksState(BaseModel):
    tracks: dict[str, Level] = {}
    """Those that have been moved, by folded name."""

    def settle_tracks(self) -> None:
        self.tracks = {name: Level.steady(level.now) for name, level in self.tracks.items()}


@dataclass
class TracksView:
    tracks: TrackerView
    """Its `drawn_by` gives a game with no map its board."""


def _level(play: AnyPlay, track: Track) -> Level:
    start = play.game.carried.get(fold(track.name), track.start or 0)
    level: Level = play.state.tracks.get(fold(track.name)) or Level.steady(start)
    return Level(now=track.scale.clamp(level.now), before=track.scale.clamp(level.before))


def figures(play: AnyPlay) -> dict[str, int]:
    """For the rule set's `facts` and `trackers`: an inject's condition can test them, and a campaign carries them."""
    return {fold(track.name): _level(play, track).now for track in play.scenario.tracks}


def _known(play: AnyPlay, viewer: Viewer) -> list[Track]:
    return [track for track in play.scenario.tracks if track.is_seen_by(viewer)]


def _view(play: AnyPlay, viewer: Viewer) -> TrackerView:
    rows = [
        Row(
            name=f"{track.name} ({track.scale.words})",
            readings=(Reading.of("", _level(play, track)),),
            whole_side=True,
            hidden=viewer.control and bool(track.seen_by),
            scale=track.scale,
        )
        for track in _known(play, viewer)
    ]
    return TrackerView(
        picture="tracks",
        public=not (viewer.control or viewer.side),
        side=viewer.side,
        side_name=play.game.side_names.get(viewer.side or ""),
        turn_word=play.scenario.turn_word,
        title=play.scenario.title,
        turn=play.rules.turn(play.state),
        rows=tuple(rows),
        caveats=() if rows else ("There is no track to show.",),
        style=Style(heading="Tracks", sides=play.scenario.looks()),
    )


def _picture(play: AnyPlay, viewer: Viewer) -> Picture:
    return _view(play, viewer).drawn_by(play.rules.name)


class Trackers(Verb):
    """The tracks that you may see, with what this turn has changed."""

    verb = "trackers"
    menu_group = "board"
    aliases = ("tracks",)
    who = SEATED
    stages = ALWAYS
    question = True

    @classmethod
    def closed(cls, view: TracksView) -> str | None:
        return None if view.tracks.rows else "This game has no tracks that you can see."

    def apply(self, play: AnyPlay) -> None:
        buttons = [_MOVE] if play.actor.control and play.game.stage != "over" else []
        play.reply(card(None, pictures=[_picture(play, play.actor)], buttons=buttons), "tracker")


class MoveTrack(Verb):
    """Move a track, or set it. Whoever can see the track is told."""

    verb = "track"
    heading = "Move a track"
    menu_group = "board"
    who = STAFF
    stages = UNTIL_THE_END
    name: Annotated[str, Arg("Track", bare=True, length=100)]
    by: Annotated[int | None, Arg("Change it by", "Such as +2 or -1.")] = None
    to: Annotated[int | None, Arg("Or set it to")] = None
    why: Annotated[str, Arg("Why", "For the record. Players are not told.", length=300)] = ""

    @classmethod
    def closed(cls, view: TracksView) -> str | None:
        return None if view.tracks.rows else "This game's scenario has no tracks."

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        menu = [Choice(value=track.name, label=track.name) for track in _known(play, play.actor)]
        return Hints(choices={} if given.get("name") else {"name": menu})

    def wants_form(self, play: AnyPlay) -> bool:
        return Order.read(self.name, self.by, self.to).is_empty

    def apply(self, play: AnyPlay) -> None:
        order, tracks = Order.read(self.name, self.by, self.to), _known(play, play.actor)
        pressed = {f"{_BY_PLACE}{place}": track for place, track in enumerate(tracks, 1)}.get(order.subject)
        track = pressed or next((track for track in tracks if fold(track.name) == fold(order.subject)), None)
        if track is None:
            names = [track.name for track in tracks]
            hint = did_you_mean(order.subject, names, quoted) or f" The tracks are {listed(names)}."
            raise Refusal(f"No track is called {quoted(order.subject)}.{hint}")
        old = _level(play, track)
        new = play.state.tracks[fold(track.name)] = order.applied_to(old, track.scale)
        news = [said(track.name), f" moved from {old.now} to {new.now}."]
        data = {"tracker": track.name, "from": old.now, "to": new.now}
        player = None if play.actor.control else [play.table.who(play.me), ": "]
        sides = [notices.side(side) for side in dict.fromkeys(track.seen_by) if side != CONTROL]
        for audience in sides if track.seen_by else [notices.EVERYONE]:
            play.tell(audience, card(None, [player, news], tone="control"), "tracker", data)
        entry = card(None, [play.table.who(play.me), ": ", *news], said(self.why), tone="control")
        play.tell(notices.CONTROL, entry, "tracker", {**data, "why": self.why})
        if not pressed:
            play.reply(card(None, pictures=[_picture(play, play.actor)], buttons=[_MOVE]), "tracker")


class TracksPart(Part):
    verbs = (Trackers, MoveTrack)
    state_keys = TracksState
    scenario_keys = TracksKeys

    def seen(self, play: AnyPlay, viewer: Viewer) -> TracksView:
        return TracksView(_view(play, viewer))

    def console(self, view: TracksView, names: Names) -> list[ConsoleTable]:
        rows = [
            model.Row(
                row.name,
                [said(row.name), bold(row.readings[0].words), "Not everyone" if row.hidden else "Everyone"],
                [
                    Button(label=label, command=f"track {_BY_PLACE}{place} by={by}")
                    for label, by in (("−1", -1), ("+1", 1))
                ],
            )
            for place, row in enumerate(view.tracks.rows, 1)
        ]
        return [ConsoleTable("tracks", "Tracks", ("Track", "Stands at", "Seen by"), rows, "", [_MOVE])] if rows else []
