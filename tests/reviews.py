"""Getting the review of a scripted table's game."""

import asyncio
import json

from bot.host.platform import File
from bot.host.reviewing import Reviewer
from engine.core.cards import Document


async def files_of(table, form, viewer="control", most=None):
    (game,) = await table.host.store.listings()
    document = Document(format=form, game=1, viewer=viewer)
    return await Reviewer(table.host.ledger).write(game.id, document, most)


async def written(table, form, viewer="control"):
    (file,) = await files_of(table, form, viewer)
    return file.data


async def review_of(table, viewer="control"):
    return json.loads(await written(table, "json", viewer))


def figure(review, name):
    """Its rows as dictionaries, under their first cells, and its sentence under `finding`."""
    (found,) = [one for one in (*review["figures"], *review["tables"]) if one["name"] == name]
    rows = {row[0]: dict(zip(found["columns"], row, strict=True)) for row in found["rows"]}
    return {**rows, "finding": found["finding"]}


async def sent_to(table, person, command):
    """The one file that answers a command in chat."""
    (file,) = (await answer_to(table, person, command)).files
    return file


async def answer_to(table, person, command):
    """With its files, which a scripted table would otherwise not make."""
    table.host.packer.draws = True
    (parcel,) = (await table.host.reception.typed(table.origin(person), command)).replies
    table.host.packer.draws = False
    return parcel


def slow_reviews(host, monkeypatch):
    """A review says whatever is put in the queue that this returns, and is finished by a None."""
    steps = asyncio.Queue()

    async def write(self, table_id, document, most, progress, asked):
        while words := await steps.get():
            progress.say(words)
        return [File(f"slow.{document.format}", b"At last")]

    host.packer.draws = True
    monkeypatch.setattr(Reviewer, "write", write)
    return steps
