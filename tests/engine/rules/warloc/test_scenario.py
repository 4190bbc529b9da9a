import re

import pytest

from bot.files.scenarios import ScenarioError, read_scenario, shipped_scenario
from bot.offline.simulation import play_out, set_table
from engine.rules.warloc.rules import RULES
from engine.rules.warloc.scenario import Scenario

STARTER = shipped_scenario("warloc", "starter").decode()


def read(text):
    return read_scenario(text.encode(), Scenario)


def test_the_starter_plays_to_its_end_on_its_own_map_and_clock():
    played = play_out(set_table(RULES, read(STARTER), [], {}, "1"))
    assert (played.refusal, played.play.game.stage, played.play.options.rounds) == (None, "over", 4)


def test_hex_numbers_need_neither_quotes_nor_their_leading_zero():
    clean = read(STARTER)
    for spelling in (r"0\1", r"\1"):
        loose = read(re.sub(r'"0(\d{3})"', spelling, STARTER))
        assert (RULES.set_up(loose, None), loose.chart.roads) == (RULES.set_up(clean, None), clean.chart.roads)
        assert loose.chart.towns == clean.chart.towns


@pytest.mark.parametrize(
    ("right", "wrong", "why"),
    [
        ("~...#...^^", "~...#...^", "Row 2 of the terrain has 10 hexes, and row 1 has 9"),
        ("~...#...^^", "~...#...^x", '"x"'),
        ("~zzzzzzzzz", "~zzzzzzzz.", "The DMZ (z) must run from edge to edge"),
        ("objective: Arden", "objective: Ardan", "Did you mean Arden"),
        ('at: "0310"', 'at: "0110"', "Westport is in the water"),
        ("[Westport, Arden]", "[Westport, 1409]", "1409 is off the map"),
        ("[Westport, Arden]", "[Westport, 0111]", "This road leaves the land"),
        ('at: "0406"', 'at: "0606"', "both start in 0606"),
        ('at: "0406"', 'at: "0404"', "BLUE's side of the DMZ"),
        ("id: INF2", "id: inf1", "Two places or counters"),
        ("id: INF2", "id: DONE", "a word that orders use"),
        ("at: Arden, garrison", "at: Millford, garrison", "garrison of Arden"),
        ("fire: [6, 4], ", "", "need a fire value"),
        ("power: [8, 6]", "power: [8, 6, 4]", "Give one number, or two"),
        ("ground: [7, 5], ", "", "needs ground above 0 to fly cas"),
        ('"0802", installation: airbase', '"0802", installation: port', "must be an airbase"),
        ("installation: command", "installation: command, affects: [Guards]", "is in the group"),
    ],
)
def test_a_mistake_is_reported_with_its_line(right, wrong, why):
    with pytest.raises(ScenarioError) as error:
        read(STARTER.replace(right, wrong))
    assert [problem for problem in error.value.problems if why in problem.message and "line" in problem.where]
