"""A page can ask how far its slow order has come."""

import asyncio
import json

from tests.bot.web.visitor import card_text
from tests.reviews import slow_reviews


async def test_only_the_seat_that_asked_is_told_how_far_its_export_has_come(served, game, monkeypatch):
    async def progress(visitor):
        return json.loads((await visitor.request("GET", f"{visitor.path}/progress?event=abc")).body)

    steps = slow_reviews(served.host, monkeypatch)
    steps.put_nowait("Half way")
    asking = asyncio.create_task(game.bob.order("type", "export", event="abc"))
    async with asyncio.timeout(60):
        while not (shown := await progress(game.bob)):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert card_text(shown["card"]).strip() == "Half way"
    assert await progress(game.rita) is None
    steps.put_nowait(None)
    assert (await asking)["replies"][0]["card"]["files"]
    assert await progress(game.bob) is None
