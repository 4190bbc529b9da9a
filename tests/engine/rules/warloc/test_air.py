"""Rule 6: the tasking order and every mission."""

import pytest

from engine.rules.warloc.state import Sortie
from tests.engine.rules.warloc.games import position


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("BS11 sead", "no SEAD value"),
        ("BS11 attack", "no SEAD value"),
        ("BS11 sweep", "no air-to-air value"),
        ("BS11 patrol", "no air-to-air value"),
        ("BS11 escort", "no air-to-air or SEAD value"),
        ("FS19 cas", "no air-to-ground value"),
        ("FS19 interdiction", "no air-to-ground value"),
        ("FS19 attack", "no air-to-ground value"),
        ("FS19 swep", "Did you mean sweep"),
    ],
)
def test_6_1_1_a_mission_needs_each_of_its_values_above_0(order, why):
    assert why in position("blue", "plan", "BS11 cas; FS19 sweep").refused("blue", f"plan {order}")


def test_6_1_1_the_order_is_flown_a_turn_later_and_cannot_change_meanwhile():
    match = position("blue", "plan", "FS25 cas; M806 1420")
    match.say("blue", "plan FS25 air interdiction M806; done", dice=[])
    assert "This is RED's" in match.refused("blue", "plan FS25 cas")
    match.skip_to(3, "blue")
    assert match.combats("blue", "done", 8) == [("FS25", "M806", "a2g", -1, 0)]
    assert match.state.tasking["FS25"] == Sortie("interdiction", "M806")


def test_6_1_1_a_planned_sortie_that_can_no_longer_fly_says_why_and_stays_home():
    match = position("blue", "air", "FS25 interdiction M806; M806 1420; ROK5 1421")
    assert "M806 takes cas" in match.say("blue", "ato")
    assert match.combats("blue", "done") == []


@pytest.mark.parametrize(("planned", "drm"), [("interdiction KPA3", 0), ("sweep", -1)])
def test_6_1_2_a_new_mission_costs_1_and_a_new_target_nothing(planned, drm):
    match = position("blue", "air", f"KF11 {planned}; KPA1 1420")
    assert match.combats("blue", "fly KF11 interdiction KPA1; done", 7) == [("KF11", "KPA1", "a2g", 0, drm)]


def test_6_1_2_a_retasked_patrol_intercepts_at_minus_1():
    match = position("blue", "air", "KF11 sweep; BW24 interdiction ROK5; ROK5 1421")
    match.say("blue", "fly KF11 patrol 1421; done")
    match.skip_to(3, "red")
    assert match.combats("red", "done", 7) == [("KF11", "BW24", "df", 5, -1)]


DEFENDED = "M806 1420; SAM1 1521; FW57 over 1419; BS11 interdiction; FS19 sweep; FS58 sead; FS90 escort"


def test_6_2_a_package_fights_in_the_order_of_4_0_and_leaves_the_bomber_free():
    match = position("blue", "air", DEFENDED)
    assert match.combats("blue", "fly BS11 M806; FS58 SAM1; FS19 FW57; done", 4, 5, 11) == [
        ("FS19", "FW57", "df", 7 - 5, 0),
        ("FS58", "SAM1", "a2g", 6 - 5, 0),
        ("BS11", "M806", "a2g", 6 - 7, 0),
    ]


def test_6_2_a_patrol_that_nobody_engages_stops_the_bomber():
    match = position("blue", "air", DEFENDED)
    fights = match.combats("blue", "fly BS11 M806; FS58 SAM1; done", 2, 5)
    assert fights == [("FW57", "BS11", "df", 5, 0), ("FS58", "SAM1", "a2g", 1, 0)]


def test_6_2_combat_is_one_against_one_so_a_second_bomber_gets_by():
    match = position("blue", "air", "M806 1420; FW57 over 1420; BS11 interdiction; BS20 interdiction")
    assert [fight[:2] for fight in match.combats("blue", "fly BS11 M806; BS20 M806; done", 7, 8)] == [
        ("FW57", "BS11"),
        ("BS20", "M806"),
    ]


def test_6_2_1_a_patrol_guards_its_zone_only_and_lands_in_its_sides_next_air_phase():
    match = position("blue", "air", "FS35 patrol; ROK5 1421; BW24 interdiction ROK5")
    match.say("blue", "fly FS35 1419; done")
    match.skip_to(3, "red")
    assert match.combats("red", "done", 7) == [("BW24", "ROK5", "a2g", -2, 0)]
    assert match.state.aircraft["FS35"].station == 1419
    match.skip_to(3, "blue")
    match.say("blue", "fly FS35 none; done")
    assert match.state.aircraft["FS35"].station is None


@pytest.mark.parametrize(
    ("target", "fight"),
    [("SRF1", ("df", 5 - 3)), ("Hwangju", ("a2g", 5 - 5)), ("Pyongyang", ("a2g", 5 - 7))],
)
def test_6_2_1_1_attack_operations_use_direct_fire_on_missiles_and_air_to_ground_on_installations(target, fight):
    match = position("blue", "air", "KF11 attack; SRF1 1420")
    assert match.combats("blue", f"fly KF11 {target}; done", 9) == [("KF11", target, *fight, 0)]


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("KF11 attack M806", "a command node, an air base or a missile unit"),
        ("KF11 attack Nampho", "a command node, an air base or a missile unit"),
        ("KF11 sead M806", "an air defence unit"),
        ("KF11 interdiction SAM1", "SAM1 takes sead"),
        ("KF11 escort FS19", "FS19 has none yet"),
        ("KF11 escort KF11", "KF11 has none yet"),
    ],
)
def test_6_2_1_1_each_mission_has_its_own_targets(order, why):
    assert why in position("blue", "air", f"{DEFENDED}; KF11 attack").refused("blue", f"fly {order}")


@pytest.mark.parametrize(
    ("roll", "left"), [(4, (1, 2, False)), (5, (2, 2, False)), (6, (2, 2, True)), (9, (2, 1, False))]
)
def test_6_2_1_1_sead_sets_its_value_against_the_batterys_fire(roll, left):
    match = position("blue", "air", "FS58 sead; SAM1 1420; ART210 1027")
    assert match.combats("blue", "fly FS58 SAM1; done", roll) == [("FS58", "SAM1", "a2g", 1, 0)]
    assert (match.steps("FS58"), match.steps("SAM1"), match.state.units["SAM1"].disrupted) == left


def test_6_2_1_1_an_escort_takes_on_the_patrol_and_the_battery_then_fires_at_its_charge():
    match = position("blue", "air", DEFENDED)
    assert match.combats("blue", "fly FS90 BS11; BS11 M806; done", 4, 2, 8) == [
        ("FS90", "FW57", "df", 2, 0),
        ("SAM1", "BS11", "s2a", 5, 0),
        ("BS11", "M806", "a2g", -1, 0),
    ]


def test_6_2_1_1_an_escort_with_no_patrol_to_fight_flies_dynamic_sead_at_minus_2():
    match = position("blue", "air", "M806 1420; SAM1 1521; BS11 interdiction; FS90 escort")
    assert match.combats("blue", "fly BS11 M806; FS90 BS11; done", 11, 8) == [
        ("FS90", "SAM1", "a2g", 3 - 5, -2),
        ("BS11", "M806", "a2g", -1, 0),
    ]


def test_an_escort_stays_home_when_its_charge_does():
    match = position("blue", "air", DEFENDED)
    match.say("blue", "fly BS11 M806; FS90 BS11")
    assert "FS90 can no longer escort" in match.say("blue", "fly BS11 none")
    assert match.combats("blue", "done") == []


@pytest.mark.parametrize(("roll", "left"), [(2, (1, 2, 1419)), (4, (1, 1, 1419)), (5, (2, 2, None)), (7, (2, 1, 1419))])
def test_6_2_1_1_a_sweep_attacks_a_patrol_on_direct_fire(roll, left):
    match = position("blue", "air", DEFENDED)
    assert match.combats("blue", "fly FS19 1420; done", roll) == [("FS19", "FW57", "df", 2, 0)]
    assert (match.steps("FS19"), match.steps("FW57"), match.state.aircraft["FW57"].station) == left


@pytest.mark.parametrize(("gun", "right", "wrong"), [(1422, "cas", "interdiction"), (1423, "interdiction", "cas")])
def test_6_2_2_1_close_support_is_within_artillery_range_and_interdiction_beyond(gun, right, wrong):
    match = position("blue", "air", f"FS25 {right}; KPA1 1412; ART210 {gun}")
    assert f"KPA1 takes {right}" in match.refused("blue", f"fly FS25 {wrong} KPA1")
    assert match.combats("blue", "fly FS25 KPA1; done", 9) == [("FS25", "KPA1", "a2g", 6 - 5, 0)]
    assert match.steps("KPA1") == 1


@pytest.mark.parametrize(("rolls", "steps"), [((2, 5), 2), ((5, 5), 2), ((6,), 1)])
def test_6_2_2_1_air_defence_fires_against_the_sead_value_and_only_ae_stops_the_strike(rolls, steps):
    match = position("blue", "air", "KF11 interdiction; ART620 1420; SAM1 1521")
    fights = [("SAM1", "KF11", "s2a", 5 - 3, 0), ("KF11", "ART620", "a2g", 5 - 4, 0)]
    assert match.combats("blue", "fly KF11 ART620; done", *rolls) == fights[: len(rolls)]
    assert match.steps("KF11") == steps


def test_7_2_1_a_strike_flies_round_air_defence_if_it_has_the_range_and_is_fired_on_if_not():
    match = position("blue", "air", "KF11 interdiction; FS25 interdiction; KPA1 1204; SAM1 1212")
    fights = match.combats("blue", "fly KF11 KPA1; FS25 KPA1; done", 12, 7)
    assert [fight[:3] for fight in fights] == [("SAM1", "FS25", "s2a"), ("KF11", "KPA1", "a2g")]


def test_7_4_2_range_is_counted_in_hexes_from_the_air_base():
    match = position("blue", "air", "FS25 interdiction; KPA1 1203; KPA2 1204")
    assert "19 hexes from Osan, and FS25 can fly 18 (rule 7.4.2)" in match.refused("blue", "fly FS25 KPA1")
    match.say("blue", "fly FS25 KPA2")
    assert match.state.sorties == {"FS25": Sortie("interdiction", "KPA2")}


def test_8_2_1_sorties_are_all_declared_before_any_is_resolved():
    match = position("blue", "air", "KPA1 1420 reduced; BS11 interdiction; BS20 interdiction")
    match.say("blue", "fly BS11 KPA1", dice=[])
    assert "BS20 turns for home" in match.say("blue", "fly BS20 KPA1; done", dice=[6, 6])


def test_8_2_5_a_second_attack_on_a_suppressed_battery_meets_its_combat_power_and_gains_1():
    match = position("blue", "air", "FS58 sead; FS36 sead; SAM1 1420")
    assert match.combats("blue", "fly FS58 SAM1; FS36 SAM1; done", 6, 6)[1] == ("FS36", "SAM1", "a2g", 5 - 3, 1)


def test_suggest_fills_in_idle_aircraft_and_keeps_the_players_own_choices():
    match = position("blue", "air", DEFENDED)
    match.say("blue", "fly FS19 patrol 1222")
    match.say("blue", "suggest", dice=[])
    assert match.state.sorties["FS19"] == Sortie("patrol", "1222")
    assert len(match.state.sorties) > 1
