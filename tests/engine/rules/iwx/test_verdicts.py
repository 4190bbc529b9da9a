import pytest

from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import rule

NEXT_TURN_STEP_3 = "erin: next\n" * 5


async def test_an_s3_rules_only_on_their_own_side_and_only_in_step_3(table):
    await table.play(games.planning() + "bob: propose A\nrita: propose B")
    assert "step 3" in await table.refused("sam: approve B1")
    await table.play("erin: next")
    assert "RED's S3" in await table.refused("sam: approve R1")
    assert "S3" in await table.refused("bob: approve B1")
    assert "S3" in await table.refused("jo: approve B1")


@pytest.mark.parametrize(
    ("command", "verdict", "words"),
    [
        ("approve B1", "approved", "approved"),
        ("approve B1 adjust=Use the radio", "approved", "Use the radio"),
        ("defer B1 Too soon", "deferred", "Too soon"),
        ("reject B1 Unlawful", "rejected", "Unlawful"),
    ],
)
@rule("2.3", "2.3.1", "2.3.4.3", "2.3.5")
async def test_the_four_verdicts_go_to_the_team_alone(table, command, verdict, words):
    await table.play(games.approval())
    heard = await table.play(f"sam: {command}")
    assert heard.kind("verdict")[0].data["verdict"] == verdict
    assert words in heard.to("room:blue").text
    assert not heard.to("room:red", "room:engagement")


async def test_an_adjustment_to_be_confirmed_is_not_yet_an_approval(table):
    await table.play(games.approval() + "sam: approve B1 confirm=yes adjust=Shorter")
    assert (await table.play("erin: next")).to("room:blue").kind("verdict").data[0]["verdict"] == "deferred"


async def test_approving_past_the_cap_is_refused(table):
    await table.play(games.approval("actions=1") + "bea: propose Second\nsam: approve B1")
    assert "cap of 1 action" in await table.refused("sam: approve B2")
    await table.play("sam: defer B1\nsam: approve B2")


@rule("2.2.3.1.2")
async def test_nobody_presents_again_until_every_teammate_has(table):
    await table.play(games.approval("actions=3") + "bob: propose Again\nbea: propose Mine\nsam: approve B1")
    assert "bea must present" in await table.refused("sam: approve B2")
    await table.play("sam: approve B3\nsam: approve B2")


@rule("2.2.3.1.6")
async def test_the_rotation_runs_across_turns_and_a_deferred_action_keeps_its_place(table):
    await table.play(games.approval() + "sam: defer B1\n" + NEXT_TURN_STEP_3 + "bob: propose Again")
    assert "bea must present" in await table.refused("sam: approve B2")
    await table.play("sam: approve B1")


@pytest.mark.parametrize(("fix", "words"), [("waive=yes", "waived"), ("presenter=bea", "bea now presents")])
async def test_the_s3_can_waive_the_rotation_or_change_the_presenter_on_the_record(table, fix, words):
    await table.play(games.approval() + f"bob: propose Again\nsam: approve B1\nsam: approve B2 {fix}")
    assert words in (await table.play("bea: log")).text


async def test_a_newcomer_counts_from_when_they_joined(table):
    await table.play(games.approval("actions=5") + "bea: propose Two\nsam: approve B1\nsam: approve B2")
    await table.play("erin: assign ned blue\nbob: propose Three\nbob: propose Four\nsam: approve B3")
    assert "bea and ned must present" in await table.refused("sam: approve B4")


async def test_a_replacement_inherits_drafts_and_the_place_in_the_rotation(table):
    await table.play(games.approval() + "sam: approve B1")
    assert "Presenter: ned" in (await table.play("erin: replace bob ned\nned: propose Again")).to("room:blue")[0].text
    assert "bea must present before ned" in await table.refused("sam: approve B2")


async def test_actions_with_no_verdict_are_deferred_and_come_back(table):
    await table.play(games.approval())
    assert [data["verdict"] for data in (await table.play("erin: next")).kind("verdict").data] == ["deferred"] * 2
    await table.play("erin: next\n" * 4 + "sam: approve B1")


async def order_of(table, count):
    heard = await table.play("erin: next skip=yes\n" * count)
    return [(data["action"], data["title"]) for data in heard.kind("presentation").data]


@rule("2.4.3.2")
async def test_the_side_with_more_actions_goes_first_with_no_roll_off(table):
    heard = await table.play(
        games.approval() + "ray: propose Decoy\nerin: approve R2\nerin: approve R1\nsam: approve B1\nerin: next"
    )
    assert not heard.kind("roll-off")
    assert await order_of(table, 3) == [("RED 1", "Decoy"), ("BLUE 1", "Clear the road"), ("RED 2", "Poisoned well")]


@rule("2.4.3.2")
async def test_a_tied_roll_off_is_thrown_again_and_only_the_winner_chooses(table):
    heard = await table.play(
        games.approval() + "sam: approve B1\nerin: approve R1\ndice 1 2 3 2 2 2 1 1 1 6 1 1\nerin: next"
    )
    assert heard.kind("roll-off").data == [{"winner": "red"}]
    assert "theirs" in await table.refused("bob: choose first")
    await table.play("ray: choose second")
    await table.refused("rita: choose first")
    assert [label for label, _ in await order_of(table, 2)] == ["BLUE 1", "RED 1"]


async def test_the_lead_can_set_the_order(table):
    await table.play(
        games.approval() + "sam: approve B1\nerin: approve R1\nerin: order R1\ndice 6 6 6 1 1 1\nerin: next"
    )
    assert [label for label, _ in await order_of(table, 2)] == ["RED 1", "BLUE 1"]


async def test_the_lead_can_correct_a_verdict_in_step_4(table):
    await table.play(games.approval() + "sam: reject B1\nerin: approve R1\nerin: next")
    await table.refused("sam: approve B1")
    await table.play("erin: approve B1\nerin: defer R1")
    assert await order_of(table, 2) == [("BLUE 1", "Clear the road")]
