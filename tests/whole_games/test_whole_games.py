"""One whole game of each rule set. To compare two versions: whitecell script FILE --json --seed a"""

from pathlib import Path

import pytest

from bot.cli.catalogue import OWN


@pytest.mark.parametrize("rules", OWN)
async def test_a_whole_game_plays_to_its_result_with_no_refusal(new_table, rules):
    table = await new_table(seed="a")
    heard = await table.play((Path(__file__).parent / f"{rules}.wc").read_text("utf-8"))
    assert len(heard.kind("result")) == 1
    assert (await table.status("erin"))["turn"] > 1
