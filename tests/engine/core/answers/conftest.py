import pytest

from tests.engine.core.answers.games import START


@pytest.fixture
async def ward(table):
    await table.play(START)
    return table
