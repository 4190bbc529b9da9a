import pytest

from engine.core.injects.conditions import is_met, read_condition
from tests.engine.core.injects.games import SIDES, lobby, running, sent
from tests.engine.rules.iwx import games as iwx

FACTS = {"blue will": 8, "b1": ["partial", "success"]}


@pytest.mark.parametrize(
    ("condition", "met"),
    [
        ("Blue-Will ≤ 8", True),
        ("blue will < 8", False),
        ("B1 is success and blue will = 8", True),
        ("B1 is not success", False),
        ("B2 is not success", False),
        ("B1 is partial or blue will > 8 and B1 is full", True),
        ("B1 is full or blue will > 8", False),
    ],
)
def test_a_condition_is_matched_against_the_facts(condition, met):
    assert is_met(condition, FACTS) is met


@pytest.mark.parametrize("text", ["if it rains", "will >", "will > many", "will > 3 and", "print(1)"])
def test_anything_else_is_no_condition(text):
    with pytest.raises(ValueError, match="is not a condition"):
        read_condition(text)


@pytest.mark.parametrize(
    ("rules", "condition", "before", "deed"),
    [
        ("iwx", "red will <= 5", "erin: will red to 6", "erin: will red -1"),
        ("iwx", "blue influence townspeople > 3", "erin: next", "erin: influence blue Townspeople +2"),
        ("cyberwar", "R4 is red and red-servers >= 4", "bob: acquire R4\nbob: ready", "rita: ready"),
        ("warloc", "round = 1 and side is red and phase is move", "erin: next", "erin: next\nerin: next\nerin: next"),
        ("wck", "militia = 0", "erin: correct militia steps 1", "erin: correct militia steps 0"),
        (
            "wck",
            "plain is blue",
            "erin: correct 5tank area depot\nerin: correct 6rifle area depot",
            "erin: correct militia area plain",
        ),
        (
            "soldier-chess",
            "black-power < 39",
            "bob: ready\nrita: ready\nbob: move d4\nrita: move e5",
            "dice 6 1\nbob: move dxe5",
        ),
    ],
)
async def test_an_inject_goes_once_when_play_makes_its_condition_true(table, attach, rules, condition, before, deed):
    first, second = SIDES[rules]
    await table.play(running(attach(f"If,To,Message\n{condition},{first},Triggered\n"), rules) + before)
    assert "Triggered" not in sent(table.heard, first)
    await table.play(f"{deed}\nrestart\nerin: narrate Meanwhile")
    assert sent(table.heard, first).count("Triggered") == 1
    assert "Triggered" not in table.heard.to(f"room:{second}", "room:engagement").text


@pytest.mark.parametrize(("dice", "news"), [("4 4 2", "Won"), ("1 2 2", "Lost")])
async def test_an_inject_goes_when_an_action_gets_its_result(table, attach, dice, news):
    rows = attach("If,To,Message\nB1 is success,red,Won\nBLUE 1 is failure,red,Lost\n")
    await table.play(iwx.rolling("scenario=starter") + f"erin: load-injects confirm=yes {rows}")
    assert sent(await table.play(f"dice {dice}\nbob: roll"), "red") == [news]


async def test_a_condition_with_a_time_waits_for_both(table, attach):
    await table.play(running(attach("Time,If,To,Message\n+5m,red will < 9,red,Doubt\n")))
    assert sent(await table.play("erin: will red to 8\nwait 4m"), "red") == []
    assert sent(await table.play("wait 1m"), "red") == ["Doubt"]


async def test_the_preview_points_out_a_misspelt_condition(table, attach):
    rows = attach("If,To,Message\nred wil < 9,red,Doubt\n")
    await table.play(lobby())
    assert "Did you mean red will?" in (await table.play(f"erin: load-injects {rows}")).text


@pytest.mark.parametrize(
    ("rules", "sound", "wrong", "advice"),
    [
        ("iwx", "B1 is near-miss or RED 2 is success", "B1 is sucess", "Did you mean success?"),
        ("cyberwar", "R4 is destroyed", "R4 is orange", "It can be red, green, nobody or destroyed."),
        ("warloc", "phase is move and side is red", "phase is moove", "Did you mean move?"),
        ("wck", "plain is nobody and weather is good", "plain is bleu", "Did you mean blue?"),
    ],
)
async def test_a_word_that_can_never_be_true_is_pointed_out(table, attach, rules, sound, wrong, advice):
    await table.play(lobby(rules))
    rows = attach(f"If,To,Message\n{sound},red,A\n")
    assert "to check" not in (await table.play(f"erin: load-injects {rows}")).text
    rows = attach(f"ID,If,To,Message\n1,{wrong},red,B\n")
    assert advice in (await table.play(f"erin: load-injects {rows}")).text
    assert (
        advice
        in (await table.play("erin: load-injects confirm=yes\nerin: inject-edit 1 title=C")).kind("inject-changed").text
    )
