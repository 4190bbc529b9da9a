import re

import pytest

from bot.slack import rooms
from engine.core import notices
from engine.core.cards import card


def readers(game):
    return {room["name"].split("-")[-2]: room["readers"] for room in game.server.rooms()}


def told_control(game, words):
    return sorted(message["place"] for message in game.posted(words)) == ["dm:erin", game.channel("control")]


async def test_each_room_is_a_private_channel_for_its_seats(game):
    seated = {
        "engagement": ["bob", "erin", "rita"],
        "control": ["erin"],
        "blue": ["bob", "erin"],
        "red": ["erin", "rita"],
    }
    assert readers(game) == seated
    assert {message["place"] for message in game.server.seen("oscar")} == {"general"}


async def test_a_name_that_is_taken_is_passed_over(club, monkeypatch):
    await club.introduce("erin", "oscar")
    suffixes, usual = iter(["aaaa"] * 3), rooms.channel_name
    monkeypatch.setattr(rooms, "channel_name", lambda *n: f"tide-{n[1]}-{next(suffixes, usual(*n)[-4:])}")
    for room in ("engagement", "control", "blue", "red"):
        club.server.add_channel(f"tide-{room}-aaaa", "oscar")
    await club.open_game()
    assert (club.server.calls.count("conversations.create"), len(readers(club))) == (7, 4)
    assert {message["place"] for message in club.server.seen("oscar")} == {"general"}


@pytest.mark.parametrize("name", ["Übung Herbst/24!", "演習", "x" * 60])
def test_any_games_name_makes_a_channels_name(name):
    assert re.fullmatch(r"[a-z0-9][a-z0-9-]{,79}", rooms.channel_name(name, "blue"))


@pytest.mark.parametrize("away", [False, True], ids=["seen", "while-away"])
async def test_an_uninvited_member_is_removed_before_anything_more_is_posted(game, away):
    await game.queue(notices.side("blue"), card(None, "The next secret"))
    if away:
        await game.stop()
    await game.server.bring_in("rita", game.channel("blue"))
    await (game.start() if away else game.settle())
    assert [message["first_readers"] for message in game.posted("The next secret")] == [["bob", "erin"]]
    assert told_control(game, "rita was brought into BLUE's room")


async def test_a_room_is_held_while_an_uninvited_member_cannot_be_removed(game):
    game.server.fail("conversations.kick", "restricted_action", -1)
    await game.server.bring_in("oscar", game.channel("blue"))
    await game.type("erin", "inject to=blue Held back")
    await game.type("erin", "inject to=red Goes on")
    await game.restart()
    await game.recover()
    assert [message["readers"] for message in game.in_rooms("Held back")] == [["erin"]]
    assert len(game.in_rooms("Goes on")) == 2 and told_control(game, "I am holding the room's messages")
    game.server.leave("oscar", game.channel("blue"))
    await game.recover()
    assert [message["readers"] for message in game.in_rooms("Held back")] == [["erin"], ["bob", "erin"]]


async def test_a_guest_who_cannot_be_invited_keeps_nobody_else_out(club):
    club.server.add_user("gil", "single-channel guest")
    await club.open_game(start=False)
    await club.introduce("bea")
    await club.press("erin", "Seat the roster")
    await club.fill("erin", {"blue": ["bob", "gil", "bea"]})
    assert readers(club)["blue"] == ["bea", "bob", "erin"]
    assert told_control(club, "add gil to BLUE's room (user_is_restricted)")


async def test_a_workspace_that_forbids_channels_is_reported_and_loses_nothing(club):
    club.server.fail("conversations.create", "restricted_action", -1)
    await club.open_game()
    assert "rooms=dms" in club.posted("does not let me create")[0]["text"]
    club.server.mend()
    await club.recover()
    assert len(readers(club)) == 4 and not await club.host.store.outbox.depth()


async def test_an_archived_room_is_built_again(game):
    archived = game.channel("blue")
    game.server.archive_channel(archived)
    await game.type("erin", "inject to=blue After the archiving")
    assert game.channel("blue") != archived
    assert ["bob", "erin"] in [message["readers"] for message in game.posted("After the archiving")]


async def test_a_lobby_that_the_bot_cannot_post_in_is_refused(club):
    await club.introduce("erin")
    club.server.add_channel("staff", "erin")
    await club.server.command("erin", "new iwx", "staff")
    await club.settle()
    assert "add White Cell to this one" in club.last("erin")["text"] and not club.server.rooms()


async def test_members_past_the_first_page_are_not_invited_again(game, monkeypatch):
    monkeypatch.setattr("tests.platforms.slack.api.PAGE", 1)
    calls = len(game.server.calls)
    await game.restart()
    assert game.server.calls[calls:].count("conversations.members") == 12
    assert "conversations.invite" not in game.server.calls[calls:]
