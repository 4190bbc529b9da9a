"""Reading the files that control attaches, scenarios and handouts, and writing a scenario back."""

import asyncio
import hashlib

from bot.files.scenario_writing import write_scenario
from bot.files.uploads import safe_name
from bot.host.commands.fetchers.request import MANY, Fetcher, FetchRequest
from bot.host.scenario_cache import stored_form
from engine.core.cards import Attachment
from engine.core.injects import handouts, reloading
from engine.core.injects.matching import with_new_scenario
from engine.core.injects.schedule import Schedule, combined
from engine.core.refusal import Refusal
from engine.parts.facilitated.opening import laid_out


async def scenario(errand: FetchRequest) -> None:
    play, shelf = errand.play, errand.ledger.shelf
    if len(play.attachments) > 1:
        raise Refusal("Attach one file: the scenario, or a zip of it with its pictures and handouts.")
    for file in play.attachments:
        source = await errand.file(file.hash)
        digest, revised = await shelf.admit(play.rules, source, errand.files)
        files = (await shelf.shelved(play.rules, digest, source)).files
        marks = play.game.injects
        before = await shelf.loaded(marks.sheet)
        loaded = await asyncio.to_thread(
            with_new_scenario, play.scenario.injects, revised.injects, before, marks.settled
        )
        injects = await asyncio.to_thread(combined, revised.injects, loaded)
        revision = reloading.Revision(digest, revised, dict(files), injects)
        play.records.bulky |= len(injects) + len(play.injects) > MANY
        if loaded != before:
            stored = await asyncio.to_thread(stored_form, loaded)
            revision.sheet = hashlib.sha256(stored).hexdigest()
            errand.files[revision.sheet] = stored
        play.records[reloading.SCENARIO] = revision


async def sizes(errand: FetchRequest) -> None:
    play = errand.play
    shelved = await errand.ledger.shelf.shelved(play.rules, play.game.scenario)
    attached = [len(await errand.file(file.hash)) for file in play.attachments]
    play.records[handouts.SIZES] = shelved.size, sum(attached)


async def scenario_file(errand: FetchRequest) -> None:
    play, schedule = errand.play, Schedule(errand.play)
    pictures = {name: await errand.file(digest) for name, digest in play.game.injects.pictures.items()}
    keys = {**play.game.amendments, **laid_out(play), **await asyncio.to_thread(reloading.keys_in_play, schedule)}
    source = await errand.file(play.game.scenario)
    suffix, data = await asyncio.to_thread(write_scenario, source, play.rules.scenario_model, keys, pictures)
    file = Attachment(hash=hashlib.sha256(data).hexdigest(), name=safe_name(f"{play.scenario.title}.{suffix}"))
    errand.files[file.hash], play.records[reloading.SCENARIO_FILE] = data, file


FETCHERS: dict[str, Fetcher] = {
    reloading.SCENARIO_FILE: scenario_file,
    handouts.SIZES: sizes,
    reloading.SCENARIO: scenario,
}
