"""Fetching what the review's verbs need."""

from bot.host.needs.errand import Fetcher

FETCHERS: dict[str, Fetcher] = {}
