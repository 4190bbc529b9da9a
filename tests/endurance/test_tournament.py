import json

import pytest

from benchmarks import matches, tournament
from benchmarks.figures import wilson
from engine.rules.cyberwar.rules import RULES


def run(tmp_path, *arguments):
    journal = tmp_path / "journal.jsonl"
    status = tournament.main(["cyberwar", *arguments, "--options", "rounds=3", "--journal", str(journal)])
    return status, [line for line in journal.read_text().splitlines() if line]


def test_wilsons_interval_is_the_published_one():
    """Newcombe (1998), example 81/263."""
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_seats_are_swapped_and_a_stopped_run_goes_on(tmp_path, capsys):
    _, first = run(tmp_path, "standard:random:2")
    with (tmp_path / "journal.jsonl").open("a") as journal:
        journal.write('\n{"game": "cut sh')
    status, lines = run(tmp_path, "standard:random:4")
    assert (status, lines[:2]) == (0, first)
    games = [json.loads(line)["game"].split("} ")[1] for line in lines[:2] + lines[3:]]
    seatings = ["standard,random", "random,standard"]
    assert games == [f"{players} seed {seed} game 1" for seed in (1, 2) for players in seatings]
    assert "standard against random: won 4, lost 0, drawn 0" in capsys.readouterr().out


def test_a_refused_move_is_named_and_misses_the_target(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(matches, "policies_of", lambda _: {"cheat": lambda view, chance: ["orders deny G1; ready"]})
    assert "cheat" in matches.players_of(RULES)
    assert run(tmp_path, "standard:cheat:2")[0] == 1
    assert capsys.readouterr().out.count("Refused: ") == 2


@pytest.mark.parametrize("match", ["standard", "standard:wizard", "standard:random:0", "standard:random:x"])
def test_a_wrong_match_is_a_wrong_call(tmp_path, match):
    with pytest.raises(SystemExit, match="2"):
        run(tmp_path, match)
