import json
from typing import Any, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, ConfigDict, Field

from bot.files.scenarios import ScenarioError, read_scenario, shipped_scenario, shipped_scenarios


class Unit(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: str
    hex: str = ""
    kind: Literal["infantry", "armor"] = "infantry"
    strength: int = Field(default=1, le=9)


class Battle(BaseModel):
    model_config = ConfigDict(extra="forbid")
    format: int = 1
    rules: Literal["battle"] = "battle"
    title: str
    units: list[Unit] = []
    options: dict[str, str | int | bool] = {}
    notes: Any = None


CLEAN = "title: Café “war”\nunits:\n  - name: First\n    hex: 0714\n    strength: 3\n"


def read(text):
    return read_scenario(text.encode(), Battle)


def problems(text):
    with pytest.raises(ScenarioError) as caught:
        read_scenario(text if isinstance(text, bytes) else text.encode(), Battle)
    return str(caught.value)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", " \t\n").encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
        f"---\n{CLEAN}---\n".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert read_scenario(data, Battle) == Battle(title="Café “war”", units=[Unit(name="First", hex="0714", strength=3)])


@pytest.mark.parametrize("word", ["0714", "1984", "1.10", "no", "True", "null", "12:30", "2026-01-01", "1e3", "0x1F"])
def test_text_that_looks_like_something_else_stays_as_typed(word):
    assert read(f"title: {word}").title == word


def test_numbers_and_truth_values_are_read_where_either_would_do():
    options = read("title: x\noptions: {cap: 3, soft: true, hex: 0714, confirm: yes, quoted: '3'}").options
    assert options == {"cap": 3, "soft": True, "hex": "0714", "confirm": "yes", "quoted": "3"}


def test_json_is_read_with_its_escapes():
    assert read(json.dumps({"title": "Café 🎉"})).title == "Café 🎉"


def test_a_key_left_blank_takes_its_default():
    assert read("title: x\nunits:\noptions:\n") == Battle(title="x")


def test_aliases_and_merges_are_followed():
    units = read("title: x\nunits:\n- &first {name: A, kind: armor}\n- {<<: *first, name: B}").units
    assert units[1] == Unit(name="B", kind="armor")


def test_every_problem_is_listed_by_line():
    text = "titel: x\nunits:\n  - name: A\n    kind: armour\n    strength: 12\n  - hex: 0714\n    strength: lots\n"
    with pytest.raises(ScenarioError) as caught:
        read(text)
    assert [(problem.where, problem.message) for problem in caught.value.problems] == [
        ("line 1", "“titel” is not a key here. Did you mean “title”?"),
        ("line 4", "“armour” is not allowed here. Did you mean “armor”?"),
        ("line 5", "“strength” must be at most 9."),
        ("line 6", "“name” is missing."),
        ("line 7", "“strength” must be a whole number."),
    ]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("", "The file: It is empty."),
        ("# nothing\n", "The file: It is empty."),
        (b"PK\x03\x04\0\0\x08\x81", "The file: It is damaged or cut short"),
        ("name,turn\nA,1\n", "Line 1: A scenario is a YAML file"),
        ("title:\n", "Line 1: “title” is missing."),
        ("title: x\nunits: []\ntitle: y\n", "Line 3: “title” is already given on line 1."),
        ("title: x\nunits:\n\t- name: A\n", "Line 3: There is a tab here"),
        ("title: 'open\nunits: []\n", "Line 1: The quotation mark that opens here is never closed."),
        ("title: x\nunits: [{name: A, the bold}]\n", "Line 2: “the bold” is not a key here. If it is part of the text"),
        ("title: pasted\u2028from a page\nunits: none\n", "Line 2: “units” must be a list"),
        ("title: x\nunits: none\n", "Line 2: “units” must be a list"),
        ("title: x\ncolour: red\n", "Line 2: “colour” is not a key here. Use one of: format, rules, title"),
        ("title: x\n---\ntitle: y\n", "Line 3: A second document"),
        ("title: *bold*\n", "Line 1: Put text that starts with * or & in quotes."),
        ("title: &loop [*loop]\n", "Line 1: Nothing above is marked"),
        ("title: !!python/name:len\n", "Line 1: This file cannot use YAML tags."),
        ("title: x\nnotes: a\x07\n", "Line 2: There is an invisible control character"),
        ('title: "\\ud800"\n', "Line 1: A backslash here starts an escape"),
        ("%YAML 1.9\n---\ntitle: x\n", "Line 1: This version of YAML is unknown."),
    ],
)
def test_a_broken_file_is_told_its_cause(text, start):
    assert problems(text).startswith(start)


def test_a_colon_in_text_is_explained():
    assert "put text that holds a colon in quotes" in problems("title: Turn 1: the landing\n")


def test_a_newer_format_is_the_only_problem_reported():
    assert problems("title: x\nformat: 2\nweather: rain\n") == (
        "Line 2: This scenario is in format 2, and this White Cell reads up to format 1. Upgrade White Cell to play it."
    )


def test_another_rule_sets_file_is_the_only_problem_reported():
    assert (
        problems("rules: iwx\nsides: {}\n")
        == "Line 1: This scenario says that it is for “iwx”, and the game is battle."
    )


def test_a_flood_of_problems_is_cut_short():
    lines = problems("title: x\nunits:\n" + "- {}\n" * 600).splitlines()
    assert (len(lines), lines[-1]) == (51, "The file: There are more problems. Fix these first.")


def test_a_file_over_five_megabytes_is_refused():
    assert "5 MB" in problems("title: x\n#" + "x" * 5 * 1024 * 1024)


@pytest.mark.parametrize("leaf", ["x", "x" * 20_000], ids=["many values", "long values"])
def test_aliases_cannot_expand_past_the_limit(leaf):
    levels = "".join(f"  - &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(9))
    assert "100 MB or 250,000 values" in problems(f"title: x\nnotes:\n  - &a0 {leaf}\n{levels}")


@pytest.mark.parametrize(
    "notes", ["[" * 50_000, "\n- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(99))], ids=["[", "alias"]
)
def test_deep_nesting_is_refused(notes):
    assert "40 levels" in problems(f"title: x\nnotes: {notes}")


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"[]{}:,-?&*!|>'\"%#\\\n\t a1", "title: ", "units:", "<<: ", "\n  ", "---"])))
def test_any_text_is_read_or_refused_with_a_problem(pieces):
    try:
        assert isinstance(read("".join(pieces)), Battle)
    except ScenarioError as error:
        assert error.problems


def test_shipped_scenarios_are_found_by_name():
    assert "default" in shipped_scenarios("iwx")
    assert b"rules: iwx" in shipped_scenario("iwx", "default")
    assert shipped_scenarios("no-such-rules") == []


@pytest.mark.parametrize("name", ["defualt", "../iwx/default", ""])
def test_an_unknown_shipped_scenario_is_told_the_choices(name):
    with pytest.raises(ScenarioError, match=r"The scenarios are: .*default"):
        shipped_scenario("iwx", name)
