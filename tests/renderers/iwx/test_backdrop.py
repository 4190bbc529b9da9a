import hashlib
import io
import random

import pytest
from PIL import Image
from pydantic import ValidationError

from engine.core.people import Viewer
from engine.parts.map.view import ground_view
from engine.rules.iwx.ground.trackers import Ground
from engine.rules.iwx.scenario import Scenario
from renderers.iwx import paint
from renderers.map import colours
from renderers.map.sheet import Sheet
from tests.engine.rules.iwx.small_scenario import data

CORNERS = {"southwest": "25S EU 10 60", "northeast": "25S EU 34 70"}


def saved(image, kind="PNG", **details):
    buffer = io.BytesIO()
    image.save(buffer, kind, **details)
    return buffer.getvalue()


def quarter():
    """White, with its north-west quarter black."""
    image = Image.new("RGB", (240, 100), "white")
    image.paste("black", (0, 0, 120, 50))
    return image


def story(content, **image):
    written = data(map=CORNERS | {"image": {"file": "map.png", **image}}, forces=[], audiences=[])
    return Scenario.model_validate(written, context={"files": {"map.png": hashlib.sha256(content).hexdigest()}})


def painted(content, **image):
    stored = Scenario.model_validate_json(story(content, **image).model_dump_json())
    picture = ground_view(Ground(), stored, Viewer()).picture(1, [])
    return paint(picture.view, dict.fromkeys(picture.files, content))


def dark_at(board, *references):
    grid = story(b"").map.gazetteer().grid
    sheet, grey = Sheet.of(grid), Image.open(io.BytesIO(board)).convert("L")
    spots = [sheet.pixel(grid.point(reference)) for reference in references]
    return [grey.getpixel((sheet.left + x, sheet.top + y)) < 100 for x, y in spots]


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(quarter().rotate(90, expand=True), "JPEG", exif=exif)


def transparent():
    image = Image.new("RGBA", (240, 100))
    image.paste("black", (0, 0, 120, 50))
    return saved(image)


@pytest.mark.parametrize(
    "content",
    [
        saved(quarter()),
        saved(quarter(), "WEBP"),
        saved(quarter().convert("CMYK"), "JPEG"),
        saved(quarter().convert("P")),
        saved(quarter().convert("I").point(lambda value: value * 200 + 4000).convert("I;16")),
        turned(),
        transparent(),
    ],
    ids=["png", "webp", "cmyk", "palette", "16-bit", "turned by a phone", "transparent"],
)
def test_an_image_fills_the_map_however_it_was_saved(content):
    assert dark_at(painted(content), "215 653", "225 653", "215 647") == [True, False, False]


def test_an_image_is_placed_by_its_two_references():
    board = painted(saved(quarter()), southwest="25S EU 14 56", northeast="25S EU 38 68")
    assert dark_at(board, "145 675", "255 625", "135 675", "145 685", "265 625") == [True, True, False, False, False]


def test_the_noisiest_image_still_makes_a_small_board():
    noise = Image.frombytes("RGB", (1500, 620), random.Random(1).randbytes(1500 * 620 * 3))
    board = painted(saved(noise, compress_level=0))
    assert (Image.open(io.BytesIO(board)).format, len(board) <= 500_000) == ("JPEG", True)


@pytest.mark.parametrize("content", [b"not an image", saved(quarter())[:90]], ids=["text", "cut short"])
def test_a_board_whose_image_cannot_be_read_is_drawn_without_it_and_says_so(content):
    board = Image.open(io.BytesIO(painted(content))).convert("RGB")
    assert board.height > Image.open(io.BytesIO(painted(saved(quarter())))).height
    assert board.getpixel((110, 260)) == pytest.approx(colours.LOWLAND, abs=12)


@pytest.mark.parametrize(
    ("image", "advice"),
    [
        ({"file": "mop.png"}, "Did you mean “map.png”"),
        ({"file": "mop.png", "sha256": "ab12"}, "There is no file"),
        ({"file": "map.pdf"}, "not a PNG, JPEG or WebP"),
        ({"southwest": "25S EU 40 80", "northeast": "25S EU 50 90"}, "wholly off the map"),
        ({"southwest": "25S EU 40 80"}, "north and east of"),
        ({"southwest": "10 60"}, "not a full MGRS reference"),
    ],
)
def test_a_missing_or_misplaced_image_is_a_mistake(image, advice):
    with pytest.raises(ValidationError, match=advice):
        story(b"", **image)
