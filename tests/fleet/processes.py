"""Several real `whitecell serve` processes on one database."""

import asyncio
from asyncio.subprocess import STDOUT

from tests.cli import COMMAND, environment


class Fleet:
    """Use it with `async with`. Each process has a number, and keeps its options and its log through restarts."""

    def __init__(self, folder, database, *servers):
        self._folder = folder
        settings = {name: value for server in servers for name, value in server.settings().items()}
        self._environment = environment(WHITECELL_DB=str(database), **settings)
        self._options = {}
        self.processes = {}

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for number in list(self.processes):
            await self.kill(number)

    def log(self, number):
        return (self._folder / f"serve{number}.log").read_text()

    async def start(self, number, *options, ready="White Cell is running"):
        """Returns once it has printed those words."""
        options = self._options[number] = options or self._options.get(number, ())
        with (self._folder / f"serve{number}.log").open("a") as log:
            before = len(self.log(number))
            process = self.processes[number] = await asyncio.create_subprocess_exec(
                *(*COMMAND, "serve", "--port", "0", *options),
                cwd=self._folder,
                env=self._environment,
                stdout=log,
                stderr=STDOUT,
            )
        async with asyncio.timeout(180):
            while ready not in self.log(number)[before:]:
                assert process.returncode is None, self.log(number)
                await asyncio.sleep(0.1)

    async def kill(self, number):
        process = self.processes.pop(number)
        if process.returncode is None:
            process.kill()
        await process.wait()

    async def stop(self, number):
        process = self.processes.pop(number)
        process.terminate()
        return await process.wait()
