"""Drawings and rings on the board, the trackers and certificates."""

import io

import pytest
from PIL import Image, ImageChops

from engine.parts.map.tokens import Drawing
from engine.rules.iwx.board import LEGEND
from engine.rules.iwx.ground import trackers
from engine.rules.iwx.ground.trackers import Ground
from engine.rules.iwx.results.certificates import certificate
from renderers.iwx import paint
from renderers.map import markers
from renderers.map.overlay import lay_out
from renderers.map.sheet import Sheet
from tests.engine.rules.iwx.small_scenario import board_view, scenario
from tests.renderers.iwx.test_paint import collisions, picture

SMALL = scenario()


def opened(shown):
    return Image.open(io.BytesIO(paint(shown.view))).convert("RGB")


def test_a_radius_template_is_drawn_to_scale():
    circle = Drawing(shape="circle", colour="red", at=(12_000, 9000), radius=3000)
    view = board_view(SMALL, 1, "blue", [], "", drawings=[circle])
    sheet, board = Sheet.of(view.chart.grid), picture(view)
    x, y = sheet.pixel((15_000, 9000))
    assert board.getpixel((sheet.left + x, sheet.top + y)) == LEGEND.sides["red"].colour


def test_the_most_drawings_at_one_spot_cover_nothing_and_keep_the_board_small():
    pins = [Drawing(shape="pin", colour="red", at=(0, 0), label="W" * 40)] * 40
    circles = [Drawing(shape="circle", colour="blue", at=(9000, 9000), radius=600 * i, label="x") for i in range(1, 41)]
    view = board_view(SMALL, 1, "blue", [], "", drawings=[*pins, *circles])
    assert collisions(lay_out(view)) == []
    assert picture(view).height < 2000


def test_rings_and_flags_differ_without_their_colours():
    stamps = [*map(markers.ring_sign, LEGEND.rings.values()), *map(markers.flag, list(LEGEND.inks.values())[:3])]
    assert len({stamp.convert("L").point(lambda v: 255 * (v > 180)).tobytes() for stamp in stamps}) == len(stamps)


def test_a_tracker_fills_as_many_cells_as_its_figure():
    ground = Ground()
    trackers.start_from(ground, SMALL, {"blue will": 13})
    image = opened(trackers.view_of("will", ground, SMALL, 1, public=True).drawn_by("iwx"))
    row = "".join("x" if image.getpixel((x, 300)) == LEGEND.sides["blue"].colour else " " for x in range(500, 1370))
    assert len(row.split()) == 13


@pytest.mark.parametrize("words", ["Bea", "W" * 3000, "long words " * 300])
def test_a_certificates_words_stay_inside_its_border(words):
    image = opened(certificate(words, words, exercise=words, citation=words, signed=words, side="red"))
    blank = opened(certificate("", "", exercise="", side="red"))
    left, top, right, bottom = ImageChops.difference(image, blank).point(lambda v: 255 * (v > 40)).getbbox()
    assert (left > 80, top > 180, right < 1520, bottom < 1050) == (True, True, True, True)
