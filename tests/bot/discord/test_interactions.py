import asyncio
import re

import pytest

from bot.chat import tasks
from bot.files.uploads import Upload


@pytest.mark.parametrize(("role", "may"), [("member", False), ("manager", True), ("steward", True), ("admin", True)])
async def test_who_may_start_a_game_is_a_server_permission(club, role, may):
    club.server.add_user("pat", role)
    await club.type("pat", "new iwx")
    assert len(await club.host.store.listings()) == may
    assert may or "Ask an administrator for the Manage Channels permission" in club.last("pat")["text"]


@pytest.mark.parametrize(("role", "may"), [("manager", False), ("steward", True), ("admin", True)])
async def test_an_administrator_can_take_over_when_the_lead_has_left(game, role, may):
    game.server.add_user("pat", role)
    game.server.remove_user("erin")
    await game.type("pat", f"assign {game.server.mention('pat')} lead")
    assert (await game.table()).lead.name == ("pat" if may else "erin")


async def test_someone_who_has_left_the_server_can_be_replaced(game):
    bob = game.server.mention("bob")
    game.server.remove_user("bob")
    await game.restart()
    await game.type("erin", f"replace {bob} {game.server.mention('oscar')}")
    assert game.posted("oscar takes over from bob")


async def test_a_name_must_be_exact_and_one_persons(game):
    game.server.add_user("sam1", nick="Sam")
    game.server.add_user("sam2", nick="Sam")
    for name in ("Sam", "osc", game.server.mention("White Cell")):
        await game.type("erin", f"assign {name} judge")
        assert "I do not know who" in game.last("erin")["text"]
    await game.type("erin", "assign sam2 judge")
    await game.type("sam2", "status", "dm")
    await game.type("sam2", "say Hello", "dm")
    assert game.posted("Sam: Hello")


async def test_completion_offers_what_the_person_may_do_now(game):
    assert "propose" in await game.server.suggestions("bob", "pro")
    assert "next" in await game.server.suggestions("erin", "", root="excon")
    assert "next" not in await game.server.suggestions("bob", "")
    assert await game.server.suggestions("bob", "say " + "x" * 200) == []


async def test_the_slash_commands_are_registered_only_when_they_change(club):
    await club.restart()
    assert sum(call.startswith("PUT /applications") for call in club.server.calls) == 1
    club.server.commands[0]["description"] = "From an older version"
    await club.restart()
    assert sum(call.startswith("PUT /applications") for call in club.server.calls) == 2


async def test_a_slash_command_takes_a_file_and_works_in_a_dm(game):
    assert await game.server.command("bob", "propose Radio net", "dm", [("leaflet.txt", b"Stay home")])
    await game.settle()
    assert "leaflet.txt" in [name for shown in await game.seen("erin") for name in shown.files]


async def test_a_dm_too_long_for_discord_arrives_as_its_file(game):
    await game.type("bob", f"propose\ntitle: snake\\_case\neffect: {'calm ' * 500}end", "dm")
    assert [message for message in game.posted("calm end") if message["place"] == "blue" and not message["files"]]
    await game.type("bob", "propose title=snake\\_case", "dm")
    assert game.posted("snake_case")


async def editing(game):
    """A form of several pages."""
    await game.type("bob", "propose Untitled")
    await game.type("bob", "edit B1")


async def test_a_first_proposal_is_one_page_and_a_teammate_adds_the_rest(game):
    await game.type("bob", "propose")
    assert game.server.form("bob")["title"] == "Propose an action"
    await game.submit("bob", {"title": ["Radio net"], "reason": ["It is trusted"]})
    await game.type("erin", "assign oscar blue")
    await game.press("oscar", "Add details to B1")
    await game.fill("oscar", {"purpose": ["Open the road"]})
    assert [card for card in game.posted("Open the road") if "It is trusted" in card["text"]]


async def test_a_title_alone_can_be_sent_from_the_first_page_and_only_once(game):
    await editing(game)
    await game.submit("bob", {"title": ["Radio net"]})
    assert game.last("bob")["buttons"] == ["Next page", "Send it as it is", "Back to page 1"]
    assert not game.posted("Radio net")
    await game.restart()
    assert all(await asyncio.gather(*(game.server.press("bob", "Send it as it is") for _ in range(2))))
    await game.settle()
    assert game.posted("Radio net") and len(game.posted("Saved B1")) == 2
    assert not [shown for shown in await game.seen("bob") if "Next page" in shown.buttons]


async def test_an_earlier_page_keeps_its_text(game):
    await editing(game)
    await game.submit("bob", {"title": ["Radio net"]})
    await game.press("bob", "Next page")
    assert re.search(r"\(2/\d\)$", game.server.form("bob")["title"])
    await game.submit("bob", {})
    await game.press("bob", "Back to page 1")
    assert game.server.form("bob")["inputs"]["title"]["value"] == ["Radio net"]


async def test_a_form_that_has_expired_hands_back_its_text(game):
    await game.type("bob", "propose")
    await game.host.store.forget_stashed(game.now + 1)
    await game.submit("bob", {"title": ["Radio net"]})
    assert "expired" in game.last("bob")["text"] and "Radio net" in game.last("bob")["text"]


async def test_a_form_that_comes_too_late_waits_behind_a_button(game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(tasks, "PATIENCE", 0.01)
        async with game.host.ledger.lock((await game.table()).id):
            assert await game.server.command("bob", "propose")
        await game.settle()
    await game.press("bob", "Open the form")
    await game.fill("bob", {"title": ["Radio net"]}, [Upload("leaflet.txt", b"Stay home")])
    assert game.posted("Radio net")


async def test_in_a_dm_people_are_typed_because_there_is_nobody_to_pick(game):
    await game.type("erin", "assign", "dm")
    await game.press("erin", "Open the form")
    assert game.server.form("erin")["inputs"]["person"]["kind"] == "text"
    await game.fill("erin", {"person": ["oscar"], "seat": ["judge"]})
    assert game.posted("oscar joins control as judge")


@pytest.mark.parametrize("how", ["lost", "503"])
async def test_an_answer_that_fails_once_is_shown_once(game, how):
    game.server.fail("/callback", how)
    await game.type("bob", "nonsense")
    assert len(game.posted("I do not know the verb")) == 1


async def test_a_countdown_uses_discords_own_clock(game):
    ends_at = (await game.table()).game.clock.next_alarm()
    (panel,) = game.panels()
    assert int(re.search(r"<t:(\d+):R>", panel["raw"])[1]) >= ends_at.at
    await game.type("erin", "pause")
    assert "<t:" not in game.panels()[0]["raw"]


async def test_unsent_text_on_a_later_page_is_not_sent_unseen_and_can_be_thrown_away(game):
    await editing(game)
    await game.submit("bob", {"title": ["Old idea"]})
    await game.press("bob", "Next page")
    await game.submit("bob", {"purpose": ["Old purpose"]})
    await game.type("bob", "edit B1")
    await game.submit("bob", {"title": ["New idea"]})
    assert game.last("bob")["buttons"] == ["Next page", "Back to page 1", "Start afresh"]
    await game.press("bob", "Start afresh")
    await game.fill("bob", {"title": ["New idea"]})
    assert game.posted("New idea") and not game.posted("Old purpose")
