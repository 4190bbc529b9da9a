from pathlib import Path

import pytest

from bot.script.reading import Restart, Say, ScriptError, SetDice, StartAt, Wait, read_script


def test_every_kind_of_line(tmp_path):
    (tmp_path / "my leaflet.png").write_bytes(b"x")
    script = """# A comment
clock 1971-01-01T00:01Z
Bob@DM: propose attach="my leaflet.png"
  title: Plan #1

  # another comment
  reason: because
WAIT 4m30s
dice 4, 4 2
restart
restart after 20m
wait: status
"""
    assert read_script(script, tmp_path) == [
        StartAt(365 * 86400 + 60),
        Say("Bob", "dm", "propose \ntitle: Plan #1\nreason: because", [tmp_path / "my leaflet.png"]),
        Wait(270),
        SetDice([4, 4, 2]),
        Restart(),
        Restart(1200),
        Say("wait", "", "status"),
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("wiat 5m", "Did you mean wait"),
        ("wait soon", "not a duration"),
        ("wait 91d", "90 days"),
        ("dice 0", "faces"),
        pytest.param("dice" + " 1" * 1_000_000, "1,000 dice", id="a million dice"),
        ("clock 2030-01-01T00:00Z", "first line"),
        ("bob: propose attach=nothing.png", "no file"),
    ],
)
def test_a_bad_line_is_named_before_anything_is_played(line, words):
    with pytest.raises(ScriptError, match=f"line 2: .*{words}"):
        read_script(f"erin: new iwx\n{line}", Path())
