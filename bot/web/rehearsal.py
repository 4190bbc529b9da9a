"""Rehearsal: one real person, and a stand-in in every other seat."""

import asyncio
import logging
from collections.abc import Sequence

from bot.host.computers import chance_for
from bot.host.host import Host
from bot.host.messages import Answer, press_payload
from bot.web import founding, seats
from bot.web.feed import Feeds
from bot.web.seats import REHEARSAL, WEB, is_rehearsal, origin_of
from engine.core import panels
from engine.core.cards import Button
from engine.core.common.seating import seat_name
from engine.core.fields import Values, pick
from engine.core.forms import Form
from engine.core.levels import level_of
from engine.core.parser import read_values, split_verb
from engine.core.people import LEAD, Identity, Person
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.table import Game, Table

log = logging.getLogger(__name__)

PACE = 0.15
"""Seconds between looks at whether a stand-in has a move."""
BEATS_WHEN_WATCHED = 10
"""Between computer players' moves when the real person plays neither side, so that each can be followed."""
MOST_MOVES_A_BEAT = 200


def stand_in_called(name: str, place: str) -> Identity:
    return Identity(platform=WEB, user=f"{place}-{name.casefold()}", name=name)


def _name_for(seat: str, game: Game) -> str:
    name = game.side_names.get(seat) or seat_name(seat, game.sides)
    return f"{name.replace(',', '')} player" if seat in game.sides else name[0].upper() + name[1:]


def _thinks(play: AnyPlay, person: Person) -> bool:
    """Whether the rule set's computer player moves for this seat. It is not seated itself, so seats can be switched."""
    return bool(play.rules.levels and person.side)


def _is_awaited(play: AnyPlay, person: Person) -> bool:
    return person.id in panels.status_of(play, person.viewer).waiting_for


def _has_a_move(play: AnyPlay, person: Person) -> bool:
    """Under fixed rules control waits to be asked, since it could give the real person's orders for them."""
    return _is_awaited(play, person) if play.rules.levels else bool(play.rules.stand_in(play, person.id))


async def _commands(play: AnyPlay, person: Person) -> Sequence[str]:
    """What a stand-in in this seat would type now."""
    if play.game.stage != "running" or not person.seated or not _has_a_move(play, person):
        return ()
    if not _thinks(play, person):
        return play.rules.stand_in(play, person.id)
    view = play.rules.view(play, person.viewer)
    return await asyncio.to_thread(play.rules.think, view, level_of(play.rules, person), chance_for(play, person))


def at_rest(play: AnyPlay) -> bool:
    """Whether no stand-in has a move to make, so that the game waits for someone to skip the clock."""
    return not any(_has_a_move(play, person) for person in play.table.people.values() if person.seated)


class Rehearsals:
    def __init__(self, host: Host, feeds: Feeds) -> None:
        self._host = host
        self._feeds = feeds
        self._lock = asyncio.Lock()
        self._idle_at: dict[str, tuple[str, str]] = {}
        self._beats = 0
        self.pace = PACE

    async def begin(self, rules: str, seat: str, values: Values | None = None, level: str = "") -> Table:
        """Make a rehearsal, fill its seats and start it. `seat` is the real person's: by default, the first side.

        `values` are further fields of `new`, such as the scenario. `level` is the stand-ins', in a board game.
        """
        host = self._host
        values = {**(values or {}), "rules": [rules], "name": ["Rehearsal"]}
        table = await founding.found(host, "Lead", values, kind=REHEARSAL)
        sides, lead = table.game.sides, origin_of(table, table.lead, interactive=False)
        filled = [*sides, *host.catalogue.rules(table.game.rules).usual_seats]
        seat = pick("The seat", seat or sides[0], [*filled, LEAD])
        for name in filled:
            seating = {"person": [_name_for(name, table.game)], "seat": [name]}
            founding.carried_out(await host.reception.filled(lead, "assign", seating))
        if level:
            founding.carried_out(await host.reception.filled(lead, "level", {"level": [level]}))
        founding.carried_out(await host.reception.filled(lead, "start", {}))
        table = await founding.load(host, table.id)
        await self.switch(table, [*table.team(seat), *table.holders(seat)][0])
        return table

    async def switch(self, table: Table, person_id: str) -> None:
        if not is_rehearsal(table):
            raise Refusal("Seats can be switched only in a rehearsal.")
        person = table.people.get(person_id)
        if person is None or not person.seated or person.is_computer:
            raise Refusal("There is no such seat. Pick one from the list.")
        await seats.take(self._host.store, table, person)
        self._feeds.changed(table.id)

    async def skip(self, table: Table, moment: str) -> Answer:
        """The lead moves the game on, unless it has moved since `moment`. Stand-ins first finish what they owe."""
        async with self._lock:
            play = await self._look(table.id)
            me = await seats.rehearser(self._host.store, table)
            if not play.is_open(moment):
                return Answer()
            others = [one for one in play.table.people.values() if not (me and one.id == me.id) and not one.is_computer]
            # Twice, since one may have waited for another, as the lead does for the judges.
            for person in others * 2:
                await self._act(await self._look(table.id), person, moment)
            if not (await self._look(table.id)).is_open(moment):
                return Answer()
            button = Button(label="", command="next", prompt=moment, confirmed=True)
            lead = origin_of(table, table.lead, interactive=False)
            answer = await self._host.reception.pressed(lead, press_payload(table.id, button))
            # What the clock cannot pass over, such as a roll, is played for them.
            if me and founding.is_refused(answer) and await self._act(await self._look(table.id), me, moment):
                return Answer()
            return answer

    async def again(self, table: Table) -> None:
        """The lead sets up the next game and starts it, whichever seat the real person has."""
        async with self._lock:
            lead = origin_of(table, table.lead, interactive=False)
            for verb in ("sequel", "start"):
                founding.carried_out(await self._host.reception.filled(lead, verb, {}))

    async def play_for(self, table: Table, person: Person, moment: str) -> None:
        """A stand-in makes the real person's move."""
        async with self._lock:
            if await self._act(await self._look(table.id), person, moment):
                return
        if not person.viewer.lead:
            raise Refusal("Nothing is wanted of your seat just now. Use Skip to move on.")
        founding.carried_out(await self.skip(table, moment))

    async def example(self, table: Table, person: Person, form: Form) -> Values:
        """What a stand-in would put in this form."""
        play = await self._look(table.id)
        specs = [spec for verb in play.rules.verbs if verb.verb == form.verb for spec in verb.specs(play)]
        for verb, rest in map(split_verb, [*await _commands(play, person), *play.rules.examples(play, person.id)]):
            if verb == form.verb and specs:
                return read_values(rest, specs)
        return {}

    async def move(self, table_id: str) -> bool:
        """Let one stand-in do what is awaited of it. Returns whether any did."""
        async with self._lock:
            table = await founding.load(self._host, table_id)
            me = await seats.rehearser(self._host.store, table)
            if me is None or table.game.clock.paused or self._idle_at.get(table_id) == (table.stamp, me.id):
                return False
            self._idle_at[table_id] = (table.stamp, me.id)
            play = await self._look(table_id)
            if play.game.stage == "running" and await self._type(play, me, play.rules.chores(play, me.id)):
                return True
            # The lead goes last, since it moves the game on.
            for person in sorted(play.table.people.values(), key=lambda person: person.viewer.lead):
                if person.id != me.id and not person.is_computer and await self._act(play, person):
                    return True
            return False

    async def run(self) -> None:
        """Stand-ins play only while someone is there to see it."""
        while True:
            await asyncio.sleep(self.pace)
            self._beats += 1
            for table_id in self._feeds.watched(rehearsals=True):
                try:
                    await self._catch_up(table_id)
                except Refusal:
                    continue  # purged since it was last watched
                except Exception:
                    log.exception("A stand-in in game %s failed", table_id)

    async def _catch_up(self, table_id: str) -> None:
        """Stand-ins do all that they can, so that the real person never waits for more than their thinking."""
        async with self._feeds.of(table_id).held() as play:
            me = await seats.rehearser(self._host.store, play.table)
        if me is None or self._idle_at.get(table_id) == (play.table.stamp, me.id):
            return
        if play.rules.levels and not me.side:
            if self._beats % BEATS_WHEN_WATCHED == 0:
                await self.move(table_id)
            return
        for _ in range(MOST_MOVES_A_BEAT):
            if not await self.move(table_id):
                return

    async def _look(self, table_id: str) -> AnyPlay:
        return (await self._host.ledger.sit(table_id, self._host.now())).play

    async def _act(self, play: AnyPlay, person: Person, moment: str = "") -> bool:
        return play.is_open(moment) and await self._type(play, person, await _commands(play, person))

    async def _type(self, play: AnyPlay, person: Person, commands: Sequence[str]) -> bool:
        origin, acted = origin_of(play.table, person, interactive=False), False
        for text in commands:
            if founding.is_refused(await self._host.reception.typed(origin, text)):
                break
            acted = True
        return acted
