"""What the evaluators wrote: the summary, each objective with its evidence, and the improvement plan."""

import re

from engine.core.durations import spoken
from engine.core.people import CONTROL
from engine.core.refusal import counted, listed
from renderers.review.model import About, Assessed, Observation, Review
from renderers.review.report import injects
from renderers.review.report.document import (
    Block,
    Bullets,
    Column,
    Heading,
    Paragraph,
    Run,
    Table,
    bold,
    cell,
    dotted,
    faint,
    line,
    paragraph,
)
from renderers.review.report.wording import dates, opening_words, rating_tag, time_in

_GROUPS = {"strength": "Strengths", "improve": "To improve"}


def summary(review: Review) -> list[Block]:
    evaluation, blocks = review.evaluation, list[Block]()
    if evaluation.summary:
        blocks += [Paragraph(line(part), lead=True) for part in re.split(r"\n\s*\n", evaluation.summary)]
        blocks.append(paragraph(faint(f"Written by {evaluation.summary_by}.")))
    elif evaluation.is_written:
        blocks.append(paragraph(faint("The facilitator has not written a summary.")))
    if evaluation.objectives:
        blocks.append(_at_a_glance(review))
    if blocks:
        blocks.append(Heading("The exercise"))
    if review.game.summary:
        blocks.append(paragraph(review.game.summary))
    return [*blocks, Table([Column("", 27), Column("", 73)], [[cell(a), cell(b)] for a, b in _facts(review) if b])]


def _at_a_glance(review: Review) -> Table:
    listing, written = review.evaluation.objectives, _is_judged(review)
    rows = [
        [cell([bold(f"{one.id}  "), Run(one.title, link=f"objective-{place}" * written)]), cell(rating_tag(one.rating))]
        for place, one in enumerate(listing, 1)
    ]
    if any(one.rating for one in listing):
        return Table([Column("Objective", 62), Column("Rating", 38)], rows)
    return Table(
        [Column("Objectives" + " (none has been rated)" * (review.viewer == CONTROL), 100)], [r[:1] for r in rows]
    )


def _is_judged(review: Review) -> bool:
    """Without a note, a rating or an inject, a page for each objective would say nothing."""
    return review.evaluation.is_written or any(inject.objectives for inject in review.injects)


def _length(game: About) -> str:
    if not game.started:
        return "Not started"
    if not game.finished:
        return f"Unfinished, in {game.turn_word} {game.turns}"
    length = counted(game.turns, game.turn_word)
    if game.ended and game.ended > game.started:
        length += f" in {spoken((game.ended - game.started).total_seconds())}"
    return length


def _result(review: Review) -> str:
    """A facilitated game that has no winner was not a contest."""
    game = review.game
    if not game.finished or (game.side_names and not game.winners):
        return ""
    winners = f"{listed(map(game.called, game.winners))} won." if game.winners else "No winner."
    return f"{winners} {review.verdict}".strip()


def _facts(review: Review) -> list[tuple[str, str]]:
    game = review.game
    staff = "; ".join(f"{member.name} ({', '.join(member.seats)})" for member in review.people if member.seats)
    return [
        ("Held", dates(game) + (f", from {game.started:%H:%M} UTC. All times are in UTC." if game.started else "")),
        ("Played", _length(game)),
        ("Result", _result(review)),
        ("Injects", injects.in_figures(review)),
        *((game.called(side), _team(review, side)) for side in game.sides),
        ("Control and observers" if "(observer)" in staff else "Control", staff),
    ]


def _team(review: Review, side: str) -> str:
    names = ", ".join(member.name for member in review.people if member.side == side)
    settled = [action.success for action in review.actions if action.side == side and action.success is not None]
    score = f"{sum(settled)} of {counted(len(settled), 'action')} succeeded" if settled and review.part[1] == 1 else ""
    return dotted([names, score])


def objectives(review: Review) -> list[Block]:
    evaluation, blocks = review.evaluation, list[Block]()
    for place, objective in enumerate(evaluation.objectives if _is_judged(review) else (), 1):
        blocks += [Heading(f"{objective.id}: {objective.title}", id=f"objective-{place}")]
        blocks += [Paragraph([rating_tag(objective.rating)], opens=True), *_evidence(review, objective)]
        blocks += _grouped(review, objective.notes, _GROUPS)
    if evaluation.notes:
        blocks += [Heading("Other notes" if evaluation.objectives else "The evaluators' notes")]
        blocks += _grouped(review, evaluation.notes, {"observation": "Seen", **_GROUPS})
    return blocks


def _evidence(review: Review, objective: Assessed) -> list[Block]:
    seen = [note for note in objective.notes if note.kind not in _GROUPS]
    blocks = [*([_bullets(review, seen)] if seen else []), *injects.that_tested(review, objective.id)]
    if not (blocks or objective.notes):
        return [paragraph(faint("Nothing was noted against this objective."))]
    return [Heading("Evidence", 3), *blocks] if blocks else []


def _grouped(review: Review, notes: list[Observation], headings: dict[str, str]) -> list[Block]:
    blocks: list[Block] = []
    for kind, heading in headings.items():
        if group := [note for note in notes if note.kind == kind]:
            blocks += [Heading(heading, 3), _bullets(review, group)]
    return blocks


def _bullets(review: Review, notes: list[Observation]) -> Bullets:
    def source(note: Observation) -> Run:
        when = f"{review.game.turn_word} {note.turn}, {time_in(review.game, note.at)}" if note.turn else ""
        return faint(note.author, when, note.about and f"on “{opening_words(note.about, 80)}”")

    return Bullets([line([note.text, "\n", source(note)]) for note in notes])


def improvement_plan(review: Review) -> list[Block]:
    plan = review.evaluation.plan
    if not plan:
        return [paragraph("No corrective action has been recorded.")] if review.evaluation.is_written else []
    columns = [Column("Issue", 23), Column("Corrective action", 25), Column("Who", 16), Column("Contact", 12)]
    rows = [
        [
            cell([bold(f"{one.number}. "), one.issue], faint(one.objective and f"Objective {one.objective}")),
            *(cell(text) for text in (one.action, one.owner, one.contact, one.start, one.finish)),
        ]
        for one in plan
    ]
    return [Table([*columns, Column("Start", 12), Column("Completion", 12)], rows, stacks=True)]
