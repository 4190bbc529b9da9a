"""From the end of a game to its deletion, on every platform."""

from tests.conformance.chat import ChatDriver


async def pages(driver, person):
    return {name for shown in await driver.seen(person) for name in shown.files if name.endswith(".html")}


async def test_the_hotwash_the_review_and_the_purge_work_by_buttons(driver):
    driver.host.packer.draws = True
    await driver.introduce("erin", "bob", "rita")
    await driver.type("erin", "new iwx name=Trial")
    for person, command in (("bob", "join blue"), ("rita", "join red"), ("erin", "start"), ("erin", "end")):
        await driver.type(person, command)
    await driver.press("erin", "Yes, go ahead")
    await driver.press("erin", "Hotwash")
    await driver.press("bob", "Add a lesson")
    await driver.fill("bob", {"text": ["Ask sooner."]})
    await driver.press("bob", "Vote: Best rebuttal")
    await driver.fill("bob", {"person": ["#p3" if isinstance(driver, ChatDriver) else "rita"]})
    assert not [shown for shown in await driver.seen("rita") if "Ask sooner." in shown.text]

    await driver.type("erin", "hotwash")
    await driver.press("erin", "The awards")
    read = "\n".join(shown.text for shown in await driver.seen("rita"))
    assert "Ask sooner." in read
    assert "with 1 of 1 vote" in read
    await driver.press("bob", "My page")
    await driver.press("bob", "The review")
    await driver.press("erin", "The review")
    assert await pages(driver, "bob") == {"trial-review-bob.html", "trial-review-blue.html"}
    assert await pages(driver, "erin") == {"trial-review-control.html"}

    await driver.type("erin", "purge")
    await driver.press("erin", "Delete it…")
    await driver.fill("erin", {"confirm": ["Trial"]})
    assert await driver.host.store.listings() == []
