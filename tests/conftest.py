import contextlib
import functools
import gc
import itertools
import logging
import os

import pytest

from bot.cli.catalogue import CATALOGUE
from bot.files.scenarios import shipped_scenario, shipped_scenarios
from bot.host import scenario_cache
from bot.host.commands.reception import Reception
from bot.host.ledger import Ledger
from bot.host.warm_games import may_stay_warm
from engine.store import sqlite
from tests import postgres
from tests.scripted import Scripted
from tests.sharing import shared_in

# Whatever rule sets the developer has installed are not under test.
CATALOGUE._plug_ins = dict


def pytest_xdist_auto_num_workers():
    """More than there are cores, since the tests of real processes spend most of their time waiting."""
    return min((os.cpu_count() or 1) + 1, 8)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("long_in_chromium") and item.callspec.params["driver"] == "web":
            item.add_marker("long")


def pytest_collection_finish():
    """The modules and tests live to the end, and the collector would walk them again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True, scope="session")
def shipped_scenarios_are_read_once():
    """Each test's host would otherwise parse the same YAML again, which takes longer than most tests."""
    shipped = {shipped_scenario(rules, name) for rules in CATALOGUE.names for name in shipped_scenarios(rules)}
    read, once = scenario_cache._read, functools.cache(scenario_cache._read)

    def read_shipped_once(rules, source):
        return (once if source in shipped else read)(rules, source)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scenario_cache, "_read", read_shipped_once)
        yield


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(request, monkeypatch):
    """No test cuts the power. A server that a test starts still waits."""
    if not request.node.get_closest_marker("durable"):
        monkeypatch.setattr(sqlite, "_FOR_WRITING", f"{sqlite._FOR_WRITING} PRAGMA synchronous = OFF;")


@pytest.fixture(autouse=True)
def no_error_is_logged(request, caplog):
    """The host and the libraries log a fault and carry on, so a test would not see it otherwise."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("logs_errors"):
        assert not errors, "\n".join(logging.Formatter().format(record) for record in errors)


@pytest.fixture(autouse=True)
def no_rate_limit(request, monkeypatch):
    """Tests press buttons faster than people may."""
    if not request.node.get_closest_marker("rate_limited"):
        monkeypatch.setattr(Reception, "_count", lambda self, origin: None)


@pytest.fixture(autouse=True)
def a_warm_game_shares_nothing(monkeypatch):
    """Or the next command would change two things at once, as it never could in a game read from the store."""
    commit, shared = Ledger.commit, set()

    async def checked(ledger, sitting, **how):
        await commit(ledger, sitting, **how)
        if sitting.was_running and may_stay_warm(sitting.play):
            shared.update(shared_in(sitting.play))

    monkeypatch.setattr(Ledger, "commit", checked)
    yield
    assert not shared


@pytest.fixture(scope="session")
def postgres_server():
    if postgres.programs() is None:
        missing = pytest.fail if os.environ.get("WHITECELL_TEST_EVERYTHING") else pytest.skip
        missing("PostgreSQL is not installed, so its tests did not run. On Debian: apt install postgresql")
    with postgres.PostgresServer() as server:
        yield server


@pytest.fixture
def new_database(request):
    """Names a database for a folder. WHITECELL_TEST_STORE=postgresql plays every scripted test on PostgreSQL."""
    if getattr(request, "param", os.environ.get("WHITECELL_TEST_STORE")) == "postgresql":
        server = request.getfixturevalue("postgres_server")
        return lambda folder: server.new_database()
    return lambda folder: folder / "games.db"


@pytest.fixture
async def new_table(tmp_path, new_database):
    """Opens a scripted table on a database of its own. With `pictures`, boards are drawn and saved."""
    numbers = itertools.count(1)
    async with contextlib.AsyncExitStack() as stack:

        async def open_table(seed="test", pictures=False, catalogue=CATALOGUE):
            folder = tmp_path / f"table{next(numbers)}"
            folder.mkdir()
            scripted = Scripted(new_database(folder), catalogue, seed, folder if pictures else None)
            await stack.enter_async_context(scripted.session)
            return scripted

        yield open_table


@pytest.fixture
async def table(new_table):
    return await new_table()
