"""`whitecell script`."""

import asyncio
import tempfile
from collections.abc import Sequence
from importlib import resources
from pathlib import Path

from bot.cli.catalogue import CATALOGUE
from bot.cli.failure import Failure, read_input, sole_host
from bot.files.text import decode_text
from bot.script.reading import ScriptError, Step, read_script
from bot.script.session import Session
from bot.script.transcript import Transcript, print_json


def run(file: str, db: str | None, seed: str | None, as_json: bool, out: Path | None) -> None:
    try:
        text = decode_text(read_input(file))
    except ValueError as error:
        raise Failure(f"{file}: {error}") from error
    try:
        play(read_script(text, Path() if file == "-" else Path(file).parent), db, seed, as_json, out)
    except ScriptError as error:
        raise Failure(f"{'The script' if file == '-' else file}: {error}") from error


def demonstrate(out: Path | None) -> None:
    text = resources.files("config").joinpath("scripts/first-turn.wc").read_text("utf-8")
    play(read_script(text, Path()), None, "demonstration", False, out)


def play(steps: Sequence[Step], db: str | None, seed: str | None, as_json: bool, out: Path | None) -> None:
    try:
        if out:
            out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Failure(f"Cannot make the folder {out}: {error.strerror}.") from error
    with tempfile.TemporaryDirectory() as scratch:
        database = db or str(Path(scratch) / "script.db")
        with sole_host(database):
            asyncio.run(_play(steps, database, seed, None if as_json else Transcript(), out))


async def _play(
    steps: Sequence[Step], database: str, seed: str | None, transcript: Transcript | None, out: Path | None
) -> None:
    hear = transcript.message if transcript else print_json
    async with Session(database, CATALOGUE, hear, seed=seed, out=out) as session:
        for step in steps:
            if transcript:
                transcript.step(step)
            await session.perform(step)
