"""Reminders: by DM, only to those who owe something, and never in anyone's quiet hours."""

from collections.abc import Iterable

from engine.core import notices
from engine.core.by_message import deadlines
from engine.core.by_message.deputies import deputy_of
from engine.core.by_message.owing import Owed, everything_owed, in_their_time, owed_by, zone_of
from engine.core.by_message.state import Debt
from engine.core.cards import Button, Text, card, said
from engine.core.clock import OURS
from engine.core.people import Person
from engine.core.play import AnyPlay

TIMER = f"{OURS}reminders"
STEP = 15 * 60
FURTHEST = 8 * 86400
MOST_OFFERS = 4
REMEMBERED = 24
_OPEN_ENDED = "open"


def settle(play: AnyPlay) -> None:
    """After every change: send the reminders that are due, and set the timer for the next."""
    play.stop_timer(TIMER)
    for person in list(play.game.chasing.reminders):
        if not _still_owes(play, person):
            _take_back(play, person)
    if play.game.pace != "async" or play.game.stage != "running" or play.clock.paused:
        return
    deadlines.keep_out_of_quiet_hours(play)
    owing, chasing = {owed.person.id: owed for owed in everything_owed(play)}, play.game.chasing
    # A debt with a deadline is remembered, so that taking back a Ready does not bring its reminder twice.
    chasing.debts = {who: debt for who, debt in chasing.debts.items() if who in owing or debt.key != _OPEN_ENDED}
    coming = [at for owed in owing.values() if (at := _chase(play, owed)) is not None]
    if coming and not play.clock.paused:
        play.start_timer(TIMER, min(coming) - play.now, phase="reminder", depth=-1)


def _still_owes(play: AnyPlay, person: str) -> bool:
    owed, debt = owed_by(play, play.table.people[person]), play.game.chasing.debts.get(person)
    return bool(owed and debt and debt.key.split()[0] == (str(owed.timer.serial) if owed.timer else _OPEN_ENDED))


def _take_back(play: AnyPlay, person: str) -> None:
    if reader := play.game.chasing.reminders.pop(person, None):
        play.spend(notices.person(reader), f"reminder.{person}")


def _chase(play: AnyPlay, owed: Owed) -> float | None:
    """Remind them if it is time. Returns when to look again."""
    end = play.clock.ends_at(owed.timer) if owed.timer else None
    if play.clock.paused or (end is not None and end <= play.now) or (owed.timer and owed.timer.late == "covered"):
        return None
    reader, debts = deputy_of(play, owed.person) or owed.person, play.game.chasing.debts
    if reader is not owed.person and owed_by(play, reader):
        return None  # the deputy's own reminder will do
    key = f"{owed.timer.serial} {round(end)}" if owed.timer and end else _OPEN_ENDED
    if owed.person.id not in debts or debts[owed.person.id].key != key:
        reminded = debts[owed.person.id].reminded if owed.person.id in debts else []
        first = None if key in reminded else _first_reminder(play, owed, reader, end)
        debts[owed.person.id] = Debt(key=key, remind_at=first, reminded=reminded)
    debt = debts[owed.person.id]
    if debt.remind_at is None:
        return None
    wanted = max(debt.remind_at, play.now, reader.snoozed_until, reader.away_until)
    due = _first_waking(play, reader, (wanted, *range(int(wanted // STEP + 1) * STEP, int(wanted + FURTHEST), STEP)))
    if due is None or due > play.now + 0.001:
        return due if due is not None and (end is None or due < end) else None
    if end is None and deadlines.is_abandoned(play):
        deadlines.pause_abandoned(play)
        return None
    _remind(play, owed, reader, end)
    debt.reminded = [*debt.reminded, key][-REMEMBERED:] if end else debt.reminded
    debt.remind_at = None if end else play.now + play.game.schedule.phase
    return debt.remind_at


def _first_reminder(play: AnyPlay, owed: Owed, reader: Person, end: float | None) -> float:
    """With a quarter of the time left, or the waking moment nearest to that; at once in a grace period."""
    if owed.timer is None or end is None:
        return play.now + play.game.schedule.phase / 2
    if owed.timer.late:
        return play.now
    notice = min(owed.timer.length, end - play.now) / 4
    wanted, mark = end - notice, int((end - notice) // STEP) * STEP
    earlier = range(mark - STEP, int(max(play.now + STEP, wanted - FURTHEST)), -STEP)
    later = range(mark + STEP, int(min(end - notice / 3, wanted + FURTHEST)), STEP)
    nearest = sorted((wanted, *earlier, *later), key=lambda instant: abs(instant - wanted))
    return _first_waking(play, reader, nearest) or wanted


def _first_waking(play: AnyPlay, reader: Person, instants: Iterable[float]) -> float | None:
    """The first that is outside quiet hours for both the game and the reader. If their days never meet, theirs."""
    schedule, theirs = play.game.schedule, None
    for instant in instants:
        if not schedule.is_night(instant, zone_of(play, reader)):
            if schedule.is_open(instant):
                return instant
            theirs = theirs or instant
    meet = any(
        schedule.is_open(instant) and not schedule.is_night(instant, zone_of(play, reader))
        for instant in range(int(play.now), int(play.now + FURTHEST), STEP)
    )
    return None if meet else theirs


def _remind(play: AnyPlay, owed: Owed, reader: Person, end: float | None) -> None:
    whose = [" You are standing in for ", play.table.who(owed.person.id), "."] if reader is not owed.person else None
    when: Text = "The game waits until it is done."
    if owed.timer and end:
        lead_in = "The deadline has passed. You have until " if owed.timer.late else "It is due by "
        when = [lead_in, in_their_time(play, end, reader), f". {deadlines.consequence(play, owed)}"]
    moves = play.rules.offers(play.rules.view(play, owed.person.viewer))[:MOST_OFFERS]
    reminder = card(
        ["Reminder: ", said(play.table.name)],
        [f"{owed.status.headline}. The game is waiting for {owed.what}.", whose],
        when,
        buttons=[*moves, Button(label="Catch me up", command="catchup"), Button(label="Snooze", command="snooze")],
        tone="warning",
    )
    _take_back(play, owed.person.id)
    play.game.chasing.reminders[owed.person.id] = reader.id
    late = bool(owed.timer and owed.timer.late)
    play.post(notices.person(reader.id), reminder, "reminder", {"late": late}, key=f"reminder.{owed.person.id}")
