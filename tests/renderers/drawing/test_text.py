import pytest

from renderers.drawing.text import font, printable, shorten, text


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Zürich — Привет <b>", "Zürich — Привет <b>"),
        ("two\nlines\tand\0 a\u202e trick", "two lines and a trick"),
        ("party 🎉 time", "party time"),
        ("中文标题 radio", "□ radio"),
        ("x" + "\u0301" * 50, "x\u0301"),
    ],
)
def test_whatever_is_typed_becomes_one_drawable_line(typed, drawn):
    assert printable(typed) == drawn


def test_long_text_keeps_as_much_as_fits():
    words = shorten("m" * 100, 30, "bold", 300)
    assert words.endswith("m…")
    assert font(30, "bold").getlength(words) <= 300 < font(30, "bold").getlength("m" + words)


@pytest.mark.parametrize("words", ["", "short", "W" * 3000])
def test_a_stamp_keeps_its_height_and_its_limit(words):
    stamp = text(words, 30, (0, 0, 0), width=200, halo=4)
    assert stamp.width <= 200
    assert stamp.height == text("Åg", 30, (0, 0, 0), halo=4).height
