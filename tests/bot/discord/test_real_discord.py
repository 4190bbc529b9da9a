"""Where Discord is not as one would assume."""

import asyncio
import re

import pytest

from bot.discord import doctor, posting
from engine.core import notices
from engine.core.cards import card

BLUE = notices.side("blue")


@pytest.mark.parametrize("options", ["", "rooms=dms"])
async def test_a_game_is_not_made_in_a_channel_that_is_hidden_from_the_bot(club, options):
    await club.introduce("erin")
    await club.server.set_access("general", "White Cell", allowed=False)
    await club.type("erin", f"new iwx {options}")
    assert "lobby card in this channel without View Channels" in club.last("erin")["text"]
    assert not await club.host.store.listings()


async def test_a_game_is_not_linked_to_a_channel_that_is_hidden_from_the_bot(club):
    club.server.add_server("Staff")
    club.server.add_user("sam", "manager", "Staff")
    await club.server.set_access("general", "White Cell", allowed=False, server="Staff")
    await club.open_game("rooms=dms", start=False)
    await club.type("erin", "link")
    await club.server.command("sam", re.search(r"link \w+-\w+", club.last("erin")["text"])[0], server="Staff")
    await club.settle()
    assert "without View Channels" in club.last("sam")["text"] and len((await club.table()).sites) == 1


async def test_hidden_channels_count_towards_the_servers_limit(club):
    await club.introduce("erin")
    club.server.add_channels(495, hidden=True)
    await club.restart()
    await club.type("erin", "new iwx")
    assert "the server has 496 of the 500" in club.last("erin")["text"]


@pytest.mark.parametrize("options", ["", "rooms=dms"])
async def test_a_server_that_the_bot_has_not_joined_gets_the_invite_link_and_no_game(club, options):
    await club.introduce("erin")
    club.server.remove_user("White Cell")
    await club.restart()
    await club.type("erin", f"new iwx {options}")
    assert "https://discord.com/oauth2/authorize?client_id=" in club.last("erin")["text"]
    assert not await club.host.store.listings()


async def test_the_commands_are_offered_to_server_installs_alone_and_registered_once(club):
    assert [command["integration_types"] for command in club.server.commands] == [[0]] * 5
    for command in club.server.commands:
        command["integration_types"] = [0, 1]  # as the first release left them
    for _ in range(2):
        await club.restart()
    assert [command["integration_types"] for command in club.server.commands] == [[0]] * 5
    assert len([call for call in club.server.calls if call.startswith("PUT /applications")]) == 2


def names_two_factor(text):
    return "two-factor" in text and "owns the bot" in text and "permission" not in text and "Manage" not in text


async def test_two_factor_sign_in_is_named_by_new_and_by_the_doctor(club):
    club.server.require_two_factor()
    await club.introduce("erin")
    await club.type("erin", "new iwx")
    assert names_two_factor(club.last("erin")["text"]) and not await club.host.store.listings()
    findings = await doctor.examine(*club.server.settings().values())
    assert [names_two_factor(finding.text) for finding in findings if not finding.ok] == [True]
    club.server.require_two_factor(owner_has_it=True)
    await club.type("erin", "new iwx")
    assert len(club.server.rooms()) == 9


async def test_two_factor_sign_in_is_named_once_if_a_server_asks_for_it_in_mid_game(game):
    game.server.require_two_factor()
    await game.type("erin", "assign bob red")
    assert [names_two_factor(message["text"]) for message in game.in_rooms("needs a person")] == [True]
    game.server.require_two_factor(owner_has_it=True)
    await game.recover()
    assert not await game.host.store.outbox.depth()


@pytest.mark.parametrize("patience", [0.1, 30], ids=["longer-than-we-wait", "cut-off-by-the-timeout"])
async def test_posting_goes_on_after_a_global_rate_limit_and_not_before(game, monkeypatch, patience):
    monkeypatch.setattr("bot.discord.errors.TIMEOUT", 0.4)
    monkeypatch.setattr("bot.discord.pace.PATIENCE", patience)
    game.server.fail(game.posting, "global", seconds=1)
    for side in ("blue", "red"):
        await game.queue(notices.side(side), card(None, "After the limit"))
    await game.host.drain()
    await asyncio.sleep(1)  # a platform's Retry-After runs on the real clock
    monkeypatch.setattr("bot.discord.errors.TIMEOUT", 10)
    await game.recover()
    assert len(game.posted("After the limit")) == 2 and not game.server.throttled


async def test_a_room_does_without_its_voice_channel(club):
    club.server.fail(club.creating, "30013", -1, saying="-voice")
    await club.open_game()
    assert [room["kind"] for room in club.server.rooms()] == ["category", *["text"] * 4]
    assert sorted(message["place"] for message in club.posted("voice channel")) == ["control", "dm:erin"]


@pytest.mark.parametrize("code", ["400001", "413"])
async def test_a_private_answer_describes_a_picture_that_discord_refuses(game, code):
    game.server.fail("/interactions/|/webhooks/", code, -1, saying=".png")
    await game.type("bob", "board")
    assert "I cannot attach the picture here. It shows: " in game.last("bob")["text"]


async def test_a_private_answer_that_discord_refuses_says_why(game):
    game.server.fail("/interactions/|/webhooks/", "200000", -1, saying="Waiting for")
    await game.type("bob", "status")
    assert "AutoMod" in game.last("bob")["text"]


async def test_a_receipt_of_the_first_release_still_edits_its_message(game):
    await game.post(BLUE, card(None, "Sheet 1"), key="sheet")
    (sent,) = [
        one for one in await game.host.store.outbox.after((await game.table()).id, 0) if one.letter.key == "sheet"
    ]
    receipt = posting.Receipt.read(sent.receipt)
    packed = f"{receipt.room} {receipt.channel} {receipt.messages[0]}#{receipt.look}"
    await game.host.store.outbox.settle([(sent.id, "sent", packed)])
    await game.post(BLUE, card(None, "Sheet 2"), key="sheet", quiet=True)
    assert [(message["id"], message["text"]) for message in game.posted("Sheet ")] == [(receipt.messages[0], "Sheet 2")]
