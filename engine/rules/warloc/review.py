"""What WARLOC adds to the after-action review."""

from engine.core.review.findings import Findings
from engine.core.review.odds import Attempt, luck_against_skill
from engine.core.review.record import Record
from engine.rules.warloc.tables import chances

METHOD = "An attack succeeds on DE, DR or DISRUPT, and an air defence on AE. An exchange is not a success."
_SUCCESSES = ("DE", "DR", "DISRUPT")


def findings(record: Record) -> Findings:
    attempts = []
    for combat in (combat for event in record.standing for combat in event.data.get("combats", ())):
        wanted = ("AE",) if combat["table"] == "s2a" else _SUCCESSES
        odds = chances(combat["table"], combat["differential"], combat["drm"])
        chance = sum(share for result, share in odds.items() if result in wanted)
        attempts.append(Attempt(combat["side"], chance, combat["result"] in wanted))
    return Findings(
        figures=luck_against_skill(record.sides, attempts, "attack", METHOD), routine=frozenset({"commands"})
    )
