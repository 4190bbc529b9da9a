"""Which process does what, when several serve one database.

A lease is on one kind of work for one subject, usually a table. It lasts while its holder keeps renewing its own
row in `hosts`, by the database's clock. Leases spare double work and keep rooms in order; that a game changes only
once is the work of its sequence number.
"""

import asyncio
import contextlib
import secrets
import time
from collections.abc import AsyncIterator, Collection, Sequence

from engine.store.database import Database, StorageError

TERM = 8.0
"""Seconds after its last renewal at which a process counts as gone."""
RENEW_EVERY = 2.0
_NOW = "extract(epoch FROM clock_timestamp())::float8"

# Values: the work, the subjects, this host, how many at most. Whoever let a lease on a platform's letters lapse
# may have sent some without recording it, so those count as tried.
_CLAIM = f"""
WITH gone AS (SELECT id FROM hosts WHERE until < {_NOW}),
wanted AS (
    SELECT subject FROM unnest(?2::text[]) WITH ORDINALITY AS asked (subject, place)
    WHERE NOT EXISTS (
        SELECT 1 FROM leases WHERE work = ?1 AND leases.subject = asked.subject
        AND host != ?3 AND host NOT IN (SELECT id FROM gone)
    )
    ORDER BY place LIMIT ?4
),
free AS (
    SELECT subject, host FROM leases WHERE work = ?1 AND subject IN (SELECT subject FROM wanted)
    AND (host = ?3 OR host IN (SELECT id FROM gone)) FOR UPDATE SKIP LOCKED
),
taken AS (
    UPDATE leases SET host = ?3 FROM free WHERE work = ?1 AND leases.subject = free.subject RETURNING leases.subject
),
doubted AS (
    UPDATE outbox SET attempts = 1 FROM free
    WHERE free.host != ?3 AND table_id = free.subject AND platform = ?1 AND status = 'pending' AND attempts = 0
),
made AS (
    INSERT INTO leases SELECT ?1, subject, ?3 FROM wanted
    WHERE NOT EXISTS (SELECT 1 FROM leases WHERE work = ?1 AND leases.subject = wanted.subject)
    ORDER BY subject ON CONFLICT DO NOTHING RETURNING subject
)
SELECT subject FROM taken UNION ALL SELECT subject FROM made
"""  # noqa: S608


class Leases:
    """A process that has its database to itself holds every lease."""

    async def claim(self, work: str, subjects: Sequence[str], most: int | None = None) -> list[str]:
        """Those of the subjects that are now this process's. When others could share them, at most so many new ones."""
        return list(subjects)

    def holds(self, work: str, subject: str) -> bool:
        return True

    def held(self, work: str) -> set[str]:
        """What there is to release."""
        return set()

    async def release(self, work: str, subjects: Collection[str]) -> None:
        pass

    async def renew(self) -> None:
        pass

    async def leave(self) -> None:
        """Let others take over at once."""

    async def others(self) -> int:
        """How many other processes are serving."""
        return 0

    @contextlib.asynccontextmanager
    async def hold(self, work: str, subject: str) -> AsyncIterator[None]:
        """Wait for a lease, and have it for the block. It does not keep out this process's other tasks."""
        while not await self.claim(work, [subject]):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        try:
            yield
        finally:
            await self.release(work, [subject])


class SharedLeases(Leases):
    def __init__(self, database: Database) -> None:
        self._database = database
        self._host = ""
        self._renewed = float("-inf")
        self._held: set[tuple[str, str]] = set()
        self._unreleased: set[tuple[str, str]] = set()
        self._lock = asyncio.Lock()

    async def claim(self, work: str, subjects: Sequence[str], most: int | None = None) -> list[str]:
        if not all(self.holds(work, subject) for subject in subjects):
            async with self._lock:
                await self._renew()
                wanted = [subject for subject in dict.fromkeys(subjects) if (work, subject) not in self._held]
                # If the answer is lost they may be this process's without its knowing, so they are given back.
                self._unreleased.update((work, subject) for subject in wanted)
                rows = await self._database.write(_CLAIM, work, wanted, self._host, most)
                self._unreleased.difference_update((work, subject) for subject in wanted)
                self._held.update((work, subject) for (subject,) in rows)
        return [subject for subject in subjects if self.holds(work, subject)]

    def holds(self, work: str, subject: str) -> bool:
        return (work, subject) in self._held and time.monotonic() < self._renewed + TERM

    def held(self, work: str) -> set[str]:
        return {subject for kind, subject in self._held if kind == work}

    async def release(self, work: str, subjects: Collection[str]) -> None:
        leases = {(work, subject) for subject in subjects} & self._held
        if leases:
            self._held -= leases
            self._unreleased |= leases
            async with self._lock:
                with contextlib.suppress(StorageError):  # the next renewal tries again
                    await self._give_back()

    async def _give_back(self) -> None:
        if leases := list(self._unreleased):
            await self._database.write(
                "DELETE FROM leases WHERE host = ? AND (work, subject) IN (SELECT * FROM unnest(?::text[], ?::text[]))",
                self._host,
                *map(list, zip(*leases, strict=True)),
            )
            self._unreleased.difference_update(leases)

    async def renew(self) -> None:
        async with self._lock:
            await self._renew()
            await self._give_back()

    async def _renew(self) -> None:
        began, write = time.monotonic(), self._database.write
        if began < self._renewed + RENEW_EVERY:
            return
        extend = f"UPDATE hosts SET until = {_NOW} + ? WHERE id = ? AND until >= {_NOW} RETURNING 1"  # noqa: S608
        if not await write(extend, TERM, self._host):
            # Its leases have lapsed, and some may be another's by now. It starts again under a new name.
            self._held.clear()
            self._unreleased.clear()
            host = secrets.token_hex(8)
            await write(
                f"WITH old AS (DELETE FROM hosts WHERE until < {_NOW} - 86400 RETURNING id),"  # noqa: S608
                " theirs AS (DELETE FROM leases WHERE host IN (SELECT id FROM old))"
                f" INSERT INTO hosts VALUES (?, {_NOW} + ?)",
                host,
                TERM,
            )
            self._host = host
        self._renewed = began

    async def leave(self) -> None:
        async with self._lock:
            self._held.clear()
            self._renewed = float("-inf")
            await self._database.write(f"UPDATE hosts SET until = {_NOW} - 1 WHERE id = ?", self._host)  # noqa: S608

    async def others(self) -> int:
        serving = f"SELECT count(*) FROM hosts WHERE until >= {_NOW} AND id != ?"  # noqa: S608
        return int((await self._database.read(serving, self._host))[0][0])
