import pytest

from bot.host.messages import press_payload
from renderers.text import card_text
from tests.engine.parts.facilitated.games import look
from tests.engine.rules.matrix.games import ARGUE, HERE, cable, successes
from tests.reviews import review_of


async def test_the_example_plays_and_each_result_is_one_outcome_for_everyone(table):
    heard = await table.play((HERE / "matrix.wc").read_text().replace("attach=", f"attach={HERE}/"))
    outcomes = heard.kind("outcome")
    assert [(one.to, one.data["success"], one.data.get("dice")) for one in outcomes] == [
        ("room:engagement", True, [3, 3]),
        ("room:engagement", False, [31]),
        ("room:engagement", True, None),
    ]
    assert [data["target"] for data in heard.kind("target").data] == [6, 30]
    assert heard.kind("status").data[0]["turn"] == 2
    assert len([one for one in heard.to("room:engagement") if one.text.startswith("Argument 1") and not one.edit]) == 1
    for words in ("emergency fund is full", "harbour office", "a week to ship", "6 or more", "It succeeds"):
        assert words in outcomes[0].text
    (story,) = heard.kind("narration")
    assert story.edit and story.text.startswith("Argument 1") and "by Friday" in story.text
    actions = (await review_of(table, "fleet"))["actions"]
    assert "by Friday" in actions[0]["narration"][0]
    assert [(one["result"], len(one["arguments"])) for one in actions] == [
        ("success", 3),
        ("failure", 1),
        ("success", 1),
    ]


async def test_a_struck_reason_counts_for_nothing_and_a_doubled_one_twice_even_after_the_odds_are_posted(table):
    heard = await table.play(
        f"{cable()}{ARGUE}\noli: con Too slow\numa: weigh 2 strike\numa: announce\numa: weigh 1 twice"
    )
    assert [data["target"] for data in heard.kind("target").data] == [6, 5]
    assert "closed" in await table.refused("fay: con Too late")
    assert "no reason 9" in await table.refused("uma: weigh 9 strike")


@pytest.mark.parametrize(
    ("verb", "dice", "words"), [("pro", "1 1", "fails, and badly"), ("con", "6 6", "beyond all hope")]
)
async def test_a_natural_two_always_fails_and_a_twelve_always_succeeds(table, verb, dice, words):
    reasons = "\n".join(f"oli: {verb} Reason {letter}" for letter in "abcdefgh")
    heard = await table.play(f"{cable()}{ARGUE}\n{reasons}\numa: announce\ndice {dice}\nida: roll")
    assert successes(heard) == [verb == "con"] and words in heard.kind("outcome").text


async def test_a_change_of_method_lasts_for_one_argument(table):
    await table.play(f"{cable()}{ARGUE}\numa: announce method=vote")
    assert "more for than against" in (await table.play("ida: rules methods")).text
    assert "no vote" in await table.refused("ida: ballot yes")
    heard = await table.play("oli: ballot yes\nfay: ballot no\numa: next\noli: propose Divers go down\numa: announce")
    assert successes(heard) == [False] and "dice" not in heard.kind("outcome").data[0]
    assert heard.kind("target").data[0]["target"] == 7


async def test_announce_reveals_the_estimates_sooner_and_a_leavers_does_not_count(table):
    script = f"{cable('method=estimate')}{ARGUE}\nida: estimate 10\nida: estimate 90%\nfay: estimate 10\nfay: leave"
    assert not (await table.play(script)).kind("target")
    assert (await table.play("uma: announce")).kind("target").data[0]["target"] == 90


async def test_an_estimate_does_not_follow_its_owner_to_another_side(table):
    await table.play(f"{cable('method=estimate')}{ARGUE}\nida: estimate 90\nfay: estimate 10\numa: assign fay island")
    assert (await table.play("uma: announce")).kind("target").data[0]["target"] == 90


async def test_a_replacement_inherits_the_sealed_answer_and_the_roll(table):
    await table.play(f"{cable('method=estimate')}{ARGUE}\nida: estimate 70\numa: replace ida ivy")
    heard = await table.play("oli: estimate 70\nfay: estimate 10\ndice 70\nivy: roll")
    assert "ivy 70%" in heard.text and successes(heard) == [True]


async def test_only_the_side_that_argues_rolls_and_next_does_not_pass_over_an_open_argument(table):
    await table.play(f"{cable()}{ARGUE}\numa: announce")
    assert "The dice are with Island council" in await table.refused("oli: roll")
    assert "Only control" in await table.refused("ida: roll dice=6,6")
    assert "no result yet" in await table.refused("uma: next")
    heard = await table.play("uma: next skip=yes")
    assert not heard.kind("outcome") and (await table.status("fay"))["waiting_for"] == ["oli"]


async def test_the_umpire_can_name_the_side_and_correct_a_result(table):
    await table.play(f"{cable('method=umpire chits=yes')}{ARGUE}\numa: announce")
    assert "from Island council" in await table.refused("uma: adjudicate fleet success")
    heard = await table.play("uma: adjudicate island failure No stock.\numa: adjudicate success Failure was a slip.")
    assert successes(heard) == [False, True] and "Failure was a slip." in heard.text
    assert (await look(table)).state.chits == {"island": 0}


async def test_an_argument_out_of_turn_is_declined_and_kept(table):
    await table.play(cable())
    heard = await table.attempt("oli: propose Divers go down reason=Shallow")
    assert "not your turn" in heard.kind("refusal").text and not heard.to("room:engagement")
    await table.play("ida: pass")
    form = (await table.press("oli", (await table.buttons("oli"))["Make our argument"])).form.form
    assert (form.values["title"], form.values["reason"]) == (["Divers go down"], ["Shallow"])


async def test_rewording_keeps_the_other_sides_reasons_and_voids_the_sealed_answers(table):
    await table.play(f"{cable('method=vote')}{ARGUE}\noli: con Too slow\noli: ballot yes")
    heard = await table.play("ida: edit The island gets everything\nfay: ballot yes")
    assert "Too slow" in heard.text and "We can pay" in heard.text and not heard.kind("outcome")
    assert successes(await table.play("oli: ballot no")) == [False]


async def test_undo_takes_back_a_roll(table):
    await table.play(f"{cable('chits=yes')}{ARGUE}\numa: announce\ndice 1 2\nida: roll\numa: undo")
    assert (await look(table)).state.chits == {}
    assert successes(await table.play("dice 5 5\nida: roll")) == [True]
    assert [one["result"] for one in (await review_of(table))["actions"]] == ["success"]


async def test_control_speaks_for_an_empty_side_and_a_side_added_in_play_gets_the_floor(table):
    await table.play(f"{cable()}oli: leave\nfay: leave\numa: propose Nets are hauled side=fleet\numa: add-side Press")
    heard = await table.play("uma: assign pia press\nida: pass\numa: announce\ndice 6 5\numa: roll\numa: next")
    assert heard.kind("outcome").data[0]["side"] == "fleet"
    assert (await table.status("ida"))["waiting_for"] == ["pia"]


async def test_a_live_clock_passes_the_floor_but_never_decides_for_the_umpire(table):
    heard = await table.play(f"{cable('clock=2m')}wait 2m\noli: propose Divers go down\nwait 1h")
    assert "No argument from Island council" in heard.text and not heard.kind("outcome", "target")
    assert (await table.status("uma"))["waiting_for"] == ["uma"]


async def test_the_umpire_is_called_in_one_line_and_the_panel_alone_has_the_buttons(table):
    call = (await table.play(f"{cable()}{ARGUE}")).kind("umpire")[-1]
    assert "settle argument 1" in call.text and "Terminals" not in call.text and "Close the reasons" not in call.text
    assert "Close the reasons" in await table.buttons("uma")


async def test_the_panel_keeps_what_follows_from_a_result_until_there_is_one(table):
    later = {"Fights and more", "Change the game"}
    await table.play(f"{cable()}{ARGUE}")
    assert not later & set(await table.buttons("uma"))
    await table.play("uma: adjudicate success")
    assert later <= set(await table.buttons("uma"))


async def test_the_question_before_the_end_says_what_it_reveals_and_skips_and_can_be_declined(table):
    await table.play(cable())
    name = (await look(table)).table.name
    (question,) = (await table.host.reception.typed(table.origin("uma"), "end none")).replies
    for words in (name, "reads out the secret objectives", "the judging"):
        assert words in card_text(question.notice.card)
    no = press_payload(question.table_id, question.notice.card.buttons[-1])
    (answer,) = (await table.press("uma", no)).replies
    assert "stays as it is" in card_text(answer.notice.card) and answer.notice.key
    assert (await look(table)).game.stage == "running"


async def test_a_secret_argument_that_is_read_out_at_the_end_is_among_the_reviews_actions(table):
    await table.play(f'{cable()}ida: propose "A spy lands" secret=yes\numa: end')
    (action,) = (await review_of(table, "fleet"))["actions"]
    assert (action["title"], action["result"], action["turn"]) == ("A spy lands", "never triggered", 1)
