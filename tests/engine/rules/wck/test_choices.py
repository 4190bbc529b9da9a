"""The choices that the kit gives a player inside a battle. Other tests show the usual ones."""

import pytest

from engine.core.touch import orders_in
from engine.rules.wck.rules import RULES
from tests.engine.rules.wck.games import Match, unit
from tests.engine.rules.wck.test_air import raid

WING = {"big": "5C/3C - bomber", "small": "2B/1B - bomber"}


def press(match, name, label, *dice):
    """A button, which the board offers as a tap too."""
    view = match.view(name)
    (command,) = [button.command for button in RULES.offers(view) if button.label == label]
    taps = {order.last.label: order.command for order in orders_in(RULES.touch(view).taps)}
    assert taps.get(label) == command or not command.startswith("choose")
    return match.say(name, command, *dice)


def test_10_10_1_the_defender_aims_each_sam_and_the_attacker_learns_only_that_it_is_deciding():
    match = raid(WING, {"sam": "2B n7 sam", "sam2": "2B n7 sam"})
    match.say("red", "standing sams=ask")
    words = match.say("blue", "strike @foe")
    assert (
        "BIG 5C, on strike: 30% that it loses a step." in words and "SMALL 2B, on strike: 20% that it aborts" in words
    )
    assert match.view("blue").prompt.model_dump(exclude_defaults=True) == {"kind": "aim", "side": "red"}
    assert "not one of the choices" in match.refused("red", "choose foe")
    # With one aircraft left, the second SAM has no choice to make.
    words = press(match, "red", "SMALL 2B", 2, 9, 3)
    assert "SMALL aborts" in words and "miss once" in words and "BIG 5C against FOE" in words


@pytest.mark.parametrize("missed", [False, True])
def test_a_pass_or_a_missed_prompt_makes_all_the_usual_choices_of_its_kind(missed):
    asked, usual = (raid(WING, {"sam": "2B n7 sam", "sam2": "2B n7 sam"}) for _ in range(2))
    asked.say("red", "standing sams=ask")
    asked.say("blue", "strike @foe")
    usual.say("blue", "strike @foe", 1, 1, 1)
    asked.play.set_dice = [1, 1, 1]
    asked.time_out() if missed else press(asked, "red", "Choose for me", 1, 1, 1)
    assert (asked.state.prompt, asked.state.steps, asked.steps("big")) == (None, usual.state.steps, 0)


@pytest.mark.parametrize(("label", "dice"), [("Fly on", [3]), ("Turn back", [])])
def test_10_10_1_a_damaged_aircraft_is_asked_whether_it_flies_on(label, dice):
    match = raid({"big": WING["big"]}, {"sam": "2B n7 sam"})
    match.say("blue", "standing damaged=ask")
    assert "BIG 3C has been hit" in match.say("blue", "strike @foe", 1)
    assert ("against FOE" in press(match, "blue", label, *dice)) is bool(dice)


def test_7_4_4_the_side_with_more_fighters_picks_which_meet_and_what_the_rest_attack():
    red = {"ace": "4A - fighter", "mig": "3C - fighter"}
    match = raid({**WING, "escort": "4B - fighter"}, red, ask=["air"])
    match.say("red", "standing aircraft=ask")
    match.say("blue", "strike @foe")
    match.say("red", "fly counter-air")
    match.say("blue", "fly counter-air")
    assert "ESCORT 4B against MIG 3C" in press(match, "red", "Keep it spare", 1)
    assert "ACE 4A against SMALL 2B" in press(match, "red", "SMALL 2B", 6, 3)
    assert match.steps("small") == 0


def test_10_4_each_side_places_its_close_support_the_attacker_first():
    blue = {"one": "4C n7", "two": "4C n7", "hog": "3B - attack"}
    match = raid(blue, {"other": "4C n7", "frog": "2C - attack"}, ask=["air"])
    for side in ("blue", "red"):
        match.say(side, "standing aircraft=ask")
    match.say("blue", "attack @one groups=one,two cas=all")
    match.say("red", "fly cas")
    assert "HOG 3B against OTHER 4C with FROG 2C, 7 to 6" in press(match, "blue", "OTHER 4C")
    words = press(match, "red", "FOE 4C", 2, 1)
    assert "ONE 4C against FOE 4C with FROG 2C" in words and "TWO 4C with HOG 3B against OTHER 4C, 7 to 4" in words


@pytest.mark.parametrize(
    ("blue", "standing", "order"),
    [({"big": "5C n7", "small": "2B n7"}, "attackers", "attack @big"), (WING, "aircraft", "strike @foe")],
)
def test_10_4_attackers_go_where_their_owner_sends_them_but_none_skips_a_defender(blue, standing, order):
    match = raid(blue, {"second": "2C n7", "third": "1C n7"})
    match.say("blue", f"standing {standing}=ask")
    match.say("blue", order)
    assert sorted(match.state.prompt.choices) == ["foe", "none", "second"]
    words = press(match, "blue", "SECOND 2C", 3, 3)
    assert "SMALL 2B against FOE" in words and "BIG 5C against SECOND" in words


def test_7_4_3_a_strike_that_joins_a_battle_has_a_button_for_each_target():
    match = raid({"inf": "4C n7", "big": WING["big"]}, {"sam": "2D n7 sam", "frog": "1C - attack"}, ask=["air"])
    match.say("blue", "attack @inf")
    match.say("red", "fly cas")
    assert "not a target" in match.refused("blue", "fly strike inf")
    assert "BIG 5C against SAM 2D" in press(match, "blue", "Fly strike at SAM 2D", 9, 3, 4)


@pytest.mark.parametrize(("label", "goes"), [("Go with them", True), ("Stay", False)])
def test_10_10_1_a_sam_site_may_leave_with_any_troops_that_retreat(label, goes):
    match = Match({"inf": "4C n2"}, {"foe": "4C n2", "rear": unit("4C n2", stack="rear"), "sam": "2C n2 sam"})
    match.say("red", "standing sams=ask")
    match.say("blue", "attack @inf @foe", 1)
    press(match, "red", label)
    assert match.state.sites["sam"] == (match.where("foe") if goes else "n2")


def test_4_9_3_a_stack_may_be_lined_up_against_a_strike():
    match = raid({"big": WING["big"]}, {"shield": "1C n7"}, ask=["screen"])
    match.say("blue", "strike @foe")
    match.say("red", "screen @foe shield")
    assert "BIG 5C against SHIELD" in match.say("red", "pass", 3)
