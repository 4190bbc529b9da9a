"""Loading an inject list: a preview first, and then an update by id. The host has read the file by then."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, islice
from typing import Annotated

from engine.core import notices
from engine.core.cards import Attachment, Button, Text, bold, card, code, joined, said
from engine.core.fields import Arg
from engine.core.grammar.quotes import quote
from engine.core.injects.recipients import read_aliases
from engine.core.injects.schedule import Schedule, combined, key_of
from engine.core.injects.sheet import MOST_INJECTS, InjectSheet, ListedInject
from engine.core.injects.timing import OVERDUE, hold_overdue, ids
from engine.core.injects.wording import summary
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted, listed
from engine.core.verbs import STAFF, UNTIL_THE_END, Verb

INJECT_LIST = "inject-list"
"""The need for a `Draft`: of the attached list, or else of the one that this person last previewed."""
ATTACHED_LIST = "attached-list"
"""The need for a `Draft` only if a list is attached and nothing else is said."""
SHOWN = 12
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


def draft_of(play: AnyPlay) -> Draft | None:
    draft: Draft | None = play.records.fetched.get(INJECT_LIST)
    return draft


def merged(
    earlier: Sequence[ListedInject], rows: Sequence[ListedInject], source: str
) -> tuple[list[ListedInject], list[ListedInject]]:
    """The rows with their ids, and the whole loaded list once they have updated it.

    A row with no id is known again by its words or its time, so that loading twice never doubles it.
    """
    free = {key_of(inject): inject for inject in earlier if inject.source}
    found: dict[int, str] = {place: row.id for place, row in enumerate(rows) if row.id}
    likenesses: tuple[Callable[[InjectSheet, str], str], ...] = (
        lambda inject, _: repr((inject.title, inject.text, inject.versions, inject.to, inject.when)),
        lambda inject, _: repr((inject.title, inject.text, inject.versions, inject.to)),
        lambda inject, file: inject.title and repr((file, inject.title, inject.to)),
        lambda inject, file: inject.when and repr((file, inject.when, inject.to)),
    )
    for likeness in likenesses:
        known: dict[str, list[str]] = {}
        for key, inject in free.items():
            known.setdefault(likeness(inject, inject.source), []).append(key)
        known.pop("", None)
        for place, row in enumerate(rows):
            if place not in found and (keys := known.get(likeness(row, source))):
                found[place] = free.pop(keys.pop(0)).id
    taken = {*map(key_of, earlier), *map(key_of, rows)}
    last = max((int(key[1:]) for key in taken if key[:1] == "l" and key[1:].isdecimal()), default=0)
    fresh = (f"L{number}" for number in count(last + 1))
    named = [
        row if row.id else row.model_copy(update={"id": found.get(place) or next(fresh), "source": source})
        for place, row in enumerate(rows)
    ]
    kept = [inject for inject in earlier if not (key_of(inject) in free and inject.source == source)]
    return named, list({key_of(inject): inject for inject in (*kept, *named)}.values())


def swap_list(play: AnyPlay, injects: Sequence[InjectSheet]) -> list[Text]:
    """Put a new list in place of the game's, and say what that does to it."""
    if len(injects) > MOST_INJECTS:
        raise Refusal(f"That would make {len(injects):,} injects. The limit is {MOST_INJECTS:,} a game.")
    before, marks = {key_of(inject): inject for inject in play.injects}, play.game.injects
    sent = {*marks.sent, *marks.sent_by_clock}
    new = [inject for inject in injects if key_of(inject) not in before]
    changed = [inject for inject in injects if _content(before.get(key_of(inject), inject)) != _content(inject)]
    keys = set(map(key_of, injects))
    dropped = [inject for key, inject in before.items() if key not in keys]
    overwritten = [inject for inject in changed if key_of(inject) in marks.edits]
    for key in map(key_of, (*changed, *dropped)):
        marks.edits.pop(key, None)
        if marks.held.get(key) == OVERDUE or key not in keys:
            marks.held.pop(key, None)
    # An id that has left the list may come back as another inject.
    for gone in (marks.sent, marks.sent_by_clock, marks.skipped):
        gone[:] = [key for key in gone if key in keys]
    play.injects = injects
    news = (
        ("New", new),
        ("Updated", [inject for inject in changed if key_of(inject) not in sent]),
        ("Changed, but already sent and not sent again", [inject for inject in changed if key_of(inject) in sent]),
        ("The file replaces control's edits to", overwritten),
        ("No longer in the file, so removed", [inject for inject in dropped if key_of(inject) not in sent]),
        ("Due already, so held for you to send", hold_overdue(play)),
    )
    return [[bold(f"{label}: "), said(ids(which))] for label, which in news if which]


def _content(inject: InjectSheet) -> dict[str, object]:
    return {name: value for name, value in inject if name != "source"}


def _load(play: AnyPlay, draft: Draft) -> list[Text]:
    marks = play.game.injects
    marks.sheet, marks.loads = draft.digest, marks.loads + 1
    marks.pictures |= draft.pictures
    marks.aliases |= read_aliases(draft.mapping, play.game.sides)
    if len(marks.aliases) > MOST_ALIASES:
        raise Refusal(f"A game can map at most {MOST_ALIASES} recipients.")
    news = swap_list(play, combined(play.scenario.injects, draft.loaded))
    return news or ["No inject differs from the one already loaded."]


def preview(play: AnyPlay, draft: Draft) -> None:
    """Load the list into a copy of the game, and show how that looks."""
    game = play.game.model_copy(update={"injects": play.game.injects.model_copy(deep=True)})
    trial = replace(play, table=play.table.model_copy(update={"game": game}))
    news = _load(trial, draft)
    schedule = Schedule(trial)
    rows = [schedule.injects[key_of(row)] for row in draft.rows]
    held = [row for row in rows if key_of(row) not in schedule.sent and schedule.why_held(row)]
    # In a long list, the rows that need control matter more than the first ones.
    shown = {key_of(row) for row in (*held[:SHOWN], *rows[:SHOWN])}
    strangers = list(dict.fromkeys(name for row in rows for name in schedule.addressed(row).unknown))
    example = " ".join(f"{quote(name)}={play.game.sides[0]}" for name in strangers[:1])
    mend: Text = [said(listed(strangers[:30])), ". Say which side each is, such as: ", code(f"load-injects {example}")]
    doubts = ((row.id, schedule.doubt(row)) for row in rows)
    to_check = [f"{name}: {doubt}" for name, doubt in islice((pair for pair in doubts if pair[1]), SHOWN)]
    remarks = [
        *draft.remarks[:SHOWN],
        *([f"And {len(draft.remarks) - SHOWN:,} more."] if draft.remarks[SHOWN:] else []),
    ]
    content = card(
        ["Preview of ", said(draft.file.name), f": {counted(len(rows), 'inject')}, {len(held):,} held"],
        *(summary(schedule, row) for row in rows if key_of(row) in shown),
        f"And {len(rows) - len(shown):,} more." if len(rows) > len(shown) else None,
        fields=[
            ("What changes", joined(news, "\n")),
            ("Unknown recipients", mend if strangers else None),
            ("Conditions to check", said("\n".join(to_check))),
            ("About the file", said("\n".join(remarks))),
        ],
        footer=["Nothing is loaded yet. To load it, press the button or type: ", code("load-injects confirm=yes")],
        buttons=[
            Button(label="Load the list", command=f"load-injects confirm=yes preview={draft.token}", style="good"),
            Button(label="Map recipients", command="load-injects", form=True),
        ],
        tone="control",
    )
    play.reply(content, "preview", {"injects": len(rows), "held": len(held)})


class LoadInjects(Verb):
    """Load an inject list from an attached CSV, XLSX, JSON or YAML file. You see a preview first.

    Loading again updates injects by id. With no attachment, it means the list that you last previewed. Attach any
    pictures that the list names along with it.
    """

    verb = "load-injects"
    aliases = ("load", "import")
    heading = "Load an inject list"
    who = STAFF
    stages = UNTIL_THE_END
    takes_files = "The list, and its pictures"
    needs = (INJECT_LIST,)
    map: Annotated[
        str, Arg("Which side each recipient is", "Such as Legal=blue Media=all.", kind="long", bare=True)
    ] = ""
    start: Annotated[str, Arg("Clock time of the start", "By default, the earliest in the list.", length=60)] = ""
    sheet: Annotated[str, Arg("Sheet of the workbook", "By default, the one most like a list.", length=60)] = ""
    confirm: Annotated[bool, Arg("Load it now", in_form=False)] = False
    preview: Annotated[str, Arg("Preview", "The button fills this in.", kind="word", in_form=False)] = ""

    def wants_form(self, play: AnyPlay) -> bool:
        return draft_of(play) is None and not self.model_fields_set

    def apply(self, play: AnyPlay) -> None:
        draft = draft_of(play)
        if self.preview and (draft is None or self.preview != draft.token):
            raise Refusal("That preview is loaded already, or a later one has replaced it. Type injects for the list.")
        if draft is None:
            raise Refusal("Attach the inject list to the same message: CSV, XLSX, JSON or YAML.")
        if not self.confirm:
            preview(play, draft)
            return
        news = _load(play, draft)
        done = [play.table.who(play.me), f" loaded {counted(len(draft.rows), 'inject')} from ", said(draft.file.name)]
        content = card(None, done, *news, buttons=[Button(label="Inject list", command="injects")], tone="control")
        play.tell(notices.CONTROL, content, "injects-loaded", {"injects": len(draft.rows)})
