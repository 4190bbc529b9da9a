"""Run benchmarks, each in a process of its own. The exit status is 1 if any target is missed."""

import argparse
import os
import platform
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks.running import run

SPEED = (
    "commands",
    "throughput",
    "boards",
    "maps",
    "load",
    "startup",
    "scaling",
    "pages",
    "chat",
    "history",
    "reviews",
    "together",
)
SOAKS = ("kills", "troubles", "monkeys", "fleet")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(SPEED + SOAKS)}")
    parser.add_argument("--soak", action="store_true", help=f"with no names, run {', '.join(SOAKS)} and not the rest")
    parser.add_argument("--scratch", type=Path, help="a folder on the disk to measure; by default, the temporary one")
    given = parser.parse_args()
    if unknown := set(given.names) - {*SPEED, *SOAKS}:
        parser.error(f"there is no benchmark called {', '.join(sorted(unknown))}")
    print(f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores")
    met = []
    for name in given.names or (SOAKS if given.soak else SPEED):
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            met.append(process.submit(run, name, given.scratch).result())
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
