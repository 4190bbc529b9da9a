"""Due times. They run on the game clock, so a pause moves them back."""

from engine.core import notices
from engine.core.answers import cards
from engine.core.answers.exchanges import OVERDUE, Exchange
from engine.core.answers.state import Owed
from engine.core.cards import Card, CardField, card, line
from engine.core.durations import spoken
from engine.core.live_cards import as_read
from engine.core.notices import Audience
from engine.core.play import AnyPlay

UNSEEN = 60
"""Seconds. A due time is noticed later than this only after an outage or an undo."""
GRACE = 5 * 60
SHORTEST_BY_MESSAGE = 3600


def allowed(play: AnyPlay, side: str, seconds: int) -> int:
    """Nobody waits for a side with no people. By message, a time that was meant for a live game becomes one phase."""
    people = [play.table.people[person] for person in play.table.team(side)]
    if not seconds or play.game.stage != "running" or all(person.is_computer for person in people):
        return 0
    if play.game.pace != "async":
        return seconds
    schedule = play.game.schedule
    if seconds < SHORTEST_BY_MESSAGE:
        return round(schedule.deadline(play.now, schedule.length(1)) - play.now)
    return round(schedule.opened(play.now + seconds) - play.now)


def await_answer(play: AnyPlay, exchange: Exchange, *, by_clock: bool) -> None:
    owed = Owed(
        token=exchange.token,
        side=exchange.side,
        person=exchange.person,
        number=exchange.number,
        key=exchange.key,
        about=cards.about(play, exchange),
        seconds=exchange.due,
        due=exchange.clock + exchange.due,
        card=exchange.card,
        by_clock=by_clock,
    )
    play.game.injects.answers.owed.append(owed)


def waits(play: AnyPlay) -> list[float]:
    """The game time until each due time that lies ahead."""
    now = play.clock.game_time(play.now)
    return [round(owed.due - now, 3) for owed in play.game.injects.answers.owed if not owed.overdue]


def settle(play: AnyPlay) -> bool:
    """Keep the countdowns true, and tell of each due time that has passed. Returns whether any has."""
    now, lapsed = play.clock.game_time(play.now), False
    for owed in play.game.injects.answers.owed:
        if owed.card is None:
            continue
        if play.game.stage != "running":
            _stop(play, owed, owed.card)
            continue
        if now - owed.due > UNSEEN:
            owed.due = now + (owed.seconds // 4 if play.game.pace == "async" else min(owed.seconds, GRACE))
        if round(owed.due - now, 3) <= 0:
            _stop(play, owed, owed.card)
            _tell_of_silence(play, owed)
            lapsed = True
        elif as_read(countdown := cards.countdown(play, owed)) != as_read(owed.card.countdown):
            owed.card = owed.card.model_copy(update={"countdown": countdown})
            play.amend(_audience(owed), cards.key_for(owed.token), owed.card)
    play.game.injects.answers.file_the_overdue()
    return lapsed


def _audience(owed: Owed) -> Audience:
    return notices.person(owed.person) if owed.person else notices.side(owed.side)


def _stop(play: AnyPlay, owed: Owed, content: Card) -> None:
    buttons = content.buttons if play.game.stage == "running" else []
    stopped = content.model_copy(update={"countdown": None, "footer": [], "buttons": buttons})
    play.amend(_audience(owed), cards.key_for(owed.token), stopped)
    owed.card = None


def overdue_key(token: str) -> str:
    return f"overdue.{token}"


def _tell_of_silence(play: AnyPlay, owed: Owed) -> None:
    data, within = {"token": owed.token}, spoken(owed.seconds)
    people = [person for person in play.table.team(owed.side) if owed.person in ("", person)]
    news = card(
        None,
        f"Inject {owed.number} had no answer within {within}.",
        footer=[play.table.who(*people, ping=True), ": you can still answer it."],
        buttons=[cards.respond_button(owed.token, "Respond late", wanted=True)],
        tone="warning",
    )
    if people:
        play.tell(_audience(owed), news, OVERDUE, data, key=overdue_key(owed.token))
    silence = CardField(name="Answer", value=line(f"None within {within}."))
    buttons = [*cards.mark_buttons(owed.token), *owed.about.buttons]
    update = {"fields": [*owed.about.fields, silence], "buttons": buttons, "tone": "warning"}
    play.post(notices.CONTROL, owed.about.model_copy(update=update), OVERDUE, key=cards.control_key(owed.token))
    # Recorded for control too, whose review would not hold what one person alone was told.
    if owed.person or not people:
        play.record(notices.CONTROL, card(None, [owed.about.title, f": no answer within {within}."]), OVERDUE, data)
