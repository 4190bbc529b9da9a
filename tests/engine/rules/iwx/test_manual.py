"""docs/iwx.md says what the code does, and every rule in its table has a test."""

import re
from collections import Counter
from pathlib import Path
from typing import get_args

from engine.core.fields import specs_of, typed
from engine.rules.iwx.options import Options, Preset, RerollPolicy
from engine.rules.iwx.rules import RULES
from tests.engine.rules.iwx.match import VERBS, Match

TESTS = Path(__file__).parents[3]
MANUAL = (TESTS.parent / "docs" / "iwx.md").read_text(encoding="utf-8")
ROWS = [row.strip("| ").split(" | ") for row in re.findall(r"(?m)^\| \d.*", MANUAL.partition("## Every rule")[2])]
OPTIONS = {spec.name: spec for spec in specs_of(Options)}
SECTIONS = {
    "": 4,
    "1": 6,
    "1.1": 3,
    "1.2": 3,
    "1.3": 4,
    "1.4": 5,
    "2": 6,
    "2.1": 6,
    "2.1.2": 2,
    "2.2": 6,
    "2.2.3": 1,
    "2.2.3.1": 6,
    "2.2.5": 1,
    "2.3": 7,
    "2.3.3": 1,
    "2.3.4": 4,
    "2.4": 5,
    "2.4.3": 12,
    "2.4.3.8": 4,
    "2.4.3.8.3": 2,
    "2.4.3.9": 3,
    "2.5": 6,
    "2.5.5": 1,
    "2.6": 3,
    "2.6.1": 2,
    "3": 8,
    "3.2": 5,
    "3.4": 6,
    "4": 3,
}
"""How many subsections each of the rulebook's sections has."""
BOXES = {
    "1": 1,
    "2.1.2": 5,
    "2.1.2.1": 1,
    "2.1.4": 5,
    "2.2.3.1.1": 3,
    "2.2.4": 3,
    "2.3.4": 3,
    "2.4.2": 1,
    "2.4.3": 1,
    "2.4.3.1": 1,
    "2.4.3.3": 2,
    "2.4.3.4": 1,
    "2.4.3.5": 1,
    "2.4.3.8": 2,
    "2.4.3.8.1": 1,
    "2.4.3.8.3": 3,
    "2.4.3.8.4": 2,
    "2.4.3.9.1": 3,
    "2.4.3.9.2": 1,
    "2.5.5.1": 1,
    "2.5.6": 2,
    "3.3": 2,
}
"""And how many OPTIONAL boxes."""


def test_the_table_has_every_section_and_box_once():
    sections = [f"{parent}.{n}".lstrip(".") for parent, count in SECTIONS.items() for n in range(1, count + 1)]
    boxes = [section + letter for section, count in BOXES.items() for letter in "abcde"[:count]]
    assert Counter(number for row in ROWS for number in row[0].split(", ")) == Counter(sections + boxes)


def test_every_rule_that_is_not_left_to_people_has_a_test():
    marks = [
        mark for file in TESTS.rglob("test_*.py") for mark in re.findall(r"\brule\((.*)\)", file.read_text("utf-8"))
    ]
    tested = set(re.findall(r'"([\d.]+[a-e]?)"', " ".join(marks)))
    assert tested == {number for row in ROWS if row[2] != "People do this" for number in row[0].split(", ")}


def test_the_table_names_only_real_verbs_fields_and_options():
    verbs, game = {verb.verb: verb for verb in VERBS}, Match("erin: new iwx").game
    for text in re.findall("`(.+?)`", " ".join(row[2] for row in ROWS)):
        first, *fields = text.split()
        if "=" in first:
            name, value = first.split("=")
            assert value in ("", "yes", "no", *(choice.value for choice in OPTIONS[name].choices)), text
        else:
            assert {field.partition("=")[0] for field in fields} <= {spec.name for spec in verbs[first].specs(game)}


def test_every_verb_option_preset_and_policy_is_in_the_manual():
    named = set(re.findall(r"`([a-z0-9-]+)", MANUAL + (TESTS.parent / "docs" / "board.md").read_text("utf-8")))
    words = {*(verb.verb for verb in RULES.verbs), *OPTIONS, *get_args(Preset), *get_args(RerollPolicy)}
    assert not words - named


def test_the_defaults_are_as_printed():
    printed = dict(
        re.findall(r"(?m)^\| `([a-z0-9-]+)` \| (\w+) \| ", MANUAL.partition("## Options")[2].split("\n\n")[2])
    )
    shown = [spec for spec in OPTIONS.values() if spec.kind != "duration" and spec.name != "preset"]
    assert printed == {spec.name: typed(spec, getattr(Options(), spec.attribute)) for spec in shown}
