"""Whether a message has been posted already. Slack has no idempotency key, so each carries an opaque mark."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.slack import errors
from bot.slack.web import Json, Web, listing

EVENT_TYPE = "whitecell_notice"
SEARCHED = 600
"""How many of a channel's newest messages are looked through."""
REMEMBERED = 5_000


@dataclass(frozen=True)
class Posted:
    ts: str
    marks: list[str]


def metadata(marks: Iterable[str]) -> dict[str, Any]:
    """The whole workspace can read this, so it holds random ids and nothing else."""
    return {"event_type": EVENT_TYPE, "event_payload": {"id": " ".join(marks)}}


def _marks(message: Json) -> list[str]:
    payload = (message.get("metadata") or {}).get("event_payload") or {}
    return [*str(payload.get("id", "")).split(), *(file["id"] for file in message.get("files") or ())]


class History:
    def __init__(self, web: Web) -> None:
        self._web = web
        self._posted: dict[tuple[str, str], Posted] = {}

    def add(self, channel: str, posted: Posted) -> None:
        self._posted.update({(channel, mark): posted for mark in posted.marks})
        while len(self._posted) > REMEMBERED:
            del self._posted[next(iter(self._posted))]

    async def find(self, channel: str, thread: str, mark: str, *, look: bool) -> Posted | None:
        """The message with this mark or file. Slack is asked only with `look`."""
        if look and (channel, mark) not in self._posted:
            # An older install's scopes do not reach a public channel's history.
            with contextlib.suppress(errors.Declined):
                await self._web.as_a_member(channel, partial(self._search, channel, thread, mark))
        return self._posted.get((channel, mark))

    async def _search(self, channel: str, thread: str, mark: str) -> None:
        method = self._web.conversations_replies if thread else self._web.conversations_history
        within = {"ts": thread} if thread else {}
        searched = 0
        async for message in listing(method, "messages", channel=channel, include_all_metadata=True, **within):
            if mark in _marks(message):
                self.add(channel, Posted(message["ts"], _marks(message)))
                return
            searched += not thread  # a thread comes oldest first
            if searched >= SEARCHED:
                return
