"""The shipped matrix game, to its end, by buttons and forms alone. Four of its sides sit out."""

from tests.conformance.driver import LEAD


async def argue(driver, person, title, **more):
    await driver.press(person, "Make our argument")
    await driver.fill(person, {"title": [title], "reason": ["We are ready", "They are not"], **more})


async def press(driver, person, *labels):
    for label in labels:
        await driver.press(person, label)


async def test_the_matrix_game_is_played_to_its_end(driver):
    await driver.introduce(LEAD, "bob", "rita")
    await driver.type(LEAD, "new matrix")
    await driver.press("rita", "Join Vorsk")
    await driver.press("bob", "Join Aldmark")
    await driver.press(LEAD, "Start the game")

    await argue(driver, "rita", "Diesel comes ashore")
    await driver.press("bob", "Reason against")
    await driver.fill("bob", {"text": ["The beaches are watched"]})
    await driver.press(LEAD, "Strike or double a reason")
    await driver.fill(LEAD, {"reason": ["3"], "counts": ["twice"]})
    await driver.press(LEAD, "Close the reasons")
    await driver.press("rita", "Roll")
    await driver.press(LEAD, "Next")
    await argue(driver, "bob", "Divers wait by the break", secret=["yes"])
    await press(driver, LEAD, "Next", "Next turn")

    await argue(driver, "rita", "Trawlers fill the Sound")
    await driver.press(LEAD, "Another method")
    await driver.fill(LEAD, {"method": ["estimate"]})
    await driver.press("bob", "30%")
    await press(driver, "rita", "90%", "Roll")
    await driver.press(LEAD, "Next")
    await press(driver, "bob", "Pass", "Yes, go ahead")
    for _ in range(4):
        await driver.press(LEAD, "Next turn")
        await press(driver, "rita", "Pass", "Yes, go ahead")
        await press(driver, "bob", "Pass", "Yes, go ahead")
    before = "\n".join(shown.text for shown in await driver.seen("rita"))
    assert (
        "A secret argument from Aldmark" in before and "Divers wait" not in before and "still in office" not in before
    )

    await driver.press(LEAD, "On to the end")
    await argue(driver, "rita", "The island looks east")
    await press(driver, LEAD, "Succeeds unopposed", "Next")
    await press(driver, "bob", "Pass", "Yes, go ahead")
    await driver.press(LEAD, "Judge the objectives")
    await driver.fill(LEAD, {"vorsk": ["1", "3"], "aldmark": ["none"]})
    await driver.press(LEAD, "Yes, go ahead")
    read = "\n".join(shown.text for shown in await driver.seen("rita"))
    for words in ("It needs 7 or more", "It needs 60 or less", "Divers wait", "still in office", "Vorsk 2 of 3"):
        assert words in read
