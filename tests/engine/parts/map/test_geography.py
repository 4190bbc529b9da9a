import mgrs
import pytest

from engine.parts.map.degrees import PositionError
from engine.parts.map.grid import Grid

GRID = Grid.between("25S EU 10 60", "25S EU 34 78")


@pytest.mark.parametrize(
    "text", ["25SEU1200065000", "25S EU 120 650", "25s eu 1265", "EU 12 65", "eu12006500", "120 650", "1265", "12  65"]
)
def test_a_reference_may_be_written_at_any_length(text):
    assert GRID.point(text) == (2000, 5000)


@pytest.mark.parametrize("text", ["Port Merrin", "", "Route 66", "١٢٦٥"])
def test_other_text_is_no_reference(text):
    assert GRID.point(text) is None


@pytest.mark.parametrize("text", ["09 65", "12 79", "FU 12 65", "26S EU 12 65"])
def test_a_reference_off_the_map_is_told_the_corners(text):
    with pytest.raises(PositionError, match="off the map, which runs from EU 100 600 to EU 340 780"):
        GRID.point(text)


@pytest.mark.parametrize("text", ["12345", "12 345", "12", "123456123456"])
def test_a_reference_needs_two_equal_halves(text):
    with pytest.raises(PositionError, match="4, 6, 8 or 10 digits"):
        GRID.point(text)


@pytest.mark.parametrize(("southwest", "northeast"), [("25S EU 90 90", "25S FV 10 10"), ("4Q EJ 90 90", "4Q FK 10 10")])
def test_a_map_may_span_lettered_squares(southwest, northeast):
    grid = Grid.between(southwest, northeast)
    assert (grid.width, grid.height) == (20_000, 20_000)
    assert grid.point("0507") == (15_000, 17_000)
    assert grid.point(northeast) == (20_000, 20_000)


def test_the_grid_is_true_mgrs_south_of_the_equator_too():
    grid = Grid.between("56H LH 20 40", "56H LH 44 58")
    opera_house = mgrs.MGRS().toMGRS(-33.8568, 151.2153)
    assert grid.reference(grid.point(opera_house)) == f"LH {opera_house[5:8]} {opera_house[10:13]}"


def test_bare_digits_that_occur_twice_need_their_letters():
    grid = Grid.between("25S EU 10 10", "25S FU 50 90")
    with pytest.raises(PositionError, match="more than once"):
        grid.point("20 20")
    assert grid.point("FU 20 20") == (110_000, 10_000)


@pytest.mark.parametrize(
    ("southwest", "northeast", "sentence"),
    [
        ("10 60", "34 78", "not a full MGRS reference"),
        ("25R EU 10 60", "25S EU 34 78", "no square 25R EU"),
        ("99S EU 10 60", "25S EU 34 78", "no square 99S EU"),
        ("25S EU 34 78", "25S EU 10 60", "north and east of the south-west corner"),
        ("25S EU 10 60", "25S EU 90 62", "at most 3 times"),
        ("25S EU 10 60", "26S LD 34 78", "one UTM zone"),
    ],
)
def test_corners_that_make_no_map_are_refused(southwest, northeast, sentence):
    with pytest.raises(PositionError, match=sentence):
        Grid.between(southwest, northeast)
