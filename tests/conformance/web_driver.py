"""Driving the browser table in Chromium: each person reads the rendered page, and presses what is on it."""

import contextlib
import math
import re
from collections import defaultdict
from pathlib import Path

from bot.web.adapter import WebPlatform
from engine.core.parser import read_values, split_verb
from tests.bot.web.chromium import chromium, menu
from tests.conformance.driver import LEAD, Driver, Shown

ONLOOKER = Path(__file__).with_name("onlooker.js")


class WebDriver(Driver):
    """The operator's page is the form of `new`. The lead sends each person a link when they are first needed."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self._port = 0
        self._introduced = []
        self._pages = {}
        self._pressed = {}
        self._answers = defaultdict(list)
        """Each person's private cards, as read when they came: the page lets a later answer replace an earlier."""
        self._stack = contextlib.AsyncExitStack()

    async def __aenter__(self):
        async with contextlib.AsyncExitStack() as stack:
            self._open_link = await stack.enter_async_context(chromium())
            await super().__aenter__()
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *error):
        try:
            await self._stack.aclose()
        finally:
            await super().__aexit__(*error)

    async def connect(self):
        # A browser asks for a picture when it shows one, which has it drawn.
        self.host.packer.draws = False
        self.web = WebPlatform(self.host, port=self._port)
        self.web.rehearsals.pace = math.inf
        self.host.attach(self.web)
        self._operator_link = await self.web.open()
        self._port = self.web.address.port

    async def disconnect(self):
        await self.web.close()

    async def introduce(self, *people):
        self._introduced += people

    async def type(self, person, text, where="", files=()):
        verb, rest = split_verb(text)
        if verb == "new":
            assert person == LEAD
            self._pages[person] = await self._open_link(self._operator_link, script=ONLOOKER)
            if rest:
                rules, _, options = rest.strip().partition(" ")
                await self._make_game({"rules": [rules], **read_values(options, [], open_ended=True)}, files)
            return
        await self._invite_those_named(re.findall(r"\w+", text))
        page = await self._page(person)
        await page.evaluate("room => onlooker.enter(room)", where or "lobby")
        if files:
            await page.set_input_files("#files", _chosen(files))
        await page.evaluate("text => onlooker.type(text)", f"/{text}")
        await self._read_answer(person)

    async def press(self, person, label):
        page = await self._page(person)
        found = await page.evaluate("label => onlooker.press(label)", label)
        assert found, f"{person} has no {label} button, after: {[one.text for one in await self.seen(person)][-3:]}"
        self._pressed[person] = label
        await self._read_answer(person)

    async def fill(self, person, values, files=()):
        page = await self._page(person)
        if "/t/" not in page.url:
            await self._make_game(values, files)
            return
        assert await page.is_visible("#form"), f"{person} has no form open"
        if await self._invite_those_named([text for texts in values.values() for text in texts]):
            # A form offers the people who were there when it was opened.
            await self.press(person, self._pressed[person])
        for name, texts in values.items():
            await _fill_in(page.locator(f'#fields [name="{name}"]'), texts)
        if files:
            await page.set_input_files("#fields [type=file]", _chosen(files))
        await page.click("#submit")
        await self._read_answer(person)

    async def seen(self, person):
        cards = await (await self._page(person)).evaluate("onlooker.cards()")
        return [Shown(**card) for card in (*cards, *self._answers[person])]

    async def _read_answer(self, person):
        page = self._pages[person]
        try:
            self._answers[person] += await page.evaluate("onlooker.answer()")
        except Exception:
            # The page of a deleted game is replaced, perhaps before its answer has been read.
            if await self.host.store.listings():
                raise
        if not await self.host.store.listings():
            await page.get_by_role("heading", name="This game has been deleted").wait_for()
        await self.host.drain()

    async def _make_game(self, values, files):
        page, given = self._pages[LEAD], {name: texts[0] for name, texts in values.items()}
        form = page.locator("[action='/games']")
        await form.get_by_label("Your name").fill(LEAD)
        await form.get_by_label("Name of the game").fill(given.pop("name", ""))
        await form.locator("[name=rules]").select_option(f"{given.pop('rules')}/{given.pop('scenario', 'default')}")
        await form.get_by_label("Options").fill(" ".join(f'{option}="{value}"' for option, value in given.items()))
        await form.locator("[type=file]").set_input_files(_chosen(files))
        await form.get_by_text("Make the game").click()
        await page.wait_for_url("**/t/**")
        await self.host.drain()

    async def _page(self, person):
        if person not in self._pages:
            lead = self._pages[LEAD]
            # In a tab of its own, since the lead may have a form open.
            tab = await self._open_link(lead.url, beside=lead)
            await tab.wait_for_selector("#me .mark")
            await menu(tab, "People")
            await tab.fill("[name=guest]", person)
            await tab.select_option("#invite select", "lobby")
            await tab.click("#invite button")
            link = await tab.input_value("#links input")
            await tab.close()
            self._pages[person] = await self._open_link(link, script=ONLOOKER)
            await self.host.drain()
        return self._pages[person]

    async def _invite_those_named(self, words):
        newcomers = [word for word in words if word in self._introduced and word not in self._pages]
        for person in newcomers:
            await self._page(person)
        return newcomers


def _chosen(files):
    return [{"name": file.name, "mimeType": "application/octet-stream", "buffer": file.data} for file in files]


async def _fill_in(inputs, texts):
    """A choice is named by its value, and a person by their name."""
    shown = await inputs.evaluate_all("all => all.map((one) => [one.type, one.value, one.labels[0].innerText])")
    assert shown, f"The form has no {inputs}"
    if shown[0][0] == "select-one":
        await inputs.select_option(texts)
    elif shown[0][0] in ("checkbox", "radio"):
        for text in texts:
            (place,) = [place for place, (_, value, label) in enumerate(shown) if text in (value, label.split()[0])]
            await inputs.nth(place).check()
    else:
        await inputs.fill("\n".join(texts))


DRIVER = WebDriver
