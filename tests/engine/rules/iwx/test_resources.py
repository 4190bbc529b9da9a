"""Steps 2 and 3: capabilities, higher echelons, battle drills, and actions that come back."""

import pytest

from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import Match, rule

TO_STEP_2 = "erin: next\nerin: next\n"


@rule("2.3.4")
def test_the_s3_sees_a_double_booking():
    game = Match(games.planning() + 'bob: propose title=One uses="leaflets, public affairs"')
    heard = game.play('bea: propose title=Two capabilities="Leaflets and Public affairs"')
    assert "Leaflets: double-booked with B1" in heard.to("room:control").text
    assert "Public affairs: double" not in heard.text, "there are two of those"
    assert "no capability called" in game.refused("rita: propose title=Three uses=Leaflets")


def test_a_loss_carries_forward_until_its_turn():
    game = Match(games.planning())
    heard = game.play("erin: lose blue Leaflets turns=1\nerin: lose blue Local radio")
    assert not heard.to("room:red", "room:engagement")
    assert "Leaflets (lost, back in turn 3)" in game.play("erin: next\n" * 4).kind("brief").text
    assert "lost the use" in game.refused("bob: propose title=Drop uses=Leaflets")
    game.play("erin: next\n" * 5 + "bob: propose title=Drop uses=Leaflets")
    assert "lost the use" in game.refused("bob: use B1 Local radio")
    game.play("erin: restore blue Local radio\nbob: use B1 Local radio")


@rule("2.3.2", "2.3.3.1", "2.3.4.1")
def test_the_checklist_has_eight_points_each_given_or_missing_and_go_or_no_go():
    game = Match(games.approval())
    heard = game.play("sam: checklist B1 2 8")
    assert "7. Assessment: missing\n8. Three reasons: given, no-go" in heard.to("room:control").text
    assert "No-go: effect; three reasons" in heard.to("room:blue").kind("checklist").text
    game.play("sam: approve B1")


@rule("2.3.4.2")
@pytest.mark.parametrize(
    ("asked", "target", "modifier"),
    [("likely", 7, 0), ("uncertain slow=yes", 10, 2), ("unlikely duress=yes", 14, -1), ("target=12 modifier=1", 12, 1)],
)
def test_table_2(asked, target, modifier):
    heard = Match(games.approval()).play(f"dice 4 4 3\nsam: echelon B1 {asked}")
    (roll,) = heard.kind("echelon").data
    assert (roll["target"], roll["modifier"], roll["granted"]) == (target, modifier, 11 + modifier >= target)
    assert [data["verdict"] for data in heard.kind("verdict").data] == ([] if roll["granted"] else ["deferred"])
    assert not heard.to("room:red", "room:engagement")


@rule("2.3.4.2")
@pytest.mark.parametrize(("dice", "modifier"), [("3 3 2", 2), ("3 2 2", -3)])
def test_a_request_that_was_refused_before_is_modified_by_how_narrowly(dice, modifier):
    game = Match(games.approval() + f"dice {dice}\nsam: echelon B1 uncertain\n" + "erin: next\n" * 5)
    assert game.play("sam: echelon B1 uncertain").kind("echelon").data[0]["modifier"] == modifier


@rule("2.2.4c", "2.3.7")
def test_without_step_3_the_first_actions_go_in_and_echelons_are_asked_in_step_2():
    game = Match(games.planning("step3=no") + "".join(f"bob: propose {title}\n" for title in "WXYZ"))
    game.play("dice 1 1 1\nsam: echelon B1 likely")
    heard = game.play("erin: next")
    assert game.status("erin")["step"] == 4
    verdicts = [(data["id"], data["verdict"]) for data in heard.kind("verdict").data]
    assert verdicts == [("B2", "approved"), ("B3", "approved"), ("B4", "deferred")]
    assert "@bea: B2 goes to the engagement room.\nBy the rotation" in heard.text


@rule("2.2.5.1")
def test_only_a_verified_drill_can_be_cited_and_by_one_rebuttal():
    game = Match(games.rebutting() + 'rita: drill trigger="They broadcast" response="We jam it"')
    assert "not a verified drill" in game.refused("rita: argue drill=RD2 We will jam it")
    assert "RED's S3" in game.refused("sam: verify RD2")
    assert game.refused("rita: argue drill=BD1 Ours") == game.refused("rita: argue drill=BD9 Ours")
    heard = game.play("erin: verify RD2\nrita: argue drill=RD2 We will jam it")
    assert "Verified battle drill: They broadcast → We jam it" in heard.to("room:engagement").text
    assert "Only one" in game.refused("rita: argue drill=RD1 And more")
    assert "verified battle drill" in game.refused("jo: strike rebuttal 1")


@rule("2.2.3.1.4", "2.2.3.1.5", "2.3.3")
def test_a_continuing_action_keeps_its_presenter_and_comes_first():
    game = Match(games.results() + TO_STEP_2 + "bea: propose New\nbea: continue B1\nray: repeat R1")
    assert "rule on B1 and B2" in game.play("erin: next").text
    game.play("sam: approve B2\nsam: approve B1\nerin: approve R1\nerin: next")
    (first,) = game.play("erin: next").kind("presentation")
    assert (first.data["title"], first.data["presenter"]) == ("Clear the road", "bob")
    assert "Continuing. Last time: full success" in first.text
    (second,) = game.play("erin: next skip=yes").kind("presentation")
    assert (second.data["presenter"], second.data["ongoing"]) == ("rita", False)


@rule("2.1.2.1a", "2.2.3.1.1a")
def test_continuing_actions_can_be_outside_the_cap():
    back = TO_STEP_2 + "bea: propose New\nbob: continue B1\nerin: next\nsam: approve B2\n"
    assert "cap of 1" in Match(games.results("actions=1") + back).refused("sam: approve B1")
    game = Match(games.results("actions=1 free-continuing=yes") + back)
    assert game.play("sam: approve B1").kind("verdict").data[0]["verdict"] == "approved"


@rule("2.4.3.10")
def test_a_continuing_success_may_go_on_with_no_roll_once_it_is_rebutted():
    back = "bob: continue B1\nrita: continue R1\nerin: next\nsam: approve B1\nerin: approve R1\nerin: order B1\n"
    game = Match(games.results() + TO_STEP_2 + back + "erin: next\nerin: next")
    assert "once it has been rebutted" in game.refused("erin: sustain")
    (outcome,) = game.play("wait 11m\nerin: sustain").kind("outcome").data
    assert (outcome["dice"], outcome["level"]) == ([], "full")
    game.play("erin: next\nwait 11m")
    assert "succeeded last time" in game.refused("erin: sustain")


@rule("2.3.4c")
def test_a_verdict_and_its_remark_are_on_the_record():
    game = Match(games.approval() + "sam: defer B1 Who drives the truck?")
    assert "Who drives the truck?" in game.play("erin: log").text
    assert "truck" not in game.play("rita: log").text
