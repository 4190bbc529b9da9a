"""Getting a private answer to whoever asked, by the nearest way that works."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from bot.chat import answers
from bot.chat.answers import Result
from bot.chat.direct import UNDELIVERED
from bot.chat.tasks import insist
from bot.host.host import Host
from bot.host.messages import Origin
from bot.host.platform import Parcel, TryLater
from bot.slack import errors, home
from bot.slack.directs import SlackDirects
from bot.slack.messages import Part, message, note, parts_of
from bot.slack.modals import Spot
from bot.slack.web import Web

log = logging.getLogger(__name__)

RESPONSES = 5
"""How often one `response_url` can be used."""
SENT_BY_DM = "Slack cannot show a file to you alone here, so it is in your DMs with me."
COMING_BY_DM = "Slack cannot show a file to you alone here, so I am writing it in your DMs with me."
NO_DMS = "Slack can show you a file in private only by DM, and it did not let me send you one."


class Replies:
    def __init__(self, host: Host, web: Web, directs: SlackDirects) -> None:
        self._host = host
        self._web = web
        self._directs = directs

    async def attend(self, origin: Origin, spot: Spot, act: Callable[[Origin], Awaitable[Result]]) -> Result:
        """Carry out a command. A slow file shows its progress in the DMs to which it will go."""

        async def point_to_it() -> None:
            if spot.channel != await self._directs.channel(origin.person.user):
                await self.say(origin, spot, [note(COMING_BY_DM)])

        return await answers.guarded(self._directs.attend(origin, act, begun=point_to_it))

    async def parts(self, user: str, spot: Spot, parcels: Sequence[Parcel]) -> list[Part]:
        """What to show where they acted. A parcel with files goes by DM meanwhile."""
        parts = []
        for parcel in parcels:
            if not (parcel.files or parcel.replaces):
                parts += parts_of(parcel)
                continue
            try:
                channel = await insist(partial(self._directs.channel, user))
                await self._directs.reply(channel, parcel)
            except UNDELIVERED:
                parts += [*parts_of(parcel), note(NO_DMS)]
            else:
                parts += [] if channel == spot.channel or parcel.replaces else [note(SENT_BY_DM)]
        return parts

    async def say(self, origin: Origin, spot: Spot, parts: Sequence[Part], *, replace: bool = False) -> None:
        """`replace` puts the first part in place of the private message that was pressed."""
        user = origin.person.user
        if spot.home and len(parts) < 2 and await self.show_home(origin, parts):
            return
        for index, part in enumerate(parts):
            ways: list[Callable[[], Awaitable[object]]] = []
            if spot.response_url and index < RESPONSES:
                private = {"response_type": "ephemeral", "replace_original": replace and not index}
                thread = {"thread_ts": spot.thread} if spot.thread else {}
                ways.append(partial(self._web.respond, spot.response_url, {**private, **thread, **message(part)}))
            if spot.channel:
                where: dict[str, Any] = {"channel": spot.channel, "user": user, "thread_ts": spot.thread or None}
                ways.append(partial(self._web.chat_postEphemeral, **where, **message(part)))
            if not await self._by_any([*ways, partial(self._by_dm, user, part)]):
                return

    async def show_home(self, origin: Origin, answer: Sequence[Part] = ()) -> bool:
        view = await home.view(self._host, origin, answer)
        return await self._by_any([partial(self._web.views_publish, user_id=origin.person.user, view=view)])

    async def _by_dm(self, user: str, part: Part) -> None:
        await self._web.chat_postMessage(channel=await self._directs.channel(user), **message(part))

    async def _by_any(self, ways: Sequence[Callable[[], Awaitable[object]]]) -> bool:
        """Whether one got through. The command itself is safe in the store either way."""
        failure: Exception = TryLater()
        for way in ways:
            try:
                await insist(way)
            except (errors.Declined, *UNDELIVERED) as error:
                failure = error
            else:
                return True
        log.warning("A private answer did not reach Slack (%s)", errors.brief(failure))
        return False
