"""Between the store and the rules: a stored game becomes a play, and a finished play becomes one commit."""

import asyncio
import json
import weakref
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from bot.host import addressing
from bot.host.catalogue import Catalogue
from bot.host.scenario_cache import ScenarioCache
from bot.host.turnstile import Rank, Turnstile
from bot.host.warm_games import Standing, WarmGames, may_stay_warm
from engine.core import machine, panels
from engine.core.addresses import Addresses
from engine.core.by_message.deadlines import is_covered
from engine.core.play import AnyPlay, Play, Snapshot
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRules
from engine.core.table import Table
from engine.store.rows import Commit, Letter, Stored
from engine.store.store import Store

CUT_OFF = "cut off"
"""The directory's entry for each game that waits for a platform to come back."""


def directory(table: Table) -> list[str]:
    """The entries under which a table is found: its seated people, its sites and their lobby channels."""
    return [
        *(f"person {person.identity.key}" for person in table.people.values() if person.seated),
        *(f"site {site.key}" for site in table.sites),
        *(f"lobby {site.key} {site.lobby}" for site in table.sites if site.lobby),
        *([CUT_OFF] if table.game.clock.cut_off else []),
    ]


class Sitting:
    """A play, with what the ledger must remember of the game before it."""

    def __init__(
        self,
        play: AnyPlay,
        sequence: int = 0,
        turn: int = 0,
        directory: list[str] | None = None,
        layout: dict[tuple[str, str], list[str]] | None = None,
        undoes: int | None = None,
        addresses: Addresses | None = None,
    ) -> None:
        self.play, self.sequence, self.turn, self.undoes = play, sequence, turn, undoes
        self.directory = directory or []
        self.addresses = addresses
        """If they have not changed, no room has."""
        self.was_running = addresses is not None and play.game.stage == "running"
        if layout is not None:
            self.layout = layout

    @cached_property
    def layout(self) -> dict[tuple[str, str], list[str]]:
        return self.addresses.layout() if self.addresses else {}


class Ledger:
    def __init__(self, store: Store, catalogue: Catalogue, changed: Callable[[str], None] = lambda _: None) -> None:
        """`changed` is told a table's id after every commit to it."""
        self.store = store
        self.catalogue = catalogue
        self.turnstile = Turnstile()
        self.shelf = ScenarioCache(store, turnstile=self.turnstile)
        self.set_dice: list[int] = []
        """Faces that a script has set for the next throws, in any game."""
        self._changed = changed
        self.stored: Callable[[Commit], None] = lambda _: None
        """It is told of every commit, just before `changed` is."""
        self._locks: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()
        self.warm = WarmGames()

    def lock(self, table_id: str) -> asyncio.Lock:
        """Hold it from `sit` to `commit`: one queue a table."""
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def load(self, table_id: str) -> Stored:
        stored = await self.store.load(table_id)
        if stored is None:
            raise Refusal("That game no longer exists.")
        return stored

    async def play_of(self, stored: Stored, now: float) -> AnyPlay:
        return await self._play(self._decoded(stored), now)

    def _decoded(self, stored: Stored) -> Standing:
        table, rules = stored.table, self.catalogue.rules(stored.table.game.rules)
        options = rules.options_model.model_validate(table.game.options)
        return Standing(rules, table, state_of(rules, stored), options, stored.sequence)

    async def _play(self, game: Standing, now: float) -> AnyPlay:
        scenario = await self.shelf.scenario(game.rules, game.table.game.scenario)
        return Play(game.rules, game.table, game.state, scenario, game.options, now, set_dice=list(self.set_dice))

    async def sit(self, table_id: str, now: float, *, urgent: bool = False, to_change: bool = False) -> Sitting:
        """In a rush it waits its turn. A command holds its game's lock meanwhile, so no later deadline overtakes it.

        `to_change` is for whoever holds that lock, and has done with the play when they let go of it.
        """
        await self.turnstile.wait(Rank.DEADLINE if urgent else Rank.MOVE, table_id)
        game = self.warm.take(table_id) if to_change else None
        if game is None or game.sequence != await self.store.sequence(table_id):
            game = self._decoded(await self.load(table_id))
        if self.store.is_shared:  # a server's answers come many at once
            await self.turnstile.wait(Rank.DEADLINE, table_id)
        play = await self._play(game, now)
        await self.shelf.furnish(play)
        entries, addresses = game.directory or directory(play.table), game.addresses or Addresses.of(play.table)
        return Sitting(play, game.sequence, play.rules.turn(play.state), entries, addresses=addresses)

    async def fetch_snapshot(self, sitting: Sitting, *, past_drafts: bool = False) -> None:
        """The game before its last change, or before the last that was no draft."""
        play, drafts = sitting.play, list[Snapshot]()
        while found := await self.store.last_change(play.table.id, skip=len(drafts)):
            stored, change = found
            snapshot = Snapshot(stored.table, state_of(play.rules, stored), change, stored.sequence)
            if not (past_drafts and change.draft):
                play.records.snapshot, play.records.drafts_since, sitting.undoes = snapshot, drafts, stored.sequence
                return
            drafts.insert(0, snapshot)

    async def commit(
        self,
        sitting: Sitting,
        *,
        label: str | None = None,
        follows_on: bool = False,
        event_id: str | None = None,
        files: Mapping[str, bytes] | None = None,
    ) -> None:
        """Store what the play did. A `label`, such as "Bob's roll", makes it a change that undo can take back."""
        play, table = sitting.play, sitting.play.table
        addresses = Addresses.of(table)
        if sitting.addresses and sitting.addresses == addresses:  # the old ones have their rooms' members worked out
            addresses, letters = sitting.addresses, []
        else:
            letters = addressing.building_work(table, sitting.layout)
        undoes = sitting.undoes if play.undid else None
        if undoes is not None:
            letters += await self._withdrawals(table.id, undoes)
        letters += [letter for notice in play.notices for letter in addressing.letters_for(table, notice, play)]
        alarm, entries, turn = play.clock.next_alarm(), directory(table), play.rules.turn(play.state)
        await self.store.commit(
            commit := Commit(
                table=table,
                state=play.state.model_dump_json(),
                sequence=sitting.sequence + 1,
                at=play.now,
                turn=turn,
                due_at=alarm.at if alarm else None,
                live_until=play.clock.live_deadline(),
                thinking=bool(awaited_computers(play)),
                event_id=event_id,
                events=play.events,
                letters=letters,
                files=files or {},
                uses=[attachment.hash for attachment in play.attachments],
                directory=entries if entries != sitting.directory else None,
                change=machine.change_of(play, label) if label and not follows_on else None,
                follows_on=follows_on,
                new_turn=turn > sitting.turn or any(event.kind == "start" for event in play.events),
                undoes=undoes,
                rewrites=[
                    (Stored(draft.table, draft.state.model_dump_json(), draft.sequence), draft.change)
                    for draft in play.records.drafts_since
                ],
                addresses=addresses,
            )
        )
        self.set_dice[:] = play.set_dice
        if sitting.was_running and may_stay_warm(play):
            standing = Standing(play.rules, table, play.state, play.options, commit.sequence, entries, addresses)
            self.warm.keep(standing, len(commit.state))
        self.stored(commit)
        self._changed(table.id)

    async def _withdrawals(self, table_id: str, change: int) -> list[Letter]:
        """An edit for each message of the change. One that never went has nothing to edit, and is dropped."""
        edits: dict[tuple[str, str, str], Letter | None] = {}
        for queued in await self.store.outbox.of_change(table_id, change):
            letter = queued.letter
            if (part := (letter.lane, letter.key, letter.part)) not in edits:
                edits[part] = addressing.withdrawal(letter, await self.store.outbox.version_before(queued))
        return [edit for edit in edits.values() if edit]


def awaited_computers(play: AnyPlay) -> list[str]:
    if play.game.stage != "running" or play.clock.paused:
        return []
    computers = [
        person
        for person in play.table.people.values()
        if person.side and (person.is_computer or is_covered(play, person.id))
    ]
    return [person.id for person in computers if person.id in panels.status_of(play, person.viewer).waiting_for]


def state_of(rules: AnyRules, stored: Stored) -> Any:
    game = stored.table.game
    if game.state_version > rules.state_version:
        raise Refusal("This game was saved by a newer White Cell. Its operator must upgrade.")
    if game.state_version == rules.state_version:
        return rules.state_model.model_validate_json(stored.state)
    state = json.loads(stored.state)
    for version in range(game.state_version, rules.state_version):
        state = rules.upgrade(state, version)
    game.state_version = rules.state_version
    return rules.state_model.model_validate(state)
