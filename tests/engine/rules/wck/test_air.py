"""Section 7, the air combat display, SAMs (10.10.1) and tankers (15.2)."""

import pytest

from tests.engine.rules.wck.games import Match, level, unit

BOMBER = {"bomber": "4B/2B - bomber"}


def raid(blue, red, **more):
    """RED's `foe` stands detected in n7, and has no SAM of its own."""
    match = Match(blue, {"foe": "4C/3C/2C n7", **red}, **more)
    match.say("erin", "correct @foe detected yes")
    return match


@pytest.mark.parametrize(
    ("kind", "missions"),
    [
        ("fighter", "counter-air cas strike"),
        ("bomber", "cas strike"),
        ("attack", "cas"),
        ("interceptor", "counter-air"),
    ],
)
def test_2_5_3_and_7_3_each_type_goes_only_in_its_own_boxes(kind, missions):
    match = Match({"plane": f"4B - {kind}"}, phase="blue-air")
    for mission in ("counter-air", "cas", "strike"):
        if mission in missions.split():
            match.say("blue", f"allocate {mission} plane")
            assert match.state.plans == {"plane": mission}
        else:
            assert "can fly" in match.refused("blue", f"allocate {mission} plane")


def test_7_3_the_enemy_sees_the_boxes_only_when_allocation_is_over():
    match = Match({"jet": "4A - fighter"}, phase="blue-air")
    match.say("blue", "allocate strike jet")
    assert (match.view("red").plans, match.view("red").boxes) == ({}, {})
    match.say("blue", "done")
    assert match.view("red").boxes == {"jet": "strike"}


def test_7_1_and_7_2_and_7_4_2_a_stack_flies_anywhere_for_a_point_once_a_turn():
    match = raid({**BOMBER, "twice": unit("1B - bomber", sorties=2)}, {})
    match.say("blue", "strike @foe", 1)
    assert match.points() == 3
    assert "not ready" in match.refused("blue", "strike @foe units=bomber")
    assert "TWICE" in match.say("blue", "odds strike @foe")


def test_7_4_2_a_ground_command_cannot_send_aircraft():
    match = raid(BOMBER, {}, blue_side={"commands": {"army": {"type": "ground", "level": 4}}})
    assert "send aircraft" in match.refused("blue", "strike @foe")


def test_7_3_3_a_strike_needs_a_detected_target():
    assert "undetected" in Match(BOMBER).refused("blue", "strike @depot")


def test_7_4_1_a_side_may_strike_during_the_enemys_operations():
    match = raid(BOMBER, {}, phase="red-operations")
    assert "BOMBER 4B against FOE" in match.say("blue", "strike @foe", 1)
    assert match.state.phase == "red-operations"


def test_7_3_1_and_7_4_3_the_sides_add_missions_by_turns_and_nothing_else_moves_meanwhile():
    blue = {**BOMBER, "escort": "4A - fighter", "inf": "4B n1"}
    match = raid(blue, {"mig": "3C - fighter", "mig2": "3C - fighter"}, ask=["air"])
    match.say("blue", "strike @foe")
    assert "RED is still deciding" in match.refused("blue", "move @inf n2")
    match.say("red", "fly counter-air units=mig")
    match.say("blue", "fly counter-air")
    assert match.state.prompt.side == "red"
    assert "ESCORT 4A against MIG 3C" in match.say("red", "pass", 3, 1)


def test_7_4_4_a_spare_fighter_attacks_the_bombers_which_abort_if_beaten():
    match = raid({**BOMBER, "escort": "4B - fighter"}, {"mig": "4B - fighter", "mig2": "4B - fighter"}, ask=["air"])
    match.say("blue", "strike @foe")
    match.say("red", "fly counter-air")
    words = match.say("blue", "fly counter-air", 4, 1)
    assert "ESCORT 4B against MIG 4B" in words
    assert "MIG2 4B against BOMBER 4B, 4 to 4, die 1: defender retreats" in words
    assert "against FOE" not in words


def test_7_3_2_and_7_4_5_close_support_adds_to_either_side_beyond_the_commands_limit():
    blue = {"inf": "4C n7", "hog": "3B - attack"}
    commands = {"commands": {"army": {"type": "ground", "level": 1}, "air": {"type": "air", "level": 1}}}
    match = raid(blue, {"frog": "2C - attack"}, blue_side=commands, ask=["air"])
    match.say("blue", "attack @inf cas=all")
    # The defender's printed strength is still 4, so a combat number of 4 has no effect.
    assert "7 to 6, die 3: no effect" in match.say("red", "fly cas", 3)


def test_a_bomber_gives_close_support_only_where_special_forces_spot_for_it():
    blue = {"inf": "4C n7", "bomber": unit("4B - bomber", mission="cas")}
    assert "No aircraft" in raid(blue, {}).refused("blue", "attack @inf cas=all")
    assert "8 to 4" in raid({**blue, "team": "2A n7 special-forces"}, {}).say("blue", "odds attack @inf cas=all")


@pytest.mark.parametrize(
    ("sam", "dice", "steps", "strikes"), [("A", [3, 2], 1, True), ("B", [2], 2, False), ("B", [3, 1], 2, True)]
)
def test_10_10_1_a_better_sam_takes_a_step_and_another_forces_an_abort(sam, dice, steps, strikes):
    match = raid(BOMBER, {"sam": f"2{sam} n7 sam"})
    assert ("against FOE" in match.say("blue", "strike @foe", *dice)) is strikes
    assert match.steps("bomber") == steps


def test_10_10_1_a_damaged_aircraft_may_abort():
    match = raid(BOMBER, {"sam": "2A n7 sam"})
    match.say("blue", "standing damaged=abort")
    assert "against FOE" not in match.say("blue", "strike @foe", 1)


def test_10_10_1_a_strike_suppresses_sites_but_never_a_units_own_sams():
    blue = {"first": "1B - bomber", "second": "1B - bomber"}
    match = Match(blue, {"sam": "2C n7 sam", "foe": "2B n7"}, {"n7": "mountain"})
    match.say("blue", "strike sam units=first", 9, 9, 3)
    assert "miss once" in match.say("blue", "strike sam units=second", 9, 3)


def test_10_10_1_sams_and_fighters_ignore_stealth_aircraft_until_they_are_detected():
    blue = {"spirit": unit("1A - bomber", traits=["stealth"], sorties=2)}
    match = raid(blue, {"sam": "2A n1 sam", "sam2": "2A n7 sam"}, phase="red-operations")
    match.say("blue", "strike sam", 1)
    match.say("red", "detect spirit", 1)
    assert "aborts" in match.say("blue", "strike @foe", 2)


def test_10_10_1_a_site_retreats_with_its_troops_and_falls_if_left_alone():
    match = Match({"inf": "4C n2", "other": "4C m1"}, {"foe": "4C n2", "sam": "2C n2 sam", "lone": "2C m2 sam"})
    match.say("blue", "attack @inf", 1)
    assert match.state.sites["sam"] == match.where("foe") != "n2"
    match.say("blue", "move @other m2")
    assert match.steps("lone") == 0


def tanker_game(red=None):
    blue = {"short": unit("4B n1 bomber", range=3, traits=["refuels"]), "escort": "4A - fighter"}
    red = {"far": "2D n7 sam", **(red or {})}
    return Match(blue, red, blue_side={"tankers": 1, **level(4)}, modules=["tankers"], phase="blue-air", ask=["air"])


def test_15_2_a_tanker_doubles_the_range_and_keeps_clear_of_air_defences():
    match = tanker_game()
    assert "free of the enemy" in match.refused("blue", "tanker n7")
    match.say("blue", "tanker n4")
    match.until("blue-operations")
    assert "SHORT" in match.say("blue", "odds strike far")
    match.until("blue-operations")
    assert "No aircraft" in match.refused("blue", "strike far")


@pytest.mark.parametrize(("answer", "dice", "tracks"), [("pass", [], []), ("fly counter-air", [4], ["n4"])])
def test_15_2_an_unescorted_tanker_aborts_and_is_never_destroyed(answer, dice, tracks):
    match = tanker_game({"mig": "4A - fighter"})
    match.say("blue", "tanker n4")
    match.until("red-operations")
    match.say("red", "sweep n4")
    match.say("blue", answer, *dice)
    assert match.state.ledgers["blue"].tankers == tracks
    match.until("blue-air")
    match.say("blue", "tanker n3")
