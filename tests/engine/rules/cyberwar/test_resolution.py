"""Dice are thrown by step, then by target, then in seat order."""

import pytest

from tests.engine.rules.cyberwar.games import Match, sheet

RED = "R1 R3 R6 R8"
GREEN = "G1 G3 G6 G8"
AT_GREENS_BASE = "R1 R3 R6 R8 G8 G7 G5 G2"


def test_the_walkthrough_has_3_2_4_and_4_points():
    match, budgets = Match(points=3), []
    for orders in ("acquire R1 R2; research cne", "acquire R3 R5", "secure R1 R2 R3 R5", "scan P5"):
        budgets.append(match.points("red"))
        assert f"{budgets[-1]} of {budgets[-1]} points spent" in match.say("red", orders)
        report = match.round()
    assert budgets == [3, 2, 4, 4]
    assert {name: match.state.nodes[name].strength for name in match.state.owned("red")} == dict.fromkeys(
        ["R1", "R2", "R3", "R5"], 2
    )
    assert match.state.players["red"].research == {"defence": 0, "offence": 0, "exploitation": 1}
    assert "scan P5 from R3: nobody owns it" in report["red"]


@pytest.mark.parametrize(("face", "owner", "strength"), [(43, "red", 1), (42, "green", 3)])
def test_4_takes_3_on_a_43_and_the_server_resets_to_1(face, owner, strength):
    match = Match({"red": f"{RED}:4", "green": f"{GREEN}:3"})
    report = match.round([face], red="acquire G8")
    assert (match.owner("G8"), match.state.nodes["G8"].strength) == (owner, strength)
    assert "4 against 3, needed 43" in report["control"]
    assert "needed" not in report["red"]


def test_a_players_attacks_on_one_target_add_their_strengths():
    match = Match({"red": "R1 R3:2 R6:3", "green": "R4:4"})
    assert "5 against 4, needed 45" in match.round([45], red="acquire R4 from R3 R6")["control"]
    assert match.owner("R4") == "red"


def test_a_base_attacks_with_strength_1():
    assert "1 against 2" in Match({"green": "R1:2"}).round([1], red="acquire R1")["control"]


@pytest.mark.parametrize(
    ("dice", "owner"),
    [
        ([40, 60], "red"),
        ([34, 70], "blue"),
        ([33, 66], "green"),
        ([44, 77, 1, 2], "red"),
        ([44, 77, 34, 67, 5, 99], "blue"),
    ],
)
def test_the_best_margin_wins_and_ties_roll_again(dice, owner):
    match = Match({"red": f"{RED}:4", "blue": "B1 B3 B6 B8", "green": f"{GREEN}:2"})
    match.round(dice, red="acquire G8", blue="acquire G8")
    assert match.owner("G8") == owner


@pytest.mark.parametrize(("dice", "owner"), [([50, 60], "green"), ([49, 49], None)])
def test_an_empty_server_is_rolled_for_only_when_contested(dice, owner):
    match = Match({"red": RED, "green": GREEN})
    report = match.round(dice, red="acquire B8 R4", green="acquire B8")
    assert (match.owner("B8"), match.owner("R4")) == (owner, "red")
    assert "another attacker" in report["red"]


def test_two_servers_can_take_each_other():
    match = Match({"red": RED, "green": GREEN})
    match.round([99, 99], red="acquire G8", green="acquire R8")
    assert (match.owner("R8"), match.owner("G8")) == ("green", "red")


def test_secure_comes_before_attacks_on_both_sides():
    match = Match({"red": RED, "green": GREEN})
    assert "4 against 2" in match.round([1], red="secure R8 x3; acquire G8", green="secure G8")["control"]


@pytest.mark.parametrize(("face", "strength"), [(99, 3), (1, 1)])
def test_a_secure_follows_its_acquire_and_is_spent_if_that_fails(face, strength):
    match = Match({"red": RED, "green": GREEN})
    report = match.round([face], red="secure G8 x2; acquire G8")
    assert match.state.nodes["G8"].strength == strength
    assert ("the points are spent" in report["red"]) == (face == 1)


def test_only_linked_servers_earn_and_unspent_points_are_lost():
    match = Match({"red": sheet("R1 R3 R8 R7", exploits="P5")})
    match.round()
    assert match.points("red") == 3
    match.round(red="acquire R6")
    assert match.points("red") == 6


def test_a_player_with_nothing_gets_one_point():
    match = Match()
    match.round()
    assert match.points("red") == 1


def test_research_adds_up_and_unlocks_from_the_next_round():
    match = Match({"red": sheet(RED, research={})})
    match.round(red="research exploitation", points=9)
    match.say("red", "research exploitation 3")
    assert "needs 4 points of exploitation research" in match.refused("red", "exploit G8")
    assert "unlocks exploit" in match.round(points=9)["red"]
    assert "exploit G8" in match.say("red", "exploit G8")


def test_a_scan_sees_the_board_before_anything_else_happens():
    match = Match({"red": RED, "green": f"{GREEN}:2", "blue": sheet("B8", exploits="G8 G7")})
    report = match.round(red="scan G8", green="secure G8")["red"]
    assert "GREEN owns it, strength 2; exploited by BLUE; GREEN links it to G6" in report
    assert "BLUE links it to B8 and G7 (covertly)" in report
    seen = match.sees("red", "G8")
    assert (seen.owner, seen.strength, seen.in_sight) == ("green", 2, False)


def test_a_side_sees_owners_in_its_own_domain_but_not_strengths_or_beyond():
    match = Match({"red": "R1", "green": "G1 R8:3"})
    assert (match.sees("red", "R8").owner, match.sees("red", "R8").strength) == ("green", None)
    assert match.sees("red", "G1") is None


def test_a_loser_learns_who_took_a_server_only_in_its_own_domain():
    match = Match({"red": f"{RED} B8", "green": f"{GREEN} Y8"})
    report = match.round([99, 99], green="acquire R8 from G8; acquire B8 from Y8")["red"]
    assert "You lost R8 to GREEN." in report
    assert "You lost B8, outside your domain." in report
    assert match.sees("red", "B8").owner == "someone"


def test_an_exploit_is_unseen_earns_a_point_and_shows_its_neighbours():
    match = Match({"red": RED, "green": f"{GREEN}:3 G7 Y8"})
    report = match.round([99], red="exploit G8")
    assert "G8" not in report["green"]
    assert match.sees("green", "G8").intruders == []
    assert (match.points("red"), match.points("green")) == (5, 6)
    assert [match.sees("red", name).owner for name in ("G6", "G7", "Y8")] == ["green"] * 3
    assert match.sees("red", "G3") is None


def test_several_sides_can_exploit_one_server_and_do_not_see_each_other():
    match = Match({"red": RED, "blue": "B1 B3 B6 B8", "green": GREEN})
    match.round([60, 90], red="exploit G8", blue="exploit G8")
    assert [exploit.side for exploit in match.state.nodes["G8"].exploits] == ["red", "blue"]
    assert match.sees("red", "G8").intruders == ["red"]


def test_an_exploited_server_attacks_with_its_owners_strength():
    match = Match({"red": sheet(RED, exploits="G8"), "green": f"{GREEN}:3"})
    assert "3 against 1" in match.round([1], red="acquire G6")["control"]


def test_acquiring_a_server_ends_your_own_exploit_there_but_not_anothers():
    match = Match({"red": sheet(RED, exploits="G8"), "blue": sheet(exploits="G8"), "green": GREEN})
    match.round([99], red="acquire G8")
    assert [exploit.side for exploit in match.state.nodes["G8"].exploits] == ["blue"]


def test_exploiting_a_base_shows_the_whole_network_and_copies_its_effects():
    red = sheet(AT_GREENS_BASE, research={"exploitation": 5})
    match = Match({"red": red, "green": sheet("G1:3 Y4", exploits="P1", research={"offence": 7})})
    assert "copied manipulate" in match.round([50], red="exploit G0")["red"]
    assert match.state.players["red"].research == {"defence": 0, "offence": 4, "exploitation": 5}
    assert (match.sees("red", "G1").strength, match.sees("red", "Y4").owner) == (3, "green")
    assert match.sees("red", "P1").intruders == ["green"]
    assert match.points("red") == 8


@pytest.mark.parametrize(("face", "left"), [(25, 0), (24, 2)])
def test_expel_rolls_the_servers_strength_against_1_and_removes_every_intruder(face, left):
    match = Match({"red": f"{RED}:3", "blue": sheet(exploits="R8"), "green": sheet(exploits="R8")})
    report = match.round([face], red="expel R8")
    assert len(match.state.nodes["R8"].exploits) == left
    assert ("You were expelled from R8." in report["blue"]) == (not left)


def test_a_failed_expel_does_not_tell_whether_anyone_was_there():
    reports = [Match({"red": RED, "blue": sheet(exploits=name)}).round([1], red="expel R8") for name in ("R8", "")]
    assert reports[0]["red"] == reports[1]["red"]


def test_a_mask_fools_the_victim_and_a_scan_until_analyze_lifts_it():
    match = Match({"red": RED, "green": GREEN})
    assert "You lost G8 to BLUE." in match.round([99], red="manipulate G8 as blue")["green"]
    assert "BLUE owns it" in match.round(green="scan G8")["green"]
    assert "RED owns G8, posing as BLUE" in match.round(green="analyze")["green"]
    assert match.sees("green", "G8").owner == "red"


def test_a_mask_goes_when_the_server_is_lost():
    match = Match({"red": RED, "green": GREEN})
    match.round([99], red="manipulate G8 as blue")
    match.round([99], green="acquire G8")
    match.round([99], red="acquire G8")
    assert match.sees("green", "G8").owner == "red"


def test_nobody_believes_a_mask_of_themselves():
    match = Match({"red": RED, "green": GREEN}, players="2")
    assert "You lost G8 to someone." in match.round([99], red="manipulate G8 as green")["green"]
    assert match.points("green") == 3


def test_a_masked_exploit_fools_a_scan_but_not_analyze():
    match = Match({"red": RED, "green": GREEN})
    match.round([99], red="manipulate exploit G8 as blue")
    assert "exploited by BLUE" in match.round(green="scan G8")["green"]
    assert "RED exploits G8, posing as BLUE" in match.round(green="analyze")["green"]


@pytest.mark.parametrize(
    ("orders", "alert"),
    [
        ("acquire G8", "An attack on G8 failed."),
        ("exploit G8", "An intrusion on G8 failed."),
        ("manipulate G8 as blue", "An attack on G8 failed. Traces point to BLUE."),
        ("manipulate G8 from R8 as blue; acquire G8 from Y8", "An attack on G8 failed. Traces point to BLUE and RED."),
    ],
)
def test_a_failed_attack_is_noticed_and_only_analyze_attributes_it(orders, alert):
    match = Match({"red": f"{RED} Y8", "green": GREEN})
    assert match.round([1], red=orders)["green"].endswith(alert)
    assert "RED was behind the" in match.round(green="analyze")["green"]
    assert "your network is clean" in match.round(green="analyze")["green"]


def test_alerts_can_be_turned_off():
    assert "G8" not in Match({"red": RED, "green": GREEN}, alerts=False).round([1], red="acquire G8")["green"]


@pytest.mark.parametrize(("face", "defence"), [(80, 1), (79, 4)])
def test_a_stacked_implant_rolls_first_and_weakens_for_one_round(face, defence):
    match = Match({"red": RED, "green": f"{GREEN}:4"})
    report = match.round([face, 1], red="acquire G8 with implant")
    assert f"acquire G8 from R8: repelled (rolled 1). [1 against {defence}" in report["control"]
    assert match.state.nodes["G8"].strength == 4


def test_an_implant_weakens_attacks_from_its_target_unseen_until_a_scan():
    match = Match({"red": RED, "green": f"{GREEN}:4"})
    report = match.round([99, 1], red="implant G8", green="acquire R8")
    assert "acquire R8 from G8: repelled (rolled 1). [1 against 1" in report["control"]
    assert "implant" not in report["green"]
    assert "an implant was aimed at it" in match.round(green="scan G8")["green"]


def test_an_implant_helps_the_deny_that_it_is_stacked_on():
    match = Match({"red": RED, "green": f"{GREEN}:4"})
    match.round([80, 50], red="deny G8 with implant")
    assert match.state.nodes["G8"].denied


def test_deny_destroys_for_good_and_stops_the_rounds_later_orders():
    match = Match({"red": RED, "blue": "B1 B3 B6 B8", "green": GREEN})
    report = match.round([50], red="deny G8", blue="acquire G8", green="acquire Y8; expel G8")
    assert "the server is destroyed" in report["blue"]
    assert all(words in report["green"] for words in ("its source was destroyed", "G8 was destroyed by RED"))
    assert match.owner("Y8") is None
    assert "G8 is destroyed" in match.refused("red", "acquire G8")
    assert match.sees("yellow", "G8") is None


def test_a_player_whose_1_and_2_are_denied_is_out():
    match = Match({"red": "R1 R3 R6 R8 G8 G6 G7 G3 G5", "green": sheet("G1 G2 Y4", exploits="R3")})
    match.round([99, 99], red="deny G1 G2")
    assert "green" not in match.state.standing
    assert (match.owner("Y4"), match.state.nodes["R3"].exploits) == (None, [])
    assert "out of the game" in match.refused("green", "research offence")
    assert [notice.to for notice in match.heard if notice.kind == "out"] == ["room:engagement"]


def test_with_rebuilding_a_walled_in_player_stays_and_can_afford_to_rebuild():
    match = Match({"red": "R1 R3 R6 R8 G8 G6 G7 G3 G5", "green": "G1 G2"}, rebuilding=True)
    match.round([99, 99], red="deny G1 G2")
    assert "only in your own domain" in match.refused("red", "rebuild G1")
    assert "3 of 3 points spent" in match.say("green", "rebuild G1")
    match.round()
    assert (match.owner("G1"), match.points("green")) == ("green", 1)


def held_to_ransom(**options):
    match = Match({"red": AT_GREENS_BASE, "green": "G1 G3 G4"}, **options)
    assert "Ransomware has been planted" in match.round([50], red="implant G0")["green"]
    return match


def test_ransomware_locks_a_side_for_five_rounds():
    match = held_to_ransom()
    for _ in range(5):
        assert "Ransomware locks your network through round 6" in match.refused("green", "secure G1")
        report = match.round()
        assert match.points("red") == 8
    assert "has run out" in report["green"]
    assert "secure G1" in match.say("green", "secure G1")


def test_paying_gives_the_rounds_points_to_the_attacker_and_frees_the_base():
    match = held_to_ransom()
    match.round(green="pay")
    assert (match.points("red"), match.state.ransoms) == (8 + 3, {})
    assert "Nobody holds your base" in match.refused("green", "pay")


@pytest.mark.parametrize(("face", "locked"), [(50, False), (49, True)])
def test_ransomware_can_be_expelled_once_a_round(face, locked):
    match = held_to_ransom()
    match.state.players["green"].points = 9
    match.say("green", "expel base")
    assert "already" in match.refused("green", "expel G0")
    match.round([face])
    assert bool(match.state.ransoms) == locked


def test_an_expel_in_the_round_of_the_implant_does_not_remove_it():
    match = Match({"red": AT_GREENS_BASE, "green": "G1"})
    match.round([99, 99], red="implant G0", green="expel G0")
    assert "green" in match.state.ransoms


def test_a_failed_implant_on_a_base_cannot_be_repeated_next_round():
    match = Match({"red": AT_GREENS_BASE, "green": "G1"})
    match.round([49], red="implant G0")
    assert "failed last round" in match.refused("red", "implant G0")
    match.round()
    assert "implant G0" in match.say("red", "implant G0")


def test_one_base_is_held_by_one_side_at_a_time():
    match = Match({"red": AT_GREENS_BASE, "yellow": "Y2 G1"})
    match.round([60, 70], red="implant G0", yellow="implant G0", points=9)
    assert match.state.ransoms["green"].side == "yellow"
    match.round(points=9)
    assert "other ransomware is there" in match.round(red="implant G0")["red"]


def test_support_adds_strength_and_shows_when_the_attack_fails():
    match = Match({"red": RED, "blue": "B1 B3 B6 B8:3", "green": GREEN}, support=True)
    report = match.round([19], red="acquire G8", blue="support G8 for red")
    assert "4 against 1, needed 20" in report["control"]
    assert "supported by BLUE" in report["red"]
    assert "Traces point to BLUE." in report["green"]


def test_only_an_ally_hears_how_a_supported_attack_went():
    def report(red, dice, allied):
        match = Match({"red": RED, "blue": "B1 B3 B6 B8", "green": GREEN}, support=True, alliances=True)
        for side, other in (("red", "blue"), ("blue", "red")) if allied else ():
            match.say(side, f"ally {other}")
        return match.round(dice, red=red, blue="support G8 for red")["blue"]

    assert report("acquire G8", [99], allied=False) == report("secure R1", [], allied=False)
    assert "the attack succeeded" in report("acquire G8", [99], allied=True)
    assert "no such attack" in report("secure R1", [], allied=True)


def test_a_side_can_support_its_own_attack_but_no_defence():
    match = Match({"red": "R1 R3:2 R6:3", "green": "R4"}, support=True)
    assert "yours already" in match.refused("red", "support R3")
    assert "84%" in match.say("red", "deny R4 from R3; support R4")
    assert "5 against 1" in match.round([1])["control"]
