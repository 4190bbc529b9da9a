"""The commands, on PostgreSQL."""

import socket

import pytest

from engine.store.store import Store
from tests.cli import json_lines, whitecell
from tests.engine.rules.iwx import games
from tests.postgres import PASSWORD

ONWARDS = "erin: undo\nerin: announce\nbob: roll\nerin: new iwx name=Second\n"


def test_games_move_to_postgresql_and_back_and_play_on_alike(tmp_path, postgres_server):
    url = postgres_server.new_database()
    whitecell(tmp_path, "script", "-", "--db", "first.db", stdin=games.rolling("name=Tide"))
    printed = whitecell(tmp_path, "migrate", "--from", "first.db", "--to", url)
    assert "Copied 1 game" in printed and "match" in printed
    printed += whitecell(tmp_path, "migrate", "--from", url, "--to", "back.db")
    printed += whitecell(tmp_path, "backup", "--db", url, "--out", "backup.db")
    printed += whitecell(tmp_path, "doctor", WHITECELL_DB=url)
    printed += whitecell(tmp_path, "migrate", "--from", "first.db", "--to", url, status=1)
    assert "holds games already" in printed and "sound: 1 game" in printed and PASSWORD not in printed

    def played_on(database):
        heard = json_lines(whitecell(tmp_path, "script", "-", "--db", database, "--json", stdin=ONWARDS))
        return [(message["to"], message["text"]) for message in heard]

    expected = played_on("first.db")
    assert any("against 8" in text for _, text in expected)
    for database in (url, "back.db", "backup.db"):
        assert played_on(database) == expected
    assert "Second" in whitecell(tmp_path, "games", "--db", url)


async def test_a_database_that_is_being_served_is_not_migrated(tmp_path, postgres_server):
    url = postgres_server.new_database()
    store = await Store.open(url)
    await store.leases.renew()
    await store._database.write("UPDATE hosts SET until = until + 600")
    await store.close()
    assert "Stop it first" in whitecell(tmp_path, "migrate", "--from", url, "--to", "out.db", status=1)
    assert not (tmp_path / "out.db").exists()


def test_a_url_that_will_not_do_gets_a_sentence_without_its_password(tmp_path, postgres_server):
    url = postgres_server.new_database()
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        for bad, words in {
            url.replace(PASSWORD, f"{PASSWORD}2"): "password authentication failed",
            f"{url}x": "does not exist",
            url.replace(str(postgres_server.port), str(held.getsockname()[1])): "no server answers there",
            url.replace(str(postgres_server.port), "port"): "not a PostgreSQL URL",
            url.replace("postgresql", "mysql"): "starts with postgresql://",
        }.items():
            printed = whitecell(tmp_path, "games", "--db", bad, status=1)
            assert words in printed and PASSWORD not in printed


@pytest.mark.parametrize(
    ("options", "words"),
    [(["--shards", "0"], "needs --shard-count"), (["--shards", "0,2", "--shard-count", "2"], "from 0 to 1")],
)
def test_shards_that_make_no_sense_are_refused(tmp_path, options, words):
    assert words in whitecell(tmp_path, "serve", "--port", "0", *options, status=1)
