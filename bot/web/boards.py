"""Each viewer's board as the page gets it: the picture, what can be tapped on it, and the pictures before it."""

import hashlib
from collections import defaultdict
from dataclasses import fields

from bot.host.messages import press_payload
from engine.core.cards import Button, Picture
from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.core.touch import Box, Layout, Outline, Spot, Tap, Touch

Json = dict[str, object]

MOST_KEPT = 40
"""Boards that a seat can step back through."""


def picture_id(picture: Picture) -> str:
    return hashlib.sha256(picture.model_dump_json(include={"painter", "view", "files"}).encode()).hexdigest()


class Boards:
    """One table's."""

    def __init__(self) -> None:
        self._moment: tuple[object, ...] = ()
        self._up_to_date: set[Viewer] = set()
        self._shown: defaultdict[Viewer, dict[str, Picture]] = defaultdict(dict)
        self._pictures: dict[str, Picture] = {}
        """This moment's, by id, so that a side's many viewers keep one copy between them."""

    def now(self, play: AnyPlay, viewer: Viewer, view: object = None) -> tuple[Picture | None, Json | None]:
        """The picture, and its `Touch` if the rules give one. Give their `view` if it is built already."""
        if not viewer.seated or not play.rules.has_board(play.scenario):
            return None, None
        view = view or play.rules.view(play, viewer)
        touch = play.rules.touch(view)
        if touch and touch.main and play.game.stage == "lobby":
            touch = None
        picture = (touch and touch.picture) or play.rules.board(view)
        self._note_the_moment(play)
        self._keep(picture, viewer)
        return picture, _touch(play, touch) if touch else None

    def _note_the_moment(self, play: AnyPlay) -> None:
        if (moment := (play.table.stamp, play.game.number, play.game.stage, play.clock.paused)) != self._moment:
            self._moment, self._up_to_date, self._pictures = moment, set(), {}

    def _keep(self, picture: Picture, viewer: Viewer) -> None:
        name, shown = picture_id(picture), self._shown[viewer]
        shown.pop(name, None)
        same = self._pictures.setdefault(name, picture)
        shown[name] = same if same == picture else picture
        if len(shown) > MOST_KEPT + 1:
            del shown[next(iter(shown))]
        self._up_to_date.add(viewer)

    def shown_to(self, play: AnyPlay, viewer: Viewer, name: str) -> Picture | None:
        """The viewer's board with this id: the present one, or one of the last that they had."""
        self._note_the_moment(play)
        if name not in self._shown[viewer] and viewer not in self._up_to_date:
            self.now(play, viewer)
        return self._shown[viewer].get(name)


def _touch(play: AnyPlay, touch: Touch) -> Json:
    if play.game.stage == "over":
        touch = Touch(verbs=touch.verbs, kinds=touch.kinds, main=touch.main)
    first = list(touch.first)
    advice = ", then ".join(touch.names.get(spot, spot) for spot in first)
    # A tap has shown its odds already, so it is not asked about again.
    press = Button(label="", command="", prompt=touch.prompt, confirmed=True)
    return {
        "taps": list(map(_tap, touch.taps)),
        "hint": f"{touch.hint} Try {advice}." if first else touch.hint,
        "goal": touch.goal,
        "why_not": dict(touch.why_not),
        "first": first,
        "verbs": list(touch.verbs),
        "moves": [verb.verb for verb in play.rules.verbs if touch.main and touch.verbs and not verb.question],
        "aside": list(touch.aside),
        "kinds": list(touch.kinds),
        "main": touch.main,
        "press": press_payload(play.table.id, press),
        "form": press_payload(play.table.id, press.model_copy(update={"form": True, "confirmed": False})),
    }


def _tap(tap: Tap) -> Json:
    given = {field.name: value for field in fields(tap) if (value := getattr(tap, field.name))}
    return {**given, "spots": list(tap.spots), **({"then": list(map(_tap, tap.then))} if tap.then else {})}


def layout(laid_out: Layout) -> Json:
    spots = {name: _spot(spot) for name, spot in laid_out.spots.items()}
    return {"spots": spots, "frame": laid_out.frame and list(map(round, laid_out.frame))}


def _spot(spot: Spot) -> Json:
    """An outline goes as an SVG path."""
    rings = spot.outlines or [_corners(spot.box)]
    outline = "".join(f"M{' '.join(f'{x:.0f},{y:.0f}' for x, y in ring)}Z" for ring in rings)
    return {"box": list(map(round, spot.box)), "outline": outline, **({"on": spot.on} if spot.on else {})}


def _corners(box: Box) -> Outline:
    left, top, width, height = box
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
