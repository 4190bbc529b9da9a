"""The shipped seminar and tabletop exercise, to their ends, by buttons and forms alone. The other sides sit out."""

from tests.conformance.driver import LEAD


async def begin(driver, rules, side):
    await driver.introduce(LEAD, "bob")
    await driver.type(LEAD, f"new {rules}")
    await driver.press("bob", f"Join {side}")
    await driver.press(LEAD, "Start the game")


async def read_by(driver, person):
    return "\n".join(shown.text for shown in await driver.seen(person))


async def test_the_seminar_is_played_to_its_end(driver):
    await begin(driver, "seminar", "Sarn council")
    for move in (1, 2, 3):
        await driver.press("bob", "Write the move sheet")
        await driver.fill("bob", {"actions": [f"Ration plan {move}"], "statement": [f"Stay calm {move}"]})
        await driver.press(LEAD, "End the planning")
        await driver.press("bob", "We have finished")
        if move == 1:
            await driver.press(LEAD, "Roll for it")
            await driver.fill(LEAD, {"chance": ["60"], "open": ["yes"]})
        await driver.press(LEAD, "Write what they learn" if move == 1 else "Success")
        await driver.fill(LEAD, {"text": [f"Outcome number {move}"]})
        await driver.press(LEAD, "Send the results" if move < 3 else "Send the results and end")
    await driver.press(LEAD, "Yes, go ahead")
    read = await read_by(driver, "bob")
    for words in ("The chance was 60%", "Stay calm 2", "Outcome number 1", "Outcome number 3", "Game over"):
        assert words in read
    assert "Keep the concession" not in read


async def test_the_tabletop_exercise_is_played_to_its_end(driver):
    await begin(driver, "tabletop", "Communications")
    for module in (1, 2, 3):
        await driver.wait(42 * 60)
        await driver.press("bob", "Write our answers")
        await driver.fill("bob", {f"q{number}": [f"Answer {module} {number}"] for number in (1, 2, 3, 4)})
        await driver.press(LEAD, "Next module" if module < 3 else "End the exercise")
    await driver.press(LEAD, "Yes, go ahead")
    read = await read_by(driver, "bob")
    assert "Was that you?" in read and "Answer 3 4" in read and "Game over" in read
    assert "six units" not in read


async def test_a_game_is_written_in_forms_and_started(driver):
    await driver.introduce(LEAD, "bob")
    await driver.type(LEAD, "new seminar")
    await driver.press(LEAD, "Write your own scenario")
    await driver.fill(LEAD, {"title": ["Fish war"], "sides": [f"Fleet {number}" for number in range(1, 25)]})
    await driver.press(LEAD, "Brief Fleet 2")
    await driver.fill(LEAD, {"text": ["You have two ships"]})
    await driver.press("bob", "Join a side")
    await driver.fill("bob", {"side": ["fleet-2"]})
    await driver.press(LEAD, "Start the game")
    assert "You have two ships" in await read_by(driver, "bob")
