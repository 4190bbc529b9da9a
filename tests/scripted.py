"""Playing scripts in tests, through the real host and store."""

from pathlib import Path

import pytest

from bot.host.messages import Origin, press_payload
from bot.script.reading import read_script
from bot.script.session import SCRIPT, Session, identity

on_both_stores = pytest.mark.parametrize("new_database", ["sqlite", "postgresql"], indirect=True)


class Heard(list):
    """Messages, with ways to pick among them."""

    def to(self, *places):
        return Heard(message for message in self if message.to in places)

    def kind(self, *kinds):
        return Heard(message for message in self if message.kind in kinds)

    @property
    def text(self):
        return "\n".join(message.text for message in self)

    @property
    def data(self):
        return [message.data for message in self]


class Scripted:
    def __init__(self, database, catalogue, seed="test", out=None):
        self.database = database
        self.heard = Heard()
        self.session = Session(database, catalogue, self.heard.append, seed=seed, out=out)

    @property
    def host(self):
        return self.session.host

    async def attempt(self, script):
        """Play it, and return what was sent meanwhile."""
        first = len(self.heard)
        for step in read_script(script, Path.cwd()):
            await self.session.perform(step)
        return Heard(self.heard[first:])

    async def play(self, script):
        """Play it, and fail on any refusal."""
        heard = await self.attempt(script)
        assert not heard.kind("refusal"), heard.kind("refusal").text
        return heard

    async def refused(self, line):
        """The sentence that refuses one command, having checked that nothing else was sent or stored."""
        before = await self.stored()
        heard = await self.attempt(line)
        assert [message.kind for message in heard] == ["refusal"], heard.text
        assert await self.stored() == before
        return heard.text

    async def status(self, person):
        return (await self.play(f"{person}: status")).kind("status")[0].data

    async def stored(self):
        return [await self.host.store.load(game.id) for game in await self.host.store.listings()]

    def origin(self, person, **more):
        """A person on a platform that has buttons and forms."""
        return Origin(identity(person), **{"place": SCRIPT, "channel": "lobby", "may_start": True, **more})

    async def buttons(self, person):
        """The payload of each button on the person's status card, by label."""
        (parcel,) = (await self.host.reception.typed(self.origin(person), "status")).replies
        return payloads(parcel)

    async def press(self, person, payload):
        answer = await self.host.reception.pressed(self.origin(person), payload)
        await self.host.drain()
        return answer


def payloads(parcel):
    return {button.label: press_payload(parcel.table_id, button) for button in parcel.notice.card.buttons}
