import contextlib
import itertools
import shutil
from types import SimpleNamespace

import pytest

from tests.bot.web.served import Served

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture
async def serve(tmp_path):
    numbers = itertools.count()
    async with contextlib.AsyncExitStack() as stack:

        async def start(**options):
            served = Served(tmp_path / f"games{next(numbers)}.db", **options)
            await served.start()
            stack.push_async_callback(served.close)
            return served

        yield start


@pytest.fixture
async def served(serve):
    return await serve()


@pytest.fixture
async def game(served):
    """A game at its first step, with a lead and a player a side."""
    erin = await served.lead()
    bob, rita = await served.guest(erin, "blue", "Bob"), await served.guest(erin, "red", "Rita")
    await erin.type("start")
    return SimpleNamespace(erin=erin, bob=bob, rita=rita)


@pytest.fixture
async def open_page():
    """Opens a link in a real browser of its own. A script error or a breach of the page's policy fails the test."""
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if chromium is None:
        pytest.skip("Chromium is not on PATH. On Debian: apt-get install chromium")
    api = pytest.importorskip("playwright.async_api")
    api.expect.set_options(timeout=60_000)
    faults = []
    async with api.async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)

        async def open_link(link, phone=False):
            size = {"width": 375, "height": 700} if phone else {"width": 1280, "height": 800}
            page = await browser.new_page(viewport=size, is_mobile=phone, has_touch=phone)
            page.set_default_timeout(60_000)
            page.on("pageerror", faults.append)
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            await page.goto(link)
            return page

        yield open_link
        await browser.close()
    assert not faults
