"""Pages in a full room, on a long history and beside many games, in processor time."""

from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.scenes import pages
from benchmarks.side_by_side import side_by_side
from benchmarks.stopwatch import LONGEST_STALL


async def _full_room(folder: Path) -> list[Figure]:
    release, today = await side_by_side(pages.full_room, folder, rounds=3)
    most = pages.PAGES[-1]
    rows = {f"chat {count}": f"One chat line, {count} pages open" for count in pages.PAGES}
    rows |= {move: f"A {move}, {most} pages open" for move in ("secret move", "public move")}
    return [
        *(Figure(f"{words} (the release: {release[key]:,.0f})", today[key], "ms") for key, words in rows.items()),
        Figure(
            f"A chat line at {most} pages: times less", release[f"chat {most}"] / today[f"chat {most}"], at_least=15
        ),
        Figure(
            f"Longest stall in that room (the release: {release['stall']:,.0f})", today["stall"], "ms", LONGEST_STALL
        ),
    ]


async def _long_history(folder: Path) -> list[Figure]:
    release, today = await side_by_side(pages.long_history, folder)
    long = f"{pages.LONG:,} messages"
    return [
        Figure(
            f"Opening a page on {pages.SHORT} messages (the release: {release['short']:,.0f})", today["short"], "ms"
        ),
        Figure(f"Opening a page on {long} (the release: {release['long']:,.0f})", today["long"], "ms"),
        Figure("The second against the first: times", today["long"] / today["short"], at_most=2),
        Figure(f"Longest stall in opening (the release: {release['stall']:,.0f})", today["stall"], "ms", LONGEST_STALL),
        Figure("Reading back to the first message of every room", today["read back"], "s"),
        Figure("Messages that the page then has", int(today["held"]), at_least=pages.LONG),
        Figure("Longest stall in reading back", today["reading stall"], "ms", LONGEST_STALL),
    ]


async def _many_games(folder: Path) -> list[Figure]:
    release, today = await side_by_side(pages.many_games, folder)
    figures = []
    rows = {"page": "A new game's page", "first page": "The operator's first page", "making": "Making a game there"}
    for key, words in rows.items():
        among, alone = today[f"{key} among"], today[f"{key} alone"]
        figures += [
            Figure(
                f"{words} beside {pages.NEIGHBOURS} games (the release: {release[f'{key} among']:,.0f})", among, "ms"
            ),
            Figure(f"{words}, against beside none: times", among / alone, at_most=1.5),
        ]
    return [*figures, Figure("Longest stall in listing every game", today["stall"], "ms", LONGEST_STALL)]


async def measure(folder: Path) -> list[Figure]:
    return [*await _full_room(folder), *await _long_history(folder), *await _many_games(folder)]
