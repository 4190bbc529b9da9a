"""What a verb may ask the host to fetch before it runs, by the names that `Verb.needs` uses."""

from bot.host.commands.fetchers import attached_files, history, inject_lists, record, reviews, sent_injects, sequels
from bot.host.commands.fetchers.request import Fetcher, FetchRequest

FETCHERS: dict[str, Fetcher] = {
    **history.FETCHERS,
    **record.FETCHERS,
    **sent_injects.FETCHERS,
    **reviews.FETCHERS,
    **sequels.FETCHERS,
    **attached_files.FETCHERS,
    **inject_lists.FETCHERS,
}

__all__ = ["FETCHERS", "FetchRequest"]
