from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from renderers.drawing.placement import Space, square

LABEL = Image.new("RGBA", (60, 20))


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


@given(st.lists(st.tuples(st.integers(0, 300), st.integers(0, 200), st.integers(1, 90), st.integers(1, 40))))
def test_what_is_placed_stays_inside_and_apart(wanted):
    space = Space((0, 0, 300, 200))
    placed = [space.on(Image.new("RGBA", (width, height)), (x, y), 100) for x, y, width, height in wanted]
    boxes = [each.box for each in placed if each]
    assert all(left >= 0 and top >= 0 and right <= 300 and bottom <= 200 for left, top, right, bottom in boxes)
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))


def test_a_symbol_stands_on_its_spot_while_that_is_free():
    space = Space((0, 0, 300, 200))
    assert space.on(LABEL, (150, 100), 0).centre == (150, 100)
    assert space.on(LABEL, (150, 100), 0) is None
    assert space.on(LABEL, (150, 100), 50).centre != (150, 100)


def test_a_label_goes_to_the_right_unless_a_road_is_there():
    space = Space((0, 0, 300, 200))
    assert space.copy().beside(LABEL, square((150, 100), 10)).left > 160
    space.avoid([(150, 100), (300, 100)])
    assert space.beside(LABEL, square((150, 100), 10)).top > 110
