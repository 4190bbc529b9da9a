"""Rule 8: ground combat. ROK5 against M806 is 7 against 7, where 3 is AE, 4 AR, 6 EE, 8 DR and 10 DE."""

import pytest

from tests.engine.rules.warloc.games import position, two_dice


def duel(roll, more="", attacker="", defender="", **options):
    match = position("red", "combat", f"M806 1420 {attacker}; ROK5 1421 {defender}{more}", **options)
    match.say("red", "attack M806 ROK5", two_dice(roll))
    return match


def test_7_2_another_enemys_zone_keeps_the_winner_from_advancing_over_the_fallen():
    match = duel(10, "; ROK6 1419", defender="reduced", choices="auto")
    assert (match.steps("ROK5"), match.at("M806")) == (0, 1420)


def test_8_1_only_neighbours_attack_each_once_and_several_may_take_turns_at_one_defender():
    match = position("red", "combat", "M806 1420; M815 1422; M425 1419; ROK5 1421; KPA1 1521")
    assert "only a neighbour can attack (rule 8.1)" in match.refused("red", "attack M425 ROK5")
    assert match.combats("red", "attack M806 ROK5; M815 ROK5", 6, 2) == [
        ("M806", "ROK5", "df", 0, 0),
        ("M815", "ROK5", "df", 7 - 5, 0),
    ]
    assert "attacked already" in match.refused("red", "attack M806 ROK5")
    match.say("red", "done", dice=[])
    assert match.state.side == "blue"


def test_8_1_a_unit_that_had_no_neighbour_when_combat_began_cannot_attack():
    match = duel(3, "; M815 1419; KPA1 1028", attacker="reduced")
    match.say("blue", "advance")
    assert "when combat began (rule 8.1)" in match.refused("red", "attack M815 ROK5")


def test_8_2_1_each_attack_is_resolved_before_the_next_which_is_called_off_if_its_target_has_gone():
    match = position("red", "combat", "M806 1420; M815 1321; ROK5 1421")
    match.say("red", "attack M806 ROK5 hold; M815 ROK5", two_dice(8))
    assert "First BLUE must decide" in match.refused("red", "done")
    assert "First BLUE must decide" in match.refused("blue", "move ROK5 1522")
    assert "M815 calls off its attack" in match.say("blue", "retreat 1522", dice=[])


def test_8_2_2_the_rulebooks_example_is_7_less_5():
    match = position("blue", "combat", "ROK5 1421; KPA1 1420")
    assert "KPA1 loses a step 58%" in match.say("blue", "odds ROK5 KPA1", dice=[])
    assert match.combats("blue", "attack ROK5 KPA1", 7) == [("ROK5", "KPA1", "df", 2, 0)]


@pytest.mark.parametrize(("side", "order", "drm"), [("red", "M806 ROK5", -2), ("blue", "ROK5 M806", 0)])
def test_8_2_4_red_alone_attacks_from_the_barrier_at_minus_2(side, order, drm):
    match = position(side, "combat", "M806 1113; ROK5 1212")
    assert match.combats(side, f"attack {order}", 7)[0][-1] == drm


def test_8_2_4_modifiers_add_up_and_change_the_result():
    match = position("red", "combat", "M806 1113; ROK5 1212", out=["Pyongyang", "Daejeon"])
    assert match.combats("red", "attack M806 ROK5", 10)[0][-1] == -2 - 2 + 1
    assert (match.steps("M806"), match.steps("ROK5")) == (1, 1)


@pytest.mark.parametrize(("roll", "steps"), [(3, (1, 2)), (6, (1, 1)), (10, (2, 1))])
def test_8_2_5_ae_ee_and_de_each_cost_a_step_and_move_nobody(roll, steps):
    match = duel(roll)
    assert (match.steps("M806"), match.steps("ROK5")) == steps
    assert (match.at("M806"), match.at("ROK5"), match.state.decision) == (1420, 1421, None)


@pytest.mark.parametrize(("roll", "steps"), [(3, (1, 2)), (6, (1, 1)), (10, (2, 0))])
def test_8_2_5_an_option_makes_de_alone_destroy_outright(roll, steps):
    match = duel(roll, elimination="outright")
    assert (match.steps("M806"), match.steps("ROK5")) == steps


@pytest.mark.parametrize("roll", [4, 10], ids=["EE", "DE"])
@pytest.mark.parametrize(("answer", "at"), [("advance", 1421), ("hold", 1420)])
def test_8_2_5_the_attacker_may_advance_over_a_destroyed_defender(roll, answer, at):
    match = duel(roll, defender="reduced")
    assert "No unit of yours" in match.refused("blue", answer)
    match.say("red", answer)
    assert (match.steps("ROK5"), match.at("M806")) == (0, at)


def test_8_2_5_the_defender_may_advance_after_ae_but_not_after_ee():
    assert duel(3, attacker="reduced").state.decision.unit == "ROK5"
    match = duel(10, attacker="reduced")
    assert (match.steps("M806"), match.steps("ROK5"), match.state.decision) == (0, 1, None)


@pytest.mark.parametrize(
    ("roll", "loser", "winner", "way", "hexes"),
    [(4, "red", "blue", 1419, (1419, 1420)), (8, "blue", "red", 1422, (1421, 1422))],
    ids=["AR", "DR"],
)
def test_8_2_5_the_loser_retreats_and_the_winner_may_follow(roll, loser, winner, way, hexes):
    match = duel(roll)
    match.say(loser, f"retreat {way}")
    match.say(winner, "advance")
    assert (match.at("M806"), match.at("ROK5"), match.steps("M806"), match.steps("ROK5")) == (*hexes, 2, 2)


def test_8_2_5_a_disrupted_unit_moves_but_neither_fires_nor_attacks_for_one_turn():
    match = position("red", "fires", "ART620 1412; ART210 1421; KPA1 1419; CFTF1 1027")
    match.say("red", "fire ART620 ART210", [2])
    match.skip_to(2, "blue", "fires")
    assert "is disrupted" in match.refused("blue", "fire ART210 KPA1")
    match.say("blue", "done")
    match.say("blue", "move ART210 1420")
    assert "is disrupted" in match.refused("blue", "attack ART210 KPA1")
    match.skip_to(3, "blue", "fires")
    match.say("blue", "fire ART210 KPA1", [1])


def test_8_3_a_retreat_is_one_hex_to_an_empty_one_in_no_enemy_zone():
    assert set(duel(8).state.decision.hexes) == {1322, 1422, 1522}
    match = duel(8, "; ROK6 1422")
    for wrong in (1422, 1521, 1423):
        assert "(rule 8.3)" in match.refused("blue", f"retreat {wrong}")
    assert duel(8, "; ROK6 1422; KPA1 1622").at("ROK5") == 1322


@pytest.mark.parametrize(("face", "steps"), [("", 1), ("reduced", 0)])
def test_8_3_a_unit_that_cannot_retreat_loses_a_step(face, steps):
    match = duel(5 if face else 8, "; KPA1 1422", defender=face)
    assert match.steps("ROK5") == steps


def test_8_3_nobody_retreats_into_the_sea():
    match = position("red", "combat", "M806 1018; ROK5 0919")
    assert "nowhere to retreat" in match.say("red", "attack M806 ROK5", two_dice(8))


def test_with_choices_auto_nobody_is_asked():
    match = duel(8, choices="auto")
    assert (match.at("M806"), match.at("ROK5"), match.state.side) == (1421, 1322, "blue")
