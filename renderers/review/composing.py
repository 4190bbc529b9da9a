"""From a game's history to the review that one viewer may read."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from engine.core import notices
from engine.core.cards import Line
from engine.core.evaluation import notebook
from engine.core.fields import specs_of
from engine.core.notices import Event
from engine.core.people import ENGAGEMENT, LOBBY, Person
from engine.core.play import AnyPlay
from engine.core.review.figures import all_figures
from engine.core.review.findings import Findings
from engine.core.review.history import History, Moment, most_moments, spaced
from engine.core.review.proof import Commitment, Roll
from engine.core.review.record import AWARD, LESSON, ROLL, Record
from engine.parts.facilitated.scenario import FacilitatedScenario
from renderers.review.evaluation import evaluation_of
from renderers.review.injects import sent_injects, unsent_injects
from renderers.review.model import About, Award, Entry, Frame, Lesson, Member, Review, instant
from renderers.review.tracks import tracks_of
from renderers.text import span_text

ROUTINE = frozenset(
    {
        *("new", "seat", "options", "linked", "start", "archived", "released", "hotwash", LESSON, AWARD),
        *("clock", "paused", "resumed", "extended", "undo", "outage", "draft", "copy", "inject-sent", "acknowledged"),
        *("injects-loaded", "injects-held", "inject-changed", "reloaded", "schedule"),
        *("inject-had", "inject-marked", "overdue", "role", "vetting", *notebook.KINDS),
    }
)
_DICE = ("dice", "throws")
"""Left out of events' data: a roll's faces stand once in the file, where they can be checked."""


def compose(history: History, viewer: str, reader: str | None = None, *, boards: bool = True) -> Review:
    record, play = history.known_to(viewer, reader), history.play
    findings = play.rules.review(record)
    routine = ROUTINE | findings.routine
    entries = [
        _entry(event, place, event.kind in routine or place in findings.retold)
        for place, event in enumerate(record.events)
        if event.kind != ROLL
    ]
    moments = history.moments if boards and play.rules.has_board(play.scenario) else ()
    rolls = [_roll(event) for event in record.events if event.kind == ROLL]
    return Review(
        viewer=viewer,
        game=_about(play, record),
        people=[member(person) for person in record.people],
        verdict=findings.verdict
        or next((_words(line) for event in record.of("result") for line in event.card.lines), ""),
        headlines=findings.headlines,
        figures=all_figures(record, findings),
        tables=findings.tables,
        actions=findings.actions,
        lessons=[Lesson(**event.data) for event in record.of(LESSON)],
        awards=[Award(**event.data) for event in record.of(AWARD)],
        commitment=_commitment(play, record, rolls),
        rolls=rolls,
        events=[entry for entry in entries if entry.title or entry.text or entry.fields or entry.attachments],
        evaluation=evaluation_of(play, record),
        injects=sent_injects(play, record),
        unsent_injects=unsent_injects(play) if record.full else [],
        tracks=tracks_of(play, record),
        frames=[_frame(moment, record, findings) for moment in spaced(moments, most_moments(len(record.boards)))],
    )


def member(person: Person) -> Member:
    return Member(name=person.name, side=person.side, seats=person.seats, computer=person.is_computer)


def _about(play: AnyPlay, record: Record) -> About:
    game, starts, results = play.game, record.of("start"), record.of("result")
    hidden = [spec.attribute for spec in specs_of(play.rules.options_model) if spec.secret and not record.full]
    shared = results[-1].data.get("winners") if results else None
    own = play.scenario if isinstance(play.scenario, FacilitatedScenario) else None
    return About(
        name=play.table.name,
        number=game.number,
        rules=play.rules.name,
        rules_title=play.rules.title,
        scenario=play.scenario.title,
        summary=play.scenario.summary,
        sides=game.sides,
        options={name: value for name, value in game.options.items() if name not in hidden},
        finished=game.stage == "over",
        winners=shared or ([game.winner] if game.winner else []),
        turns=play.rules.turn(play.state) if starts else 0,
        started=instant(starts[-1].at) if starts else None,
        ended=instant(results[0].at) if results else None,
        side_names=game.side_names,
        colours={side: look.colour for side, look in own.looks().items()} if own else {},
        turn_word=record.turn_word,
    )


def _words(spans: Line) -> str:
    return "".join(span.identity.name if span.span == "person" else span_text(span) for span in spans)


def _without_dice(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_dice(item) for key, item in value.items() if key not in _DICE}
    return [_without_dice(item) for item in value] if isinstance(value, list) else value


def _entry(event: Event, place: int, routine: bool) -> Entry:
    """The actor is left out: it may be whoever on the other side happened to be ready last."""
    content, room = event.card, notices.room_of(event.audience)
    only_a_caption = bool(content.pictures) and not (content.lines or content.fields)
    entry = Entry(
        turn=event.turn,
        at=instant(event.at),
        kind=event.kind,
        to="everyone" if room in (ENGAGEMENT, LOBBY) else room or "one person",
        title=_words(content.title),
        text="\n".join(map(_words, content.lines)),
        fields=[(field.name, _words(field.value)) for field in content.fields],
        attachments=content.attachments,
        data=_without_dice(event.data),
        undone=event.undone,
        place=place,
        routine=routine or event.undone or only_a_caption,
        tone=content.tone,
        names=frozenset(span.identity.name for span in content.spans() if span.span == "person"),
    )
    entry.model_fields_set.clear()  # a quarter of its memory
    return entry


def _roll(event: Event) -> Roll:
    return Roll(turn=event.turn, total=sum(event.data["dice"]), undone=event.undone, **event.data)


def _commitment(play: AnyPlay, record: Record, rolls: Sequence[Roll]) -> Commitment:
    """Only control is given the game's own counters: to a side they would count the other's hidden rolls."""
    dice = play.game.dice
    seen = Counter(roll.stream for roll in rolls for number in roll.numbers if number is not None)
    return Commitment(
        fingerprint=dice.fingerprint,
        seed=dice.seed if play.game.stage == "over" else None,
        chosen=dice.chosen,
        thrown=dict(sorted((dice.thrown if record.full else seen).items())),
    )


def _frame(moment: Moment, record: Record, findings: Findings) -> Frame:
    label = f"After turn {moment.after}" if moment.after else "At the start"
    if moment.latest:
        label = "At the end" if moment.play.game.stage == "over" else "Latest"
    return Frame(after=moment.after, label=label, boards=moment.boards(record, findings))
