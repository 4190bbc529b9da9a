"""Our own readers give a result or a sentence, whatever they are given. `FUZZ=50` tries fifty times as much."""

import contextlib
import io
import os
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.cli import calc
from bot.cli.catalogue import CATALOGUE
from bot.files.inject_lists.reading import read_inject_list
from bot.files.problems import FileError
from bot.files.scenarios import open_scenario, shipped_scenario
from bot.offline.scenario_trial import trial_game
from bot.script.reading import ScriptError, read_script
from engine.core import limits, machine
from engine.core.durations import parse_duration
from engine.core.fields import missing
from engine.core.injects.conditions import read_condition
from engine.core.injects.moments import read_moment
from engine.core.parser import read_values
from engine.core.people import CONTROL, eyes_of
from engine.core.refusal import Refusal, quoted
from engine.core.times import parse_time, parse_time_of_day
from engine.core.zones import parse_zone

EFFORT = int(os.environ.get("FUZZ", "1"))
NOW = 1_894_006_800
NUMBERS = ("0", "1", "-1", "2", "12", "24", "31", "60", "0714", "9999", "1e9", "1.5", "9" * 40, "nan", "inf", "٣", "²")
WORDS = """s m h d min : . , + - − = " ' “ / ; < >= T Z am pm turn step feb tomorrow friday in UTC Europe/Paris
    blue red all will and or not is wait dice restart after clock @dm attach="""
PIECES = (*NUMBERS, *WORDS.split(), " ", " ", " ", "\n", "\t", "\xa0", "\x00", "\u202e", "🎲", "İ", "ß", "\\", "%", "{")
texts = st.lists(st.sampled_from(PIECES), max_size=10).map("".join)
cells = st.sampled_from([*NUMBERS, "", "[]", "{}", "null", "true", "blue", "[a, a]", "=A1"]) | texts


def fuzzing(examples):
    """Tests repeat from run to run. A longer search does not."""
    fixed = {"derandomize": EFFORT == 1, "database": None, "deadline": None}
    return settings(max_examples=examples * EFFORT, suppress_health_check=list(HealthCheck), **fixed)


@contextlib.contextmanager
def a_result_or_a_sentence():
    try:
        yield
    except (Refusal, FileError, ScriptError) as refusal:
        assert len(str(refusal)) > 10


READERS = {
    "time of day": parse_time_of_day,
    "time": lambda text: parse_time(text, NOW, "America/New_York"),
    "zone": parse_zone,
}


@pytest.mark.parametrize("reader", READERS)
@fuzzing(150)
@given(texts)
def test_a_short_text(reader, text):
    with a_result_or_a_sentence():
        READERS[reader](text)


@pytest.mark.parametrize("read", [read_moment, read_condition])
@fuzzing(150)
@given(texts)
def test_when_an_inject_is_due(read, text):
    """These two raise a ValueError of their own, for pydantic, and it quotes the text."""
    try:
        read(text)
    except ValueError as error:
        assert quoted(text) in str(error) or "at most" in str(error)


@fuzzing(150)
@given(texts)
def test_a_duration(text):
    with a_result_or_a_sentence():
        assert 0 <= parse_duration(text) <= limits.DURATION_SECONDS


@fuzzing(100)
@given(st.lists(st.tuples(st.sampled_from(["erin: ", "wait ", "dice ", "clock ", "restart after ", "  ", ""]), texts)))
def test_a_script(tmp_path, lines):
    with a_result_or_a_sentence():
        read_script("\n".join(map("".join, lines)), tmp_path)


@pytest.mark.parametrize("name", CATALOGUE.names)
@fuzzing(100)
@given(st.data())
def test_a_command(name, data):
    verb = data.draw(st.sampled_from(machine.verbs_of(CATALOGUE.rules(name))))
    specs = verb.specs(None)
    starts = st.sampled_from([" ", *(f" {spec.name}=" for spec in specs), *(f"\n{spec.name}: " for spec in specs)])
    text = "".join(map("".join, data.draw(st.lists(st.tuples(starts, cells), max_size=5))))
    with a_result_or_a_sentence():
        values = read_values(text, specs)
        if not missing(specs, values):
            verb.build(specs, values)


@fuzzing(200)
@given(st.data())
def test_a_question_for_the_calculator(data):
    questions = [(name, *asked) for name in CATALOGUE.names for asked in CATALOGUE.rules(name).questions.items()]
    name, asked, question = data.draw(st.sampled_from(questions))
    values = st.sampled_from(["1", "3", "4,5,4", "A", "df"]) | cells
    fields = [f"{field.replace('_', '-')}={data.draw(values)}" for field in question.model.model_fields]
    with a_result_or_a_sentence():
        assert calc.answer(" ".join([name, asked, *(field for field in fields if data.draw(st.integers(0, 4)))]))


@pytest.mark.parametrize("name", CATALOGUE.names)
@fuzzing(25)
@given(st.data())
def test_a_scenario_with_a_slip_in_it_is_refused_or_starts(name, data):
    rules, lines = CATALOGUE.rules(name), shipped_scenario(name, "starter").decode().splitlines()
    at = data.draw(st.sampled_from([at for at, row in enumerate(lines) if row.strip()[:1] not in ("", "#")]))
    if (words := list(re.finditer(r"[\w.-]+", lines[at]))) and data.draw(st.integers(0, 4)):
        word = data.draw(st.sampled_from(words[::-1]))
        lines[at] = lines[at][: word.start()] + data.draw(cells) + lines[at][word.end() :]
    else:
        del lines[at]
    with a_result_or_a_sentence():
        play = trial_game(rules, open_scenario("\n".join(lines).encode()), {})
        assert rules.board(rules.view(play, eyes_of(CONTROL))).view


HEADERS = ["Event Number", "Time", "Turn", "Step", "To", "Message", "Title", "Condition", "Blue text", "Picture", ""]
grids = st.lists(st.sampled_from(HEADERS), max_size=5).flatmap(
    lambda more: st.lists(st.lists(cells, min_size=len(more) + 1, max_size=len(more) + 4), max_size=4).map(
        lambda rows: [["Message", "To", *more], *rows]
    )
)


@fuzzing(150)
@given(grids, st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]), st.just("") | texts)
def test_an_inject_list(rows, separator, encoding, start):
    with a_result_or_a_sentence():
        read_inject_list("\r\n".join(map(separator.join, rows)).encode(encoding, "replace"), start=start)


def _workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["Time", "To", "Message"], ["Turn 1", "BLUE", "The ford is closed."]):
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "whole",
    [_workbook(), (Path(__file__).parents[1] / "bot/files/inject_lists/harbour-light.csv").read_bytes()],
    ids=["xlsx", "csv"],
)
@fuzzing(60)
@given(st.floats(0, 1), st.integers(0, 20), st.binary(max_size=8))
def test_a_damaged_inject_list(whole, share, cut, put):
    at = int(share * len(whole))
    with a_result_or_a_sentence():
        read_inject_list(whole[:at] + put + whole[at + (cut or len(put)) :])
