import pytest

from engine.rules.wck import tables
from tests.cli import json_lines, whitecell

# The highest roll that hits, as 10.10.1 prints it: a row for each SAM, a column for each aircraft.
PRINTED_SAMS = {"A": "2 3 5 8", "B": "1 2 3 5", "C": "no 1 1 2", "D": "no no 1 1"}


@pytest.mark.parametrize(
    ("result", "numbers"),
    [
        ("AE", [-99, -12]),
        ("A3R", [-11, -9]),
        ("A2R", [-8, -6]),
        ("A1R", [-5, -3]),
        ("AR", [-2, -1]),
        ("NEff", [0, 3]),
        ("DR", [1, 2]),
        ("D1R", [4, 5]),
        ("D2R", [6, 8]),
        ("D3R", [9, 11]),
        ("DE", [12, 99]),
    ],
)
def test_10_5_3_and_10_5_4_each_row_of_the_table_against_a_strength_of_3(result, numbers):
    assert [tables.table_result(number, 3) for number in numbers] == [result, result]


def test_a_scenario_can_make_an_equal_number_a_step_loss():
    assert tables.table_result(3, 3, equal_is_no_effect=False) == "D1R"


def test_a_shift_stops_at_each_end_of_the_table():
    assert [tables.shifted("D3R", 3), tables.shifted("A3R", -3), tables.shifted("AR", 2)] == ["DE", "AE", "DR"]


@pytest.mark.parametrize("sam", "ABCD")
def test_10_10_1_the_sam_table(sam):
    for aircraft, entry in zip("ABCD", PRINTED_SAMS[sam].split(), strict=True):
        hits = 0 if entry == "no" else int(entry)
        wanted = ["step-loss" if sam < aircraft else "abort"] * hits + ["miss"] * (10 - hits)
        got = [tables.sam_result(sam, aircraft, roll) for roll in range(1, 11)]
        assert got == (wanted if hits else ["cannot-engage"] * 10)


def test_the_calculator_gives_the_worked_combats_and_goes_on_after_a_bad_line(tmp_path):
    questions = {
        "combat attack=9 defence=5 roll=1 attacker-quality=B defender-quality=A": "AR",
        "combat attack=6 defense=4 roll=3 attacker-quality=A defender-quality=C": "D3R",
        "combat attack=12 defence=6 terrain=2 roll=2 shift=1": "DR",
        "combat attack=10 defence=4 roll=5 attacker-quality=A defender-quality=C": "DE",
        "combat attack=3 defence=4 roll=4": "DR",
        "combat attack=3 defence=4 roll=7": None,
        # Quality stops at DE before the command shift comes back from it.
        "combat attack=30 defence=2 roll=1 attacker-quality=A defender-quality=D shift=−1": "D3R",
        "sam sam=A aircraft=C roll=4": "step-loss",
        "sam sam=d aircraft=b roll=1": "cannot-engage",
    }
    printed = whitecell(tmp_path, "calc", "-", stdin="".join(f"wck {question}\n" for question in questions))
    assert [answer.get("result") for answer in json_lines(printed)] == list(questions.values())
