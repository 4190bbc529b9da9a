import pytest

from engine.core.injects.recipients import address, read_aliases
from engine.core.refusal import Refusal

SIDES = ["blue", "red"]


@pytest.mark.parametrize(
    ("name", "sides"),
    [("Blue Team", ["blue"]), ("BLUFOR", ["blue"]), ("OPFOR", ["red"]), ("Both", SIDES), ("Red & Blue", SIDES)],
)
def test_a_known_alias_names_its_sides(name, sides):
    assert address([name], SIDES, {}) == (sides, [])


@pytest.mark.parametrize("name", ["Blu", "Red Cross", "Red?", "All but red", "Not blue", "Blue and Legal"])
def test_anything_else_is_unknown(name):
    assert address([name], SIDES, {}) == ([], [name])


def test_the_white_cell_is_not_the_side_called_white():
    assert address(["White Cell"], ["white", "black"], {}).sides == []


def test_control_maps_several_names_at_once():
    mapped = read_aliases('Legal=blue "Red Cross"=all Media=red,blue', SIDES)
    assert mapped == {"legal": ["blue"], "red cross": SIDES, "media": SIDES}
    with pytest.raises(Refusal, match="NAME=SIDE"):
        read_aliases("Legal=blu", SIDES)
