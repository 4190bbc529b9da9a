"""Reading a game's past from the store, without holding up the event loop."""

from collections.abc import Callable
from typing import Any

from bot.host.ledger import Ledger
from engine.core.notices import Event
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.review.history import History, Moment, spaced
from engine.store.events import Which
from engine.store.rows import Kept, Stored


async def read_history(ledger: Ledger, table_id: str, number: int | None = None) -> History:
    """One game of a table; by default, the latest."""
    return await history_of(ledger, await read_game(ledger, table_id, number))


async def read_game(ledger: Ledger, table_id: str, number: int | None = None) -> AnyPlay:
    """As it stands, or as it ended."""
    stored: Stored | Kept | None
    stored = now = await ledger.load(table_id)
    if number is not None and number != now.table.game.number:
        stored = await ledger.store.past.ending(table_id, number)
    if stored is None:
        raise Refusal(f"There is no game {number} at this table. The latest is game {now.table.game.number}.")
    play = await _play_of(ledger, stored)
    await ledger.shelf.furnish(play)
    return play


async def history_of(
    ledger: Ledger,
    play: AnyPlay,
    most_moments: int | None = None,
    read_so_far: Callable[[int], None] = lambda _: None,
) -> History:
    """`read_so_far` is told how many of the table's events have been read."""
    past, table_id, game = ledger.store.past, play.table.id, play.game.number
    events: list[Event] = []
    last_views: dict[tuple[str, str], Any] = {}
    read = 0
    async for some in ledger.store.record.backwards(Which(table_id)):
        events += (_slim(event, last_views) for event in reversed(some.values()) if event.game == game)
        read_so_far(read := read + len(some))
    events.reverse()
    if not any(event.kind == "start" and not event.undone for event in events):
        return History(play, events, [])
    # A turn's opening position is where the turn before it ended.
    turn = play.rules.turn(play.state)
    openings = [each for each in await past.turns(table_id, game) if 0 < each <= turn]
    moments = [
        Moment(opening - 1, await _play_of(ledger, kept))
        for opening in spaced([*openings, turn], most_moments)[:-1]
        if (kept := await past.opening(table_id, game, opening))
    ]
    return History(play, events, [*moments, Moment(turn, play, latest=True)])


async def _play_of(ledger: Ledger, kept: Stored | Kept) -> AnyPlay:
    return await ledger.play_of(Stored(kept.table, kept.state, 0), now=0)


def _slim(event: Event, last_views: dict[tuple[str, str], Any]) -> Event:
    """Half of a record is boards, and most of a board is the same as on its room's last one: the map above all.

    A fifth of the rest is pydantic's note of which fields were given.
    """
    event.model_fields_set.clear()
    event.card.model_fields_set.clear()
    for picture in event.card.pictures:
        for name, part in picture.view.items():
            if last_views.get((event.audience, name)) != part:
                last_views[event.audience, name] = part
            picture.view[name] = last_views.get((event.audience, name))
    return event
