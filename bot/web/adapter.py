"""The browser as a platform."""

import asyncio
import errno
from collections.abc import Sequence

from aiohttp import web

from bot.host.host import Host
from bot.host.platform import Parcel, Platform, RoomPlan
from bot.web.address import Address
from bot.web.feed import Feeds
from bot.web.files import Files
from bot.web.guard import guard
from bot.web.orders import Orders
from bot.web.pages import Pages
from bot.web.passes import Passes
from bot.web.rehearsal import Rehearsals, stand_in_called
from bot.web.seats import REHEARSAL, WEB
from bot.web.table_routes import TableRoutes
from bot.web.verbs import verbs_at
from engine.core.people import Identity
from engine.core.refusal import Refusal
from engine.core.table import Site


class WebPlatform(Platform):
    """Attach it to the host, add any routes to `app`, then `open` it."""

    name = WEB
    burst = 20

    def __init__(self, host: Host, bind: str = "127.0.0.1", port: int = 8080, public_url: str | None = None) -> None:
        self._host = host
        self.address = Address(bind, port, public_url)
        self.verbs = verbs_at(self.address)
        self._passes = Passes(host.store, self.address)
        self._feeds = Feeds(host)
        self._files = Files(host)
        host.packer.keep_no_files.add(WEB)
        self.rehearsals = Rehearsals(host, self._feeds)
        self.app = web.Application()
        guard(self.app, self.address)
        orders = Orders(host, self.rehearsals)
        TableRoutes(host, self.address, self._passes, self._feeds, self._files, orders).add_to(self.app)
        Pages(host, self._passes, self.rehearsals, self._feeds.turns).add_to(self.app)
        self._running: tuple[web.AppRunner, asyncio.Task[None]] | None = None

    async def open(self) -> str:
        """Listen, and return the operator's link."""
        # No access log: a link's path is its secret.
        runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=2)
        await runner.setup()
        address = self.address
        try:
            await web.TCPSite(runner, address.bind, address.port).start()
        except (OSError, OverflowError) as error:
            await runner.cleanup()
            if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
                raise Refusal(
                    f"Port {address.port} is in use. Stop what has it, or pick another with --port."
                ) from error
            why = getattr(error, "strerror", None) or error
            raise Refusal(f"The browser table cannot listen on {address.bind}, port {address.port}: {why}.") from error
        address.port = runner.addresses[0][1]
        self._host.watchers.append(self._feeds.changed)
        self._running = runner, asyncio.create_task(self.rehearsals.run())
        return f"{address.base}/operator/{await self._passes.open()}"

    async def close(self) -> None:
        if self._running is None:
            return
        (runner, stand_ins), self._running = self._running, None
        stand_ins.cancel()
        await asyncio.wait([stand_ins])
        await runner.cleanup()
        self._host.watchers.remove(self._feeds.changed)

    async def send(self, parcels: Sequence[Parcel]) -> Sequence[str]:
        """Browsers read the outbox itself, so delivery only tells them to look."""
        for parcel in parcels:
            self._files.remember(parcel)
        await self._feeds.delivered(parcels[0].table_id)
        return [parcel.nonce for parcel in parcels]

    async def build_room(self, plan: RoomPlan) -> str:
        """Who may read a room is checked each time that it is read."""
        return f"{plan.table_id}/{plan.room}"

    async def clear_site(self, table_id: str, site: Site) -> None:
        self._feeds.changed(table_id)

    async def find_person(self, text: str, place: str) -> Identity | None:
        """In a rehearsal, any name is a stand-in's. A real game has only those who were invited."""
        return stand_in_called(text, place) if place.startswith(REHEARSAL) else None
