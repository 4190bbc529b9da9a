"""The injects of a review: those that went, with their answers, and for control those that never did."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from engine.core.answers.exchanges import Exchange, exchanges
from engine.core.evaluation.keys import Objective
from engine.core.evaluation.mentions import tested_by
from engine.core.evaluation.objectives import objectives_of
from engine.core.injects.recipients import Addressed
from engine.core.injects.schedule import Schedule
from engine.core.injects.wording import timing_of
from engine.core.play import AnyPlay
from engine.core.refusal import listed
from engine.core.review.record import Record
from renderers.review.model import Delivery, Reply, SentInject, UnsentInject, instant


def sent_injects(play: AnyPlay, record: Record) -> list[SentInject]:
    objectives = objectives_of(play) if record.full else []
    sendings: dict[tuple[float, str], list[Exchange]] = {}
    for one in exchanges(record.events):
        sendings.setdefault((one.sent_at, one.reference), []).append(one)
    places = [place for place, event in enumerate(record.events) if event.kind in ("inject", "inject-sent")] or [0]
    times = [record.events[place].at for place in places if sendings]
    return [
        SentInject(
            id=first.id if record.full else first.number,
            turn=first.turn,
            at=instant(first.sent_at),
            sender=first.sender,
            medium=first.medium,
            title=first.title,
            due_seconds=first.due,
            expected=first.expected,
            objectives=_ids(first.objectives, objectives),
            deliveries=[_delivery(play, one) for one in (first, *others)],
            place=places[min(bisect_left(times, first.sent_at), len(places) - 1)],
        )
        for first, *others in sendings.values()
    ]


def _delivery(play: AnyPlay, exchange: Exchange) -> Delivery:
    holder = exchange.role or (play.table.name_of(exchange.person) if exchange.person else "")
    return Delivery(
        to=play.game.called(exchange.side) + (f" ({holder})" if holder else ""),
        text=exchange.text,
        replies=[
            Reply(author=one.name, text=one.text, after_seconds=one.after, late=one.late) for one in exchange.responses
        ],
        standing=exchange.standing,
        mark=exchange.mark,
        comment=exchange.comment,
    )


def unsent_injects(play: AnyPlay) -> list[UnsentInject]:
    schedule, objectives = Schedule(play), objectives_of(play)
    return [
        UnsentInject(
            id=inject.id,
            to=_recipients(play, addressed),
            sender=inject.sender,
            title=inject.title,
            text=inject.text or "\n".join(f"{side.upper()}: {text}" for side, text in inject.versions.items()),
            objectives=_ids(inject.objective, objectives),
            planned=timing_of(inject),
            skipped=key in schedule.skipped,
            held=schedule.marks.held.get(key) or inject.hold,
        )
        for key, inject in schedule.injects.items()
        if key not in schedule.sent
        for addressed in [schedule.addressed(inject)]
    ]


def _recipients(play: AnyPlay, addressed: Addressed) -> str:
    if len(addressed.sides) == len(play.game.sides) > 2:
        return "Every team"
    return listed([*map(play.game.called, addressed.sides), *addressed.unknown])


def _ids(cells: Iterable[str], objectives: Sequence[Objective]) -> list[str]:
    return [objective.id for objective in tested_by(cells, objectives)]
