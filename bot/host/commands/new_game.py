"""`new`: the one command that makes a table instead of acting on one."""

import asyncio
import hashlib
import secrets
from collections.abc import Mapping
from itertools import count

from bot.files.scenarios import shipped_scenario, shipped_scenarios
from bot.host.ledger import Ledger, Sitting
from bot.host.messages import Command, Origin
from bot.host.platform import Platform
from bot.host.scenario_cache import is_a_list
from engine.core import machine
from engine.core.by_message.schedule import Schedule
from engine.core.by_message.scheduling import SetSchedule
from engine.core.common.setting_up import New, new_game, open_lobby, options_for
from engine.core.dice import Dice
from engine.core.fields import Choice, Values, missing, pick, specs_of
from engine.core.forms import form_of
from engine.core.grammar.known import Known
from engine.core.parser import read_values
from engine.core.readings import asking_which
from engine.core.refusal import Refusal, listed, quoted
from engine.core.ruleset import AnyRules
from engine.core.table import Table
from engine.core.verbs import Hints

_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".docx", ".doc")


class Founder:
    def __init__(self, ledger: Ledger, platforms: Mapping[str, Platform], seed: str | None) -> None:
        self._ledger = ledger
        self._platforms = platforms
        self._seed = seed

    async def found(self, origin: Origin, command: Command, files: dict[str, bytes], now: float) -> Sitting:
        """A new table, ready to commit. The scenario's file is added to `files`.

        If it was made from an inject list instead, that is left in the play's attachments, still to be read.
        """
        if not origin.may_start:
            raise Refusal(f"You may not start games here. Ask an administrator for {origin.to_start}.")
        specs = specs_of(New)
        values = {**read_values(command.text, specs, open_ended=True), **command.values}
        if missing(specs, values) or command.wants_form:
            raise self._needs_form(values)
        with asking_which(New.verb, specs, Known(), values):
            return await self._new_table(origin, command, values, files, now)

    async def _new_table(
        self, origin: Origin, command: Command, values: Values, files: dict[str, bytes], now: float
    ) -> Sitting:
        specs = specs_of(New)
        own = {spec.name for spec in specs}
        new = New.build(specs, {name: texts for name, texts in values.items() if name in own})
        rules = self._ledger.catalogue.named(new.rules)
        source = await self._source(rules, new, command, files)
        from_a_list = bool(rules.list_scenario and command.attachments) and await _is_list(command, source)
        source = shipped_scenario(rules, rules.list_scenario) if from_a_list else source
        digest, scenario = await self._ledger.shelf.admit(rules, source, files)
        own |= {spec.name for spec in specs_of(SetSchedule)} - {spec.name for spec in specs_of(rules.options_model)}
        options = options_for(rules, scenario, {name: texts for name, texts in values.items() if name not in own})
        game = new_game(rules, scenario, options, await self._dice(), digest)
        game.pace = new.pace
        game.schedule = _schedule(rules, new, {name: texts for name, texts in values.items() if name in own})
        site = origin.site
        table = Table(
            id=secrets.token_hex(5),
            name=await self._name(origin, new.name, scenario.title),
            game=game,
            sites=[site] if site else [],
            in_dms=new.rooms == "dms" or site is None,
            solo=origin.solo,
        )
        if site:
            await self._platforms[site.platform].check_site(site, 0 if table.in_dms else len(table.rooms))
        play = open_lobby(rules, table, scenario, options, origin.person, now)
        await self._ledger.shelf.furnish(play)
        machine.open_table(play, attached=bool(command.attachments))
        play.attachments = command.attachments if from_a_list else ()
        return Sitting(play)

    def _needs_form(self, values: Values) -> machine.NeedsForm:
        catalogue = self._ledger.catalogue
        rule_sets = [Choice(value=rules.name, label=rules.title) for rules in catalogue.all]
        names = dict.fromkeys(name for rules in catalogue.all for name in shipped_scenarios(rules))
        hints = Hints({"rules": rule_sets, "scenario": [Choice(value=name, label=name) for name in names]})
        words = f"new needs the rules to play: {listed(catalogue.names, 'or')}. For example: new {catalogue.names[0]}"
        return machine.NeedsForm(words, form_of(New, specs_of(New), values, hints))

    async def _source(self, rules: AnyRules, new: New, command: Command, files: Mapping[str, bytes]) -> bytes:
        if len(command.attachments) > 1:
            raise Refusal("Attach one scenario file.")
        for attachment in command.attachments:
            return files.get(attachment.hash) or await self._ledger.store.file(attachment.hash) or b""
        return shipped_scenario(rules, pick("The scenario", new.scenario, shipped_scenarios(rules)))

    async def _dice(self) -> Dice:
        if self._seed is None:
            return Dice(seed=secrets.token_hex(32))
        number = await self._ledger.store.count() + 1
        return Dice(seed=hashlib.sha256(f"{number}:{self._seed}".encode(errors="replace")).hexdigest(), chosen=True)

    async def _name(self, origin: Origin, wanted: str, title: str) -> str:
        """`game=` goes by name, so two games in one place never share one."""
        entry = f"site {origin.site.key}" if origin.site else f"person {origin.person.key}"
        games = await self._ledger.store.listings(entry)
        if any(game.name.casefold() == wanted.casefold() and game.stage != "over" for game in games):
            raise Refusal(f"There is a game called {quoted(wanted)} here already. Choose another name.")
        taken, base = {game.name.casefold() for game in games}, wanted or title[:56]
        names = (base if number == 1 else f"{base} {number}" for number in count(1))
        return next(name for name in names if name.casefold() not in taken)


async def _is_list(command: Command, source: bytes) -> bool:
    return command.attachments[0].name.lower().endswith(_TABLES) or await asyncio.to_thread(is_a_list, source)


def _schedule(rules: AnyRules, new: New, values: Values) -> Schedule:
    specs = [spec for spec in specs_of(SetSchedule) if spec.name != "pace"]
    given = {spec.name: values[spec.name] for spec in specs if spec.name in values}
    if given and new.pace == "live":
        raise Refusal(f"{listed(given)} can be set only for play by message. Add pace=async.")
    return SetSchedule.build(specs, given).applied_to(Schedule(), rules)
