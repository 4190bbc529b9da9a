"""What a verb may ask the host to fetch before it runs, by the names that `Verb.needs` uses."""

from bot.host.needs import history, reviews, sequels, uploaded
from bot.host.needs.errand import Errand, Fetcher

FETCHERS: dict[str, Fetcher] = {**history.FETCHERS, **reviews.FETCHERS, **sequels.FETCHERS, **uploaded.FETCHERS}

__all__ = ["FETCHERS", "Errand"]
