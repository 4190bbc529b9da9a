"""A glance stands in for a view, so it must show exactly what that does."""

from dataclasses import fields

from engine.core.people import eyes_of
from engine.rules.iwx.view import glance_at, view_of
from tests.endurance.club import club_at


async def test_all_through_a_turn_a_glance_shows_each_seat_its_view_and_no_more(tmp_path):
    async with club_at(tmp_path / "games.db") as club:
        game, secrets = await club.found("iwx", "turns=1"), 0

        def compare(play):
            nonlocal secrets
            for viewer in (*(one.viewer for one in play.table.people.values()), eyes_of("engagement")):
                view, glance = view_of(play, viewer), glance_at(play, viewer)
                assert {one.name: getattr(glance, one.name) for one in fields(view)} == vars(view)
                secrets += len(play.state.actions) - len(view.actions)

        await club.play_on(game, until=compare)
        assert secrets
