"""Reading the files that control attaches: scenarios and handouts."""

from bot.host.commands.fetchers.request import Fetcher, FetchRequest
from engine.core.injects import handouts, reloading
from engine.core.injects.schedule import combined
from engine.core.refusal import Refusal


async def scenario(errand: FetchRequest) -> None:
    play, shelf = errand.play, errand.ledger.shelf
    if len(play.attachments) > 1:
        raise Refusal("Attach one file: the scenario, or a zip of it with its pictures and handouts.")
    for file in play.attachments:
        source = await errand.file(file.hash)
        digest, revised = await shelf.admit(play.rules, source, errand.files)
        files = (await shelf.shelved(play.rules, digest, source)).files
        injects = combined(revised.injects, await shelf.loaded(play.game.injects.sheet))
        play.records.fetched[reloading.SCENARIO] = reloading.Revision(digest, revised, dict(files), injects)


async def sizes(errand: FetchRequest) -> None:
    play = errand.play
    shelved = await errand.ledger.shelf.shelved(play.rules, play.game.scenario)
    attached = [len(await errand.file(file.hash)) for file in play.attachments]
    play.records.fetched[handouts.SIZES] = shelved.size, sum(attached)


FETCHERS: dict[str, Fetcher] = {
    handouts.SIZES: sizes,
    reloading.SCENARIO: scenario,
}
