"""Three processes hold IWX debates on the local Discord while each is killed in turn and PostgreSQL crashes once."""

import asyncio
import contextlib
import random
import time
from dataclasses import dataclass, field

from bot.cli.catalogue import CATALOGUE
from bot.host.host import Host
from bot.host.messages import Origin
from bot.host.platform import Platform
from engine.core.people import Identity
from engine.store.database import StorageError
from engine.store.store import Store
from tests.fleet import audit
from tests.fleet.processes import Fleet
from tests.platforms.discord import LocalDiscord
from tests.platforms.discord.api import COMMAND

PROCESSES = 3
GAMES_A_SERVER = 10
CLOCKS = ("present", "prepare-rebuttal", "rebut", "prepare-counter", "counter")
OPENING = (
    ("bob", "join blue"),
    ("rita", "join red"),
    *(("erin", verb) for verb in ("start", "next")),
    ("bob", 'propose title="Clear the road" reason=one'),
    *(("erin", verb) for verb in ("next", "next", "pause")),
)
CLOSING = (("erin", "score 4 2 -1", "score"), ("erin", "announce", "target"), ("bob", "roll", "roll"))


@dataclass
class Game:
    name: str
    server: str
    id: str = ""
    acknowledged: list = field(default_factory=list)
    """What BLUE's player said and was told had been taken, in order."""
    unacknowledged: int = 0
    lost: list = field(default_factory=list)
    """Orders that were acknowledged, and then were not in the record."""


class _Preparation(Platform):
    """It lets games be made for Discord, and leaves their letters for the processes to deliver."""

    name = "discord"
    send = build_room = clear_site = find_person = None


class Trial:
    def __init__(self, folder, postgres, games, phase):
        self._folder, self._postgres, self._phase = folder, postgres, phase
        servers = PROCESSES * -(-games // (PROCESSES * GAMES_A_SERVER))
        self._servers = [f"Club{number}" for number in range(servers)]
        self.games = [Game(f"Game{number}", self._servers[number % servers]) for number in range(games)]
        self.discord = LocalDiscord()
        self.discord.requests_a_second = None

    async def run(self):
        """Returns the audit's findings."""
        database = self._postgres.new_database()
        async with contextlib.AsyncExitStack() as stack:
            await stack.enter_async_context(self.discord)
            self.store = await Store.open(database)
            stack.push_async_callback(self.store.close)
            await self._prepare()
            fleet = await stack.enter_async_context(Fleet(self._folder, database, self.discord))
            await asyncio.gather(
                *(
                    fleet.start(shard, "--shards", str(shard), "--shard-count", str(PROCESSES), ready="Connected to")
                    for shard in range(PROCESSES)
                )
            )
            await self._delivered()
            async with asyncio.TaskGroup() as tasks:
                trouble = tasks.create_task(self._trouble(fleet))
                for game in self.games:
                    tasks.create_task(self._play(game, trouble))
            await self._delivered()
            logs = "".join(map(fleet.log, range(PROCESSES)))
            return await audit.findings(self.store, self.discord, self.games, CLOCKS, logs)

    async def _prepare(self):
        """Each game is left paused, at the opening of its first debate."""
        for number, server in enumerate(self._servers):
            self.discord.add_server(server, number % PROCESSES, PROCESSES)
        host = Host(self.store, CATALOGUE)
        host.attach(_Preparation())
        times = " ".join(f"{clock}-time={self._phase}s" for clock in CLOCKS)
        for game in self.games:
            lobby = self.discord._place("general", game.server)
            for role, text in (("erin", f"new iwx name={game.name} turns=1 step3=no {times}"), *OPENING):
                name = f"{role}-{game.name}"
                person = Identity(platform="discord", user=self.discord.add_user(name, server=game.server), name=name)
                origin = Origin(person, place=lobby["guild_id"], channel=lobby["id"], may_start=True, interactive=False)
                replies = (await host.reception.typed(origin, text)).replies
                assert not [reply.notice for reply in replies if reply.notice.kind == "refusal"]
            game.id = (await self.store.listings(f"person {person.key}"))[0].id

    async def _delivered(self):
        depth, changed = None, time.monotonic()
        while now := await self.store.outbox.depth():
            depth, changed = now, changed if now == depth else time.monotonic()
            assert time.monotonic() - changed < 120, f"{depth} letters are stuck"
            await asyncio.sleep(0.5)

    async def _trouble(self, fleet):
        for shard in range(PROCESSES):
            await asyncio.sleep(self._phase * random.uniform(0.5, 0.8))
            await fleet.kill(shard)
            await fleet.start(shard, ready="Connected to")
            if shard == 1:
                await asyncio.to_thread(self._postgres.stop)
                await asyncio.sleep(2)
                await asyncio.to_thread(self._postgres.start)

    async def _play(self, game, trouble):
        await asyncio.sleep(random.uniform(0, self._phase))
        line = 0
        while await self._is_debating(game) or not trouble.done():
            line += 1
            # Commands in DMs reach shard 0, so two processes take commands for most games.
            if await self._send(game, "bob", f"say line-{line}", "dm" if line % 2 else "general"):
                game.acknowledged.append(line)
            await asyncio.sleep(self._phase * random.uniform(0.2, 0.6))
        for role, text, kind in (*CLOSING, ("erin", "end", "result")):
            for _ in range(20):
                taken = await self._send(game, role, text, "general")
                if kind in [event.kind for event in await self.store.events(game.id)]:
                    break
                if taken:
                    game.lost.append(text)

    async def _is_debating(self, game):
        """The lead resumes it if it is paused."""
        with contextlib.suppress(StorageError):
            clock = (await self.store.load(game.id)).table.game.clock
            if not clock.paused:
                return clock.live_deadline() is not None
            await self._send(game, "erin", "resume", "general")
        return True

    async def _send(self, game, role, text, place):
        """Whether the person was told that it had been done."""
        option = [{"name": "command", "type": 3, "value": text}]
        interaction = await self.discord._slash(COMMAND, f"{role}-{game.name}", "wc", place, game.server, option)
        give_up = time.monotonic() + 15
        while interaction.thinking and time.monotonic() < give_up:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        answer = str(interaction.message) if interaction.answered.is_set() and not interaction.thinking else ""
        taken = bool(answer) and "my database" not in answer
        game.unacknowledged += not taken
        if "It cannot be undone" in answer:
            await self.discord.press(f"{role}-{game.name}", "Yes, go ahead")
            await asyncio.sleep(1)
            return False
        return taken
