"""The review as one web page, with its style, script and pictures inside it."""

import base64
import hashlib
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, partial
from importlib import resources

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from engine.core.people import CONTROL, ENGAGEMENT
from engine.core.refusal import counted, listed
from engine.core.review.findings import Action, Argument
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


def write_page(review: Review, gallery: Gallery, quality: Quality, only: Member | None = None) -> bytes:
    """With `only`, that person's own page."""
    script = _asset("slider.js")
    players = [member for member in review.people if member.side and not member.computer]
    page = _templates().get_template("player.html" if only else "review.html")
    return page.render(
        review=review,
        game=review.game,
        report=None if only else report_of(review),
        chapters=[_chapter(review, turn) for turn in review.turns],
        parts=[_part(review, member) for member in ([only] if only else players)],
        whose=whose,
        style=_asset("review.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        board=partial(gallery.board, quality=quality),
        attached=partial(gallery.attached, quality=quality),
    ).encode(errors="replace")


def _chapter(review: Review, turn: int) -> Chapter:
    entries = [entry for entry in review.events if entry.turn == turn]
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
    )
    templates.filters.update(cell=figure_text, counted=counted, listed=listed, shared=_shared)
    templates.filters.update(kind=lambda block: type(block).__name__, png=partial(data_address, "png"))
    templates.tests["action"] = lambda item: isinstance(item, Action)
    return templates
