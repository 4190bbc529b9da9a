"""From each row's turn and time, as written, to its moment on the game clock."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.files.inject_lists.clock_times import DAY, ClockTime, read_clock_time
from bot.files.problems import file_error
from engine.core import limits
from engine.core.injects.moments import Moment, UnclearTime, read_moment, tidy
from engine.core.refusal import quoted

_WHOLE = re.compile(r"\d{1,4}(?:[.,]0+)?", re.ASCII)
_NUMBER = re.compile(r"\+?\d{1,9}(?:[.,]\d+)?", re.ASCII)
_DURATION = re.compile(r"\d[\d.,]* ?[a-z][a-z\d ]*", re.ASCII)
_LONGEST = 100


@dataclass
class Slot:
    """One row's time. `place_on_the_clock` turns a clock time into a moment."""

    moment: Moment | None = None
    clock: ClockTime | None = None
    unclear: str = ""

    def doubt(self, why: str) -> None:
        self.moment, self.clock, self.unclear = None, None, why


def read_slot(time: str, turn: str, step: str, unit: str) -> Slot:
    """`unit` is what the time column's header says that a bare number is."""
    try:
        if max(len(time), len(turn), len(step)) > _LONGEST:
            raise UnclearTime(f"{quoted(time or turn or step)} is too long for a time.")
        place = _turn(turn, step) if turn else None
        if not time:
            return Slot(place)
        if unit and _NUMBER.fullmatch(time):
            time = f"+{time.removeprefix('+')}{unit}"
        if clock := read_clock_time(time):
            return Slot(place, clock)
        if _NUMBER.fullmatch(time) and not time.startswith("+"):
            raise UnclearTime(f"{quoted(time)} is ambiguous: a turn, or a time? Write Turn 3, +20m or 09:30.")
        moment = _moment(time)
        if place and moment.turn and moment.turn != place.turn:
            raise UnclearTime(f"{quoted(time)} is not in this row's turn, {place.turn}.")
        return Slot(Moment(place.turn, moment.step or place.step, moment.after or place.after) if place else moment)
    except UnclearTime as error:
        return Slot(unclear=str(error))


def _moment(time: str) -> Moment:
    try:
        return read_moment(time)
    except UnclearTime as error:
        try:
            # A spreadsheet takes +20m for a formula, so people type 20m or '+20m.
            bare = tidy(time).lstrip("'=+")
            return read_moment(f"+{bare}" if _DURATION.fullmatch(bare) else time)
        except UnclearTime:
            raise error from None


def _turn(turn: str, step: str) -> Moment:
    turn = tidy(turn) if _WHOLE.fullmatch(tidy(turn)) else turn
    moment = read_moment(f"turn {re.split('[.,]', turn)[0]}" if _WHOLE.fullmatch(turn) else turn)
    number = re.fullmatch(r"(?:step ?)?(\d{1,2})(?:[.,]0+)?", tidy(step), re.ASCII)
    if step and not number:
        raise UnclearTime(f"{quoted(step)} is not the number of a step.")
    return moment._replace(step=int(number[1])) if number else moment


def doubt_missing_turns(slots: Sequence[Slot], turns: Sequence[str], times: Sequence[str]) -> None:
    """A turn is often written only on its first row. Counted from the start, the rows under it would go early."""
    above = 0
    for slot, turn, time in zip(slots, turns, times, strict=True):
        own = slot.moment.turn if slot.moment else None
        if turn or own:
            above = (own or 0) if turn and time else 0
        elif above and (slot.clock or (slot.moment and above > 1)):
            slot.doubt(f"It has a time and no turn. If it belongs to turn {above}, like the row above, say so.")


def place_on_the_clock(slots: Sequence[Slot], start: str) -> None:
    """Clock times count from `start`, or else from the earliest: of their turn, if they have one."""
    groups: dict[Moment | None, list[Slot]] = {}
    for slot in slots:
        if slot.clock:
            groups.setdefault(slot.moment, []).append(slot)
    told = _start(start) if start else None
    counts_from_the_start = any(slot.moment and not slot.clock for slot in slots)
    for place, group in groups.items():
        clocks = [slot.clock for slot in group if slot.clock]
        first_date = min((clock.day or 0 for clock in clocks if clock.dated), default=0)
        instants = _instants(clocks, first_date)
        origin = min(instants)
        if told and not place:
            origin = _instants([told], first_date or told.day or 0)[0]
        elif not place and (counts_from_the_start or len(group) == 1) and origin >= DAY and not first_date:
            origin = 0  # among turns and offsets, D+1 is a day in, although it is the earliest clock time
        for slot, instant in zip(group, instants, strict=True):
            after = instant - origin + (place.after if place else 0)
            slot.moment = (place or Moment())._replace(after=after)
            if not 0 <= after <= limits.DURATION_SECONDS:
                far = f"more than {limits.DURATION_SECONDS // DAY} days after"
                slot.moment, slot.unclear = None, f"Its time is {'before' if after < 0 else far} the start."


def _instants(clocks: Sequence[ClockTime], first_date: int) -> list[int]:
    """Seconds from the first day's midnight. A time with no day is on the day of the row above it."""
    instants, day = [], 0
    for clock in clocks:
        if clock.day is not None:
            day = clock.day - first_date if clock.dated else clock.day
        instants.append(day * DAY + clock.seconds)
    return instants


def _start(text: str) -> ClockTime:
    try:
        clock = read_clock_time(text)
    except UnclearTime as error:
        raise file_error(None, f"The start, {error}") from None
    if clock is None:
        raise file_error(None, f"The start, {quoted(text)}, is not a time of day. Write it like start=08:30.")
    return clock
