"""PostgreSQL as hosting providers offer it: behind a pooler, and with parameters in the URL."""

import asyncio
import os
import ssl

import pytest

from bot.cli.catalogue import CATALOGUE
from engine.store.database import StorageError
from engine.store.postgres_url import read_url
from engine.store.store import Store
from tests import postgres
from tests.conformance.chat import until
from tests.engine.rules.iwx import games
from tests.scripted import Scripted

QUERIES = [
    "sslmode=prefer&channel_binding=require",
    "connect_timeout=15&keepalives=1&keepalives_idle=30&tcp_user_timeout=9000&gssencmode=disable&sslsni=1",
    "application_name=games&client_encoding=UTF8&target_session_attrs=read-write&load_balance_hosts=random",
    "pgbouncer=true&schema=public&connection_limit=1&supa=base-pooler.x&",
    "statement_timeout=50000&search_path=public",
]


@pytest.fixture
def pooled(postgres_server):
    if postgres.pgbouncer() is None:
        missing = pytest.fail if os.environ.get("WHITECELL_TEST_EVERYTHING") else pytest.skip
        missing("PgBouncer is not installed, so its tests did not run. On Debian: apt install pgbouncer")
    with postgres_server.pooled(postgres_server.new_database()) as url:
        yield url


async def test_a_game_is_played_through_pgbouncer_and_other_processes_hear_of_it(pooled):
    other, heard = await Store.open(pooled), []
    listening = asyncio.create_task(other.listen(heard.append))
    await until(lambda: heard)
    table = Scripted(pooled, CATALOGUE, "test", None)
    async with table.session:
        await table.play(games.presenting() + "restart\nwait 5m")
        assert (await table.status("bob"))["phase"] == "prepare-rebuttal"
    (game,) = await other.listings()
    await until(lambda: game.id in heard)
    assert await other._database.read("SHOW idle_in_transaction_session_timeout") == [("10s",)]
    listening.cancel()
    await other.close()


async def test_a_providers_url_connects_with_or_without_a_pooler(postgres_server, pooled, caplog):
    for url in (pooled, postgres_server.new_database()):
        for query in QUERIES:
            store = await Store.open(f"{url}?{query}")
            assert await store.count() == 0
            timeout = await store._database.read("SHOW statement_timeout")
            assert timeout == [("50s" if "statement_timeout" in query else "0",)]
            await store.close()
    assert [record.args for record in caplog.records] == [("channel_binding",)] * 2


@pytest.mark.parametrize(
    ("query", "words"),
    [("no_such_thing=1", "no_such_thing"), ("ssl=true", "SSL"), ("sslmode=require", "SSL"), ("oops", "not a Postg")],
)
async def test_a_parameter_that_cannot_be_met_is_named(postgres_server, query, words):
    with pytest.raises(StorageError, match=words):
        await Store.open(f"{postgres_server.new_database()}?{query}")


def test_the_systems_certificates_check_the_servers_name():
    target = read_url("postgresql://db/games?sslmode=verify-full&sslrootcert=system&options=endpoint%3Dep-1")
    assert target.options["ssl"].check_hostname and target.options["ssl"].verify_mode == ssl.CERT_REQUIRED
    assert target.url == "postgresql://db/games?sslmode=verify-full&options=endpoint%3Dep-1"
