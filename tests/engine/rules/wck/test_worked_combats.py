"""The kit's five examples, fought on the board."""

from tests.engine.rules.wck.games import Match, level, unit


def test_10_5_5_two_corps_are_thrown_back_by_a_better_division():
    red = {"armor": "5B n2 armor corps", "foot": "4C n2 infantry corps"}
    match = Match({"div": "5A n2 infantry division"}, red, phase="red-operations")
    assert "9 to 5, die 1, quality -1: attacker retreats" in match.say("red", "attack @armor", 1)
    assert match.where("armor") == match.where("foot") != match.where("div") == "n2"


def test_10_8_1_a_two_step_unit_cannot_survive_d3r():
    match = Match({"tank": "6A n2"}, {"foe": "4C/2C n2"})
    assert "6 to 4, die 3, quality +2: defender loses 3 steps and retreats" in match.say("blue", "attack @tank", 3)
    assert match.steps("foe") == 0


def test_10_8_2_the_largest_unit_gives_no_shift_and_the_mountain_cancels_the_retreat():
    blue = {"inf": "5B n2 infantry division", "avn": "3A n2 helicopters", "cas": "4B - attack"}
    red = {"mech": "6B/3B n2 mechanized corps"}
    match = Match(blue, red, {"n2": "mountain"}, level(4), level(1, "red"), ask=["shifts"])
    assert "12 to 8, die 2: no effect" in match.say("blue", "attack @inf cas=all", 10, 2)
    assert "now defender loses 1 step and retreats" in match.say("blue", "shift 2")
    assert "now defender retreats" in match.say("red", "shift 1")
    assert (match.where("mech"), match.steps("mech")) == ("n2", 2)


def test_10_8_3_a_c_task_force_has_no_sam_and_is_sunk():
    match = Match({"crudes": "5A s2 warship", "wing": unit("5A - fighter", mission="cas")}, {"tf": "4C/2C s2 warship"})
    assert "10 to 4, die 5, quality +2: defender eliminated" in match.say("blue", "attack @crudes cas=all", 5)
    assert match.steps("tf") == 0


def test_10_8_4_the_escort_drives_off_the_fighter_and_the_bomber_goes_on():
    red = {"su24": "3B - bomber", "mirage": "3A - interceptor"}
    match = Match({"f15": "4A - fighter", "dump": "3C n2 base"}, red, modules=["bases"], ask=["air"])
    match.until("red-operations")
    match.say("red", "strike dump")
    match.say("blue", "fly counter-air")
    words = match.say("red", "fly counter-air", 4, 1)
    assert "MIRAGE 3A against F15 4A, 3 to 4, die 4: defender retreats" in words
    assert "SU24 3B against DUMP 3C" in words
    assert (match.points("red-hq"), match.points("blue-hq")) == (2, 3)
