"""What a fetcher is given."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

from bot.host.ledger import Ledger, Sitting
from bot.host.messages import Origin
from engine.core.fields import Values
from engine.core.play import AnyPlay


@dataclass
class FetchRequest:
    ledger: Ledger
    sitting: Sitting
    origin: Origin
    values: Values
    """The command's fields, as typed."""
    files: dict[str, bytes]
    """What will be stored with the command, by hash. An attachment that came with a form is in the store instead."""

    @property
    def play(self) -> AnyPlay:
        return self.sitting.play

    async def file(self, digest: str) -> bytes:
        return self.files.get(digest) or await self.ledger.store.file(digest) or b""


Fetcher: TypeAlias = Callable[[FetchRequest], Awaitable[None]]
"""It puts what it fetched in `play.records`, or raises a `Refusal`."""
