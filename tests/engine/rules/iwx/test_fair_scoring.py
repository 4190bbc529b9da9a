"""Whose sheets count, who sees them, and that the odds which are posted are the true ones."""

import re
from itertools import product

import pytest

from engine.rules.iwx import outcomes
from engine.rules.iwx.engagement import results, sealed
from engine.rules.iwx.engagement.hearing import Bonuses
from engine.rules.iwx.outcomes import SUCCESSES, Scoresheet
from engine.rules.iwx.review.trials import Docket
from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import Match

SHEETS = [
    Scoresheet(difficulty=hard, planning=plan, debate=talk)
    for hard, plan, talk in product(range(1, 11), range(1, 6), range(-2, 3))
]
CLUB = """erin: new iwx pace=async
erin: join blue
rita: join red
erin: start
erin: ready
rita: ready
erin: propose Leaflets
rita: propose Leaflets
erin: ready
dice 6 6 6 1 1 1
rita: ready
erin: choose first
"""


def test_no_sheets_gain_a_side_more_than_two_points_on_identical_actions():
    """One sheet for each total, against each total and each checklist score."""
    one_of_each = list({sealed.total_of(sheet): sheet for sheet in SHEETS}.values())
    assert len(one_of_each) == 18
    gains = set()
    for checked, honest in product(range(18), one_of_each):
        totals = [sealed.total_of(sealed.average({"blue": any_, "red": honest}, checked)[0]) for any_ in one_of_each]
        gains.add(max(totals) - min(totals))
    assert max(gains) == 2


@pytest.mark.parametrize("checked", [2, 9, 16])
def test_only_a_sheets_total_moves_the_average(checked):
    averages = {}
    for sheet, other in product(SHEETS, (SHEETS[0], SHEETS[87], SHEETS[-1])):
        average = sealed.total_of(sealed.average({"blue": sheet, "red": other}, checked)[0])
        assert averages.setdefault((sealed.total_of(sheet), sealed.total_of(other)), average) == average


def test_nor_head_to_head():
    for honest, blue, red in product(range(7), repeat=3):
        sheets = {"blue": Bonuses(blue=blue, red=red), "red": Bonuses(blue=honest, red=honest)}
        average, _ = sealed.average_bonuses(sheets, 0)
        assert abs(average.blue - average.red) <= 1


def test_an_extreme_sheet_is_set_aside_and_both_sides_are_told():
    game = Match(CLUB + "erin: score 1 1 -2 action=blue1\nrita: score 4 2 0 action=blue1")
    heard = game.play("erin: score 10 5 2 action=red1\nrita: score 4 2 0 action=red1\nwait 10d")
    assert [data["target"] for data in heard.kind("target").data] == [13, 15]
    assert "BLUE's sheet is set aside" in heard.kind("sheets").to("room:engagement").text


def test_the_sides_are_shown_the_checklists_target_and_get_the_sheets_if_the_only_judge_leaves():
    game = Match(CLUB + "erin: assign jo judge\n" + "erin: done action=blue1\n" + "rita: done action=blue1\n" * 2)
    game.play("erin: done action=blue1\n" * 2)
    assert "gives a target of 15" in game.play("jo: leave").to("room:red").text


def test_a_guest_judge_takes_the_place_of_the_sealed_sheets():
    game = Match(CLUB + "erin: score 1 1 -2 action=blue1\nerin: assign jo judge\njo: score 4 2 0 action=blue1")
    assert game.play("wait 10d").kind("target").data[0]["target"] == 9


@pytest.mark.parametrize("leaving", ["erin: assign jo red", "jo: leave", "erin: assign jo observer"])
@pytest.mark.parametrize(("answer", "target"), [("", 8), ("erin: keep-sheet jo\n", 15)])
def test_a_leavers_sheet_counts_only_if_the_lead_keeps_it(leaving, answer, target):
    game = Match(games.scoring() + "jo: score 10 5 2")
    assert "no longer counts" in game.play(leaving).to("room:control").text
    assert game.play(f"{answer}erin: score 3 2 0\nerin: announce").kind("target").data[0]["target"] == target


def test_a_sheet_passes_to_a_replacement_and_stays_once_it_has_set_a_target():
    game = Match(games.scoring() + "jo: score 10 5 2\nerin: replace jo kim\nerin: score 3 2 0\nerin: announce")
    assert game.play("kim: leave\nerin: correct modifier=1").kind("target").data[0]["target"] == 15


def test_a_request_and_a_hold_end_with_their_owners_seat():
    game = Match(games.planning() + "bob: request extension 5m\nbob: hold-on\nbea: request pause")
    assert game.game.table.hold
    game.play("erin: assign bob red")
    assert not game.game.table.hold
    assert "no request waiting" in game.refused("erin: grant bob")
    game.play("erin: grant bea")


async def test_a_vote_at_the_hotwash_ends_with_its_owners_seat(table):
    await table.play(games.planning() + "erin: end\nerin: hotwash\nbob: vote 1 rita\nbea: vote 1 ray\nbob: leave")
    play = await games.look(table)
    (votes,) = play.game.review.hotwash.votes.values()
    assert list(map(play.table.name_of, votes)) == ["bea"]


def test_control_sees_the_sheets_once_all_are_in_and_a_correction_reaches_the_narrator():
    game = Match(games.scoring())
    assert "difficulty 9" not in game.play("jo: score 9 2 0").to("room:control").text
    seen = game.play("erin: score 4 2 0").to("room:control").text
    assert "jo: difficulty 9, planning 2" in seen
    assert "A target of 12" in seen
    assert "narrate BLUE 1, partial success" in game.play("erin: announce\ndice 3 5 5\nbob: roll").text
    assert "narrate BLUE 1, full success" in game.play("erin: correct difficulty=4 judge=jo").text


@pytest.mark.parametrize("change", ["erin: floor bea", "erin: replace bob bea", "bob: leave"])
def test_the_review_credits_whoever_took_the_floor(change):
    game = Match(games.presenting() + f"{change}\nbea: done")
    (trial,) = Docket(game).trials
    assert trial.action.presenter == "bea"


@pytest.mark.parametrize(
    "options", ["", "critical=dice rerolls=game", "critical=wide astounding=wide margin=high-risk rerolls=plan-action"]
)
@pytest.mark.parametrize(("difficulty", "modifier"), [(1, 3), (6, 0), (10, -3)])
def test_the_posted_odds_are_those_of_play(options, difficulty, modifier):
    game = Match(games.scoring(options))
    posted = game.play(f"erin: announce difficulty={difficulty} planning=1 debate=0 modifier={modifier}").kind("target")
    hearing = game.state.hearing
    levels = [
        results.read(game.game, game.state.bench(hearing), hearing.target, list(dice), hearing.modifier).level
        for dice in product(range(1, 7), repeat=3)
    ]
    once = sum(level in SUCCESSES for level in levels) / len(levels)
    game.play("dice 1 1 1\nbob: roll")
    true = [once, *([once + (1 - once) * once] if hearing.phase == "reroll" else [])]
    assert posted.data[0]["chance"] == pytest.approx(once)
    shown = [float(number) / 100 for number in re.findall(r"([\d.]+)%", posted.text)]
    assert shown == pytest.approx(true, abs=0.0051)
    assert [odds == 1 for odds in shown] == [odds == 1 for odds in true]


def test_the_chance_is_that_of_the_levels_for_every_target_and_modifier():
    throws = {sum(dice): dice for dice in product(range(1, 7), repeat=3)}
    totals = [sum(dice) for dice in product(range(1, 7), repeat=3)]
    for target, modifier, extreme in product(range(3, 21), range(-4, 5), ("off", "dice", "wide")):
        good = {
            total
            for total, dice in throws.items()
            if outcomes.outcome_of(target, dice, modifier, "high-risk", extreme, extreme).level in SUCCESSES
        }
        assert outcomes.chance(target, modifier, extreme) == sum(total in good for total in totals) / len(totals)
