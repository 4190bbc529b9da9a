"""Who does control's work when a seat is empty, or when the lead plays and there is no control at all."""

from collections.abc import Iterable

from engine.core import notices
from engine.core.notices import Audience
from engine.core.play import AnyPlay
from engine.core.table import Table


def chiefs(table: Table) -> list[str]:
    return table.holders("lead") or table.holders("deputy")


def is_club(table: Table) -> bool:
    """The lead plays, and has no deputy."""
    return not chiefs(table)


def staffed(table: Table, *seats: str) -> list[str]:
    """Whoever holds the first of these seats that anyone does. The lead stands in, unless they play."""
    return next(filter(None, map(table.holders, seats)), None) or chiefs(table)


def staffing(table: Table, seats: Iterable[str]) -> dict[str, list[str]]:
    """As `staffed`, for each of several seats."""
    held, standing_in = dict[str, list[str]](), chiefs(table)
    for person in table.people.values():
        for seat in person.viewer.seats if person.seats else ():
            held.setdefault(seat, []).append(person.id)
    return {seat: held.get(seat) or list(standing_in) for seat in seats}


def leads_desk(table: Table) -> Audience:
    return notices.person(table.lead.id) if is_club(table) else notices.CONTROL


def by_message(play: AnyPlay) -> bool:
    return play.game.pace == "async"


def is_held(play: AnyPlay, timer: str) -> bool:
    """Someone has asked that this clock run its full time."""
    running = play.clock.timers.get(timer)
    return running is not None and running.serial in play.game.holds.values()
