"""Section 10, on the surface, and the missiles of 10.10.2."""

import pytest

from engine.rules.wck import tables
from tests.engine.rules.wck.games import Match, level, unit

THREE = {"div": "6A n2 armor division", "cav": "2B n2", "meu": "2A n2"}


def test_10_1_a_stack_that_meets_the_enemy_must_attack_even_if_time_runs_out():
    match = Match({"inf": "4B n1", "other": "4B m1"}, {"foe": "4B n2"})
    match.say("blue", "move @inf n2")
    assert "must attack" in match.refused("blue", "move @other m2")
    assert "must attack" in match.refused("blue", "done")
    assert "INF 4B against FOE 4B" in match.time_out()
    assert match.state.phase == "red-operations"


def test_10_1_combat_is_optional_for_submarines_and_where_the_scenario_says():
    for blue, area, side in (("4B s1 submarine", "s2", None), ("4B n1", "n2", {"must_attack": False})):
        match = Match({"ours": blue}, {"foe": "4B n2", "ship": "4B s2 warship"}, blue_side=side)
        match.say("blue", f"move @ours {area}")
        match.say("blue", "done")
        assert match.state.phase == "red-operations"


def test_10_2_only_stackmates_combine_and_submarines_never():
    match = Match({"one": "4B s2 submarine", "two": "4B s2 submarine"}, {"ship": "4B s2 warship"})
    assert "attack alone" in match.refused("blue", "attack @one groups=one+two")
    match = Match({"one": "4B n2", "two": unit("4B n2", stack="apart")}, {"foe": "4B n2"})
    assert "not an attacker" in match.refused("blue", "attack @one groups=one+two")


@pytest.mark.parametrize(("number", "odds"), [(3, "10 to 4"), (2, "8 to 4")])
def test_5_3_4_and_10_3_as_many_units_combine_as_the_commands_level(number, odds):
    match = Match(THREE, {"foe": "4A/3A/2A n2"}, blue_side=level(number))
    assert odds in match.say("blue", "odds attack @div")


def test_10_4_defenders_are_attacked_in_order_and_a_second_stack_only_after_the_first():
    red = {"first": "4B n2", "second": "3B n2", "third": unit("2B n2", stack="rear")}
    match = Match(THREE, red)
    odds = match.say("blue", "odds attack @div @first @third groups=cav,div,meu")
    assert [line.split(",")[0] for line in odds.splitlines()[1:]] == [
        *("CAV 2B against FIRST 4B", "DIV 6A against SECOND 3B", "MEU 2A against THIRD 2B")
    ]
    assert "only 2 to attack" in match.refused("blue", "attack @div @first groups=cav,div,meu")
    assert "only one group" in match.refused("blue", "attack @div @first groups=cav,cav")


def test_10_5_1_and_10_5_2_the_odds_shown_are_what_each_face_of_the_die_gives():
    def fresh():
        return Match({"inf": "5B/3B n2"}, {"foe": "3B/2B n2"}, {"n2": "rough"})

    steps = "33% defender eliminated, 33% defender loses 1 step and retreats"
    assert f"5 to 4. Wins 5 in 6: {steps}, 17% defender retreats, 17% no effect." in fresh().say("blue", "odds b1 r1")
    for die, result in enumerate(["DR", "NEff", "D1R", "D1R", "D2R", "D2R"], 1):
        assert f"die {die}: {tables.meaning(result)}." in fresh().say("blue", "attack b1", die)


def test_10_5_5_of_equally_large_attackers_the_best_gives_its_quality():
    match = Match({"poor": "4D n2", "good": "1A n2"}, {"foe": "4B n2"})
    assert "quality +1" in match.say("blue", "attack b1 groups=poor+good", 3)


def test_10_5_6_the_attacker_shifts_first_and_each_pays_from_what_it_has():
    match = Match({"inf": "4B/2B n2"}, {"foe": "4B/2B n2"}, ask=["shifts"])
    match.say("blue", "attack b1", 4)
    assert "BLUE is still deciding" in match.refused("red", "shift 1")
    assert "at most 3" in match.refused("blue", "shift 4")
    match.say("blue", "shift 1")
    assert "now attacker loses 1 step and retreats" in match.say("red", "shift 3")
    assert (match.steps("inf"), match.points(), match.points("red-hq")) == (1, 2, 1)


def test_10_6_1_only_those_who_fought_retreat_and_they_stay_a_stack_apart():
    red = {"front": "4B n2", "back": "4B n2", "friend": "4B n3"}
    match = Match({"inf": "4B n2", "block": "4B n1"}, red, ask=["retreats"])
    match.say("blue", "attack @inf", 1)
    assert "can retreat to" in match.refused("red", "retreat n1")
    match.say("red", "retreat n3")
    assert (match.where("front"), match.where("back")) == ("n3", "n2")
    assert match.stack("front") is not match.stack("friend")


def test_10_6_1_a_surrounded_unit_retreats_among_the_enemy_and_lives():
    match = Match({"inf": "4B n7", "west": "4B n6", "south": "4B m7"}, {"foe": "4B n7"})
    match.say("blue", "attack @inf", 1)
    assert match.where("foe") in ("n6", "m7")


def test_10_6_2_the_owner_chooses_the_loss_but_helicopters_go_first():
    match = Match({"one": "1B/1B n2", "two": "1B/1B n2"}, {"foe": "3A n2"}, {"n2": "rough"}, ask=["retreats"])
    assert "attacker loses 1 step and retreats" in match.say("blue", "attack b1 groups=one+two", 1)
    match.say("blue", "lose two")
    assert (match.steps("one"), match.steps("two")) == (2, 1)
    match = Match({"one": "1B/1B n2", "two": "1B/1B n2 helicopters"}, {"foe": "3A n2"}, {"n2": "rough"})
    match.say("blue", "attack b1 groups=one+two", 1)
    assert (match.steps("one"), match.steps("two")) == (2, 1)


def test_10_6_3_elimination_takes_every_attacker_whatever_its_steps():
    match = Match({"one": "1D/1D/1D n2", "two": "1D/1D n2"}, {"foe": "3A n2"}, {"n2": "rubble"})
    assert ": attacker eliminated" in match.say("blue", "attack b1 groups=one+two", 1)
    assert (match.steps("one"), match.steps("two"), match.score("red")) == (0, 0, 5)


def test_2_4_5_stealthy_attackers_ignore_an_adverse_result():
    match = Match({"ghost": unit("1B/1B n2", traits=["stealth"])}, {"foe": "6B n2"})
    assert "ignore" in match.say("blue", "attack b1", 1)
    assert (match.where("ghost"), match.steps("ghost")) == ("n2", 2)


@pytest.mark.parametrize(
    ("terrains", "bonus"),
    [
        ("clear desert", 0),
        ("forest rough", 1),
        ("jungle mountain swamp", 2),
        ("city fortification", 3),
        ("rubble tunnels", 4),
    ],
)
def test_10_7_terrain_adds_to_the_defence(terrains, bonus):
    for terrain in terrains.split():
        assert f"5 to {4 + bonus}." in Match({"inf": "5B n2"}, {"foe": "4B n2"}, {"n2": terrain}).say("blue", "odds b1")


@pytest.mark.parametrize(
    ("blue", "red", "terrain", "odds"),
    [
        (unit("5B n2", traits=["mountain"]), "4C n2", "rough", "10 to 4"),
        (unit("5B n2", traits=["mountain"]), "4C n2", "mountain", "10 to 5"),
        ("5B n2", "4C n2 armor", "forest", "10 to 4"),
        ("5B n2 armor", "4C n2 armor", "forest", "10 to 5"),
        ("5B n2", "4C n2", "jungle", "7 to 6"),
    ],
)
def test_10_7_mountain_troops_armor_in_forest_and_close_support_in_jungle(blue, red, terrain, odds):
    match = Match({"ours": blue, "cas": "5B - attack"}, {"foe": red}, {"n2": terrain})
    assert odds in match.say("blue", "odds attack b1 cas=all")


def test_10_9_a_suicidal_attack_gains_quality_up_to_a_and_leaves_no_attacker_or_prisoner():
    modules = ["suicide-attacks", "prisoners"]
    match = Match({"inf": "9B n2"}, {"foe": "2B n2"}, blue_side={"suicide_boost": 2}, modules=modules)
    assert "quality +1: defender eliminated" in match.say("blue", "attack b1 suicide=yes", 1)
    assert (match.steps("inf"), match.state.prisoners) == (0, [])
    assert "no suicidal" in Match({"inf": "9B n2"}, {"foe": "2B n2"}).refused("blue", "attack b1 suicide=yes")


def missile(kind, red, **more):
    return Match({"salvo": unit(f"1C n1 {kind}", **{"range": 3, "hit": 7, "salvos": 2, **more})}, red)


def test_2_4_4_and_10_10_2_a_salvo_has_a_range_and_is_spent_whether_it_hits_or_not():
    match = missile("cruise-missile", {"near": "2C/2C n4 sam", "far": "2C n5 sam"})
    assert "reaches 3 areas" in match.refused("blue", "launch salvo far")
    match.say("blue", "launch salvo near 2", 8, 7)
    assert (match.steps("near"), match.state.salvos, match.state.today.suppressed) == (1, {}, ["near"])


@pytest.mark.parametrize(("kind", "highest"), [("cruise-missile", 2), ("ballistic-missile", 3)])
def test_10_10_1_only_an_a_sam_shoots_at_a_salvo(kind, highest):
    match = missile(kind, {"best": "2A/2A n2 sam", "next": "2B n2 sam"})
    assert "shoots it down" in match.say("blue", "launch salvo best", highest)
    assert "and hits" in match.say("blue", "launch salvo best", highest + 1, 1)


def test_10_10_2_coast_defence_missiles_fire_only_at_ships():
    assert "only at ships" in missile("coast-defence-missile", {"sam": "2C n2 sam"}).refused("blue", "launch salvo sam")
