"""Rules 6.2 and 7.2.1: the defender says whom it engages, and the attacker which way it flies."""

from itertools import permutations

import pytest

from engine.core.touch import orders_in
from engine.rules.warloc.rules import RULES
from engine.rules.warloc.state import Unit
from tests.engine.rules.warloc.games import Match, position

RAID = "ROK5 1421; ART210 1422; FW57 interdiction; BW24 interdiction"
SORTIES = ("FW57 ART210", "BW24 ROK5")


def engaged(match, orders):
    match.say("red", f"fly {'; '.join(orders)}; done")
    return [fight[1] for fight in match.fought() if fight[0] in ("PAT2", "FS35")]


@pytest.mark.parametrize("orders", list(permutations(["FW57 attack Osan", "BW24 interdiction Osan"])))
def test_a_battery_takes_the_greatest_threat_whatever_the_order_of_typing(orders):
    match = Match()
    match.skip_to(1, "red")
    assert engaged(match, orders) == ["BW24"]


@pytest.mark.parametrize("orders", list(permutations(SORTIES)))
@pytest.mark.parametrize("defender", ["PAT2 1522", "FS35 over 1522"])
@pytest.mark.parametrize(("order", "taken"), [("threat", "FW57"), ("weakest", "BW24"), ("rok5", "BW24")])
def test_a_defender_engages_by_its_standing_order(orders, defender, order, taken):
    match = position("red", "air", f"{RAID}; {defender}")
    match.say("blue", f"standing {defender[:4]} {order}")
    assert engaged(match, orders) == [taken]


@pytest.mark.parametrize(("order", "taken"), [("careful", ["BW24"]), ("none", [])])
def test_a_patrol_may_hold_back_and_a_battery_may_not(order, taken):
    match = position("red", "air", f"{RAID}; FS35 over 1522; PAT1 1028")
    match.say("blue", f"standing FS35 {order}")
    assert "always fires" in match.refused("blue", f"standing PAT1 {order}")
    assert engaged(match, SORTIES) == taken


def test_standing_orders_are_given_by_buttons_and_are_secret():
    match = position("red", "air", f"{RAID}; PAT2 1522")
    before, command = match.view("red"), "ato"
    for label in ("Standing orders", "PAT2", "Guard Osan"):
        match.say("blue", command)
        (command,) = [button.command for button in match.play.replies[0].card.buttons if button.label == label]
    assert "engages attackers of Osan first" in match.say("blue", command)
    assert (match.view("red"), match.play.notices) == (before, [])
    assert "of yours" in match.refused("red", "standing PAT2 weakest")
    assert "Did you mean weakest" in match.refused("blue", "standing PAT2 weakst")


@pytest.mark.parametrize(("via", "fired_on"), [("", True), (" via 1616", False)])
def test_a_route_takes_a_strike_round_where_a_hidden_battery_may_be(via, fired_on):
    match = position("blue", "air", "KF11 interdiction; KPA1 1210; SAM1 1215", fog=True)
    match.state.units["KPA1"] = Unit(1210, seen=True)
    match.say("blue", f"fly KF11 KPA1{via}; done")
    assert ("SAM1" in [fight[0] for fight in match.fought()]) == fired_on


def test_a_route_is_given_by_touch_and_must_be_in_range():
    match = position("blue", "air", "FS25 interdiction; FS19 sweep; KPA1 1210; SAM1 1215")
    match.say("blue", "fly FS25 KPA1")
    taps = {order.spots: order.command for order in orders_in(RULES.touch(match.view("blue")).taps)}
    assert "via 1215 (" in (said := match.say("blue", taps["FS25", "Route", "1215"]))
    assert "SAM1 stops it" in said
    assert ("FS25", "Route", "0101") not in taps
    assert "FS25 can fly 18" in match.refused("blue", "route FS25 0101")
    assert "Only a strike" in match.refused("blue", "fly FS19 1210 via 1215")
    assert "SAM1" not in match.say("blue", "route FS25 none")
