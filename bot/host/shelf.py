"""Stored scenarios, read once and kept at hand."""

import asyncio
import hashlib

from pydantic import BaseModel

from bot.host.scenario_files import ScenarioError, read_scenario
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRules
from engine.store.store import Store

SCENARIOS_CACHED = 64


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._scenarios: dict[tuple[str, str], BaseModel] = {}

    async def admit(self, rules: AnyRules, source: bytes, files: dict[str, bytes]) -> tuple[str, BaseModel]:
        """Read a new scenario: its hash and its content. Whatever must be stored for it is added to `files`."""
        digest = hashlib.sha256(source).hexdigest()
        files[digest] = source
        try:
            return digest, await self.scenario(rules, digest, source)
        except ScenarioError as error:
            raise Refusal(f"That scenario cannot be used.\n{error}") from error

    async def scenario(self, rules: AnyRules, digest: str, data: bytes | None = None) -> BaseModel:
        key = (rules.name, digest)
        if key not in self._scenarios:
            source = data if data is not None else await self._store.file(digest)
            scenario = await asyncio.to_thread(read_scenario, source or b"", rules.scenario_model)
            if len(self._scenarios) >= SCENARIOS_CACHED:
                del self._scenarios[next(iter(self._scenarios))]
            self._scenarios[key] = scenario
        return self._scenarios[key]

    async def furnish(self, play: AnyPlay) -> None:
        """Give a play its inject list."""
        play.injects = getattr(play.scenario, "injects", ())
