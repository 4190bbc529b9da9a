"""A review that is too large for the platform."""

import json
import random
import re
import zlib
from base64 import b64decode

from PIL import Image

from bot.host.histories import read_history
from engine.core import limits
from renderers.drawing import png
from renderers.map import backdrop
from renderers.review import fitting
from renderers.review.composing import compose
from renderers.review.pictures import Gallery
from renderers.review.report import charts
from tests.engine.rules.iwx import games
from tests.renderers.review.test_layers import joined
from tests.renderers.review.test_report import EVALUATED, STARTED
from tests.reviews import answer_to, files_of, written

THREE_TURNS = games.narrating() + "erin: next\nerin: next skip=yes\n" + "erin: next\n" * 6


class Sketches:
    """A painter of small boards, each with one mark on the same ground, that counts what it draws."""

    def __init__(self, photograph):
        self.photograph = photograph
        self.ground = Image.frombytes("RGB", (20, 20), random.Random(1).randbytes(1200)).resize((400, 400))
        self.palette, self.drawn = self.ground.quantize(), 0

    def paint(self, picture):
        self.drawn += 1
        board, at = self.ground.copy(), zlib.crc32(picture.alt.encode()) % 390
        board.paste(0, (at, at, at + 9, at + 9))
        return backdrop.encode(board.resize((800, 800))) if self.photograph else png.encode(board, self.palette)


def boards_in(page):
    """Each board's pixels, as a browser puts them together."""
    grounds = dict(re.findall(rb'data-ground="(\d+)"] { background-image: url\("[^,]*,([^"]*)', page))
    boards = re.findall(rb'</figcaption>\s*<img src="[^,]*,([^"]*)"[^>]*?(?: data-ground="(\d+)")?>', page)
    return [joined(*(b64decode(one) for one in (top, grounds.get(ground)) if one)) for top, ground in boards]


async def test_a_page_has_its_boards_layered_before_they_are_shrunk_and_shrunk_before_it_is_split(table):
    await table.play(THREE_TURNS)
    review = compose(await read_history(table.host.ledger, (await table.host.store.listings())[0].id), "blue")

    def fitted(most, photograph=False):
        painter = Sketches(photograph)
        return fitting.write(review, "html", Gallery(painter.paint, bytes), most), painter.drawn

    (whole,), distinct = fitted(None)
    (layered,), drawn = fitted(len(whole) - 1)
    assert len(layered) < len(whole) / 2
    assert len(boards_in(whole)) == 5
    assert boards_in(layered) == boards_in(whole)
    assert drawn == distinct

    (large,), _ = fitted(None, photograph=True)
    (shrunk,), _ = fitted(len(large) - 1, photograph=True)
    assert shrunk.count(b'<img src="data:image/webp') == 5

    parts, _ = fitted(most := len(shrunk) // 2, photograph=True)
    assert len(parts) > 1
    assert max(map(len, parts)) <= most
    for mark in (b"<figure data-room", b'class="entry', b'class="action"'):
        assert b"".join(parts).count(mark) == whole.count(mark)


async def test_a_chart_is_drawn_once_however_often_the_report_is_written_to_fit(table, monkeypatch):
    await table.play(STARTED + EVALUATED)
    whole, drawn, draw = await written(table, "html"), [], charts.track_chart
    monkeypatch.setattr(charts, "track_chart", lambda track, *more: drawn.append(track.name) or draw(track, *more))
    await files_of(table, "html", most=len(whole) - 1)
    assert 0 < len(drawn) == len(set(drawn))


async def test_in_chat_the_parts_together_hold_every_event(table, monkeypatch):
    await table.play(THREE_TURNS)
    whole = await written(table, "json")
    monkeypatch.setattr(limits, "ATTACHMENT_BYTES", len(whole) // 2)
    parcel = await answer_to(table, "erin", "export json")
    parts = [json.loads(file.data) for file in parcel.files]
    assert [file.name[-11:] for file in parcel.files] == [f"part-{n + 1}.json" for n in range(len(parts))]
    assert f"comes in {len(parts)} parts" in parcel.notice.card.model_dump_json()
    assert max(len(file.data) for file in parcel.files) <= len(whole) // 2
    for name in ("events", "actions"):
        assert [item for part in parts for item in part[name]] == json.loads(whole)[name]
