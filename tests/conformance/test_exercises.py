"""The shipped tabletop and IWX's default, to their ends: answers, roles, media, publishing and talks, by buttons."""

import pytest

from tests.conformance.driver import LEAD
from tests.conformance.facilitated import SURE, Game
from tests.conformance.reference import Reference


async def ask_by_form(game, person, verb, **fields):
    """As the menu's button does, the bare verb opens its form."""
    await game.driver.type(person, verb)
    await game.driver.fill(person, {name: [text] for name, text in fields.items()})


async def pictures(game, person, words):
    """How many files come with the messages that hold these words, or follow them as Slack's do."""
    seen = await game.driver.seen(person)
    return sum(len(shown.files) for at, one in enumerate(seen) if words in one.text for shown in seen[at : at + 2])


async def play_the_tabletop(driver):
    await (game := Game(driver, "tabletop", "default")).make()
    await driver.introduce("max")
    await game.press("max", "Join Communications")
    await game.start()
    command, it, clinical, press_officer, legal = game.players.values()
    await game.write(press_officer, "Take a role", role="press officer")

    await driver.wait(3 * 60)
    await game.write(it, "Respond", text="We wake the duty director")
    await game.press(LEAD, "Met")
    assert "Answer after 2 min (10 min allowed)" in await game.read_by(LEAD)
    await ask_by_form(game, it, "talk", side="command")
    await game.press(command, "Accept")
    await driver.type(it, "say We must cut the network", "talks+command+it")
    await driver.wait(14 * 60)
    assert "on my own say" in await game.read_by(it), "silence brought its sequel"
    await game.write(clinical, "Respond late", text="We are on paper")

    await driver.type(LEAD, "next")
    await driver.wait(5 * 60)
    assert await pictures(game, press_officer, "Which of those do you deny?")
    assert "Which of those do you deny?" not in await game.read_by("max")
    await game.press(press_officer, "Share with my team")
    await game.write("max", "Respond", text="We deny everything")
    await game.press(LEAD, "Not met")
    assert await pictures(game, legal, "Hospital will not deny death")
    await ask_by_form(game, "max", "publish", text="Urgent care is open", **{"as": "Alder Vale Hospital"})
    assert "Urgent care is open" not in await game.read_by(legal)
    await game.press(LEAD, "Publish it")
    assert await pictures(game, legal, "Urgent care is open")

    await driver.wait(15 * 60)
    await game.press(LEAD, "Send it to the whole team")
    await driver.type(LEAD, "next")
    await game.press(LEAD, "End the exercise", SURE)
    await game.briefs_stayed_secret()
    assert "given penicillin" in await game.read_by(clinical)
    for person in (LEAD, *game.players.values()):
        read = await game.read_by(person)
        assert ("We must cut the network" in read) == ("Talks:" in read) == (person in (LEAD, command, it))


async def play_iwx(driver):
    await (game := Game(driver, "iwx", "default")).make()
    await driver.introduce("bea")
    for person, side in (("bob", "BLUE"), ("bea", "BLUE"), ("rita", "RED")):
        await game.press(person, f"Join {side}")
    await game.write("bea", "Take a role", role="public affairs officer")
    for line in ("start", "inject-send M2"):
        await driver.type(LEAD, line)
    await game.write("bea", "Respond", text="We will pay for the nets")
    await game.press(LEAD, "Met")
    assert "cut their nets" not in await game.read_by("bob")
    assert await pictures(game, "rita", "counted every net")
    await driver.type(LEAD, "injects")
    await game.write(LEAD, "Inject with a due time", to="red", text="Where is the rice?", expected="Owns up")
    assert "answer within 15 min" in await game.read_by("rita")
    await ask_by_form(game, "rita", "talk", side="blue")
    await game.press("bob", "Accept")
    assert "Only these sides and control" in await game.read_by("rita")

    await driver.type("bob", "propose The road is safe")
    for line in ("next", "next", "approve B1", "next", "next"):
        await driver.type(LEAD, line)
    await driver.wait(20 * 60)
    await driver.type(LEAD, "announce difficulty=1 planning=1 debate=0")
    driver.host.ledger.set_dice += [6, 5, 4]
    await game.press("bob", "Roll the dice")
    await game.write("bob", "Publish B1's product", text="Buses run from noon", **{"as": "Harbour FM"})
    await game.press(LEAD, "Publish it")
    assert await pictures(game, "rita", "Buses run from noon")
    for _ in range(2 + 5 * 5):
        await driver.type(LEAD, "next skip=yes")
    assert "Game over" in await game.read_by("rita")


@pytest.mark.long
@pytest.mark.parametrize("play", [play_the_tabletop, play_iwx])
async def test_a_shipped_exercise_is_played_through(driver, play):
    await play(driver)


@pytest.mark.parametrize("play", [play_the_tabletop, play_iwx])
async def test_a_shipped_exercise_is_played_through_with_no_adapter(tmp_path, play):
    async with Reference(tmp_path) as driver:
        await play(driver)
