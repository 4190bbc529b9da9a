from tests.engine.core.by_message.games import DAY, started


async def test_a_sequel_keeps_the_people_rooms_schedule_and_trackers(table):
    first = await table.play(started("phase=2d") + "erin: carry morale 10\nal: acquire R1\nerin: end winner=red")
    (before,) = await table.stored()
    second = await table.play("erin: sequel\nerin: carry morale add=-3\nerin: start")
    (after,) = await table.stored()
    assert (after.table.id, after.table.sites) == (before.table.id, before.table.sites)
    assert second.kind("clock").data == [{"phase": "orders", "seconds": 2 * DAY}]
    assert first.kind("start").data != second.kind("start").data, "the last game's seed is public"
    assert not [message for message in second if message.edit and message.kind != "panel"]
    assert "R1" not in (await table.play("al: log")).text
    await table.play("erin: end")
    standings = await table.play("bo: standings")
    assert standings.data == [{"game": 2, "wins": {"red": 1}, "trackers": {"morale": 7}}]
    assert "1. al: 3 points (1 won, 1 drawn)\n2. bo: 1 point (1 drawn, 1 lost)" in standings.text


async def test_undo_never_reaches_back_into_a_finished_game(table):
    await table.play(started() + "erin: end\nerin: sequel")
    assert "nothing left to undo" in await table.refused("erin: undo")


async def test_a_sequel_needs_a_finished_game_and_a_real_scenario(table):
    await table.play(started())
    assert "under way" in await table.refused("erin: sequel")
    await table.play("erin: end")
    assert "can be" in await table.refused("erin: sequel nonesuch")
    assert "Only the lead" in await table.refused("al: sequel")


async def test_a_tracker_needs_one_clear_change(table):
    await table.play(started())
    assert "no such tracker" in await table.refused("erin: carry morale add=1")
    assert "Give one of" in await table.refused("erin: carry morale 3 add=1")
