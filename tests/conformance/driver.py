"""What the conformance suite needs from an adapter: a way to act as a person, and to read their screen.

To add an adapter, put a `NAME_driver.py` in this folder with a `DRIVER`: a subclass of `Driver`.
"""

import hashlib
import importlib
import pkgutil
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path

from bot.cli.catalogue import CATALOGUE
from bot.host.catalogue import Catalogue
from bot.host.host import Host
from bot.script.session import DEFAULT_START
from engine.store.store import Store

LEAD = "erin"
"""The one person who may start games."""


class Unpainted(Catalogue):
    """The shipped rule sets with a painter that takes no time. Different views still give different files."""

    def __init__(self):
        vars(self).update(vars(CATALOGUE))

    def paint(self, picture, files):
        return hashlib.sha256(picture.model_dump_json().encode()).digest()


@dataclass
class Shown:
    """One message as its reader sees it now: the words without the platform's markup."""

    text: str
    buttons: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)


class Driver(ABC):
    """A real host and store on a virtual clock, with one adapter attached. Use it with `async with`.

    People are lower-case names. Each action returns once the adapter has answered and `host.drain()` has run.
    """

    host: Host

    def __init__(self, folder, catalogue=None, seed="test"):
        self.now = DEFAULT_START
        self._database = Path(folder) / "games.db"
        self._catalogue = catalogue or Unpainted()
        self._seed = seed

    @abstractmethod
    async def connect(self):
        """Attach a new adapter to `self.host`, and return once people can use it."""

    @abstractmethod
    async def disconnect(self):
        """Stop the adapter. What people have on their screens stays there."""

    @abstractmethod
    async def introduce(self, *people):
        """Make these people exist, so that they can act and be named in a command or a form."""

    @abstractmethod
    async def type(self, person, text, where="", files=()):
        """Send a typed command. `where` is `dm`, a room's name, or empty for the lobby; `files` are `Upload`s."""

    @abstractmethod
    async def press(self, person, label):
        """Press the newest button with this label that the person can see."""

    @abstractmethod
    async def fill(self, person, values, files=()):
        """Fill in the person's open form, through all its pages, and send it.

        `values` has a list for each field to change: lines of text, choices by value, or people by name.
        """

    @abstractmethod
    async def seen(self, person):
        """A `Shown` for each message that the person can read, private replies included, oldest first."""

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def start(self):
        self.host = Host(await Store.open(self._database), self._catalogue, now=lambda: self.now, seed=self._seed)
        try:
            await self.connect()
            await self.host.start()
            await self.host.drain()
        except BaseException:
            await self.host.store.close()
            raise

    async def stop(self):
        try:
            await self.disconnect()
            await self.host.stop()
        finally:
            await self.host.store.close()

    async def restart(self):
        """Drop everything in memory, and start again from the store."""
        await self.stop()
        await self.start()

    async def wait(self, seconds):
        """Move the clock. Deadlines fire at their own times."""
        until = self.now + seconds
        while (due := await self.host.store.next_due(after=self.now)) is not None and due <= until:
            self.now = due
            await self.host.drain()
        self.now = until
        await self.host.drain()


def drivers():
    """Every adapter's driver, by the adapter's name."""
    modules = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    return {
        name.removesuffix("_driver"): importlib.import_module(f"{__package__}.{name}").DRIVER
        for name in modules
        if name.endswith("_driver")
    }
