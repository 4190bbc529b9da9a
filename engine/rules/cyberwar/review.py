"""What CyberWar adds to the after-action review."""

from engine.core.review.findings import Findings
from engine.core.review.odds import Attempt, luck_against_skill
from engine.core.review.record import Record

METHOD = "An attack succeeds here if its first roll beats the defence, even if a rival attacker then does better."


def findings(record: Record) -> Findings:
    """Only control's reports have the odds, which would give away a defence. They also repeat each side's report."""
    attempts = [Attempt(*attempt) for event in record.of("board") for attempt in event.data.get("attempts", ())]
    repeated = [place for place, event in enumerate(record.events) if record.full and "orders" in event.data]
    return Findings(figures=luck_against_skill(record.sides, attempts, "attack", METHOD), retold=frozenset(repeated))
