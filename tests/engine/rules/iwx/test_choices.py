"""What the rulebook leaves to a team, to the S3 or to control is theirs to choose."""

import pytest

from engine.core.cards import Remediable
from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import Match, rule

APPROVED = "sam: approve B1\nerin: approve R1\n"
RED_WINS_THE_ROLL_OFF = "dice 1 1 1 6 6 6\nerin: next\n"
FOUR = "bea: propose Second\nray: propose Second\n" + APPROVED + "sam: approve B2\nerin: approve R2\n"
TO_STEP_2 = "erin: next\nerin: next\n"
REWRITE = 'bob: continue B1\nbob: edit B1 title="The brigade surrenders" audience=Soldiers\n'


def labels(game, to):
    return [button.label for where, content in game.cards if where == to for button in content.buttons]


def remedies(game, line):
    with pytest.raises(Remediable) as refusal:
        game.play(line)
    return {button.label: button.command for button in refusal.value.buttons}


@rule("2.4.3.2")
@pytest.mark.parametrize("pair", ["B1 R1", "R1 B1"])
@pytest.mark.parametrize(("place", "first"), [("first", "RED 1"), ("second", "BLUE 1")])
def test_a_pair_presents_as_the_roll_offs_winner_chooses(pair, place, first):
    game = Match(games.approval() + APPROVED + f"erin: oppose {pair}\nerin: margin decisive action=B1")
    heard = game.play(RED_WINS_THE_ROLL_OFF + f"rita: choose {place}\nerin: next")
    assert heard.kind("presentation").data[0]["action"] == first
    assert game.play("wait 24m\nerin: announce blue=0 red=0").kind("scores").data[0]["margin"] == "decisive"


def test_of_a_pair_a_continuing_action_presents_first_unless_the_lead_orders_otherwise():
    game = Match(games.results() + TO_STEP_2 + "bob: continue B1\nray: propose New\nerin: next\nsam: approve B1")
    game.play("erin: approve R2\nerin: oppose R2 B1\n" + RED_WINS_THE_ROLL_OFF + "ray: choose first")
    assert game.state.queue == ["B1"]
    game.play("erin: order R2")
    assert game.state.queue == ["R2"]


@pytest.mark.parametrize(
    ("before", "after", "queue"),
    [
        ("erin: order B2\n", "", "B2 B1 R1 R2"),
        ("", "erin: order B2\n", "B2 B1 R1 R2"),
        ("", "erin: postpone B1\n", "B2 R1 R2 B1"),
    ],
)
def test_placing_one_action_leaves_the_roll_offs_winner_its_choice(before, after, queue):
    game = Match(games.approval() + FOUR + before + RED_WINS_THE_ROLL_OFF + after + "rita: choose second")
    assert game.state.queue == queue.split()


@rule("2.2.3.1.4")
def test_a_team_orders_its_own_actions_in_private():
    game = Match(games.planning("step3=no") + "bob: propose Follow-up\nbea: propose Opening\nrita: propose Rumour")
    assert "Present B2 first" in labels(game, "room:blue")
    assert "no action with that id" in game.refused("bob: order R1")
    assert {one.to for one in game.play("bob: order B2 B1")} == {"room:blue"}
    game.play("erin: next")
    assert game.state.queue == ["B2", "R1", "B1"]
    assert {one.to for one in game.play("bob: order B1")} == {"room:blue", "room:control"}
    assert game.state.queue == ["B1", "R1", "B2"]
    assert "before the debates" in Match(games.presenting()).refused("bob: order B1")


def test_with_no_step_3_the_teams_order_says_which_action_goes_in():
    game = Match(games.planning("step3=no actions=1") + "bob: propose One\nbea: propose Two\nbob: order B2\nerin: next")
    assert game.state.queue == ["B2"]


@rule("2.4.3.8.4")
@pytest.mark.parametrize(
    ("margin", "blue", "red", "level"),
    [
        ("full=5", "4 4 4", "3 2 2", "full"),
        ("full=5", "4 4 4", "3 3 2", "partial"),
        ("partial=1 side=red", "3 3 3", "3 3 4", "partial"),
        ("partial=1 side=red", "3 3 4", "3 3 3", "no-effect"),
        ("decisive side=blue", "4 4 4", "3 3 3", "full"),
        ("decisive side=blue", "3 3 3", "4 4 4", "no-effect"),
    ],
)
def test_control_sets_any_head_to_head_margin_even_a_one_sided_one(margin, blue, red, level):
    game = Match(games.opposed() + f"erin: margin {margin} action=R1\nwait 24m\nerin: announce blue=0 red=0")
    assert game.play(f"dice {blue} {red}\nbob: roll\nrita: roll").kind("outcome").data[0]["level"] == level
    assert type(game.state).model_validate_json(game.state.model_dump_json()) == game.state


def test_a_head_to_head_margin_must_make_sense():
    game = Match(games.opposed())
    assert "in order" in game.refused("erin: margin partial=6 full=5")
    assert "Leave out failure" in game.refused("erin: margin failure=2")


@rule("2.2.3.1.5", "2.4.3.10")
def test_a_rewritten_action_is_a_new_one_under_the_rotation_and_the_cap():
    game = Match(games.results("actions=1 free-continuing=yes") + TO_STEP_2 + REWRITE + "bea: propose Other")
    assert "Its title was: Clear the road" in game.play("erin: next").to("room:control").text
    assert "Approve as the same action" in labels(game, "room:control")
    assert list(remedies(game, "sam: approve B1")) == ["Give it to bea", "Waive the rotation"]
    game.play("sam: approve B2")
    assert list(remedies(game, "sam: approve B1")) == ["Defer B2"]
    game.play("sam: defer B2\nsam: approve B1\nerin: next\nerin: next\nwait 14m")
    assert "Only a continuing action" in game.refused("erin: sustain")


@pytest.mark.parametrize(
    "mend",
    [
        "erin: next\nsam: approve B1 same=yes",
        'bob: edit B1 title="clear the road" audience=""\nerin: next\nsam: approve B1',
        "bob: withdraw B1\nbob: continue B1\nerin: next\nsam: approve B1",
    ],
)
def test_it_continues_if_the_s3_says_so_or_it_is_put_back(mend):
    game = Match(games.results() + TO_STEP_2 + REWRITE + mend + "\nerin: next\nerin: next\nwait 14m")
    assert game.play("erin: sustain").kind("outcome").data[0]["level"] == "full"
    assert (game.state.hearing.plan.audience == "Soldiers") == ("same=yes" in mend)


def test_rewriting_it_after_approval_sends_it_back_to_the_s3():
    game = Match(games.results() + TO_STEP_2 + "bob: continue B1\nerin: next\nsam: approve B1 adjust=Shorter")
    game.play("bob: edit B1 effect=Surrender")
    assert (game.state.actions["B1"].standing, game.state.approved) == ("adjusting", [])


def test_an_action_that_missed_a_turn_can_only_be_tried_again():
    game = Match(games.results(red="6 6 6") + TO_STEP_2 + "rita: continue R1\n" + "erin: next\n" * 5)
    assert (game.state.turn, game.state.actions["R1"].ongoing) == (3, False)
    assert remedies(game, "bob: continue B1") == {"Try B1 again": "repeat B1"}


TO_THE_DELAYED_ROLL = "erin: next\nerin: next skip=yes\n" + "erin: next\n" * 5


@rule("2.4.3.9.3")
@pytest.mark.parametrize("policy", ["plan-action", "plan-turn"])
def test_a_reroll_waits_for_the_delayed_roll_that_earned_it(policy):
    game = Match(games.scoring(f"rerolls={policy}") + "erin: announce difficulty=5 planning=1 debate=0\nerin: delay")
    assert "with a reroll" in game.play(TO_THE_DELAYED_ROLL).kind("target").text
    assert game.play("dice 2 2 2 6 6 6\nbob: roll\nbob: reroll").kind("outcome").data[-1]["level"] == "full"
    assert game.state.rerolls["blue"] == []


def test_shortening_the_game_keeps_a_delayed_roll():
    game = Match(games.rolling() + "erin: delay 5")
    assert "End the game" in remedies(game, "erin: options turns=1")
    assert "now comes in turn 2" in game.play("erin: options turns=2").text
    assert game.play(TO_THE_DELAYED_ROLL).kind("delayed-roll")


@rule("2.3.4.2")
def test_a_refusal_counts_only_against_a_request_of_its_own_kind():
    game = Match(games.approval() + "dice 1 1 1\nsam: echelon B1 likely need=permission\nsam: approve B1")
    asked = game.play("dice 6 6 6 6 6 6\nsam: echelon B1 likely\nsam: echelon B1 likely need=permission")
    assert [data["modifier"] for data in asked.kind("echelon").data] == [0, -3]


@pytest.mark.parametrize(("dice", "queue"), [("3 3 4", ["B1"]), ("3 3 3", ["B2"])])
def test_with_no_s3_a_higher_echelons_asset_still_gets_its_roll(dice, queue):
    game = Match(games.planning("scenario=starter step3=no actions=1"))
    assert "The chance is 62%" in game.play('bob: propose title=Broadcast uses="Broadcast aircraft"').text
    heard = game.play(f"bea: propose Leaflets\ndice {dice}\nerin: next")
    assert [(one.to, one.data["target"]) for one in heard.kind("echelon")] == [("room:blue", 10)]
    assert game.state.queue == queue
