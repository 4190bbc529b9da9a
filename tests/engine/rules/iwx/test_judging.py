from importlib import resources

import pytest

from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import rule


@rule("2.4.3.11")
async def test_the_demonstration_turn_has_the_rulebooks_figures(table):
    heard = await table.play(resources.files("config").joinpath("scripts/first-turn.wc").read_text("utf-8"))
    assert [(data["target"], data["modifier"]) for data in heard.kind("target").data] == [(8, 0), (12, -1)]
    outcomes = [(data["dice"], data["total"], data["degree"], data["level"]) for data in heard.kind("outcome").data]
    assert outcomes == [([4, 4, 2], 10, 2, "full"), ([6, 5, 4], 14, 2, "full")]
    assert "nearly empty" in heard.kind("summary").text


async def test_a_sheet_is_private_and_replaceable_until_the_target_is_announced(table):
    await table.play(games.scoring() + "jo: score 9 5 2")
    heard = await table.play("jo: score difficulty=7 planning=1 debate=−2\nerin: log")
    assert {m.to for m in heard if "difficulty 7" in m.text} == {"reply:jo"}
    heard = await table.play("erin: announce")
    assert heard.kind("target")[0].data["target"] == 9
    assert "without a sheet from erin" in heard.to("room:control").text
    assert "difficulty" not in heard.to("room:engagement").text
    assert "closed" in await table.refused("jo: score 1 1 1")


@pytest.mark.parametrize("scores", ["11 2 0", "0 2 0", "4 6 0", "4 2 3", "4.5 2 0", "four 2 0"])
async def test_a_score_out_of_range_is_refused(table, scores):
    await table.play(games.scoring())
    assert "whole number from" in await table.refused(f"jo: score {scores}")


@rule("1.3", "1.3.1")
async def test_only_the_panel_scores_and_only_the_lead_announces(table):
    await table.play(games.scoring())
    for line in ("bob: score 1 1 -2", "sam: score 1 1 -2", "jo: announce"):
        assert "Only" in await table.refused(line)
    assert "No scoresheet" in await table.refused("erin: announce")


async def test_the_lead_may_announce_a_consensus(table):
    heard = await table.play(games.scoring() + "jo: score 9 5 2\nerin: announce difficulty=3 planning=1 debate=0")
    assert heard.kind("target")[0].data["target"] == 7
    assert "Consensus" in heard.kind("scores").text


async def test_a_target_over_18_fails_with_no_roll(table):
    heard = await table.play(games.scoring() + "jo: score 10 5 1\nerin: announce modifier=3")
    assert heard.kind("outcome")[0].data.items() >= {"dice": [], "total": None, "level": "failure"}.items()
    await table.refused("bob: roll")


async def test_the_margin_changes_the_result_and_stays_in_control(table):
    heard = await table.play(
        games.scoring()
        + "jo: score 4 2 -1\nerin: announce margin=partial-likely\ndice 4 4 2\nbob: roll\nbob: log full=yes"
    )
    assert heard.kind("outcome")[0].data["level"] == "partial"
    assert {m.to for m in heard if "partial-likely" in m.text} == {"room:control"}


@pytest.mark.parametrize(("dice", "level"), [("1 1 1", "critical"), ("6 6 6", "astounding")])
@rule("2.4.3.8.3.1")
async def test_critical_and_astounding_are_options(table, dice, level):
    heard = await table.play(games.rolling("critical=dice astounding=dice") + f"dice {dice}\nbob: roll")
    assert heard.kind("outcome")[0].data["level"] == level


@rule("2.4.3.9")
async def test_only_the_presenter_rolls_and_only_once(table):
    await table.play(games.rolling())
    assert "Only bob, who presents BLUE 1" in await table.refused("bea: roll")
    assert "Only the lead" in await table.refused("bob: roll dice=6,6,6")
    await table.play("bob: roll")
    assert "result already" in await table.refused("bob: roll")


async def test_the_lead_rolls_for_a_presenter_or_enters_real_dice_on_the_record(table):
    heard = await table.play(games.rolling() + "erin: roll dice=1,2,3\nrita: log")
    assert heard.kind("outcome")[0].data["dice"] == [1, 2, 3]
    assert "erin entered these dice from the table for bob" in heard.kind("outcome").text
    assert "unchecked" in heard.kind("log").text
