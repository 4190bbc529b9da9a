"""Step 4's optional rules and exceptions."""

import pytest

from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import Match, rule

PUBLIC = ("room:engagement", "room:blue", "room:red")


def clocks(heard):
    return [(data["phase"], data["seconds"]) for data in heard.kind("clock").data]


@rule("2.4.2", "2.4.3.1", "2.4.3.1a")
def test_step_4_opens_with_the_shared_board_and_the_s2_or_narrator_reorients():
    game = Match(games.approval() + games.CAST + "sam: approve B1")
    heard = game.play("erin: next").to("room:engagement")
    assert "Where things stand" in heard.text
    assert "Engagement board" in heard.kind("board").text
    heard = game.play("ida: narrate The Marines are ashore.\nnat: narrate It is raining.")
    assert [message.text.split("\n")[0] for message in heard] == ["Reorientation"] * 2


@rule("2.4.3a", "2.4.3.3a")
def test_with_a_soft_limit_the_speaker_is_told_and_may_finish():
    game = Match(games.presenting("soft-limit=yes present-time=90s"))
    assert clocks(game.heard) == [("present", 90)]
    heard = game.play("wait 10m")
    assert [data["seconds_left"] for data in heard.kind("warning").data] == [60, 0]
    assert not clocks(heard)
    assert clocks(game.play("bob: done")) == [("prepare-rebuttal", 240)]


@rule("2.4.3.3b")
def test_the_warnings_can_be_turned_off():
    assert not Match(games.scoring("warnings=no")).heard.kind("warning")
    assert Match(games.scoring()).heard.kind("warning")


@rule("2.4.3.4a")
def test_the_merged_six_minutes():
    game = Match(games.presenting("merged=yes") + "wait 5m\nrita: argue At once\nwait 9m")
    assert clocks(game.heard) == [("present", 300), ("rebut", 360), ("prepare-counter", 120), ("counter", 60)]
    assert game.heard.kind("argument").data[0]["text"] == "At once"


@rule("2.4.3.5a")
def test_the_timekeeper_starts_the_next_phase():
    game = Match(games.rebutting() + "erin: assign tim timekeeper")
    assert clocks(game.play("tim: done")) == [("prepare-counter", 120)]


@rule("2.4.3.4", "2.4.3.5")
def test_a_counteraction_and_a_new_point_are_struck():
    game = Match(games.rebutting() + "rita: argue We will shell it\nwait 4m\nbob: argue Also, we have cake")
    assert "Only the judges" in game.refused("rita: strike counter 1")
    assert "has made 1 rebuttal" in game.refused("jo: strike rebuttal 2")
    heard = game.play("sam: strike rebuttal 1\njo: strike counter 1")
    assert [data["why"] for data in heard.to("room:engagement").data] == ["counteraction", "new-point"]
    assert game.play("wait 1m").to("room:control").text.count("(Struck: ") == 2


@rule("2.4.3.7")
def test_a_secret_action_is_debated_openly_as_player_knowledge():
    game = Match(games.approval() + "bob: edit B1 secret=yes\nsam: approve B1\nerin: next")
    assert "RED may argue against it, but may not act" in game.play("erin: next").kind("presentation").text
    assert "knows nothing of BLUE 1" in game.play(games.adjudicated("bob") + "erin: next").to("room:engagement").text


def test_an_action_resolved_in_private_is_known_only_to_its_side():
    game = Match(games.approval() + "sam: approve B1\njo: score 4 2 0 action=B1")
    heard = game.play("dice 6 5 4\nerin: resolve B1\nerin: next\nerin: next")
    (outcome,) = heard.to("room:blue").kind("private-outcome").data
    assert (outcome["target"], outcome["level"]) == (9, "full")
    assert "Clear the road" not in game.heard.to("room:red", "room:engagement").text


@rule("2.3.4.4")
def test_a_draft_sheet_counts_only_once_it_is_handed_in():
    game = Match(games.approval() + "sam: approve B1\njo: score difficulty=6 planning=3 action=B1")
    game.play("erin: next\nerin: next\nwait 14m")
    assert "No scoresheet is in" in game.refused("erin: announce")
    assert game.play("jo: score debate=-1\nerin: announce").kind("target").data[0]["target"] == 11


@rule("1.1.3", "2.4.3.8")
@pytest.mark.parametrize(
    ("answers", "plan", "target"),
    [
        ("leaning=inclined change=none means=ample debate=presenter-clearly", "yes", 3),
        ("leaning=open change=costly means=adequate", "yes", 9),
        ("leaning=opposed change=dangerous means=poor debate=rebuttal-clearly", "no", 20),
    ],
)
def test_the_guided_sheet_spans_the_whole_scale(answers, plan, target):
    planning = " ".join(f"{point}={plan}" for point in ("audience", "objective", "execution", "products"))
    heard = Match(games.scoring("sheets=guided")).play(f"jo: guided {answers} {planning}\nerin: announce")
    assert heard.kind("target").data[0]["target"] == target


@rule("2.4.2a", "2.4.3.8a", "3.3a")
def test_judges_ask_and_green_observes_and_may_sit_on_the_panel():
    game = Match(games.scoring() + games.CAST + "erin: assign gus judge")
    assert "No question" in game.refused("bob: reply Unasked")
    heard = game.play("jo: question Who prints them?\nbea: reply The ship.\ngus: observe They trust the radio.")
    assert [message.kind for message in heard.to("room:engagement")] == ["question", "asked", "reply", "observation"]
    assert "for GREEN" in heard.text
    heard = game.play("gus: score 9 2 0\njo: score 1 2 0\nerin: score 5 2 0\nerin: announce")
    assert heard.kind("target").data[0]["target"] == 10


@rule("2.4.3.8b", "2.4.3.8.1", "2.4.3.8.1a")
@pytest.mark.parametrize(("options", "target"), [("", 9), ("median=totals", 10), ("correction=4 components=yes", 10)])
def test_the_median_of_totals_the_correction_and_the_components(options, target):
    sheets = "erin: assign al judge\nerin: score 6 1 0\njo: score 4 2 2\nal: score 2 4 0\nerin: announce"
    (posted,) = Match(games.scoring(options)).play(sheets).kind("target")
    assert posted.data["target"] == target
    assert ("difficulty 4, planning 2" in posted.text) == ("components" in options)


@rule("2.4.3.8.3", "2.4.3.8.3a")
@pytest.mark.parametrize(
    ("margin", "dice", "level"),
    [
        ("partial-likely below=all-or-nothing", "4 4 3", "partial"),
        ("partial-likely below=all-or-nothing", "3 2 2", "failure"),
        ("full=5", "4 4 4", "partial"),
        ("failure=4", "1 2 2", "near-miss"),
    ],
)
def test_the_narrator_sets_a_mixed_or_custom_margin_in_secret(margin, dice, level):
    game = Match(games.presenting() + games.CAST)
    assert not game.play(f"nat: margin {margin}").to(*PUBLIC)
    assert game.play(games.adjudicated("bob", dice)).kind("outcome").data[0]["level"] == level


@rule("2.4.3.8.2")
def test_modifiers_are_announced_with_their_reasons():
    game = Match(games.scoring() + "jo: score 4 2 0\njo: modifier +2 The mayor helps")
    assert "mayor helps" not in game.heard.to(*PUBLIC).text
    (posted,) = game.play('erin: announce modifier=-1 reason="Rain"').kind("target")
    assert posted.data["modifier"] == 1
    assert "+2: The mayor helps\n−1: Rain" in posted.text
    assert game.play("dice 3 3 2\nbob: roll").kind("outcome").data[0]["total"] == 9


@rule("2.4.3.8.2")
def test_a_modifier_carried_to_the_next_turn_meets_only_actions_aimed_at_that_audience():
    game = Match(games.results("rotation=no") + "erin: modifier -2 side=blue audience=traders They are angry")
    game.play(
        'erin: next\nerin: next\nbob: propose title=A audience="Market traders"\nbob: propose title=B audience=Police'
    )
    game.play("erin: next\nsam: approve B2\nsam: approve B3\nerin: next")
    heard = game.play(("erin: next\n" + games.adjudicated("bob")) * 2)
    assert [data["modifier"] for data in heard.kind("target").data] == [-2, 0]


@rule("2.4.3.9.2")
def test_covered_dice_are_shown_after_the_lesson():
    game = Match(games.rolling() + "erin: cover")
    heard = game.play("dice 6 5 4\nbob: roll")
    assert [message.kind for message in heard.to(*PUBLIC)] == ["covered"]
    assert "6 5 4" not in game.play("bob: log full=yes").text
    assert game.play("erin: uncover").kind("outcome").data[0]["dice"] == [6, 5, 4]


@rule("2.4.3.9.2")
def test_a_concealed_result_changes_nothing_for_players_until_the_end():
    seen = []
    for dice in ("6 5 4", "1 1 2"):
        game = Match(games.rolling() + f"erin: cover\ndice {dice}\nbob: roll\nerin: uncover conceal=yes")
        game.play("erin: next skip=yes\n" * 3 + "bob: status\nbob: log full=yes\nerin: adjourn")
        seen.append(game.heard.to(*PUBLIC, "reply:bob"))
    assert seen[0] == seen[1]
    assert "BLUE 1 (Clear the road): failure" in game.play("erin: end").to("room:engagement").text


@rule("2.4.3.9.2a")
def test_a_delayed_roll_comes_in_its_turn_against_the_same_target():
    game = Match(games.rolling())
    assert "not a later turn" in game.refused("erin: delay 7")
    game.play("erin: delay 3")
    heard = game.play("erin: next skip=yes\n" * 12)
    assert [(data["from_turn"], data["was"]) for data in heard.kind("delayed-roll").data] == [(1, "BLUE 1")]
    (outcome,) = game.play("dice 4 4 2\nbob: roll").kind("outcome").data
    assert (game.state.turn, outcome["target"], outcome["level"]) == (3, 8, "full")


@rule("2.6")
def test_roll_and_shout():
    game = Match(games.planning())
    heard = game.play("dice 4 4 4 4 4 3\nerin: shout 12 The mast falls\nerin: shout 12 The dam holds")
    assert [data["reached"] for data in heard.to("room:engagement").data] == [True, False]
    assert "Only the lead" in game.refused("bob: shout 3 We win")


@rule("2.6.2")
def test_the_50_50_roll_turns_on_11():
    heard = Match(games.planning()).play("dice 4 4 3 4 3 3\nerin: toss Can it jam?\nerin: toss Can it fly?")
    assert [data["favours"] for data in heard.to("room:engagement").data] == ["blue", "red"]
