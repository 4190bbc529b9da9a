import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest
from ruamel.yaml import YAML

from bot.files.scenarios import ScenarioError, read_scenario, shipped_scenario
from engine.core.scenario import Section
from engine.parts.map import geography
from engine.parts.map.chart import AreaKind, LineKind, PlaceKind
from engine.parts.map.scenario import Echelon, ForceKind
from engine.parts.map.tokens import tokens_at
from engine.parts.names import fold
from engine.rules.iwx import scenario
from engine.rules.iwx.scenario import SIDES, TRACKS, Scenario
from tests.engine.rules.iwx.small_scenario import board_view, data, mark

SHIPPED = {
    name: read_scenario(shipped_scenario("iwx", name), Scenario) for name in ("default", "first-evening", "starter")
}
DEFAULT = SHIPPED["default"]
MANUAL = (Path(__file__).parents[2] / "docs" / "iwx-scenarios.md").read_text(encoding="utf-8")
playable = pytest.mark.parametrize("story", [DEFAULT, SHIPPED["first-evening"]], ids=["default", "first-evening"])


def numbers(story):
    return range(1, len(story.turns) + 1)


@playable
def test_every_brief_is_whole_and_fits_a_phone(story):
    turns = [story.turn(number, track) for number in numbers(story) for track in TRACKS]
    briefs = [turn.briefs[side].model_dump().values() for turn in turns for side in SIDES]
    assert all(all(brief) and len("".join(brief)) < 500 for brief in briefs)


def test_the_default_has_six_turns_that_differ_on_each_of_three_tracks():
    assert len(DEFAULT.turns) == 6
    for number in numbers(DEFAULT):
        turns = [DEFAULT.turn(number, track) for track in TRACKS]
        assert len({turn.closing for turn in turns} - {""}) == 3
        if number > 1:
            assert len({turn.situation for turn in turns}) == 3
            assert all(len({turn.briefs[side].task for turn in turns}) == 3 for side in SIDES)
            assert len({tuple(tokens_at(DEFAULT, number, track)) for track in TRACKS}) == 3


@pytest.mark.parametrize("number", range(2, 7))
def test_the_marines_are_furthest_east_when_blue_is_ahead(number):
    marines = [next(t for t in tokens_at(DEFAULT, number, track) if t.label == "1 Marines") for track in TRACKS]
    expected, blue, red = (token.at[0] for token in marines)
    assert red < expected < blue


def test_the_default_has_six_injects_of_each_kind_with_a_version_for_each_side():
    injects = [inject for inject in DEFAULT.injects if inject.kind != "media"]
    assert Counter(inject.kind for inject in injects) == {"stimulus": 6, "challenge": 6, "corrective": 6}
    assert all(inject.versions["blue"] != inject.versions["red"] and inject.notes for inject in injects)


@playable
def test_every_turn_has_whole_samples_that_use_the_sides_own_capabilities(story):
    for number in numbers(story):
        for side, samples in story.turn(number).samples.items():
            owned = {capability.name for capability in story.sides[side].capabilities if not capability.higher}
            assert samples
            for sample in samples:
                assert "" not in sample.model_dump().values()
                assert len(sample.reasons) == len(sample.rebuttals) == len(sample.counters) == 3
                assert set(sample.capabilities.split(", ")) <= owned
                assert board_view(story, number, "engagement", [mark(location=sample.location)], "").marks[0].at


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("name", SHIPPED)
def test_nothing_that_a_side_reads_names_a_force_that_is_hidden_from_it(name, side):
    story = SHIPPED[name]
    for number, track in [(number, track) for number in numbers(story) for track in TRACKS]:
        turn = story.turn(number, track)
        parts = [story.sides[side], turn.briefs[side], *story.handouts, *turn.samples["blue"], *turn.samples["red"]]
        parts += [answer for answer in story.answers if answer.side in (None, side) and answer.first_turn <= number]
        words = [story.summary, turn.title, turn.situation, turn.closing, *(part.model_dump_json() for part in parts)]
        read = fold(" ".join([*words, *(inject.versions.get(side, inject.text) for inject in story.injects)]))
        hidden = [token for token in tokens_at(story, number, track) if token.side != side and not token.known]
        names = [name for token in hidden for name in (token.name, token.label)]
        assert [name for name in names if fold(name).rstrip("s") in read] == [], (number, track)


@pytest.mark.parametrize("name", ["first-evening", "starter"])
async def test_a_short_scenario_ends_after_its_two_turns(table, name):
    await table.play(f"erin: new iwx scenario={name}\nbob: join blue\nrita: join red\nerin: start")
    heard = await table.attempt("erin: next\n" * 10)
    assert SHIPPED[name].turns[1].briefs["blue"].task in heard.to("room:blue").text
    assert len(heard.kind("result")) == 1


def test_a_mistaken_place_is_reported_on_its_line():
    text = shipped_scenario("iwx", "default").decode().replace("[Port Merrin, 183", "[Port Merin, 183")
    line = text[: text.index("Port Merin")].count("\n") + 1
    with pytest.raises(ScenarioError, match=rf"^Line {line}: “Port Merin” .* Did you mean “Port Merrin”\?$"):
        read_scenario(text.encode(), Scenario)


def test_the_manuals_examples_are_parts_of_a_scenario():
    parts = [YAML(typ="safe").load(example) for example in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)]
    whole = data(forces=[], audiences=[]) | parts[0] | parts[1]
    story = Scenario.model_validate(whole, context={"files": {"arn.jpg": "ab12"}})
    assert (story.map.chart().backdrop.southwest, story.injects[0].condition) == ((-2000, -2000), "red will <= 5")


def test_the_manual_names_every_key_and_kind():
    models = [
        model for model in (*vars(scenario).values(), *vars(geography).values()) if model in Section.__subclasses__()
    ]
    words = {key for model in (*models, Scenario, scenario.Force, scenario.Audience) for key in model.model_fields} - {
        "sha256"
    }
    words |= {kind for kinds in (PlaceKind, LineKind, AreaKind, ForceKind, Echelon) for kind in get_args(kinds)}
    assert {word for word in words if f"`{word}`" not in MANUAL} == set()
