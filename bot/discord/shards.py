"""The gateway shards that a process takes. Only one process at a time is connected for each."""

import re
from dataclasses import dataclass

from engine.core.refusal import Refusal, quoted
from engine.store.leases import Leases

_WORK = "shard"


@dataclass(frozen=True)
class Shards:
    """By default, all of as many as Discord recommends."""

    ids: tuple[int, ...] = ()
    count: int | None = None

    @property
    def _subjects(self) -> list[str]:
        return [f"{shard} of {self.count}" for shard in self.ids] or ["all"]

    def connection(self, shard: int) -> str:
        """Undivided shards stand or fall together."""
        return f"shard {shard} of {self.count}" if self.count else ""

    def carrying(self, guild: str) -> int:
        """Discord's own formula. Shard 0 carries the DMs."""
        return (int(guild) >> 22) % (self.count or 1) if guild.isdecimal() else 0

    async def claim(self, leases: Leases) -> bool:
        """All or none, so that two processes never each keep a part of what both want."""
        held = await leases.claim(_WORK, self._subjects)
        if len(held) < len(self._subjects):
            await leases.release(_WORK, held)
        return len(held) == len(self._subjects)


def read_shards(ids: str | None, count: int | None) -> Shards:
    """From `--shards`, such as `0,2` or `0-3`, and `--shard-count`."""
    if count is None:
        if ids is not None:
            raise Refusal("--shards needs --shard-count: how many shards all the processes have between them.")
        return Shards()
    chosen: set[int] = set()
    for part in re.split(r"[,\s]+", f"0-{count - 1}" if ids is None else ids.strip(", ")):
        span = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", part)
        if span is None or not int(span[1]) <= int(span[2] or span[1]) < count:
            raise Refusal(f"--shards takes numbers from 0 to {count - 1}, such as 0,2 or 0-3, not {quoted(part)}.")
        chosen.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return Shards(tuple(sorted(chosen)), count)
