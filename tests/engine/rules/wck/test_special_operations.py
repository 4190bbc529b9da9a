"""Section 12."""

from pathlib import Path

import pytest

from tests.engine.rules.wck.games import Match, unit

POOL = {"team": "2A pool special-forces"}


def test_12_1_special_forces_are_stealthy_and_add_nothing_to_an_ordinary_attack():
    match = Match({"inf": "4B n2", "team": "2A n2 special-forces"}, {"foe": "4B n2", "spy": "2A n1 special-forces"})
    assert "4 to 4" in match.say("blue", "odds attack @inf")
    assert match.view("blue").stacks[match.stack("spy").id].face is None


def test_12_2_they_take_no_room():
    teams = {f"team{number}": "2A n1 special-forces" for number in range(3)}
    match = Match({**teams, "town": "4B n2 infantry army"}, areas={"n2": "city"}, settings={"stacking": 4})
    match.say("blue", "move @team0 n2")
    assert {match.where(key) for key in teams} == {"n2"}


@pytest.mark.parametrize("terrain", ["city", "tunnels"])
def test_12_3_they_are_inserted_anywhere_but_an_occupied_city_or_tunnels(terrain):
    match = Match(POOL, {"foe": "4B n7", "field": "4B m7"}, {"n7": terrain})
    assert "streets or tunnels" in match.refused("blue", "insert team n7")
    match.say("blue", "insert team m7")
    assert (match.where("team"), match.stack("team").detected) == ("m7", False)


@pytest.mark.parametrize(("die", "area", "pool"), [(2, None, ["team"]), (3, "n3", []), (10, None, [])])
def test_12_3_extraction_succeeds_on_their_strength_and_a_10_destroys_them(die, area, pool):
    match = Match({"team": "2A n3 special-forces"})
    match.say("blue", "extract team", die)
    assert (match.where("team"), match.state.pool) == (area, pool)


def test_12_4_one_team_lends_its_quality_to_a_fight_and_is_lost():
    match = Match({"inf": "4C n2", "team": "2A n2 special-forces"}, {"foe": "4C/2C n2"}, ask=["shifts"])
    assert ": no effect" in match.say("blue", "attack @inf", 4)
    assert "now defender loses 1 step and retreats" in match.say("blue", "commit team")
    assert match.steps("team") == 0


def test_12_3_and_12_5_insertion_among_their_kind_is_a_fight_without_terrain_or_aircraft():
    red = {"spy": "2A n7 special-forces", "frog": "3B - attack"}
    match = Match(POOL, red, {"n7": "mountain"}, ask=["air"])
    assert "TEAM (2)A against SPY (2)A, 2 to 2, die 3: defender loses 1 step and retreats" in match.say(
        "blue", "insert team n7", 3
    )


def raided(target, *dice, turn=1, **more):
    match = Match({"jet": "4A/2A - bomber"}, {**POOL, "sam": "2D n7 sam"}, phase="red-raids", **more)
    if turn == 2:
        match.until("red-raids")
    match.say("red", f"raid team {target}")
    match.say("red", "done", *dice)
    assert match.steps("team") == 0
    return match


@pytest.mark.parametrize(("turn", "die", "left"), [(1, 2, 4), (1, 3, 2), (2, 3, 4), (2, 4, 2)])
def test_12_6_and_12_6_1_raiders_that_are_not_detected_take_their_strength_in_points(turn, die, left):
    assert raided("blue-hq", die, turn=turn).points() == left


def test_12_6_a_scenario_can_make_stronger_raiders_harder_to_detect():
    assert [raided("blue-hq", die, settings={"raid_detection": "reversed"}).points() for die in (2, 3)] == [2, 4]


def test_12_6_it_is_one_unit_to_a_target():
    match = Match(None, {**POOL, "second": unit("2A pool special-forces")}, phase="red-raids")
    match.say("red", "raid team blue-hq")
    assert "one unit to a target" in match.refused("red", "raid second blue-hq")


@pytest.mark.parametrize(("die", "steps"), [(2, 1), (3, 2)])
def test_12_6_2_a_raided_air_unit_is_grounded_and_may_lose_a_step(die, steps):
    match = raided("jet", 6, die)
    match.until("blue-operations")
    assert match.steps("jet") == steps
    assert "No aircraft" in match.refused("blue", "strike sam")


async def test_12_1_special_forces_that_a_corps_finds_defend_with_1_and_the_card_says_so(table):
    heard = await table.play(Path(__file__).with_name("specops-defend.wc").read_text("utf-8"))
    assert "JSOTF (2)A (only 1 against troops or aircraft), 4 to 3" in heard.text  # the mountains add 2


@pytest.mark.parametrize("bracketed", [1, 5])
def test_12_1_the_bracketed_strength_makes_no_difference_against_troops(bracketed):
    match = Match({"corps": "4B n2"}, {"team": f"{bracketed}B n2 special-forces"})
    match.say("blue", "detect @team", 1)
    assert "4 to 1, die 1: defender eliminated" in match.say("blue", "attack @corps", 1)
