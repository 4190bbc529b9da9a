"""What an operator relies on: backups, health, metrics and the log."""

import asyncio
import contextlib
import logging
import sqlite3

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from prometheus_client.parser import text_string_to_metric_families

from bot.cli.catalogue import CATALOGUE
from bot.cli.logs import Discreet
from bot.cli.monitoring import add_monitoring
from bot.host.timers import AWAY
from engine.core.table import Table
from tests.cli import whitecell
from tests.endurance.club import LEAD, club_at, refusal_in, turn_of


async def test_a_backup_taken_during_play_restores_to_a_game_that_ends_the_same(tmp_path):
    async def ending(club):
        await club.play_on(game, lambda play: turn_of(play) > last)
        rolls = [event.data for event in await club.store.events(game) if event.kind == "roll"]
        return (await club.store.load(game)).state, rolls

    async with club_at(tmp_path / "whitecell.db") as club:
        game = await club.found("iwx", "scenario=starter turns=100")
        backup = asyncio.create_task(asyncio.to_thread(whitecell, tmp_path, "backup", "--out", "copy.db"))
        async for name, text in club.moves(game, lambda play: backup.done()):
            await club.order(name, text, game)
            await asyncio.sleep(0.1)
        assert "Copied 1 game" in await backup
        last = turn_of(await club.look(game))
        original = await ending(club)
    assert original[1]
    async with club_at(tmp_path / "copy.db") as club:
        assert await club.store.integrity() == "ok"
        assert await ending(club) == original


async def test_serve_refuses_a_database_from_a_newer_version_and_leaves_it_untouched(tmp_path):
    path = tmp_path / "whitecell.db"
    async with club_at(path) as club:
        await club.found("cyberwar", "scenario=starter")
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 9999")
    before = path.read_bytes()
    assert "Upgrade White Cell" in await asyncio.to_thread(whitecell, tmp_path, "serve", "--port", "0", status=1)
    assert path.read_bytes() == before


@pytest.mark.logs_errors
async def test_health_and_metrics_follow_the_host(tmp_path):
    async def metrics():
        families = text_string_to_metric_families(await (await client.get("/metrics")).text())
        return {sample.name: sample.value for family in families for sample in family.samples}

    async with club_at(tmp_path / "games.db") as club:
        add_monitoring(app := web.Application(), club.host)
        async with TestClient(TestServer(app)) as client:
            game = await club.found("cyberwar", "scenario=starter")
            assert (await client.get("/healthz")).status == 200
            assert (await metrics())["whitecell_outbox_depth"] == await club.store.outbox.depth() > 0

            await club.host.drain()
            club.now = (await club.look(game)).clock.next_alarm().at + 7
            await club.host.drain()
            logging.getLogger("bot").error("Something failed")
            seen = await metrics()
            assert seen["whitecell_timer_lateness_seconds_sum"] == 7
            assert (seen["whitecell_outbox_depth"], seen["whitecell_errors_total"]) == (0, 1)

            club.now += AWAY + 1
            assert (await client.get("/healthz")).status == 503


@pytest.mark.logs_errors
async def test_the_log_of_a_crash_says_where_it_was_and_quotes_nothing_of_play(tmp_path, monkeypatch, caplog):
    secret = "flood the lower town"

    def crash(play):
        try:
            Table.model_validate({"id": [secret]})
        except ValueError as error:
            raise ExceptionGroup(secret, [KeyError(secret)]) from error

    async with club_at(tmp_path / "games.db") as club:
        game = await club.found("cyberwar", "scenario=starter")
        monkeypatch.setattr(CATALOGUE.rules("cyberwar"), "carry_on", crash)
        assert "went wrong" in refusal_in(await club.say(LEAD, f"narrate {secret}", game))
    assert secret in caplog.text
    logged = "\n".join(map(Discreet().format, caplog.records))
    assert secret not in logged
    assert all(clue in logged for clue in (game, "in crash", "ValidationError", "KeyError"))
