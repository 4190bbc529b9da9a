"""Sections 4, 5 and 6: stacking, command and detection."""

import pytest

from tests.engine.rules.wck.games import Match, level, unit

CORPS = {f"corps{number}": "4B n1 infantry corps" for number in range(1, 6)}
SERVICES = {"commands": {kind: {"type": kind, "level": 2} for kind in ("ground", "naval", "air", "joint")}}


def coalition(are, second="4B n2", red=None):
    blue = {"us": unit("4B n2", nation="US"), "them": unit(second, nation="X")}
    return Match(blue, red, blue_side={"coalition": [{"nations": ["US", "X"], "are": are}]})


def test_4_1_and_4_2_ground_ships_and_submarines_stack_apart():
    blue = {"inf": "4B m1", "more": "4B m1", "ship": "4B m1 warship", "boat": "4B m1 submarine"}
    match = Match(blue, areas={"m1": {"port": True}}, phase="reconstitution")
    assert [stack.units for stack in match.state.stacks.values() if stack.side == "blue"] == [
        *(["inf", "more"], ["boat"], ["ship"])
    ]
    assert "both" in match.refused("blue", "merge @boat @ship")


def test_4_3_and_4_9_3_the_defender_lines_up_at_the_moment_of_combat():
    match = Match({"tank": "6B n2"}, {"gold": "2C n2", "guard": "5C n2"}, ask=["screen"])
    match.say("blue", "attack @tank")
    match.say("red", "screen @gold guard")
    assert "against GUARD" in match.say("red", "pass", 3)


def test_4_4_the_enemy_sees_the_top_unit_of_the_owners_choice_and_no_more():
    match = Match({"inf": "2C n1", "tank": "6A n1 armor"}, phase="reconstitution")
    assert str(match.view("red").stacks["b1"]) == "B1 (infantry 2C on top, undetected)"
    match.say("blue", "show b1 tank")
    assert str(match.view("red").stacks["b1"]) == "B1 (armor 6A on top, undetected)"
    assert Match(settings={"undetected": "marker"}).view("red").stacks["b1"].face is None


def test_4_5_1_and_4_5_3_a_stack_holds_twelve_points_and_a_corps_is_three():
    match = Match(CORPS, phase="reconstitution")
    assert [len(match.stack(key).units) for key in ("corps1", "corps5")] == [4, 1]
    assert "15 stacking points" in match.refused("blue", "merge @corps5 @corps1")
    assert len(Match(CORPS, blue_side={"stacking": 6}).stack("corps1").units) == 2


def test_4_5_2_ships_have_no_limit():
    match = Match({f"ship{number}": "4B s1 warship" for number in range(14)})
    assert len(match.stack("ship0").units) == 14


def test_4_5_4_a_retreat_into_a_held_city_costs_all_there_a_grade_until_one_leaves():
    areas = {"n1": "city", "n3": "impassable", "m2": "impassable", "m1": "clear"}
    match = Match({"tank": "4B n2"}, {"foe": "4B n2", "town": "4B n1"}, areas)
    match.say("blue", "attack @tank", 1)
    assert [match.view("red").pieces[key].quality for key in ("foe", "town")] == ["C", "C"]
    match.until("red-operations")
    match.say("red", "move @foe m1")
    assert [match.view("red").pieces[key].quality for key in ("foe", "town")] == ["B", "B"]


def test_4_5_4_a_retreat_into_tight_ground_splits_the_stack():
    blue = {"one": "1B n2 infantry corps", "two": "1B n2 infantry corps"}
    areas = {"n1": "pass", "n3": "impassable", "m2": "impassable"}
    match = Match(blue, {"foe": "6B n2"}, areas, terrain={"pass": {"stacking": 3}})
    match.say("blue", "attack @one groups=one+two", 1)
    assert match.where("one") == match.where("two") == "n1"
    assert match.stack("one") is not match.stack("two")


def test_4_6_only_a_city_is_limited_to_one_stack_a_side():
    match = Match({"inf": "4B n1", "town": "4B n2", "field": "4B m1"}, areas={"n2": "city"})
    assert "city" in match.refused("blue", "move @inf n2")
    match.say("blue", "move @inf m1")


def test_4_7_stacks_split_as_they_move_and_join_only_in_reconstitution():
    match = Match({"inf": "4B n1", "tank": "6A n1", "far": "4B n2"})
    match.say("blue", "move @inf n2 units=tank")
    assert (match.where("inf"), match.where("tank")) == ("n1", "n2")
    assert "reconstitution" in match.refused("blue", "merge @tank @far")
    match.until("reconstitution")
    match.say("blue", "merge @tank @far")
    assert match.stack("tank") is match.stack("far")
    match.say("blue", "split @tank far")
    assert match.stack("tank").units == ["tank"]


def test_4_7_what_is_over_the_limit_stays_behind():
    match = Match(CORPS, areas={"n2": "pass"}, terrain={"pass": {"stacking": 6}})
    assert "stayed behind" in match.say("blue", "move @corps1 n2")
    assert [match.where(key) for key in CORPS] == ["n2", "n2", "n1", "n1", "n1"]


def test_2_4_1_and_4_8_and_4_9_1_a_stack_moves_as_one_at_its_slowest_pace():
    match = Match({"inf": unit("4B n1", movement=1), "tank": "6A n1"})
    assert "cannot reach" in match.refused("blue", "move @inf n3")
    match.say("blue", "move @inf n2")
    assert (match.where("tank"), match.points()) == ("n2", 3)


@pytest.mark.parametrize(("are", "odds"), [("allies", "8 to 4"), ("partners", "4 to 4")])
def test_4_9_2_and_4_10_1_and_4_10_2_allies_combine_and_partners_only_stack(are, odds):
    match = coalition(are, red={"foe": "4B n2"})
    assert match.stack("us") is match.stack("them")
    assert odds in match.say("blue", "odds attack @us")


def test_4_10_3_cobelligerents_share_neither_an_area_nor_its_sky():
    assert "cobelligerent" in coalition("cobelligerents", "4B n3").refused("blue", "move @them n2")
    assert "No aircraft" in coalition("cobelligerents", "4B - bomber", {"foe": "2C n2"}).refused("blue", "strike @foe")


@pytest.mark.parametrize(("dice", "left"), [([2], 2), ([1, 3], 1)])
def test_4_10_4_a_submarine_attacks_a_cobelligerent_on_a_1(dice, left):
    blue = {"boat": unit("6B s1 submarine", nation="US"), "ship": unit("4B/2B s2 warship", nation="X")}
    match = Match(blue, blue_side={"coalition": [{"nations": ["US", "X"], "are": "cobelligerents"}]})
    match.say("blue", "move @boat s2", *dice)
    assert match.steps("ship") == left


def test_5_1_and_5_3_1_and_5_3_3_a_unit_answers_to_its_own_type_and_then_to_a_joint_command():
    match = Match({"one": "4B n1", "two": "4B n2", "three": "4B n3", "ship": "4B s1 warship"}, blue_side=SERVICES)
    assert "cannot activate" in match.refused("blue", "move @one m1 hq=naval")
    for order in ("@one m1", "@two m2", "@three m3", "@ship s2"):
        match.say("blue", f"move {order}")
    assert [match.points(key) for key in SERVICES["commands"]] == [0, 1, 2, 1]


def test_5_2_and_5_4_a_command_has_as_many_points_as_its_level():
    match = Match({"one": "4B n1", "two": "4B n2"}, blue_side=level(1))
    assert "BLUE-HQ 0 of 1" in match.say("blue", "move @one m1")
    assert "No command" in match.refused("blue", "move @two m2")


def test_2_5_4_a_command_whose_headquarters_is_damaged_drops_to_its_second_level():
    match = Match({"post": unit("3B/3B n1 headquarters", command="blue-hq")}, blue_side=level([4, 3]))
    match.say("erin", "correct post steps 1")
    match.until("blue-operations")
    assert match.points() == 3


def test_5_3_2_a_command_looks_only_for_its_own_type():
    match = Match(None, {"ship": "4B s7 warship"}, blue_side=SERVICES)
    assert "cannot look" in match.refused("blue", "detect @ship hq=ground")
    match.say("blue", "detect @ship hq=naval", 2)
    assert match.stack("ship").detected


def test_6_1_and_6_2_and_6_4_1_and_6_5_contact_detects_both_until_a_reconstitution_apart():
    match = Match({"inf": "4B n1"}, {"foe": "4B n2"}, blue_side={"must_attack": False})
    assert not match.stack("foe").detected
    match.say("blue", "move @inf n2")
    match.until("blue-operations")
    assert [piece.id for piece in match.view("blue").stacks["r1"].units] == ["foe"]
    match.say("blue", "move @inf n1")
    assert match.stack("inf").detected
    match.until("reconstitution")
    assert not match.view("blue").stacks["r1"].units
    assert not match.stack("inf").detected


def test_2_4_5_and_6_4_1_a_stealthy_stack_is_not_found_by_contact_and_cannot_be_attacked():
    match = Match({"inf": "4B n1"}, {"ghost": unit("4B n2", traits=["stealth"])})
    match.say("blue", "move @inf n2")
    assert "no detected enemy" in match.refused("blue", "attack @inf")


def test_6_3_and_6_4_2_and_6_6_a_level_3_command_misses_on_a_4_and_finds_on_a_3():
    match = Match(None, {"boat": "3B o7 submarine"}, blue_side=level(3))
    assert "your own phase" in match.refused("red", "detect b1")
    assert "finds nothing" in match.say("blue", "detect @boat", 4)
    assert "BOAT 3B" in match.say("blue", "detect @boat", 3)
    assert match.points() == 1


@pytest.mark.parametrize(
    ("hunter", "area", "found"),
    [
        ("4A o1 warship", "o2", False),
        ("4A o1 submarine", "o2", True),
        ("4B o1 submarine", "o2", False),
        ("4A o1 submarine", "s1", False),
    ],
)
def test_6_7_only_a_better_submarine_in_the_ocean_finds_a_submarine(hunter, area, found):
    match = Match({"hunter": hunter}, {"boat": f"3B {area} submarine"})
    match.say("blue", f"move @hunter {area}")
    assert match.stack("boat").detected is found


def test_6_7_a_submarine_that_attacks_is_marked_if_an_enemy_submarine_is_there():
    match = Match({"boat": "4B s2 submarine"}, {"ship": "4B s2 warship", "escort": "4B s2 submarine"})
    assert not match.stack("boat").detected
    match.say("blue", "attack @boat @ship", 4)
    assert match.stack("boat").detected
