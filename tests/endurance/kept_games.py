"""Stored games that every later version must open and play on.

At each release, `python -m tests.endurance.kept_games` adds a database for each rule set. Never change an old one.
"""

import asyncio
import gzip
import tempfile
import tomllib
from pathlib import Path

from bot.cli.catalogue import CATALOGUE
from tests.cli import ROOT
from tests.endurance.club import LEAD, club_at, turn_of

KEPT = Path(__file__).parent / "kept"
INTO_THE_TURN = {"iwx": 14}
"""Commands played in the last turn, if not one. IWX is then in a debate."""


async def keep(rules, folder):
    """Part of the way through a turn, with dice thrown, a change to undo and notices still to deliver."""
    with tempfile.TemporaryDirectory() as scratch:
        async with club_at(Path(scratch) / "game.db", seed=rules) as club:
            game = await club.found(rules, "scenario=starter", team=2 if rules == "iwx" else 1)
            if any(verb.verb == "throw" for verb in CATALOGUE.rules(rules).verbs):  # its rules may have no dice
                await club.order(LEAD, "throw 2d6", game)
            await club.play_on(game, lambda play: turn_of(play) > 1 and play.game.dice.thrown)
            moves = club.moves(game)
            for _ in range(INTO_THE_TURN.get(rules, 1)):
                await club.order(*await anext(moves), game)
            await club.host.drain()
            await club.order(LEAD, "inject to=all Kept for later", game)
            await club.store.back_up(copy := Path(scratch) / "copy.db")
        with (folder / f"{rules}.db.gz").open("xb") as kept:
            kept.write(gzip.compress(copy.read_bytes(), mtime=0))


if __name__ == "__main__":
    release = KEPT / tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    release.mkdir(parents=True, exist_ok=True)
    for name in CATALOGUE.names:
        if not (release / f"{name}.db.gz").exists():
            asyncio.run(keep(name, release))
            print(f"Kept {name} in {release}")
