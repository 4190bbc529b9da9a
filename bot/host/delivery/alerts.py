"""Telling the lead and control of trouble with a platform, once."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence

from bot.host import addressing
from engine.core import notices
from engine.core.cards import Button, Card, card
from engine.core.notices import Notice
from engine.core.table import Table
from engine.store.rows import Letter
from engine.store.store import Store

KIND = "alert"
ALERT = "alert:"
"""Starts the name of the binding that holds a sentence which control has been told. It is emptied once that is over."""
_DONE_WITHOUT = f"{ALERT}without:"
NEEDS_A_PERSON = "This needs a person"
READ_IT = Button(label="Read it", command="inbox")


def _digest(words: str) -> str:
    return hashlib.sha256(words.encode()).hexdigest()[:16]


class Alerts:
    def __init__(self, store: Store, now: Callable[[], float], changed: Callable[[], None]) -> None:
        self._store = store
        self._now = now
        self._changed = changed
        self._telling = asyncio.Lock()

    async def needs_a_person(self, table_id: str, words: str) -> None:
        await self._once(table_id, ALERT + _digest(words), words, card(NEEDS_A_PERSON, words, tone="warning"))

    async def mended(self, table_id: str, words: str) -> None:
        """If the same goes wrong again, they are told again."""
        await self._store.bind(table_id, "", ALERT + _digest(words), "")

    async def done_without(self, table_id: str, words: str, buttons: Sequence[Button] = ()) -> None:
        content = card("The game goes on without this", words, buttons=buttons, tone="warning")
        await self._once(table_id, _DONE_WITHOUT + _digest(words), words, content)

    async def _once(self, table_id: str, name: str, words: str, content: Card) -> None:
        async with self._telling:
            told = (await self._store.bindings(table_id, "")).get(name)
            if not told and (stored := await self._store.load(table_id)):
                await self.tell(stored.table, content)
                await self._store.bind(table_id, "", name, words)

    async def tell(self, table: Table, content: Card) -> None:
        """The lead hears by DM too, in case control's room is the fault. The lead may play, so tell no secret."""
        audiences = [notices.person(table.lead.id), *([] if table.in_dms else [notices.CONTROL])]
        told = [Notice(to=audience, card=content, kind=KIND) for audience in audiences]
        await self.queue(table.id, [letter for notice in told for letter in addressing.letters_for(table, notice)])

    async def queue(self, table_id: str, letters: Sequence[Letter]) -> None:
        await self._store.outbox.add(table_id, letters, self._now())
        self._changed()


async def standing(store: Store, table_id: str) -> list[str]:
    """What control has been told, and is still so as far as anyone knows."""
    return [words for name, words in (await store.bindings(table_id, "")).items() if name.startswith(ALERT) and words]


async def send_again(store: Store, table_id: str) -> bool:
    """Queue all that was set aside or went without its files. Returns whether there was any."""
    for name in await store.bindings(table_id, ""):
        if name.startswith(_DONE_WITHOUT):
            await store.bind(table_id, "", name, "")
    return await store.outbox.requeue(table_id)
