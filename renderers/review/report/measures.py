"""What was measured: how the tracks moved, and what the survey found."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.core.evaluation.rounds import FEWEST
from renderers.review.model import Review, SurveyRound, Totals, Track
from renderers.review.report import charts
from renderers.review.report.document import (
    Block,
    Chart,
    Charts,
    Column,
    Heading,
    Line,
    Table,
    Words,
    bold,
    cell,
    faint,
    figure_text,
    paragraph,
    signed,
)

T = TypeVar("T", Track, Totals)

MOST_CHARTS = 24


def _charts(subjects: Sequence[T], draw: Callable[[T], Chart], drawn: dict[str, Chart] | None) -> Charts:
    drawn, keys = {} if drawn is None else drawn, [subject.model_dump_json() for subject in subjects]
    drawn.update({key: draw(subject) for key, subject in zip(keys, subjects, strict=True) if key not in drawn})
    return Charts([drawn[key] for key in keys])


def tracks(review: Review, drawn: dict[str, Chart] | None = None) -> list[Block]:
    if not (review.tracks and review.game.turns):
        return []
    turns, word = review.game.turns, review.game.turn_word
    moved = [track for track in review.tracks if track.moves]
    figures = [Column(name, 9, numeric=True) for name in ("Start", "End" if review.game.finished else "Now", "Change")]
    rows = [_track_row(track, turns, word) for track in review.tracks]
    shown = [_charts(moved[:MOST_CHARTS], lambda track: charts.track_chart(track, turns, word), drawn)] if moved else []
    return [*shown, Table([Column("Track", 27), Column("Moves", 46), *figures], rows, stacks=True)]


def _track_row(track: Track, turns: int, word: str) -> list[list[Line]]:
    end = track.after(turns)
    moves: list[Words] = [
        [
            faint(
                f"{word.capitalize()} {move.turn}" if move.turn else "Before the start", f"to {figure_text(move.to)}"
            ),
            move.why and f"  {move.why}",
        ]
        for move in track.moves
    ]
    figures = (figure_text(track.start), figure_text(end), signed(end - track.start))
    return [cell(track.name), cell(*moves or [faint("It did not move.")]), *map(cell, figures)]


def survey(review: Review, drawn: dict[str, Chart] | None = None) -> list[Block]:
    evaluation = review.evaluation
    if not any(one.answered for one in evaluation.survey_rounds):
        return []
    caveat = (
        f"Only totals were kept, and a question with fewer than {FEWEST} answers is left out. "
        "A change compares the whole group's answers, and the same people may not have answered both times."
    )
    blocks: list[Block] = [paragraph(" ".join(map(_turnout, evaluation.survey_rounds)), "\n", faint(caveat))]
    if statements := [one for one in evaluation.survey if one.scale]:
        blocks += [_charts(statements, charts.survey_chart, drawn), _averages(statements)]
    for question in (one for one in evaluation.survey if not one.scale):
        blocks += [Heading(question.question, 3), _shares(question)]
    return blocks


def _turnout(one: SurveyRound) -> str:
    answered = f"{one.answered} of {one.players} players answered {one.name} the exercise"
    if not one.closed:
        return f"So far {answered}. That survey has not been closed, so its totals are not shown."
    return f"{answered}{', too few for totals to be shown' if 0 < one.answered < FEWEST else ''}."


def _average(counts: Sequence[int]) -> float:
    """Rounded as it is shown, so that the change is the difference of the two figures beside it."""
    return round(sum(score * count for score, count in enumerate(counts, 1)) / sum(counts), 1)


def _averages(statements: Sequence[Totals]) -> Table:
    def one_round(counts: Sequence[int] | None) -> list[Line]:
        return cell(f"{_average(counts):.1f}", faint(f"{sum(counts)} answers")) if counts else cell("–")

    rows = [
        [
            *(cell(one.question), one_round(one.before), one_round(one.after)),
            cell(bold(signed(_average(one.after) - _average(one.before), 1)) if one.before and one.after else "–"),
        ]
        for one in statements
    ]
    figures = [Column("Average before", 16, True), Column("Average after", 16, True), Column("Change", 16, True)]
    return Table([Column("From 1 (strongly disagree) to 5 (strongly agree)", 52), *figures], rows)


def _shares(question: Totals) -> Table:
    def share(counts: Sequence[int], place: int) -> int:
        return int(100 * counts[place] / sum(counts) + 0.5)

    before, after, rows = question.before, question.after, []
    for place, answer in enumerate(question.answers):
        totals = [f"{counts[place]} ({share(counts, place)}%)" if counts else "–" for counts in (before, after)]
        change = bold(f"{signed(share(after, place) - share(before, place))} points") if before and after else "–"
        rows.append([cell(answer), *map(cell, totals), cell(change)])
    return Table([Column("Answer", 52), *(Column(name, 16, True) for name in ("Before", "After", "Change"))], rows)
