import pytest

from tests.bot.files.zips import picture
from tests.engine.core.injects.games import SIDES, lobby, running, sent, times

LIST = "ID,Time,Type,From,To,Message\nA,+5m,challenge,Mayor,blue,Flood\nB,+6m,challenge,,blue,Fire\n"


@pytest.fixture
async def desk(table, attach):
    await table.play(running(attach(LIST)))
    return table


async def test_a_preview_reaches_nobody_else(desk):
    heard = await desk.play("erin: inject-show a")
    assert {message.to for message in heard} == {"reply:erin"}
    assert "From Mayor\nFlood" in heard.text and "due in 5 min" in heard.text


async def test_a_held_or_skipped_inject_stays_until_it_is_released(desk):
    assert sent(await desk.play("erin: inject-hold A\nerin: inject-skip B\nwait 10m"), "blue") == []
    assert sent(await desk.play("erin: inject-release A"), "blue") == ["Flood"]
    assert "sent already" in await desk.refused("erin: inject-send A")


async def test_an_edit_gives_a_new_time_and_a_version_for_one_side(desk):
    heard = await desk.play("erin: inject-edit A to=all when=+2m\nerin: inject-edit A side=red text=Rain\nwait 3m")
    assert (times(heard, "blue"), times(heard, "red"), sent(heard, "engagement")) == ({"Flood": 120}, {"Rain": 120}, [])


async def test_an_edit_that_cannot_be_read_changes_nothing(desk):
    for change, words in (("when=T+2", "ambiguous"), ("to=Blu", "not a side"), ("if=maybe", "not a condition")):
        assert words in await desk.refused(f"erin: inject-edit A {change}")


async def test_a_picture_goes_with_its_inject(new_table, attach):
    table = await new_table(pictures=True)
    await table.play(
        lobby() + f"erin: load confirm=yes {attach('ID,To,Message,Picture' + chr(10) + '1,red,Look,pier.png')}"
    )
    assert "has not been attached" in await table.refused("erin: inject-send 1")
    heard = await table.play(f"erin: inject-edit 1 {attach(picture(), 'pier.png')}\nerin: inject-send 1")
    assert [(m.to, len(m.files)) for m in heard.kind("inject")] == [("room:red", 1)]


async def test_control_sees_who_has_acknowledged(desk):
    await desk.play("erin: inject-send A to=all\nbob: acknowledge")
    assert "BLUE: bob; RED: not yet" in (await desk.play("erin: injects sent")).text


async def test_a_side_cannot_tell_that_the_other_has_had_an_inject(desk):
    before = await desk.refused("rita: acknowledge")
    await desk.play("erin: inject-send A")
    assert await desk.refused("rita: acknowledge") == before


async def test_control_sees_whether_challenges_are_balanced(desk):
    assert "BLUE gets 2 more than RED" in (await desk.play("erin: injects")).text
    heard = await desk.play("erin: inject-skip B\nerin: inject to=red type=challenge Mutiny\nerin: injects")
    assert "BLUE: 0 sent, 1 to come\nRED: 1 sent, 0 to come\nBalanced." in heard.text


@pytest.mark.parametrize("rules", SIDES)
async def test_control_can_speak_in_a_characters_name(table, rules):
    await table.play(lobby(rules) + "erin: start")
    heard = await table.play('erin: inject to=all from="Radio Côte" Rain\nerin: narrate as="The mayor" Stay indoors')
    assert "From Radio Côte" in heard.kind("inject").to("room:engagement").text
    assert "from The mayor" in heard.kind("narration").to("room:engagement").text
