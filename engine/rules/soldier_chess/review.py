"""What Soldier Chess adds to the after-action review."""

from engine.core.review.findings import Findings
from engine.core.review.odds import Attempt, luck_against_skill
from engine.core.review.record import Record

METHOD = "Each assault counts with the chance that it had before the cards were drawn."


def findings(record: Record) -> Findings:
    assaults = [Attempt(event.data["side"], event.data["chance"], event.data["won"]) for event in record.of("assault")]
    # The plan as it was finished has a title. The steps on the way to it have none.
    drafting = [place for place, event in enumerate(record.events) if event.kind == "plan" and not event.card.title]
    return Findings(
        figures=luck_against_skill(record.sides, assaults, "assault", METHOD),
        routine=frozenset({"modules"}),
        retold=frozenset(drafting),
    )
