from pathlib import Path

import pytest
from PIL import Image

from tests.cli import ROOT, json_lines, whitecell
from tests.engine.rules.iwx import games

FIRST_TURN = ROOT / "config" / "scripts" / "first-turn.wc"


def test_a_script_gives_the_same_json_from_run_to_run(tmp_path):
    first, second = (
        whitecell(tmp_path, "script", FIRST_TURN, "--json", "--seed", "a", "--out", "out") for _ in range(2)
    )
    assert first == second
    messages = json_lines(first)
    assert {tuple(message) for message in messages} == {("t", "to", "kind", "text", "files", "data")}
    boards = [message["files"][0] for message in messages if message["kind"] == "board"]
    assert {Image.open(tmp_path / board).width for board in boards} == {1600}
    assert {Path(board).parent.name for board in boards} == {"out"}


def test_the_demonstration_reads_as_a_transcript(tmp_path):
    printed = whitecell(tmp_path, "demo")
    assert "> bob: roll" in printed and "BLUE 1: full success" in printed and "refused" not in printed


def test_a_script_goes_on_from_a_database_and_a_backup_of_it_plays_too(tmp_path):
    whitecell(tmp_path, "script", "-", "--db", "a.db", stdin=games.presenting() + "wait 2m")
    assert "1 game" in whitecell(tmp_path, "backup", "--db", "a.db", "--out", "b.db")
    assert "exists" in whitecell(tmp_path, "backup", "--db", "a.db", "--out", "b.db", status=1)
    (status,) = json_lines(whitecell(tmp_path, "script", "-", "--db", "b.db", "--json", stdin="bob: status"))
    assert (status["t"], status["data"]["seconds_left"]) == (120, 180)
    assert "Operation Harbour Light  iwx    running" in whitecell(tmp_path, "games", WHITECELL_DB="b.db")


def test_calc_answers_each_line_and_goes_on_after_a_bad_one(tmp_path):
    questions = "iwx odds target=11\r\niwx odds\r\nIWX Odds target=18 modifier=+15\r\n"
    for encoding in ("utf-8-sig", "utf-16"):
        answers = json_lines(whitecell(tmp_path, "calc", "-", stdin=questions.encode(encoding)))
        assert [answer.get("chance", "error" in answer) for answer in answers] == [0.5, True, 1]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["script", "missing.wc"], 1, "Cannot read missing.wc"),
        (["script", "notes.txt"], 1, "line 1"),
        (["script", "-", "--db", "notes.txt"], 1, "not a database"),
        (["games", "--db", "missing.db"], 1, "no database"),
        (["calc", "iwx", "od", "target=3"], 1, "Did you mean odds"),
        (["simulate", "iwx"], 1, "no computer players"),
        (["script"], 2, "Missing argument"),
    ],
)
def test_a_mistake_gets_a_sentence_and_its_exit_status(tmp_path, arguments, status, words):
    (tmp_path / "notes.txt").write_text("These are only my notes, and long enough to have a header.\n" * 9)
    assert words in whitecell(tmp_path, *arguments, status=status)
    assert not (tmp_path / "missing.db").exists()
