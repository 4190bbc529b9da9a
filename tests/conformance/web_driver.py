"""Driving the browser table over HTTP and its socket, as the page's script does."""

import math
import re

from bot.web.adapter import WebPlatform
from engine.core.parser import read_values, split_verb
from tests.bot.web.visitor import Visitor, card_text
from tests.conformance.driver import LEAD, Driver, Shown


class WebDriver(Driver):
    """The operator's page is the form of `new`. The lead sends each person a link when they are first needed."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self._port = 0
        self._introduced = []
        self._browsers = {}

    async def __aexit__(self, *error):
        try:
            await super().__aexit__(*error)
        finally:
            for browser in self._browsers.values():
                await browser.close()

    async def connect(self):
        # A browser asks for a picture when it shows one, which has it drawn.
        self.host.packer.draws = False
        self.web = WebPlatform(self.host, port=self._port)
        self.web.rehearsals.pace = math.inf
        self.host.attach(self.web)
        self._operator_link = await self.web.open()
        self._port = self.web.address.port

    async def disconnect(self):
        for browser in self._browsers.values():
            await browser.hang_up()
        await self.web.close()

    async def introduce(self, *people):
        self._introduced += people

    async def type(self, person, text, where="", files=()):
        verb, rest = split_verb(text)
        if verb == "new":
            assert person == LEAD
            await self._open(person, self._operator_link)
            if rest:
                rules, _, options = rest.strip().partition(" ")
                await self._make_game(person, {"rules": [rules], **read_values(options, [], open_ended=True)}, files)
        else:
            browser = await self._browser(person)
            await self._invite_those_named(re.findall(r"\w+", text))
            await browser.order("type", text, files, room=where)
        await self.host.drain()

    async def press(self, person, label):
        browser = await (await self._browser(person)).look()
        payloads = [
            button["press"]
            for message in browser.messages.values()
            for button in _buttons(message["card"])
            if button["label"] == label
        ]
        assert payloads, f"{person} has no {label} button, after: {[one.text for one in await self.seen(person)][-3:]}"
        await browser.order("press", payloads[-1])
        await self.host.drain()

    async def fill(self, person, values, files=()):
        browser = await self._browser(person)
        if browser.path == "/":
            await self._make_game(person, values, files)
        else:
            form, browser.form = browser.form, None
            assert form, f"{person} has no form open"
            kinds = {spec["name"]: spec["kind"] for spec in form["fields"] if spec["kind"] != "file"}
            assert set(values) <= set(kinds)
            given = {name: values.get(name, form["values"].get(name, [""])) for name in kinds}
            for name in (name for name in values if kinds[name] == "person"):
                await self._invite_those_named(values[name])
                ids = {one["name"]: f"#{one['id']}" for one in (await browser.look()).state["people"]}
                given[name] = [ids[who] for who in values[name]]
            await browser.order("submit", form["token"], files, values=given)
        await self.host.drain()

    async def seen(self, person):
        browser = await (await self._browser(person)).look()
        cards = [message["card"] for message in browser.messages.values()]
        return [
            Shown(card_text(card), [one["label"] for one in _buttons(card)], [file["name"] for file in card["files"]])
            for card in cards
        ]

    async def _open(self, person, link):
        browser = self._browsers[person] = Visitor(lambda: f"http://127.0.0.1:{self._port}")
        assert (await browser.visit(link)).status == 200

    async def _make_game(self, person, values, files):
        given = {name: texts[0] for name, texts in values.items()}
        rules, name = f"{given.pop('rules')}/{given.pop('scenario', 'default')}", given.pop("name", "")
        options = " ".join(f'{option}="{value}"' for option, value in given.items())
        page = await self._browsers[person].post("/games", files, lead=person, rules=rules, name=name, options=options)
        assert page.status == 200, page.body

    async def _browser(self, person):
        if person not in self._browsers:
            await self._open(person, await self._browsers[LEAD].link_from(f"invite lobby {person}"))
            await self.host.drain()
        return self._browsers[person]

    async def _invite_those_named(self, words):
        for word in words:
            if word in self._introduced:
                await self._browser(word)


def _buttons(card):
    return [button for button in card["buttons"] if not button["hidden"]]


DRIVER = WebDriver
