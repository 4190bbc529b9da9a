"""One whole game of each rule set. To compare two versions: whitecell script FILE --json --seed a"""

import re
from pathlib import Path

import pytest

from bot.cli.catalogue import OWN
from engine.core import machine, menus

JARGON = re.compile(r"/wc|direct messages|\b[Oo]r type\b|, with: |\b(NEff|[AD][1-3]R|[AD][ER]|DISRUPT)\b")


@pytest.fixture
def not_offered(monkeypatch):
    """The verbs that were carried out at a moment when the menu did not offer them."""
    missed, perform = set(), machine.perform

    def checked(play, verb, *values, **how):
        offered = verb in menus.usable_now(play)
        perform(play, verb, *values, **how)
        missed.update([] if offered else [verb.verb])

    monkeypatch.setattr(machine, "perform", checked)
    return missed


@pytest.mark.parametrize("rules", OWN)
async def test_a_whole_game_plays_to_its_result_with_no_refusal(new_table, rules, not_offered):
    table = await new_table(seed="a")
    heard = await table.play((Path(__file__).parent / f"{rules}.wc").read_text("utf-8"))
    (start,), (result,) = heard.kind("start"), heard.kind("result")
    assert not_offered == set()
    assert [line for line in heard.text.splitlines() if JARGON.search(line)] == []
    assert re.findall(r"[0-9a-f]{64}", heard.text) == [start.text[-64:], result.text.splitlines()[-2][-64:]]
    assert result.text.endswith("[Play again]")
    assert (await table.status("erin"))["turn"] > 1
