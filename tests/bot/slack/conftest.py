import pytest

from tests.conformance.slack_driver import SlackDriver
from tests.platforms.loopback import default_addresses_are_loopback  # noqa: F401


@pytest.fixture
async def club(tmp_path):
    """A workspace with the app in it, and no game."""
    async with SlackDriver(tmp_path) as driver:
        yield driver


@pytest.fixture
async def game(club):
    await club.open_game()
    return club
