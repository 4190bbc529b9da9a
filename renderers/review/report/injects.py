"""The injects in the report: each with its answers and times, then those that never went."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from engine.core.durations import spoken
from engine.core.refusal import counted, listed
from renderers.review.model import Delivery, Review, SentInject, UnsentInject
from renderers.review.report.document import (
    Block,
    Column,
    Heading,
    Line,
    Table,
    Words,
    bold,
    cell,
    faint,
    paragraph,
)
from renderers.review.report.wording import NOTHING_YET, answer_time, opening_words, standing_tag, time_in, turn_heading

_MARKS = ("met", "partly met", "not met")


def in_figures(review: Review) -> str:
    """Such as "12 sent, 2 not sent. 11 answers. Marked: 8 met and 3 not met."."""
    if review.part[1] > 1 or not review.injects:
        return ""
    deliveries = [delivery for inject in review.injects for delivery in inject.deliveries]
    answered, standings = sum(bool(one.replies) for one in deliveries), Counter(one.standing for one in deliveries)
    unsent = f", {len(review.unsent_injects)} not sent" if review.unsent_injects else ""
    late = sum(one.replies[0].late for one in deliveries if one.replies)
    answers = f"{counted(answered, 'answer')}{f', {late} of them late' if late else ''}." if answered else ""
    missed = f"{standings['no answer']} fell due with no answer." if standings["no answer"] else ""
    marks = listed(f"{standings[mark]} {mark}" for mark in _MARKS if standings[mark])
    sentences = [f"{len(review.injects)} sent{unsent}.", answers, missed, marks and f"Marked: {marks}."]
    return " ".join(filter(None, sentences))


def that_tested(review: Review, objective: str) -> list[Block]:
    """A line for each inject of this objective's. The whole text is further on."""
    rows = [
        [cell(bold(inject.id)), cell(_gist(inject)), cell(*map(_in_brief, _merged(inject.deliveries)))]
        for inject in review.injects
        if objective in inject.objectives
    ]
    columns = [Column("No.", 7), Column("Inject", 50), Column("How it was answered", 43)]
    unsent = [inject.id for inject in review.unsent_injects if objective in inject.objectives]
    left_out = f"Meant to test it, but not sent: {'inject' if len(unsent) == 1 else 'injects'} {listed(unsent)}."
    return [*([Table(columns, rows, stacks=True)] if rows else []), *([paragraph(faint(left_out))] if unsent else [])]


def _gist(inject: SentInject) -> str:
    return opening_words(": ".join(filter(None, [inject.sender, inject.title or inject.deliveries[0].text])), 90)


def _merged(deliveries: Sequence[Delivery]) -> list[Delivery]:
    """Recipients who neither answered nor were overdue share one line, the last."""
    quiet = [one for one in deliveries if one.standing in NOTHING_YET]
    together = [one.model_copy(update={"to": listed(each.to for each in quiet)}) for one in quiet[:1]]
    return [*(one for one in deliveries if one.standing not in NOTHING_YET), *together]


def _in_brief(delivery: Delivery) -> Words:
    return [
        f"{delivery.to}  ",
        standing_tag(delivery),
        *(faint(f" {answer_time(one)}") for one in delivery.replies[:1]),
    ]


def every_inject(review: Review) -> list[Block]:
    blocks: list[Block] = []
    wanted = any(one.standing != "sent" for inject in review.injects for one in inject.deliveries)
    columns = [Column("No.", 9), Column("Inject", 46), Column("Answer", 45)]
    if not wanted:
        columns = [Column("No.", 9), Column("Inject", 73), Column("To", 18)]
    for turn, group in groupby(review.injects, key=lambda inject: inject.turn):
        rows = [_row(review, inject, wanted) for inject in group]
        blocks += [
            Heading(turn_heading(review.game, turn, review.headlines.get(turn, ""))),
            Table(columns, rows, stacks=True),
        ]
    if review.unsent_injects:
        blocks += [Heading("Never sent" if review.game.finished else "Not sent yet"), _unsent(review.unsent_injects)]
    return blocks


def _row(review: Review, inject: SentInject, wanted: bool) -> list[list[Line]]:
    texts = {delivery.text for delivery in inject.deliveries}
    versions: list[Words] = [[faint(f"To {one.to}: "), one.text] for one in inject.deliveries]
    due = f"due in {spoken(inject.due_seconds)}" if inject.due_seconds else ""
    facts = (inject.sender if inject.title else "", inject.medium, due, listed(inject.objectives))
    told = cell(
        _headed(inject.title or inject.sender, *facts),
        *(texts if len(texts) == 1 else versions),
        faint(inject.expected and f"Expected: {inject.expected}"),
    )
    answers = [words for one in _merged(inject.deliveries) for words in (_answer(one) if wanted else [one.to])]
    return [cell(bold(inject.id), faint(time_in(review.game, inject.at))), told, cell(*answers)]


def _headed(heading: str, *facts: str) -> Words:
    return [bold(heading), "  " if heading and any(facts) else None, faint(*facts)]


def _answer(delivery: Delivery) -> list[Words]:
    replies: list[Words] = [[one.text, "\n", faint(one.author, answer_time(one))] for one in delivery.replies]
    comment: Words = [faint("Control: "), delivery.comment] if delivery.comment else None
    return [[bold(delivery.to), "  ", standing_tag(delivery)], *replies, comment]


def _unsent(unsent: Sequence[UnsentInject]) -> Table:
    rows = [
        [
            cell(bold(one.id)),
            cell(_headed(one.title or one.sender, listed(one.objectives)), _what(one)),
            cell(one.to),
            cell(one.planned, faint("Control skipped it." if one.skipped else one.held)),
        ]
        for one in unsent
    ]
    return Table([Column("No.", 9), Column("Inject", 51), Column("For", 22), Column("Planned", 18)], rows, stacks=True)


def _what(inject: UnsentInject) -> str:
    return "" if inject.title else opening_words(inject.text, 180)
