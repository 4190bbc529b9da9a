"""`whitecell export` and `whitecell verify`."""

import copy
import json

import pytest

from bot.cli import verify
from bot.cli.failure import Failure
from tests.cli import whitecell
from tests.engine.rules.iwx import games

# A roll-off from set dice, then from the seed a roll that is undone, its replacement and a hidden one.
GAME = (
    games.rolling("name=Rehearsal")
    + "bob: roll\nerin: undo\nbob: roll\nerin: resolve R1 target=10\nerin: end winner=blue\n"
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    assert "refused" not in whitecell(folder, "script", "-", "--db", "games.db", stdin=GAME)
    whitecell(folder, "export", "--db", "games.db", "--format", "json", "--out", "review.json")
    return folder


@pytest.fixture
def review(folder):
    return json.loads((folder / "review.json").read_text("utf-8"))


@pytest.fixture
def status(tmp_path):
    def of(review, encoding="utf-8"):
        (tmp_path / "copy.json").write_text(json.dumps(review, indent=4, sort_keys=True), encoding, newline="\r\n")
        return verify.run(tmp_path / "copy.json")

    return of


def test_changing_one_die_fails_verify(folder, review):
    printed = whitecell(folder, "verify", "review.json")
    assert "3 of 5 rolls came from the seed" in printed
    assert "Control undid 1 roll." in printed
    dice = review["rolls"][2]["dice"]
    dice[0] = dice[0] % 6 + 1
    (folder / "changed.json").write_text(json.dumps(review))
    assert f'Roll 3 (turn 1, "BLUE 1"): die 1 shows {dice[0]}' in whitecell(folder, "verify", "changed.json", status=1)


def test_no_die_can_be_changed_and_no_seeded_roll_dropped(review, status):
    for place, roll in enumerate(review["rolls"]):
        for which, face in enumerate(roll["dice"]):
            changed = copy.deepcopy(review)
            changed["rolls"][place]["dice"][which] = face % 6 + 1
            assert status(changed) == 1
            if roll["source"] == "seed":
                changed["rolls"][place]["total"] = sum(changed["rolls"][place]["dice"])
                assert status(changed) == 1
        if roll["source"] == "seed":
            assert status({**review, "rolls": [one for one in review["rolls"] if one is not roll]}) == 1
    assert status({**review, "commitment": {**review["commitment"], "seed": "another"}}) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_has_saved_again_verifies(review, status, encoding):
    assert status(review, encoding) == 0


def test_a_file_that_cannot_be_checked_says_why(folder, review, status, tmp_path):
    with pytest.raises(Failure, match="had not ended"):
        status({**review, "commitment": {**review["commitment"], "seed": None}})
    with pytest.raises(Failure, match="Upgrade"):
        status({**review, "version": 2})
    review["rolls"][1]["dice"][0] = "six"
    with pytest.raises(Failure, match="rolls 2 dice 1"):
        status(review)
    for data, words in ((b"", "not a review"), (b"[]", "not a review"), (b'{"format": "whitecell-rev', "damaged")):
        (tmp_path / "other.json").write_bytes(data)
        with pytest.raises(Failure, match=words):
            verify.run(tmp_path / "other.json")


def test_a_side_can_verify_the_rolls_that_it_saw(folder):
    whitecell(folder, "export", "--db", "games.db", "rehearsal", "--as", "BLUE", "--out", "blue.json")
    assert "Poisoned well" not in (folder / "blue.json").read_text("utf-8")
    assert verify.run(folder / "blue.json") == 0


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--as", "blu", "--out", "x.html"], 1, "Did you mean blue?"),
        (["Rehersal", "--out", "x.html"], 1, "Did you mean rehearsal?"),
        (["--format", "pdf", "--out", "x.html"], 2, 'not "pdf"'),
        (["--format", "json", "--out", "games.db"], 1, "is a database"),
    ],
)
def test_a_wrong_export_is_refused_and_writes_nothing(folder, arguments, status, words):
    assert words in whitecell(folder, "export", "--db", "games.db", *arguments, status=status)
    assert not (folder / "x.html").exists()
    assert (folder / "games.db").read_bytes().startswith(b"SQLite")
