"""The host, as adapters and the command line see it."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial

from bot.host import interpreter
from bot.host.catalogue import Catalogue
from bot.host.commands import completion, which_game
from bot.host.commands.dispatcher import Dispatcher
from bot.host.commands.reception import Reception
from bot.host.computers import Computers
from bot.host.delivery.courier import Courier
from bot.host.delivery.parcels import Packer
from bot.host.ledger import Ledger
from bot.host.messages import Command, Origin
from bot.host.platform import Platform
from bot.host.reach import Reach
from bot.host.timers import AWAY, Timers
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.store.database import StorageError
from engine.store.leases import RENEW_EVERY
from engine.store.rows import Commit
from engine.store.store import Store

log = logging.getLogger(__name__)

LONGEST_NAP = 1.0
READ_THE_OUTBOX_EVERY = 0.25
HEAD_START = 0.05
"""Seconds for which the process that changed a game has the work that follows to itself."""
REPEAT_AFTER = 60
STASH_LIFE = 30 * 86400


class Host:
    """Attach platforms, `start`, then either `serve` or set the clock and `drain`; `stop` at the end.

    Commands go to `reception`. `courier.alert` tells control of a problem, and `courier.recheck` mends a room.
    """

    def __init__(
        self,
        store: Store,
        catalogue: Catalogue,
        *,
        now: Callable[[], float] = time.time,
        seed: str | None = None,
    ) -> None:
        self.store = store
        self.catalogue = catalogue
        self.now = now
        self.platforms: dict[str, Platform] = {}
        self._alarm_set, self._post_to_go, self._computer_to_move = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self._outbox_read = float("-inf")
        self._clock_looks_at = float("inf")
        self.ledger = Ledger(store, catalogue, self._tell_watchers)
        self.ledger.stored = self._committed
        self.packer = Packer(self.ledger)
        self.reach = Reach(store, self.platforms, now)
        self.reach.answered = self._answered
        self.timers = Timers(self.ledger, now, self.platforms, self.reach)
        self.courier = Courier(store, self.packer, self.platforms, now, self._post_to_go.set, self.ledger.turnstile)
        self._dispatcher = Dispatcher(self.ledger, self.timers, self.platforms, now, seed)
        self.reception = Reception(store, self._dispatcher, self.packer, now)
        self._computers = Computers(self.ledger, self._dispatcher, now)
        self._reported = "", now()
        self._waking: asyncio.TimerHandle | None = None
        self.watchers: list[Callable[[str | None], None]] = []
        """Each is told the id of a table that any process has changed, or None when any table may have changed."""

    @property
    def is_healthy(self) -> bool:
        """The heartbeat is written by the clock's loop, so a fresh one shows that both it and the database work."""
        return self.now() - self.timers.last_beat <= AWAY

    def attach(self, platform: Platform) -> None:
        self.platforms[platform.name] = platform

    async def start(self) -> None:
        await self.timers.recover()
        await self.store.leases.renew()
        await self.store.forget_stashed(self.now() - STASH_LIFE)

    async def stop(self) -> None:
        await self.courier.stop()
        await self.timers.beat()
        await self.store.leases.leave()

    async def drain(self) -> None:
        """Fire what is due, deliver what is due and let computer players move, until nothing is left."""
        await self.reach.refresh()
        await self.timers.fire_due()
        await self.courier.drain()
        while await self._computers.move():
            await self.courier.drain()

    async def serve(self) -> None:
        """Keep time, deliver and think, each in a loop of its own, until cancelled."""
        self.timers.keeps_time = True
        async with interpreter.tuned(), asyncio.TaskGroup() as loops:
            loops.create_task(self._loop(partial(self._keep_time, loops), self._alarm_set))
            loops.create_task(self._loop(self._deliver, self._post_to_go))
            loops.create_task(self._loop(self._think, self._computer_to_move))
            loops.create_task(self._keep_leases())
            loops.create_task(self.reach.watch())
            loops.create_task(self.timers.stalls.watch())
            loops.create_task(self.store.listen(self._heard))

    async def look(self, origin: Origin, table_id: str) -> AnyPlay:
        """A game with this person acting, to read views from. It is never stored."""
        play = (await self.ledger.sit(table_id, self.now())).play
        self._dispatcher.seat(play, origin)
        return play

    async def complete(self, origin: Origin, typed: str, *, staff: bool = False) -> list[str]:
        """Suggestions for a command being typed. `staff` is for `/excon`."""
        lines = [*(f"new {name}" for name in self.catalogue.names if origin.may_start), "games", "help"]
        names: list[str] = []
        with contextlib.suppress(Refusal):
            bound = await which_game.room_at(self.store, origin)
            here = origin.table_id or (bound and bound[0])
            table_id = await which_game.choose(self.store, self.catalogue, origin, Command(verb="status"), here)
            play = await self.look(origin, table_id)
            lines, names = [*completion.lines_for(play, staff), *lines], completion.names_for(play, typed)
        return completion.matching(lines, typed, names)

    def _wake(self) -> None:
        for waker in (self._alarm_set, self._post_to_go, self._computer_to_move):
            waker.set()

    def _answered(self, came_back: bool) -> None:
        if came_back:
            self.timers.look_again()
        self._wake()

    def _tell_watchers(self, table_id: str | None) -> None:
        self.timers.outages.changed(table_id)
        for watcher in self.watchers:
            watcher(table_id)

    def _committed(self, commit: Commit) -> None:
        """Wake only the loops for which it has made work."""
        if commit.letters:
            self.courier.stirred.add(commit.table.id)
            self._post_to_go.set()
        if commit.due_at is not None and commit.due_at < min(self._clock_looks_at, self.now() + 2 * LONGEST_NAP):
            self._alarm_set.set()
        if commit.thinking:
            self._computer_to_move.set()

    def _heard(self, table_id: str | None) -> None:
        """Another process has changed a game."""

        def wake() -> None:
            self._waking, self._outbox_read = None, float("-inf")
            self._wake()

        self._tell_watchers(table_id)
        self._waking = self._waking or asyncio.get_running_loop().call_later(HEAD_START, wake)

    async def _keep_leases(self) -> None:
        while True:
            await asyncio.sleep(RENEW_EVERY / 2)
            with contextlib.suppress(StorageError):  # the other loops report it
                await self.store.leases.renew()
                await self.courier.release_idle()

    async def _loop(self, step: Callable[[], Awaitable[float]], waker: asyncio.Event) -> None:
        """Run a step whenever something changes, or after as many seconds as it asks for."""
        while True:
            waker.clear()
            try:
                nap = await step()
            except StorageError as error:
                self._report(error)
                await asyncio.sleep(LONGEST_NAP)
                continue
            except Exception:
                log.exception("The host's loop failed, and goes on")
                await asyncio.sleep(LONGEST_NAP)
                continue
            alarm = asyncio.get_running_loop().call_later(min(nap, LONGEST_NAP), waker.set)
            await (asyncio.sleep(0) if waker.is_set() else waker.wait())
            alarm.cancel()

    def _report(self, error: StorageError) -> None:
        """Every loop meets the same fault each second, and once a minute is enough to say so."""
        words, at = self._reported
        if words != str(error) or self.now() - at > REPEAT_AFTER:
            log.error("%s", error)
            self._reported = str(error), self.now()

    async def _keep_time(self, tasks: asyncio.TaskGroup) -> float:
        self._clock_looks_at = float("inf")
        await self.timers.beat_if_due()
        began = self.now()
        nap = LONGEST_NAP / 10 if await self.timers.begin_firing(tasks) else LONGEST_NAP
        due = await self.store.next_due(after=began)
        self._clock_looks_at = min(self.now() + nap, due or float("inf"))
        return self._clock_looks_at - self.now()

    async def _deliver(self) -> float:
        """A commit is looked into at once. The whole outbox is read less often, for letters whose wait is over."""
        if everywhere := time.monotonic() >= self._outbox_read + READ_THE_OUTBOX_EVERY:
            self._outbox_read = time.monotonic()
        await self.courier.dispatch(everywhere=everywhere)
        return self._outbox_read + READ_THE_OUTBOX_EVERY - time.monotonic()

    async def _think(self) -> float:
        return 0 if await self._computers.move() else LONGEST_NAP
