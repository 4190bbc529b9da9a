import pytest

from engine.rules.iwx.calculator import HeadToHeadQuestion
from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import Match, rule


def scoring(options=""):
    return Match(games.opposed(options) + "wait 24m")


@rule("2.4.3.6")
def test_the_sequence_is_5_4_6_4_2_2_1_and_the_second_action_is_frozen_and_unseen():
    game = Match(games.opposed())
    assert "can no longer change" in game.refused("erin: edit R1 title=Changed")
    game.play("wait 8m\nbob: status\nbob: board")
    assert "Poisoned well" not in game.heard.to("room:engagement", "room:blue", "reply:bob").text
    assert game.play("wait 1m").kind("presentation").data[0]["title"] == "Poisoned well"
    game.play("wait 15m")
    assert [data["seconds"] / 60 for data in game.heard.kind("clock").data] == [5, 4, 6, 4, 2, 2, 1]
    assert game.status("erin")["phase"] == "scoring"


@rule("2.4.3.6")
def test_each_side_has_three_rebuttals_and_three_counterarguments():
    game = Match(games.opposed() + "wait 9m\n" + "".join(f"rita: argue r{n}\n" for n in range(3)))
    assert "fourth" in game.refused("rita: argue r3")
    assert "Only rita" in game.refused("ray: argue mine")
    game.play("wait 10m\n" + "".join(f"bob: argue b{n}\n" for n in range(6)))
    assert "fourth" in game.refused("bob: argue kind=counter b6")
    game.play("wait 2m\nray: argue last\nwait 3m")
    made = [(data["side"], data["kind"], data["action"]) for data in game.heard.kind("argument").data]
    assert made == [
        *[("red", "rebuttal", "BLUE 1")] * 3,
        *[("blue", "rebuttal", "RED 1")] * 3,
        *[("blue", "counter", "BLUE 1")] * 3,
        ("red", "counter", "RED 1"),
    ]


def test_a_judge_can_change_one_modifier_or_both():
    game = scoring()
    game.play("jo: score blue=5 red=1")
    assert "BLUE +2, RED +3" in game.play("jo: score blue=2 red=3").text
    assert "BLUE +2, RED +4" in game.play("jo: score red=4").text


@rule("2.4.3.8.4")
def test_holistic_modifiers_are_medians_and_each_presenter_rolls():
    game = scoring("rerolls=game")
    assert "0 to 6" in game.refused("jo: score blue=7 red=1")
    assert "head to head" in game.refused("jo: score 4 2 0")
    heard = game.play("jo: score blue=5 red=1\nerin: score blue=2 red=1\nerin: announce")
    assert "BLUE has the advantage, by 3" in heard.kind("modifiers").text
    assert not game.play("dice 3 3 2 3 3 3\nrita: roll").kind("outcome")
    assert "Only bob" in game.refused("rita: roll")
    (outcome,) = game.play("bob: roll").kind("outcome").data
    assert (outcome["winner"], outcome["degree"], outcome["level"]) == ("blue", 4, "partial")
    assert "Neither side may reroll" in game.refused("rita: reroll")


@rule("2.4.3.8.4")
@pytest.mark.parametrize(
    ("sheet", "blue", "red"),
    [
        ("criteria presentation=blue blue-points=3 red-points=1 planning=red", 4, 3),
        ("criteria easier=blue by=2 synergy=both", 3, 1),
        ("criteria easier=red by=3 builds=blue", 1, 4),
        ("compare leaning=blue change=blue means=red overall=blue", 3, 1),
    ],
)
def test_table_5_and_the_comparison_sheet(sheet, blue, red):
    (modifiers,) = scoring().play(f"jo: {sheet}\nerin: announce").kind("modifiers").data
    assert (modifiers["blue"], modifiers["red"]) == (blue, red)


@rule("2.4.3.8.4b")
def test_the_bonuses_are_read_out_only_with_components():
    for options, told in (("", False), ("components=yes", True)):
        heard = scoring(options).play("jo: criteria planning=red\nerin: announce")
        assert ("RED +2: the better planning" in heard.to("room:engagement").text) == told


@rule("2.4.3.8.4", "2.4.3.8.4a")
@pytest.mark.parametrize(
    ("margin", "astounding", "levels"),
    [
        ("cautious", "dice", ["no-effect"] * 4 + ["partial"] * 3 + ["full"] * 2),
        ("decisive", "off", ["no-effect"] + ["partial"] * 2 + ["full"] * 6),
        ("decisive", "dice", ["no-effect"] + ["partial"] * 2 + ["full"] * 3 + ["astounding"] * 3),
    ],
)
def test_table_6(margin, astounding, levels):
    answers = [HeadToHeadQuestion(blue=9, red=9 + n, margin=margin, astounding=astounding).answer() for n in range(9)]
    assert [answer["level"] for answer in answers] == levels
    assert [(answer["winner"], answer["degree"]) for answer in answers[:2]] == [(None, 0), ("red", 1)]


def test_the_margin_is_chosen_when_announcing_and_a_correction_keeps_the_dice():
    game = scoring()
    assert "cautious or decisive" in game.refused("erin: announce blue=1 red=1 margin=high-risk")
    heard = game.play("erin: announce blue=1 red=1 margin=decisive\ndice 4 4 4 3 3 3\nbob: roll\nrita: roll")
    assert heard.kind("outcome").data[0]["level"] == "full"
    assert game.play("erin: correct red=6").kind("outcome").data[0]["winner"] == "red"


def test_a_pair_is_one_from_each_side_and_parts_when_one_is_withdrawn():
    game = Match(games.approval() + "sam: approve B1")
    assert "not approved" in game.refused("erin: oppose B1 R1")
    assert "each side" in game.refused("erin: oppose B1 B1")
    game.play("erin: approve R1\nerin: next\nerin: oppose R1 B1\nrita: withdraw R1\nerin: next")
    assert (game.state.hearing.name, game.status("bob")["phase"]) == ("BLUE 1", "present")
