import io
import random

from PIL import Image

from renderers.drawing import png
from renderers.drawing.shapes import Pen, Placed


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


RED, NAVY = (184, 28, 36), (20, 30, 90)


def crossed(pen):
    pen.line([(5, 3), (55, 447)], RED, 9)
    pen.line([(55, 3), (5, 447)], NAVY, 4)
    return pen.finish()


def test_a_thrifty_pen_draws_the_same_pixels():
    assert crossed(Pen.thrifty(60, 450, 2, NAVY, RED)).tobytes() == crossed(Pen.blank(60, 450, 2)).tobytes()


def test_a_tall_stamp_that_runs_off_the_ground_looks_as_it_would_pasted_whole():
    whole = Image.new("RGB", (100, 480), (240, 240, 220))
    colours = png.palette(whole, [(RED, (240, 240, 220)), (NAVY, (240, 240, 220))])
    ground, stamp = png.in_palette(whole, colours), Placed(crossed(Pen.blank(60, 450)), -10, 70)
    stamp.paste(whole)
    assert (
        png.stamped(ground, colours, [stamp]).tobytes() == png.in_palette(whole, colours).tobytes() != ground.tobytes()
    )
