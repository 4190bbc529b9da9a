from tests.engine.core.answers.games import START

ROOM = "talks+it+wards"


async def members(table, room):
    (stored,) = await table.stored()
    return sorted(person.name for person in stored.table.members(room)) if room in stored.table.rooms else None


async def test_a_room_opens_only_when_every_side_has_agreed(ward):
    await ward.play("ian: talk wards comms\nwes: talk it, comms")
    assert await members(ward, f"{ROOM}+comms") is None
    assert "wait for Communications" in await ward.refused("ian: talk comms wards")
    await ward.play("cy: talk with IT and wards")
    assert await members(ward, f"{ROOM}+comms") == ["cam", "cy", "ian", "uma", "wes"]


async def test_its_people_follow_the_seats_and_no_undo_closes_it(ward):
    await ward.play("uma: assign olga observer\numa: narrate Dawn.\nian: talk Clinical staff\nwes: talk it\numa: undo")
    assert await members(ward, ROOM) == ["ian", "uma", "wes"]
    await ward.play("uma: assign wes comms\numa: assign cy wards")
    assert await members(ward, ROOM) == ["cy", "ian", "uma"]
    assert [one.to for one in await ward.play(f"cy@{ROOM}: say Hello")] == [f"room:{ROOM}"]
    assert ROOM not in await ward.refused("wes: say room=nowhere Hello")


async def test_a_side_can_decline_and_the_asker_is_told(ward):
    heard = await ward.play("ian: talk wards\nwes: talk it agree=no")
    assert "Clinical staff declined the talks." in heard.to("room:it").text
    await ward.play("wes: talk it")
    assert await members(ward, ROOM) is None
    assert "another side" in await ward.refused("ian: talk it")


async def test_control_answers_only_for_a_side_that_nobody_plays(ward):
    await ward.play("ian: talk wards")
    assert "wait for Clinical staff" in await ward.refused("uma: talk it wards")
    await ward.play("uma: assign wes none\numa: talk it wards")
    assert await members(ward, ROOM) == ["ian", "uma"]


async def test_in_dms_what_is_said_in_talks_reaches_their_people_and_says_where_it_was_said(table):
    await table.play(START.replace("tabletop", "tabletop rooms=dms", 1) + "ian: talk wards\nwes: talk it")
    heard = await table.play(f"wes: say room={ROOM} Hello")
    assert {one.to for one in heard} == {"dm:ian", "dm:wes", "dm:uma"}
    assert heard[0].text == "wes, in the talks room of IT and WARDS: Hello"
