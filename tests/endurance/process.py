"""`whitecell serve` as a process that can be killed and started again hundreds of times.

Each life is forked from a process that has imported the libraries, and then runs the command's own `main`.
"""

import asyncio
import faulthandler
import multiprocessing
import os
import resource
import sys
from unittest.mock import patch

from bot.cli.catalogue import CATALOGUE
from tests.cli import environment

_FORKS = multiprocessing.get_context("forkserver")
_PACKAGES = [name.replace("-", "_") for name in CATALOGUE.names]
_FORKS.set_forkserver_preload(
    [
        *("bot.cli.main", "bot.cli.serve", "bot.discord.adapter", "bot.slack.adapter", __name__),
        *(module for name in _PACKAGES for module in (f"engine.rules.{name}.rules", f"renderers.{name}")),
    ]
)
HURRIED = {
    "bot.slack.web.SECONDS_A_POST": 0.02,
    "bot.host.delivery.setbacks.LONGEST_WAIT": 0.1,
    "bot.host.delivery.setbacks.BLOCKED_WAIT": 1,
    "bot.chat.tasks.LONGEST_PAUSE": 0.1,
    "bot.chat.tasks.QUICK_PAUSES": (0, 0, 0),
    "bot.discord.pulse.DEAD_AFTER": 2,
    "bot.discord.adapter.LOOK_EVERY": 0.3,
    "bot.host.outages.BLIP": 4,
    "bot.host.reach.BLIP": 4,
    "bot.host.reach.PROBE_EVERY": 1,
    "bot.host.reach.PROBE_URGENTLY_EVERY": 1,
    "engine.store.sqlite.LOCK_WAIT": 0.5,
}
"""Shorter waits, for a run that must be over in seconds."""


def _serve(folder, settings, output, constants):
    from bot.cli.main import main

    for name, value in constants.items():
        patch(name, value).start()
    for stream in (1, 2):
        os.dup2(output.fileno(), stream)
    sys.stdout = sys.stderr = os.fdopen(1, "w", buffering=1)
    faulthandler.enable()
    os.environ.clear()
    os.environ.update(settings)
    os.chdir(folder)
    sys.argv = ["whitecell", "serve", "--port", "0"]
    main()


class Serving:
    """The server of the games in `folder`. Use it with `async with`."""

    def __init__(self, folder, settings, constants=None):
        self.database = folder / "whitecell.db"
        self.printed = ""
        """All that it has written, in every life."""
        self.lives = 0
        self.alive = False
        self._arguments = (folder, environment(**settings))
        self._constants = constants or {}

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        if self.alive:
            self._process.kill()
            await self._ended()

    async def start(self):
        self._output, theirs = _FORKS.Pipe(duplex=False)
        self._process = _FORKS.Process(target=_serve, args=(*self._arguments, theirs, self._constants))
        with theirs:
            await asyncio.to_thread(self._process.start)
        asyncio.get_running_loop().add_reader(self._output, self._read)
        self.lives, self.alive = self.lives + 1, True

    def _read(self):
        data = os.read(self._output.fileno(), 2**16)
        self.printed += data.decode(errors="replace")
        if not data:
            asyncio.get_running_loop().remove_reader(self._output)
        return data

    def check(self):
        assert self._process.is_alive(), f"it stopped with status {self._process.exitcode}:\n{self.printed[-3000:]}"

    async def kill(self):
        self.check()
        self._process.kill()
        await self._ended()

    async def stop(self):
        """Send SIGTERM, and return the exit status."""
        self._process.terminate()
        return await self._ended()

    async def _ended(self):
        await asyncio.to_thread(self._process.join)
        while self._read():
            pass
        self._output.close()
        self.alive, status = False, self._process.exitcode
        self._process.close()
        return status

    def fill_the_disk(self, full=True):
        """The kernel refuses every write that this process makes to a file, as it does on a full disk."""
        _, most = resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE, (0 if full else most, most))
