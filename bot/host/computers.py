"""Computer players: they see their seat's view, think off the event loop, and type the same verbs as people."""

import asyncio
import logging
from collections.abc import Callable
from random import Random

from bot.host.commands.dispatcher import Dispatcher
from bot.host.ledger import Ledger, awaited_computers
from bot.host.messages import Command, Origin
from engine.core.dice import keyed
from engine.core.levels import level_of
from engine.core.parser import split_verb
from engine.core.people import Person
from engine.core.play import AnyPlay
from engine.store.database import StorageError
from engine.store.rows import Conflict

log = logging.getLogger(__name__)

_THINKING = "thinking"


def chance_for(play: AnyPlay, person: Person) -> Random:
    """A computer player's own stream, which nothing hidden from it can shift."""
    moment = ",".join(play.rules.prompts(play.state))
    return Random(keyed(play.game.dice.seed, f"computer:{person.side}:{moment}"))  # noqa: S311


class Computers:
    def __init__(self, ledger: Ledger, desk: Dispatcher, now: Callable[[], float]) -> None:
        self._ledger = ledger
        self._dispatcher = desk
        self._now = now
        self._tried: dict[str, int] = {}

    async def move(self) -> bool:
        """Let one awaited computer in each game move. Returns whether any was asked."""
        thinking = dict(await self._ledger.store.thinking())
        # One that failed to move is asked again only after its game has changed.
        fresh = [table_id for table_id, sequence in thinking.items() if self._tried.get(table_id) != sequence]
        self._tried = {table_id: self._tried[table_id] for table_id in thinking.keys() - fresh}
        leases, asked = self._ledger.store.leases, False
        for table_id in fresh:
            if not await leases.claim(_THINKING, [table_id]):
                continue
            asked = True
            try:
                await self._move(table_id)
            except Conflict:
                continue
            except StorageError:
                raise
            except Exception:
                log.exception("A computer player in game %s failed", table_id)
            finally:
                await leases.release(_THINKING, [table_id])
            self._tried[table_id] = thinking[table_id]
        return asked

    async def _move(self, table_id: str) -> None:
        play = (await self._ledger.sit(table_id, self._now())).play
        for person in (play.table.people[person_id] for person_id in awaited_computers(play)[:1]):
            view = play.rules.view(play, person.viewer)
            level = level_of(play.rules, person)
            prompt = next(iter(play.rules.prompts(play.state)), "")
            for text in await asyncio.to_thread(play.rules.think, view, level, chance_for(play, person)):
                verb, rest = split_verb(text)
                command = Command(table_id=table_id, verb=verb, text=rest, prompt=prompt)
                await self._dispatcher.run(Origin(person.identity, interactive=False), command, {})
                prompt = ""
