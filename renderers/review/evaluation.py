"""The evaluation, as far as a review's viewer may know it."""

from collections.abc import Iterable

from engine.core.evaluation import rounds
from engine.core.evaluation.keys import ROUNDS, Round, SurveyQuestion
from engine.core.evaluation.notebook import Note, Notebook
from engine.core.evaluation.objectives import objectives_of
from engine.core.play import AnyPlay
from engine.core.review.record import Record
from renderers.review.model import Assessed, Evaluation, Observation, SurveyRound, Totals, instant


def evaluation_of(play: AnyPlay, record: Record) -> Evaluation:
    """Players learn the scenario's objectives once the game is over, since one may give away what is coming."""
    if not record.full:
        listed = play.scenario.objectives if play.game.stage == "over" else []
        return Evaluation(objectives=[Assessed(id=one.id, title=one.title) for one in listed])
    book, objectives, survey = Notebook(record.events), objectives_of(play), play.scenario.survey
    ids = {one.key: one.id for one in objectives}
    return Evaluation(
        summary=book.summary,
        summary_by=book.summary_by if book.summary else "",
        objectives=[
            Assessed(id=one.id, title=one.title, rating=book.ratings.get(one.key), notes=_seen(book.notes_on(one.key)))
            for one in objectives
        ],
        # With them, the notes on any objective that a new scenario file has dropped.
        notes=_seen(note for note in book.notes.values() if note.objective not in ids),
        plan=[line.model_copy(update={"objective": ids.get(line.objective, "")}) for line in book.plan.values()],
        survey_rounds=[_round(play, when) for when in ROUNDS if rounds.asked(survey, when)],
        survey=[totals for totals in (_totals(play, question) for question in survey) if totals.before or totals.after],
    )


def _seen(notes: Iterable[Note]) -> list[Observation]:
    return [Observation(**note.model_dump(exclude={"at", "by", "objective"}), at=instant(note.at)) for note in notes]


def _round(play: AnyPlay, when: Round) -> SurveyRound:
    answered, players = rounds.progress(play.table, when)
    return SurveyRound(name=when, answered=answered, players=players, closed=rounds.is_final(play.game, when))


def _totals(play: AnyPlay, question: SurveyQuestion) -> Totals:
    def counts(when: Round) -> list[int] | None:
        given = play.game.evaluation.tally(when).counts.get(question.question, {})
        found = [given.get(answer, 0) for answer in question.answers]
        return found if rounds.is_final(play.game, when) and sum(found) >= rounds.FEWEST else None

    return Totals(
        question=question.question,
        answers=list(question.answers),
        scale=not question.choices,
        before=counts("before"),
        after=counts("after"),
    )
