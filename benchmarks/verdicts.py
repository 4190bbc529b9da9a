"""The figures of an ordeal."""

from benchmarks.figures import Figure
from tests.endurance.ordeal import Verdict

SHOWN = 20


def figures_of(verdict: Verdict) -> list[Figure]:
    """The first few of each finding are printed too. A doubled line is counted, but misses no target."""
    figures = [Figure(what[0].upper() + what[1:], number) for what, number in verdict.counts.items() if number]
    for what, found in verdict.findings.items():
        for one in found[:SHOWN]:
            print(f"  {what}: {one}")
        figures.append(Figure(what.capitalize(), len(found), at_most=None if found is verdict.doubled_lines else 0))
    return figures
