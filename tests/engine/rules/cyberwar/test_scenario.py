import re
from pathlib import Path

import pytest

from bot.host.scenario_files import ScenarioError, read_scenario
from engine.rules.cyberwar.rounds import opening_position
from engine.rules.cyberwar.scenario import Scenario

HEAD = "rules: cyberwar\ntitle: Test\nsides:\n"


def test_the_scenario_in_the_docs_sets_up_its_position():
    page = (Path(__file__).parents[4] / "docs" / "cyberwar.md").read_text(encoding="utf-8")
    state = opening_position(
        read_scenario(re.search(r"```yaml\n(.*?)```", page, re.S)[1].encode(), Scenario), ["red", "green"]
    )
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
