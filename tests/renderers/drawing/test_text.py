import unicodedata

import pytest
from PIL import ImageFont

from engine.core.lettering import IN_THE_FONT, undrawable
from engine.core.memory import STAMPS
from renderers.drawing import text as typesetting
from renderers.drawing.right_to_left import as_drawn
from renderers.drawing.text import font, printable, shorten, text


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Zürich — Привет <b>", "Zürich — Привет <b>"),
        ("two\nlines\tand\0 a\u202e trick", "two lines and a trick"),
        ("party 🎉 time", "party time"),
        ("中文标题 radio", "□ radio"),
        ("x" + "\u0301" * 50, "x\u0301"),
        ("हिन्दी radio", "□ radio"),
        ("Ｒ𝗮𝘥io", "Radio"),
        ("مُحَمَّد", unicodedata.normalize("NFC", "مُحَمَّد")),
        ("نامه\u200cها", "نامه\u200cها"),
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


@pytest.fixture(params=["as installed", "without FriBiDi"])
def either_layout(request, monkeypatch):
    if request.param == "without FriBiDi":
        monkeypatch.setattr(
            typesetting, "font", lambda *style: font(*style).font_variant(layout_engine=ImageFont.Layout.BASIC)
        )
    STAMPS.clear()
    yield
    STAMPS.clear()


def blots(words, face):
    """The width of each stretch of ink, from left to right."""
    columns, _ = text(words, 60, (0, 0, 0), face).getchannel("A").getprojection()
    return [len(run) for run in "".join(map(str, columns)).split("0") if run]


@pytest.mark.parametrize("face", ["regular", "bold", "italic"])
def test_arabic_is_joined_and_runs_from_the_right_in_every_face(either_layout, face):
    assert len(blots("مستشفى", face)) == 1
    fish, alef = blots("ا سمك", face)
    assert fish > 4 * alef


def test_hebrew_runs_from_the_right(either_layout):
    shin, vav = blots("ו ש", "regular")
    assert shin > 2 * vav


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Route 2 (north)", "Route 2 (north)"),
        ("אב 120 גד", "דג 120 בא"),
        ("Turn 1 · אב גד 25%", "Turn 1 · 25% דג בא"),
        ("אב (Port Merrin) 1.5!", "!1.5 (Port Merrin) בא"),
        ("Port אב (גד) east", "Port (דג) בא east"),
        ("باب ١٢", "١٢ ب\ufe8e\ufe91"),
    ],
)
def test_without_fribidi_numbers_brackets_and_latin_keep_their_own_order(typed, drawn):
    assert as_drawn(typed, lambda character: True) == drawn


@pytest.mark.parametrize("face", ["regular", "bold", "italic"])
def test_the_characters_named_as_lost_are_just_those_that_a_picture_loses(face):
    ends = [int(end, 16) for span in IN_THE_FONT.split() for end in span.split("-")]
    for character in map(chr, {*(end + step for end in ends for step in (-1, 0, 1)), *range(0xA1, 0x1F700, 211)}):
        if unicodedata.category(character)[0] not in "CZ" and character != "□":
            lost = printable(f"|{character}", face) in ("|", "|□")
            assert lost == bool(undrawable(character)), hex(ord(character))
