"""What another package's rule set may name for itself, and what happens when it is faulty or gone."""

import importlib
import io
import re

import pytest
from PIL import Image

from bot.cli.catalogue import CATALOGUE, OWN
from bot.web.boards import Boards
from engine.core.people import eyes_of
from tests.cli import whitecell
from tests.engine.rules.iwx import games
from tests.plug_ins.packages import SCENARIO, VARIANT
from tests.plug_ins.test_example import OPENING, PAGE
from tests.scripted import Scripted

SEATS = """
    def control_seats(self, sides):
        return {"facilitator": EVERY_SIDE, "chief-umpire": NO_SIDE, "green": NO_SIDE, "mentor": "red"}
"""


async def test_a_rule_set_names_its_own_control_seats_and_the_rooms_that_they_open(site, new_table):
    site.add(VARIANT + SEATS)
    table = await new_table(catalogue=site.catalogue())
    seated = await table.play(
        "erin: new variant\nerin: assign fay facilitator\nerin: roster chief-umpire=una mentor=max green=gil\nrestart"
    )
    assert "una joins control as chief-umpire." in seated.text
    assert "facilitator, chief-umpire, green, mentor" in await table.refused("erin: assign sam s2-blue")
    assert "Only the lead" in await table.refused("sam: join facilitator")
    await table.play("erin: replace max meg")
    (stored,) = await table.stored()
    members = {room: {one.name for one in stored.table.members(room)} for room in ("blue", "red", "control")}
    assert members["blue"] == {"erin", "fay"} and members["red"] == {"erin", "fay", "meg"}
    assert members["control"] == {"erin", "fay", "una", "meg", "gil"}


@pytest.mark.parametrize("rules", ["iwx", "cyberwar", "soldier-chess", "warloc", "wck"])
async def test_the_first_five_games_keep_the_whole_staff(table, rules):
    await table.play(f"erin: new {rules}")
    side = (await table.stored())[0].table.game.sides[0]
    seats = ("deputy", "judge", "narrator", "timekeeper", f"s2-{side}", f"s3-{side}", "reality", "notetaker")
    await table.play("\n".join(f"erin: assign {name} {seat}" for name, seat in zip("abcdefgh", seats, strict=True)))
    (stored,) = await table.stored()
    assert [one.name for one in stored.table.members(side)] == ["erin", *"aefgh"]


async def test_the_pages_painter_draws_the_board(site, new_table, tmp_path):
    methods, painter = [code for code in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL) if "paint" in code]
    methods = methods.replace("five_battles.drawing", "their_games").partition("\n")[2]
    site.add(f"{VARIANT}    View = five_battles.View\n{methods}\n{painter}")
    table = await new_table(catalogue=site.catalogue(), pictures=True)
    assert "[Board]" in (await table.play(OPENING.replace("example", "variant") + "bob: status")).text
    assert (await table.play("bob: board")).kind("board")
    (picture,) = tmp_path.rglob("*.png")
    assert len(Image.open(io.BytesIO(picture.read_bytes())).getcolors()) == 3


async def test_the_pages_board_can_be_touched(site, new_table):
    blocks = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    board, touch = (next(code for code in blocks if word in code) for word in ("painter =", "def touch"))
    board, touch = (code.replace("five_battles.drawing", "their_games").partition("\n")[2] for code in (board, touch))
    imports = "from engine.core.touch import Layout, Spot, Tap, Touch\n"
    site.add(f"{imports}{VARIANT}    View = five_battles.View\n{board}\n{touch}")
    table = await new_table(catalogue=(catalogue := site.catalogue()))
    await table.play(OPENING.replace("example", "variant"))
    play = await games.look(table)
    picture, touched = Boards().now(play, eyes_of("blue"))
    (tap,) = touched["taps"]
    assert set(tap["spots"]) <= set(catalogue.lay_out(picture).spots)
    await table.play(f"bob: {tap['then'][0]['command']}")


async def test_a_rule_set_written_for_the_first_release_plays_with_its_seats(site, new_table):
    plain = "class Scenario(five_battles.BaseModel):\n    title: str\n    summary: str = ''\n    places: list[str]"
    site.add(re.sub(r"class Scenario.*\n.*", plain, VARIANT))
    table = await new_table(catalogue=site.catalogue())
    heard = await table.play(OPENING.replace("example", "variant") + "erin: assign jo judge\nerin: next")
    assert heard.kind("result")
    assert (await table.play("erin: export")).kind("export")


@pytest.mark.parametrize(
    ("source", "scenario", "why"),
    [
        ("import no_such_library", SCENARIO, "No module named 'no_such_library'"),
        ("def oops(:", SCENARIO, "SyntaxError"),
        ("raise SystemExit('Needs a licence key')", SCENARIO, "Needs a licence key"),
        ("Rules = 42", SCENARIO, "their_games:Rules is not a RuleSet."),
        ("from engine.core.ruleset import RuleSet as Rules", SCENARIO, "abstract"),
        (VARIANT + "    name = 'other'", SCENARIO, "It calls itself “other”."),
        (VARIANT + "    verbs = (five_battles.Verb,)", SCENARIO, "lacks verb"),
        (VARIANT, "", "no variant scenario called “default”"),
        (VARIANT, SCENARIO.replace("places", "plaices"), "Line 3: “plaices” is not a key here."),
    ],
    ids=["import", "syntax", "exit", "no-rules", "unfinished", "name", "verb", "no-scenario", "bad-scenario"],
)
async def test_a_faulty_rule_set_is_named_in_the_log_and_stops_no_other(site, new_table, caplog, source, scenario, why):
    site.add(source, scenario=scenario)
    table = await new_table(catalogue=site.catalogue())
    offered = (await table.play("erin: help")).text
    assert "new example" in offered and "new variant" not in offered
    assert "installed, but faulty" in await table.refused("erin: new variant")
    await table.play(OPENING)
    (warning,) = caplog.messages
    assert "“variant” of the package their_games is left out" in warning and why in warning


@pytest.mark.parametrize("name", ["iwx", "example"])
def test_a_name_that_is_taken_stays_with_its_first_owner(site, caplog, name):
    site.add(VARIANT, name=name)
    catalogue = site.catalogue()
    assert catalogue.names == [*OWN, "example"]
    assert "their_games" not in type(catalogue.named(name)).__module__
    assert "Another rule set has that name." in caplog.text


def test_the_doctor_reports_a_faulty_rule_set_and_calc_and_help_never_load_it(site, tmp_path):
    site.add("open('loaded', 'w').close()\nimport no_such_library")
    whitecell(tmp_path, "--help", PYTHONPATH=site.path)
    assert whitecell(tmp_path, "calc", "iwx odds target=11", PYTHONPATH=site.path) == '{"chance": 0.5}\n'
    assert not (tmp_path / "loaded").exists()
    report = whitecell(tmp_path, "doctor", status=1, PYTHONPATH=site.path)
    assert "and example." in report and re.search("FAULT .*their_games.*no_such_library", report)


async def test_a_game_whose_package_is_gone_waits_unharmed_for_it(site, new_table, caplog):
    table = await new_table(catalogue=site.catalogue())
    await table.play(f"{OPENING}bob: send 7")
    before = await table.stored()
    without = Scripted(table.database, CATALOGUE)
    async with without.session:
        assert "needs the example rules" in await without.refused("rita: send 2")
        assert "needs the example rules" in (await without.play("wait 1h\nbob: games")).text
        assert await without.stored() == before
        await without.play("ann: new soldier-chess\nann: status")
    assert "needs the example rules" in caplog.text
    again = Scripted(table.database, site.catalogue())
    async with again.session:
        assert "BLUE sent 7" in (await again.play("wait 1s\nbob: log")).text


def test_every_name_of_the_pages_python_interface_exists():
    rows = re.findall(r"^\|[^|]*\| `([\w.]+)` \| (`\w+`(?:, `\w+`)*)", PAGE.partition("## The Python")[2], re.M)
    assert len(rows) > 20
    for module, names in rows:
        assert set(re.findall(r"`(\w+)`", names)) <= set(vars(importlib.import_module(module))), module


def test_check_doubts_a_word_that_is_nearly_one_of_any_rule_sets(site, tmp_path):
    site.add(VARIANT + "    condition_words = ('Besieged',)")
    tests = ("town is beseiged", "town is besieged", "B1 is near mis", "Osan is captuerd", "R3 is nobody")
    (tmp_path / "list.csv").write_text("to,text,if\n" + "".join(f"blue,News {n},{t}\n" for n, t in enumerate(tests)))
    report = whitecell(tmp_path, "check", "list.csv", PYTHONPATH=site.path)
    assert re.findall(r"Did you mean (.*)\?", report) == ["besieged", "near miss", "captured"]
