"""The same measuring code, run on release 0.1.0 and on this checkout, each in a process of its own."""

import asyncio
import importlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median

RELEASE = "948d953"
HERE = Path(__file__).parent.parent

Measured = dict[str, float]
Scene = Callable[[Path], Awaitable[Measured]]
"""It is given a folder of its own, which lasts from one round to the next. Its module may import only what both
versions have: the release's names, its `tests`, and today's `benchmarks`."""


def release_in(folder: Path) -> Path:
    """The release as git has it, with today's benchmarks."""
    if not (tree := folder / RELEASE).exists():
        archive = folder / f"{RELEASE}.tar"
        subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=HERE, check=True)  # noqa: S603, S607
        shutil.unpack_archive(archive, tree)
        shutil.copytree(HERE / "benchmarks", tree / "benchmarks", dirs_exist_ok=True)
    return tree


async def played_in(tree: Path, scene: Scene, folder: Path) -> Measured:
    arguments = ("-m", __name__, scene.__module__, scene.__name__, folder)
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, cwd=tree, env={**os.environ, "PYTHONPATH": str(tree)}, stdout=subprocess.PIPE
    )
    printed, _ = await process.communicate()
    if process.returncode:
        raise RuntimeError(f"{scene.__name__} failed in {tree}")
    return json.loads(printed.splitlines()[-1])


async def side_by_side(scene: Scene, folder: Path, rounds: int = 1) -> tuple[Measured, Measured]:
    """The release's figures and today's, each the median of rounds that the two take in turn."""
    trees = {"release": release_in(folder), "today": HERE}
    runs: dict[str, list[Measured]] = {name: [] for name in trees}
    for _ in range(rounds):
        for name, tree in trees.items():
            runs[name].append(await played_in(tree, scene, folder / name))
    release, today = ({what: median(run[what] for run in its) for what in its[0]} for its in runs.values())
    return release, today


if __name__ == "__main__":
    module, name, own_folder = sys.argv[1:]
    Path(own_folder).mkdir(exist_ok=True)
    print(json.dumps(asyncio.run(getattr(importlib.import_module(module), name)(Path(own_folder)))))
