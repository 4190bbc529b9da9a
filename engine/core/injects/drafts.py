"""An inject list that has been read and not yet loaded, and what loading it does to the game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.core.cards import Attachment, Text, bold, said
from engine.core.injects.columns import Column, Question
from engine.core.injects.listed import InjectList
from engine.core.injects.recipients import read_aliases
from engine.core.injects.schedule import combined, key_of
from engine.core.injects.sheet import MOST_INJECTS, InjectSheet, ListedInject
from engine.core.injects.timing import MOST_NAMED, OVERDUE, hold_overdue, ids
from engine.core.play import AnyPlay, Need
from engine.core.refusal import Refusal, listed

INJECT_LIST = Need["Draft"]("inject-list")
"""The need for a `Draft`: of the attached list, or else of the one that this person last previewed."""
ATTACHED_LIST = "attached-list"
"""The need for a `Draft` only if a list is attached and nothing else is said."""
MOST_ALIASES = 200


@dataclass
class Draft:
    """A list that has been read, and may be loaded."""

    file: Attachment
    rows: list[ListedInject]
    """The file's injects, each with its id."""
    loaded: list[ListedInject]
    """Everything that will have been loaded, from this file and earlier ones."""
    digest: str
    """The hash under which `loaded` is stored."""
    token: str
    """Differs from one preview to another."""
    mapping: str = ""
    pictures: dict[str, str] = field(default_factory=dict)
    remarks: Sequence[str] = ()
    file_token: str = ""
    """The same for every preview of one table in one file."""
    aliases: dict[str, list[str]] = field(default_factory=dict)
    """The sides that control says each recipient stands for, over those in `mapping`."""
    columns: Sequence[Column] = ()
    choices: dict[str, str] = field(default_factory=dict)
    """What the game should remember about the columns."""
    questions: Sequence[Question] = ()
    errors: str = ""
    """Why it cannot be loaded as its columns are now read."""
    other_sheets: Sequence[str] = ()
    by_the_clock: bool = False
    """Some of its times are times of day, so it matters when the day starts."""
    caveat: str = ""
    """What to do if its letters look wrong."""

    @property
    def blocking(self) -> Question | None:
        return next((question for question in self.questions if question.blocks), None)


def draft_of(play: AnyPlay) -> Draft | None:
    return play.records.get(INJECT_LIST)


def aliases_with(play: AnyPlay, draft: Draft) -> dict[str, list[str]]:
    aliases = play.game.injects.aliases | read_aliases(draft.mapping, play.game.sides) | draft.aliases
    return {name: sides for name, sides in aliases.items() if sides}


def load(play: AnyPlay, draft: Draft) -> list[Text]:
    """Put the draft in the game, and say what that changes."""
    marks = play.game.injects
    marks.sheet, marks.loads = draft.digest, marks.loads + 1
    marks.pictures |= draft.pictures
    marks.columns = draft.choices
    marks.aliases = aliases_with(play, draft)
    if len(marks.aliases) > MOST_ALIASES:
        raise Refusal(f"A game can map at most {MOST_ALIASES} recipients.")
    news = swap_list(play, combined(play.scenario.injects, draft.loaded))
    return news or ["No inject differs from the one already loaded."]


def swap_list(play: AnyPlay, injects: Sequence[InjectSheet]) -> list[Text]:
    """Put a new list in place of the game's, and say what that does to it."""
    if len(injects) > MOST_INJECTS:
        raise Refusal(f"That would make {len(injects):,} injects. The limit is {MOST_INJECTS:,} a game.")
    before, marks = {key_of(inject): inject for inject in play.injects}, play.game.injects
    sent = {*marks.sent.each(), *marks.sent_by_clock.each()}
    new = [inject for inject in injects if key_of(inject) not in before]
    again = [(before[key_of(inject)], inject) for inject in injects if key_of(inject) in before]
    changed = [inject for old, inject in again if old is not inject and _content(old) != _content(inject)]
    moves = [f"{old.id} is now {inject.id}" for old, inject in again if old.id.lower() != inject.id.lower()]
    keys = set(map(key_of, injects))
    dropped = [inject for key, inject in before.items() if key not in keys]
    overwritten = [inject for inject in changed if key_of(inject) in marks.edits]
    for key in map(key_of, (*changed, *dropped)):
        marks.edits.pop(key, None)
        if marks.held.get(key) == OVERDUE or key not in keys:
            marks.held.pop(key)
    # An id that has left the list may come back as another inject.
    for gone in (marks.sent, marks.sent_by_clock, marks.skipped):
        for key in set(gone.each()) - keys:
            gone.discard(key)
    play.injects = InjectList.of(injects)
    more = [f"{len(moves) - MOST_NAMED:,} more"] if moves[MOST_NAMED:] else []
    news = (
        ("New", ids(new)),
        ("Renumbered", listed([*moves[:MOST_NAMED], *more])),
        ("Updated", ids([inject for inject in changed if key_of(inject) not in sent])),
        ("Changed, but already sent and not sent again", ids([i for i in changed if key_of(i) in sent])),
        ("The file replaces control's edits to", ids(overwritten)),
        ("No longer in the file, so removed", ids([inject for inject in dropped if key_of(inject) not in sent])),
        ("Due already, so held for you to send", ids(hold_overdue(play))),
    )
    return [[bold(f"{label}: "), said(which)] for label, which in news if which]


def _content(inject: InjectSheet) -> dict[str, object]:
    return {name: getattr(inject, name) for name in InjectSheet.model_fields if name != "id"}
