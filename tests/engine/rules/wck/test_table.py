"""Interrupts, teams, menus and control's hand."""

from pathlib import Path

import pytest

from engine.core.machine import NeedsConfirming, NeedsForm, perform
from engine.rules.wck import tables
from engine.rules.wck.orders.moving import Move
from engine.rules.wck.rules import RULES
from tests.engine.rules.wck.games import Match
from tests.scripted import payloads

FIGHT = ({"inf": "4B/2B n2"}, {"foe": "4B/2B n2"})
STAFF = {"commands": {"army": {"type": "ground", "level": 2}, "navy": {"type": "naval", "level": 2}}}


def waiting(match, name):
    return [match.play.table.name_of(person) for person in match.view(name).waiting_for]


def test_an_interrupt_has_a_short_clock_and_a_missed_one_passes():
    match = Match(*FIGHT, ask=["shifts", "retreats"])
    match.say("blue", "attack b1", 5)
    for kind, side in (("shift", "blue"), ("shift", "red"), ("retreat", "red")):
        timer = match.play.clock.innermost()
        assert (timer.phase, timer.length, waiting(match, side)) == (kind, 60, [side])
        match.time_out()
    assert (match.steps("foe"), match.points("red-hq"), match.play.clock.innermost().length) == (1, 4, 600)


def test_a_game_that_nobody_touches_ends_by_its_clock():
    match = Match(*FIGHT, turns=2)
    for _ in range(6):
        match.time_out()
    assert match.result()[0] is None


@pytest.mark.parametrize(
    ("orders", "result", "left"),
    [("shifts=never", "D1R", 4), ("shifts=losses", "DR", 3), ("shifts=always reserve=2", "NEff", 2)],
)
def test_standing_orders_buy_shifts_without_asking(orders, result, left):
    match = Match(*FIGHT)
    match.say("red", f"standing {orders}")
    words = match.say("blue", "attack b1", 5)
    assert (f" {tables.meaning(result)}." in words, match.points("red-hq"), match.state.prompt) == (True, left, None)


def test_standing_orders_send_aircraft_and_cancel_jamming():
    sides = {"blue_side": {"info_ops": 1}, "red_side": {"info_ops": 1}, "modules": ["information-operations"]}
    match = Match({"inf": "4C n2"}, {"foe": "4C n2", "frog": "2C - attack"}, **sides)
    match.say("red", "standing air=always jamming=always")
    assert "4 to 6" in match.say("blue", "attack b1", 2)
    assert "RED cancels it" in match.say("blue", "infoop offensive-ew red-hq")


def team(**more):
    match = Match({"inf": "4B/2B n2", "ship": "4B s1 warship"}, FIGHT[1], blue_side=STAFF, mates=["ann"], **more)
    match.say("blue", "command army")
    match.say("ann", "command navy")
    return match


def test_3_1_each_commander_spends_only_their_own_points_and_all_must_be_done():
    match = team()
    assert "teammate holds ARMY" in match.refused("ann", "move @inf n1")
    assert "blue holds ARMY" in match.refused("ann", "command army")
    match.say("ann", "move @ship s2")
    match.say("ann", "done")
    assert (waiting(match, "blue"), waiting(match, "red")) == (["blue"], ["blue", "ann"])
    match.say("blue", "done")
    assert match.state.phase == "red-operations"


def test_an_interrupt_goes_to_whoever_holds_the_command_that_could_answer():
    match = team(ask=["shifts"])
    match.say("blue", "attack @inf", 5)
    assert waiting(match, "ann") == ["blue"]
    assert "teammate" in match.refused("ann", "pass")


def test_a_shared_card_offers_only_the_shifts_that_one_commander_could_pay_for():
    commands = {"commands": {"army": {"type": "ground", "level": 2}, "top": {"level": 2}}}
    match = Match(*FIGHT, blue_side=commands, mates=["ann"], ask=["shifts"])
    match.say("blue", "command army")
    match.say("ann", "command top")
    words = match.say("blue", "attack b1", 4)
    assert "Spend 2" in words
    assert "Spend 3" not in words


def test_the_phase_ends_when_the_last_commander_awaited_leaves():
    match = Match(blue_side=STAFF, mates=["ann"])
    match.say("ann", "command navy")
    match.say("blue", "done")
    match.say("ann", "leave")
    assert (match.state.phase, match.state.commanders) == ("red-operations", {})


def test_a_held_phase_waits_although_everyone_is_done():
    match = Match()
    match.play.game.holds = {name: timer.serial for name, timer in match.play.clock.timers.items()}
    match.say("blue", "done")
    assert match.state.phase == "blue-operations"
    match.play.game.holds = {}
    match.say("blue", "standing reserve=1")
    assert match.state.phase == "red-operations"


def test_a_button_shows_the_odds_before_a_move_into_contact():
    match = Match({"inf": "6B n1"}, {"foe": "4B n2"})
    match.say("blue", "detect r1", 1)
    with pytest.raises(NeedsConfirming, match=r"6 to 4\. Wins 5 in 6.*must attack"):
        perform(match.play, Move, {"stack": ["b1"], "to": ["n2"]}, ask_first=True)
    perform(match.play, Move, {"stack": ["b1"], "to": ["m1"]}, ask_first=True)
    assert match.where("inf") == "m1"


def test_a_form_lists_only_what_can_be_reached():
    match = Match({"inf": "4B n1"}, blue_side={"commands": {"hq": {"level": 1}}})
    with pytest.raises(NeedsForm) as asked:
        match.attempt("blue", "move b1")
    menus = {field.name: [choice.value for choice in field.choices] for field in asked.value.form.fields}
    assert menus["to"] == ["n2", "m1"]


def test_control_overrules_a_result_that_has_taken_effect_on_the_record():
    match = Match(*FIGHT)
    match.say("blue", "attack b1", 5)
    assert "Only control" in match.refused("red", "overrule AR")
    assert "retreats” becomes “attacker loses 1 step" in match.say("erin", "overrule A1R The bridge was down.")
    assert (match.steps("foe"), match.where("foe"), match.steps("inf"), match.score("blue")) == (2, "n2", 1, 0)
    (event,) = [event for event in match.play.events if event.kind == "overrule"]
    assert event.data["reason"] == "The bridge was down."
    match.until("red-operations")
    assert "no combat result" in match.refused("erin", "overrule DE")


def test_with_review_each_result_waits_for_control():
    match = Match(*FIGHT, options={"review": True})
    match.say("blue", "attack b1", 5)
    assert (match.steps("foe"), waiting(match, "blue")) == (2, ["erin"])
    match.say("erin", "next")
    assert match.steps("foe") == 1


def test_control_brings_back_a_unit_and_its_points_follow():
    match = Match(*FIGHT)
    match.say("erin", "correct foe steps 0")
    assert "Bring it back first" in match.refused("erin", "correct foe steps 2")
    assert "cannot be in" in match.refused("erin", "correct foe area s1")
    match.say("erin", "correct foe area n6")
    match.say("erin", "correct foe steps 2")
    assert (match.where("foe"), match.steps("foe"), match.score("blue")) == ("n6", 2, 0)


def test_the_lead_gives_an_order_for_a_side_and_the_side_is_told():
    match = Match()
    assert "erin gives an order for BLUE" in match.say("erin", "move b1 n2")
    assert "only to your own side" in match.refused("red", "standing air=never side=blue")


def test_an_inject_can_test_areas_units_scores_and_the_weather():
    facts = RULES.facts(Match(*FIGHT, areas={"n1": {"owner": "blue", "points": 3}}).play)
    assert [facts[key] for key in ("n1", "n2", "foe", "blue-score", "weather")] == [
        ["blue"],
        ["nobody"],
        2,
        3,
        ["good"],
    ]


async def test_by_message_an_interrupt_is_short_reminds_its_side_and_passes_when_missed(table):
    await table.play("erin: new wck pace=async grace=0s\nbob: join blue\nrita: join red\nerin: start")
    await table.play("bob: done\nrita: done\nrita: standing air=never shifts=never\nrita: move r3 ford")
    assert (await table.play("rita: attack r3")).kind("clock").data == [{"phase": "air", "seconds": 6 * 3600}]
    heard = await table.play("wait 6h")
    assert "you to decide whether to send aircraft" in heard.kind("reminder").text
    assert "against 2nd Infantry 4B, 9 to 5" in heard.to("room:engagement").text


def test_a_missed_deadline_that_counts_as_a_pass_drops_raids_and_new_air_missions():
    match = Match({"jet": "4A - fighter", "team": "2A pool special-forces"}, phase="blue-operations")
    match.until("blue-raids")
    match.say("blue", "raid team red-hq")
    RULES.discard(match.play, "red")
    assert match.state.raids
    RULES.discard(match.play, "blue")
    match.say("blue", "done")
    match.say("blue", "allocate strike jet")
    RULES.discard(match.play, "blue")
    match.time_out()
    assert (match.state.pool, match.state.boxes) == (["team"], {"jet": "counter-air"})


async def test_a_battle_is_fought_with_buttons_alone_and_survives_a_restart(table):
    async def press(person, *labels):
        buttons = await table.buttons(person)
        for label in labels:
            answer = await table.press(person, next(load for name, load in buttons.items() if name.startswith(label)))
            buttons = {name: load for parcel in answer.replies for name, load in payloads(parcel).items()}
        return answer

    await table.play("erin: new wck\nbob: join blue\nrita: join red\nerin: start")
    await press("bob", "Done")
    await press("rita", "Done")
    await press("rita", "Move", "R3", "Ford", "Yes")
    await table.play("dice 10 6")
    await press("rita", "Attack B6")
    stale = (await table.buttons("bob"))["Pass"]
    await table.play("restart")
    await press("bob", "Fly close support")
    await press("rita", "Pass")
    await press("rita", "Pass")
    assert (await table.press("bob", stale)).replies[0].notice.kind == "refusal"
    await press("bob", "Spend 1")
    await press("bob", "Retreat to Orla")
    assert "B6 retreats to Orla" in table.heard.to("room:engagement").text


@pytest.mark.parametrize("name", ["walkthrough.wc", "walkthrough-async.wc"])
async def test_the_walkthroughs_play_a_turn_with_interrupts_and_no_refusal(table, name):
    heard = await table.play(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    public = heard.to("room:engagement").text
    assert "BLUE flies close support to Ford" in public and "BLUE is deciding whether to shift" in public
    assert (await table.status("erin"))["turn"] == 2


@pytest.mark.parametrize("order", ["to High Pass", "high pass hq=army", "to highpass units = 7tank", 'to="High Pass"'])
async def test_an_area_is_typed_as_the_map_names_it(table, order):
    await table.play("erin: new wck\nann: join blue\nbob: join red\nerin: start\nann: done\nbob: done")
    assert "moves from Steppe to High Pass" in (await table.play(f"bob: move R1 {order}")).text


def test_an_order_out_of_turn_is_told_to_wait():
    assert Move.closed(Match(*FIGHT).view("red")) == "This is BLUE operations, and move must wait for your own phase."


async def test_a_newcomers_slips_are_told_what_to_type(table):
    await table.play("erin: new wck\nann: join blue\nbob: join red\nerin: start\nann: done\nbob: done")
    assert "is a unit of R3" in await table.refused("bob: move 9mech saltings")
    assert "one order a message" in await table.refused("bob: move r2 ford; done")
    assert "Type board" in await table.refused("bob: move r2 Timbuktu")
