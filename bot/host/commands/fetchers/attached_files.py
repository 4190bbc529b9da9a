"""Reading the files that control attaches: inject lists and scenarios."""

import asyncio
import hashlib
from collections.abc import Sequence

from pydantic import BaseModel

from bot.files import uploads
from bot.files.inject_lists import read_inject_list
from bot.files.problems import FileError
from bot.host.commands.fetchers.request import Fetcher, FetchRequest
from bot.host.scenario_cache import stored_form
from engine.core.cards import Attachment
from engine.core.fields import convert, specs_of
from engine.core.injects import handouts, loading, reloading
from engine.core.injects.recipients import read_aliases
from engine.core.injects.schedule import combined
from engine.core.refusal import Refusal, quoted

_LISTS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".yaml", ".yml")


class Previewed(BaseModel):
    """What one person last previewed, kept so that they can map its recipients or confirm it without the file."""

    attachments: list[Attachment] = []
    mapping: str = ""
    start: str = ""
    sheet: str = ""


def _lists_among(attachments: Sequence[Attachment]) -> list[Attachment]:
    return [file for file in attachments if file.name.lower().endswith(_LISTS)]


async def attached_list(errand: FetchRequest) -> None:
    if _lists_among(errand.play.attachments) and not any(map(any, errand.values.values())):
        await _draft(errand, Previewed(attachments=list(errand.play.attachments)), confirming=False)


async def inject_list(errand: FetchRequest) -> None:
    play, given = errand.play, convert(specs_of(loading.LoadInjects), errand.values)
    if play.attachments:
        asked = Previewed(attachments=list(play.attachments))
    elif given and (body := await errand.ledger.store.stashed(_token(errand), errand.origin.person.key)):
        asked = Previewed.model_validate_json(body)
    else:
        return
    asked.mapping = f"{asked.mapping}\n{given.get('map', '')}".strip()
    asked.start, asked.sheet = given.get("start") or asked.start, given.get("sheet") or asked.sheet
    await _draft(errand, asked, confirming=given.get("confirm", False))


def _token(errand: FetchRequest) -> str:
    return f"injects.{errand.play.table.id}.{errand.play.me}"


async def _draft(errand: FetchRequest, asked: Previewed, *, confirming: bool) -> None:
    play, store = errand.play, errand.ledger.store
    read_aliases(asked.mapping, play.game.sides)  # a mapping that cannot be read must not be remembered
    file, *others = _lists_among(asked.attachments) or asked.attachments[:1]
    if others:
        raise Refusal("Attach one inject list at a time.")
    contents = {attachment.hash: await errand.file(attachment.hash) for attachment in asked.attachments}
    try:
        found = await asyncio.to_thread(read_inject_list, contents[file.hash], start=asked.start, sheet=asked.sheet)
        if found.errors:
            raise FileError(found.errors)
    except FileError as error:
        raise Refusal(f"Nothing was loaded from {quoted(file.name)}.\n{error}") from error
    attached = {attachment.name.lower(): attachment.hash for attachment in asked.attachments}
    wanted = {inject.picture: uploads.safe_name(inject.picture).lower() for inject in found.injects if inject.picture}
    pictures = {picture: attached[name] for picture, name in wanted.items() if name in attached}
    rows, loaded = loading.merged(await errand.ledger.shelf.loaded(play.game.injects.sheet), found.injects, file.name)
    stored = stored_form(loaded)
    digest, body = hashlib.sha256(stored).hexdigest(), asked.model_dump_json()
    # Each load changes the token, so the button of a preview works once.
    token = hashlib.sha256(f"{body}{play.game.injects.loads}".encode()).hexdigest()[:8]
    remarks = [*map(str, found.remarks), *filter(None, [found.left_out])]
    draft = loading.Draft(file, rows, loaded, digest, token, asked.mapping, pictures, remarks)
    play.records.fetched[loading.INJECT_LIST] = draft
    if confirming:
        errand.files.update({**contents, digest: stored})
        return
    for name, content in contents.items():
        await store.keep_file(name, content)
    await store.stash(_token(errand), errand.origin.person.key, play.now, body, play.table.id, list(contents))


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
    loading.INJECT_LIST: inject_list,
    loading.ATTACHED_LIST: attached_list,
    reloading.SCENARIO: scenario,
}
