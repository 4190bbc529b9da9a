"""`check` and `scenario`, as a designer uses them."""

import json

import jsonschema
import pytest
from PIL import Image
from ruamel.yaml import YAML

from bot.cli import check, scenario
from bot.cli.catalogue import CATALOGUE
from bot.files.scenario_schema import schema_of
from bot.files.scenarios import shipped_scenario, shipped_scenarios
from tests.bot.files.inject_lists.example import EXAMPLE
from tests.bot.files.zips import STARTER, WITH_A_MAP, picture, zipped
from tests.cli import whitecell
from tests.engine.core.injects.games import SIDES


@pytest.fixture
def checked(tmp_path, capsys):
    def run(content, name="mine.yaml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        capsys.readouterr()
        status = check.run(tmp_path / name, as_json=True)
        report = json.loads(capsys.readouterr().out)
        assert status == (0 if report["ok"] else 1)
        return report

    return run


def line_of(words, text):
    return f"line {text[: text.index(words)].count(chr(10)) + 1}"


def test_check_lists_the_examples_injects(tmp_path):
    report = json.loads(whitecell(tmp_path, "check", EXAMPLE, "--json"))
    assert (report["ok"], report["problems"]) == (True, [])
    assert [(i["title"], i["text"][:9], i["to"], i["turn"], i.get("after_seconds")) for i in report["injects"]] == [
        ("", "The ferry", ["blue"], 1, None),
        ("", "A video o", ["red"], 1, 1200),
        ("", "The mayor", ["blue", "red"], 3, None),
        ("", "Power is ", ["blue", "red"], 4, None),
    ]


def test_a_missing_file_is_the_inputs_fault(tmp_path):
    assert "Cannot read" in whitecell(tmp_path, "check", "absent.csv", status=1)


def test_a_stranger_or_an_ambiguous_time_is_a_warning_and_no_failure(checked):
    report = checked("- {to: Legal, time: T1, text: Advice}\n- {to: red, time: T+2, text: Rain}\n")
    assert report["ok"] and [(i["to"], i["held"]) for i in report["injects"]] == [(["legal"], True), (["red"], True)]
    assert sorted(problem["where"] for problem in report["problems"]) == ["line 1", "line 2"]


def test_every_mistake_in_a_scenario_has_its_line_and_a_suggestion(checked):
    text = STARTER.replace("summary:", "sumary:").replace("kind: motorized", "kind: motorised")
    report = checked(text)
    assert not report["ok"]
    assert [(p["where"], p["message"].partition("Did you mean ")[2]) for p in report["problems"]] == [
        (line_of("sumary", text), "“summary”?"),
        (line_of("motorised", text), "“motorized”?"),
    ]


@pytest.mark.parametrize(
    ("inject", "words"),
    [("to: Blu", "Did you mean blue?"), ("to: red, if: red wil < 3", "red will?"), ("to: red, when: T9", "ends with")],
)
def test_an_inject_that_would_never_go_is_pointed_out(checked, inject, words):
    text = f"{STARTER}  - {{text: Never, {inject}}}\n"
    (problem,) = checked(text)["problems"]
    assert problem["where"] == line_of("text: Never", text) and words in problem["message"]


@pytest.mark.parametrize("rules", SIDES)
def test_a_starter_is_commented_passes_its_check_and_draws_each_board(tmp_path, checked, rules):
    scenario.init(rules, tmp_path / "new.yaml")
    text = (tmp_path / "new.yaml").read_text(encoding="utf-8")
    assert text.startswith("#") and checked(text)["problems"] == []
    scenario.preview(tmp_path / "new.yaml", out=tmp_path)
    drawn = {path.stem.rpartition("-")[2] for path in tmp_path.glob("*.png")}
    assert drawn == {*SIDES[rules], "control"}


def test_a_format_number_may_be_in_quotes(checked):
    assert checked(shipped_scenario("wck", "starter").replace(b"format: 1", b'format: "1"'))["problems"] == []


def test_init_never_replaces_a_file(tmp_path):
    (tmp_path / "iwx-scenario.yaml").write_text("mine")
    assert "--out" in whitecell(tmp_path, "scenario", "init", "iwx", status=1)
    assert (tmp_path / "iwx-scenario.yaml").read_text() == "mine"


def test_a_designers_map_lies_between_its_two_references(tmp_path):
    west_half = WITH_A_MAP.replace("file: map.png", "file: map.png, southwest: 25S EU 10 60, northeast: 25S EU 16 69")
    (tmp_path / "arn.zip").write_bytes(zipped({"arn.yaml": west_half, "map.png": picture()}))
    whitecell(tmp_path, "scenario", "preview", "arn.zip")
    with Image.open(tmp_path / "arn-turn-1-blue.jpg") as board:
        (_, west, _), (_, east, _) = (board.getpixel((x, 330)) for x in (730, 870))
    assert west < 100 < 180 < east, "magenta has no green"


@pytest.mark.parametrize("rules", SIDES)
def test_the_schema_takes_the_shipped_scenarios_and_refuses_a_misspelt_key(rules):
    validator = jsonschema.Draft202012Validator(schema_of(CATALOGUE.rules(rules)))
    for name in shipped_scenarios(rules):
        document = json.loads(json.dumps(YAML(typ="safe").load(shipped_scenario(rules, name))))
        validator.validate(document)
    assert not validator.is_valid({**document, "titel": "Mine"})


def test_check_doubts_a_misspelt_result_and_gives_warnings_in_row_order(checked):
    report = checked("Time,If,To,Message\n,B1 is sucess,red,A\nT+2,,red,B\n,B1 is near-miss,red,C\n", "list.csv")
    assert [problem["where"] for problem in report["problems"]] == ["row 2", "row 3"]
    assert (report["ok"], report["problems"][0]["message"][-21:]) == (True, "Did you mean success?")


def test_a_scenario_saved_as_json_keeps_its_emoji(checked):
    document = YAML(typ="safe").load(shipped_scenario("cyberwar", "starter")) | {"title": "Net 🌐 \\ud83c\\udf10"}
    assert checked(json.dumps(document), "mine.json")["title"] == document["title"]


def test_check_names_the_characters_that_the_board_cannot_show(checked):
    report = checked(STARTER.replace("The bridge at Arn", "The 橋 at Arn"))
    assert report["ok"]
    assert [problem["message"][:24] for problem in report["problems"]] == ["Pictures cannot show 橋. "]
