"""What a fetcher is given."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

from bot.host.ledger import Ledger, Sitting
from bot.host.messages import Origin
from bot.host.sent_injects import outline_of, this_game
from engine.core.answers.outline import Outline
from engine.core.fields import Values
from engine.core.notices import Event
from engine.core.play import AnyPlay, Need
from engine.store.events import Which

MANY = 250
"""Events or injects. A verb that works on more runs in a thread."""
_BY_PLACE = Need[dict[int, Event]]("events by place")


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

    @property
    def this_game(self) -> Which:
        return this_game(self.play)

    @property
    def page(self) -> int:
        """1, if the verb will refuse what was typed."""
        digits = self.typed("page").strip("+,;")
        return max(int(digits), 1) if digits.isascii() and digits.isdecimal() and len(digits) < 7 else 1

    def typed(self, field: str) -> str:
        return "".join(self.values.get(field, ())).strip()

    async def outline(self) -> Outline:
        return await outline_of(self.ledger, self.play)

    def add_events(self, found: dict[int, Event]) -> None:
        """Among those fetched already, in the record's order. `found` is by place."""
        records = self.play.records
        records[_BY_PLACE] = dict(sorted({**(records.get(_BY_PLACE) or {}), **found}.items()))
        records.events = list(records[_BY_PLACE].values())
        records.bulky |= len(records.events) > MANY

    async def file(self, digest: str) -> bytes:
        return self.files.get(digest) or await self.ledger.store.file(digest) or b""


Fetcher: TypeAlias = Callable[[FetchRequest], Awaitable[None]]
"""It puts what it fetched in `play.records`, or raises a `Refusal`."""
