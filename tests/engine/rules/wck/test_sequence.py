"""Sections 2, 3, 11 and 13: the set-up, the turn, reconstitution, weather and victory."""

import pytest

from tests.engine.rules.wck.games import Match, level, unit


def phases(match, presses):
    return [(match.attempt("erin", "next"), match.state.phase)[1] for _ in range(presses)]


def test_2_4_6_a_unit_loses_its_steps_one_by_one():
    match = Match({"tank": "6A/4A/2B n2"})
    ratings = [match.view("blue").pieces["tank"].face.rating]
    for steps in (2, 1):
        match.say("erin", f"correct tank steps {steps}")
        ratings.append(match.view("blue").pieces["tank"].face.rating)
    assert ratings == ["6A", "4A", "2B"]


def test_3_2_a_side_sets_up_in_its_own_areas_unseen():
    match = Match({"tank": "6A n1", "fixed": "2C n4"}, blue_side={"deploy_in": ["n1", "n2"]}, phase="set-up")
    assert "set-up areas" in match.refused("blue", "deploy @tank n3")
    assert "fixes" in match.refused("blue", "deploy @fixed n2")
    match.say("blue", "deploy @tank n2")
    assert not match.view("red").stacks_of("blue")
    match.say("blue", "done")
    match.say("red", "done")
    assert {stack.area: stack.detected for stack in match.view("red").stacks_of("blue")} == {"n2": False, "n4": False}


@pytest.mark.parametrize(
    ("points", "winner", "words"), [(2, "red", "marginal"), (3, None, "draw"), (13, "blue", "decisive")]
)
def test_3_3_after_the_last_turn_areas_and_losses_decide(points, winner, words):
    areas = {"n1": {"points": points, "owner": "blue"}, "n7": {"points": 1, "owner": "red"}}
    match = Match({"inf": "4B/2B n1"}, areas=areas, red_side={"head_start": 1}, turns=1)
    match.say("erin", "correct inf steps 1")
    match.until("the end")
    assert match.result()[0] == winner
    assert words in match.result()[1]


def test_3_3_holding_the_goals_at_the_end_of_a_turn_wins_at_once():
    match = Match({"inf": "4B n1"}, blue_side={"wins_by_holding": ["n2"]})
    match.say("blue", "move @inf n2")
    assert match.play.game.stage == "running"
    match.until("the end")
    assert (match.result()[0], match.state.turn) == ("blue", 1)


def test_3_4_land_stays_with_its_last_occupier_and_sea_does_not():
    match = Match({"inf": "4B n1", "ship": "4B s1 warship"}, {"foe": "4B n4"}, blue_side={"must_attack": False})
    match.say("blue", "move @inf n4")
    match.say("blue", "move @ship s3")
    assert [match.holder(area) for area in ("n1", "n2", "n4", "s1", "s2", "s3")] == [
        *("blue", "blue", None),
        *(None, None, "blue"),
    ]


def test_3_5_an_army_of_67_breaks_at_21_points_and_the_navy_stays():
    red = {"first": "20B n7", "second": "1B m7", "third": "46B n6", "fleet": "9B s7 warship"}
    commands = {"army": {"type": "ground", "level": 2, "break_point": 30}, "navy": {"type": "naval", "level": 2}}
    match = Match(None, red, red_side={"commands": commands})
    match.say("erin", "correct first steps 0")
    assert match.steps("third") == 1
    match.say("erin", "correct second steps 0")
    assert (match.steps("third"), match.steps("fleet"), "army" in match.state.points) == (0, 1, False)


def test_3_5_a_side_that_breaks_loses():
    match = Match({"tank": "9A n2"}, {"foe": "2C n2", "rest": "2C n7"}, red_side={"break_point": 50})
    match.say("blue", "attack @tank", 6)
    assert match.result()[0] == "blue"


def test_3_6_2_the_kits_sequence_skips_phases_with_nothing_in_them():
    scenario = Match({"jet": "4A - fighter"}, {"mig": "3C - fighter"}).play.scenario
    printed = scenario.model_copy(update={"sequence": type(scenario).model_fields["sequence"].default})
    match = Match(scenario=printed, phase="blue-air")
    assert phases(match, 5) == ["red-air", "red-operations", "blue-operations", "reconstitution", "blue-air"]
    assert match.state.turn == 2


def test_3_6_1_a_scenario_can_give_its_first_turn_another_sequence():
    match = Match(first_turn=["red-operations", "reconstitution"], phase="red-operations")
    assert phases(match, 2) == ["reconstitution", "blue-operations"]


def test_3_6_2_reinforcements_come_and_points_are_reset_unless_the_enemy_blocks_the_entry():
    blue = {"inf": "4B n1", "late": unit("4B m1", arrives=2), "blocked": unit("4B n7", arrives=2)}
    match = Match(blue)
    match.say("blue", "move @inf n2")
    assert (match.where("late"), match.points()) == (None, 3)
    match.until("blue-operations")
    assert (match.where("late"), match.where("blocked"), match.points()) == ("m1", None, 4)


def test_orders_are_refused_out_of_turn_and_out_of_phase():
    match = Match({"inf": "4B/2B n1"})
    assert "This is BLUE operations" in match.refused("red", "move @depot n6")
    assert "reconstitution" in match.refused("blue", "rebuild inf")


def damaged(blue, red=None, **more):
    match = Match(blue, red, **more)
    for key in blue:
        match.say("erin", f"correct {key} steps 1")
    match.until("reconstitution")
    return match


def test_11_1_and_11_2_ground_and_air_steps_cost_a_point_and_ships_stay_damaged():
    blue = {"inf": "4B/2B n1", "jet": "4A/2A - fighter", "ship": "4B/2B s1 warship"}
    match = damaged(blue)
    match.say("blue", "rebuild inf")
    match.say("blue", "rebuild jet")
    assert (match.steps("inf"), match.steps("jet"), match.points()) == (2, 2, 2)
    assert "Ships" in match.refused("blue", "rebuild ship")
    assert "Rebuilt" in damaged(blue, settings={"rebuild_ships": True}).say("blue", "rebuild ship")


def test_5_3_5_a_command_rebuilds_only_its_own_type():
    match = damaged({"jet": "4A/2A - fighter"}, blue_side={"commands": {"army": {"type": "ground", "level": 3}}})
    assert "No command" in match.refused("blue", "rebuild jet")


def test_11_3_1_and_11_3_2_and_11_3_3_one_step_a_turn_never_the_dead_and_not_beside_the_enemy():
    match = damaged({"tank": "6A/4A/2A n1", "dead": "4B/2B n2", "close": "4B/2B n7"})
    match.say("erin", "correct dead steps 0")
    match.say("blue", "rebuild tank")
    assert "this turn" in match.refused("blue", "rebuild tank")
    assert "not one of your units" in match.refused("blue", "rebuild dead")
    assert "enemy in its area" in match.refused("blue", "rebuild close")


def weather(kind, blue, red=None, areas=None, **more):
    return Match(blue, red, areas, weather={"deck": {kind: 1}}, **more)


def test_13_each_side_sees_as_far_ahead_as_its_forecast_and_the_days_come_true():
    match = Match(blue_side={"forecast": 4}, weather={"deck": {"good": 1, "rain": 1, "snow": 1}})
    ours, theirs = match.view("blue").weather, match.view("red").weather
    assert (len(ours), theirs) == (5, ours[:3])
    match.until("blue-operations")
    assert match.view("blue").weather[:4] == ours[1:]


def test_13_2_rain_slows_the_march_the_search_and_close_support():
    blue = {"inf": "4B n1", "line": "4B m7", "cas": "3B - attack"}
    match = weather("rain", blue, {"far": "2C n7", "near": "2C m7"}, blue_side=level(3))
    assert "cannot reach" in match.refused("blue", "move @inf n4")
    assert "rain" in match.refused("blue", "march @inf n2")
    assert "No aircraft" in match.refused("blue", "attack @line cas=all")
    assert "2 times in 6" in match.say("blue", "odds detect @far")


def test_13_3_snow_makes_rough_a_mountain_and_only_bombers_fly():
    blue = {"inf": "4B n2", "jet": unit("4A - fighter", mission="strike"), "heavy": "6A - bomber"}
    match = weather("snow", blue, {"foe": "2C n2"}, {"n2": "rough"})
    assert "4 to 4" in match.say("blue", "odds attack @inf")
    assert "HEAVY 6A against" in (odds := match.say("blue", "odds strike @foe"))
    assert "JET" not in odds


def test_13_4_a_sandstorm_reaches_only_the_desert_and_its_neighbours():
    match = weather("sandstorm", {"near": "4B n2", "far": "4B n4"}, areas={"n1": "desert"})
    assert "sandstorm" in match.refused("blue", "march @near n3")
    match.say("blue", "march @far n3", 2)


def test_13_5_a_typhoon_damages_surface_ships_and_spares_submarines():
    match = weather("typhoon", {"ship": "4B/2B s1 warship", "boat": "4B/2B s1 submarine"})
    match.say("blue", "move @boat o1")
    match.say("blue", "move @ship o1", 2)
    assert (match.steps("ship"), match.steps("boat")) == (1, 2)


def test_13_6_contamination_drifts_downwind_and_fades():
    match = Match(areas={"m3": {"contamination": 2}}, modules=["contamination"], weather={"wind": "west"})
    match.until("blue-operations")
    assert match.state.contamination == {"m3": 1, "m4": 1}
    match.until("blue-operations")
    assert match.state.contamination == {}
