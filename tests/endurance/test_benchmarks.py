"""The benchmarks are not timed here. This only shows that they still run, and judge their figures rightly."""

import importlib

import pytest

from benchmarks import load
from benchmarks.__main__ import SOAKS, SPEED
from benchmarks.figures import Figure, percentile


@pytest.mark.parametrize("name", [*SPEED, *SOAKS])
def test_each_benchmark_can_be_loaded(name):
    assert callable(importlib.import_module(f"benchmarks.{name}").measure)


async def test_the_crowd_presses_buttons_in_games_that_are_all_debating(tmp_path, monkeypatch):
    monkeypatch.setattr(load, "PRESS_EVERY", 0.5)
    monkeypatch.setattr(load, "PRESSES", {"status": 1, "extend 1s": 1, "board": 0})
    monkeypatch.setattr(load, "percentile", lambda values, share: 0)
    figures = {figure.what: figure.measured for figure in await load.measure(tmp_path, games=5, seconds=1)}
    assert figures["Presses"] > 0


def test_a_figure_says_whether_it_met_its_target():
    assert str(Figure("Slower by", 2.5, "×", at_most=2)).endswith("MISSED (≤ 2)")
    assert str(Figure("Faster by", 10.0, "×", at_least=10)).endswith("met (≥ 10)")
    assert Figure("Faster by", 9.9, at_least=10).missed
    assert (percentile(range(1, 201), 0.99), percentile([7], 0.5)) == (198, 7)
