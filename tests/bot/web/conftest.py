import contextlib
import itertools
from types import SimpleNamespace

import pytest

from tests.bot.web.chromium import chromium
from tests.bot.web.served import Served


@pytest.fixture
async def serve(tmp_path):
    numbers = itertools.count()
    async with contextlib.AsyncExitStack() as stack:

        async def start(**options):
            served = Served(tmp_path / f"games{next(numbers)}.db", **options)
            await served.start()
            stack.push_async_callback(served.close)
            return served

        yield start


@pytest.fixture
async def served(serve):
    return await serve()


@pytest.fixture
async def game(served):
    """A game at its first step, with a lead and a player a side."""
    erin = await served.lead()
    bob, rita = await served.guest(erin, "blue", "Bob"), await served.guest(erin, "red", "Rita")
    await erin.type("start")
    return SimpleNamespace(erin=erin, bob=bob, rita=rita)


@pytest.fixture
async def open_page():
    async with chromium() as open_link:
        yield open_link
