"""Rule 5: artillery, missiles and air defence."""

import pytest

from tests.engine.rules.warloc.games import position, two_dice


@pytest.mark.parametrize(("die", "steps", "disrupted"), [(3, 2, False), (4, 2, True), (6, 1, False)])
def test_5_1_1_artillery_sets_its_fire_against_the_targets_power_with_one_die(die, steps, disrupted):
    match = position("red", "fires", "ART620 1412; ROK5 1422")
    match.say("red", "fire ART620 ROK5", [die])
    assert match.fought() == [("ART620", "ROK5", "idf", -1, 0)]
    assert (match.steps("ROK5"), match.state.units["ROK5"].disrupted, match.steps("ART620")) == (steps, disrupted, 2)


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("ART620 ROK5", "11 hexes from ART620, whose range is 10 (rule 5.1.1)"),
        ("ART620 FS35", "is in the air"),
        ("ART620 KPA1", "your own side"),
        ("KPA1 ROK5", "neither artillery nor missiles"),
        ("SAM1 ROK5", "neither artillery nor missiles"),
        ("SRF1 ROK5", "not units (rule 5.1.2)"),
        ("SRF1 Pohang", "whose range is 25 (rule 5.1.2)"),
        ("SRF1 Osan; SRF1 Wonju", "named twice"),
    ],
)
def test_5_1_each_system_has_its_own_targets_and_range(order, why):
    match = position("red", "fires", "ART620 1410; KPA1 1409; SAM1 1420; SRF1 0401; ROK5 1421; FS35 over 1412")
    assert why in match.refused("red", f"fire {order}")


def test_5_1_a_gun_fires_once_a_turn_and_holds_its_fire_at_a_target_that_is_gone():
    match = position("red", "fires", "ART620 1415; ARTKD 1412; ROK5 1421 reduced; ROK6 1420")
    assert "ARTKD holds its fire" in match.say("red", "fire ART620 ROK5; ARTKD ROK5", [6])
    assert "fired already" in match.refused("red", "fire ART620 ROK6")
    match.say("red", "fire ARTKD ROK6", [1])
    assert match.state.phase == "move"


def test_5_1_2_a_missile_reaches_25_hexes_and_no_further():
    match = position("red", "fires", "SRF1 1401; SRF2 1301")
    assert "26 hexes" in match.refused("red", "fire SRF2 Daejeon")
    assert match.combats("red", "fire SRF1 Daejeon", 7) == [("SRF1", "Daejeon", "a2g", 2, 0)]


@pytest.mark.parametrize(("roll", "disabled"), [(2, ["Osan"]), (3, ["Osan"]), (5, [])])
def test_5_1_2_air_defence_adds_the_installations_value_and_stops_a_missile_only_on_ae(roll, disabled):
    match = position("red", "fires", "SRF1 1409; PAT2 1322")
    assert match.combats("red", "fire SRF1 Osan", roll) == [("PAT2", "SRF1", "s2a", 4 + 5 - 6, 0)]
    assert (match.state.disabled, match.steps("SRF1")) == (disabled, 2)


@pytest.mark.parametrize(("roll", "disabled"), [(4, []), (5, []), (6, ["Osan"]), (9, ["Osan"])])
def test_5_1_2_an_unprotected_installation_is_disabled_on_de_or_disrupt_and_ae_is_a_miss(roll, disabled):
    match = position("red", "fires", "SRF1 1409; PAT2 1421")
    assert match.combats("red", "fire SRF1 Osan", roll) == [("SRF1", "Osan", "a2g", 1, 0)]
    assert (match.state.disabled, match.steps("SRF1")) == (disabled, 2)


def test_5_1_3_disrupted_air_defence_protects_nothing():
    match = position("red", "fires", "SRF1 1409; PAT2 1322 disrupted")
    assert match.combats("red", "fire SRF1 Osan", 7) == [("SRF1", "Osan", "a2g", 1, 0)]
    match = position("red", "air", "BW24 interdiction; PAT2 1322 disrupted")
    assert match.combats("red", "fly BW24 Osan; done", 7) == [("BW24", "Osan", "a2g", 0, 0)]


def test_5_1_3_air_defence_and_artillery_meet_ground_attacks_with_their_combat_power():
    match = position("red", "combat", "KPA1 1420; PAT2 1421; KPA2 1624; ART210 1625")
    assert match.combats("red", "attack KPA1 PAT2; KPA2 ART210", 4, 4) == [
        ("KPA1", "PAT2", "df", 5 - 2, 0),
        ("KPA2", "ART210", "df", 6 - 3, 0),
    ]


def test_7_3_1_2_artillery_can_disable_an_installation():
    match = position("red", "fires", "ART620 1412; ARTKD 1413")
    assert "Wonju is disabled" in match.say("red", "fire ART620 Wonju", [2])
    assert "disabled already" in match.refused("red", "fire ARTKD Wonju")


def test_a_town_means_its_installation_and_its_hex_number_the_unit_in_it():
    match = position("red", "fires", "ART620 1412; SRF1 1413; ROK5 1718")
    match.say("red", "fire ART620 1718; SRF1 Wonju", [1, *two_dice(2)])
    assert [fight[1] for fight in match.fought()] == ["ROK5", "Wonju"]
