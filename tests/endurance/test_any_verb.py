"""See `Monkey` for what is checked after each command. `make soak` plays more games, and longer."""

import pytest

from bot.cli.catalogue import CATALOGUE
from engine.core.people import Viewer
from tests.endurance.monkey import rampage


@pytest.mark.parametrize("rules", CATALOGUE.names)
async def test_any_verb_from_any_person_at_any_moment_leaves_a_sound_game(rules):
    counts = await rampage(rules, seed="0", steps=70)
    assert 0 < counts["refusals"] < counts["commands"]


async def test_a_view_that_knows_too_much_is_caught(monkeypatch):
    monkeypatch.setattr(Viewer, "knows", lambda viewer, side: True)
    with pytest.raises(AssertionError, match="was told nothing, yet sees"):
        await rampage("iwx", seed="0", steps=200)
