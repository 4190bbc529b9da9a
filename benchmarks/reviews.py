"""The reviews of long games, against the release's: time, memory, stalls of the loop, and the wait of a short one."""

import shutil
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.scenes import reviews as scenes
from benchmarks.side_by_side import HERE, played_in, release_in, side_by_side
from benchmarks.stopwatch import LONGEST_STALL
from bot.host.host import Host


async def measure(folder: Path) -> list[Figure]:
    await played_in(release_in(folder), scenes.play, folder / "release")
    return await compare(folder, rounds=3)


async def compare(folder: Path, rounds: int = 1) -> list[Figure]:
    """Both versions read the games that the release played."""
    shutil.copytree(folder / "release", folder / "today", dirs_exist_ok=True)
    await played_in(HERE, scenes.add_injects, folder / "today")
    figures = []
    for what, scene, targeted in (
        ("The page of a game of Soldier Chess", scenes.chess, True),
        ("The page of 60 turns of IWX", scenes.iwx, True),
        ("The same as JSON", scenes.iwx_as_json, False),
        ("The same as a workbook", scenes.iwx_as_sheets, False),
    ):
        release, today = await side_by_side(scene, folder, rounds if targeted else 1)
        faster, memory = release["processor"] / today["processor"], today["peak"] / release["peak"]
        figures += [
            Figure(f"{what} (release: {release['seconds']:.1f} s)", today["seconds"], "s"),
            Figure(f"  processor time (release: {release['processor']:.1f} s)", today["processor"], "s"),
            Figure("  times as fast, by that", faster, "×", at_least=4 if targeted else None),
            Figure(f"  the server's peak memory (release: {release['peak']:.0f} MB)", today["peak"], "MB"),
            Figure("  against the release's", memory, "×", at_most=0.5 if targeted else None),
            Figure(f"  of which the export added (release: {release['added']:.0f} MB)", today["added"], "MB"),
            Figure(f"  longest stall (release: {release['stall']:.0f} ms)", today["stall"], "ms", LONGEST_STALL),
            Figure(f"  the file (release: {release['size']:.1f} MB)", today["size"], "MB"),
        ]
    word = await played_in(HERE, scenes.injects_in_word, folder / "today")
    release, today = await side_by_side(scenes.iwx_at_the_command_line, folder)
    figures += [
        Figure(f"A Word report with {scenes.INJECTS:,} unsent injects", word["seconds"], "s"),
        Figure("  longest stall", word["stall"], "ms", LONGEST_STALL),
        Figure(
            f"whitecell export of IWX, processor time (release: {release['processor']:.1f} s)", today["processor"], "s"
        ),
        Figure(f"  the file (release: {release['size']:.1f} MB)", today["size"], "MB"),
    ]
    release, today = await side_by_side(scenes.beside_long_ones, folder)
    return [
        *figures,
        Figure(f"A short game's page, alone (release: {release['alone']:.2f} s)", today["alone"], "s"),
        Figure(f"  while two long ones are written (release: {release['beside']:.1f} s)", today["beside"], "s"),
        Figure("  against the time that they took", today["beside"] / today["long"], "×", at_most=0.5),
    ]


async def prepare(database: Path | str) -> None:
    """Add 60 turns of IWX to a database, for `apply`."""
    await scenes.long_games(database, "iwx")


async def apply(host: Host) -> None:
    """Its lead exports the page once. The host's packer must draw."""
    await scenes.export(host, "iwx")
