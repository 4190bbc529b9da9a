"""An old game, a long inject list, and many maps and scenarios at once, against the release. In processor time."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.scenes import history as scenes
from benchmarks.side_by_side import HERE, Measured, played_in, side_by_side
from benchmarks.stopwatch import LONGEST_STALL
from bot.host.host import Host
from tests.endurance.club import Club

NO_CLIFF = 1.5
LATE = 300
"""Milliseconds."""


def _ratio(what: str, both: tuple[Measured, Measured], much: str, little: str, at_most: float | None) -> list[Figure]:
    release, today = both
    return [
        Figure(what, today[much] / today[little], "×", at_most=at_most),
        Figure(f"  today, against {today[little]:.1f} ms", today[much], "ms"),
        Figure(f"  the release, against {release[little]:.1f} ms", release[much], "ms"),
    ]


def _longest(what: str, both: tuple[Measured, Measured], name: str, at_most: float = LONGEST_STALL) -> list[Figure]:
    release, today = both
    return [Figure(what, today[name], "ms", at_most=at_most), Figure("  the release", release[name], "ms")]


async def _old_game(folder: Path) -> list[Figure]:
    both, figures = await side_by_side(scenes.old_game, folder), []
    for (name, text), whose in zip(scenes.QUESTIONS, ("Control", "A player", "A player", "A newcomer"), strict=True):
        figures += _ratio(
            f"{whose}'s {text} in turn 60 against turn 6", both, f"{name} {text} 60", f"{name} {text} 6", 2
        )
    return [
        *figures,
        *_longest("The longest stall, with five asking at once", both, "stall"),
        *_longest("The latest deadline of another game meanwhile, by the clock", both, "lateness", LATE),
        *_longest("The longest stall in the first log of a game that the release stored", both, "first stall 60"),
    ]


async def _inject_list(folder: Path) -> list[Figure]:
    both = await side_by_side(scenes.inject_list, folder)
    return [
        *_ratio("say with 4,980 injects loaded, against none", both, "say loaded", "say none", 1.5),
        *_ratio("say when half of them have fallen due", both, "say many sent", "say none", 1.5),
        *_ratio("status then", both, "status many sent", "status none", 1.5),
        *_ratio("injects then, which shows more", both, "injects many sent", "injects none", None),
        *_ratio("A minute's injects falling due then, against the first minutes'", both, "due late", "due early", 1.5),
        *_longest("The longest stall in reading and previewing the list", both, "preview"),
        *_longest("The longest stall in loading it", both, "confirm"),
        *_longest("The longest stall in its first use after a restart", both, "restart"),
    ]


async def _many_at_once(folder: Path) -> list[Figure]:
    both = await side_by_side(scenes.many_at_once, folder)
    more = await played_in(HERE, scenes.past_the_bound, folder / "today")
    return [
        *_ratio("A command with 70 scenarios in use, against one", both, "scenarios 70", "scenarios 1", NO_CLIFF),
        *_ratio("A board with eight maps in use, against one", both, "maps 8", "maps 1", NO_CLIFF),
        Figure("A board with twenty, whose grounds are kept compressed", more["maps 20"] / more["maps 1"], "×"),
    ]


async def measure(folder: Path) -> list[Figure]:
    return [*await _old_game(folder), *await _inject_list(folder), *await _many_at_once(folder)]


@dataclass
class Load:
    """The same games, for laying on a host beside other loads."""

    old: str
    listed: str
    maps: list[tuple[str, str]]
    stories: list[tuple[str, str]]


async def prepare(club: Club, turn: int = 60) -> Load:
    return Load(
        await scenes.found_old_game(club, turn),
        await scenes.found_with_list(club, "listed-"),
        await scenes.found_on_own_scenarios(club, 8, own_maps=True),
        await scenes.found_on_own_scenarios(club, 70, own_maps=False),
    )


async def apply(host: Host, load: Load) -> None:
    """Five logs and catch-ups at once, a line beside the long list, eight boards, and a command on each scenario."""

    async def in_turn(games: list[tuple[str, str]], text: str) -> None:
        for game, lead in games:
            await scenes.order(host, lead, text, game)
            await asyncio.sleep(0)  # as between two requests

    await asyncio.gather(
        scenes.ask_five_at_once(host, load.old),
        scenes.order(host, "listed-blue1", "say Take the road.", load.listed),
        in_turn(load.maps, "board"),
        in_turn(load.stories, "status"),
    )
