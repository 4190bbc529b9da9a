"""What the big screen shows: what the room is looking at, from the engagement room's eyes alone."""

from collections.abc import Sequence

from bot.web import wire
from bot.web.feed import Feed
from bot.web.lanes import Lane
from bot.web.seats import Seat, lane_of
from bot.web.wire import Json
from engine.core.cards import Card
from engine.core.notices import EVERYONE, Event
from engine.core.people import ENGAGEMENT
from engine.core.play import AnyPlay
from engine.core.review.record import AWARD

SCREEN_NEWS = 4
HOTWASH = "hotwash"
_OF_THE_CLOCK = ("time", "clock", "warning", "paused", "resumed", "done", "step")
_NOT_NEWS = (*_OF_THE_CLOCK, "roll", "seat", "new", "start", "board", "reinvite")


def on_the_screen(play: AnyPlay, seat: Seat, events: Sequence[Event], hotwash: Sequence[Card] = ()) -> Json:
    """Beside the status and the board: the hotwash, or else what is being debated, or else the latest news."""
    public = [event for event in events if event.audience == EVERYONE and not event.undone]
    running = play.game.stage == "running"
    spotlight = play.rules.spotlight(play.rules.view(play, seat.viewer)) if running else None
    news = [event.card for event in public if event.kind not in _NOT_NEWS][-SCREEN_NEWS:]
    # Dice stay up until the next clock starts.
    since = max((event.at for event in public if event.kind in ("clock", "step")), default=0)
    rolls = [event for event in public if running and event.kind == "roll" and event.at >= since]
    return {
        "hotwash": [wire.card(seat, content) for content in hotwash],
        "spotlight": wire.card(seat, _words_alone(spotlight)) if spotlight else None,
        "news": [wire.card(seat, _words_alone(content)) for content in news],
        "rolls": [
            {"at": event.at, **{name: event.data[name] for name in ("why", "dice", "sides")}}
            for event in rolls
            if event.at == rolls[-1].at
        ][-2:],
    }


def _words_alone(content: Card) -> Card:
    return content.model_copy(update={"pictures": [], "attachments": []})


async def hotwash_cards(feed: Feed) -> list[Card]:
    """The hotwash's latest card in the engagement room. At its close, the awards."""
    if (hotwash := feed.play.game.review.hotwash) is None:
        return []
    lane = await feed.lane(lane_of(feed.play.table, ENGAGEMENT))
    while (cards := _hotwash_in(lane, closed=hotwash.closed)) is None:
        await lane.read_back()
    return cards


def _hotwash_in(lane: Lane, *, closed: bool) -> list[Card] | None:
    """None if the lane must be read further back to tell."""
    cards: list[Card] = []
    for notice in (message.notice for message in lane.newest_first() if message.kind in (HOTWASH, AWARD)):
        if not cards and (not closed or "turn" in notice.data):
            return [notice.card]
        if cards and notice.kind != AWARD:
            return cards
        cards.insert(0, _words_alone(notice.card) if cards else notice.card)
    return cards if lane.is_whole else None
