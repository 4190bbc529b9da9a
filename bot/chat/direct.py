"""Commands sent by DM: each is answered once and in order, even if it came while White Cell was away."""

import asyncio
import contextlib
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import TypeAlias, TypeVar

from pydantic import BaseModel

from bot.chat import answers
from bot.chat.tasks import PROGRESS_EVERY, Locks, insist, pauses
from bot.host import addressing
from bot.host.host import Host
from bot.host.messages import Answer, Origin
from bot.host.platform import Blocked, DirectClosed, Parcel, Rejected, RoomGone, TryLater, Unexplained
from bot.host.progress import Progress
from engine.store.database import StorageError

log = logging.getLogger(__name__)

Outcome = TypeVar("Outcome", bound=answers.Result)

REMEMBERED = 50
UNDELIVERED = (TryLater, RoomGone, DirectClosed, Blocked, Rejected)


@dataclass(frozen=True)
class DirectMessage:
    user: str
    name: str
    channel: str
    id: str
    at: float
    text: str
    fetch: answers.Fetch


Unrecorded: TypeAlias = dict[str, dict[str, float]]
"""For each user, the ids and times of messages answered while the database could not record it."""
Untold: TypeAlias = dict[str, Answer]
"""By a message's id, the answer that it was not saved, until the platform is known to have posted that."""


class Conversation(BaseModel):
    """The host remembers only commands that changed a game. This also keeps a refused one from running later."""

    channel: str = ""
    answered: dict[str, float] = {}
    """The latest messages' ids and times."""
    settled: float = 0
    """Every message up to this time is dealt with."""


class Directs(ABC):
    """A platform says who a sender is, how to post, and how to read a conversation's history."""

    def __init__(self, host: Host, platform: str, unrecorded: Unrecorded, untold: Untold | None = None) -> None:
        self._unrecorded = unrecorded
        self._untold = {} if untold is None else untold
        self._host = host
        self._platform = platform
        self._locks = Locks()
        self._catch_ups = 0

    @contextlib.asynccontextmanager
    async def _lock(self, name: str) -> AsyncIterator[None]:
        """It keeps out other processes too: Slack hands each message to whichever it likes."""
        async with self._locks(name), self._host.store.leases.hold(f"dm {self._platform}", name):
            yield

    @abstractmethod
    async def origin(self, message: DirectMessage) -> Origin: ...

    @abstractmethod
    async def post(self, channel: str, parcel: Parcel) -> str:
        """Returns a receipt."""

    @abstractmethod
    async def open(self, user: str) -> str:
        """Ask the platform for the channel of this user's DMs."""

    @abstractmethod
    async def history(self, user: str, channel: str, after: float) -> Sequence[DirectMessage]:
        """What the user has sent since then, in any order. `channel` is empty if no DM has passed yet."""

    async def channel(self, user: str) -> str:
        if known := (await self._conversation(user)).channel:
            return known
        opened = await self.open(user)
        await self.remember(user, opened)
        return opened

    async def remember(self, user: str, channel: str) -> None:
        async with self._lock(f"record {user}"):
            conversation = await self._conversation(user)
            conversation.channel = channel
            await self._keep(user, conversation)

    async def deliver(self, user: str, post: Callable[[str], Awaitable[str]]) -> str:
        """Post in the user's DMs from the outbox. If their channel has gone, the next try opens another."""
        try:
            return await post(await self.channel(user))
        except RoomGone as error:
            await self.remember(user, "")
            raise Unexplained(str(error)) from error

    async def heard(self, message: DirectMessage) -> None:
        for pause in pauses():
            try:
                async with self._lock(message.user):
                    await self._answer(message)
                return
            except TryLater:
                if message.id not in self._untold:
                    raise
            await asyncio.sleep(pause)

    async def reply(self, channel: str, parcel: Parcel) -> None:
        """Post a private answer, which has no outbox to fall back on."""

        async def attempt() -> None:
            try:
                await self.post(channel, parcel)
            finally:
                parcel.doubtful = True

        parcel.nonce = parcel.nonce or addressing.nonce()
        await insist(attempt)

    async def attend(
        self,
        origin: Origin,
        act: Callable[[Origin], Awaitable[Outcome]],
        channel: str = "",
        begun: Callable[[], Awaitable[None]] | None = None,
    ) -> Outcome:
        """Carry out a command. If its file is slow, one DM shows how far it has come, and then becomes the reply."""
        progress, receipt = Progress(), None
        work = asyncio.ensure_future(act(replace(origin, progress=progress)))
        try:
            async for words in progress.updates(work, PROGRESS_EVERY):
                card = replace(answers.note(words), nonce=addressing.nonce(), replaces=receipt)
                try:
                    receipt = await self.post(channel or await self.channel(origin.person.user), card)
                except (*UNDELIVERED, StorageError):
                    break  # the reply has its own tries
                if begun and not card.replaces:
                    await begun()
            result = await work
        finally:
            work.cancel()
        if receipt and isinstance(result, Answer) and result.replies:
            next((one for one in result.replies if one.notice.card.documents), result.replies[0]).replaces = receipt
        return result

    async def catch_up(self) -> None:
        """Answer what seated people sent while there was no connection. A later call takes over its retries."""
        self._catch_ups = mine = self._catch_ups + 1
        for pause in takewhile(lambda _: self._catch_ups == mine, pauses()):
            try:
                await self._catch_up()
                break
            except (TryLater, StorageError) as error:
                log.warning("Missed DMs on %s cannot be read yet (%s)", self._platform, type(error).__name__)
                await asyncio.sleep(pause)

    async def _catch_up(self) -> None:
        store, key, began = self._host.store, f"{self._platform}:caught-up", time.time()
        since, seated = await store.note(key), f"person {self._platform}:"
        later = None
        for entry in await store.entries(seated) if since else ():
            try:
                await insist(partial(self._catch_up_with, entry.removeprefix(seated), float(since or 0)))
            except TryLater as error:
                later = error
            except UNDELIVERED as error:
                log.warning("Missed DMs on %s could not be read (%s)", self._platform, type(error).__name__)
        if later:
            raise later
        await store.set_note(key, repr(began))

    async def _catch_up_with(self, user: str, since: float) -> None:
        async with self._lock(user):
            conversation = await self._conversation(user)
            missed = await self.history(user, conversation.channel, max(since, conversation.settled))
            for message in sorted(missed, key=lambda message: message.at):
                await self._answer(message)

    async def _answer(self, message: DirectMessage) -> None:
        conversation = await self._conversation(message.user)
        answered = {*conversation.answered, *self._unrecorded.get(message.user, ())}
        if message.id in answered or message.at <= conversation.settled:
            return
        act = partial(answers.typed, self._host, text=message.text, fetch=message.fetch)
        answer = self._untold.get(message.id) or await self.attend(await self.origin(message), act, message.channel)
        # One that was not saved is spent only when its sender knows. If they cannot, the next catch-up carries it out.
        if answer.unsaved:
            self._untold[message.id] = answer
        else:
            await self._spend(message)
        try:
            for parcel in answer.replies or [answers.note("Done.")]:
                await self.reply(message.channel, parcel)
        except UNDELIVERED as error:
            log.warning("A reply to a DM on %s could not be posted (%s)", self._platform, type(error).__name__)
            if answer.unsaved and isinstance(error, TryLater):
                raise  # they may have read it and sent the command again, so only the answer is tried again
            self._untold.pop(message.id, None)
        else:
            if self._untold.pop(message.id, None):
                await self._spend(message)

    async def _spend(self, message: DirectMessage) -> None:
        self._unrecorded.setdefault(message.user, {})[message.id] = message.at
        with contextlib.suppress(StorageError):
            await self._mark(message)

    async def _mark(self, message: DirectMessage) -> None:
        async with self._lock(f"record {message.user}"):
            conversation = await self._conversation(message.user)
            conversation.channel, answered = message.channel, conversation.answered
            answered |= self._unrecorded[message.user]
            while len(answered) > REMEMBERED:
                conversation.settled = answered.pop(min(answered, key=answered.__getitem__))
            await self._keep(message.user, conversation)
            del self._unrecorded[message.user]

    async def _conversation(self, user: str) -> Conversation:
        return Conversation.model_validate_json(await self._host.store.note(f"{self._platform}:dm:{user}") or "{}")

    async def _keep(self, user: str, conversation: Conversation) -> None:
        await self._host.store.set_note(f"{self._platform}:dm:{user}", conversation.model_dump_json())
