"""Fetching what the review's verbs need."""

from bot.host.needs.errand import Errand, Fetcher
from bot.host.reviewing import read_history
from engine.core.review.hotwash import HISTORY


async def history(errand: Errand) -> None:
    play = errand.play
    play.records.fetched[HISTORY] = await read_history(errand.ledger, play.table.id, play.game.number)


FETCHERS: dict[str, Fetcher] = {HISTORY: history}
