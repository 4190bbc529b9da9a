"""What happens when a by-message deadline is missed: a grace period, then the game's policy."""

from engine.core import notices
from engine.core.by_message.owing import Owed, everything_owed, in_their_time
from engine.core.by_message.schedule import DAY, LONG
from engine.core.cards import Button, card, said
from engine.core.clock import Timer
from engine.core.play import AnyPlay

OUTAGE = 60
"""A deadline that rings this many seconds late was missed by the host, not by the players."""
THINKING_TIME = 300
IDLE_PHASES = 4
IDLE_AT_LEAST = 4 * DAY


def stretched(play: AnyPlay) -> list[Timer]:
    """The running timers of a game by message."""
    return [timer for timer in play.clock.timers.values() if timer.nominal and timer.pending]


def move(play: AnyPlay, timer: Timer, end: float) -> None:
    """Give a timer a new deadline, with a grace period of its own."""
    timer.late = ""
    play.clock.set_left(timer, end - play.now, play.now)


def give_fresh_time(play: AnyPlay) -> bool:
    """Every running phase gets its full length again, so that the change says nothing of who was ready."""
    for timer in stretched(play):
        fresh = play.game.schedule.deadline(play.now, timer.nominal)
        move(play, timer, max(fresh, play.now + play.clock.left(timer, play.now)))
    return bool(stretched(play))


def keep_out_of_quiet_hours(play: AnyPlay, *, fixed: bool = False) -> None:
    """With `fixed`, a long phase also goes back to the fixed time of day, as after a pause."""
    schedule = play.game.schedule
    for timer in stretched(play):
        end = play.clock.ends_at(timer)
        if end is not None and end > play.now and timer.late != "covered":
            snaps = fixed and timer.nominal >= LONG and not timer.late
            if (due := schedule.next_fixed(end) if snaps else schedule.opened(end)) != end:
                play.clock.set_left(timer, due - play.now, play.now)


def consequence(play: AnyPlay, owed: Owed) -> str:
    if owed.timer and (fate := owed.status.if_missed.get(owed.timer.name)):
        return f"If you miss it, {fate}."
    if not owed.person.side:
        return "Nothing is decided for you."
    return {
        "orders": "If you miss it, whatever you have saved stands.",
        "pass": "If you miss it, you pass.",
        "computer": "If you miss it, a computer moves for you.",
    }[play.game.schedule.missed]


def put_off(play: AnyPlay, timer: Timer, lateness: float, down: str = "") -> bool:
    """A deadline has come. Returns whether the phase goes on for now, instead of ending."""
    game, schedule = play.game, play.game.schedule
    game.holds = {person: serial for person, serial in game.holds.items() if serial != timer.serial}
    late = [
        owed
        for owed in everything_owed(play)
        if owed.timer is None or timer.name in (owed.status.timer, *owed.status.also_due)
    ]
    if not late or timer.late == "covered":
        return False
    quarter = min(timer.nominal, timer.length) / 4
    grace = quarter if schedule.grace is None else schedule.grace
    if down or lateness > OUTAGE:
        game.chasing.alive_at += lateness
        _give_grace(play, timer, grace or quarter, f"{down or 'White Cell'} was down when the deadline passed")
        return True
    if grace and not timer.late:
        _give_grace(play, timer, grace, "The deadline has passed")
        return True
    game.chasing.missed += 1
    if game.chasing.missed > 1 and is_abandoned(play):
        move(play, timer, play.now + timer.nominal)
        pause_abandoned(play)
        return True
    return _apply_policy(play, timer, [owed for owed in late if owed.person.side and owed.timer])


def _give_grace(play: AnyPlay, timer: Timer, seconds: float, why: str) -> None:
    end = play.game.schedule.after(play.now, seconds)
    move(play, timer, end)
    timer.late = "grace"
    thread = next((live.thread for live in play.table.live_cards if live.timer == timer.name and live.thread), "")
    # DMs and the log have no threads, so the card itself says which of several deadlines it means.
    about = said(thread) if thread else None
    news = card(about, [f"{why}. Whoever is late has until ", in_their_time(play, end), "."], tone="warning")
    data, prompts = {"phase": timer.phase, "seconds": round(end - play.now)}, play.rules.prompts(play.state)
    until = next(
        (live.until for live in play.table.live_cards if live.timer == timer.name), next(iter(prompts), "running")
    )
    # Whoever is late is reminded by DM at once.
    play.prompt(notices.EVERYONE, news, "grace", data, until=until, thread=thread, whose=[])
    play.record(notices.EVERYONE, news, "grace", data)


def _apply_policy(play: AnyPlay, timer: Timer, late: list[Owed]) -> bool:
    policy = play.game.schedule.missed
    fates = {"orders": "Whatever was saved stands.", "pass": "It is a pass.", "computer": "A computer moves instead."}
    for side in dict.fromkeys(owed.person.side or "" for owed in late):
        theirs = [owed for owed in late if owed.person.side == side]
        fate = theirs[0].status.if_missed.get(timer.name)
        words = f" missed the deadline, so {fate}." if fate else f" missed the deadline. {fates[policy]}"
        news = card(None, [play.table.who(*(owed.person.id for owed in theirs)), words], tone="warning")
        play.tell(notices.side(side), news, "missed", {"phase": timer.phase, "policy": policy})
        if policy == "pass":
            play.rules.discard(play, side)
    if policy != "computer" or not late:
        return False
    play.game.chasing.covered.update({owed.person.id: timer.serial for owed in late})
    move(play, timer, play.now + THINKING_TIME)
    timer.late = "covered"
    return True


def is_covered(play: AnyPlay, person_id: str) -> bool:
    """Whether a computer is moving for this late player."""
    if (serial := play.game.chasing.covered.get(person_id)) is None:
        return False
    return any(timer.serial == serial and timer.late == "covered" for timer in play.clock.timers.values())


def is_abandoned(play: AnyPlay) -> bool:
    schedule = play.game.schedule
    return play.now >= schedule.after(play.game.chasing.alive_at, max(IDLE_PHASES * schedule.phase, IDLE_AT_LEAST))


def pause_abandoned(play: AnyPlay) -> None:
    play.clock.pause(play.now)
    days = round((play.now - play.game.chasing.alive_at) / DAY)
    buttons = [Button(label="Resume", command="resume", style="primary"), Button(label="End the game", command="end")]
    news = card(
        [said(play.table.name), " has paused itself"],
        f"Nobody has played for {days} days. Nothing is lost, and no more reminders will come.",
        footer=[play.table.who(play.table.lead.id), " can resume it at any time."],
        buttons=buttons,
        tone="warning",
    )
    play.tell(notices.EVERYONE, news, "paused", until="paused")
    if not play.table.in_dms:
        play.post(notices.person(play.table.lead.id), news, "abandoned", until="paused")
