import pytest

from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import Match, rule

pytestmark = rule("2.4.3.9.3")
FAIL = "1 2 2"


def held(game):
    return [len(game.state.rerolls[side]) for side in ("blue", "red")]


def test_by_default_there_are_none():
    game = Match(games.presenting() + games.adjudicated("bob", FAIL))
    assert "no rerolls" in game.refused("bob: reroll")
    assert "no rerolls" in game.refused("erin: give-reroll blue Good work")


def test_a_reroll_is_of_all_three_dice_for_your_own_failure_and_is_final():
    game = Match(games.presenting("rerolls=game") + games.adjudicated("bob", "2 2 3"))
    assert "Only bob" in game.refused("rita: reroll")
    (outcome,) = game.play("dice 1 1 2\nbob: reroll").kind("outcome").data
    assert (outcome["dice"], outcome["level"], held(game)) == ([1, 1, 2], "failure", [1, 2])
    assert "final" in game.refused("bob: reroll")
    game.play("erin: next\n" + games.adjudicated("rita"))
    assert "follows a failed roll" in game.refused("rita: reroll")


def test_moving_on_lets_the_roll_stand():
    game = Match(games.presenting("rerolls=game") + games.adjudicated("bob", FAIL))
    assert game.play("erin: next").kind("stands")
    assert held(game) == [2, 2]


@pytest.mark.parametrize(("policy", "counts"), [("game", [1, 1, 1]), ("day", [0, 0, 1]), ("turn", [0, 1, 1])])
def test_what_is_left_after_a_reroll_in_the_next_turn_and_on_the_next_day(policy, counts):
    game, seen = Match(games.presenting(f"rerolls={policy}") + games.adjudicated("bob", FAIL)), []
    for script in ("bob: reroll", "erin: next skip=yes\n" * 3, "erin: adjourn"):
        game.play(script)
        seen.append(held(game)[0])
    assert seen == counts
    assert held(game)[1] == (2 if policy == "game" else 1), "unused ones do not pile up"


@pytest.mark.parametrize(
    ("lasts", "counts"),
    [("action", [1, 0, 0, 0]), ("turn", [1, 1, 0, 0]), ("day", [1, 1, 1, 0]), ("game", [1, 1, 1, 1])],
)
def test_a_planning_rank_of_1_earns_one_for_a_time(lasts, counts):
    game, seen = Match(games.scoring(f"rerolls=plan-{lasts}")), []
    announce, onward = (
        "jo: score 4 1 0\nerin: announce",
        "erin: next\n" + games.adjudicated("rita") + "erin: next\n" * 2,
    )
    for script in (announce, "dice 6 6 6\nbob: roll", onward, "erin: adjourn"):
        game.play(script)
        seen.append(held(game))
    assert seen == [[count, 0] for count in counts]


@pytest.mark.parametrize(("sheet", "earned"), [("4 2 -1", 1), ("4 2 0", 0)])
def test_a_failure_against_8_or_less_earns_one_for_a_later_action(sheet, earned):
    game = Match(games.presenting("rerolls=bad-luck") + games.adjudicated("bob", FAIL, sheet))
    assert held(game) == [earned, 0]
    assert game.status("bob")["phase"] == "narration"


def test_a_side_that_ends_the_day_two_successes_behind_gets_one():
    assert held(Match(games.results("rerolls=luck-gap") + "erin: adjourn")) == [0, 0]
    again = "erin: next\nerin: next\nbea: propose More\nerin: next\nsam: approve B2\nerin: next\nerin: next\n"
    game = Match(games.results("rerolls=luck-gap") + again + games.adjudicated("bea") + "erin: adjourn")
    assert held(game) == [0, 1]


def test_control_awards_one_in_public():
    game = Match(games.planning("rerolls=granted"))
    assert "A fine answer" in game.play("erin: give-reroll red A fine answer").to("room:engagement").text
    assert held(game) == [0, 1]
