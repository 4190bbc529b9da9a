"""Fetching what the store knows of a game's past: its last change and its letters."""

from bot.host.commands.fetchers.request import Fetcher, FetchRequest
from bot.host.delivery import alerts
from engine.core import notices
from engine.core.common.asking import Inbox
from engine.core.fields import convert, specs_of
from engine.core.verbs import HOUSEKEEPER
from engine.store.rows import direct_lane


async def snapshot(errand: FetchRequest) -> None:
    await errand.ledger.fetch_snapshot(errand.sitting)


async def last_step(errand: FetchRequest) -> None:
    await errand.ledger.fetch_snapshot(errand.sitting, past_drafts=True)


async def troubles(errand: FetchRequest) -> None:
    play, store = errand.play, errand.ledger.store
    told = await alerts.standing(store, play.table.id)
    closed = await store.outbox.closed_lanes(play.table.id)
    people = [person for person in play.table.people.values() if direct_lane(person.identity) in closed]
    play.records.unreachable = [person.id for person in people]
    play.records.troubles = [*told, *(f"{person.name}'s DMs are closed." for person in people)]


async def held(errand: FetchRequest) -> None:
    play, store = errand.play, errand.ledger.store
    waiting = await store.outbox.in_lane(play.table.id, direct_lane(errand.origin.person), "held")
    letters = [queued.letter for queued in waiting if play.actor.enters(queued.letter.room or "lobby")]
    play.records.held = [one for one in {letter.part: letter.notice for letter in letters}.values() if one]
    refused = [queued.letter.notice for queued in await store.outbox.set_aside(play.table.id)]
    readable = [notice for notice in refused if notice and not notice.quiet and notices.reaches(notice.to, play.actor)]
    # Each site, and each DM that stands in for a room, has a copy of its own.
    play.records.set_aside = list({notice.model_dump_json(): notice for notice in readable}.values())
    if HOUSEKEEPER.admits(play.actor) and convert(specs_of(Inbox), errand.values).get("resend"):
        play.records.sent_again = await alerts.send_again(store, play.table.id)


FETCHERS: dict[str, Fetcher] = {
    "snapshot": snapshot,
    "last step": last_step,
    "troubles": troubles,
    "held": held,
}
