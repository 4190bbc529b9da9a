"""Running one command against its game: one transaction, and only then an answer."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from bot.host.commands import which_game
from bot.host.commands.fetchers import FETCHERS, FetchRequest
from bot.host.commands.new_game import Founder
from bot.host.commands.typed_fields import known_in, typed_fields
from bot.host.ledger import Ledger, Sitting
from bot.host.messages import Command, Origin
from bot.host.overview import games_of
from bot.host.platform import Platform
from bot.host.timers import Timers
from bot.host.turnstile import Rank
from engine.core import limits, machine, organiser
from engine.core.by_message.deadlines import is_covered
from engine.core.cards import Button, Card, card, code, said
from engine.core.common.asking import verb_called, verb_help
from engine.core.common.linking import BAD_CODE
from engine.core.common.registry import COMMON_VERBS
from engine.core.fields import Spec, Values, items_of
from engine.core.injects.loading import LoadInjects
from engine.core.notices import SPEAKER, Notice
from engine.core.parser import read_values
from engine.core.people import COMPUTER, Identity, Viewer
from engine.core.play import AnyPlay, Setting
from engine.core.readings import asking_which
from engine.core.refusal import Refusal
from engine.core.table import Table
from engine.core.verbs import Verb

_CODE = Spec(name="code", label="Code", bare=True)


@dataclass
class Outcome:
    replies: list[Notice] = field(default_factory=list)
    table: Table | None = None


def reply(content: Card, kind: str = "note") -> Notice:
    return Notice(to=SPEAKER, card=content, kind=kind)


class Dispatcher:
    def __init__(
        self,
        ledger: Ledger,
        timers: Timers,
        platforms: Mapping[str, Platform],
        now: Callable[[], float],
        seed: str | None,
    ) -> None:
        self._ledger = ledger
        self._timers = timers
        self._platforms = platforms
        self._now = now
        self._founder = Founder(ledger, platforms, seed)

    async def run(self, origin: Origin, command: Command, files: dict[str, bytes]) -> Outcome:
        """Carry out a command, or raise a `Refusal`. The command's table is filled in once it is known."""
        declared = which_game.declared(command)
        if declared.question:  # not while it holds its game, or that game's moves and deadlines would wait with it
            await self._ledger.turnstile.wait(Rank.QUESTION)
        now, event_id, sought = self._now(), event_key(origin), declared.which_game
        if sought == "a new one":
            sitting = await self._founder.found(origin, command, files, now)
            await self._ledger.commit(sitting, event_id=event_id, files=files)
            made = Outcome(sitting.play.replies, sitting.play.table)
            if sitting.play.attachments:
                made.replies += await self._read_the_list(origin, command, sitting.play.table, files)
            return made
        if sought == "all":
            return Outcome([reply(await games_of(self._ledger, origin.person, now), "games")])
        bound = await which_game.room_at(self._ledger.store, origin)
        try:
            command.table_id = await self._table_for(origin, command, origin.table_id or (bound and bound[0]))
        except (which_game.NoGame, which_game.WhichGame) as error:
            return self._without_a_game(command, error)
        room = origin.room or (bound[1] if bound and bound[0] == command.table_id else None)
        async with self._ledger.lock(command.table_id):
            sitting = await self._timers.catch_up(command.table_id, now)
            play = sitting.play
            self.seat(play, origin, room)
            known = _by_word(*play.setting.verbs).get(command.verb)
            if not known and (implied := play.rules.verb_for(command.message)):
                command.verb, command.text = implied, command.message
            verb = known or verb_called(command.verb, play.setting.verbs)
            self._check_reach(play, origin, verb)
            covered = is_covered(play, play.actor.person or "")
            sites, sides, built = len(play.table.sites), len(play.game.sides), len(play.table.rooms_needed)
            first_look = organiser.note_a_first_look(play, verb)
            try:
                await self._perform(sitting, verb, origin, command, files)
            except machine.NeedsForm:
                if first_look:
                    await self._keep_the_look(command.table_id, now)
                raise
            for number, site in enumerate(play.table.sites):
                if number >= sites or len(play.game.sides) > sides:
                    to_build = len(play.table.rooms) - (built if number < sites else 0)
                    await self._platforms[site.platform].check_site(site, 0 if play.table.in_dms else to_build)
            if not verb.question:
                label = f"{origin.person.name}'s “{verb.caption()}”" if verb.undoable else None
                follows_on = origin.person.platform == COMPUTER or covered
                await self._ledger.commit(sitting, label=label, follows_on=follows_on, event_id=event_id, files=files)
            elif first_look:
                await self._keep_the_look(command.table_id, now)
        return Outcome(play.replies, play.table)

    async def _read_the_list(
        self, origin: Origin, command: Command, table: Table, files: dict[str, bytes]
    ) -> list[Notice]:
        """The game was made from an inject list, which its lead now previews."""
        command.table_id = table.id
        loading = Command(table_id=table.id, verb=LoadInjects.verb, attachments=command.attachments)
        return (await self.run(replace(origin, event_id="", table_id=table.id), loading, files)).replies

    async def _keep_the_look(self, table_id: str, now: float) -> None:
        """In a commit of its own, because a question stores nothing else, and neither does opening a form."""
        sitting = await self._timers.catch_up(table_id, now)
        sitting.play.table.lead.has_looked = True
        await self._ledger.commit(sitting)

    async def _perform(
        self, sitting: Sitting, verb: type[Verb], origin: Origin, command: Command, files: dict[str, bytes]
    ) -> None:
        play, values = sitting.play, Values()
        specs, known = verb.specs(play), known_in(play)
        with asking_which(verb.verb, [*specs, which_game.GAME], known, values):
            values.update(typed_fields(play, verb, [*specs, which_game.GAME], command.text, known), **command.values)
            values.pop(which_game.GAME.name, None)
            play.attachments = command.attachments
            fetches = verb.needs or any(spec.kind == "person" for spec in specs)
            if fetches and not machine.why_not(play, verb, command.prompt):
                play.setting.mentioned = await self._mentioned(origin, play.table, specs, values)
                for need in verb.needs:
                    await FETCHERS[need](FetchRequest(self._ledger, sitting, origin, values, files))
            ask_first = command.ask_first or (
                verb.final and command.typed and origin.interactive and not origin.program
            )
            perform = partial(
                machine.perform,
                play,
                verb,
                values,
                prompt=command.prompt,
                ask_first=ask_first,
                form=command.wants_form,
                filled=command.form,
            )
            if play.records.bulky:
                await asyncio.to_thread(perform)
            else:
                perform()

    def seat(self, play: AnyPlay, origin: Origin, room: str | None = None) -> None:
        """Make the origin's person the one acting."""
        person, site = play.table.find(origin.person), origin.site
        if person and person.name != origin.person.name:
            person.identity = origin.person
        admin = origin.admin and site is not None and any(held.key == site.key for held in play.table.sites)
        viewer = person.viewer if person else Viewer(seated=False)
        play.actor = replace(viewer, admin=True) if admin else viewer
        extra = [verb for platform in self._platforms.values() for verb in platform.verbs]
        verbs = machine.verbs_of(play.rules, extra)
        play.setting = Setting(origin.person, site, room, origin.may_start, {}, secrets.token_hex(16), verbs)

    async def _table_for(self, origin: Origin, command: Command, here: str | None) -> str:
        by_code = which_game.declared(command).which_game == "by its code"
        if by_code and (typed := read_values(command.text, [_CODE, which_game.GAME]).get("code")):
            table_id = typed[0].lower().partition("-")[0]
            if await self._ledger.store.load(table_id) is None:
                raise Refusal(BAD_CODE)
            return table_id
        return await which_game.choose(self._ledger.store, self._ledger.catalogue, origin, command, here)

    def _check_reach(self, play: AnyPlay, origin: Origin, verb: type[Verb]) -> None:
        """A stranger reaches a game only from one of its own sites, or with a link code."""
        local = origin.site is not None and any(site.key == origin.site.key for site in play.table.sites)
        if play.actor.person is None and not local and verb.which_game != "by its code":
            raise Refusal("That game is not held here.")
        if play.table.archived and not (verb.question or verb.outlives_rooms):
            raise Refusal("That game is over and archived.")

    async def _mentioned(
        self, origin: Origin, table: Table, specs: Sequence[Spec], values: Values
    ) -> dict[str, Identity]:
        platform = self._platforms.get(origin.person.platform)
        places = [site.place for site in table.sites if site.platform == origin.person.platform]
        place = origin.place or next(iter(places), "")
        texts = [
            item
            for spec in specs
            if spec.kind == "person"
            for text in values.get(spec.name, ())
            for item in items_of(spec, text)
        ]
        found = {}
        for text in dict.fromkeys(texts[: limits.PEOPLE]):
            if platform and len(text) <= 100 and (identity := await platform.find_person(text, place)):
                found[text] = identity
        return found

    def _without_a_game(self, command: Command, error: Refusal) -> Outcome:
        catalogue = self._ledger.catalogue
        verbs = [*COMMON_VERBS, *(verb for name in catalogue.names for verb in catalogue.rules(name).verbs)]
        extra = [verb for platform in self._platforms.values() for verb in platform.verbs]
        verb = verb_called(command.verb, [*verbs, *extra])
        about = command.text.strip().lower()
        if verb.which_game != "theirs if any" or (isinstance(error, which_game.WhichGame) and not about):
            raise error
        if about:
            asked = verb_called(about, [*verbs, *extra])
            return Outcome([reply(verb_help(asked, asked.specs(None)), "help")])
        introduction = card(
            "White Cell",
            "I am the game master of a wargame played over chat: rooms, clocks, secret orders, dice and boards.",
            *([code(f"new {name}"), *said(f" {catalogue.rules(name).title}")] for name in catalogue.names),
            footer="To play, join a game from its lobby card. To run one, make it.",
            buttons=[Button(label="Make a game", command="new", style="primary")],
        )
        return Outcome([reply(introduction, "help")])


@lru_cache(maxsize=64)
def _by_word(*verbs: type[Verb]) -> dict[str, type[Verb]]:
    return {word: verb for verb in reversed(verbs) for word in (verb.verb, *verb.aliases)}


def event_key(origin: Origin) -> str | None:
    return f"{origin.person.platform}:{origin.event_id}" if origin.event_id else None
