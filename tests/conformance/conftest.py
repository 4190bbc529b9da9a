import pytest

from tests.conformance.chat import ChatDriver
from tests.conformance.driver import drivers
from tests.platforms.loopback import default_addresses_are_loopback  # noqa: F401

DRIVERS = drivers()


@pytest.fixture(params=sorted(DRIVERS))
async def driver(request, tmp_path):
    async with DRIVERS[request.param](tmp_path) as opened:
        yield opened


@pytest.fixture(params=sorted(name for name, kind in DRIVERS.items() if issubclass(kind, ChatDriver)))
async def chat(request, tmp_path):
    """A game under way on a chat platform."""
    async with DRIVERS[request.param](tmp_path) as opened:
        await opened.open_game()
        yield opened
