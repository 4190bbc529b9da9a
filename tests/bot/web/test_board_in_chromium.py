"""The play screen and its board, in a real browser."""

import re

import pytest

from tests.bot.web.chromium import accessible, expect, menu, pane, press, stands_at
from tests.bot.web.tapping import DESK, PHONE, Player, drag, give, pinch, rehearse, settled, spot, tap

MOST_TAPS = {"attack": 3, **dict.fromkeys(("move", "acquire", "place", "plan", "target", "retreat", "allocate"), 2)}
SHORT = {
    "soldier-chess/default": ("turns=2", "move"),
    "cyberwar/default": ("players=2 rounds=2", "acquire"),
    "warloc/starter": ("rounds=1", "move"),
    "wck/starter": ("turns=1", "move"),
}
WHOLE = {
    "soldier-chess/default": ("turns=20", "move"),
    "cyberwar/default": ("players=2 rounds=8", "acquire"),
    "warloc/default": ("rounds=2", "move"),
    "wck/default": ("", "attack"),
}
CHESS = "soldier-chess/first-battle"
IN_THE_BACKGROUND = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.notified = [];
    window.Notification = class { static permission = "granted"; constructor(words) { notified.push(words); } };
}"""


@pytest.fixture
async def solo(serve):
    served = await serve(pace=0.02)
    served.host.packer.draws = False
    return served


@pytest.mark.parametrize(
    ("rules", "options", "usual", "size"),
    [
        *((rules, *game, (PHONE, DESK)[place % 2]) for place, (rules, game) in enumerate(SHORT.items())),
        *(
            pytest.param(rules, *game, size, marks=pytest.mark.long)
            for rules, game in WHOLE.items()
            for size in (PHONE, DESK)
        ),
    ],
    ids=lambda value: str(value[0]) if isinstance(value, tuple) else value.partition("/")[0] if "/" in value else "",
)
async def test_a_board_game_is_played_to_its_end_by_taps_alone(solo, open_page, rules, options, usual, size):
    page = await rehearse(solo, open_page, rules, size, options=options, dark=size == DESK)
    await expect(page.locator("#board .goal")).to_be_in_viewport()
    await accessible(page)
    player = Player(page)
    await player.play_to_the_end(orders_a_phase=2)
    await stands_at("Game over", page)
    assert usual in dict(player.given)
    assert [(verb, taps) for verb, taps in player.given if taps > MOST_TAPS.get(verb, taps)] == []
    await expect(page.locator("#board .stage")).to_be_in_viewport(ratio=0.99)
    assert await page.evaluate("document.documentElement.scrollWidth") == size[0]


async def test_on_a_phone_the_board_keeps_its_place_and_back_closes_one_thing_at_a_time(solo, open_page):
    page = await rehearse(solo, open_page, CHESS, PHONE)
    url = page.url
    await expect(page).to_have_title(re.compile("^● Your move"))
    await expect(page.locator(".spot.suggested")).to_have_accessible_name(re.compile("^e2"))
    opening = await page.locator("#sheet").bounding_box()
    await expect(page.get_by_text("their fingerprint")).to_be_hidden()
    await page.touchscreen.tap(opening["x"] + opening["width"] / 2, opening["y"] + opening["height"] / 2 - 20)
    await expect(page.locator("#says")).to_contain_text("no order there")
    await give(page, "e2", "e4")
    assert await page.locator("#sheet").bounding_box() == opening
    await expect(page.locator(".entry:visible", has_text="1… ")).to_be_in_viewport()
    await expect(page.get_by_role("button", name="Resign")).to_have_count(0)
    labels = await page.locator("main button:not(.spot):visible").all_inner_texts()
    assert [label for label in labels if label and labels.count(label) > 1] == []

    # The computer's move can be stepped back through, and nothing is tapped on an old board.
    now, place = await page.get_attribute("#sheet img", "alt"), await page.locator("#sheet").bounding_box()
    await tap(page, page.get_by_role("button", name="Earlier board"))
    await expect(page.locator("#sheet img")).to_have_attribute("alt", re.compile("^Turn 1: BLACK to move"))
    await expect(page.locator(".spot")).to_have_count(0)
    await page.go_back()
    await expect(page.locator("#sheet img")).to_have_attribute("alt", now)

    await tap(page, spot(page, "g1"))
    await expect(page.locator(".spot.next")).to_have_count(3)
    assert await page.locator("#sheet").bounding_box() == place
    await page.click("#show-menu")
    await accessible(page)
    await page.go_back()
    await expect(page.locator("#menu")).to_be_hidden()
    await expect(spot(page, "g1")).to_have_attribute("aria-pressed", "true")
    await page.go_back()
    await expect(spot(page, "f3")).to_have_count(0)

    await pinch(page, (195, place["y"] + 200), 100, 200)
    await expect(page.locator("#sheet")).to_have_js_property("clientWidth", round(place["width"] * 2))

    # A tab that is out of sight is told when the computer has moved.
    await page.evaluate(IN_THE_BACKGROUND)
    await give(page, "d2", "d4")
    assert await page.evaluate("notified") == ["Your move"]

    await press(page, "Rules")
    await expect(page.locator(".private")).to_be_in_viewport()
    await expect(page.locator("#board")).to_be_hidden()
    await page.go_back()
    await expect(page.locator("#board")).to_be_visible()
    assert page.url == url

    await menu(page, "Resign")
    await page.click("#confirm .danger")
    await stands_at("Game over", page)
    await expect(page).not_to_have_title(re.compile("Your move"))
    await page.evaluate("history.back()")
    await page.wait_for_url(f"{solo.base}/")


async def test_on_a_phone_the_computers_reply_does_not_bury_the_result_of_a_fight(solo, open_page):
    position = 'position="4k3/7p/8/3p4/4P3/8/7P/4K3 w - - 0 1"'
    page = await rehearse(solo, open_page, CHESS, (390, 720), options=position)
    await give(page, "e4", "d5")
    await expect(page.locator("#latest")).to_be_visible()
    await expect(page.get_by_role("heading", name="1. exd5")).to_be_in_viewport(ratio=0.9)
    await tap(page, page.locator("#latest"))
    await expect(page.locator(".entry:visible", has_text="1… ")).to_be_in_viewport()


async def test_the_keyboard_alone_or_a_drag_moves_a_piece_and_any_size_leaves_room_to_read(solo, open_page):
    page = await rehearse(solo, open_page, CHESS)
    await page.focus("#board .stage")
    for key in ("Tab", "ArrowUp", "ArrowRight"):
        await page.keyboard.press(key)
    await expect(spot(page, "c2")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(spot(page, "c3")).to_be_focused()
    await page.keyboard.press("ArrowUp")
    async with page.expect_response("**/orders"):
        await page.keyboard.press("Enter")
    await settled(page)
    await expect(page.locator("#messages")).to_contain_text("1. c4")
    await expect(page.locator(".spot:focus")).to_have_count(1)

    await spot(page, "g1").hover()
    await page.mouse.down()
    await page.mouse.move(600, 400)
    await spot(page, "f3").hover()
    await page.mouse.up()
    await expect(page.locator("#messages")).to_contain_text("2. Nf3")

    width = (await page.locator("#sheet").bounding_box())["width"]
    await page.get_by_role("button", name="Zoom in").click()
    assert (await page.locator("#sheet").bounding_box())["width"] == pytest.approx(width * 1.4, abs=1)

    # At 200%, and sideways.
    for width, height in ((640, 400), (844, 390)):
        await page.set_viewport_size({"width": width, "height": height})
        assert (await page.locator("#board .stage").bounding_box())["height"] > 0.75 * height
        await pane(page, "Messages")
        assert (await page.locator("#scroller").bounding_box())["height"] > 0.6 * height
        await expect(page.locator("#status").get_by_role("button", name="More…")).to_be_in_viewport()
        await pane(page, "Board")
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    await expect(page.locator("body")).to_have_css("font-size", "22.5px")


@pytest.mark.parametrize("size", [DESK, pytest.param(PHONE, marks=pytest.mark.long)], ids=["mouse", "finger"])
async def test_control_drags_a_token_and_it_stands_where_it_was_dropped(game, open_page, size):
    page = await open_page(await game.erin.link_from("reinvite Erin"), phone=size == PHONE, size=size)
    await stands_at("step 1", page)
    if await page.is_visible("#tabs"):
        await pane(page, "Board")
    before, sheet = await spot(page, "Recon").bounding_box(), await page.locator("#sheet").bounding_box()
    start = before["x"] + before["width"] / 2, before["y"] + before["height"] / 2
    goal = sheet["x"] + 0.72 * sheet["width"], sheet["y"] + 0.8 * sheet["width"]
    await drag(page, start, goal)
    await expect(page.locator("#messages")).to_contain_text("moved Recon")
    await expect(page.locator("#board")).to_have_attribute("aria-busy", "false")
    after, sheet = await spot(page, "Recon").bounding_box(), await page.locator("#sheet").bounding_box()
    shares = [(after[axis] + after["width"] / 2 - sheet[axis]) / sheet["width"] for axis in "xy"]
    assert shares == pytest.approx([0.72, 0.8], abs=0.01)

    await tap(page, spot(page, "Recon"))
    await tap(page, page.get_by_role("button", name="Talsa", exact=True))
    await expect(page.locator("#messages")).to_contain_text("moved Recon to Talsa")
    await accessible(page)
