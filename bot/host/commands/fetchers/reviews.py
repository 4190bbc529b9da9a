"""Fetching what the review's verbs need."""

from bot.host.commands.fetchers.request import MANY, Fetcher, FetchRequest
from bot.host.histories import read_history
from engine.core.review.hotwash import HISTORY


async def history(errand: FetchRequest) -> None:
    play = errand.play
    play.records[HISTORY] = await read_history(errand.ledger, play.table.id, play.game.number)
    play.records.bulky |= len(play.records[HISTORY].events) > MANY


FETCHERS: dict[str, Fetcher] = {HISTORY: history}
