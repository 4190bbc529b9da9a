import re
from pathlib import Path
from typing import get_args

import pytest

from bot.host.scenario_files import ScenarioError, read_scenario, shipped_scenario
from engine.rules.iwx.board import board_view, tokens_at
from engine.rules.iwx.geography import Area, AreaKind, Line, LineKind, Map, Place, PlaceKind, fold
from engine.rules.iwx.scenario import (
    SIDES,
    Audience,
    Brief,
    Echelon,
    Force,
    ForceKind,
    SampleAction,
    Scenario,
    SideSheet,
    Turn,
)
from tests.engine.rules.iwx.small_scenario import mark

DEFAULT = read_scenario(shipped_scenario("iwx", "default"), Scenario)
MANUAL = (Path(__file__).parents[2] / "docs" / "iwx-scenarios.md").read_text(encoding="utf-8")


def test_the_default_has_six_turns_with_whole_briefs_that_fit_a_phone():
    briefs = [turn.briefs[side].model_dump().values() for turn in DEFAULT.turns for side in SIDES]
    assert len(briefs) == 12
    assert all(all(brief) and len("".join(brief)) < 500 for brief in briefs)


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("turn", [1, 2])
def test_the_first_turns_have_whole_samples_that_use_the_sides_own_capabilities(turn, side):
    samples = DEFAULT.turn(turn).samples[side]
    owned = {capability.name for capability in DEFAULT.sides[side].capabilities}
    assert len(samples) == 2
    for sample in samples:
        assert "" not in sample.model_dump().values()
        assert len(sample.reasons) == len(sample.rebuttals) == len(sample.counters) == 3
        assert set(sample.capabilities.split(", ")) <= owned
        assert board_view(DEFAULT, turn, side, [mark(location=sample.location)], "").marks[0].at


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("number", range(1, 7))
def test_nothing_that_a_side_reads_names_a_force_that_is_hidden_from_it(number, side):
    turn = DEFAULT.turn(number)
    samples = [sample.model_dump_json() for samples in turn.samples.values() for sample in samples]
    own = [DEFAULT.sides[side].model_dump_json(), turn.briefs[side].model_dump_json()]
    read = fold(" ".join([DEFAULT.summary, turn.title, turn.situation, *own, *samples]))
    hidden = [token for token in tokens_at(DEFAULT, number) if token.side != side and not token.known]
    assert [name for token in hidden for name in (token.name, token.label) if fold(name).rstrip("s") in read] == []


def test_a_mistaken_place_is_reported_on_its_line():
    text = shipped_scenario("iwx", "default").decode().replace("[Port Merrin, 183", "[Port Merin, 183")
    line = text[: text.index("Port Merin")].count("\n") + 1
    with pytest.raises(ScenarioError, match=rf"^Line {line}: “Port Merin” .* Did you mean “Port Merrin”\?$"):
        read_scenario(text.encode(), Scenario)


def test_the_manuals_example_is_a_scenario():
    example = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
    assert len(board_view(read_scenario(example.encode(), Scenario), 2, "blue", [], "").forces) == 2


def test_the_manual_names_every_key_and_kind():
    models = (Scenario, SideSheet, Map, Place, Line, Area, Force, Audience, Turn, Brief, SampleAction)
    words = {key for model in models for key in model.model_fields}
    words |= {kind for kinds in (PlaceKind, LineKind, AreaKind, ForceKind, Echelon) for kind in get_args(kinds)}
    assert {word for word in words if f"`{word}`" not in MANUAL} == set()
