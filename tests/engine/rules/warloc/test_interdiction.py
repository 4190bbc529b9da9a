"""Rule 9: command and supply."""

import pytest

from engine.rules.warloc.rules import RULES
from tests.engine.rules.warloc.games import Match, position, two_dice


def test_9_0_an_effect_starts_at_once_and_lasts_until_the_attackers_next_turn():
    match = position("red", "fires", "SRF1 1409")
    match.say("red", "fire SRF1 Daejeon", two_dice(7))
    assert match.view("blue").allowance("ROK8") == 5
    match.skip_to(2, "blue", "move")
    assert match.view("blue").allowance("ROK8") == 5
    match.say("blue", "done")
    assert (match.state.side, match.view("blue").allowance("ROK8")) == ("red", 6)


@pytest.mark.parametrize(
    ("node", "side", "unit", "enemy", "drm"),
    [
        ("Seoul", "blue", "ROK5", "KPA1", -1),
        ("Seoul", "blue", "US2", "KPA1", 0),
        ("Pyongyang", "red", "M425", "ROK5", -2),
        ("Pyongyang", "red", "M806", "ROK5", -2),
        ("Pyongyang", "red", "KPA2", "ROK5", 0),
        ("Seoul", "red", "M806", "ROK5", 0),
    ],
)
def test_9_1_and_2_3_2_a_lost_command_node_weakens_the_attacks_of_its_own_groups(node, side, unit, enemy, drm):
    match = position(side, "combat", f"{unit} 1420; {enemy} 1421", out=[node])
    assert match.combats(side, f"attack {unit} {enemy}", 7)[0][-1] == drm


@pytest.mark.parametrize(
    ("hub", "side", "unit", "enemy", "plane", "points"),
    [("Daejeon", "red", "M806", "ROK5", "FS25", (5, 17)), ("Nampho", "blue", "ROK5", "M806", "FW57", (9, 19))],
)
def test_9_2_a_lost_hub_costs_1_in_defence_and_1_point_on_the_ground_and_in_the_air(
    hub, side, unit, enemy, plane, points
):
    match = position(side, "combat", f"{unit} 1420; {enemy} 1421; {plane} cas", out=[hub])
    assert (match.view("erin").allowance(enemy), match.view("erin").allowance(plane)) == points
    assert match.combats(side, f"attack {unit} {enemy}", 7)[0][-1] == 1


WING = "FS25 cas; FS36 sead; KF11 sweep"


def test_9_2_a_lost_air_base_grounds_two_sorties_for_a_turn():
    match = position("red", "move", WING, out=["Osan"])
    assert "Grounded by the loss of Osan: KF11 and FS25" in match.say("red", "done", dice=[3, 1])
    assert "grounded this turn (rule 9.2)" in match.refused("blue", "fly KF11 1420")
    match.say("blue", "fly FS36 sweep 1420")
    match.skip_to(3, "blue")
    match.say("blue", "fly KF11 1420")


def test_9_2_a_lost_crossroads_grounds_one_more_sortie_and_cuts_off_a_unit():
    match = position("red", "move", f"{WING}; FS35 patrol; ROK5 1421; KPA1 1420", out=["Osan", "Wonju"])
    match.skip_to(2, "red", "combat")
    match.say("red", "done", dice=[1, 1, 1, 1])
    assert [key for key, plane in match.state.aircraft.items() if not plane.grounded] == ["KF11"]
    match.skip_to(2, "blue", "move")
    assert "cannot move this turn (rule 9.2)" in match.refused("blue", "move ROK5 1422")
    assert "cannot attack this turn (rule 9.2)" in match.refused("blue", "attack ROK5 KPA1")
    match.skip_to(3, "blue", "move")
    match.say("blue", "move ROK5 1422")


def delayed(port, side, rounds):
    """The port is out as the side's turn begins in each of these rounds."""
    match = Match()
    match.play.watched = False
    for number in rounds:
        match.skip_to(*((number, "red") if side == "blue" else (number - 1, "blue")))
        match.state.disabled.append(port)
        match.skip_to(number, side)
    return match


def test_9_3_wonsan_delays_all_of_reds_reinforcements():
    due = delayed("Wonsan", "red", [2]).state.due
    assert (due["PRC1"], due["PRC12"], due["PLA1"], due["PLA39"], due["BS11"]) == (5, 5, 7, 7, 3)


def test_9_3_pohang_delays_3rd_corps_alone():
    match = delayed("Pohang", "blue", [2])
    assert match.state.due["US3"] == 3
    assert {"CFTF1", "FS58"}.isdisjoint(match.state.due)
    match.skip_to(3, "blue")
    assert match.at("US3") == 2428


def test_9_3_delayed_past_round_5_3rd_corps_lands_at_incheon_in_round_6():
    match = delayed("Pohang", "blue", range(1, 7))
    assert (match.state.round, match.at("US3")) == (6, 919)


def test_an_injects_condition_can_ask_about_installations_counters_and_the_front():
    match = position("red", "move", "T820 1425; ROK5 1421 reduced", out=["Osan"])
    match.say("red", "move T820 Daejeon")
    facts = RULES.facts(match.play)
    assert [facts[name] for name in ("osan", "daejeon", "wonju", "rok5", "rok1", "distance")] == [
        ["disabled"],
        ["captured", "disabled"],
        ["working"],
        ["arrived", "reduced"],
        ["destroyed"],
        8,
    ]
    assert RULES.facts(Match().play)["blue-losses"] == 0
