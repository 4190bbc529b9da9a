"""The browser table on loopback, with a real host and store on a virtual clock."""

import math

from bot.cli.catalogue import CATALOGUE
from bot.host.host import Host
from bot.script.session import DEFAULT_START
from bot.web.adapter import WebPlatform
from engine.store.store import Store
from tests.bot.web.visitor import Visitor


class Served:
    def __init__(self, database, catalogue=CATALOGUE, pace=math.inf, **listening):
        self.database = database
        self.now = DEFAULT_START
        self._catalogue = catalogue
        self._pace = pace
        self._listening = {"port": 0, **listening}
        self._visitors = []

    async def start(self):
        self.host = Host(await Store.open(self.database), self._catalogue, now=lambda: self.now, seed="test")
        self.web = WebPlatform(self.host, **self._listening)
        self.web.rehearsals.pace = self._pace
        self.host.attach(self.web)
        await self.host.start()
        self.operator_link = await self.web.open()
        self._listening["port"] = self.web.address.port

    async def stop(self):
        for visitor in self._visitors:
            await visitor.hang_up()
        await self.web.close()
        await self.host.stop()
        await self.host.store.close()

    async def close(self):
        await self.stop()
        for visitor in self._visitors:
            await visitor.close()

    async def wait(self, seconds):
        """Deliver first, or the host would pause a phase whose opening card was still waiting."""
        await self.host.drain()
        self.now += seconds
        await self.host.drain()

    @property
    def base(self):
        return f"http://127.0.0.1:{self.web.address.port}"

    async def visitor(self, link=None):
        visitor = Visitor(lambda: self.base)
        self._visitors.append(visitor)
        if link:
            assert (await visitor.visit(link)).status == 200
        return visitor

    async def lead(self, name="Erin", **fields):
        """The lead of a new game."""
        lead = await self.visitor(self.operator_link)
        response = await lead.post("/games", **{"lead": name, "rules": "iwx/default", **fields})
        assert response.status == 200, response.body
        return lead

    async def guest(self, lead, seat, name):
        return await self.visitor(await lead.link_from(f"invite {seat} {name}"))

    async def rehearser(self, seat="", rules="iwx"):
        rehearser = await self.visitor(self.operator_link)
        response = await rehearser.post("/rehearsals", rules=rules, seat=seat)
        assert response.status == 200, response.body
        return await rehearser.look()


def table_id(visitor):
    return visitor.path.split("/")[2]
