"""Sections 8 and 9."""

from pathlib import Path

import pytest

from engine.core.notices import EVERYONE
from renderers.text import card_text
from tests.engine.rules.wck.games import Match, level, unit

FLEET = {"phib": "2C/1C s1 amphibious", "marines": "3A/2A phib marines"}
OURS = {f"n{column}": {"owner": "blue"} for column in range(1, 7)}


def test_2_2_1_barriers_and_links_change_who_is_next_to_whom():
    match = Match({"inf": "4B n1"}, blue_side=level(1), lines={"barriers": [["n1", "n2"]], "links": [["n1", "n5"]]})
    assert "It can reach n5 or m1" in match.refused("blue", "move @inf n2")


def test_8_1_ships_move_five_areas_and_only_submarines_pass_the_enemy():
    match = Match(
        {"ship": "4B o1 warship", "boat": "4B s1 submarine", "frigate": "4B s1 warship"}, {"foe": "2C s2 warship"}
    )
    assert "cannot reach" in match.refused("blue", "move @ship o7")
    match.say("blue", "move @ship o6")
    assert "cannot reach" in match.refused("blue", "move @frigate s3 via=s2")
    match.say("blue", "move @boat s3 via=s2")


def test_ships_enter_only_a_port_that_their_side_holds():
    areas = {"m1": {"port": True, "owner": "blue"}, "m2": {"port": True, "owner": "red"}}
    match = Match({"ship": "4B s1 warship"}, areas=areas)
    assert "port that you hold" in match.refused("blue", "move @ship m2")
    match.say("blue", "move @ship m1")


def test_8_2_marines_land_on_any_coast_and_fight_but_go_no_further():
    match = Match(FLEET, {"foe": "2C m3"}, blue_side={"must_attack": False})
    match.say("blue", "move @phib s3")
    assert "odds are unknown" in match.say("blue", "odds land @phib m3")
    match.say("blue", "land @phib m3")
    assert "no further" in match.refused("blue", "march @marines n3")
    match.say("blue", "attack @marines", 6)
    assert (match.where("marines"), match.steps("foe"), match.points()) == ("m3", 0, 2)


def test_8_2_passengers_suffer_what_their_ship_does():
    match = Match(FLEET)
    match.say("erin", "correct phib steps 1")
    assert match.steps("marines") == 1
    match.say("erin", "correct phib steps 0")
    assert match.steps("marines") == 0


def test_9_1_and_9_2_an_activated_stack_moves_once_as_far_as_its_commands_level():
    match = Match({"inf": "4B n1"}, blue_side=level(3))
    assert "cannot reach" in match.refused("blue", "move @inf n5")
    match.say("blue", "move @inf n4")
    assert "has had its move" in match.refused("blue", "move @inf n5")


def test_9_2_either_nations_command_moves_a_mixed_stack():
    commands = {"commands": {"eighth": {"type": "ground", "level": 2, "nations": ["US"]}}}
    blue = {"us": unit("4B n1", nation="US"), "rok": unit("4B n1", nation="ROK"), "alone": unit("4B m1", nation="ROK")}
    match = Match(blue, blue_side=commands)
    assert "No command" in match.refused("blue", "move @alone m2")
    match.say("blue", "move @rok n2")


def test_9_2_airmobile_units_pass_over_what_stops_the_rest():
    blue = {"inf": unit("4B n1", stack="foot"), "air": unit("4B n1", traits=["airmobile"])}
    match = Match(blue, None, {"n2": "mountain"}, level(2), terrain={"mountain": {"stops": True}})
    assert "cannot reach" in match.refused("blue", "move @inf n3")
    match.say("blue", "move @air n3")


def test_9_3_a_stack_stops_at_the_enemy():
    assert "cannot reach" in Match({"inf": "4B n1"}, {"foe": "2C n2"}, blue_side=level(3)).refused("blue", "move b1 n3")


@pytest.mark.parametrize(("area", "words"), [("n1", "closed to armor"), ("m2", "impassable"), ("s1", "sea")])
def test_9_4_some_terrain_is_forbidden(area, words):
    match = Match({"tank": "6A m1 armor"}, areas={"n1": "swamp", "m2": "impassable"})
    assert words in match.refused("blue", f"move @tank {area}")


@pytest.mark.parametrize(("quality", "highest"), [("A", 8), ("B", 6), ("C", 4), ("D", 2)])
def test_9_4_1_a_forced_march_costs_no_point_and_a_1_costs_a_step(quality, highest):
    match = Match(dict.fromkeys(("goes", "stays", "hurt"), f"4{quality}/2{quality} n1"))
    match.say("blue", "march b1 n2", highest, highest + 1, 1)
    assert [(match.where(key), match.steps(key)) for key in ("goes", "stays", "hurt")] == [
        ("n2", 2),
        ("n1", 2),
        ("n2", 1),
    ]
    assert match.points() == 4
    assert "no further" in match.refused("blue", "march @goes n3")


def test_the_enemy_hears_that_a_stack_was_lost_on_the_march_but_not_what_was_in_it():
    match = Match({"inf": "4B n1"})
    match.say("blue", "march b1 n2", 1)
    heard = [card_text(notice.card) for notice in match.play.notices if notice.to == EVERYONE]
    assert [text.splitlines()[1:] for text in heard] == [["B1 is lost on a forced march."]]


def test_9_4_1_a_march_adds_one_area_to_a_move():
    match = Match({"inf": "4B n1"}, blue_side=level(2))
    match.say("blue", "move b1 n3")
    match.say("blue", "march b1 n4", 5)
    assert match.where("inf") == "n4"


def test_9_4_2_a_railway_carries_a_few_units_through_areas_that_their_side_holds():
    line = {"railways": [[f"n{column}" for column in range(1, 8)]]}
    match = Match({"one": "4B n1", "two": "4B n1"}, {"foe": "2C m7"}, OURS, {"rail": 1, **level(2)}, lines=line)
    assert "cannot reach" in match.refused("blue", "rail b1 n7")
    assert "cannot reach" in match.refused("blue", "rail b1 m1")
    match.say("blue", "rail b1 n6")
    assert (match.where("one"), match.where("two")) == ("n6", "n1")
    assert "0 more units" in match.refused("blue", "rail @two n6")


def test_9_4_3_a_transporter_goes_further_and_dies_with_its_load_under_air_attack():
    blue = {"tank": "6C/4C/2C n1 armor", "inf": "4B m1"}
    match = Match(blue, {"bomber": "2C - bomber"}, blue_side={"transporters": 1, **level(2)})
    assert "only for armor" in match.refused("blue", "haul @inf m2")
    match.say("blue", "haul @tank n5")
    match.until("red-operations")
    match.say("red", "detect @tank", 1)
    assert "against TANK 1C" in match.say("red", "strike @tank", 1)
    assert (match.steps("tank"), match.state.ledgers["blue"].transporters) == (0, 0)


def test_9_4_3_a_transporter_unloads_where_it_meets_the_enemy():
    match = Match({"tank": "6A n5 armor"}, blue_side={"transporters": 1})
    match.say("blue", "haul @tank n7")
    assert "loaded" not in match.stack("tank").marks


def test_9_5_other_troops_take_ship_only_in_a_port_and_within_its_capacity():
    blue = {"phib": unit("2C s1 amphibious", capacity=2), "div": "4B m1 infantry division", "more": "2B m1"}
    assert "Only marines" in Match(blue).refused("blue", "embark @div @phib")
    match = Match(blue, areas={"m1": {"port": True}})
    assert "no room" in match.refused("blue", "embark @div @phib")
    match.say("blue", "embark @div @phib units=div")
    assert match.state.aboard == {"div": "phib"}


def test_9_5_airborne_units_fly_to_any_area_without_the_enemy():
    match = Match({"para": unit("4A n1", traits=["airborne"]), "inf": "4B n1"}, blue_side={"airlift": 2})
    assert "cannot reach" in match.refused("blue", "airlift @para n7")
    match.say("blue", "airlift @para m7")
    assert (match.where("para"), match.where("inf")) == ("m7", "n1")


async def test_9_4_1_a_forced_march_takes_no_points_from_an_area_that_the_enemy_is_in(table):
    heard = await table.play(Path(__file__).with_name("march-no-combat.wc").read_text("utf-8"))
    assert "B6's forced march stops short: the enemy is in Karsk." in heard.text
    assert "RED: 9 (areas 6, other 3)" in heard.kind("result").text


def test_9_4_1_a_forced_march_is_refused_by_a_known_enemy_and_walks_through_a_dummy():
    red = {"foe": "4B n2", "ghost": unit("4B m1", dummy=True)}
    match = Match({"inf": "4B n1"}, red, modules=["dummies"])
    match.say("blue", "detect @foe", 1)
    assert "the enemy is in N2" in match.refused("blue", "march @inf n2")
    assert "anything but a dummy" in match.say("blue", "odds march @inf m1")
    match.say("blue", "march @inf m1", 2)
    assert (match.where("inf"), match.steps("ghost")) == ("m1", 0)
