"""What control sees of a list before it is loaded: its rows, how each column was read, and the next thing to do."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from engine.core.cards import Button, Line, Remediable, Text, bold, card, code, italic, joined, line, said
from engine.core.grammar.quotes import quote
from engine.core.injects import menus
from engine.core.injects.columns import NOTE, Column, Question, as_typed, field_name
from engine.core.injects.drafts import Draft, load
from engine.core.injects.schedule import Schedule, key_of
from engine.core.injects.sheet import InjectSheet
from engine.core.injects.wording import excerpt, summary
from engine.core.play import AnyPlay
from engine.core.refusal import counted, listed, quoted

SHOWN = 12
FIRST_ROWS = 4
COLUMNS_SHOWN = 20
SAMPLE = 36


def preview(play: AnyPlay, draft: Draft) -> None:
    """Load the list into a copy of the game, and show how that looks."""
    if draft.errors:
        raise not_loaded(draft)
    if draft.blocking:
        _ask(play, draft, draft.blocking)
        return
    game = play.game.model_copy(update={"injects": play.game.injects.model_copy(deep=True)})
    trial = replace(play, table=play.table.model_copy(update={"game": game}))
    news = load(trial, draft)
    schedule = Schedule(trial)
    rows = [schedule.injects[key_of(row)] for row in draft.rows]
    held = [
        row
        for row in rows
        if key_of(row) in schedule.held or (key_of(row) in schedule.skipped and schedule.why_held(row))
    ]
    shown = _worth_showing(schedule, rows, held)
    unknown = list(dict.fromkeys(name for row in rows for name in schedule.addressed(row).unknown))
    doubts = (f"{row.id}: {doubt}" for row in rows if (doubt := schedule.doubt(row)))
    remarks = [*draft.remarks[:SHOWN], *_and_more(len(draft.remarks) - SHOWN)]
    question = next(iter(draft.questions), None)
    all_new = not {key_of(row) for row in play.injects} & {key_of(row) for row in rows} and len(news) == 1
    title = ["Preview of ", said(draft.file.name), f": {counted(len(rows), 'inject')}"]
    confirm = f"load-injects confirm=yes preview={draft.token}"
    load_it: Text = ["Press Load the list, or type: ", code("load-injects confirm=yes")]
    content = card(
        [title, f", {len(held):,} held" if held else None],
        *(summary(schedule, row) for row in shown),
        *_and_more(len(rows) - len(shown)),
        fields=[
            ("Columns", _columns(draft)),
            ("What changes", None if all_new else joined(news, "\n")),
            ("To check", said("\n".join(islice(doubts, SHOWN)))),
            ("About the file", joined([said("\n".join(remarks)), draft.caveat] if remarks else [draft.caveat], "\n")),
            ("Unknown recipients", _unknown(play, unknown)),
        ],
        footer=["Nothing is loaded yet. ", _asking(draft, question) if question else load_it],
        buttons=[
            *(_answers(draft, question) if question else ()),
            *_changes(play, draft, urgent=bool(unknown)),
            Button(label="Load the list", command=confirm, style="plain" if question else "good"),
        ],
        tone="control",
    )
    play.reply(content, "preview", {"injects": len(rows), "held": len(held)})


def not_loaded(draft: Draft) -> Remediable:
    why, buttons = draft.errors, [_change_columns(draft), *_sheets(draft)]
    if question := draft.blocking:
        why = f"{question.words} Type {listed(_typed_lines(draft, question), 'or')}"
        buttons[:0] = _answers(draft, question)
    return Remediable(f"Nothing was loaded from {quoted(draft.file.name)}.\n{why}", buttons)


def _ask(play: AnyPlay, draft: Draft, question: Question) -> None:
    content = card(
        ["Preview of ", said(draft.file.name), ": one question first"],
        fields=[("Columns", _columns(draft)), ("About the file", draft.caveat)],
        footer=["Nothing loads until you pick. ", _asking(draft, question)],
        buttons=[*_answers(draft, question), _change_columns(draft), *_sheets(draft)],
        tone="warning",
    )
    play.reply(content, "preview", {"injects": 0, "held": 0})


def offer_groups(play: AnyPlay, draft: Draft, topic: str) -> None:
    """A button for each formful of menus."""
    labels = [menu.spec.label for menu in menus.menus_for(play, draft, topic)]
    lines, buttons = [], []
    for page, first in enumerate(range(0, len(labels), menus.A_FORM), 1):
        group = labels[first : first + menus.A_FORM]
        span = f"{first + 1} to {first + len(group)}" if group[1:] else str(first + 1)
        lines.append(line(bold(f"{span}: "), said(", ".join(group))))
        buttons.append(Button(label=span, command=f"load {_topic_words(draft, topic)} page={page}", form=True))
    title = [f"The {topic} of ", said(draft.file.name)]
    play.reply(card(title, *lines, footer="Press the group to change.", buttons=buttons, tone="control"), "preview")


def _topic_words(draft: Draft, topic: str) -> str:
    return f"ask={topic} preview={draft.file_token}"


def _change_columns(draft: Draft) -> Button:
    return _opener("Change columns", draft, "columns", len(draft.columns))


def _typed_lines(draft: Draft, question: Question) -> list[str]:
    return [f'load-injects column="{as_typed(answer, draft.columns)}"' for answer in question.answers]


def _worth_showing(schedule: Schedule, rows: Sequence[InjectSheet], held: Sequence[InjectSheet]) -> list[InjectSheet]:
    """A short list whole. Of a long one, the first rows and one for each reason to hold."""
    reasons = {schedule.why_held(row): row for row in reversed(held)}
    wanted = {key_of(row) for row in (*rows[:FIRST_ROWS], *reasons.values())}
    return list(rows) if len(rows) <= SHOWN else [row for row in rows if key_of(row) in wanted][:SHOWN]


def _and_more(number: int) -> list[str]:
    return [f"And {number:,} more."] if number > 0 else []


def _columns(draft: Draft) -> Line:
    """`Heure → When · 09:30`. In a wide list, the later notes are only named."""
    asked = {answer.column.number for question in draft.questions for answer in question.answers}
    first = sorted(draft.columns, key=lambda column: column.field == NOTE and column.number not in asked)
    rest = first[COLUMNS_SHOWN:]
    lines = [_column(column) for column in sorted(first[:COLUMNS_SHOWN], key=lambda column: column.number)]
    names = ", ".join(excerpt(column.name) for column in rest)
    return joined([*lines, *([["Also notes for control: ", said(names)]] if rest else [])], "\n")


def _column(column: Column) -> Line:
    sample = " ".join(column.sample.split())
    sample = sample if len(sample) <= SAMPLE else f"{sample[: SAMPLE - 1].rstrip()}…"
    reading = italic("note, never sent") if column.field == NOTE else bold(field_name(column.field))
    name = [said(excerpt(column.name)), " (hidden)" if column.hidden else None]
    return line(name, " → ", reading, " · ", said(sample) or "empty")


def _unknown(play: AnyPlay, names: Sequence[str]) -> Text:
    if not names:
        return None
    example = f"load-injects {quote(names[0])}={play.game.sides[0]}"
    more = [f"{len(names) - 30:,} more"] if names[30:] else []
    return [said(listed([*names[:30], *more])), ". Press Map recipients, or type a line like ", code(example)]


def _asking(draft: Draft, question: Question) -> Text:
    lines = _typed_lines(draft, question)
    lines = [f'load-injects column="{question.answers[0].field}=HEADER"'] if lines[2:] else lines
    return [bold(question.words), "\nPress a button, or type ", joined(map(code, lines), " or ")]


def _answers(draft: Draft, question: Question) -> list[Button]:
    return [
        Button(
            label=excerpt(answer.label),
            command=f"load column={answer.field}=#{answer.column.number} preview={draft.file_token}",
            style="primary",
        )
        for answer in question.answers
    ]


def _changes(play: AnyPlay, draft: Draft, *, urgent: bool) -> list[Button]:
    strangers = len(menus.unplaced(play, draft))
    mapper = _opener("Map recipients", draft, "recipients", strangers)
    return [
        *([mapper.model_copy(update={"style": "primary" if urgent else "plain"})] if strangers else []),
        _change_columns(draft),
        *([_opener("Set the start time", draft, "start", 1)] if draft.by_the_clock else []),
        *_sheets(draft),
    ]


def _opener(label: str, draft: Draft, topic: str, fields: int) -> Button:
    return Button(label=label, command=f"load {_topic_words(draft, topic)}", form=fields <= menus.A_FORM)


def _sheets(draft: Draft) -> list[Button]:
    return [_opener("Another sheet", draft, "sheet", 1)] if draft.other_sheets else []
