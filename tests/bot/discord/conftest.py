import pytest

from tests.conformance.discord_driver import DiscordDriver
from tests.platforms.loopback import default_addresses_are_loopback  # noqa: F401


@pytest.fixture
async def club(tmp_path):
    """A server with the bot in it, and no game."""
    async with DiscordDriver(tmp_path) as driver:
        yield driver


@pytest.fixture
async def game(club):
    await club.open_game()
    return club
