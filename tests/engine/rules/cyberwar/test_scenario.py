import pytest

from bot.files.scenarios import ScenarioError, read_scenario, shipped_scenario
from engine.rules.cyberwar.rounds import opening_position
from engine.rules.cyberwar.rules import RULES
from engine.rules.cyberwar.scenario import Scenario
from tests.engine.rules.cyberwar.games import Match, sheet

HEAD = "rules: cyberwar\ntitle: Test\nsides:\n"


def test_the_starter_scenario_sets_up_its_position():
    state = opening_position(read_scenario(shipped_scenario("cyberwar", "starter"), Scenario), ["red", "green"])
    assert (state.owned("red"), state.exploited("green")) == (["R1", "R2", "R3"], ["R3"])
    assert state.players["green"].research["exploitation"] == 4


def test_case_and_american_spelling_make_no_difference():
    scenario = read_scenario(f"{HEAD}  RED: {{servers: {{r1: 2}}, research: {{Defense: 4}}}}".encode(), Scenario)
    assert (scenario.sides["red"].servers, scenario.sides["red"].research) == ({"R1": 2}, {"defence": 4})


@pytest.mark.parametrize(
    ("sides", "problem"),
    [
        ("  red: {servers: {R0: 1}}", "“R0” is not a server"),
        ("  red: {servers: {R1: 5}}", "4"),
        ("  pink: {}", "“pink” is not allowed here"),
        ("  red: {servers: {R1: 1}}\n  blue: {servers: {R1: 1}}", "Both red and blue start with R1"),
        ("  red: {servers: {R1: 1}, exploits: [R1]}", "both owns and exploits R1"),
    ],
)
def test_a_mistake_is_named(sides, problem):
    with pytest.raises(ScenarioError, match=problem):
        read_scenario((HEAD + sides).encode(), Scenario)


async def test_a_round_too_short_to_play_is_refused(table):
    assert "at least 10 seconds" in await table.refused("erin: new cyberwar round-time=0s")


def test_an_inject_can_test_who_owns_a_server_and_how_many_each_side_has():
    match = Match({"red": "R1 R2", "green": sheet("G1", exploits="R2")}, players="2")
    match.round(red="deny R3")
    facts = RULES.facts(match.play)
    assert [facts[name] for name in ("r1", "r3", "r4")] == [["red"], ["destroyed"], ["nobody"]]
    assert [facts[name] for name in ("red-servers", "red-exploits", "green-servers", "green-exploits")] == [2, 0, 1, 1]
