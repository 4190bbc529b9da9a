import pytest

from engine.core import limits
from tests.engine.rules.iwx import games
from tests.scripted import payloads


async def members(table):
    (stored,) = await table.stored()
    return {room: [person.name for person in stored.table.members(room)] for room in stored.table.rooms}


@pytest.mark.parametrize(
    ("seat", "rooms"),
    [
        ("blue", "engagement blue"),
        ("observer", "engagement"),
        *((seat, "engagement control") for seat in ("judge", "narrator", "timekeeper")),
        *((seat, "engagement control red") for seat in ("s2-red", "s3-red")),
        *((seat, "engagement control blue red") for seat in ("deputy", "green", "reality", "notetaker")),
    ],
)
async def test_each_seat_has_its_rooms(table, seat, rooms):
    await table.play(f"erin: new iwx\nerin: assign pat {seat}")
    assert [room for room, names in (await members(table)).items() if "pat" in names] == rooms.split()


async def test_only_the_lead_seats_people_in_control(table):
    await table.play(games.lobby() + "erin: assign dee deputy\ndee: assign ned red")
    for line in ("mal: join judge", "bob: assign bob judge", "dee: assign mal judge", "dee: replace jo mal"):
        assert "lead" in await table.refused(line)


async def test_swapping_sides_is_for_the_lead_alone_and_everyone_is_told(table):
    await table.play(games.lobby() + "bob: leave\njo: leave")
    assert "only the lead can move you" in await table.refused("bob: join red")
    assert "only the lead can move you" in await table.refused("jo: join red")
    assert (
        "bob joins RED. They sat in BLUE before."
        in (await table.play("erin: assign bob red")).to("room:engagement").text
    )


async def test_undo_does_not_forget_whose_secrets_someone_has_seen(table):
    await table.play(games.lobby() + "mal: join blue\nerin: undo")
    assert "mal" not in (await members(table))["blue"]
    await table.refused("mal: join red")


@pytest.mark.parametrize("closing", ["lock", "start"])
async def test_a_latecomer_needs_the_leads_consent(table, closing):
    await table.play(games.lobby() + f"erin: {closing}")
    heard = await table.attempt("ned: join red")
    assert "ned asks to join" in heard.to("room:control").text
    assert "ned" not in (await members(table))["red"]
    assert "no seat" in await table.refused("ned: board")


async def test_the_roster_is_seated_in_one_command(table):
    await table.play('erin: new iwx\nerin: roster blue=bob bea red="Rita Lee, ray" judge=jo s3-blue=jo lock=yes')
    assert (await members(table))["red"] == ["erin", "Rita Lee", "ray"]
    assert (await members(table))["blue"] == ["erin", "bob", "bea", "jo"]
    assert "Choose one" in await table.refused("erin: roster blue=ned red=ned")


async def test_a_lead_who_plays_keeps_the_housekeeping_and_loses_the_truth(table):
    await table.play("erin: new iwx\nerin: join blue\nrita: join red\nerin: start\nrita: propose Secret plan")
    assert (await members(table))["control"] == []
    heard = await table.play("erin: pause\nerin: board\nerin: log full=yes\nerin: replace rita ray")
    assert "BLUE board" in heard.to("reply:erin").text
    assert "Secret plan" not in heard.to("reply:erin", "dm:erin", "room:blue").text
    for line in ("erin: undo", "erin: inject to=all Hello", "erin: approve R1"):
        assert "gave that up" in await table.refused(line)


async def test_a_server_administrator_can_hand_over_or_close_a_game_and_nothing_more(table):
    await table.play(games.planning())
    admin = table.origin("ada", admin=True)
    for text in ("assign ada judge", "board", "next"):
        assert (await table.host.reception.typed(admin, text)).replies[0].notice.kind == "refusal"
    await table.host.reception.typed(admin, "assign jo lead")
    await table.play("jo: next")
    (asked,) = (await table.host.reception.typed(admin, "end")).replies
    await table.host.reception.pressed(admin, payloads(asked)["Yes, go ahead"])
    assert (await table.status("bob"))["stage"] == "over"


async def test_a_game_cannot_be_left_without_a_lead_or_started_without_players(table):
    await table.play("erin: new iwx\nbob: join blue")
    assert "Hand it over" in await table.refused("erin: leave")
    assert "Nobody is on RED" in await table.refused("erin: start")


async def test_a_full_game_names_its_limit(table, monkeypatch):
    monkeypatch.setattr(limits, "PEOPLE", 7)
    await table.play(games.lobby())
    assert "7 people" in await table.refused("ned: join red")
