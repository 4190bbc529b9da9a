"""What the kit adds to the after-action review."""

from engine.core.review.findings import Findings
from engine.core.review.odds import Attempt, luck_against_skill
from engine.core.review.record import Record

METHOD = "An attack succeeds if the die gives a result against the defender, before command points shift it."


def findings(record: Record) -> Findings:
    attempts = [Attempt(*attempt) for event in record.of("report") for attempt in event.data.get("attempts", ())]
    return Findings(
        figures=luck_against_skill(record.sides, attempts, "attack", METHOD), routine=frozenset({"command", "standing"})
    )
