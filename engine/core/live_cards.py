"""Cards that last as long as a prompt: their countdowns are kept true, and then they lose their buttons or go."""

from collections.abc import Sequence

from engine.core.cards import Countdown, Line
from engine.core.notices import EDIT, RESTORED, Audience
from engine.core.play import WARNING_KEY, AnyPlay
from engine.core.table import LiveCard


def as_read(countdown: Countdown | None) -> float | None:
    """What a reader sees of a countdown: a running one needs no edit as time passes."""
    return (countdown.ends_at or countdown.seconds_left) if countdown else None


def refresh(play: AnyPlay) -> None:
    """These edits follow the news: a clock's opening card must not queue behind tidying up."""
    clock_moved = play.undid or any(notice.kind == "extended" for notice in play.notices)
    is_open = {until: play.is_open(until) for until in {live.until for live in play.table.live_cards}}
    standing = []
    for live in play.table.live_cards:
        if not is_open[live.until] or (clock_moved and live.key.startswith(WARNING_KEY)):
            play.notices.append(live.closed(EDIT))
            continue
        standing.append(live)
        countdown = play.clock.countdown(live.timer, play.now) if live.timer else None
        if play.undid or as_read(countdown) != as_read(live.card.countdown):
            live.card = live.card.but(countdown=countdown)
            play.notices.append(live.edit(RESTORED if play.undid and live.fleeting else EDIT))
    play.table.live_cards[:] = standing


def answered(play: AnyPlay, to: Audience, commands: Sequence[str], footer: Line) -> None:
    """Buttons have done their work before their prompt has closed. The card says so in their place."""
    for live in play.table.live_cards:
        left = [button for button in live.card.buttons if button.command not in commands]
        if live.to == to and left != live.card.buttons:
            live.card = live.card.but(buttons=left, footer=footer)
            play.notices.append(live.edit(EDIT))


def clear_after_undo(play: AnyPlay, before: Sequence[LiveCard]) -> None:
    """A prompt that came after the snapshot, such as a warning, is unknown to the restored game. It goes now."""
    known = {(live.to, live.key) for live in play.table.live_cards}
    play.notices += [live.closed(EDIT) for live in before if live.fleeting and (live.to, live.key) not in known]
