"""The browser's menu of seats, from before each rule set named its own."""

from config.released.rule_sets import control_seats
from engine.core.common.seating import seat_choices
from engine.core.fields import Choice
from engine.core.people import LOBBY, OBSERVER
from engine.core.table import Table


def seats_to_offer(table: Table) -> list[Choice]:
    sides = table.game.sides
    seats = seat_choices([*sides, OBSERVER, *control_seats(sides)], sides)
    return [*seats, Choice(value=LOBBY, label="they pick a side")]
