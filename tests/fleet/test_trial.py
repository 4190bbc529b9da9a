import pytest

from tests.fleet.trial import Trial
from tests.postgres import PostgresServer


@pytest.mark.usefixtures("postgres_server")
@pytest.mark.long
async def test_three_processes_killed_in_turn_and_a_database_crash_lose_and_repeat_nothing(tmp_path):
    with PostgresServer() as postgres:
        found = await Trial(tmp_path, postgres, games=6, phase=10).run()
    assert found.faults == []
    assert found.deadlines == 6 * 5 and found.acknowledged >= 6
