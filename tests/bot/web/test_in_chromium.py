"""The pages in a real browser."""

import asyncio
import contextlib
import re

from tests.bot.web.chromium import expect, pane, press, send, stands_at, submit
from tests.bot.web.served import table_id


@contextlib.asynccontextmanager
async def tap(served):
    """A relay to the table that keeps every byte sent back. Yields those, and a function that points a link at it."""
    connections, writers = [], []

    async def carry(reader, writer, kept):
        with contextlib.suppress(ConnectionError), contextlib.closing(writer):
            while data := await reader.read(2**16):
                kept += data
                writer.write(data)

    async def relay(reader, writer):
        from_table, to_table = await asyncio.open_connection("127.0.0.1", served.web.address.port)
        connections.append(bytearray())
        writers.extend([writer, to_table])
        await asyncio.gather(carry(reader, to_table, bytearray()), carry(from_table, writer, connections[-1]))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    base = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield connections, lambda link: link.replace(served.base, base)
    finally:
        server.close()
        for writer in writers:
            writer.close()


async def invite(lead, name, seat):
    await lead.fill("[name=guest]", name)
    await lead.select_option("#invite select", seat)
    await lead.click("text=Make a link for each")
    return await lead.locator("#links .card", has_text=f"Link for {name}").locator("input").input_value()


async def test_a_turn_in_three_browsers_sends_red_no_byte_of_blues_secrets(served, open_page):
    control = await open_page(served.operator_link)
    await control.fill("[name=lead]", "Erin")
    await control.click("text=Make the game")
    await press(control, "Invite people")
    blue_link, red_link = await invite(control, "Bob", "blue"), await invite(control, "Rita", "red")
    await control.keyboard.press("Escape")

    async with tap(served) as (to_blue, blue_tap), tap(served) as (to_red, red_tap):
        blue, red = await open_page(blue_tap(blue_link)), await open_page(red_tap(red_link), phone=True)
        await press(control, "Start the game")
        await stands_at("step 1", blue, red)
        await send(blue, "secret-chat")
        await control.locator("#status").get_by_role("button", name="Inject", exact=True).click()
        await submit(control, To="BLUE only", Inject="secret-inject")
        await press(control, "Go to step 2")
        await stands_at("step 2", blue, red, control)

        await press(blue, "Propose an action")
        await submit(blue, Title="Clear the road")
        await press(blue, "Propose an action")
        mock_up = {"name": "secret-name.txt", "mimeType": "text/plain", "buffer": b"secret-content"}
        await blue.locator("#form[open] input[type=file]").set_input_files(mock_up)
        await submit(blue, Title="secret-action", Audience="Talsa")
        async with blue.expect_download():
            await blue.get_by_role("link", name="secret-name.txt").first.click()
        await press(red, "Propose an action")
        await submit(red, Title="Poison rumour")
        await press(control, "Go to step 3", sure=True)
        await press(control, "Approve B1")
        await press(control, "Approve R1")
        await send(control, "/defer B2 secret-remark")
        served.host.ledger.set_dice += [1, 1, 1, 6, 6, 6]
        await press(control, "Go to step 4")
        await press(red, "Go first")

        for label, presenter, opponent in (("RED 1", red, blue), ("BLUE 1", blue, red)):
            await press(control, "Open the next action")
            await press(presenter, "I have finished")
            await press(opponent, "Draft a rebuttal")
            await submit(opponent, Your="secret-draft" if opponent is blue else "A draft")
            await served.wait(240)
            await press(opponent, "Make a rebuttal")
            await submit(opponent, Your=f"Nobody believes {label}")
            await expect(presenter.locator("#messages")).to_contain_text(f"Nobody believes {label}")
            await served.wait(120)
            await press(presenter, "We are ready", sure=True)
            await press(presenter, "I have finished")
            await press(control, f"Score {label}")
            await submit(control, Difficulty="4", Planning="2", Debate="-1")
            await press(control, "Announce the target")
            await press(presenter, "Roll")
            await press(control, f"Narrate {label}")
            await submit(control, Narration=f"So ends {label}")
        await press(control, "Go to step 5")
        await stands_at("step 5", blue, red)

        for question in ("status", "log full=yes", "help", "menu"):
            await send(red, f"/{question}")
        await red.reload()
        await expect(red.locator("#messages")).to_contain_text("So ends BLUE 1")
        await pane(red, "Board")
        for page in (red, blue):
            await expect(page.locator("#board")).to_have_attribute("aria-busy", "false")
        board = await blue.request.get(blue_tap(served.base) + await blue.get_attribute("#board img", "src"))
        board_bytes = (await board.body())[-2000:]

    play = (await served.host.ledger.sit(control.url.split("/")[-2], served.now)).play
    words = ["chat", "inject", "action", "name", "content", "remark", "draft"]
    secrets = [*(f"secret-{word}".encode() for word in words), play.scenario.turn(1).briefs["blue"].task.encode()]
    blue_got, red_got = b"".join(to_blue), b"".join(to_red)
    assert [secret for secret in [*secrets, board_bytes] if secret not in blue_got] == []
    assert b"Nobody believes RED 1" in red_got
    keys = [blue_link.rpartition("/")[2].encode(), play.game.dice.seed.encode()]
    assert [secret for secret in [*secrets, board_bytes, *keys] if secret in red_got] == []


async def test_players_text_stays_text(served, open_page):
    markup = '<img src=x onerror="document.title=1"><b>bold</b>'
    erin = await served.visitor(served.operator_link)
    await erin.post("/games", lead="E<i>rin", name=markup, rules="iwx")
    page = await open_page(await erin.link_from("invite blue B<u>ob"))
    await send(page, markup)
    await send(page, f"/propose title='{markup}'")
    await expect(page.locator("[data-kind=say]")).to_contain_text(f"B<u>ob: {markup}")
    await expect(page.locator("h1")).to_have_text(markup)
    await expect(page.locator("b, i, u, img[src=x]")).to_have_count(0)


async def test_a_page_mends_itself_after_a_restart_and_loses_nothing_typed(served, game, open_page):
    page = await open_page(await game.erin.link_from("reinvite Bob"))
    await send(page, "Said before")
    await page.fill("#text", "Half a thought")
    await press(page, "Propose an action")
    await page.get_by_label("Title").fill("Half a plan")
    await served.stop()
    await expect(page.locator("#offline")).to_be_visible()
    await page.click("#submit")
    await expect(page.locator("#form-problem")).to_contain_text("cannot be reached")
    await served.start()
    await game.erin.type("inject to=blue Said after")
    await expect(page.locator("#messages")).to_contain_text("Said after")
    await expect(page.locator("#offline")).to_be_hidden()
    await expect(page.get_by_text("Said before")).to_have_count(1)

    await page.reload()
    await expect(page.locator("#text")).to_have_value("Half a thought")
    await press(page, "Propose an action")
    await page.get_by_label("Audience").first.fill("x" * 3001)
    await page.click("#submit")
    await expect(page.locator("#form-problem")).to_contain_text("limit is 3,000")
    await submit(page, Audience="Families")
    assert "Half a plan" in await game.erin.reads()

    await game.erin.type("revoke Bob")
    await expect(page.locator("h1")).to_have_text("You have no seat here")


async def test_the_keyboard_alone_completes_a_command_fills_a_form_and_zooms_the_board(served, game, open_page):
    page = await open_page(await game.erin.link_from("reinvite Bob"))
    await stands_at("15:00", page)
    await page.keyboard.type("/propo")
    await expect(page.locator("#suggestions li")).to_have_text(["propose"])
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.get_by_label("Title")).to_be_focused()
    await page.keyboard.type("By keyboard\n")
    await stands_at("By keyboard", page)
    await expect(page.locator("#text")).to_be_focused()
    await page.keyboard.type("/board\n")
    await expect(page.locator("#stage")).to_be_focused()
    await expect(page.locator("#stage img")).to_have_js_property("clientHeight", 800)
    await page.keyboard.press("+")
    await expect(page.locator("#stage img")).to_have_js_property("clientHeight", 1120)
    await page.keyboard.press("Escape")
    await expect(page.locator("#zoom")).to_be_hidden()


async def test_the_big_screen_counts_down_and_shows_the_dice(served, game, open_page):
    page = await open_page(await game.erin.link_from("screen"))
    await expect(page.locator("#clock")).to_have_text(re.compile(r"14:[0-5]\d"))
    await game.erin.type("pause")
    await expect(page.locator("#clock .clock[data-state=paused]")).to_have_text("15:00")
    served.host.ledger.set_dice += [6, 5, 4, 2, 2, 1]
    for visitor in (game.bob, game.rita):
        await visitor.type("propose An action")
    for command in ("next", "next", "approve B1", "approve R1", "next"):
        await game.erin.type(command)
    await expect(page.locator(".roll strong")).to_have_text(["15", "5"])
    await expect(page.locator(".pip")).to_have_count(20)
    await expect(page.locator("#board img")).to_have_js_property("naturalWidth", 1600)
    assert page.url.endswith(f"/t/{table_id(game.erin)}/screen")


async def test_orders_typed_without_the_slash_are_chat_until_one_press_gives_them(served, open_page):
    page = await open_page(served.operator_link)
    await page.locator(".offer", has_text="CyberWar").get_by_role("button", name="Play RED").click()
    await send(page, "Shall we expand?")
    await expect(page.get_by_text("sent as chat")).to_have_count(0)
    await send(page, "acquire R1 R2")
    await stands_at("0 of 3 points spent", page)
    await page.click("text=Give it as a command")
    await stands_at("2 of 3 points spent", page)
    await expect(page.get_by_text("sent as chat")).to_have_count(0)
