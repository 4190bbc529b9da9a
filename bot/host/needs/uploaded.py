"""Reading the files that control attaches: inject lists and scenarios."""

from bot.host.needs.errand import Fetcher

FETCHERS: dict[str, Fetcher] = {}
