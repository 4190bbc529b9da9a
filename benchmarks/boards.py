"""Each rule set's board after a move, beside the `diplomacy` package drawing its map through resvg."""

import io
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from PIL import Image

from benchmarks.figures import Figure
from bot.cli.catalogue import CATALOGUE
from engine.core.cards import Picture
from engine.core.people import CONTROL, eyes_of
from tests.endurance.club import Club, club_at

WIDTH = 1600
BOARDS = 12
MOST_MOVES = 400


def _peer() -> Callable[[], bytes]:
    import resvg_py
    from diplomacy import Game

    game = Game()
    game.set_orders("FRANCE", ["A PAR - BUR"])
    game.process()
    return lambda: bytes(resvg_py.svg_to_bytes(svg_string=game.render(), width=WIDTH))


async def changed_boards(club: Club, rules: str) -> list[Picture]:
    """Control's board, which shows the most, each time that a move has changed it. No picture comes twice."""
    game, moves = await club.found(rules), 0
    pictures: list[Picture] = []
    async for name, text in club.moves(game):
        await club.order(name, text, game)
        play, moves = await club.look(game), moves + 1
        if (picture := play.rules.board(play.rules.view(play, eyes_of(CONTROL)))) not in pictures:
            pictures.append(picture)
        if len(pictures) > BOARDS or moves > MOST_MOVES:
            break
    return pictures


def _timed(draw: Callable[..., bytes], *arguments: object) -> tuple[float, int]:
    began = time.perf_counter()
    data = draw(*arguments)
    seconds = time.perf_counter() - began
    if (width := Image.open(io.BytesIO(data)).width) != WIDTH:
        raise ValueError(f"the picture is {width} pixels wide")
    return seconds, len(data)


async def measure(folder: Path) -> list[Figure]:
    peer, figures = _peer(), []
    peer()
    async with club_at(folder / "games.db") as club:
        for rules in (rules.name for rules in CATALOGUE.all if not rules.improvised):  # theirs is only tracks
            first, *later = await changed_boards(club, rules)
            cold, _ = _timed(CATALOGUE.paint, first, {})
            ours, theirs = zip(*((_timed(CATALOGUE.paint, one, {}), _timed(peer)) for one in later), strict=True)
            seconds, peers = median(one for one, _ in ours), median(one for one, _ in theirs)
            figures += [
                Figure(f"{rules}: the first board, which paints the ground", cold * 1000, "ms"),
                Figure(f"{rules}: a board after a move, median of {len(ours)}", seconds * 1000, "ms"),
                Figure(f"{rules}: diplomacy, drawn in turn with it", peers * 1000, "ms"),
                Figure(f"{rules}: faster by", peers / seconds, "×", at_least=10),
                Figure(f"{rules}: the largest", max(size for _, size in ours) / 1000, "KB", at_most=500),
            ]
    return figures
