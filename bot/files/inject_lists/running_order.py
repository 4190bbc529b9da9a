"""When each row goes, with the day and turn that it stands under. The evident order is kept, or the row is held."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from bot.files.inject_lists.clock_times import DAY, ClockTime
from bot.files.inject_lists.columns import unit_of
from bot.files.inject_lists.days import Day, day_of_heading, is_a_date, module_of_heading, read_days, turn_of_heading
from bot.files.inject_lists.entries import Entry
from bot.files.inject_lists.time_columns import in_plain_words
from bot.files.inject_lists.timetable import Slot, doubt_missing_turns, place_on_the_clock, read_slot
from bot.files.problems import Problem, quote
from engine.core import limits
from engine.core.injects.conditions import fold
from engine.core.injects.moments import UnclearTime

HOUR = 3600
NOON = 12 * HOUR
_PAPERWORK = re.compile(r"due|deadline|modified|updated|created|revised|edited|approved|story|sim|scenario")
_ADVICE = "Give the list a Day or a Turn column, or sort it by time."


@dataclass
class _Timed:
    entry: Entry
    slot: Slot
    day: Day | None = None
    """From a column or a heading, and not from its time."""

    @property
    def seconds(self) -> int:
        return self.slot.clock.seconds if self.slot.clock else self.slot.moment.after if self.slot.moment else 0

    @property
    def lacks_a_day(self) -> bool:
        return self.slot.clock is not None and self.slot.clock.day is None

    @property
    def is_an_offset(self) -> bool:
        """Whether it counts from the start of the game, as +20m does."""
        return self.slot.clock is None and self.slot.moment is not None and not self.slot.moment.turn

    @property
    def period(self) -> tuple[object, ...]:
        """Times can be compared only within one."""
        moment, clock = self.slot.moment, self.slot.clock
        return moment.anchor if moment else "0.0", clock is None, clock and clock.day, self.day


@dataclass
class Timetable:
    slots: list[Slot]
    remarks: list[Problem] = field(default_factory=list)


def timetable_of(entries: Sequence[Entry], start: str) -> Timetable:
    rows = _timed(entries, start, turn_of_heading)
    # A module is a turn only where its times start again. Otherwise they run on through the day.
    if any(
        below.seconds <= above.seconds and any(map(module_of_heading, below.entry.headings))
        for above, below in pairwise(rows)
    ):
        rows = _timed(entries, start, lambda heading: turn_of_heading(heading) or module_of_heading(heading))
    remarks = _give_days(rows)
    _doubt_turns_counted_by_the_day(rows)
    timed = [row for row in rows if row.entry["when"] and (row.slot.clock or row.slot.moment)]
    periods: dict[tuple[object, ...], list[_Timed]] = {}
    for row in timed:
        periods.setdefault(row.period, []).append(row)
    for period in periods.values():
        clock = period[0].slot.clock
        remarks += _run_on(period) if clock else ()
        if clock is None or clock.day is None:
            _doubt_fresh_starts(period)
    _count_days(timed)
    slots = [row.slot for row in rows]
    place_on_the_clock(slots, start)
    return Timetable(slots, remarks)


def _timed(entries: Sequence[Entry], start: str, turn_of: Callable[[str], int | None]) -> list[_Timed]:
    header = next((entry.headers["when"] for entry in entries if entry["when"]), "")
    written = [entry["when"] for entry in entries]
    slots, turns, heading = [], [], None
    for entry, time in zip(entries, in_plain_words(written, header, has_a_start=bool(start)), strict=True):
        heading = next(filter(None, map(turn_of, reversed(entry.headings))), heading)
        turn, unit = entry["turn"], unit_of(entry.headers.get("when", ""))
        if isinstance(time, UnclearTime):
            slot = Slot(unclear=str(time))
        else:
            slot = read_slot(time, turn, entry["step"], unit)
            # A blank time among others leaves the row to control, under a heading as anywhere.
            if heading and not turn and (time or not header) and not (slot.moment and slot.moment.turn):
                turn = str(heading)
                slot = read_slot(time, turn, entry["step"], unit)
        slots.append(slot)
        turns.append(turn)
    doubt_missing_turns(slots, turns, written)
    return [_Timed(entry, slot) for entry, slot in zip(entries, slots, strict=True)]


def _days_as_written(rows: Sequence[_Timed]) -> list[str]:
    return _filled_down(
        [row.entry["day"] or next(filter(None, map(day_of_heading, row.entry.headings)), "") for row in rows]
    )


def _give_days(rows: Sequence[_Timed]) -> list[Problem]:
    """From the Day column or the headings. Failing those, from a column of dates if the times make no sense without."""
    named = _days_as_written(rows)
    cells = named if any(named) else _filled_down([_date_of(row.entry) for row in rows])
    days = read_days(cells)
    if not any(named):
        dated = [(day, row, cell) for day, row, cell in zip(days, rows, cells, strict=True) if cell and row.lacks_a_day]
        if all(isinstance(day, Day) for day, _, _ in dated):
            dated.sort(key=lambda each: (each[0], each[1].seconds))
        changes = [(a, b) for (_, a, above), (_, b, cell) in pairwise(dated) if cell != above and a.period == b.period]
        if not any(below.seconds <= above.seconds for above, below in changes):
            advice = "Its date does not say when it goes. To send it on that day, read that column as Day."
            return [Problem(below.entry.where, advice) for _, below in changes[:1]]
    # One day that cannot be read is still one day.
    for row, day in zip(rows, days, strict=True) if len(set(cells)) > 1 else ():
        in_need = row.lacks_a_day or row.is_an_offset
        if isinstance(day, UnclearTime) and in_need:
            row.slot.doubt(str(day))
        elif isinstance(day, Day) and in_need:
            row.day = day
    return []


def _date_of(entry: Entry) -> str:
    """The story's own clock says nothing of the day to send."""
    header, cell = fold(entry.headers.get("story-time", "")), entry["story-time"]
    if header != "date":
        dates = ((column, cell) for column, cell in entry.notes if not column.known and is_a_date(cell))
        cell = next((cell for column, cell in dates if not _PAPERWORK.search(column.header.lower())), "")
    return "" if re.search(r"\d:\d\d", cell) else cell


def _doubt_turns_counted_by_the_day(rows: Sequence[_Timed]) -> None:
    """A game has one turn 1, so a list cannot have another on its second day."""
    first: dict[int, str] = {}
    for row, day in zip(rows, _days_as_written(rows), strict=True):
        turn = row.slot.moment.turn if row.slot.moment else None
        if turn and day and first.setdefault(turn, day) != day and turn < max(first):
            row.slot.doubt(f"Turn {turn} is on an earlier day too. Count the turns through the whole game.")


def _filled_down(cells: Sequence[str]) -> list[str]:
    filled: list[str] = []
    for cell in cells:
        filled.append(cell or (filled[-1] if filled else ""))
    return filled


def _run_on(rows: Sequence[_Timed]) -> Iterator[Problem]:
    """Carry a day's clock times past noon and midnight: 1:00 follows 12:15, and 00:15 follows 23:30."""
    clocks = [row.slot.clock for row in rows if row.slot.clock]
    all_day = any(re.search(r"(?:^| )(1[3-9]|2\d|00?)[:h]\d\d", row.entry["when"]) for row in rows)
    above, told = clocks[0].seconds, set()
    for row, clock in zip(rows, clocks, strict=True):
        above = _following(above, clock.seconds, clock.either_half and not all_day)
        above = clock.seconds if clock.day is not None and above >= DAY else above  # it has said which day
        row.slot.clock = clock._replace(seconds=above)
        if above != clock.seconds and (shift := above - clock.seconds) not in told:
            told.add(shift)
            read = f"{above // HOUR % 24:02}:{above // 60 % 60:02}{' on the next day' * (above >= DAY)}"
            yield Problem(row.entry.where, f"{quote(row.entry['when'])} is read as {read}, to follow the row above.")


def _following(above: int, seconds: int, either_half: bool) -> int:
    """Seconds from the first midnight, for a clock time that stands under the instant `above`."""
    today = above - above % DAY + seconds
    if today >= above:
        return today - DAY if today >= DAY and today - above > 18 * HOUR else today
    back = above - today
    small_hours = HOUR <= seconds < 7 * HOUR
    if either_half and (abs(NOON - back) <= 3 * HOUR or (small_hours and 3 * HOUR <= back <= 18 * HOUR)):
        return today + NOON
    return today + DAY if DAY - back <= 6 * HOUR else today


def _doubt_fresh_starts(rows: Sequence[_Timed]) -> None:
    """Times that start again may be a new day or turn, or just another group of rows. Nothing says which."""
    counters, recipients = _counters(rows), set[str]()
    for at, (above, row) in enumerate(pairwise(rows), 1):
        recipients.add(above.entry["to"])
        numbered = row.seconds == above.seconds and any(re.search(r"\d", line) for line in row.entry.headings)
        if (row.seconds < above.seconds or numbered) and (why := _fresh_start(rows, at, counters, recipients)):
            for later in rows[at:]:
                later.slot.doubt(why)
            return


def _fresh_start(rows: Sequence[_Timed], at: int, counters: Sequence[int], recipients: set[str]) -> str:
    """`recipients` are those of the rows above."""
    above, row = rows[at - 1], rows[at]
    opening = f"The times start again at {row.entry.where}"
    own_words = set(fold(" ".join(row.entry[name] for name in ("to", "from", "type"))).split()) - {"team"}
    for heading in row.entry.headings[-1:]:
        if not own_words & set(fold(heading).split()):
            return f"{opening}, under {quote(heading)}: is that a new day or turn? {_ADVICE}"
    for column, cell in row.entry.notes:
        if column.number in counters and (column, cell) not in above.entry.notes:
            return f"{opening}, where {quote(column.name)} changes. If that column is the day or the turn, read it so."
    back = above.seconds - row.seconds
    if not row.slot.clock or back < 4 * HOUR or row.entry.headings:
        return ""
    rose = at > 1 and rows[at - 2].seconds < above.seconds
    goes_on = row.seconds <= rows[0].seconds or any(
        row.seconds < r.seconds < above.seconds for r in rows[at + 1 : at + 2]
    )
    # A list that is sorted by recipient starts again for each.
    regrouped = row.entry["to"] not in recipients and rows[at - 2].entry["to"] == above.entry["to"]
    anew = back > NOON or (row.seconds < 5 * HOUR and back > 6 * HOUR) or (rose and goes_on and not regrouped)
    return f"{opening}: is that the next day? {_ADVICE}" if anew else ""


def _counters(rows: Sequence[_Timed]) -> list[int]:
    """The unread columns that count up in runs, such as 1, 1, 2, 2 or Phase 1, Phase 2."""
    cells: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.entry.notes:
            if not column.known and re.fullmatch(r"\D{0,12}\d{1,2}|[\d/.-]{8,10}", cell):
                cells.setdefault(column.number, []).append(cell)
    runs = {number: [cell for cell, _ in groupby(column)] for number, column in cells.items()}
    return [number for number, run in runs.items() if 1 < len(run) == len(set(run)) < len(rows)]


def _count_days(rows: Sequence[_Timed]) -> None:
    """Put each row on its day. Offsets that run on from one day to the next count from the start already."""
    offsets = [row for row in rows if row.is_an_offset]
    restart = any(a.day != b.day and b.seconds <= a.seconds for a, b in pairwise(offsets))
    first = min((row.day.number for row in rows if row.day), default=0)
    # Rows above the first day are on the day before, if they could not be on the same one.
    undated = next((a.lacks_a_day and not a.day and a.seconds > b.seconds for a, b in pairwise(rows) if b.day), False)
    for row in rows:
        day, clock, moment = row.day, row.slot.clock, row.slot.moment
        if day is None:
            continue
        number = day.number if day.kind == "count" and not (undated and first == 0) else day.number - first + undated
        if clock:
            dated = day.kind == "date" and not undated
            row.slot.clock = ClockTime(clock.seconds, day.number if dated else number, dated)
        elif moment and restart:
            row.slot.moment = moment._replace(after=moment.after + (number - min(first, 0)) * DAY)
            if row.slot.moment.after > limits.DURATION_SECONDS:
                row.slot.doubt(f"Its time is more than {limits.DURATION_SECONDS // DAY} days after the start.")
