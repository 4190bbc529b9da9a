"""Narration, the storyline and the end of the game."""

import pytest

from engine.core.machine import NeedsForm
from engine.rules.iwx.rules import RULES
from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import Match, rule, scenario

DEFAULT = scenario("default")
STORIES = """
erin: story full performance="Leaflets fell" effect="The road empties" impact="The Marines gain a day"
erin: story failure performance="Wind took them" effect="Nobody moves"
"""


@rule("2.4.3.8.3.2", "2.4.3.9.1")
def test_the_story_for_the_result_is_offered_to_edit_and_told_in_four_parts():
    game = Match(games.rolling() + STORIES)
    heard = game.play("dice 4 4 2\nbob: roll")
    assert "Leaflets fell" in heard.to("room:control").text
    assert "Wind" not in heard.text
    with pytest.raises(NeedsForm) as asked:
        game.play("erin: narrate")
    assert asked.value.form.values["impact"] == ["The Marines gain a day"]
    assert game.play("erin: recount").kind("narration").text.split("\n")[1:] == [
        "The target was 8 and the roll was 10: full success.",
        "Leaflets fell",
        "The road empties",
        "The Marines gain a day",
    ]
    assert "told already" in game.refused("erin: recount")


@rule("2.4.3.9.1b", "2.4.3.12", "2.4.4", "2.5", "2.5.1", "2.5.2", "2.5.3", "2.5.4")
@pytest.mark.parametrize("hold", [True, False])
def test_the_impact_may_be_held_and_is_always_in_step_5(hold):
    game = Match(games.rolling(f"hold-impact={hold}") + STORIES + "dice 4 4 2\nbob: roll")
    assert ("gain a day" in game.play("erin: recount").to("room:engagement").text) != hold
    heard = game.play("erin: next skip=yes\n" * 2).to("room:engagement")
    assert "gain a day" in heard.kind("summary").text
    assert "Plan only on what your side would have seen" in heard.text


@rule("2.4.3.9.1a", "2.4.3.9.1c")
@pytest.mark.parametrize(("dice", "guidance"), [("6 6 6", "all that they asked for and more"), ("1 1 1", "backfire")])
def test_the_narrator_is_guided_through_an_extreme_result(dice, guidance):
    game = Match(games.rolling("critical=dice astounding=dice") + STORIES)
    call = game.play(f"dice {dice}\nbob: roll").to("room:control").text
    assert guidance in call
    assert "Prepared:" in call, "the nearest story serves"


def test_a_narration_in_a_characters_name_keeps_it_when_corrected():
    game = Match(games.narrating())
    (told,) = game.play('erin: narrate as="The mayor" The road is clear').kind("narration")
    assert (told.text.split("\n")[0], told.data["as"]) == ("What came of BLUE 1, from The mayor", "The mayor")
    assert "from The mayor (corrected)" in game.play("erin: correct narration=Nearly").kind("narration").text


@rule("2.5.5", "2.6.1", "3.4.5")
@pytest.mark.parametrize("track", ["expected", "blue", "red"])
def test_the_next_turn_follows_the_chosen_track(track):
    game = Match(games.results())
    assert not game.play(f"erin: storyline {track}").to("room:engagement", "room:blue", "room:red")
    assert DEFAULT.turn(2, track).situation in game.play("erin: next").kind("situation").text


@rule("2.6.1.1", "3.7")
@pytest.mark.parametrize(
    ("steer", "scene", "turns"),
    [("move=skip", 3, 5), ("move=repeat", 1, 7), ("turns=7", 2, 7), ("move=skip turns=6", 3, 6)],
)
def test_a_turn_is_skipped_repeated_or_added(steer, scene, turns):
    game = Match(games.planning() + "erin: next\n" * 3 + f"erin: storyline {steer}")
    assert f"Turn 2 of {turns}: {DEFAULT.turn(scene).title}" in game.play("erin: next").kind("situation").text


@rule("2.5.5.1")
def test_the_winning_team_is_apart_from_the_winning_side_and_gets_certificates():
    game = Match(games.results("turns=1"))
    assert not game.play("erin: winner red side=blue They cost BLUE a day").to("room:engagement")
    heard = game.play('erin: award action=B1 title="Best plan"\nerin: next')
    assert heard.kind("result").data == [{"winner": "red"}]
    assert "BLUE prevails" in heard.kind("winners").text
    awards = [(data["person"], data["title"]) for data in heard.kind("award").data]
    assert awards == [("bob", "Best plan"), ("rita", "Winning team"), ("ray", "Winning team")]
    assert heard.kind("award").text.count("Picture: ") == 3


@rule("2.5.5.1a")
def test_the_winner_and_the_awards_can_be_held_for_the_review():
    game = Match(games.results("withhold=yes"))
    heard = game.play("erin: award bea Best rebuttal\nerin: end winner=blue")
    assert heard.kind("result").data == [{"winner": None}]
    assert not heard.kind("award")
    heard = game.play("erin: declare")
    assert heard.kind("result").data == [{"winner": "blue"}]
    assert heard.kind("award").data[0]["person"] == "bea"


def test_an_injects_condition_can_test_results_and_trackers():
    game = Match(games.results() + "erin: will red to 4")
    facts = RULES.facts(game.game)
    assert (facts["red will"], facts["blue successes"], facts["red successes"]) == (4, 1, 0)
    assert (facts["b1"], facts["red 1"]) == (["full", "success"], ["failure", "failure"])


@rule("2.6.1.2", "3.4.6")
async def test_a_scenarios_inject_comes_in_step_1_with_each_sides_version(table):
    await table.play(games.planning() + "erin: next\n" * 3)
    heard = (await table.play("erin: next")).kind("inject")
    blue, red = (heard.to(f"room:{side}").text for side in ("blue", "red"))
    assert "A boat is missing" in blue
    assert "A boat is missing" in red
    assert ("helicopters" in blue, "helicopters" in red) == (True, False)
