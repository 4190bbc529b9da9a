"""Putting together what IWX adds to the review."""

from collections import defaultdict

from engine.core import notices
from engine.core.cards import Picture
from engine.core.review.findings import Findings
from engine.core.review.record import Record
from engine.rules.iwx.results.certificates import certificate
from engine.rules.iwx.review import judges, luck, sheets, timing, voices
from engine.rules.iwx.review.trials import PROPOSALS, Docket

AWARDS = ("Best presentation", "Best rebuttal", "Furthest outside the box")
ROUTINE = frozenset(
    {
        *("rules", "step", "time", "ready", "brief", "brief-edited", "cap", "summary", "leader", "timetable", "recap"),
        *(*PROPOSALS, "action-withdrew", "verdict", "checklist", "drill", "rfi-routed", "order", "roll-off", "opposed"),
        *("argument-drafted", "done", "late", "score", "sheets", "margin", "modifier", "modifier-dropped", "cover"),
        *("throw", "stands", "correction", "drawing", "erasure", "winners-noted", "adjourned", "day"),
        "team-order",
    }
)


def findings(record: Record) -> Findings:
    docket = Docket(record)
    trials = docket.trials
    figures = [
        luck.luck_against_skill(trials),
        judges.agreement(trials),
        voices.participation(record, trials),
        timing.time_by_step(record),
    ]
    tables = [
        sheets.questions(record),
        sheets.unheard(record, docket),
        sheets.trackers(record),
        timing.time_by_turn(record),
    ]
    return Findings(
        actions=[trial.action for trial in trials],
        figures=list(filter(None, figures)),
        tables=list(filter(None, tables)),
        verdict=next((event.data["why"] for event in record.of("winners")), ""),
        headlines={event.turn: event.data["title"] for event in record.of("situation")},
        boards=_boards_of_results(record),
        routine=ROUTINE,
        retold=frozenset(docket.retold | _superseded(record)),
        awards=AWARDS,
        certificate=certificate,
    )


def _superseded(record: Record) -> set[int]:
    """A question is repeated with its answer, and a narration may be corrected."""
    answered = {event.data["id"] for event in record.of("rfi-answer")}
    latest = {event.data["number"]: event for event in record.of("narration") if "number" in event.data}
    return {
        place
        for place, event in enumerate(record.events)
        if (event.kind == "rfi" and event.data["id"] in answered)
        or (event.kind == "narration" and latest.get(event.data.get("number"), event) is not event)
    }


def _boards_of_results(record: Record) -> dict[int, dict[str, Picture]]:
    """As step 5 opened. By the next turn the storyline has moved the tokens on, and the actions' marks are gone."""
    boards: dict[int, dict[str, Picture]] = defaultdict(dict)
    step = 0
    for event in record.of("step", "board"):
        if event.kind == "step":
            step = event.data["step"]
        elif step == 5 and event.card.pictures and (room := notices.room_of(event.audience)):
            boards[event.turn].setdefault(room, event.card.pictures[0])
    return dict(boards)
