"""Each way in which an action can go, as the review tells it."""

from tests.engine.rules.iwx import games
from tests.reviews import figure, review_of


async def actions(table, viewer="control"):
    return {(one["turn"], one["label"]): one for one in (await review_of(table, viewer))["actions"]}


async def first(table, viewer="control"):
    return (await actions(table, viewer))[1, "BLUE 1"]


async def test_an_action_has_its_plan_arguments_scores_roll_and_narration(table):
    await table.play(games.rebutting() + "ray: argue Nobody listens.\nray: argue We jam it.\nwait 4m")
    await table.play("bob: argue The mayor speaks.\nwait 1m\njo: strike rebuttal 2\njo: question Which mayor?")
    await table.play("bob: reply Ferro.\nerin: score 4 2 -1\njo: score 7 2 0\nerin: announce modifier=-1")
    await table.play("dice 6 5 4\nbob: roll\nerin: narrate The road is empty.")
    action = await first(table)
    assert (action["title"], action["presenter"], action["plan"]) == (
        "Clear the road",
        "bob",
        {"Location": "Coast road"},
    )
    assert [(one["kind"], one["author"], one["text"], one["note"][:6]) for one in action["arguments"]] == [
        *(("reason", "", reason, "") for reason in ("one", "two", "three")),
        ("rebuttal", "ray", "Nobody listens.", ""),
        ("rebuttal", "ray", "We jam it.", "Struck"),
        ("counter", "bob", "The mayor speaks.", ""),
        ("question", "jo", "Which mayor?", ""),
        ("reply", "bob", "Ferro.", ""),
    ]
    assert action["scores"]["rows"] == [["erin", 4, 2, -1], ["jo", 7, 2, 0], ["Median", 6, 2, 0]]
    assert (action["target"], action["chance"], action["result"]) == (11, 0.375, "full success")
    assert action["roll"] == "6 + 5 + 4 − 1 (modifier) = 14"
    assert action["narration"] == ["The road is empty."]
    assert await first(table, "red") == {**action, "scores": None}


async def test_a_correction_takes_the_place_of_what_it_corrects(table):
    await table.play(games.narrating() + "erin: narrate It wroks.\nerin: correct narration='It fails.' difficulty=9")
    action = await first(table)
    assert (action["target"], action["result"], action["narration"]) == (13, "failure", ["It fails."])
    assert action["notes"] == ["The target was corrected from 8."]
    assert figure(await review_of(table), "luck")["BLUE"]["Actual"] == 0


async def test_an_undone_roll_is_listed_but_does_not_count(table):
    await table.play(games.narrating() + "erin: undo\ndice 1 1 2\nbob: roll")
    review = await review_of(table)
    assert [(roll["dice"], roll["undone"]) for roll in review["rolls"][-2:]] == [([4, 4, 2], True), ([1, 1, 2], False)]
    assert [(action["total"], action["success"]) for action in review["actions"]] == [(4, False)]


async def test_a_reroll_is_a_success_but_not_luck(table):
    await table.play(games.rolling("rerolls=game") + "dice 1 2 2 6 6 1\nbob: roll\nbob: reroll")
    action, luck = await first(table), figure(await review_of(table), "luck")["BLUE"]
    assert (action["total"], action["notes"]) == (13, ["A reroll. The first roll was 5: failure."])
    assert (luck["Expected"], luck["Actual"], luck["In all"]) == (0.8, 0, 1)


async def test_head_to_head_each_action_has_its_own_throw(table):
    await table.play(
        games.approval()
        + "sam: approve B1\nerin: approve R1\nerin: oppose B1 R1\nerin: order B1\nerin: next\nerin: next"
    )
    assert list(await actions(table)) == [(1, "BLUE 1")]
    await table.play("wait 40m\nerin: score blue=1 red=3\nerin: announce\ndice 1 2 3 4 4 4\nbob: roll\nrita: roll")
    blue, red = (await actions(table, "blue")).values()
    assert (blue["rival"], blue["total"], blue["result"]) == ("RED 1", 7, "failure")
    assert (red["roll"], red["result"]) == ("4 + 4 + 4 + 3 (modifier) = 15, against 7", "full success")


async def test_a_concealed_result_is_controls_until_the_end(table):
    await table.play(games.rolling() + "erin: cover\ndice 6 6 1\nbob: roll\nerin: uncover conceal=yes")
    assert (await first(table))["total"] == 13
    hidden = await review_of(table, "blue")
    assert [(action["result"], action["total"]) for action in hidden["actions"]] == [("result hidden", None)]
    assert "Luck against skill" not in str(hidden)
    await table.play("erin: end")
    assert (await first(table, "blue"))["result"] == "full success"


async def test_a_delayed_roll_counts_once_and_in_the_turn_when_it_was_made(table):
    await table.play(games.rolling() + "erin: delay\nerin: next\nerin: next skip=yes\n" + "erin: next\n" * 5)
    await table.play("dice 6 6 6\nbob: roll")
    review = await review_of(table)
    assert [(one["turn"], one["presenter"], one["result"]) for one in review["actions"]] == [
        (1, "bob", "held for turn 2"),
        (1, "rita", "passed over"),
        (2, "bob", "full success"),
    ]
    assert figure(review, "luck")["BLUE"]["Actions"] == figure(review, "speakers")["bob"]["Presented"] == 1


async def test_what_was_resolved_in_private_or_rejected_stays_with_its_side(table):
    await table.play(
        games.approval() + "sam: approve B1\nerin: reject R1 Too vague.\ndice 5 5 5\nerin: resolve B1 target=11"
    )
    blue, red = await review_of(table, "blue"), await review_of(table, "red")
    assert [(one["label"], one["title"], one["chance"], one["success"]) for one in blue["actions"]] == [
        ("B1", "Clear the road", 0.5, True)
    ]
    unheard = figure(red, "not-presented")[1]
    assert (unheard["Title"], unheard["Standing"], unheard["The S3's reason"]) == (
        "Poisoned well",
        "rejected",
        "Too vague.",
    )
    assert "Poisoned" not in str(blue)
    assert "Clear the road" not in str(red)


async def test_questions_are_listed_with_their_answers(table):
    await table.play(games.planning() + "bob: ask Is the ford passable?\nerin: answer BQ1 On foot.")
    asked = figure(await review_of(table, "blue"), "questions")[1]
    assert (asked["Asked by"], asked["Question"], asked["Answer"]) == ("bob", "Is the ford passable?", "On foot.")
