"""The record sheets of the appendix: questions and answers, plans that were never heard, and the trackers."""

from engine.core import notices
from engine.core.refusal import counted
from engine.core.review.findings import Cell, Figure
from engine.core.review.record import Record
from engine.rules.iwx.planning.action_cards import STANDING_WORDS
from engine.rules.iwx.review.trials import Docket


def questions(record: Record) -> Figure | None:
    answers = {event.data["id"]: event.data for event in record.of("rfi-answer")}
    rows: list[list[Cell]] = []
    for event in record.of("rfi"):
        data, answer = event.data, answers.get(event.data["id"], {})
        rows.append(
            [event.turn, data["side"].upper(), data["asker"], data["text"], answer.get("answer"), answer.get("by")]
        )
    if not rows:
        return None
    return Figure(
        name="questions",
        title="Questions and answers",
        finding=f"Control answered {len(answers)} of {counted(len(rows), 'request')} for information.",
        columns=["Turn", "Side", "Asked by", "Question", "Answer", "Answered by"],
        rows=rows,
    )


def unheard(record: Record, docket: Docket) -> Figure | None:
    fates: dict[str, tuple[str, str]] = {}
    for event in record.of("verdict", "action-withdrew"):
        data = event.data
        fates[data["id"]] = (
            (STANDING_WORDS[data["verdict"]], data["remark"]) if "verdict" in data else ("withdrawn", "")
        )
    heard = {trial.id for trial in docket.trials}
    rows: list[list[Cell]] = [
        [
            *(event.turn, (notices.room_of(event.audience) or "").upper(), event.data["plan"]["title"]),
            *(event.data["presenter_name"], *fates.get(key, ("draft", ""))),
        ]
        for key, event in docket.proposals.items()
        if key not in heard
    ]
    if not rows:
        return None
    return Figure(
        name="not-presented",
        title="Proposed, but not presented",
        finding=f"{counted(len(rows), 'plan')} did not reach the engagement room.",
        columns=["Turn", "Side", "Title", "Proposed by", "Standing", "The S3's reason"],
        rows=rows,
    )


def trackers(record: Record) -> Figure | None:
    moves = [event for event in record.of("tracker") if "from" in event.data]
    rows: list[list[Cell]] = [
        [
            *(event.turn, event.data["tracker"].capitalize(), event.data["side"].upper()),
            *(event.data["subject"] or "The whole side", event.data["from"], event.data["to"], event.data["why"]),
        ]
        for event in moves
    ]
    if not rows:
        return None
    return Figure(
        name="trackers",
        title="Influence and will to fight",
        finding=f"Control moved a tracker {counted(len(rows), 'time')}.",
        columns=["Turn", "Tracker", "Side", "Of", "From", "To", "Why"],
        rows=rows,
    )
