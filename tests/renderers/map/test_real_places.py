import io
from itertools import combinations

import pytest
from PIL import Image

from engine.parts.map import earth
from engine.parts.map.board import BoardView
from engine.parts.map.degrees import Degrees
from renderers.map import colours, paint
from renderers.map.overlay import lay_out
from renderers.map.positions import pixel_of, point_at, position_at
from renderers.map.sheet import Sheet
from tests.engine.parts.map.real_places import PLACES, picture, scenario


def drawn(shown, files=None):
    return Image.open(io.BytesIO(paint(shown.view, files))).convert("RGB")


def colour_at(image, story, position):
    return image.getpixel(pixel_of(story.map.grid, story.map.gazetteer().find(position)))


@pytest.mark.parametrize(
    ("place", "land", "water"),
    [
        ("baltic", "55.1N 27.2E", "57.1N 19.6E"),
        ("fiji", "16.85S 179.97W", "20.3S 179.5W"),
        ("arctic", "79N 40W", "87N 15E"),
        ("world", "82S 10E", "45S 125W"),
        ("town", "58.44N 26.7E", "58.33N 26.6E"),
    ],
)
def test_land_and_water_are_where_they_belong_and_no_names_collide(place, land, water):
    story = scenario(**PLACES[place])
    shown = picture(story)
    image, boxes = drawn(shown), [placed.box for placed in lay_out(BoardView.model_validate(shown.view)).stamps]
    assert colour_at(image, story, land) == pytest.approx(colours.LOWLAND, abs=12)
    assert colour_at(image, story, water) == pytest.approx(colours.SEA, abs=20)
    assert len(boxes) > 10
    assert not [
        (a, b) for a, b in combinations(boxes, 2) if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


@pytest.mark.parametrize("place", ["baltic", "arctic", "world", "town"])
def test_a_pixel_names_a_position_that_is_drawn_at_that_pixel(place):
    ground = scenario(**PLACES[place]).map
    for pixel in ((800, 600), (400, 420), (1250, 800)):
        point = ground.gazetteer().find(position_at(ground.grid, pixel))
        assert pixel_of(ground.grid, point) == pytest.approx(pixel, abs=0.5)
    assert point_at(ground.grid, (800, 100)) is pixel_of(ground.grid, (-1, -1)) is None


@pytest.mark.parametrize(("place", "centre"), [("arctic", "Tromso"), ("world", "Tokyo")])
def test_a_radius_is_true_on_the_ground(place, centre):
    story = scenario(**PLACES[place])
    grid, at = story.map.grid, story.map.gazetteer().find(centre)
    circle = {"shape": "circle", "colour": "red", "at": at, "radius": 3_000_000}
    ((_, rim, _, _),) = lay_out(BoardView.model_validate(picture(story).view | {"drawings": [circle]})).tints.ranges
    sheet = Sheet.of(grid)
    points = filter(None, (point_at(grid, (x + sheet.left, y + sheet.top)) for path in rim for x, y in path))
    reach = [earth.metres_between(grid.degrees(at), grid.degrees(point)) for point in points]
    assert len(reach) > 50
    assert reach == pytest.approx([3_000_000] * len(reach), rel=0.005)


def test_an_image_is_placed_by_degrees_over_the_atlas_and_borders_can_be_hidden():
    quarters = Image.new("RGB", (400, 400), (0, 0, 0))
    quarters.paste((255, 0, 0), (200, 0, 400, 200))
    quarters.save(packed := io.BytesIO(), "PNG")
    own = {"file": "map.png", "southwest": "56N 22E", "northeast": "58N 26E"}
    story = scenario({"map.png": packed.getvalue()}, map={"region": "Baltic states", "image": own, "borders": False})
    shown, grid = picture(story), story.map.grid
    image = drawn(shown, {shown.files[0]: packed.getvalue()})

    def at(lat, lon):
        return image.getpixel(pixel_of(grid, grid.place(Degrees(lat, lon))))

    assert at(57.05, 24.15) == at(57.9, 25.85) == pytest.approx((255, 51, 51), abs=20)
    assert at(56.95, 24.15) == at(57.05, 23.85) == pytest.approx((51, 51, 51), abs=20)
    assert min(at(56.9, 26.2)) > 150
    # Kaliningrad's straight border with Poland runs through here.
    assert all(min(at(54.3 + step / 200, 21.3)) > 150 for step in range(14))
