"""Reading the inject list that control attaches, and keeping it at hand while they say how it should be read."""

import asyncio
import hashlib
from collections.abc import Sequence

from pydantic import BaseModel

from bot.files import uploads
from bot.files.inject_lists import InjectList, read_inject_list
from bot.files.problems import FileError
from bot.host.commands.fetchers.request import MANY, Fetcher, FetchRequest
from bot.host.scenario_cache import stored_form
from engine.core.cards import Attachment, Button, Remediable
from engine.core.fields import convert, specs_of
from engine.core.injects import drafts, loading, matching, menus
from engine.core.injects.recipients import read_aliases
from engine.core.refusal import Refusal, quoted

_DOCUMENTS = (".docx", ".doc", ".md", ".markdown")
_LISTS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".yaml", ".yml", *_DOCUMENTS)


class Previewed(BaseModel):
    """What one person last previewed, kept so that they can change how it is read, or confirm it, without the file."""

    attachments: list[Attachment] = []
    mapping: str = ""
    aliases: dict[str, list[str]] = {}
    """Over those in `mapping`."""
    start: str = ""
    sheet: str = ""
    columns: list[str] = []
    """As typed."""
    remembered: dict[str, str] | None = None
    """What they chose for an earlier version of this file, which they did not load."""
    choices: dict[str, str] = {}
    """What the game would remember of this one."""
    loads: int = 0
    """How many lists the game had loaded by then."""

    @property
    def file(self) -> Attachment:
        file, *others = _lists_among(self.attachments) or self.attachments[:1]
        if others:
            raise Refusal("Attach one inject list at a time.")
        return file

    @property
    def file_token(self) -> str:
        return _short_hash(self.file.hash, self.sheet)


def _lists_among(attachments: Sequence[Attachment]) -> list[Attachment]:
    return [file for file in attachments if file.name.lower().endswith(_LISTS)]


def _short_hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:8]


async def attached_list(errand: FetchRequest) -> None:
    if _lists_among(errand.play.attachments) and not any(map(any, errand.values.values())):
        asked = await _attached(errand)
        try:
            await _keep(errand, asked, await _draft(errand, asked))
        except Refusal:
            # A document that holds no list may be meant to go with an inject.
            if not all(file.name.lower().endswith(_DOCUMENTS) for file in _lists_among(asked.attachments)):
                raise


async def inject_list(errand: FetchRequest) -> None:
    play = errand.play
    typed = {name: texts for name, texts in errand.values.items() if not menus.is_menu(name)}
    given = convert(specs_of(loading.LoadInjects), typed)
    asked = await _attached(errand) if play.attachments else await _last_previewed(errand) if given else None
    if asked is None:
        return
    if given.get("preview", asked.file_token) != asked.file_token and not given.get("confirm"):
        raise Remediable(loading.STALE, [Button(label="Inject list", command="injects")])
    if (sheet := given.get("sheet")) and sheet != asked.sheet:
        asked.sheet, asked.columns = sheet, []
    asked.start = given.get("start", asked.start)
    asked.aliases |= read_aliases(given.get("map", ""), play.game.sides)
    asked.columns = _with(asked.columns, given.get("column", ()))
    draft = await _draft(errand, asked)
    if len(typed) < len(errand.values):
        asked.aliases |= menus.picked_sides(play, errand.values, draft)
        asked.columns = _with(asked.columns, menus.picked_columns(errand.values, draft.columns))
        draft = await _draft(errand, asked)
    if given.get("confirm"):
        errand.files[draft.digest] = await asyncio.to_thread(stored_form, draft.loaded)
        errand.files.update({file.hash: await errand.file(file.hash) for file in asked.attachments})
    await _keep(errand, asked, draft)


def _with(choices: Sequence[str], later: Sequence[str]) -> list[str]:
    return [*(choice for choice in choices if choice not in later), *later]


def _token(errand: FetchRequest) -> str:
    return f"injects.{errand.play.table.id}.{errand.play.me}"


async def _last_previewed(errand: FetchRequest) -> Previewed | None:
    body = await errand.ledger.store.stashed(_token(errand), errand.origin.person.key)
    if not body:
        return None
    asked, loads = Previewed.model_validate_json(body), errand.play.game.injects.loads
    if asked.loads != loads:
        asked.remembered, asked.loads = None, loads
    return asked


async def _attached(errand: FetchRequest) -> Previewed:
    """Someone who mends a file and attaches it again need not choose its columns again."""
    asked = Previewed(attachments=list(errand.play.attachments), loads=errand.play.game.injects.loads)
    body = await errand.ledger.store.stashed(_token(errand), errand.origin.person.key)
    last = Previewed.model_validate_json(body) if body else None
    if last and last.loads == asked.loads and last.file.name == asked.file.name:
        asked.remembered, asked.aliases = last.choices, last.aliases
    return asked


async def _keep(errand: FetchRequest, asked: Previewed, draft: drafts.Draft) -> None:
    play, store = errand.play, errand.ledger.store
    play.records[drafts.INJECT_LIST] = draft
    hashes = [file.hash for file in asked.attachments]
    for digest in hashes:
        await store.keep_file(digest, await errand.file(digest))
    body = asked.model_copy(update={"choices": draft.choices}).model_dump_json()
    await store.stash(_token(errand), errand.origin.person.key, play.now, body, play.table.id, hashes)


async def _read(errand: FetchRequest, asked: Previewed) -> InjectList:
    remembered = errand.play.game.injects.columns if asked.remembered is None else asked.remembered

    async def read() -> InjectList:
        data = await errand.file(asked.file.hash)
        return await asyncio.to_thread(
            read_inject_list, data, start=asked.start, sheet=asked.sheet, columns=asked.columns, remembered=remembered
        )

    # Every press needs the list, and a platform opens a form only if it is answered at once.
    key = InjectList, asked.file.hash, asked.start, asked.sheet, (*asked.columns,), (*remembered.items(),)
    try:
        return await errand.ledger.shelf.kept(key, read)
    except FileError as error:
        raise Refusal(f"Nothing was loaded from {quoted(asked.file.name)}.\n{error}") from error


async def _draft(errand: FetchRequest, asked: Previewed) -> drafts.Draft:
    marks, found = errand.play.game.injects, await _read(errand, asked)
    attached = {attachment.name.lower(): attachment.hash for attachment in asked.attachments}
    wanted = {inject.picture: uploads.safe_name(inject.picture).lower() for inject in found.injects if inject.picture}
    earlier = await errand.ledger.shelf.loaded(marks.sheet)
    rows, loaded = await asyncio.to_thread(matching.merged, earlier, found.injects, asked.file.name, marks.settled)
    digest = hashlib.sha256(await asyncio.to_thread(stored_form, loaded)).hexdigest()
    errand.play.records.bulky |= len(loaded) + len(errand.play.injects) > MANY
    return drafts.Draft(
        asked.file,
        rows,
        loaded,
        digest,
        # Each load changes the token, so the button of a preview works once.
        token=_short_hash(digest, asked.attachments, asked.mapping, asked.aliases, marks.loads),
        mapping=asked.mapping,
        pictures={picture: attached[name] for picture, name in wanted.items() if name in attached},
        remarks=[*map(str, found.remarks), *filter(None, [found.left_out])],
        file_token=asked.file_token,
        aliases=dict(asked.aliases),
        columns=found.columns,
        choices=found.choices,
        questions=found.questions,
        errors="" if any(question.blocks for question in found.questions) else str(FileError(found.errors)),
        other_sheets=found.other_sheets,
        by_the_clock=found.by_the_clock,
        caveat=found.caveat,
    )


FETCHERS: dict[str, Fetcher] = {drafts.INJECT_LIST: inject_list, drafts.ATTACHED_LIST: attached_list}
