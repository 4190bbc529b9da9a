import pytest

from bot.files.uploads import Upload
from bot.host.platform import TryLater
from bot.slack import web
from engine.core import notices
from engine.core.cards import card

BLUE = notices.side("blue")


def shared(game, name="map.txt"):
    return [message["readers"] for message in game.server.messages() if name in message["files"]]


async def test_a_burst_shares_one_message_and_its_metadata_says_nothing(game):
    for number in range(3):
        await game.queue(BLUE, card(None, f"Report {number}"))
    await game.settle()
    (message,) = game.posted("Report")
    (marks,) = game.server.posts[message["id"]]["metadata"]["event_payload"].values()
    assert message["text"] == "Report 0\nReport 1\nReport 2"
    assert [len(bytes.fromhex(mark)) for mark in marks.split()] == [10] * 3


async def test_undo_takes_back_only_its_own_part_of_a_shared_message(game):
    for text in ("The first stands", "The second goes"):
        await game.server.command("erin", f"narrate to=blue {text}")
        await game.quiet()
    await game.settle()
    await game.restart()
    await game.type("erin", "undo")
    (message,) = [one for one in game.posted("The first stands") if one["place"] == game.channel("blue")]
    assert message["text"].endswith("Withdrawn by control.")
    assert "second goes" not in repr(game.server.posts[message["id"]]["text"]) + message["text"]


async def test_a_lost_reply_is_found_behind_much_chatter(game):
    game.server.fail(game.posting, "lost")
    await game.post(notices.person("p2"), card(None, "Only once"))
    for _ in range(90):
        game.server.chatter("bob", "dm:bob")
    await game.recover()
    assert len(game.posted("Only once")) == 1 and not await game.host.store.outbox.depth()


async def test_one_channel_gets_no_more_than_its_rate(game, monkeypatch):
    monkeypatch.setattr(web, "SECONDS_A_POST", 0.1)
    game.server.rates = {"chat.postMessage": (1, 0.1)}
    for number in range(3):
        await game.queue(BLUE, card(None, f"Sheet {number}"), key=f"sheet-{number}")
    await game.settle()
    assert (len(game.posted("Sheet")), game.server.throttled) == (3, [])


async def test_after_a_429_that_method_is_left_alone_for_as_long_as_slack_asks(game):
    for side in ("blue", "red"):
        await game.post(notices.side(side), card(None, "Before"), key="sheet")
    game.server.fail("chat.update", "429", seconds=600)
    calls = len(game.server.calls)
    for side in ("blue", "red"):
        await game.post(notices.side(side), card(None, "Afterwards"), key="sheet")
    await game.recover()
    assert game.server.calls[calls:] == ["chat.update"]
    await game.restart()
    await game.wait(600)
    assert len(game.posted("Afterwards")) == 2


@pytest.mark.parametrize(
    ("call", "how", "late"),
    [
        ("getUploadURL", "429", False),
        ("upload_url", "cut", False),
        ("completeUpload", "cut", False),
        ("completeUpload", "lost", False),
        ("completeUpload", "lost", True),
    ],
)
async def test_a_file_is_shared_once_whichever_step_fails(game, call, how, late):
    game.server.shares_late = late
    game.server.fail(call, how, seconds=0.01)
    await game.type("erin", "inject to=blue See the map", "dm", [Upload("map.txt", b"secret")])
    await game.restart()
    await game.recover()
    game.server.share_now()
    assert shared(game).count(["bob", "erin"]) == 1
    assert sorted(message["readers"] for message in game.in_rooms("See the map")) == [["bob", "erin"], ["erin"]]


async def test_a_sign_in_page_is_not_taken_for_the_file(game):
    game.server.scopes.remove("files:read")
    await game.type("erin", "inject to=blue See the map", "dm", [Upload("map.txt", b"secret")])
    assert "could not download" in game.last("erin")["text"] and not shared(game)


async def test_a_missing_scope_is_named_to_control(game):
    game.server.scopes.remove("files:write")
    await game.type("erin", "inject to=blue See the map", "dm", [Upload("map.txt", b"x")])
    assert "without the scope files:write" in game.last("erin")["text"]
    assert ["bob", "erin"] in [message["readers"] for message in game.posted("cannot attach this file here: map.txt")]
    game.server.scopes.append("files:write")
    await game.press("erin", "Send again")
    assert shared(game).count(["bob", "erin"]) == 1 and not game.posted("cannot attach this file")


async def test_an_upload_that_outlives_its_connection_is_tried_again(game):
    async with web.opened("xoxb-token", game.server.settings()["WHITECELL_SLACK_API"]) as client:
        pass
    with pytest.raises(TryLater):
        await client.upload(game.server.url, b"a picture")
