import pytest

from engine.core.refusal import Refusal
from engine.parts.tracks.part import figures
from engine.rules.matrix import scrud
from engine.rules.matrix.fights import read_units
from tests.engine.parts.facilitated.games import look
from tests.engine.rules.matrix.games import ARGUE, cable, successes
from tests.reviews import figure, review_of

TO_IDAS_NEXT_TURN = "uma: next\n" * 4
TWO_SUCCESSES = (
    f"{ARGUE}\numa: project Link\numa: adjudicate success\numa: next\noli: propose No\numa: adjudicate success\n"
)


async def test_a_secret_argument_uses_the_turn_and_is_heard_when_triggered_in_the_middle_of_another(table):
    heard = await table.play(
        f"{cable()}ida: propose A spy is aboard secret=yes\numa: next\noli: propose Divers go down"
    )
    assert "A secret argument from Island council" in heard.to("room:engagement").text
    assert "spy" in heard.to("room:control").text and "spy" not in heard.to("room:engagement").text
    assert "umpire says" in await table.refused("ida: trigger island")
    await table.play("fay: con Too rough")
    heard = await table.play("uma: trigger island\numa: adjudicate success\numa: next\numa: announce")
    assert "A spy is aboard" in heard.kind("outcome").text and "Too rough" in heard.kind("target").text
    await table.play("dice 1 2\noli: roll\numa: next\nfay: pass\numa: next")
    assert "none left" in await table.refused("ida: propose Another spy secret=yes")


async def test_a_big_project_is_a_track_that_each_success_moves(table):
    await table.play(f"{cable()}{ARGUE}\numa: project Satellite link steps=2\numa: adjudicate success\numa: next")
    await table.play("oli: propose Help\numa: project satellite link\numa: adjudicate failure\numa: next")
    assert "Satellite link (0 to 2), 1" in (await table.play("fay: board")).text
    heard = await table.play("fay: propose Help\numa: adjudicate success\numa: project Satellite link")
    assert "2 of 2 steps done. It is complete." in heard.text
    await table.play("uma: undo")
    assert "cannot be a project" in await table.refused("uma: project evidence")


@pytest.mark.parametrize(("choice", "result", "left"), [("roll", True, 0), ("done", False, 2)])
async def test_a_failure_earns_a_chit_that_buys_one_later_reroll(table, choice, result, left):
    fail = f"{ARGUE}\numa: announce\ndice 1 2\nida: roll\n"
    assert successes(await table.play(f"{cable('chits=yes')}{fail}{TO_IDAS_NEXT_TURN}{fail}")) == [False]
    assert successes(await table.play(f"dice 6 5\nida: {choice}")) == [result]
    assert (await look(table)).state.chits["island"] == left
    assert "nothing to roll" in await table.refused("ida: reroll")


async def test_a_standing_modifier_lasts_until_it_is_taken_away(table):
    script = (
        f"{cable()}uma: modifier island -1 In debt\n{ARGUE}\numa: announce\numa: announce okay\numa: modifier island 0"
    )
    heard = await table.play(f"{script}\numa: announce okay")
    assert [data["target"] for data in heard.kind("target").data] == [7, 5, 4]


@pytest.mark.parametrize(("option", "stands"), [("earlier", 1), ("roll-off", 2)])
async def test_of_two_successes_that_clash_one_falls_with_what_it_had_built(table, option, stands):
    heard = await table.play(f"{cable(f'clashes={option}')}{TWO_SUCCESSES}dice 3 3 2 4 1 1 1 2\numa: clash 1")
    assert heard.kind("clash").data == [{"stands": stands, "falls": 3 - stands}]
    assert figures(await look(table))["link"] == (stands == 1)
    assert [one["success"] for one in (await review_of(table))["actions"]] == [stands == 1, stands == 2]


def test_in_a_fight_highest_meets_highest_and_ties_and_spare_dice_do_nothing():
    ours = scrud.lined_up({"a": 3, "b": 0, "c": -2, "spare": -2}, [6, 4, 3, 1])
    theirs = scrud.lined_up({"x": 0, "y": 0, "z": 0}, [3, 6, 2])
    assert [throw.score for throw in ours] == [6, 4, 1, 1]
    assert (scrud.beaten(ours, theirs), scrud.beaten(theirs, ours)) == (["c"], ["x"])
    assert scrud.after({"c": -2, "b": -1, "a": 3}, ["c", "b"]) == {"b": -2, "a": 3}


@pytest.mark.parametrize(
    ("typed", "units"),
    [
        (["Marines +1, F-16", "Company 2 (−2)"], {"Marines": 1, "F-16": 0, "Company 2": -2}),
        (["0, +2, -1, 3"], {"Unit": 0, "Unit 2": 2, "Unit 3": -1, "Unit 4": 3}),
        (["militia; Boat; Boat 0"], {"Militia": -1, "Boat": 0, "Boat 2": 0}),
    ],
)
def test_units_are_read_as_people_write_them(typed, units):
    assert read_units(typed, {"Militia": -1}) == units


@pytest.mark.parametrize("typed", ["Tank +4", ",", "a," * 21])
def test_an_impossible_force_is_refused(typed):
    with pytest.raises(Refusal):
        read_units([typed], {})


async def test_a_beaten_unit_stays_weaker_in_the_next_round(table):
    first = 'dice 5 2\numa: fight island fleet attacking="Cutter +1" defending="Trawler -1"'
    heard = await table.play(f"{cable()}{first}\ndice 1 3\numa: fight island fleet attacking=Cutter defending=Trawler")
    assert [data["left"]["fleet"] for data in heard.kind("fight").data] == [{"Trawler": -2}, {}]
    assert "Trawler is lost" in heard.text


async def test_all_argue_at_once_by_option_and_are_heard_in_order_of_play(table):
    heard = await table.play(f"{cable('together=yes')}fay: propose Nets\nfay: edit reason=Cheap\noli: pass")
    assert "Nets" not in heard.to("room:engagement").text
    assert "in already" in await table.refused("fay: done")
    assert "Terminals" in (await table.play(ARGUE)).kind("argument").text
    assert "sealed" in await table.refused("fay: edit Something cleverer")
    assert "Cheap" in (await table.play("uma: adjudicate success\numa: next")).kind("argument")[-1].text


async def test_the_game_ends_with_the_long_run_and_then_the_objectives_are_read_out_and_judged(table):
    heard = await table.play(f"{cable()}ida: propose A spy is aboard secret=yes\n" + "uma: next\n" * 8)
    assert heard.kind("long-run") and "ratepayers" not in heard.to("room:engagement").text
    assert "public" in await table.refused("ida: propose Hush secret=yes")
    heard = await table.play(f"{ARGUE}\numa: adjudicate success\n" + "uma: next\n" * 3)
    assert "ratepayers" in heard.kind("objectives").text and "spy" in heard.kind("secrets").text
    assert "umpire judges" in await table.refused("ida: judge operator=1 fleet=1")
    heard = await table.play("uma: judge island=2 operator=none fleet=1")
    assert "Island council 1 of 2, Cable operator 0 of 1, Trawler owners 1 of 1" in heard.kind("result").text
    assert (
        figure(await review_of(table, "fleet"), "secret-objectives")["finding"]
        == "The sides met 2 of their 4 objectives."
    )


async def test_without_the_ending_the_last_summing_up_ends_the_game(table):
    heard = await table.play(cable("ending=no") + "uma: next\n" * 8)
    assert heard.kind("result").data == [{"winner": None}] and not heard.kind("long-run")
