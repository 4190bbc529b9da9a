"""Driving a chat adapter through its real library, against the platform's local stand-in."""

import asyncio
import contextlib
from abc import abstractmethod

from bot.host import addressing
from engine.core.notices import Notice
from tests.conformance.driver import LEAD, Driver, Shown

STUCK = 60
"""Seconds after which a test gives up, rather than hang."""


async def until(condition):
    async with asyncio.timeout(STUCK):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


@contextlib.asynccontextmanager
async def running(platform):
    """The adapter, connected."""
    task = asyncio.create_task(platform.run())
    ready = asyncio.create_task(platform.connected.wait())
    try:
        await asyncio.wait([task, ready], timeout=STUCK, return_when=asyncio.FIRST_COMPLETED)
        assert ready.done(), "the adapter did not connect"
        yield platform
    finally:
        ready.cancel()
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task


class ChatDriver(Driver):
    lead_role: str
    """The stand-in's role for someone who may start games. Everyone else has `player_role`."""
    player_role: str
    posting: str
    """The pattern of the call that posts a message, for `fail`."""
    creating: str
    """Likewise the call that makes a channel."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.server = self.new_server()
        self._running = contextlib.AsyncExitStack()

    @abstractmethod
    def new_server(self): ...

    @abstractmethod
    def new_platform(self, host): ...

    @abstractmethod
    def channel(self, room):
        """The name of a room's channel."""

    async def __aenter__(self):
        await self.server.start()
        return await super().__aenter__()

    async def __aexit__(self, *error):
        try:
            await super().__aexit__(*error)
        finally:
            await self.server.stop()
        assert not self.server.violations

    async def connect(self):
        self.platform = self.new_platform(self.host)
        self.host.attach(self.platform)
        await self._running.enter_async_context(running(self.platform))
        await self.quiet()

    async def disconnect(self):
        await self._running.aclose()

    async def quiet(self):
        """Wait until the adapter has dealt with every event so far."""
        async with asyncio.timeout(STUCK):
            await self.server.flush()
            await self.platform.errands.idle()

    async def settle(self):
        """Likewise, and until the host has delivered all that follows from them."""
        calls = None
        while calls != len(self.server.calls):
            await self.quiet()
            calls = len(self.server.calls)
            await self.host.drain()

    async def introduce(self, *people):
        for person in people:
            self.server.add_user(person, self.lead_role if person == LEAD else self.player_role)

    async def type(self, person, text, where="", files=()):
        files = [(upload.name, upload.data) for upload in files]
        if where == "dm" or not self.fits_a_slash_command(text, files):
            await self.server.dm(person, text, files)
        else:
            place = self.channel(where) if where not in ("", "lobby") else "general"
            assert await self.server.command(person, text, place, files), f"{text} was not acknowledged"
        await self.settle()

    def fits_a_slash_command(self, text, files):
        return "\n" not in text and len(files) <= 1

    async def press(self, person, label, message=None):
        assert await self.server.press(person, label, message), f"{label} was not acknowledged"
        await self.settle()

    async def submit(self, person, values, files=()):
        """One page."""
        assert await self.server.submit(person, values, [(upload.name, upload.data) for upload in files])
        await self.settle()

    async def fill(self, person, values, files=()):
        left = set(values)
        while form := self.server.form(person):
            page = {}
            for key, shown in form["inputs"].items():
                if (name := key.partition(".")[0]) in values:
                    left.discard(name)
                    page[key] = [one for one in values[name] if shown["kind"] != "menu" or one in shown["options"]]
            uploads = any(shown["kind"] == "files" for shown in form["inputs"].values())
            await self.submit(person, page, files if uploads else ())
            if not await self.turn_page(person, bool(left or files)):
                break
        assert form, f"{person} has no form open: {self.last(person)['text']}"
        assert not left, f"the form has no {left}"

    @abstractmethod
    async def turn_page(self, person, more):
        """After a page is submitted, open the next and return True, or see that the form is sent."""

    async def seen(self, person):
        return [Shown(message["text"], message["buttons"], message["files"]) for message in self.server.seen(person)]

    def last(self, person):
        """The newest private answer or DM to the person."""
        return [message for message in self.server.seen(person) if message["place"].endswith(f":{person}")][-1]

    def posted(self, words):
        """The messages, anywhere, that have these words."""
        return [message for message in self.server.messages() if words in message["text"]]

    def in_rooms(self, words):
        """Those of them in a channel, for all its readers."""
        return [message for message in self.posted(words) if ":" not in message["place"]]

    def panels(self):
        """Control's, of every game."""
        return [message for message in self.in_rooms("") if "More…" in message["buttons"]]

    async def open_game(self, options="", start=True):
        """Erin leads IWX, with Bob on BLUE and Rita on RED. Oscar has no seat."""
        await self.introduce(LEAD, "bob", "rita", "oscar")
        await self.type(LEAD, f"new iwx name=Tide {options}")
        await self.press("bob", "Join BLUE")
        await self.press("rita", "Join RED")
        if start:
            await self.press(LEAD, "Start the game")

    async def table(self):
        return (await self.host.store.load((await self.host.store.listings())[-1].id)).table

    async def queue(self, audience, content, **more):
        """Put a notice in the outbox, as a rule set might. `settle` delivers it."""
        table, notice = await self.table(), Notice(to=audience, card=content, **more)
        await self.host.store.outbox.add(table.id, addressing.letters_for(table, notice), self.now)

    async def post(self, audience, content, **more):
        await self.queue(audience, content, **more)
        await self.settle()

    async def recover(self):
        """Let the outbox's longest wait pass, on the host's clock."""
        await self.wait(61)
        await self.settle()
