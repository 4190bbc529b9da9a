import pytest

from engine.core import notices
from engine.core.cards import card

ROOMS = {"engagement": ["bob", "erin", "rita"], "control": ["erin"], "blue": ["bob", "erin"], "red": ["erin", "rita"]}
LAYOUT = {
    ("category", "Tide", None): [],
    **{("text", room, "Tide"): people for room, people in ROOMS.items()},
    **{("voice", f"{room}-voice", "Tide"): people for room, people in ROOMS.items()},
}


def layout(driver, server="Club"):
    rooms = driver.server.rooms(server)
    found = {(room["kind"], room["name"], room["category"]): room["readers"] for room in rooms}
    assert len(found) == len(rooms)
    return found


async def test_each_room_has_a_text_and_a_voice_channel_private_from_the_first_call(game):
    assert layout(game) == LAYOUT
    assert {name for room in game.server.rooms() for name in room["first_readers"]} == {"erin"}


@pytest.mark.parametrize("away", [False, True], ids=["while-running", "while-away"])
@pytest.mark.parametrize("name", ["Tide", "red", "blue-voice"])
async def test_a_deleted_channel_heals_by_itself(game, name, away):
    if away:
        await game.stop()
    await game.server.delete_channel(name)
    if away:
        await game.start()
    await game.settle()
    assert layout(game) == LAYOUT


@pytest.mark.parametrize("user", ["rita", None], ids=["one-member", "everyone"])
async def test_access_given_by_hand_is_taken_back(game, user):
    await game.server.set_access("blue", user)
    await game.settle()
    assert layout(game) == LAYOUT
    assert bool(game.posted("Someone opened BLUE's room")) == (user is None)


async def test_whoever_loses_a_room_is_taken_out_of_its_call(game):
    await game.server.join_voice("bob", "blue-voice")
    await game.server.join_voice("erin", "blue-voice")
    await game.type("erin", "assign bob red")
    assert game.server.voices == {"bob": None, "erin": "blue-voice"}


async def test_rooms_that_one_category_cannot_hold_go_in_a_second_which_is_cleared_with_it(club):
    await club.introduce("erin")
    for command in ("new matrix", f"design Crowd sides={','.join(f'S{number}' for number in range(24))}", "start"):
        await club.type("erin", command)
    homes = [room["category"] for room in club.server.rooms() if room["kind"] != "category"]
    assert (len(homes), sorted(map(homes.count, set(homes)))) == (52, [2, 50])
    assert set(homes) == {"Crowd", "Crowd (2)"}
    await club.type("erin", "end")
    await club.press("erin", "Yes, go ahead")
    await club.type("erin", "archive")
    assert not club.server.rooms()


async def test_a_hundred_people_fit_in_a_room(club):
    people = [f"player{number}" for number in range(99)]
    await club.introduce("erin", *people)
    await club.type("erin", "new iwx")
    for half in (people[:50], people[50:]):
        await club.type("erin", f"roster observer={','.join(map(club.server.mention, half))}")
    assert [len(room["readers"]) for room in club.server.rooms() if "engagement" in room["name"]] == [100, 100]
    await club.post(notices.EVERYONE, card("All", (await club.table()).who(*(await club.table()).people, ping=True)))
    assert len({name for message in club.server.messages()[-2:] for name in message["pinged"]}) == 100


@pytest.mark.parametrize(("channels", "made"), [(491, True), (492, False), (498, False)])
async def test_a_full_server_is_told_before_anything_is_built(club, channels, made):
    await club.introduce("erin")
    club.server.add_channels(channels - 1)
    await club.type("erin", "new iwx")
    assert len(club.server.rooms()) == (9 if made else 0)
    assert made or f"the server has {channels} of the 500" in club.last("erin")["text"]


async def test_a_missing_permission_is_named_before_anything_is_built(club):
    await club.introduce("erin")
    club.server.set_bot_permissions(manage_roles=False, attach_files=False)
    await club.type("erin", "new iwx")
    assert "without Attach Files and Manage Roles" in club.last("erin")["text"]
    assert not club.server.rooms() and not await club.host.store.listings()


async def test_a_lobby_that_the_bot_cannot_see_is_refused(club):
    await club.introduce("erin")
    await club.server.set_access("general", "White Cell", allowed=False)
    await club.type("erin", "new iwx")
    assert "cannot post the lobby card in this channel" in club.last("erin")["text"]


async def test_a_game_does_without_pins_and_threads(club):
    club.server.set_bot_permissions(pin_messages=False, create_public_threads=False, move_members=False)
    await club.open_game()
    await club.post(notices.EVERYONE, card(None, "No strand"), thread="Turn 1 · BLUE 1")
    assert layout(club) == LAYOUT
    assert [message["text"] for message in club.posted("Turn 1 · BLUE 1")] == ["Turn 1 · BLUE 1\nNo strand"]


async def test_a_room_that_shuts_the_bot_out_is_reported_not_hammered_and_blocks_no_other(game):
    await game.server.set_access("blue", "White Cell", allowed=False)
    await game.type("erin", "inject to=all Storm warning")
    assert "dm:erin" in [message["place"] for message in game.posted("Discord does not let me set up BLUE's room")]
    assert {message["place"] for message in game.in_rooms("Storm warning")} == {"engagement", "red", "control"}
    calls = len(game.server.calls)
    await game.wait(30)
    assert len(game.server.calls) == calls
    await game.server.set_access("blue", "White Cell")
    await game.recover()
    assert "blue" in {message["place"] for message in game.in_rooms("Storm warning")}


@pytest.mark.parametrize(("player", "why"), [("ada", "an Administrator"), ("club-owner", "the owner")])
async def test_the_lead_is_warned_once_of_a_player_who_sees_everything(club, player, why):
    club.server.add_user("ada", "admin")
    await club.open_game(start=False)
    assert not club.posted("rooms=dms")
    await club.type("erin", f"assign {club.server.mention(player)} blue")
    await club.type("erin", f"assign {club.server.mention(player)} red")
    warnings = club.posted(f"{player} plays, and is {why}")
    assert sorted(message["place"] for message in warnings) == ["control", "dm:erin"]
    assert "rooms=dms" in warnings[0]["text"]


async def test_archive_clears_only_that_games_channels(game):
    await game.type("erin", "new iwx name=Second")
    await game.type("erin", "end game=Second")
    await game.press("erin", "Yes, go ahead")
    assert len(game.server.rooms()) == 18
    await game.type("erin", "archive game=Second")
    assert layout(game) == LAYOUT


async def test_games_run_in_several_servers(club):
    await club.stop()
    club.server.add_server("Staff")
    club.server.add_user("sam", "manager", "Staff")
    await club.start()
    await club.open_game()
    await club.server.command("sam", "new iwx name=Tide", server="Staff")
    await club.settle()
    assert layout(club) == LAYOUT
    assert {name for people in layout(club, "Staff").values() for name in people} == {"sam"}


async def test_an_archived_or_deleted_thread_does_not_stop_its_notices(game):
    await game.post(notices.EVERYONE, card(None, "Strand one"), thread="Turn 1", key="strand")
    game.server.archive_thread("Turn 1")
    await game.post(notices.EVERYONE, card(None, "Strand edited"), thread="Turn 1", key="strand")
    assert [message["text"] for message in game.posted("Strand")] == ["Strand edited"]
    await game.server.delete_channel("Turn 1")
    await game.post(notices.EVERYONE, card(None, "Strand anew"), thread="Turn 1", key="strand")
    assert [(message["thread"], message["text"]) for message in game.posted("Strand")] == [("Turn 1", "Strand anew")]
