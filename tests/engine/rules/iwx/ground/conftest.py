import pytest

from tests.engine.rules.iwx.ground.boards import START


@pytest.fixture
async def game(table):
    """Turn 1 of the default scenario."""
    await table.play(START)
    return table
