"""A chat adapter as `whitecell doctor --live` runs it: it posts as ever, but hears only the test's button and form."""

import asyncio
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from bot.chat.causes import Cause
from bot.chat.service import ChatPlatform, OutOfReach
from bot.host.host import Host
from bot.host.messages import PRESS_PREFIX
from engine.core.people import Identity


@dataclass(frozen=True)
class Place:
    """A server or a workspace."""

    id: str
    name: str


class AnotherListens(Exception):
    """Another process is connected with the same token."""


class Examined(ChatPlatform):
    cleared: str
    """What clearing up does to the room here."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.host = host
        self.table_id = ""
        """The test's own game, which is all that this adapter answers for."""
        self._may_listen = asyncio.Event()
        self._listening = asyncio.Event()
        self._serving: asyncio.Task[None] | None = None

    @abstractmethod
    async def places(self) -> list[Place]: ...

    @abstractmethod
    def mention(self, user: str) -> str:
        """A user's id as a mention. A name stays as it is."""

    @abstractmethod
    async def is_private(self, place: str, channel: str, member: str) -> bool:
        """Whether the platform now says that the channel is shut to the rest, and open to this member."""

    @abstractmethod
    async def count_posts(self, channel: str) -> int:
        """The bot's own, as the channel's history gives them."""

    @abstractmethod
    def explain(self, error: BaseException) -> tuple[Cause, str] | None:
        """The cause, and a code that is no secret, if the platform's refusal or silence is behind this error."""

    async def sign_in(self) -> None:
        """Unless it is signed in still. It opens no socket, and raises a `Refusal` or `OutOfReach`."""
        if self._serving is None or self._serving.done():
            for event in (self.connected, self._may_listen, self._listening):
                event.clear()
            self._serving = asyncio.create_task(self._serve())
        await self.until(self.connected)

    async def sign_out(self) -> None:
        if self._serving:
            self._serving.cancel()
            await asyncio.gather(self._serving, return_exceptions=True)

    async def listen(self) -> None:
        self._may_listen.set()
        await self.until(self._listening)

    async def until(self, event: asyncio.Event) -> None:
        """Wait for it, or raise whatever ends the connection first."""
        waiting = asyncio.create_task(event.wait())
        try:
            await asyncio.wait(filter(None, [waiting, self._serving]), return_when=asyncio.FIRST_COMPLETED)
        finally:
            waiting.cancel()
        if self._serving and not event.is_set():
            self._serving.result()
            raise OutOfReach("the connection ended")

    def _is_our_button(self, payload: str) -> bool:
        return payload.startswith(f"{PRESS_PREFIX}{self.table_id}|")

    async def _is_our_form(self, token: str, user: str) -> bool:
        owner = Identity(platform=self.name, user=user, name="")
        return await self.host.store.stashed(token, owner.key) is not None


def chain(error: BaseException | None) -> Iterator[BaseException]:
    """An error, and then each that caused it."""
    while error is not None:
        yield error
        error = error.__cause__
