import pytest

from bot.cli.calc import answer
from engine.core.refusal import Refusal
from tests.engine.rules.iwx.match import rule


def level(degree, margin, extremes="off"):
    """The level of an unremarkable natural 10 at this degree."""
    question = f"iwx outcome target=10 dice=3,3,4 modifier={degree} margin={margin}"
    return answer(f"{question} critical={extremes} astounding={extremes}")["level"]


@rule("1.3.4")
def test_figure_1():
    assert answer("iwx outcome target=12 dice=6,5,4 modifier=-1") == {"total": 14, "degree": 2, "level": "full"}


def test_figure_6():
    assert answer("iwx target difficulty=4,5,4 planning=2,2,2 debate=-1,0,-1") == {"target": 8}


TABLE_4 = {
    "default": {"partial": (0, 1), "full": (2, 12), "near-miss": (-2, -1), "failure": (-12, -3)},
    "partial-likely": {"partial": (0, 3), "full": (4, 12), "near-miss": (-4, -1), "failure": (-12, -5)},
    "high-risk": {"partial": (0, 1), "full": (2, 12), "near-miss": (-1, -1), "failure": (-12, -2)},
    "all-or-nothing": {"full": (0, 12), "failure": (-12, -1)},
}


@pytest.mark.parametrize("margin", TABLE_4)
def test_table_4(margin):
    expected = {degree: name for name, (low, high) in TABLE_4[margin].items() for degree in range(low, high + 1)}
    assert {degree: level(degree, margin) for degree in range(-12, 13)} == expected


@pytest.mark.parametrize(
    ("margin", "astounding", "critical"),
    [("default", 5, -6), ("partial-likely", None, -10), ("high-risk", 3, -3), ("all-or-nothing", None, None)],
)
@rule("2.4.3.8.3b", "2.4.3.8.3c")
def test_table_4_with_the_wide_options(margin, astounding, critical):
    levels = {degree: level(degree, margin, "wide") for degree in range(-12, 13)}
    assert min((degree for degree in levels if levels[degree] == "astounding"), default=None) == astounding
    assert max((degree for degree in levels if levels[degree] == "critical"), default=None) == critical


@rule("4.3")
def test_table_9():
    printed = [100, 99.5, 98, 95, 91, 84, 74, 62.5, 50, 37.5, 26, 16, 9, 5, 2, 0.5]
    for target, percent in enumerate(printed, 3):
        places = 1 if isinstance(percent, float) else 0
        assert round(answer(f"iwx odds target={target}")["chance"] * 100, places) == percent


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("target=3 dice=1,1,2 critical=dice", "critical"),
        ("target=3 dice=1,1,3 critical=dice", "full"),
        ("target=16 dice=6,6,5 astounding=dice", "astounding"),
        ("target=17 dice=6,6,6 astounding=dice", "partial"),
        ("target=15 dice=6,6,6 modifier=-2 astounding=wide", "partial"),
        ("target=17 dice=6,6,6 modifier=5 astounding=wide", "full"),
    ],
)
def test_natural_extremes(question, expected):
    assert answer(f"iwx outcome {question}")["level"] == expected


def test_a_target_over_18_fails_whatever_the_modifier():
    assert answer("iwx outcome target=19 dice=6,6,6 modifier=5") == {"total": None, "degree": None, "level": "failure"}
    assert answer("iwx odds target=19 modifier=5") == {"chance": 0}


def test_an_even_panel_rounds_its_median_up():
    assert answer("iwx target difficulty=4,5 planning=1,1 debate=-2,-1") == {"target": 5 + 1 - 1 + 3}


def test_the_median_of_totals_can_differ_from_the_total_of_medians():
    scores = "difficulty=1,5,9 planning=5,1,1 debate=2,2,-2 correction=0"
    assert answer(f"iwx target {scores}") == {"target": 8}
    assert answer("iwx target difficulty=1,1,9 planning=1,5,1 debate=0,0,0 method=totals") == {"target": 9}


@pytest.mark.parametrize(
    "question",
    ["iwx target difficulty=4,5 planning=2 debate=0", "iwx outcome target=9 dice=7,1,1", "iwx outcome target=9 dice=1"],
)
def test_a_bad_question_is_refused(question):
    with pytest.raises(Refusal):
        answer(question)
