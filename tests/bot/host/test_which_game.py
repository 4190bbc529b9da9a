"""The host finds a command's game by what the verb declares, under any of its names."""

import pytest

from tests.endurance.club import club_at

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


async def test_someone_with_one_game_has_it_found_without_a_look_at_its_neighbours(tmp_path, monkeypatch):
    async with club_at(tmp_path / "games.db") as club:
        theirs, _ = [await club.found("cyberwar", "scenario=starter", prefix=prefix) for prefix in ("a-", "b-")]
        listings, listed = club.store.listings, set()

        async def note_what_is_listed(*arguments, **named):
            listed.update(game.id for game in await listings(*arguments, **named))
            return await listings(*arguments, **named)

        monkeypatch.setattr(club.store, "listings", note_what_is_listed)
        (reply,) = (await club.order("a-lead", "status")).replies
        assert listed == {reply.table_id} == {theirs}
