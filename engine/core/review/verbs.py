"""The verbs of the review."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Document, Format, Remediable, card, code, said
from engine.core.evaluation import surveys
from engine.core.evaluation.buttons import EVALUATION, round_open
from engine.core.fields import Arg, Choice, Values, pick
from engine.core.grammar.quotes import quote
from engine.core.parser import plain
from engine.core.people import CONTROL
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, quoted
from engine.core.review import hotwash
from engine.core.table import Game
from engine.core.verbs import ALWAYS, HOUSEKEEPER, HOUSEKEEPER_OR_ADMIN, SEATED, Hints, Verb

ME = "me"
_FORMATS: dict[Format, tuple[str, str]] = {
    "html": ("Web page", "Open it in a browser. It needs no connection, and it prints."),
    "docx": ("Word", "It is the report without the turn-by-turn record, for you to edit."),
    "xlsx": ("Spreadsheet", "It has a sheet for each kind of record."),
    "json": ("JSON", "Once the game is over, whitecell verify checks its dice."),
}


class Export(Verb):
    """The report and the review as a file, with only what you may know. `docx` is for Word. `as=me` is your own page.

    Control gets the full review, or any side's. So does everyone else, once the lead has released it.
    """

    verb = "export"
    aliases = ("review", "aar")
    outlives_rooms = True
    heading = "The review"
    menu_group = "review"
    who = SEATED
    stages = ALWAYS
    question = True
    format: Annotated[Format, Arg("Format", bare=True)] = "html"
    as_: Annotated[str, Arg("As known to", "A side, control, or me.", kind="word")] = ""
    number: Annotated[int | None, Arg("Which game of a campaign", low=1, in_form=False)] = None

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        names = {CONTROL: "Control: everything", ME: "My own page"}
        open_to = _open_to(play, play.game)
        return Hints(
            choices={"as": [Choice(value=name, label=names.get(name) or play.game.called(name)) for name in open_to]}
        )

    def apply(self, play: AnyPlay) -> None:
        games = {game.number: game for game in (*play.table.earlier, play.game)}
        game = games.get(self.number or play.game.number)
        if game is None:
            raise Refusal(f"There is no game {self.number} at this table. The latest is game {play.game.number}.")
        open_to = _open_to(play, game)
        viewer = pick("as", self.as_, [CONTROL, *game.sides, ME]) if self.as_ else ""
        if viewer and viewer not in open_to:
            raise Remediable(
                "That review is closed to you until the lead releases it. You can read your own.",
                [Button(label="My review", command="export")],
            )
        if CONTROL in open_to:
            viewer = viewer or CONTROL
        elif viewer != ME:
            viewer = ""  # whichever side was theirs in that game
        document = Document(
            format=self.format,
            game=game.number,
            viewer="" if viewer == ME else viewer,
            reader=play.me,
            page=viewer == ME,
        )
        asked = (f" as={viewer}" if viewer else "") + (f" number={game.number}" if self.number else "")
        others = [
            Button(label=label, command=f"export {form}{asked}")
            for form, (label, _) in _FORMATS.items()
            if form != self.format and viewer != ME
        ]
        if viewer == ME and self.format != "html":
            raise Remediable(
                "Your own page comes as a web page only.", [Button(label="My own page", command="export as=me")]
            )
        in_hand = viewer == CONTROL and play.actor.control and game is play.game and game.stage == "over"
        surveying = in_hand and round_open(play)
        content = card(
            "Your page" if viewer == ME else "The review",
            _scope(play, game, viewer),
            _FORMATS[self.format][1],
            f"{surveys.standing(play, 'after')} Its totals are left out until it closes." if surveying else None,
            buttons=[
                *others,
                *([EVALUATION] if in_hand else []),
                *([hotwash.MY_PAGE] if play.actor.side and viewer != ME else []),
            ],
        )
        content.documents = [document]
        play.reply(content, "export", {"format": self.format})


def _open_to(play: AnyPlay, game: Game) -> list[str]:
    if play.actor.control or game.review.released:
        return [CONTROL, *game.sides, ME]
    return [*filter(None, [play.actor.side]), ME]


def _scope(play: AnyPlay, game: Game, viewer: str) -> str:
    if viewer == CONTROL:
        return "It holds every side's secrets." + ("" if game.review.released else " Players have not been given it.")
    if viewer == ME:
        return "It holds your own part in the game."
    if viewer:
        return f"It holds only what {game.called(viewer)} knew."
    known = "your side" if play.actor.side else "everyone"
    when = "" if game.stage == "over" else " after the game"
    return f"It holds only what {known} knew. The lead can release the full review{when}."


class ReleaseReview(Verb):
    """Let everyone at the table export the full review, with every side's secrets and control's workings."""

    verb = "release-review"
    heading = "Release the review"
    menu_group = "review"
    who = HOUSEKEEPER
    stages = ("over",)
    undoable = False
    outlives_rooms = True

    def caution(self, play: AnyPlay) -> str | None:
        return "This opens every side's secrets and control's workings to all the players. It cannot be undone."

    def apply(self, play: AnyPlay) -> None:
        if play.game.review.released:
            raise Remediable(
                "The full review is released already.", [Button(label="Read the review", command="export")]
            )
        for game in (*play.table.earlier, play.game):
            game.review.released = True
        news = card(
            "The full review is released",
            "Everyone can now read what each side planned and what control saw.",
            buttons=[Button(label="Read the review", command="export", style="primary")],
            tone="control",
        )
        play.tell(notices.EVERYONE, news, "released")
        if play.table.archived:
            play.reply(news)


class Purge(Verb):
    """Delete this game for good: its rooms, its record and its attachments. It asks for the game's name first."""

    verb = "purge"
    heading = "Delete the game"
    menu_group = "review"
    who = HOUSEKEEPER_OR_ADMIN
    stages = ("lobby", "over")
    undoable = False
    outlives_rooms = True
    confirm: Annotated[str, Arg("Type the game's name to delete it", bare=True, length=200)] = ""

    def apply(self, play: AnyPlay) -> None:
        name = play.table.name
        if not self.confirm:
            warning = card(
                ["Delete ", said(name), " for good?"],
                "Its rooms, its record and its attachments go, and nothing can bring them back. "
                "Export the review first if you want to keep it.",
                footer=["To go ahead, type: ", code(f"purge confirm={quote(name)}")],
                buttons=[
                    Button(label="Export the review", command="export"),
                    Button(label="Delete it…", command="purge", form=True, style="danger"),
                ],
                tone="warning",
            )
            play.reply(warning, "confirm")
            return
        if plain(self.confirm).casefold().split() != plain(name).casefold().split():
            raise Refusal(f"Nothing was deleted: this game is called {quoted(name)}, not {quoted(self.confirm)}.")
        play.table.purged = play.table.archived = True
        play.reply([said(name), " is deleted. Backups, exports and DMs that were sent are not touched."], "purged")


REVIEW_VERBS: tuple[type[Verb], ...] = (Export, hotwash.Lesson, hotwash.Lead, hotwash.Vote, ReleaseReview, Purge)
