"""What holds for every part."""

import re
from pathlib import Path

import pytest
from pydantic import BaseModel

import engine.parts
from bot.cli.catalogue import OWN
from engine.parts import ready
from tests.engine.parts.harbour import Harbour

SOURCES = sorted(Path(engine.parts.__file__).parent.rglob("*.py"))
FREE_TO_NAME = ("parts/colours.py", "parts/facilitated/__init__.py", "atlas/seas.py")
GAMES = "|".join(OWN).replace("-", ".").replace("matrix", "matrix game")  # questions are kept in a matrix too
NAMED = re.compile(rf"(?i)(?<![a-z])(blue|red|{GAMES})(?![a-z])")


def test_no_part_names_blue_red_or_a_rule_set():
    assert len(SOURCES) > 8
    checked = [path for path in SOURCES if not path.as_posix().endswith(FREE_TO_NAME)]
    assert {path.name: found for path in checked if (found := NAMED.findall(path.read_text("utf-8")))} == {}


def test_a_rule_set_whose_state_lacks_a_parts_keys_is_told_what_to_inherit():
    class Empty(BaseModel):
        pass

    class Forgetful(Harbour):
        state_model = Empty

    with pytest.raises(TypeError, match="Empty lacks requests, issued: let it inherit RequestsState"):
        Forgetful()


def test_a_rule_sets_own_verb_takes_the_place_of_a_parts():
    class Finished(ready.Ready):
        """Say that you have finished."""

    class Reworded(Harbour):
        verbs = (Finished,)

    assert [verb for verb in Reworded.verbs if verb.verb == "ready"] == [Finished]
    assert "ask" in [verb.verb for verb in Reworded.verbs]
