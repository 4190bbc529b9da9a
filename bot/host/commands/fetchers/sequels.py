"""Fetching the scenario and the dice of a campaign's next game."""

import hashlib
import secrets

from bot.files.scenarios import shipped_scenario, shipped_scenarios
from bot.host.commands.fetchers.request import Fetcher, FetchRequest
from engine.core.by_message.campaign import SEQUEL, NextGame
from engine.core.common.setting_up import options_for
from engine.core.dice import Dice
from engine.core.fields import pick, specs_of, typed
from engine.core.refusal import Refusal


async def sequel(errand: FetchRequest) -> None:
    play, named = errand.play, "".join(errand.values.get("scenario", ())).strip()
    rules, digest, scenario, options = play.rules, play.game.scenario, play.scenario, play.options
    if len(play.attachments) > 1:
        raise Refusal("Attach one scenario file.")
    if play.attachments or named:
        if play.attachments:
            source = await errand.file(play.attachments[0].hash)
        else:
            source = shipped_scenario(rules, pick("The scenario", named, shipped_scenarios(rules)))
        digest, scenario = await errand.ledger.shelf.admit(rules, source, errand.files)
        # What the lead chose carries over. What the last scenario chose does not.
        preset = options_for(rules, play.scenario, {})
        chosen = {
            spec.name: [typed(spec, getattr(options, spec.attribute))]
            for spec in specs_of(rules.options_model)
            if getattr(options, spec.attribute) not in (None, getattr(preset, spec.attribute))
        }
        options = options_for(rules, scenario, chosen)
    last = play.game.dice
    seed = hashlib.sha256(f"sequel:{last.seed}".encode()).hexdigest() if last.chosen else secrets.token_hex(32)
    play.records[SEQUEL] = NextGame(digest, scenario, options, Dice(seed=seed, chosen=last.chosen))


FETCHERS: dict[str, Fetcher] = {SEQUEL: sequel}
