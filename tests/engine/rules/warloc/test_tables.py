"""Appendix D, read down each column from the lowest roll, where the engine holds it across each row."""

import pytest

from engine.core.refusal import Refusal
from engine.rules.warloc import calculator
from engine.rules.warloc.tables import TABLES, chances
from tests.cli import json_lines, whitecell

COLUMNS = {
    "df": {
        -4: "AE AE AE AE AE AE AE AE AR EE DR",
        -3: "AE AE AE AE AE AE AE AR EE DR DR",
        -2: "AE AE AE AE AE AE AR AR EE DR DE",
        -1: "AE AE AE AE AR AR EE EE DR DR DE",
        0: "AE AE AR AR EE EE DR DR DE DE DE",
        1: "AE AR AR EE EE DR DR DE DE DE DE",
        2: "AE AR EE DR DR DE DE DE DE DE DE",
        3: "AR AR EE DR DE DE DE DE DE DE DE",
        4: "AR EE DR DE DE DE DE DE DE DE DE",
        5: "AR EE DR DE DE DE DE DE DE DE DE",
    },
    "idf": {
        -3: "NE NE NE NE DISRUPT DISRUPT",
        -2: "NE NE NE NE DISRUPT DE",
        -1: "NE NE NE DISRUPT DISRUPT DE",
        0: "NE NE NE DISRUPT DE DE",
        1: "NE NE DISRUPT DISRUPT DE DE",
        2: "NE NE DISRUPT DE DE DE",
        3: "NE DISRUPT DISRUPT DE DE DE",
    },
    "a2g": {
        -4: "AE AE AE AE AE AE AE AE AE NE DISRUPT",
        -3: "AE AE AE AE AE AE AE AE NE DISRUPT DISRUPT",
        -2: "AE AE AE AE AE AE AE NE DISRUPT DISRUPT DE",
        -1: "AE AE AE AE AE AE NE DISRUPT DISRUPT DISRUPT DE",
        0: "AE AE AE AE NE NE DISRUPT DISRUPT DE DE DE",
        1: "AE AE AE NE DISRUPT DISRUPT DISRUPT DE DE DE DE",
        2: "AE AE NE DISRUPT DISRUPT DISRUPT DE DE DE DE DE",
        3: "AE NE DISRUPT DISRUPT DISRUPT DE DE DE DE DE DE",
        4: "NE DISRUPT DISRUPT DISRUPT DE DE DE DE DE DE DE",
    },
    "s2a": {
        -4: "AR AR AR AR AR AR AR NE NE AE AE",
        -3: "AR AR AR AR AR AR NE NE AE AE AE",
        -2: "AR AR AR AR AR NE NE AE AE AE AE",
        -1: "AR AR AR AR NE NE AE AE AE AE AE",
        0: "AR AR AR NE NE AE AE AE AE AE AE",
        1: "AR AR NE NE NE AE AE AE AE AE AE",
        2: "AR NE NE NE AE AE AE AE AE AE AE",
        3: "NE NE NE AE AE AE AE AE AE AE AE",
        4: "NE NE AE AE AE AE AE AE AE AE AE",
    },
}


def cell(table, differential, roll, drm=0):
    return calculator.combat(calculator.Cell(table=table, differential=differential, roll=roll, drm=drm))["result"]


def rolls(table):
    return range(1, 7) if table == "idf" else range(2, 13)


@pytest.mark.parametrize(("table", "differential"), [(name, head) for name in COLUMNS for head in COLUMNS[name]])
def test_2_6_every_cell_of_the_four_tables(table, differential):
    assert [cell(table, differential, roll) for roll in rolls(table)] == COLUMNS[table][differential].split()


@pytest.mark.parametrize("table", COLUMNS)
def test_8_2_3_a_differential_or_a_modified_roll_beyond_the_edge_uses_the_edge(table):
    columns = {head: printed.split() for head, printed in COLUMNS[table].items()}
    assert list(TABLES[table].columns) == list(columns)
    assert [cell(table, -20, roll) for roll in rolls(table)] == columns[min(columns)]
    assert [cell(table, 20, roll) for roll in rolls(table)] == columns[max(columns)]
    for head, results in columns.items():
        assert (cell(table, head, 2, drm=-9), cell(table, head, 6, drm=9)) == (results[0], results[-1])


def test_chances_count_the_ways_that_the_dice_fall():
    assert chances("df", 0, 0) == {"DE": 6 / 36, "DR": 9 / 36, "EE": 11 / 36, "AR": 7 / 36, "AE": 3 / 36}
    assert chances("idf", 0, -1) == {"DE": 1 / 6, "DISRUPT": 1 / 6, "NE": 4 / 6}


@pytest.mark.parametrize(("table", "roll"), [("df", 1), ("df", 13), ("idf", 0), ("idf", 7)])
def test_a_roll_that_the_dice_cannot_show_is_refused(table, roll):
    with pytest.raises(Refusal, match="Give modifiers as drm"):
        cell(table, 0, roll)


def test_the_calculator_answers_on_the_command_line(tmp_path):
    questions = (
        "warloc combat table=df differential=2 roll=7",
        "warloc combat table=A2G differential=−1 roll=11 drm=-2",
        "warloc combat table=naval differential=0 roll=7",
        "warloc odds table=idf differential=+3",
    )
    plain, modified, wrong, odds = json_lines(whitecell(tmp_path, "calc", "-", stdin="\n".join(questions)))
    assert (plain, modified) == ({"result": "DE"}, {"result": "DISRUPT"})
    assert "s2a" in wrong["error"]
    assert odds["chances"]["DE"] == 0.5
