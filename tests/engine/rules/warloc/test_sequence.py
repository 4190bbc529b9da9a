"""Rules 1 to 4: victory, the components, the set-up and the sequence of play."""

import pytest

from engine.rules.warloc import hexes
from engine.rules.warloc.state import Sortie
from tests.engine.rules.warloc.games import DEFAULT, Match, position, two_dice


def test_1_3_one_player_commands_both_land_and_air():
    view = Match().view("blue")
    assert [view.holds(side, arm) for side in ("blue", "red") for arm in ("land", "air")] == [True, True, False, False]


def test_1_4_1_blue_wins_when_its_own_turn_in_round_8_ends():
    match = position("blue", "move", "ROK5 1421", number=8)
    assert match.play.game.stage == "running"
    assert "Seoul has held to the end of round 8" in match.say("blue", "done")
    assert match.play.game.winner == "blue"


@pytest.mark.parametrize(("start", "goal"), [(1117, 1118), (1217, 1218), (1120, 1119), (1220, 1219)])
def test_1_4_2_red_wins_on_entering_any_hex_of_seoul(start, goal):
    match = position("red", "move", f"SAM1 {start}", number=8)
    assert "SAM1 has entered Seoul" in match.say("red", f"move SAM1 {goal}")
    assert match.play.game.winner == "red"


def test_1_4_2_passing_through_seoul_or_advancing_into_it_wins_too():
    passing = position("red", "move", "T820 1217")
    passing.say("red", "move T820 Suwon")
    advancing = position("red", "combat", "T820 1217; PAT1 1218 reduced")
    advancing.say("red", "attack T820 PAT1", two_dice(7))
    assert [(match.play.game.winner, match.at("T820")) for match in (passing, advancing)] == [("red", 1218)] * 2


def test_blue_wins_at_once_when_red_has_no_ground_unit_left():
    match = position("blue", "combat", "ROK7 1421; KPA3 1420 reduced")
    match.say("blue", "attack ROK7 KPA3", two_dice(7))
    assert match.play.game.winner == "blue"


def test_2_1_the_map_is_25_by_29_and_has_every_place_that_the_rules_name():
    chart = DEFAULT.chart
    assert (len(chart.rows[0]), len(chart.rows), len(chart.objective.hexes)) == (25, 29, 4)
    assert {"seoul", "pyongyang", "osan", "hwangju", "daejeon", "nampho", "pohang", "wonsan", "incheon"} < {
        *chart.towns
    }
    assert chart.land == set(chart.to_objective), "some land cannot be reached"


def test_2_1_distance_is_the_fewest_steps_between_neighbours():
    ring, seen = {1314}, {1314}
    for gap in range(1, 9):
        ring = {to for at in ring for to in hexes.neighbours(at)} - seen
        seen |= ring
        assert (len(ring), {hexes.distance(1314, at) for at in ring}) == (6 * gap, {gap})


def test_2_2_to_2_4_a_ground_counter_shows_its_name_type_fire_power_and_movement_on_each_face():
    match = position("red", "move", "ART620 1421; T820 1420 reduced")
    assert "ART620: KPA 620th Artillery Corps\nArtillery 6-4-6 in 1421" in match.say("red", "unit ART620")
    assert "Armor 6-8 in 1420, reduced" in match.say("red", "unit T820")


def test_2_5_an_air_counter_shows_its_model_air_sead_ground_and_range():
    assert "F-16 5/5/4/24" in Match().say("blue", "unit FS36")


def test_2_8_each_side_starts_with_the_installations_on_its_side_of_the_dmz():
    blue = {name for name in DEFAULT.installations if DEFAULT.owner[name] == "blue"}
    assert blue == {"Seoul", "Osan", "Daejeon", "Pohang", "Wonju"}


def test_3_1_reinforcements_arrive_in_their_own_sides_turn_of_the_printed_round():
    match, arrivals = Match(), {}
    match.play.watched = False
    while match.play.game.stage == "running":
        due = set(match.state.due)
        match.say("erin", "next")
        if came := due - set(match.state.due):
            arrivals[match.moment[:2]] = came
    assert arrivals == {
        (2, "blue"): {"US3", "CFTF1", "CFTF2", "FS58", "FS19", "FS90"},
        (3, "blue"): {"BS11", "BS20"},
        (4, "red"): {"PRC1", "PRC12"},
        (6, "red"): {"PLA1", "PLA26", "PLA38", "PLA39"},
    }
    assert len({unit.hex for unit in match.state.units.values()}) == len(DEFAULT.units)


def test_3_1_a_reinforcement_whose_hex_is_taken_lands_next_to_it():
    match = Match()
    match.say("blue", "place ROK7 Pohang")
    match.skip_to(2, "blue")
    assert (match.at("ROK7"), hexes.distance(match.at("US3"), 2428)) == (2428, 1)


def test_3_1_units_set_up_freely_as_far_as_the_dmz_and_feba_a():
    match = Match()
    match.say("red", "place KPA3 1112; M425 Haeju")
    match.say("blue", "place ROK7 1113; CAP3A 1119")
    assert [match.at(key) for key in ("KPA3", "M425", "ROK7", "CAP3A")] == [1112, 512, 1113, 1119]


@pytest.mark.parametrize(
    ("side", "order", "why"),
    [
        ("red", "KPA3 1113", "south of the DMZ"),
        ("blue", "ROK7 1112", "north of FEBA A"),
        ("blue", "CAP3A Suwon", "must set up in Seoul"),
        ("blue", "ROK7 0120", "water"),
        ("blue", "ROK7 Munsan", "do not stack"),
        ("blue", "US3 Suwon", "does not arrive until round 2"),
        ("blue", "FS35 1116", "one hex outside Seoul"),
        ("blue", "FS35 1118", "one hex outside Seoul"),
        ("red", "FW60 0507", "one hex outside Pyongyang"),
        ("red", "FW35 0505", "one hex outside Hwangju"),
        ("red", "ROK7 0505", "is BLUE's"),
    ],
)
def test_3_1_limits_on_the_set_up(side, order, why):
    assert why in Match().refused(side, f"place {order}")


def test_3_1_the_opening_patrols_take_no_other_mission_and_keep_their_post():
    match = Match()
    match.say("red", "place FW35 0506")
    assert "not in the first tasking order" in match.refused("red", "plan FW35 sweep")
    match.skip_to(1, "red")
    assert "no other mission in round 1" in match.refused("red", "fly FW35 sweep 1117")
    match.skip_to(2, "red", "fires")
    assert match.state.aircraft["FW35"].station == 506


def test_3_2_the_other_aircraft_start_at_base_ready_for_the_tasking_order():
    match = Match()
    assert "starts at its air base" in match.refused("blue", "place FS36 1421")
    assert "does not arrive until round 2" in match.refused("blue", "plan FS58 sead")
    match.say("blue", "plan FS36 sweep; FS25 none")
    assert (match.state.tasking["FS36"], match.state.tasking.get("FS25")) == (Sortie("sweep"), None)


def test_4_0_a_turn_is_air_fires_movement_combat_and_planning_red_first():
    match, moments = Match(), []
    match.say("red", "place KPA2 1112")
    match.say("blue", "place ROK5 1113")
    for _ in range(11):
        match.say("erin", "next")
        moments.append(match.moment)
    turn = ("air", "fires", "move", "combat", "plan")
    assert moments == [*((1, side, phase) for side in ("red", "blue") for phase in turn), (2, "red", "air")]


def test_4_0_an_order_out_of_its_phase_or_turn_is_refused():
    match = position("red", "fires", "ART620 1420; ROK5 1421; FW55 cas")
    assert "comes later in the turn (rule 4.0)" in match.refused("red", "move ART620 1419")
    assert "has passed this turn (rule 4.0)" in match.refused("red", "fly FW55 ROK5")
    assert "This is RED's" in match.refused("blue", "attack ROK5 ART620")
    assert "This is RED's" in match.refused("blue", "done")


def test_4_0_a_phase_with_nothing_to_do_is_passed_over_and_done_turn_passes_the_rest():
    match = position("red", "move", "ROK5 1421")
    match.say("red", "done")
    assert match.moment == (2, "blue", "move")
    match = Match()
    match.skip_to(1, "red")
    match.say("red", "done turn")
    assert match.moment == (1, "blue", "air")


def test_4_1_both_sides_plan_their_first_missions_at_once_and_fly_them_in_round_1():
    match = Match()
    match.say("blue", "plan FS36 sead SAM1; done")
    match.say("red", "plan FW55 cas ROK1")
    assert match.state.phase == "setup"
    match.say("red", "done")
    assert match.combats("red", "done", 7) == [("FW55", "ROK1", "a2g", 0, 0)]
    match.skip_to(1, "blue")
    assert match.combats("blue", "done", 7) == [("FS36", "SAM1", "a2g", 0, 0)]


def hold(match):
    match.play.game.holds = {"phase": match.play.clock.timers["phase"].serial}


def test_a_held_set_up_waits_although_all_are_ready_and_ends_when_the_hold_does():
    match = Match()
    hold(match)
    match.say("red", "done")
    assert "run its full time" in match.say("blue", "done")
    match.play.game.holds = {}
    assert match.state.phase == "setup"
    match.say("blue", "place ROK7 Suwon")
    assert match.moment == (1, "red", "air")


def test_a_held_phase_stays_open_after_done_and_awaits_nobody():
    match = position("red", "move", "T820 1421")
    hold(match)
    assert "run its full time" in match.say("red", "move T820 1420; done")
    assert match.view("red").awaited() == []
    match.say("red", "takeback")
    assert (match.moment, match.at("T820")) == ((2, "red", "move"), 1421)
    match.say("erin", "next")
    assert match.view("blue").awaited() == [("blue", "land")]
