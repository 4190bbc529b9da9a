"""A review that is too large for the platform."""

import json

from engine.core import limits
from tests.engine.rules.iwx import games
from tests.reviews import answer_to, files_of, written

THREE_TURNS = games.narrating() + "erin: next\nerin: next skip=yes\n" + "erin: next\n" * 6


async def test_a_page_has_its_pictures_shrunk_before_it_is_split(table):
    await table.play(THREE_TURNS)
    whole = await written(table, "html", "blue")
    (shrunk,) = await files_of(table, "html", "blue", most=len(whole) - 1)
    assert len(shrunk.data) < len(whole)
    assert shrunk.data.count(b"<img src") == whole.count(b"<img src") == 5

    parts = await files_of(table, "html", "blue", most=200_000)
    assert [part.name.rpartition("blue-")[2] for part in parts] == [f"part-{n + 1}.html" for n in range(len(parts))]
    assert max(len(part.data) for part in parts) <= 200_000
    joined = b"".join(part.data for part in parts)
    for mark in (b"<figure data-room", b'class="entry', b'class="action"'):
        assert joined.count(mark) == whole.count(mark)


async def test_in_chat_the_parts_together_hold_every_event(table, monkeypatch):
    await table.play(THREE_TURNS)
    whole = await written(table, "json")
    monkeypatch.setattr(limits, "ATTACHMENT_BYTES", len(whole) // 2)
    parcel = await answer_to(table, "erin", "export json")
    parts = [json.loads(file.data) for file in parcel.files]
    assert f"comes in {len(parts)} parts" in parcel.notice.card.model_dump_json()
    assert max(len(file.data) for file in parcel.files) <= len(whole) // 2
    for name in ("events", "actions"):
        assert [item for part in parts for item in part[name]] == json.loads(whole)[name]
