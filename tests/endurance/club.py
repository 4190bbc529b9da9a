"""People who can play any rule set through a real host, knowing nothing of its verbs."""

import contextlib
from dataclasses import replace

from bot.cli.catalogue import CATALOGUE
from bot.host.computers import chance_for
from bot.host.host import Host
from bot.host.messages import Origin
from bot.host.platform import Platform
from bot.script.session import DEFAULT_START
from engine.core import panels
from engine.core.people import Identity
from engine.store.store import Store
from renderers.text import card_text

LEAD = "lead"


class Hall(Platform):
    """A platform that takes every notice, and keeps them in `heard`."""

    name = "hall"

    def __init__(self):
        self.heard = []

    async def send(self, parcels):
        self.heard.append(parcels[0])
        return [parcels[0].nonce]

    async def build_room(self, plan):
        return f"{plan.table_id}/{plan.room}"

    async def clear_site(self, table_id, site):
        """It has no channels to clear."""

    async def find_person(self, text, place):
        return in_the_hall(text.removeprefix("@").strip() or "nobody").person


def in_the_hall(name):
    person = Identity(platform=Hall.name, user=name.casefold(), name=name)
    return Origin(person, place="hall", channel="lobby", may_start=True, interactive=False)


def refusal_in(answer):
    return "\n".join(card_text(one.notice.card) for one in answer.replies if one.notice.kind == "refusal")


def owed(play):
    """Who should act now and what they would type: a player's move, or else whatever lets the lead move on."""
    lead = play.table.lead
    if play.game.stage != "running":
        return lead, []
    if play.clock.paused:
        return lead, ["resume"]
    for person in sorted(play.table.people.values(), key=lambda person: person.viewer.lead):
        if not person.seated or person.is_computer:
            continue
        if not play.rules.levels:
            commands = play.rules.stand_in(play, person.id)
        elif person.side and person.id in panels.status_of(play, person.viewer).waiting_for:
            commands = play.rules.think(play.rules.view(play, person.viewer), "random", chance_for(play, person))
        else:
            continue
        if commands:
            return person, list(commands)
    return lead, ["next"]


class Club:
    """A host on a virtual clock. `origin_of` says where each named person acts from."""

    def __init__(self, store, *, now=DEFAULT_START, seed="endurance", catalogue=CATALOGUE, origin_of=in_the_hall):
        self.now = now
        self.store = store
        self.origin_of = origin_of
        self.hall = Hall()
        self.host = Host(store, catalogue, now=lambda: self.now, seed=seed)
        self.host.packer.draws = False
        self.host.attach(self.hall)

    async def say(self, name, text, table_id=""):
        return await self.host.reception.typed(replace(self.origin_of(name), table_id=table_id), text)

    async def order(self, name, text, table_id=""):
        """Say it, and fail if it is refused."""
        answer = await self.say(name, text, table_id)
        assert not refusal_in(answer), f"{name}: {text}: {refusal_in(answer)}"
        return answer

    async def found(self, rules, options="", *, team=1, prefix="", start=True):
        """A game with `team` players a side, called `blue1` and so on. Returns its id."""
        table_id = (await self.order(prefix + LEAD, f"new {rules} {options}")).replies[0].table_id
        for side in (await self.look(table_id)).game.sides:
            for number in range(1, team + 1):
                await self.order(f"{prefix}{side}{number}", f"join {side}", table_id)
        if start:
            await self.order(prefix + LEAD, "start", table_id)
        return table_id

    async def look(self, table_id):
        return (await self.host.ledger.sit(table_id, self.now)).play

    async def moves(self, table_id, until=lambda play: False):
        """Yield each `(name, text)` that is owed, for the caller to send, until the game ends or `until` holds."""
        while (play := await self.look(table_id)).game.stage == "running" and not until(play):
            person, commands = owed(play)
            for text in commands:
                yield person.name, text

    async def play_on(self, table_id, until=lambda play: False):
        async for name, text in self.moves(table_id, until):
            await self.order(name, text, table_id)
            await self.host.drain()

    async def wait(self, seconds):
        """Move the clock. Deadlines fire at their own times."""
        until = self.now + seconds
        await self.host.drain()
        while (due := await self.store.next_due(after=self.now)) is not None and due <= until:
            self.now = due
            await self.host.drain()
        self.now = until


@contextlib.asynccontextmanager
async def club_at(database, **options):
    store = await Store.open(database)
    try:
        yield Club(store, **options)
    finally:
        await store.close()


def turn_of(play):
    return play.rules.turn(play.state)
