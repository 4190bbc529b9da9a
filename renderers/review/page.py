"""The review as one web page, with its style, script and pictures inside it."""

import base64
import hashlib
import io
import weakref
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from importlib import resources

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from engine.core.cards import Attachment, Picture
from engine.core.people import CONTROL, ENGAGEMENT
from engine.core.refusal import counted, listed
from engine.core.review.findings import Action, Argument
from renderers.review.layers import Layer, clear_layer
from renderers.review.model import Award, Entry, Frame, Lesson, Member, Review
from renderers.review.pictures import Gallery, Quality, data_address
from renderers.review.report.contents import report_of
from renderers.review.report.document import figure_text


@dataclass
class Chapter:
    turn: int
    title: str
    headline: str
    story: list[Entry | Action]
    rest: list[Entry]
    frame: Frame | None
    lessons: list[Lesson]


@dataclass
class Part:
    """One player's share in the game."""

    member: Member
    actions: list[Action]
    arguments: list[tuple[Action, list[Argument]]]
    mentions: list[Entry]
    lessons: list[Lesson]
    awards: list[Award]


class _Pictures:
    """The addresses of one page's pictures."""

    def __init__(self, gallery: Gallery, quality: Quality, boards: Sequence[Picture]) -> None:
        self._gallery = gallery
        self._quality = quality
        gallery.prepare(boards, quality)
        grounds = dict.fromkeys(layer.ground for layer in map(self._layer, boards) if layer and layer.ground)
        self._grounds = {ground: number for number, ground in enumerate(grounds, 1)}

    def _layer(self, picture: Picture) -> Layer | None:
        return self._gallery.layer(picture) if self._quality.layered else None

    def grounds(self) -> Iterator[tuple[int, str]]:
        return ((number, data_address("png", ground.png)) for ground, number in self._grounds.items())

    def board(self, picture: Picture) -> tuple[str, int | None]:
        """With the number of the ground that it lies on, if it does."""
        if (layer := self._layer(picture)) is None:
            return self._gallery.board(picture, self._quality), None
        png = clear_layer(layer) if layer in self._grounds else layer.png
        return data_address("png", png), self._grounds.get(layer.ground or layer)

    def attached(self, attachment: Attachment) -> str:
        return self._gallery.attached(attachment, self._quality)


def boards_on(review: Review, only: Member | None = None) -> list[Picture]:
    return [picture for frame in (review.frames[-1:] if only else review.frames) for picture in frame.boards.values()]


def write_page(review: Review, gallery: Gallery, quality: Quality, only: Member | None = None) -> bytes:
    """With `only`, that person's own page."""
    pictures = _Pictures(gallery, quality, boards_on(review, only))
    gallery.at("laying out the page")
    script, report = _asset("slider.js"), None if only else report_of(review, gallery.charts)
    players = [member for member in review.people if member.side and not member.computer]
    chapters, parts = _chapters(review), [_part(review, member) for member in ([only] if only else players)]
    # Jinja leaves what it is given in a cycle, which a server may not collect for hours. So it is lent, not given.
    template = _templates().get_template("player.html" if only else "review.html")
    pieces = template.generate(
        review=weakref.proxy(review),
        game=review.game,
        report=report and weakref.proxy(report),
        pictures=weakref.proxy(pictures),
        chapters=chapters,
        parts=parts,
        whose=whose,
        style=_asset("review.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    page = io.BytesIO()
    page.writelines(piece.encode(errors="replace") for piece in pieces)
    chapters.clear()
    parts.clear()
    return page.getvalue()


def _chapters(review: Review) -> list[Chapter]:
    entries = defaultdict(list)
    for entry in review.events:
        entries[entry.turn].append(entry)
    return [_chapter(review, turn, entries[turn]) for turn in review.turns]


def _chapter(review: Review, turn: int, entries: Sequence[Entry]) -> Chapter:
    story: list[Entry | Action] = [entry for entry in entries if not entry.routine]
    story += [action for action in review.actions if action.turn == turn]
    return Chapter(
        turn=turn,
        title=f"{review.game.turn_word.capitalize()} {turn}" if turn else "The start",
        headline=review.headlines.get(turn, ""),
        story=sorted(story, key=lambda item: item.place),
        rest=[entry for entry in entries if entry.routine],
        frame=next((frame for frame in review.frames if frame.after == turn), None),
        lessons=[lesson for lesson in review.lessons if lesson.turn == turn],
    )


def _part(review: Review, member: Member) -> Part:
    name = member.name
    return Part(
        member=member,
        actions=[action for action in review.actions if action.presenter == name],
        arguments=[
            (action, made)
            for action in review.actions
            if action.presenter != name and (made := [one for one in action.arguments if one.author == name])
        ],
        mentions=[entry for entry in review.events if name in entry.names and not entry.routine],
        lessons=[lesson for lesson in review.lessons if lesson.author == name],
        awards=[award for award in review.awards if award.person == name],
    )


def whose(room: str, name: str = "") -> str:
    return {CONTROL: "The truth", ENGAGEMENT: "What everyone knew"}.get(room, f"As {name or room.upper()} saw it")


def _shared(awards: list[Award]) -> list[tuple[tuple[str, str], list[str]]]:
    """Each title and citation, with all who were given it."""
    people = defaultdict(list)
    for award in awards:
        people[award.title, award.citation].append(award.person)
    return list(people.items())


@cache
def _asset(name: str) -> Markup:
    return Markup(resources.files(__package__).joinpath("templates", name).read_text("utf-8"))  # noqa: S704


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("renderers.review"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # it takes longer than it saves
    )
    templates.filters.update(cell=figure_text, counted=counted, listed=listed, shared=_shared)
    templates.filters.update(kind=lambda block: type(block).__name__, png=partial(data_address, "png"))
    templates.tests["action"] = lambda item: isinstance(item, Action)
    return templates
