"""On a chat platform, when the database fails or a record in it is damaged."""

import asyncio

import pytest

from engine.core import notices
from engine.core.cards import card
from engine.store.database import StorageError
from tests.conformance.chat import STUCK, until


@pytest.mark.logs_errors
async def test_a_dm_that_cannot_be_stored_is_answered_and_never_carried_out_later(chat, monkeypatch):
    async def fail(*_):
        raise StorageError("The disk is full.")

    await chat.type("bob", "status", "dm")
    with monkeypatch.context() as disk:
        disk.setattr(chat.host.store, "commit", fail)
        disk.setattr(chat.host.store, "set_note", fail)
        await chat.server.dm("bob", 'propose title="Radio net"')
        await chat.quiet()
    assert "try again" in chat.last("bob")["text"] and "Radio net" in chat.last("bob")["text"]
    await chat.type("bob", 'propose title="Radio net"', "dm")
    await chat.restart()
    await chat.settle()
    assert chat.posted("B1") and not chat.posted("B2")


@pytest.mark.logs_errors
@pytest.mark.parametrize("fault", ["lost", "503"])
async def test_a_dm_whose_sender_may_have_been_told_to_try_again_is_not_carried_out_later(
    chat, monkeypatch, caplog, fault
):
    async def fail(*_):
        raise StorageError("The disk is full.")

    await chat.type("bob", "status", "dm")
    with monkeypatch.context() as disk:
        disk.setattr("bot.chat.tasks.TRIES", 1)
        disk.setattr(chat.host.store, "commit", fail)
        chat.server.fail(chat.posting, fault, -1)
        await chat.server.dm("bob", 'propose title="Radio net"')
        await until(lambda: "could not be posted" in caplog.text)
    chat.server.mend()
    await chat.type("bob", 'propose title="Radio net"')
    await chat.restart()
    await chat.settle()
    assert chat.posted("B1") and not chat.posted("B2")
    assert sum("try again" in message["text"] for message in chat.server.seen("bob")) == 1


@pytest.mark.logs_errors
async def test_a_damaged_game_keeps_neither_the_platform_nor_its_people_from_another(chat):
    await chat.type("erin", "new iwx name=Damaged")
    await chat.press("bob", "Join BLUE")
    await chat.host.store._database.write("UPDATE tables SET document = '' WHERE name = 'Damaged'")
    await chat.restart()
    await chat.type("bob", 'propose game=Tide title="Radio net"', "dm")
    assert chat.posted("B1")


async def test_a_command_is_stored_before_it_is_acknowledged(chat, monkeypatch):
    monkeypatch.setattr("bot.chat.tasks.PATIENCE", 60)
    monkeypatch.setattr("tests.platforms.slack.state.DEADLINE", 60)
    assert await chat.server.command("erin", "pause")
    assert (await chat.table()).game.clock.paused


async def test_missed_dms_are_looked_for_until_the_platform_gives_them(chat, monkeypatch):
    monkeypatch.setattr("bot.chat.tasks.TRIES", 1)
    await chat.type("bob", "status", "dm")
    await chat.stop()
    await chat.server.dm("bob", 'propose title="Radio net"')
    chat.server.fail(r"conversations\.history|GET /channels/\d+/messages", "503", 3)
    await chat.start()
    await chat.settle()
    assert chat.posted("B1")


async def test_a_room_that_was_made_but_answered_with_an_error_is_not_made_twice(chat):
    built = len(chat.server.rooms())
    chat.server.fail(chat.creating, "botched")
    await chat.type("erin", "new iwx name=Second")
    await chat.recover()
    assert len(chat.server.rooms()) == 2 * built


async def test_a_post_that_hangs_is_given_up_and_sent_once(chat, monkeypatch):
    monkeypatch.setattr("bot.discord.errors.TIMEOUT", 2)
    monkeypatch.setattr("bot.slack.web.TIMEOUT", 2)
    await chat.restart()
    await chat.recover()
    chat.server.fail(chat.posting, "hang", seconds=10 * STUCK)
    await asyncio.wait_for(chat.post(notices.side("blue"), card(None, "Report 1.")), STUCK)
    await chat.recover()
    assert len(chat.posted("Report 1.")) == 1
