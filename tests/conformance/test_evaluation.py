"""From the first survey to the sponsor's Word file, by buttons and forms, on every platform."""

import pytest

from tests.reviews import review_of


@pytest.mark.parametrize("driver", ["discord", "slack", pytest.param("web", marks=pytest.mark.long)], indirect=True)
async def test_an_exercise_is_surveyed_noted_rated_and_reported_by_buttons(driver):
    players = ("bob", "bea", "rita")
    await driver.introduce("erin", *players)
    await driver.type("erin", "new tabletop name=Trial")
    for person in players:
        await driver.type(person, "join it")
    await driver.type("erin", "start")
    for score, person in enumerate(players, 1):
        await driver.press(person, "Take the survey")
        await driver.fill(person, {"q1": [str(score)], "q4": ["3"]})
    await driver.wait(90)
    await driver.type("bob", "respond We call the director.")
    await driver.type("erin", "evaluation")
    await driver.press("erin", "Note")
    await driver.fill("erin", {"objective": ["O1"], "text": ["Quick."], "kind": ["strength"], "rating": ["P"]})
    await driver.type("erin", "end")
    await driver.press("erin", "Yes, go ahead")
    await driver.press("erin", "Evaluation")
    await driver.press("erin", "Add to the plan")
    await driver.fill("erin", {"issue": ["No log"], "finish": ["1 May"]})
    driver.host.packer.draws = True
    await driver.press("erin", "The report, for Word")

    assert "trial-review-control.docx" in {name for shown in await driver.seen("erin") for name in shown.files}
    assert not [shown for shown in await driver.seen("bob") if "Quick." in shown.text]
    evaluation = (await review_of(driver))["evaluation"]
    first = evaluation["objectives"][0]
    assert (first["rating"], first["notes"][0]["kind"], evaluation["plan"][0]["finish"]) == ("P", "strength", "1 May")
    assert evaluation["survey"][0]["before"] == [1, 1, 1, 0, 0]
