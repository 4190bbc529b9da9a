"""Handouts: slides and papers for a side, from the scenario's zip or attached by control."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from engine.core import limits, notices
from engine.core.cards import Attachment, Button, Card, card, said
from engine.core.fields import Arg, Choice, Values
from engine.core.injects.recipients import address, recipients
from engine.core.needs import HANDOUTS_GIVEN
from engine.core.notices import Audience
from engine.core.people import CONTROL
from engine.core.play import AnyPlay, Need
from engine.core.refusal import Refusal, listed
from engine.core.verbs import ALWAYS, SEATED, STAFF, Hints, Verb

FOLDER = "handouts"
KIND = "handout"
PAGE = 5
SIZES = Need[tuple[int, int]]("handout-sizes")
"""The need for the size of the scenario with its files, and of the attachments, in bytes."""


def side_choices(play: AnyPlay) -> list[Choice]:
    sides = [Choice(value=side, label=f"{play.game.called(side)} only") for side in play.game.sides]
    return [*sides, Choice(value="all", label="Everyone")]


def readers_of(path: str, sides: Sequence[str]) -> list[str] | None:
    """Who gets a file of the zip: `handouts/blue/plan.pdf` is BLUE's. With no side named, it is control's alone.

    None if it is no handout.
    """
    folder, *rest = path.split("/")
    if folder.lower() != FOLDER or not rest:
        return None
    found = address(rest[:-1][:1], sides, {})
    return [] if found.unknown else found.sides


def _audiences(play: AnyPlay, sides: Sequence[str]) -> list[Audience]:
    if list(sides) == play.game.sides:
        return [notices.EVERYONE]
    return [notices.side(side) for side in sides] or [notices.CONTROL]


def _card(title: str, attachments: Sequence[Attachment]) -> Card:
    return card(["Handout: ", said(title)], attachments=attachments, tone="control")


def _from_scenario(play: AnyPlay) -> Iterator[tuple[Audience, Card]]:
    for path, digest in play.game.injects.files.items():
        if (sides := readers_of(path, play.game.sides)) is not None:
            file = Attachment(hash=digest, name=path.rpartition("/")[2])
            yield from ((audience, _card(file.name, [file])) for audience in _audiences(play, sides))


def give_out(play: AnyPlay) -> None:
    """Post the scenario's handouts, once, when the game starts."""
    if not play.game.injects.handed_out:
        play.game.injects.handed_out = True
        for audience, content in _from_scenario(play):
            play.post(audience, content, KIND)


class Handout(Verb):
    """Give a side a file to keep: slides, a PDF, a picture. Whoever joins later finds it under `handouts`."""

    verb = "handout"
    heading = "Give a handout"
    menu_group = "story"
    who = STAFF
    stages = ALWAYS
    takes_files = "The handout"
    needs = (SIZES,)
    to: Annotated[str, Arg("To", "A side, all, or control.", kind="word", length=200, recipients=True)]
    title: Annotated[str, Arg("Title", "By default, the file's name.", kind="long", bare=True, length=200)] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(choices={"to": [*side_choices(play), Choice(value=CONTROL, label="Control only")]})

    def apply(self, play: AnyPlay) -> None:
        sides = [] if self.to == CONTROL else recipients(self.to, play.game.sides, play.game.injects.aliases)
        if not play.attachments:
            raise Refusal("Attach the handout to the same message.")
        scenario, attached = play.records[SIZES]
        play.game.injects.handout_bytes += attached
        if scenario + play.game.injects.handout_bytes > limits.SCENARIO_BYTES:
            most = limits.SCENARIO_BYTES // 2**20
            raise Refusal(f"That would take the scenario and its handouts past the limit, {most} MB.")
        title = " ".join(self.title.split()) or listed(file.name for file in play.attachments)
        for audience in _audiences(play, sides):
            to = sides if audience == notices.EVERYONE else [notices.room_of(audience)]
            play.tell(audience, _card(title, play.attachments), KIND, {"to": to, "title": title})
        play.reply([f"Gave {listed(side.upper() for side in sides) or CONTROL} ", said(title), "."])


class Handouts(Verb):
    """The files that your side has been given."""

    verb = "handouts"
    who = SEATED
    stages = ALWAYS
    question = True
    needs = (HANDOUTS_GIVEN,)
    page: Annotated[int, Arg("Page", bare=True, low=1)] = 1

    def apply(self, play: AnyPlay) -> None:
        given = [(e.audience, e.card) for e in play.records.events if e.kind == KIND and not e.undone]
        mine = [pair for pair in (*_from_scenario(play), *given) if notices.reaches(pair[0], play.actor)]
        shown = mine[(self.page - 1) * PAGE : self.page * PAGE]
        if not shown:
            play.reply("There are no more handouts." if mine else "No file has been handed out to you.")
        for audience, content in shown:
            room = "everyone" if audience == notices.EVERYONE else str(notices.room_of(audience)).upper()
            play.reply(card(content.title, f"For {room}.", attachments=content.attachments), KIND)
        if (left := len(mine) - self.page * PAGE) > 0:
            more = Button(label="More handouts", command=f"handouts {self.page + 1}")
            play.reply(card(None, f"There are {left} more: handouts {self.page + 1}", buttons=[more]))
