"""What becomes of a letter that a platform refuses. An outage is no refusal: it is waited out, however long."""

import contextlib
from collections import Counter
from collections.abc import Callable

from bot.host import addressing
from bot.host.delivery import alerts, versions
from bot.host.delivery.alerts import Alerts
from bot.host.platform import NOTHING_LOST, Choked, Rejected, TryLater, Unexplained
from bot.host.timers import SILENCE
from engine.core.cards import card
from engine.core.common.asking import SEND_AGAIN
from engine.core.notices import Notice
from engine.core.people import LOBBY
from engine.core.table import Table
from engine.store.rows import Damaged, Letter, Queued
from engine.store.store import Store
from renderers.text import room_name

TRIES = 5
"""For an error that the adapter does not know. They are 1, 2, 4 and 8 seconds apart."""
BLOCKED_WAIT = 60
LONGEST_WAIT = 30
SUSPECT_AFTER = 20
"""Tries, some eight minutes' worth, after which a message may be what the platform chokes on."""
GOOD_RUN = 5
"""So many other messages in a row show that the platform is well."""
_MISSING = "set-aside"
"""The kind of the line that tells a room that it has missed something."""


class Unbuilt(Unexplained):
    """A room could not be given its right members. Nothing may be posted there, so nothing is gained by going on."""


class Setbacks:
    """A failure's method returns the seconds for which the letter must wait, or None if it has left its lane."""

    def __init__(self, store: Store, told: Alerts, now: Callable[[], float]) -> None:
        self._store = store
        self._alerts = told
        self._now = now
        self._good_run: Counter[str] = Counter()

    def posted(self, platform: str) -> None:
        self._good_run[platform] += 1

    async def delayed(self, queued: Queued, error: TryLater) -> float | None:
        if queued.attempts < SUSPECT_AFTER:
            self._good_run[queued.letter.platform] = 0
        elif isinstance(error, Choked) and self._good_run[queued.letter.platform] >= GOOD_RUN:
            return await self.refused(queued, Unexplained("The platform fails on it each time, and takes all others."))
        return max(error.seconds or min(2.0 ** min(queued.attempts, 10), LONGEST_WAIT), 0.05)

    async def blocked(self, queued: Queued, words: str) -> float:
        if queued.letter.blocked != words:
            await self._store.outbox.amend(queued.id, queued.letter.model_copy(update={"blocked": words}))
        await self._alerts.needs_a_person(queued.table_id, words)
        return BLOCKED_WAIT

    async def refused(self, queued: Queued, error: Rejected) -> float | None:
        outbox, letter = self._store.outbox, queued.letter
        kind, wait = letter.notice and letter.notice.kind, min(2.0 ** min(letter.refusals, 10), BLOCKED_WAIT)
        await outbox.amend(queued.id, letter.model_copy(update={"refusals": letter.refusals + 1}))
        if kind == alerts.KIND:  # nobody would ever hear that it was set aside
            await outbox.move(queued.id, f"alerts {letter.lane}")
            return wait
        if isinstance(error, Unexplained) and letter.refusals + 1 < TRIES and kind != _MISSING:
            return wait
        if isinstance(error, Unbuilt) and letter.room:
            return await self.blocked(queued, f"I cannot set up {room_name(letter.room)}. {error} {NOTHING_LOST}")
        if letter.notice and letter.notice.opens and self._now() < queued.queued_at + 2 * SILENCE:
            return SILENCE  # by then the game has paused, because nobody has seen this phase open
        if letter.fold and (parts := versions.unsent_news(await outbox.versions(queued))):
            await outbox.unfold(parts)  # so that only the part at fault is set aside, and its card goes on
            return None
        stored = await self._store.load(queued.table_id)
        if stored and letter.notice and kind != _MISSING:
            await self._set_aside(stored.table, queued, letter.notice, str(error))
            return None
        if letter.task == "clear":
            words = f"I could not clear away the game's channels. {error} An administrator can remove them by hand."
            await self._alerts.done_without(queued.table_id, words)
            await outbox.cleared(queued)
        else:
            await outbox.settle([(queued.id, "dropped", None)])
        return None

    async def _set_aside(self, table: Table, queued: Queued, notice: Notice, why: str) -> None:
        outbox, letter = self._store.outbox, queued.letter
        if not await outbox.follows_one_set_aside(queued):
            await self._alerts.tell(
                table,
                card(
                    alerts.NEEDS_A_PERSON,
                    f"I could not post {'an edit' if notice.quiet else 'a message'}{_whose(table, letter)}. {why}",
                    "I have set it aside, and the game goes on. The lead or a deputy can send it again.",
                    buttons=[SEND_AGAIN, *([] if notice.quiet else [alerts.READ_IT])],
                    tone="warning",
                ),
            )
            if not notice.quiet and letter.room != LOBBY:
                line = card(None, "I could not post a message here. The lead has been told.", buttons=[alerts.READ_IT])
                instead = Notice(to=notice.to, card=line, kind=_MISSING)
                place = letter.model_dump(include={"site", "room", "person"})
                await self._alerts.queue(table.id, [Letter(nonce=addressing.nonce(), notice=instead, **place)])
        await outbox.amend(queued.id, letter.model_copy(update={"refusals": 0}))
        await outbox.settle([(queued.id, "aside", queued.receipt)])

    async def unreadable(self, table_id: str, lane: str) -> None:
        """A record is damaged, or was written by a newer White Cell that shares the database."""
        if not await self._store.outbox.set_damaged_aside(table_id, lane):
            await self._store.outbox.postpone_lane(table_id, lane, self._now() + BLOCKED_WAIT)
            return
        words = "I cannot read a message in my own database, so I have set it aside. The log still has the record."
        with contextlib.suppress(Damaged):
            await self._alerts.done_without(table_id, words, [SEND_AGAIN])


def _whose(table: Table, letter: Letter) -> str:
    """A lead who plays must not learn that the other side was sent something."""
    if letter.room is None:
        return f" for {letter.person.name}" if letter.person and table.lead.viewer.control else ""
    return f" for {room_name(letter.room)}" if table.lead.viewer.enters(letter.room) else ""
