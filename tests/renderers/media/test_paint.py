import io

import pytest
from PIL import Image

from engine.core.media.kinds import DRAWN
from renderers.drawing.png import MAX_BYTES
from renderers.media import paint
from renderers.media.page import AMBER, wrapped
from tests.bot.files.zips import picture


@pytest.mark.parametrize("medium", DRAWN)
def test_the_longest_and_oddest_words_still_leave_the_marking_above_and_below(medium):
    odd = "<b>@everyone</b> 漢字 \u202e" + "W" * 150
    words = {"name": odd, "handle": odd, "to": odd, "time": odd, "title": odd * 3, "text": f"{odd}\n\n" * 17}
    data = paint({"medium": medium, **words, "portrait": "broken", "photo": "a"}, {"broken": b"no", "a": picture()})
    image = Image.open(io.BytesIO(data)).convert("RGB")
    assert len(data) <= MAX_BYTES and image.height < 2500
    assert image.getpixel((2, 2)) == image.getpixel((2, image.height - 2)) == AMBER


def test_wrapping_keeps_every_letter_and_the_writers_own_lines():
    words = "1. Go now.\n2. " + "x" * 200 + " and report."
    lines = list(wrapped(words, 32, "regular", 700))
    assert lines[0] == "1. Go now." and "".join(lines).replace(" ", "") == "".join(words.split())
