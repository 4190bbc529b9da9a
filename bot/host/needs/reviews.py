"""Fetching what the review's verbs need."""

from bot.host.needs.errand import Errand, Fetcher
from bot.host.reviewing import read_history
from engine.core.review.hotwash import HISTORY


async def history(errand: Errand) -> None:
    ledger, play = errand.ledger, errand.play
    found = await read_history(ledger.store, ledger.catalogue, ledger.shelf, play.table.id, play.game.number)
    play.records.fetched[HISTORY] = found


FETCHERS: dict[str, Fetcher] = {HISTORY: history}
