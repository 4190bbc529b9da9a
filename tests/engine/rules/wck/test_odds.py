"""The odds and the shifts that a player is shown, against what every throw of the dice does to the counters."""

import re
from collections import Counter
from copy import deepcopy

import pytest

from bot.files.scenarios import read_scenario, shipped_scenario
from engine.core.machine import NeedsForm
from engine.core.touch import orders_in
from engine.rules.wck.rules import RULES
from engine.rules.wck.tables import RESULTS
from tests.engine.rules.wck.games import Match, unit

INF, FOE = {"us": "5B/3B n2"}, {"foe": "3C/2C n2"}
CASES = {
    "open ground": (INF, FOE, {}, "attack @us"),
    "mountains": ({"us": "4C/2C n2"}, {"foe": "3B/2B n2"}, {"areas": {"n2": "mountain"}}, "attack @us"),
    "hopeless": ({"us": "1C/1C n2"}, {"foe": "2B n2"}, {"areas": {"n2": "city"}}, "attack @us"),
    "stealth": ({"us": unit("1C n2", traits=["stealth"])}, {"foe": "5B/3B n2"}, {}, "attack @us"),
    "cornered": (
        {"us": "2C/1C n1"},
        {"foe": "4C/2C n1"},
        {"areas": dict.fromkeys(("n2", "m1"), "impassable")},
        "attack @us",
    ),
    "ships": ({"us": "3B/2B s2 warship"}, {"foe": "4B/2B s2 warship"}, {}, "attack @us"),
    "a site": ({"us": "1C/1C - bomber"}, {"foe": "4C/2C n2 base"}, {"modules": ["bases"]}, "strike foe"),
    "past a SAM": ({"us": "4B/2B - bomber"}, {"foe": "3B/2B n2"}, {}, "strike @foe"),
    "support under fire": ({**INF, "hog": "3B/1B - attack"}, {"foe": "4A/2A n2"}, {}, "attack @us cas=all"),
}


def ready(name, **more):
    blue, red, setting, order = CASES[name]
    match = Match(blue, red, **setting, **more)
    if match.stack("foe"):
        match.say("erin", "correct @foe detected yes")
    return match, order


def what_happens(match, *orders, dice=()):
    """To the counters `foe` and `us`, in a card's words. The game is then put back."""
    before = deepcopy(match.state)
    was = {key: (match.steps(key), match.where(key)) for key in ("foe", "us")}
    match.play.set_dice = list(dice)
    for name, text in orders:
        match.attempt(name, text)
    while match.state.prompt:
        match.attempt("erin", "next")
    words = "no effect"
    for key, who in (("foe", "defender"), ("us", "attacker")):
        lost = was[key][0] - match.steps(key)
        harm = [f"loses {lost} step{'s' * (lost > 1)}"] * bool(lost) + ["retreats"] * (match.where(key) != was[key][1])
        words = f"{who} {' and '.join(harm) if match.steps(key) else 'eliminated'}" if harm else words
    match.play.state = before
    return words


@pytest.mark.parametrize("name", CASES)
def test_the_odds_shown_are_those_of_every_throw_played_out(name):
    match, order = ready(name)
    shown = match.say("blue", f"odds {order}")
    # A SAM's d10 comes first. It hits on 1 to 2 or 1 to 3, so 1, 3 and 10 stand for all its faces.
    sams = {(1,): 0.2, (3,): 0.1, (10,): 0.7} if "SAM" in shown else {(): 1}
    played = Counter()
    for sam, share in sams.items():
        for die in range(1, 7):
            played[what_happens(match, ("blue", order), dice=[*sam, die])] += share / 6
    line = shown.splitlines()[1].partition("Wins ")[2]
    odds = {words: int(share) for share, words in re.findall(r"(\d+)% ([^,.]+)", line.partition(": ")[2])}
    assert odds == {words: pytest.approx(100 * share, abs=0.51) for words, share in played.items()}
    wins = sum(share for words, share in played.items() if words.startswith("defender"))
    assert line.startswith((f"{round(wins * 6)} in 6:", f"{wins:.0%}:"))
    taps = {tap.command: tap.last for tap in orders_in(RULES.touch(match.view("blue")).taps)}
    tap = taps[re.sub(r"@(\w+)", lambda key: match.stack(key[1]).id, order.replace("@us", "@us @foe"))]
    assert line in tap.about and tap.mark == f"{wins:.0%}" * order.startswith("attack")


@pytest.mark.parametrize("name", [name for name in CASES if name not in ("past a SAM", "support under fire")])
@pytest.mark.parametrize("side", ["blue", "red"])
def test_each_shift_offered_buys_what_it_says_and_none_that_would_buy_more_is_left_out(name, side):
    match, order = ready(name)
    match.say(side, "standing shifts=ask")
    start = deepcopy(match.state)
    for die in (1, 3, 6):
        match.play.state = deepcopy(start)
        unshifted = what_happens(match, ("blue", order), dice=[die])
        match.say("blue", order, die)
        if not match.state.prompt:
            assert unshifted in ("no effect", "defender eliminated" if side == "blue" else "attacker eliminated")
            continue
        offered = dict(
            re.findall(r"Spend (\d): ([^\]\n]+)", "\n".join(b.label for b in RULES.offers(match.view(side))))
        )
        asked, cheapest = deepcopy(match.state), {unshifted: "0"}
        fight = asked.battle.fights[0]
        room = abs(RESULTS.index(fight.result) - (10 if side == "blue" else 0))
        for points in range(1, min(match.points(f"{side}-hq"), room) + 1):
            cheapest.setdefault(what_happens(match, (side, f"shift {points}")), str(points))
        assert offered == {points: words for words, points in cheapest.items() if points != "0"}


def test_high_pass_is_not_won_by_a_retreat_that_its_mountains_cancel():
    match = Match(scenario=read_scenario(shipped_scenario(RULES, "default"), RULES.scenario_model))
    match.say("erin", "correct alpine area westmark")
    match.say("erin", "correct 7tank area highpass")
    match.say("erin", "correct @7tank detected yes")
    assert "4 to 8. Wins 0 in 6: 50% no effect, 50% attacker retreats." in match.say("blue", "odds move @3inf highpass")


def test_an_attacker_may_spend_more_than_a_win_needs_while_the_defender_could_undo_it():
    match = Match({"us": "5B n2"}, {"foe": "4B n2"}, ask=["shifts"])
    words = match.say("blue", "attack @us", 4)
    assert "RED can then spend up to 4" in words and "[Make it harder to undo…]" in words and "Spend 1" not in words
    with pytest.raises(NeedsForm) as asked:
        match.attempt("blue", "shift")
    assert [choice.value for choice in asked.value.form.fields[0].choices] == ["1", "2", "3"]
    assert "You are the attacker" in words
    match.say("blue", "shift 3")
    assert "You are the defender" in RULES.touch(match.view("red")).hint
    assert "Spend 3" not in (labels := str(RULES.offers(match.view("red")))) and "Spend 4: defender retreats" in labels


def test_a_standing_order_buys_no_shift_that_changes_nothing():
    match = Match(
        {"us": "4B n2"}, {"foe": "4B n2"}, {"n2": "mountain"}, red_side={"commands": {"red-hq": {"level": 1}}}
    )
    match.say("red", "standing shifts=always")
    assert "holds its ground" in match.say("blue", "attack @us", 3)
    assert match.points("red-hq") == 1
