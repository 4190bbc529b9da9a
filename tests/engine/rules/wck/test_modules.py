"""Section 14 and the information operations of 15.1."""

import pytest

from tests.engine.rules.wck.games import Match, level, unit

DUMMY = unit("6A n3 armor", dummy=True)


def test_a_module_that_is_off_refuses_its_orders():
    assert "does not use the nuclear module" in Match().refused("blue", "release")


def test_14_1_1_a_dummy_passes_for_real_until_it_is_detected():
    match = Match({"ghost": DUMMY}, modules=["dummies"], phase="red-operations")
    assert str(match.view("red").stacks["b1"]) == "B1 (armor 6A on top, undetected)"
    assert (match.holder("n3", "red"), match.holder("n3")) == ("blue", None)
    assert "was a dummy" in match.say("red", "detect b1", 1)
    assert match.steps("ghost") == 0


def test_14_1_1_a_dummy_cannot_scout():
    match = Match({"ghost": DUMMY}, modules=["dummies"])
    match.say("blue", "move b1 n7")
    assert (match.steps("ghost"), match.stack("depot").detected) == (0, False)


def test_14_1_2_a_battle_for_a_city_makes_refugees_who_block_the_road_and_walk_to_a_haven():
    areas = {"n3": "city", "n1": {"haven": True, "owner": "blue"}}
    match = Match({"inf": "7B n3", "late": "4B n2"}, {"foe": "4B n3"}, areas, level(2), modules=["refugees"])
    match.say("blue", "attack @inf", 1)
    assert match.state.refugees == {"n3": 1}
    match.until("blue-operations")
    assert match.state.refugees == {"n2": 1}
    assert "cannot reach" in match.refused("blue", "move @inf n1")
    match.until("blue-operations")
    assert (match.state.refugees, match.score("blue")) == ({}, 1)


def test_14_1_2_a_strike_among_refugees_costs_points():
    match = Match({"bomber": "2B - bomber"}, {"sam": "2D n7 sam"}, {"n7": {"refugees": 2}}, modules=["refugees"])
    match.say("blue", "strike sam", 1)
    assert (match.state.refugees, match.state.ledgers["blue"].bonus) == ({"n7": 1}, -1)


def test_14_1_3_prisoners_are_freed_with_their_escorts_death_and_rebuild_a_step():
    match = Match({"tank": "9A n2"}, {"foe": "2C n2", "hurt": "4B/2B n7"}, modules=["prisoners"])
    match.say("erin", "correct hurt steps 1")
    match.say("blue", "attack @tank", 1)
    assert match.view("red").prisoners == {"blue": 1, "red": 0}
    assert "freed" in match.say("erin", "correct tank steps 0")
    match.until("reconstitution")
    match.say("red", "rebuild hurt")
    assert (match.steps("hurt"), match.points("red-hq")) == (2, 4)


def test_14_1_3_a_strike_takes_no_prisoners():
    match = Match({"bomber": "9A - bomber"}, modules=["prisoners"])
    match.say("blue", "detect @depot", 1)
    assert ": defender eliminated" in match.say("blue", "strike @depot", 1)
    assert match.state.prisoners == []


@pytest.mark.parametrize(("help_", "die", "free"), [(False, 5, 0), (False, 6, 1), (True, 6, 0)])
def test_14_1_4_a_detected_leader_alone_with_the_enemy_may_be_captured(help_, die, free):
    blue = {"inf": "4B n7", **({"team": "2A n7 special-forces"} if help_ else {})}
    match = Match(blue, {"chief": "1C n7 leader"}, modules=["leaders"])
    assert not match.stack("chief").detected
    match.say("blue", "detect @chief", 1, die)
    assert (match.steps("chief"), match.score("blue")) == (free, 5 * (1 - free))


@pytest.mark.parametrize(("terrain", "die", "area"), [("clear", 1, None), ("clear", 2, "n5"), ("tunnels", 1, "n5")])
def test_14_1_4_a_leader_whose_last_guard_falls_dies_on_a_1_or_escapes(terrain, die, area):
    red = {"guard": "1C n2", "chief": "1C n2 leader", "near": "4B n5", "far": "4B n7"}
    match = Match({"tank": "12A n2"}, red, {"n2": terrain}, modules=["leaders"])
    match.say("blue", "attack @tank", 1, die)
    assert match.where("chief") == area


def test_14_1_4_a_heroic_leader_lifts_c_and_d_units_and_marches_freely():
    blue = {"b": "4B n1", "c": "4C n1", "d": "4D n1", "hero": unit("1C n1 leader", traits=["heroic"])}
    match = Match(blue, modules=["leaders"])
    assert [match.view("blue").pieces[key].quality for key in "bcd"] == ["B", "B", "C"]
    match.say("blue", "march b1 n2 units=hero")
    assert [match.view("blue").pieces[key].quality for key in "bcd"] == ["B", "C", "D"]


def test_14_1_5_a_disabled_base_stops_its_aircraft_their_repair_and_arrivals():
    blue = {"field": "3B/3B n1 base", "jet": "4A/2A field bomber", "late": unit("4B n1", arrives=2)}
    match = Match(blue, {"sam": "2D n7 sam"}, modules=["bases"])
    match.say("erin", "correct field steps 1")
    match.say("erin", "correct jet steps 1")
    assert "No aircraft" in match.refused("blue", "strike sam")
    match.until("reconstitution")
    assert "base is out of action" in match.refused("blue", "rebuild jet")
    match.until("reconstitution")
    assert match.where("late") is None
    match.say("blue", "rebuild field")
    match.until("blue-operations")
    assert match.where("late") == "n1"


def test_14_1_6_mines_are_laid_in_secret_and_an_a_ship_halves_the_risk():
    fleet = {"good": "4A/2A s1 warship", "plain": "4B/2B s1 warship"}
    match = Match(fleet, red_side={"minefields": {"s2": 2, "s3": 3}}, modules=["mines"], phase="set-up")
    assert "Lower another" in match.refused("red", "mine s2 5")
    match.say("red", "mine s3 0")
    match.say("red", "mine s2 5")
    match.until("blue-operations")
    assert match.view("blue").minefields["red"] == {"s2": None, "s3": None}
    assert "is a dummy" in match.say("blue", "move b1 s3 via=s2", 3, 5)
    assert (match.steps("good"), match.steps("plain")) == (2, 1)
    assert match.view("blue").minefields["red"] == {"s2": 5, "s3": 0}


@pytest.mark.parametrize(("quality", "highest"), [("A", 2), ("B", 4), ("C", 6), ("D", 8)])
def test_14_1_7_contamination_at_level_2_attacks_whoever_enters_or_stays(quality, highest):
    blue = dict.fromkeys(("one", "two"), f"4{quality}/2{quality} n1")
    match = Match(blue, areas={"n2": {"contamination": 2}}, modules=["contamination"])
    match.say("blue", "move b1 n2", highest, highest + 1)
    assert (match.steps("one"), match.steps("two")) == (1, 2)
    match.until("blue-operations", 10, 1)
    assert match.steps("two") == 1


def test_14_1_7_a_chemical_missile_contaminates_what_it_hits():
    blue = {"scud": unit("1C n1 ballistic-missile", range=9, traits=["chemical"])}
    match = Match(blue, {"sam": "2D n7 sam"}, modules=["contamination"])
    match.say("blue", "launch scud sam", 1)
    assert match.state.contamination == {"n7": 1}


def nuclear(carrier, **more):
    blue = {"carrier": unit(carrier, traits=["nuclear"], range=9), "friend": "4C n7"}
    red = {"foe": "4C/2C n7", "apart": unit("4C n7", stack="apart")}
    return Match(blue, red, blue_side={"warheads": 1}, modules=["nuclear", "contamination"], **more)


def test_14_2_1_1_only_the_top_command_releases_nuclear_weapons():
    match = nuclear("1C n1 cruise-missile", mates=["ann"])
    match.say("ann", "command blue-hq")
    assert "no released" in match.refused("ann", "nuke carrier @foe")
    assert "top command" in match.refused("blue", "release")
    match.say("ann", "release")


@pytest.mark.parametrize(
    ("carrier", "dice", "left"),
    [
        ("4B n1 bomber", [], 0),
        ("1C n1 cruise-missile", [5], 0),
        ("1C n1 cruise-missile", [6], 2),
        ("2A n7 special-forces", [], 0),
    ],
)
def test_14_2_1_2_a_weapon_that_is_delivered_destroys_its_target(carrier, dice, left):
    match = nuclear(carrier)
    match.say("blue", "release")
    match.say("blue", "nuke carrier @foe", *dice)
    assert (match.steps("foe"), match.steps("apart"), match.state.ledgers["blue"].bonus) == (left, 1, -10)


def test_14_2_1_3_over_a_whole_area_it_risks_friends_and_may_leave_fallout():
    match = nuclear("4B n1 bomber")
    match.say("blue", "release")
    match.say("blue", "nuke carrier @foe area fallout=yes", 5)
    assert (match.state.stacks, match.state.contamination) == ({}, {"n7": 2})


def chits(blue=None, red=None, side=None, **more):
    sides = {"blue_side": {"info_ops": 3, **(side or {})}, "red_side": {"info_ops": 1}}
    return Match(blue, red, **sides, modules=["information-operations"], **more)


def test_15_1_1_and_15_1_2_and_15_1_3_1_and_15_1_4_a_chit_is_played_out_of_turn_announced_and_spent():
    match = chits()
    assert "RED plays reconnaissance on B1" in match.say("red", "infoop reconnaissance b1")
    assert match.stack("rear").detected
    match.until("blue-operations")
    assert not match.stack("rear").detected
    assert "no information-operations chit" in match.refused("red", "infoop reconnaissance b1")


def test_15_1_3_a_command_plays_its_level_in_chits_and_only_against_its_own_type():
    red = {"one": "4B n7", "two": "4B m7", "ship": "4B s7 warship"}
    match = chits(None, red, {"commands": {"army": {"type": "ground", "level": 1}}})
    assert "target's type" in match.refused("blue", "infoop reconnaissance @ship")
    match.say("blue", "infoop reconnaissance @one")
    assert "left today" in match.refused("blue", "infoop reconnaissance @two")


def test_15_1_3_2_camouflage_hides_a_stack_even_from_an_enemy_beside_it():
    match = chits({"inf": "4B n7"}, phase="red-operations")
    match.say("blue", "infoop camouflage b1")
    assert "no detected enemy" in match.refused("red", "attack r1")
    match.until("reconstitution")
    assert match.stack("inf").detected


def test_15_1_3_3_offensive_ew_lowers_a_command_or_suppresses_sams_for_the_turn():
    match = chits(None, {"sam": "2A n7 sam"})
    match.say("blue", "infoop offensive-ew red-hq")
    match.say("blue", "infoop offensive-ew n7")
    assert (match.view("red").commands["red-hq"].level, match.points("red-hq")) == (3, 3)
    assert match.state.today.suppressed == ["sam"]
    match.until("blue-operations")
    assert (match.points("red-hq"), match.state.today.suppressed) == (4, [])


def test_15_1_3_4_defensive_ew_cancels_it():
    match = chits(ask=["jamming"])
    match.say("blue", "infoop offensive-ew red-hq")
    match.say("red", "infoop defensive-ew")
    assert (match.points("red-hq"), match.state.ledgers["red"].chits, match.state.prompt) == (4, 0, None)


def test_15_1_3_5_deception_adds_a_dummy_that_can_go_its_own_way():
    match = chits({"tank": "6A n1 armor"})
    match.say("blue", "infoop deception b1")
    match.say("blue", "move b1 n2 units=dummy1")
    assert [stack.face.rating for stack in match.view("red").stacks_of("blue")] == ["6A", "6A"]


def test_15_1_3_6_only_a_c_or_d_unit_defects():
    match = chits({"inf": "4B n7"}, {"firm": "4B n7", "shaky": "4C/2C n7"})
    assert "not open to psyop" in match.refused("blue", "infoop psyop firm")
    match.say("blue", "infoop psyop shaky")
    assert match.steps("shaky") == 0


def test_15_1_3_7_shock_and_awe_freezes_only_a_stack_that_close_support_has_hit():
    match = chits({"inf": "2C n7", "hog": "2B - attack"}, {"foe": "4C n7"})
    assert "Nothing is open" in match.refused("blue", "infoop shock-and-awe @foe")
    match.say("blue", "attack @inf cas=all", 4)
    match.say("blue", "infoop shock-and-awe @foe")
    match.until("red-operations")
    assert "frozen" in match.refused("red", "move @foe m7")
