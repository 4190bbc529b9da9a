"""`whitecell export`."""

import asyncio
import contextlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import typer
from rich.console import Console

from bot.cli.catalogue import CATALOGUE
from bot.cli.failure import Failure, existing_database
from bot.host import interpreter
from bot.host.histories import read_game
from bot.host.ledger import Ledger
from bot.host.progress import Progress
from bot.host.reviewing import Reviewer
from engine.core.cards import Document, Format
from engine.core.people import CONTROL
from engine.core.refusal import did_you_mean, listed, quoted
from engine.core.table import Table
from engine.store.rows import Listing
from engine.store.store import Store

FORMATS: tuple[Format, ...] = get_args(Format)
UPDATE_EVERY = 0.5
_DATABASE = b"SQLite format 3\0"


def run(database: str, game: str | None, viewer: str, form: str | None, number: int | None, out: Path) -> None:
    ending = out.suffix.lower().removeprefix(".")
    form = form.lower() if form else ending if ending in FORMATS else "html"
    if form not in FORMATS:
        raise typer.BadParameter(f"It can be {listed(FORMATS, 'or')}, not {quoted(form)}.", param_hint="--format")
    data = asyncio.run(_review(existing_database(database), game, viewer, form, number))
    _save(out, data)
    print(
        f"Wrote {out}, {len(data) / 2**20:.1f} MB."
        if len(data) >= 2**20
        else f"Wrote {out}, {len(data) // 2**10 + 1} kB."
    )


async def _review(database: str, game: str | None, viewer: str, form: Format, number: int | None) -> bytes:
    async with interpreter.tuned(), await Store.open_to_read(database) as store:
        ledger, table_id = Ledger(store, CATALOGUE), _chosen(await store.listings(), game).id
        document, progress = _document((await read_game(ledger, table_id, number)).table, viewer, form), Progress()
        writing = asyncio.create_task(Reviewer(ledger).write(table_id, document, progress=progress))
        with contextlib.ExitStack() as shown:
            status = None
            async for words in progress.updates(writing, UPDATE_EVERY):
                status = status or shown.enter_context(Console(stderr=True).status(words))  # on a terminal only
                status.update(words)
        (file,) = writing.result()
        return file.data


def _chosen(games: Sequence[Listing], wanted: str | None) -> Listing:
    if not games:
        raise Failure("This database has no games yet.")
    found = [game for game in games if wanted is None or wanted.casefold() in (game.id, game.name.casefold())]
    if wanted is not None and not found:
        hint = did_you_mean(wanted, [game.name.lower() for game in games])
        raise Failure(f"There is no game called {quoted(wanted)}.{hint} List them with: whitecell games")
    if len(found) > 1:
        raise Failure("\n".join(["Which game? Give its name or its id:", *(f"  {g.id}  {g.name}" for g in found)]))
    return found[0]


def _document(table: Table, viewer: str, form: Format) -> Document:
    rooms, word = [CONTROL, *table.game.sides], viewer.strip().casefold()
    if word in rooms:
        return Document(format=form, game=table.game.number, viewer=word)
    named = [person for person in table.people.values() if person.side and person.name.casefold() == word]
    if len(named) != 1:
        choices = listed([*rooms, "one player's name"], "or")
        raise Failure(f"--as can be {choices}, not {quoted(viewer)}.{did_you_mean(word, rooms)}")
    if form != "html":
        raise Failure("A player's own page comes as HTML only.")
    return Document(game=table.game.number, reader=named[0].id, page=True)


def _save(out: Path, data: bytes) -> None:
    """It may hold every side's secrets, so a new file is its owner's alone, as the database is."""
    try:
        if out.is_file():
            with out.open("rb") as present:
                if present.read(len(_DATABASE)) == _DATABASE:
                    raise Failure(f"{out} is a database. Name another file with --out.")
        out.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(
            os.open(out, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o600), "wb"
        ) as file:
            file.write(data)
    except OSError as error:
        raise Failure(f"Cannot write {out}: {error.strerror}.") from error
