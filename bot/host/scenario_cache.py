"""Stored scenarios and inject lists, read once and kept at hand."""

import asyncio
import hashlib
import re
import weakref
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pydantic import TypeAdapter

from bot.files.inject_lists import read_inject_list
from bot.files.scenarios import ScenarioError, open_scenario
from engine.core.injects.schedule import combined
from engine.core.injects.sheet import InjectSheet, ListedInject
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRules
from engine.core.scenario import BaseScenario
from engine.store.store import Store

T = TypeVar("T")

SCENARIOS_CACHED = 64
_LIST = TypeAdapter(list[ListedInject])


class Shelved(NamedTuple):
    scenario: BaseScenario
    files: dict[str, str]
    """The hash of each other file in its zip, by name."""
    size: int
    """In bytes, unzipped."""


def stored_form(injects: list[ListedInject]) -> bytes:
    return _LIST.dump_json(injects, exclude_defaults=True)


class ScenarioCache:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._scenarios: dict[tuple[str, str], Shelved] = {}
        self._injects: dict[tuple[str, str], Sequence[InjectSheet]] = {}
        self._reading: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()

    async def admit(self, rules: AnyRules, source: bytes, files: dict[str, bytes]) -> tuple[str, BaseScenario]:
        """Read a new scenario: its hash and its content. Whatever must be stored for it is added to `files`."""
        digest = hashlib.sha256(source).hexdigest()
        files[digest] = source
        # A zip is read afresh, since its files must be stored with each game that uses them.
        known = self._scenarios.get((rules.name, digest))
        if known and not known.files:
            return digest, known.scenario
        try:
            shelved, members = await asyncio.to_thread(_read, rules, source)
        except ScenarioError as error:
            if await asyncio.to_thread(is_a_list, source):
                raise Refusal("That is an inject list, not a scenario. In a game, attach it to: load-injects") from None
            raise Refusal(f"That scenario cannot be used.\n{error}") from error
        files.update(members)
        return digest, _keep(self._scenarios, (rules.name, digest), shelved).scenario

    async def scenario(self, rules: AnyRules, digest: str, data: bytes | None = None) -> BaseScenario:
        return (await self.shelved(rules, digest, data)).scenario

    async def shelved(self, rules: AnyRules, digest: str, data: bytes | None = None) -> Shelved:
        if known := self._scenarios.get((rules.name, digest)):
            return known
        # After a restart, every game that shares the scenario asks for it at once.
        async with self._reading.setdefault(digest, asyncio.Lock()):
            if known := self._scenarios.get((rules.name, digest)):
                return known
            source = data if data is not None else await self._store.file(digest)
            shelved, _ = await asyncio.to_thread(_read, rules, source or b"")
            return _keep(self._scenarios, (rules.name, digest), shelved)

    async def loaded(self, sheet: str) -> list[ListedInject]:
        """The injects that control has loaded, by the hash of their `stored_form`."""
        return _LIST.validate_json(await self._store.file(sheet) or b"[]") if sheet else []

    async def furnish(self, play: AnyPlay) -> None:
        """Give a play its inject list, and the names of its scenario's files."""
        marks = play.game.injects
        marks.files = dict((await self.shelved(play.rules, play.game.scenario)).files)
        key = (play.game.scenario if play.scenario.injects else "", marks.sheet)  # control may have cleared its own
        if key not in self._injects:
            _keep(self._injects, key, combined(play.scenario.injects, await self.loaded(marks.sheet)))
        play.injects = self._injects[key]


def _read(rules: AnyRules, source: bytes) -> tuple[Shelved, dict[str, bytes]]:
    manuscript = open_scenario(source)
    members = dict(manuscript.members.values())
    size = manuscript.root.size + sum(map(len, members.values()))
    return Shelved(manuscript.read(rules.scenario_model), manuscript.files, size), members


def is_a_list(source: bytes) -> bool:
    """A faulty scenario's own `injects` would read as one too, so it must not name its rules."""
    try:
        return (
            not re.search(rb'(?m)^[^\w\n]{0,9}rules\W?:|[{,] ?"rules":', source.replace(b"\0", b""))
            and not read_inject_list(source).errors
        )
    except ScenarioError:
        return False


def _keep(cache: dict[tuple[str, str], T], key: tuple[str, str], value: T) -> T:
    if len(cache) >= SCENARIOS_CACHED:
        del cache[next(iter(cache))]
    cache[key] = value
    return value
