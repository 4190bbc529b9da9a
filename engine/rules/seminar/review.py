"""What a seminar adds to the review: each move sheet, with what came of it."""

from engine.core.cards import clipped
from engine.core.review.findings import Action, Argument, Findings
from engine.core.review.record import Record
from engine.parts.facilitated.turns import headlines
from engine.rules.seminar.state import RESULT_WORDS, Roll


def findings(record: Record) -> Findings:
    actions: dict[tuple[int, str], Action] = {}
    retold = set()
    for place, event in enumerate(record.events):
        data = event.data
        if event.undone or event.kind not in ("handed-in", "speech", "outcome", "ruling"):
            continue
        if event.kind == "handed-in":
            title = clipped(" ".join(data["plan"].get(data["main"], "").split()), 80)
            actions[event.turn, data["side"]] = Action(
                turn=event.turn,
                place=place,
                label=f"{data['side'].upper()} {event.turn}",
                side=data["side"],
                title=title,
                presenter=data["name"],
                plan=data["plan"],
            )
        if (action := actions.get((event.turn, data["side"]))) is None:
            continue
        retold.add(place)
        if event.kind == "speech":
            action.arguments.append(Argument(kind="plenary", text=data["text"]))
        elif event.kind == "outcome":
            action.target, action.total = data["chance"], data["dice"][0]
            action.roll = Roll(chance=data["chance"], die=data["dice"][0], open=True).words
        elif event.kind == "ruling":
            action.narration = [data["text"]] if data["text"] else []
            if data["result"]:
                action.result, action.success = RESULT_WORDS[data["result"]].lower(), data["result"] != "failure"
    routine = frozenset({"sheet", "done", "changed"})
    return Findings(list(actions.values()), headlines=headlines(record), routine=routine, retold=frozenset(retold))
