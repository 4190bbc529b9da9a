"""Stored scenarios and inject lists, read once and kept at hand."""

import asyncio
import hashlib
import json
import re
import weakref
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar, cast

from bot.files.inject_lists import read_inject_list
from bot.files.scenarios import ScenarioError, open_scenario
from bot.host.turnstile import Rank, Turnstile
from engine.core.injects.listed import InjectList
from engine.core.injects.schedule import combined
from engine.core.injects.sheet import InjectSheet, ListedInject
from engine.core.memory import SCENARIO_MEGABYTES, Pool, weigh
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRules
from engine.core.scenario import BaseScenario
from engine.store.store import Store

T = TypeVar("T")


class Shelved(NamedTuple):
    scenario: BaseScenario
    files: dict[str, str]
    """The hash of each other file in its zip, by name."""
    size: int
    """In bytes, unzipped."""


def stored_form(injects: list[ListedInject]) -> bytes:
    """Row by row, since no other thread runs during one call to the serializer."""
    return f"[{','.join(inject.model_dump_json(exclude_defaults=True) for inject in injects)}]".encode()


class ScenarioCache:
    def __init__(self, store: Store, megabytes: float = SCENARIO_MEGABYTES, turnstile: Turnstile | None = None) -> None:
        self._store = store
        self._turnstile = turnstile or Turnstile()
        self.pool = Pool(megabytes)
        self._reading: weakref.WeakValueDictionary[Hashable, asyncio.Lock] = weakref.WeakValueDictionary()

    async def kept(self, key: Hashable, make: Callable[[], Awaitable[T]]) -> T:
        """What is kept under the key, or else what `make` gives."""
        if (known := self.pool.get(key)) is None:
            # After a restart, every game that shares a scenario asks for it at once.
            async with self._reading.setdefault(key, asyncio.Lock()):
                if (known := self.pool.get(key)) is None:
                    known = await make()
                    self.pool.keep(key, known, await asyncio.to_thread(_size, known))
            await self._turnstile.wait(Rank.DEADLINE)  # its turn has passed meanwhile
        return cast(T, known)

    async def admit(self, rules: AnyRules, source: bytes, files: dict[str, bytes]) -> tuple[str, BaseScenario]:
        """Read a new scenario: its hash and its content. Whatever must be stored for it is added to `files`."""
        digest = hashlib.sha256(source).hexdigest()
        files[digest] = source
        # A zip is read afresh, since its files must be stored with each game that uses them.
        known: Shelved | None = self.pool.get((Shelved, rules.name, digest))
        if known and not known.files:
            return digest, known.scenario
        try:
            shelved, members = await asyncio.to_thread(_read, rules, source)
        except ScenarioError as error:
            if await asyncio.to_thread(is_a_list, source):
                raise Refusal("That is an inject list, not a scenario. In a game, attach it to: load-injects") from None
            raise Refusal(f"That scenario cannot be used.\n{error}") from error
        files.update(members)
        return digest, self.pool.keep((Shelved, rules.name, digest), shelved, _size(shelved)).scenario

    async def scenario(self, rules: AnyRules, digest: str, data: bytes | None = None) -> BaseScenario:
        return (await self.shelved(rules, digest, data)).scenario

    async def shelved(self, rules: AnyRules, digest: str, data: bytes | None = None) -> Shelved:
        async def read() -> Shelved:
            source = data if data is not None else await self._store.file(digest)
            return (await asyncio.to_thread(_read, rules, source or b""))[0]

        return await self.kept((Shelved, rules.name, digest), read)

    async def loaded(self, sheet: str) -> list[ListedInject]:
        """The injects that control has loaded, by the hash of their `stored_form`. Do not change the list."""

        async def read() -> list[ListedInject]:
            return await asyncio.to_thread(_from_stored_form, await self._store.file(sheet) or b"[]")

        return await self.kept((ListedInject, sheet), read) if sheet else []

    async def furnish(self, play: AnyPlay) -> None:
        """Give a play its inject list, and the names of its scenario's files."""

        async def index() -> InjectList:
            return await asyncio.to_thread(_indexed, play.scenario.injects, await self.loaded(marks.sheet))

        marks = play.game.injects
        marks.files = dict((await self.shelved(play.rules, play.game.scenario)).files)
        own = play.game.scenario if play.scenario.injects else ""  # control may have cleared its own
        play.injects = await self.kept((InjectList, own, marks.sheet), index)


def _size(thing: object) -> int:
    """A list's index refers to each inject many times, so it is not weighed with them."""
    if isinstance(thing, InjectList):
        return weigh(list(thing)) + thing.size_of_index
    return weigh(thing.scenario, thing.files) if isinstance(thing, Shelved) else weigh(thing)


def _from_stored_form(stored: bytes) -> list[ListedInject]:
    """Row by row, since no other thread runs during one call to the parser."""
    return [ListedInject.model_validate(row) for row in json.loads(stored)]


def _indexed(from_scenario: Sequence[InjectSheet], loaded: Sequence[ListedInject]) -> InjectList:
    injects = combined(from_scenario, loaded)
    injects.prepare()
    return injects


def _read(rules: AnyRules, source: bytes) -> tuple[Shelved, dict[str, bytes]]:
    manuscript = open_scenario(source)
    members = dict(manuscript.members.values())
    size = manuscript.root.size + sum(map(len, members.values()))
    scenario = manuscript.read(rules.scenario_model)
    if isinstance(scenario, BaseScenario):  # a plug-in's may be any model
        scenario.prepare()
    return Shelved(scenario, manuscript.files, size), members


def is_a_list(source: bytes) -> bool:
    """A faulty scenario's own `injects` would read as one too, so it must not name its rules."""
    try:
        return (
            not re.search(rb'(?m)^[^\w\n]{0,9}rules\W?:|[{,] ?"rules":', source.replace(b"\0", b""))
            and not read_inject_list(source).errors
        )
    except ScenarioError:
        return False
