"""An answer may have several cards, and a card many buttons. Its reader gets them all."""

import pytest

from tests.conformance.comparing import letters_of, phrases
from tests.conformance.reference import Reference

GAMES = {
    "iwx": ("blue", "red"),
    "cyberwar players=2": ("red", "green"),
    "warloc": ("blue", "red"),
    "wck": ("blue", "red"),
    "soldier-chess": ("white", "black"),
}


async def begin(driver, rules):
    await driver.introduce("erin", "bob", "rita")
    await driver.type("erin", f"new {rules} pace=async")
    for person, side in zip(("bob", "rita"), GAMES[rules], strict=True):
        await driver.type(person, f"join {side}")
    await driver.type("erin", "start")
    await driver.type("bob", "say Good luck to you all", "engagement")
    for command in ("inject to=all The river is rising", "narrate Night falls on the valley"):
        await driver.type("erin", command)


async def answer_to(reference, person, command):
    before = set(reference.messages)
    await reference.type(person, command)
    notices = [parcel.notice for key, (_, parcel) in reference.messages.items() if key not in before]
    assert "refusal" not in [notice.kind for notice in notices]
    return [notice.card for notice in notices]


def _case(rules):
    name = rules.split()[0]
    return pytest.param(rules, id=name, marks=[] if name == "iwx" else [pytest.mark.long_in_chromium])


@pytest.mark.parametrize("rules", [_case(rules) for rules in GAMES])
async def test_every_card_and_button_of_an_answer_reaches_its_reader(driver, tmp_path_factory, rules):
    questions = [
        ("erin", "menu"),
        ("erin", "menu people"),
        ("erin", "board"),
        ("bob", "catchup"),
        ("bob", "menu"),
        ("bob", "board"),
    ]
    questions += [("bob", "forces")] if rules == "wck" else []
    async with Reference(tmp_path_factory.mktemp("reference")) as reference:
        await begin(reference, rules)
        answers = [await answer_to(reference, *question) for question in questions]

    await begin(driver, rules)
    for (person, command), cards in zip(questions, answers, strict=True):
        before = len(await driver.seen(person))
        await driver.type(person, command)
        shown = (await driver.seen(person))[before:]
        read, labels = letters_of("".join(one.text for one in shown)), [label for one in shown for label in one.buttons]
        assert [phrase for phrase in phrases(cards) if letters_of(phrase) not in read] == []
        assert [button.label for card in cards for button in card.buttons if button.label not in labels] == []
    assert any(len(cards) > 1 for cards in answers)
