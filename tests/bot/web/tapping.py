"""Playing a board game in Chromium as a finger or a mouse does, against the computer."""

import re
from random import Random

from tests.bot.web.chromium import expect

PHONE, DESK = (390, 844), (1280, 800)
ENDS_A_PHASE = re.compile(r"^(Ready|Let my staff|Launch|End |Issue |Done|Pass|A step from)")
_SETTLED = """async () => {
    const { caughtUp } = await import("/static/server.js");
    const { seat } = await import("/static/seat.js");
    await caughtUp();
    const idle = () => document.querySelector("#board").ariaBusy === "false";
    const wanted = () => seat.state.awaited || seat.state.stage === "over";
    while (!idle() || !wanted()) await new Promise((go) => setTimeout(go, 15));
    return [seat.state.stage, seat.state.board.touch.press];
}"""
_OFFERED = """() => [".spot.next", ".chip"].map((kind) =>
    [...document.querySelectorAll(kind)].map((one) => [one.ariaLabel ?? one.innerText, one.matches(".danger")]))"""


async def rehearse(served, open_page, rules, size=DESK, seat="", options="", **looks):
    """The page of a new solo game, once it waits for its player."""
    page = await open_page(served.operator_link, phone=size[0] < 900, size=size, **looks)
    made = await page.request.post(
        f"{served.base}/rehearsals", multipart={"rules": rules, "seat": seat, "options": options}
    )
    assert made.ok, await made.text()
    await page.goto(made.url)
    await expect(page.locator("#me")).not_to_be_empty()
    await settled(page)
    return page


async def settled(page):
    """Waits for the player's move or the end, with the board drawn. Returns the game's stage and its moment."""
    return await page.evaluate(_SETTLED)


def spot(page, name):
    return page.locator("#board").get_by_role("button", name=re.compile(rf"^{re.escape(name)}\b"))


async def tap(page, target):
    await (target.tap() if page.viewport_size["width"] < 900 else target.click())


async def drag(page, start, end):
    path = [(start[0] + (end[0] - start[0]) * step / 4, start[1] + (end[1] - start[1]) * step / 4) for step in range(5)]
    if page.viewport_size["width"] >= 900:
        await page.mouse.move(*start)
        await page.mouse.down()
        await page.mouse.move(*end, steps=4)
        await page.mouse.up()
        return
    devtools = await page.context.new_cdp_session(page)
    for kind, (x, y) in zip(["touchStart", *["touchMove"] * 4], path, strict=True):
        await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


async def pinch(page, middle, apart, further):
    devtools, (x, y) = await page.context.new_cdp_session(page), middle
    for kind, gap in (("touchStart", apart), ("touchMove", (apart + further) / 2), ("touchMove", further)):
        fingers = [{"x": x + side * gap / 2, "y": y, "id": side + 1} for side in (-1, 1)]
        await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


async def give(page, *names):
    """Taps out one order, and waits for the player's next move."""
    async with page.expect_response("**/orders"):
        for name in names:
            await tap(page, spot(page, name))
    await settled(page)


class Player:
    """Taps what is lit, a fight if it can, and now and then ends the phase."""

    def __init__(self, page, seed=0):
        self.page, self.luck = page, Random(seed)
        self.given = []
        """The verb of each order that was tapped out, and how many taps it took."""

    async def play_to_the_end(self, orders_a_phase):
        moment, left = None, 0
        while (now := await settled(self.page))[0] != "over":
            moment, left = now[1], (orders_a_phase if now[1] != moment else left - 1)
            endings = self.page.locator("#status").get_by_role("button", name=ENDS_A_PHASE)
            can_end, can_tap = await endings.count(), any(await self.page.evaluate(_OFFERED))
            assert can_end or can_tap, f"A dead end: {await self.page.inner_text('#status')}"
            if can_tap and (left > 0 or not can_end):
                await self._give_an_order()
            else:
                await self._press(endings.first)

    async def _press(self, button):
        async with self.page.expect_response("**/orders") as answer:
            await tap(self.page, button)
        if await self._kinds(answer) == ["confirm"]:
            await self._press(self.page.locator("#confirm footer button").last)

    async def _kinds(self, answer):
        replies = (await (await answer.value).json())["replies"]
        assert "refusal" not in [reply["kind"] for reply in replies], replies
        return [reply["kind"] for reply in replies]

    async def _give_an_order(self):
        taps = 0
        async with self.page.expect_response("**/orders") as answer:
            while not taps or await self.page.is_visible("#cancel"):
                spots, chips = await self.page.evaluate(_OFFERED)
                # A chip that ends in dots opens a form. Fights come first, and then the board itself.
                chips = [(place, danger) for place, (name, danger) in enumerate(chips) if "…" not in name]
                spots = [(place, danger) for place, (_, danger) in enumerate(spots)]
                kind, offered = (
                    (".chip", chips) if not spots or any(danger for _, danger in chips) else (".spot.next", spots)
                )
                place, _ = self.luck.choice([one for one in offered if one[1]] or offered)
                target = self.page.locator(kind).nth(place)
                # What a pawn becomes, or whether artillery raids, is a further choice and no ordinary move.
                further = kind == ".chip" and re.match(r"Assault|Raid|.*\)", await target.inner_text())
                await tap(self.page, target)
                taps += 1
        await self._kinds(answer)
        sent = (await answer.value).request.post_data
        self.given.append(("a choice" if further else re.search(r"wc\|[^|]*\|[^|]*\|[^|]*\|([\w-]+)", sent)[1], taps))
