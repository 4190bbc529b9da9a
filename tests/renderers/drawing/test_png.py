import io
import random

from PIL import Image

from renderers.drawing import png


def test_an_ink_keeps_its_colour_though_the_background_lacks_it():
    colours = png.palette(Image.new("RGB", (30, 30), (240, 240, 220)), [((184, 28, 36), (255, 255, 255))])
    data = png.encode(Image.new("RGB", (4, 4), (184, 28, 36)), colours)
    assert Image.open(io.BytesIO(data)).convert("RGB").getpixel((0, 0)) == (184, 28, 36)


def test_a_picture_over_the_limit_loses_colours_and_keeps_its_size():
    noise = Image.frombytes("RGB", (300, 300), random.Random(1).randbytes(270_000))
    colours = png.palette(noise, [])
    data = png.encode(noise, colours, limit=50_000)
    assert len(data) <= 50_000 < len(png.encode(noise, colours))
    assert Image.open(io.BytesIO(data)).size == (300, 300)


def test_a_palette_has_nothing_left_to_load_when_threads_come_to_share_it():
    assert not png.palette(Image.new("RGB", (30, 30)), []).palette.dirty
