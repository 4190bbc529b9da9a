"""A refusal says what to do in a sentence, and has the button that does it."""

import contextlib

import pytest

from engine.core import machine
from engine.core.cards import Remediable
from engine.core.machine import NeedsForm
from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import Match


def remedies(game, line):
    with pytest.raises(Remediable) as refusal:
        game.play(line)
    return [button for button in refusal.value.buttons if button != machine.WHERE_ARE_WE]


@pytest.mark.parametrize(
    ("script", "line", "labels"),
    [
        (games.lobby(), "zoe: ready", ["Join a side"]),
        (games.lobby(), "erin: assign erin none", ["Hand the game over"]),
        (games.lobby(), "bob: recruit zoe", []),
        (games.lobby(), "erin: recruit zoe", ["Name a leader"]),
        (games.planning(), "bob: pause", ["Ask for a pause"]),
        (games.planning(), "bob: propose title=Radio uses=Submarine", ["See the list"]),
        (games.presenting(), "erin: announce", []),
        (games.presenting(), "erin: floor jo", ["Seat them"]),
        (games.scoring(), "erin: next", ["Pass over BLUE 1"]),
        (games.scoring(), "erin: announce", ["Score BLUE 1", "Announce with changes"]),
        (games.rolling(), "erin: announce", ["Make a correction"]),
        (games.rolling(), "jo: score 1 1 0", []),
        (games.narrating(), "erin: recount", ["Narrate it"]),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_refusal_offers_only_remedies_that_its_reader_can_use(script, line, labels):
    game, speaker = Match(script), line.partition(":")[0]
    offered = remedies(game, line)
    assert [button.label for button in offered] == labels
    for button in offered:
        with contextlib.suppress(NeedsForm):
            game.say(speaker, button.command, prompt=button.prompt, form=button.form)


async def test_a_script_is_given_the_remedy_as_a_command(table):
    await table.play(games.planning())
    assert "request pause" in await table.refused("bob: pause")
