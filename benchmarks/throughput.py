"""Commands a second with their delivery, in one process, against release 0.1.0."""

from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.scenes import commands
from benchmarks.side_by_side import HERE, played_in, side_by_side


async def measure(folder: Path) -> list[Figure]:
    figures = []
    for database, scene in (("SQLite", commands.on_sqlite), ("PostgreSQL", commands.on_postgresql)):
        release, today = await side_by_side(scene, folder, rounds=5)
        for version, measured in (("the release", release), ("today", today)):
            figures += [
                Figure(f"{database}, {version}", measured["rate"], "/s"),
                Figure("  processor time a command", measured["cpu"] * 1000, "ms"),
                Figure("  notices a command", measured["notices"]),
            ]
        figures.append(Figure(f"{database}, against the release", today["rate"] / release["rate"], "×", at_least=3))
    beside = await played_in(HERE, commands.beside_a_thread, folder / "today")
    return [*figures, Figure("SQLite, today, beside a busy thread", beside["rate"], "/s")]
