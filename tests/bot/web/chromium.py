"""A real browser, and what a person does on a seat's page."""

import contextlib
import os
import re
import shutil

import pytest

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE = 60_000
"""Milliseconds. Only a failing test waits so long."""


@contextlib.asynccontextmanager
async def chromium():
    """Yields a function that opens a link. A script error or a breach of the page's policy fails the test."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        missing = pytest.fail if os.environ.get("WHITECELL_TEST_EVERYTHING") else pytest.skip
        missing("Chromium is not on PATH. On Debian: apt-get install chromium")
    api = pytest.importorskip("playwright.async_api")
    api.expect.set_options(timeout=PATIENCE)
    faults = []
    async with api.async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=QUIET)

        async def open_link(link, phone=False, beside=None, script=None, size=None, dark=False):
            """In a browser of its own, or in a new tab `beside` a page. `script` runs before the page's own."""
            width, height = size or ((375, 700) if phone else (1280, 800))
            own = {"viewport": {"width": width, "height": height}, "is_mobile": phone, "has_touch": phone}
            own["color_scheme"] = "dark" if dark else "light"
            page = await (beside.context if beside else await browser.new_context(**own)).new_page()
            page.set_default_timeout(PATIENCE)
            page.on("pageerror", faults.append)
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            if script:
                await page.add_init_script(path=script)
            await page.goto(link)
            return page

        try:
            yield open_link
        finally:
            await browser.close()
    assert not faults


def expect(locator):
    return pytest.importorskip("playwright.async_api").expect(locator)


async def accessible(page):
    """Fails on anything that axe finds serious or critical."""
    found = await pytest.importorskip("axe_playwright_python.async_playwright").Axe().run(page)
    grave = [fault for fault in found.response["violations"] if fault["impact"] in ("serious", "critical")]
    assert [(fault["id"], node["target"], node["failureSummary"]) for fault in grave for node in fault["nodes"]] == []


async def pane(page, label):
    await page.locator("#tabs").get_by_role("button", name=label).click()


async def menu(page, label):
    await page.click("#show-menu")
    await page.locator("#menu").get_by_role("button", name=label).click()


async def press(page, label, sure=False):
    await page.locator("#status, #console .buttons").get_by_role("button", name=label).first.click()
    if sure:
        await page.locator("#confirm .danger").click()


def field(page, label):
    return page.locator("#form[open] .field").filter(has_text=re.compile(f"^{label}")).first


def box(page, label):
    return field(page, label).locator("input, textarea")


async def submit(page, **values):
    for label, value in values.items():
        await expect(field(page, label)).to_be_visible()
        if await field(page, label).locator(".chips").count():
            await field(page, label).get_by_label(value, exact=True).check()
        else:
            await box(page, label).fill(value)
    await page.locator("#submit").click()
    await expect(page.locator("#form")).to_be_hidden()


async def enter(page, text):
    await expect(page.locator("#me")).not_to_be_empty()
    if not await page.is_visible("#text"):
        await pane(page, "Messages")
    await page.fill("#text", text)
    await page.press("#text", "Enter")


async def send(page, text):
    """Enter what the game must take."""
    await enter(page, text)
    await expect(page.locator("#text")).to_have_value("")


async def stands_at(words, *pages):
    for page in pages:
        await expect(page.locator("#status")).to_contain_text(words)
