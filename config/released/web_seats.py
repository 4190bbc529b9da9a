"""The browser's menu of seats, from before each rule set named its own, and a seat's board before it was touched."""

from bot.web.seats import Seat
from config.released.rule_sets import control_seats
from engine.core.cards import Picture
from engine.core.common.seating import seat_choices
from engine.core.fields import Choice
from engine.core.people import LOBBY, OBSERVER
from engine.core.play import AnyPlay
from engine.core.table import Table


def board_of(play: AnyPlay, seat: Seat) -> Picture | None:
    return play.board(seat.viewer) if seat.viewer.seated else None


def seats_to_offer(table: Table) -> list[Choice]:
    sides = table.game.sides
    seats = seat_choices([*sides, OBSERVER, *control_seats(sides)], sides)
    return [*seats, Choice(value=LOBBY, label="they pick a side")]
