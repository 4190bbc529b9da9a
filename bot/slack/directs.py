"""DMs on Slack."""

from collections.abc import Sequence
from functools import partial

from bot.chat.direct import DirectMessage, Directs, Unrecorded, Untold
from bot.host.host import Host
from bot.host.messages import Origin
from bot.host.platform import Parcel
from bot.slack import errors, markup
from bot.slack.files import download
from bot.slack.people import People
from bot.slack.posting import Poster
from bot.slack.web import Installation, Json, Web, listing

_WRITTEN = (None, "file_share", "thread_broadcast")
"""The subtypes of a message that a person has just sent. An edit is not a command."""


class SlackDirects(Directs):
    def __init__(
        self,
        host: Host,
        web: Web,
        me: Installation,
        people: People,
        poster: Poster,
        unrecorded: Unrecorded,
        untold: Untold | None = None,
    ) -> None:
        super().__init__(host, markup.SLACK, unrecorded, untold)
        self._web = web
        self._me = me
        self._people = people
        self._poster = poster

    async def received(self, event: Json) -> None:
        channel = event.get("channel", "")
        if event.get("channel_type", "im" if channel.startswith("D") else "") == "im" and self._is_command(event):
            await self.heard(self._read(channel, event))

    async def origin(self, message: DirectMessage) -> Origin:
        return await self._people.origin(message.user, "", message.id)

    async def post(self, channel: str, parcel: Parcel) -> str:
        with errors.translated("send a DM"):
            return await self._poster.post(channel, parcel)

    async def open(self, user: str) -> str:
        with errors.translated("send a DM"):
            return str((await self._web.conversations_open(users=user))["channel"]["id"])

    async def history(self, user: str, channel: str, after: float) -> Sequence[DirectMessage]:
        channel = channel or await self.channel(user)
        with errors.translated("read a DM"):
            found = listing(self._web.conversations_history, "messages", channel=channel, oldest=f"{after:.6f}")
            return [self._read(channel, message) async for message in found if self._is_command(message)]

    def _is_command(self, message: Json) -> bool:
        by_a_person = message.get("user") not in (None, self._me.user) and not message.get("bot_id")
        return by_a_person and message.get("subtype") in _WRITTEN

    def _read(self, channel: str, message: Json) -> DirectMessage:
        # A redelivered event and the history both name a message by its channel and time.
        user, ts, text = message["user"], message["ts"], markup.as_meant(message.get("text") or "")
        fetch = partial(download, self._web, message.get("files") or [])
        return DirectMessage(user, user, channel, f"{channel}:{ts}", float(ts), text, fetch)
