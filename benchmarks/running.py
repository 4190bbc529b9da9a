"""Running one benchmark and printing its figures."""

import asyncio
import importlib
import os
import tempfile
from pathlib import Path


def run(name: str, scratch: Path | None) -> bool:
    """Whether it met its targets."""
    module = importlib.import_module(f"benchmarks.{name}")
    print(f"\n{name}: {module.__doc__}", flush=True)
    before = os.getloadavg()[0]
    with tempfile.TemporaryDirectory(prefix="whitecell-", dir=scratch) as folder:
        figures = asyncio.run(module.measure(Path(folder)))
    print(*figures, f"  Load average: {before:.1f} before, {os.getloadavg()[0]:.1f} after", sep="\n", flush=True)
    return not any(figure.missed for figure in figures)
