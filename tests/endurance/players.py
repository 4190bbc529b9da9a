"""People who play a script against a served game, and send a command again only when a person would."""

import asyncio
import contextlib
import json
import math
import sqlite3
import time

from bot.chat.tasks import PATIENCE
from engine.core.clock import Clock
from engine.store.packing import unpack
from tests.endurance.club import LEAD

GLANCE = 0.2
"""Seconds between looks, which also keeps each person under the limit on commands a second."""
BACKLOG = 12
"""People act on what they have seen, so they wait while more notices than this are on their way."""
HURRY = 120
"""Seconds left on a live clock at which they wait no longer."""
GIVE_UP = 8
"""Seconds of silence from a working server after which a slash command is sent again."""
GIVE_UP_ON_A_DM = 120


class Players:
    def __init__(self, venue, serving):
        self.venue = venue
        self.played = 0
        self.go_as_far_as = math.inf
        self.sent = 0
        """The script's commands, and each `resume` after a pause."""
        self.acknowledged = 0
        self.lost = []
        """Commands that were acknowledged, or sent by DM, and never carried out."""
        self.told_to_try_again = 0
        self.storage_works = True
        self._serving = serving
        self._server = venue.server
        self._expected = self._carried_out()

    def _ask(self, sql):
        """Read-only, so that recovery after a kill is left to the server."""
        address = f"{self._serving.database.as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(address, uri=True, timeout=30)) as database:
            return database.execute(sql, (self.venue.game,)).fetchone()[0]

    def _carried_out(self):
        return self._ask("SELECT count(*) FROM commands WHERE table_id = ? AND event_id IS NOT NULL")

    def backlog(self):
        return self._ask("SELECT count(*) FROM outbox WHERE table_id = ? AND status = 'pending'")

    def clock(self):
        return Clock(**json.loads(unpack(self._ask("SELECT document FROM tables WHERE id = ?")))["game"]["clock"])

    def seconds_left(self):
        """On the live clock, running or paused."""
        clock = self.clock()
        return min((clock.left(one, time.time()) for one in clock.timers.values() if one.live), default=None)

    def _cannot_wait(self):
        return not self.storage_works or (self.seconds_left() or math.inf) < HURRY

    def _replies(self, person):
        return [one["text"] for one in self._server.seen(person) if one["place"].endswith(f":{person}")]

    def _setbacks(self, person):
        return sum("try again" in text or "is paused." in text for text in self._replies(person))

    def _questions(self, person):
        return sum("It cannot be undone" in text for text in self._replies(person))

    @property
    def _connected(self):
        return self._serving.alive and bool(self._server.sockets) and getattr(self._server, "commands", True)

    async def until(self, condition):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(GLANCE)

    async def play(self):
        await asyncio.gather(*map(self._greet, {person for person, _ in self.venue.script}))
        for number, (person, text) in enumerate(self.venue.script):
            await self.until(lambda: self.played < self.go_as_far_as)
            await self.until(lambda: self.backlog() <= BACKLOG or self._cannot_wait())
            while True:
                while self.clock().paused:
                    await self.until(lambda: not self.clock().cut_off)
                    await self._send(LEAD, "resume", by_dm=False)
                if await self._send(person, text, by_dm="\n" in text or number % 3 == 2):
                    break
            self.played += 1
        await self.until(lambda: not self.backlog())

    async def _greet(self, person):
        """Only a conversation that has begun is caught up on after a restart."""

        def answered():
            return any("Ordeal" in text for text in self._replies(person))

        while not answered():
            await self.until(lambda: self._connected)
            await self._server.dm(person, "games")
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.until(answered), GIVE_UP)

    async def _send(self, person, text, by_dm):
        """Whether it was carried out."""
        await self.until(lambda: by_dm or self._connected)
        life, setbacks, began = self._serving.lives, self._setbacks(person), time.monotonic()
        questions = self._questions(person)
        if by_dm:
            await self._server.dm(person, text)
        # An answer that comes later than this only says that the command is being worked on.
        promised = by_dm or (await self._server.command(person, text) and time.monotonic() - began < PATIENCE)
        silence, dead = 0, False
        promised = promised and text != "end"  # which is only asked about
        while not dead and silence < (GIVE_UP_ON_A_DM if by_dm or promised else GIVE_UP):
            await asyncio.sleep(GLANCE)
            dead = not by_dm and (not self._serving.alive or self._serving.lives != life)
            if (extra := self._carried_out() - self._expected) > 0:
                assert extra == 1, f"something was carried out twice, before {person}: {text}"
                self._expected += 1
                self.sent += 1
                self.acknowledged += promised
                return True
            if self._questions(person) > questions and self._connected:
                questions += 1
                by_dm, life = False, self._serving.lives
                await self._server.press(person, "Yes, go ahead")
            if self._setbacks(person) > setbacks:
                # A private reply can come twice, so it may be the last try's. As told, they check before another.
                self.told_to_try_again += 1
                await self.until(lambda: self.storage_works)
                await asyncio.sleep(1)
                if self._carried_out() == self._expected:
                    return False
            silence = silence + GLANCE * bool(self._connected) if self.storage_works else 0
        if promised:
            self.lost.append(f"{person}: {text}, after {self._replies(person)[-1]!r}")
        return False
