"""From the end of a game to its deletion, on every platform."""

import asyncio

import pytest

from bot.chat import direct, tasks
from bot.discord import interactions
from tests.conformance.chat import ChatDriver, until
from tests.reviews import slow_reviews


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


@pytest.mark.parametrize("way", ["typed", "pressed", "dm"])
async def test_a_slow_export_shows_its_progress_in_the_message_that_it_then_becomes(chat, way, monkeypatch):
    await chat.type("erin", "export json")
    steps = slow_reviews(chat.host, monkeypatch)
    for module in (tasks, direct, interactions):
        monkeypatch.setattr(module, "PROGRESS_EVERY", 0.02)
    monkeypatch.setattr(tasks, "PATIENCE", 0.05)
    where = "dm" if way == "dm" else ""
    asking = asyncio.create_task(
        chat.press("erin", "Spreadsheet") if way == "pressed" else chat.type("erin", "export xlsx", where)
    )
    for words in ("One third", "Two thirds"):
        steps.put_nowait(words)
        await until(lambda: chat.posted(words))  # noqa: B023
        (shown,) = chat.posted(" third")
        assert shown["place"].endswith(":erin")
    steps.put_nowait(None)
    await asking
    assert not chat.posted(" third")
    assert len(chat.posted("It has a sheet for each")) == len(chat.posted("whitecell verify")) == 1
    assert "slow.xlsx" in [name for shown in await chat.seen("erin") for name in shown.files]
