"""Where Slack is not as one would assume."""

import pytest

from bot.slack import doctor
from engine.core import notices
from engine.core.cards import Attachment, Picture, card, said

BLUE = notices.side("blue")
PUBLIC = ("channels:join", "channels:read", "channels:history")


async def test_a_long_brief_is_shown_whole(game):
    brief = "The river is rising. " * 60 + "Hold the bridge."
    await game.post(BLUE, card("Brief", said(brief)))
    assert game.posted(brief)


async def test_with_uploads_off_a_board_is_described(game):
    game.server.allow_uploads(False)
    await game.type("bob", "board")
    assert [message["readers"] for message in game.posted("I cannot attach the picture here. It shows: ")] == [["bob"]]


async def test_a_workspace_that_takes_only_pictures_gets_them(game, monkeypatch):
    monkeypatch.setattr(game.host.catalogue, "paint", lambda *_: b"picture")
    game.server.fail("getUploadURL", "file_uploads_except_images_disabled", -1, saying="leaflet.txt")
    await game.host.store.keep_file("digest", b"Stay home")
    picture = Picture(painter="any", name="coast.png", alt="The coast", view={})
    await game.post(
        BLUE, card(None, "Both", pictures=[picture], attachments=[Attachment(hash="digest", name="leaflet.txt")])
    )
    assert ["coast.png"] in [message["files"] for message in game.server.seen("bob")]
    assert game.posted("I cannot attach this file here: leaflet.txt") and not game.posted("It shows")


async def test_a_large_workspace_takes_people_from_mentions_and_pickers_and_is_not_listed_again(club):
    await club.introduce("erin", "bob", "rita")
    await club.type("erin", "new iwx")
    club.server.add_crowd(6_000)
    club.server.rates = {"users.list": (20, 60)}
    await club.type("erin", "assign bob blue")
    assert "Mention them with @" in club.last("erin")["text"]
    listed = club.server.calls.count("users.list")
    await club.type("erin", f"assign {club.server.mention('bob')} blue")
    await club.press("erin", "Seat the roster")
    await club.fill("erin", {"red": ["rita"]})
    await club.type("erin", "assign bob observer")
    assert {person.name: person.side for person in (await club.table()).people.values() if person.seated} == {
        "erin": None,
        "bob": None,
        "rita": "red",
    }
    assert not club.server.throttled and club.server.calls.count("users.list") == listed


async def test_a_lobby_card_whose_reply_is_lost_is_posted_once(club):
    await club.introduce("erin")
    club.server.fail(club.posting, "lost", saying="Join BLUE")
    await club.type("erin", "new iwx")
    await club.recover()
    assert len([message for message in club.server.seen("erin") if message["place"] == "general"]) == 1


async def test_an_install_without_the_public_scopes_still_plays(club):
    club.server.scopes = [scope for scope in club.server.scopes if scope not in PUBLIC]
    await club.restart()
    club.server.fail(club.posting, "cut", saying="Join BLUE")
    await club.introduce("erin", "bob")
    await club.type("erin", "new iwx")
    await club.recover()
    await club.press("bob", "Join BLUE")
    await club.type("erin", "inject to=blue Still playing")
    assert ["bob", "erin"] in [message["readers"] for message in club.posted("Still playing")]
    assert not club.posted("needs a person") and not club.posted("goes on without")
    findings = await doctor.examine(*club.server.settings().values())
    assert all(finding.ok for finding in findings) and any("channels:join" in finding.text for finding in findings)


@pytest.mark.parametrize("older", [False, True], ids=["new-install", "older-install"])
async def test_a_room_that_was_made_public_gets_no_more_secrets(game, older):
    game.server.scopes = [scope for scope in game.server.scopes if not (older and scope in PUBLIC)]
    game.server.make_public(game.channel("blue"))
    await game.restart()
    await game.post(BLUE, card(None, "The next secret"))
    assert [message["readers"] for message in game.posted("The next secret")] == [["bob", "erin"]]
    assert game.posted("made BLUE's room public")
