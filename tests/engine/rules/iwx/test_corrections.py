from engine.rules.iwx.planning import action_cards
from tests.engine.rules.iwx import games


async def test_the_lead_hands_over_the_floor(table):
    await table.play(games.presenting() + "erin: floor bea")
    assert "Only bea" in await table.refused("bob: done")
    await table.play("bea: done\nrita: done\nray: argue One\nerin: floor rita\nrita: argue Two")


async def test_a_replacement_gets_the_floor_and_a_pending_roll(table):
    await table.play(games.rolling() + "erin: replace bob ned")
    await table.refused("bob: roll")
    assert (await table.play("ned: roll")).kind("outcome")


async def test_when_a_presenter_leaves_a_teammate_carries_on(table):
    await table.play(games.presenting() + "bob: leave\nbea: done")
    assert (await table.status("bea"))["phase"] == "prepare-rebuttal"


async def test_an_action_moved_later_goes_on_from_where_it_stopped(table):
    await table.play(games.rebutting() + "ray: argue Kept\nerin: postpone")
    assert not (await table.play("wait 10m")).kind("clock")
    heard = await table.play("erin: next\nerin: next skip=yes\nwait 5m")
    assert [data["action"] for data in heard.kind("presentation").data] == ["RED 1", "BLUE 1"]
    assert [data["phase"] for data in heard.kind("clock").data] == ["present", "rebut", "prepare-counter", "counter"]
    assert "Kept" in heard.kind("scoring").text


async def test_reopening_a_phase_keeps_arguments_and_sheets(table):
    await table.play(games.rebutting() + "ray: argue First\nwait 5m\njo: score 4 2 0")
    heard = await table.play("erin: reopen rebut 30s\nray: argue Second\nwait 3m30s\nerin: announce")
    assert heard.kind("clock").data[0].items() >= {"phase": "rebut", "seconds": 30}.items()
    assert "1. First\n2. Second" in heard.kind("scoring").text
    assert heard.kind("target")[0].data["target"] == 9


async def test_a_rolled_action_cannot_be_reopened(table):
    await table.play(games.narrating())
    assert "correct" in await table.refused("erin: reopen scoring")


async def test_a_corrected_score_is_read_against_the_same_dice(table):
    await table.play(games.narrating() + "erin: narrate It works\nerin: next")
    heard = await table.play("erin: correct action=BLUE 1 judge=jo difficulty=10")
    assert heard.kind("outcome")[0].data.items() >= {"dice": [4, 4, 2], "target": 11, "level": "near-miss"}.items()
    assert (await table.status("bob"))["phase"] == "present"


async def test_a_corrected_narration_is_edited_in_place_and_in_the_summary(table):
    await table.play(games.narrating() + "erin: narrate The rode is clear")
    (story,) = (await table.play("erin: correct narration=The road is clear")).kind("narration")
    assert story.edit and "The road is clear" in story.text
    summary = (await table.play("erin: next\nerin: next skip=yes")).kind("summary").text
    assert "road is clear" in summary and "rode" not in summary


async def test_a_first_result_is_not_called_last_time_on_the_teams_card(table):
    await table.play(games.narrating())
    play = await games.look(table)
    action_cards.offer_product(play, play.state.actions["B1"])
    shown = play.notices[-1].card.model_dump_json()
    assert "It is BLUE 1" in shown and "Last time" not in shown


async def test_the_room_is_told_of_each_correction_to_the_action_in_hand(table):
    assert not (await table.play(games.rolling())).kind("corrected")
    for script in ("erin: correct difficulty=9", "dice 4 4 2\nbob: roll\nerin: correct difficulty=2"):
        (news,) = (await table.play(script)).kind("corrected")
        assert news.to == "room:engagement" and not news.edit and "BLUE 1 is corrected" in news.text
