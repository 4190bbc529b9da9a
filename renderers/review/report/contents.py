"""The report's sections, in order. Each states what the record holds or what someone wrote, and judges nothing."""

from engine.core.people import CONTROL
from renderers.review.model import Review
from renderers.review.report import course, findings, injects, measures
from renderers.review.report.document import Block, Chart, Report, Section, dotted
from renderers.review.report.wording import dates


def report_of(review: Review, drawn: dict[str, Chart] | None = None) -> Report:
    """`drawn` keeps the charts from one writing of a review, or of its parts, to the next."""
    game, (part, parts) = review.game, review.part
    kicker = ["After-action report", f"game {game.number}" * (game.number > 1), f"part {part} of {parts}" * (parts > 1)]
    last = "Luck and timekeeping" if any(figure.name == "luck" for figure in review.figures) else "Timekeeping"
    judged = ("The objectives", "Objectives") if review.evaluation.objectives else ("Findings", "Findings")
    return Report(
        kicker=dotted(kicker),
        title=game.name,
        subtitle=dotted([game.rules_title, game.scenario * (game.scenario != game.name), dates(game)]),
        handling=_handling(review),
        sections=_with_content(
            ("summary", "Summary", "Summary", findings.summary(review)),
            ("objectives", *judged, findings.objectives(review)),
            ("tracks", "How the tracks moved", "Tracks", measures.tracks(review, drawn)),
            ("injects", "Injects and answers", "Injects", injects.every_inject(review)),
            ("plan", "Improvement plan", "Plan", findings.improvement_plan(review)),
            ("survey", "The survey", "Survey", measures.survey(review, drawn)),
            ("lessons", "What the participants learned", "Lessons", course.lessons(review)),
            ("play", "The course of play", "Play", course.play(review)),
        ),
        closing=_with_content(("analysis", last, "Analysis", course.luck_and_time(review))),
    )


def _with_content(*sections: tuple[str, str, str, list[Block]]) -> list[Section]:
    return [Section(*section) for section in sections if section[-1]]


def _handling(review: Review) -> str:
    if review.viewer == CONTROL:
        return "The full review: it holds every side's secrets."
    return f"Only what {review.game.called(review.viewer) if review.viewer in review.game.sides else 'everyone'} knew."
