"""A game that stays in memory between commands plays as one that is read from the store."""

import pytest

from bot.host.warm_games import WarmGames
from engine.core.refusal import Refusal
from engine.rules.iwx.rules import Iwx
from tests.endurance.club import LEAD, club_at, refusal_in, turn_of
from tests.scripted import on_both_stores
from tests.sharing import shared_in


@pytest.fixture
def database(tmp_path, new_database):
    return new_database(tmp_path)


@pytest.fixture
async def club(database):
    async with club_at(database) as opened:
        yield opened


async def planning(club):
    game = await club.found("iwx")
    await club.order(LEAD, "next", game)
    await club.order(LEAD, "extend 5m", game)
    return game


async def titles(club, game):
    return [action.plan.title for action in (await club.look(game)).state.actions.values()]


async def test_a_busy_game_is_read_only_by_those_who_look_and_they_keep_what_they_saw(club, monkeypatch):
    game, load, loads = await planning(club), club.store.load, []
    monkeypatch.setattr(club.store, "load", lambda table_id: loads.append(table_id) or load(table_id))
    await club.order("blue1", "propose Leaflets", game)
    seen = await club.look(game)
    await club.order("blue1", "propose Radio", game)
    assert loads == [game] and len(seen.state.actions) == 1


async def test_a_refusal_half_way_through_a_change_leaves_nothing_of_it(club, monkeypatch):
    game = await planning(club)

    def refuse(rules, play):
        raise Refusal("Not after all.")

    with monkeypatch.context() as patch:
        patch.setattr(Iwx, "carry_on", refuse)
        assert "Not after all" in refusal_in(await club.say("blue1", "propose Leaflets", game))
    await club.order("blue1", "propose Radio", game)
    assert await titles(club, game) == ["Radio"]


@on_both_stores
async def test_what_another_process_did_meanwhile_is_known_even_to_a_refusal(club, database):
    game = await planning(club)
    async with club_at(database) as other:
        await other.order("blue1", "propose Leaflets", game)
    await club.order("blue1", "withdraw B1", game)
    assert await titles(club, game) == []


async def test_two_turns_give_the_same_record_warm_and_cold(tmp_path, monkeypatch):
    async def played(name):
        async with club_at(tmp_path / name) as club:
            game = await club.found("iwx")
            await club.play_on(game, until=lambda play: turn_of(play) == 3)
            return await club.store.events(game), (await club.look(game)).state

    warm = await played("warm.db")
    monkeypatch.setattr(WarmGames, "take", lambda self, table_id: None)
    assert await played("cold.db") == warm


async def test_the_check_that_every_test_makes_finds_a_list_in_two_places(club):
    play = await club.look(await planning(club))
    assert not shared_in(play)
    play.state.queue = play.state.approved
    assert shared_in(play) == ["iwx: state.approved = state.queue"]
