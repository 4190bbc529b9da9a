"""The host finds a command's game by what the verb declares, under any of its names."""

import pytest

FINISHED = "erin: new cyberwar players=2 rounds=2 name=Old\nerin: fill level=random\nerin: start\n"


@pytest.mark.parametrize("word", ["sequel", "rematch"])
async def test_a_verb_for_finished_games_passes_over_one_that_is_not(table, word):
    await table.play(f"{FINISHED}erin: new iwx name=New")
    assert "Game 2" in (await table.play(f"erin@dm: {word}")).text


@pytest.mark.parametrize("word", ["export", "review", "aar"])
async def test_a_verb_that_outlives_the_rooms_finds_an_archived_game(table, word):
    await table.play(f"{FINISHED}erin: archive")
    assert "The review" in (await table.play(f"erin@dm: {word}")).text
    assert "not in a game" in await table.refused("erin@dm: status")
