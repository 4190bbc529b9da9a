"""Sending each inject when its moment comes."""

from collections.abc import Sequence

from engine.core import notices
from engine.core.answers import due as answers
from engine.core.cards import Button, card, said
from engine.core.clock import OURS
from engine.core.injects import handouts
from engine.core.injects.moments import Moment
from engine.core.injects.schedule import Schedule, follows_an_answer, key_of
from engine.core.injects.sending import send_listed, vacancy_key
from engine.core.injects.sheet import InjectSheet
from engine.core.injects.wording import to_the_team
from engine.core.play import AnyPlay
from engine.core.refusal import counted, listed
from engine.core.roles import VACANT, vacancy

TIMER = f"{OURS}inject"
LATE = 60
"""Seconds. An inject can be later than this only after an outage or an undo."""
MOST_AT_ONCE = 25
"""More than this at one instant is a mistake in the list, and would bury the rooms."""
OVERDUE = "Its time had passed."
MOST_NAMED = 10


def settle(play: AnyPlay) -> None:
    """After every change: send what is due, and set the timer for what is next."""
    play.stop_timer(TIMER)
    if play.game.stage != "running" or not play.watched:
        answers.settle(play)
        return
    if play.undid:
        # The list in hand may be the one that was just taken back. Waking at once reads the right one.
        if play.injects or play.game.injects.sheet or play.game.injects.answers.owed:
            _wake_in(play, 0)
        return
    handouts.give_out(play)
    fell_silent = answers.settle(play)
    schedule = Schedule(play)
    at_rest = schedule.is_at_rest
    _note_beginnings(schedule, at_rest)
    if not at_rest:
        _send_due(schedule, fell_silent)
    if waits := ([] if at_rest else schedule.waits) + answers.waits(play):
        _wake_in(play, min(waits))


def hold_overdue(play: AnyPlay) -> list[InjectSheet]:
    """After control changes the list: whatever that has made due waits for a word, so that nothing goes by surprise."""
    schedule = Schedule(play)
    overdue = list(schedule.due())
    for inject in overdue:
        schedule.marks.held[key_of(inject)] = "Its condition was met already." if inject.condition else OVERDUE
    return overdue


def ids(injects: Sequence[InjectSheet]) -> str:
    more = [f"{len(injects) - MOST_NAMED:,} more"] if len(injects) > MOST_NAMED else []
    return listed([*(inject.id for inject in injects[:MOST_NAMED]), *more])


def _wake_in(play: AnyPlay, seconds: float) -> None:
    play.start_timer(TIMER, seconds, phase="inject", depth=-1)


def _note_beginnings(schedule: Schedule, at_rest: bool) -> None:
    began, moments = schedule.marks.began, {Moment(), Moment(schedule.turn)}
    if not at_rest:
        moments.update(row.moment for row, _ in schedule.under_way(schedule.unsent))
    elif began.keys() == {moment.anchor for moment in moments}:
        return
    schedule.marks.began = {
        moment.anchor: began.get(moment.anchor, schedule.now)
        for moment in sorted(moments, key=lambda moment: moment.anchor)
        if moment.anchor in began or schedule.has_reached(moment)
    }


def send_what_awaited_a_role(play: AnyPlay) -> None:
    schedule = Schedule(play)
    for inject in schedule.held_because(VACANT):
        if not (schedule.fault(inject) or vacancy(play, schedule.recipients(inject))):
            schedule.marks.sent.add(key_of(inject))
            send_listed(schedule, inject, "The schedule")


def _held_for_a_role(schedule: Schedule, inject: InjectSheet) -> bool:
    """What is for one role never falls to a whole team by itself."""
    play = schedule.play
    if reason := vacancy(play, schedule.recipients(inject)):
        schedule.marks.held[key_of(inject)] = reason
        news = ["Inject ", said(inject.id), " waits. ", said(reason), " It goes when someone takes the role."]
        buttons = [to_the_team(inject), Button(label="Give someone the role", command="role")]
        content = card(None, news, buttons=buttons, tone="warning")
        play.tell(notices.CONTROL, content, "injects-held", key=vacancy_key(inject))
    return bool(reason)


def _send_due(schedule: Schedule, fell_silent: bool) -> None:
    play, marks = schedule.play, schedule.marks
    if not (batch := schedule.due()):
        return
    due = [inject for inject in schedule.in_order(batch) if not _held_for_a_role(schedule, inject)]
    lateness = {key_of(inject): -(schedule.seconds_to(inject) or 0) for inject in due if not inject.condition}
    # After an outage the oldest goes, and control decides about the pile behind it.
    oldest = max(lateness.values(), default=0)
    going = [inject for inject in due if not LATE < lateness.get(key_of(inject), 0) < oldest][:MOST_AT_ONCE]
    for inject in going:
        timed = (inject.moment is not None and inject.moment.after > 0) or (fell_silent and follows_an_answer(inject))
        by_clock = timed and play.actor.person is None
        (marks.sent_by_clock if by_clock else marks.sent).add(key_of(inject))
        send_listed(schedule, inject, "Its condition" if inject.condition else "The schedule")
    gone = set(map(key_of, going))
    if left := [inject for inject in due if key_of(inject) not in gone]:
        for inject in left:
            marks.held[key_of(inject)] = OVERDUE
        news = [f"Held {counted(len(left), 'inject')} that would have gone in a heap: ", said(ids(left)), "."]
        buttons = [Button(label="Inject list", command="injects held")]
        play.tell(notices.CONTROL, card(None, news, buttons=buttons, tone="warning"), "injects-held")
