from fractions import Fraction
from math import ceil

import pytest

from bot.cli.calc import answer
from engine.core.refusal import Refusal
from engine.rules.cyberwar.effects import EFFECTS, chance, needs
from engine.rules.cyberwar.network import LINKS, NEIGHBOURS, NODES, SEATING, SURCHARGE


def test_the_board_has_54_nodes_and_111_links():
    assert len(set(NODES)) == 54
    assert len({frozenset(link[:2]) for link in LINKS}) == len(LINKS) == 111


@pytest.mark.parametrize(
    ("name", "surcharges"),
    [
        ("R0", {"R1": 0, "R2": 0}),
        ("R1", {"R0": 0, "R3": 0, "P2": 4}),
        ("R2", {"R0": 0, "R5": 0, "O1": 4}),
        ("R3", {"R1": 0, "R4": 0, "R6": 0, "P5": 3}),
        ("R4", {"R3": 0, "R5": 0, "R6": 0, "R7": 0}),
        ("R5", {"R2": 0, "R4": 0, "R7": 0, "O3": 3}),
        ("R6", {"R3": 0, "R4": 0, "R7": 0, "R8": 0, "P7": 2}),
        ("R7", {"R4": 0, "R5": 0, "R6": 0, "R8": 0, "O6": 2}),
        ("R8", {"R6": 0, "R7": 0, "P8": 1, "B8": 1, "G8": 1, "Y8": 1, "O8": 1}),
    ],
)
def test_each_node_has_its_links_and_surcharges(name, surcharges):
    assert {other: SURCHARGE[name, other] for other in NEIGHBOURS[name]} == surcharges


def test_two_players_sit_opposite_and_three_alternate():
    assert (SEATING[2], SEATING[3]) == (("red", "green"), ("red", "blue", "yellow"))


def test_each_effect_has_its_track_cost_and_research():
    assert EFFECTS == {
        "secure": ("defence", 1, 0),
        "expel": ("defence", 2, 4),
        "analyze": ("defence", 3, 8),
        "acquire": ("offence", 1, 0),
        "manipulate": ("offence", 2, 4),
        "deny": ("offence", 3, 8),
        "scan": ("exploitation", 1, 0),
        "exploit": ("exploitation", 2, 4),
        "implant": ("exploitation", 3, 8),
    }


def test_the_number_needed_is_the_defenders_share_rounded_up():
    for attack in range(1, 29):
        for defence in range(5):
            least = ceil(Fraction(100 * defence, attack + defence))
            assert needs(attack, defence) == least
            assert chance(attack, defence) == sum(face >= least for face in range(1, 101)) / 100


@pytest.mark.parametrize("spelling", ["defence", "defense"])
def test_attack_4_against_defence_3_needs_43(spelling):
    assert answer(f"cyberwar odds attack=4 {spelling}=3") == {"needs": 43, "chance": 0.58}


@pytest.mark.parametrize("fields", ["attack=0 defence=0", "attack=2 defence=-1", "attack=2"])
def test_the_calculator_refuses_strengths_that_cannot_be(fields):
    with pytest.raises(Refusal):
        answer(f"cyberwar odds {fields}")
