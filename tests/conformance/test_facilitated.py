import pytest

from tests.conformance.driver import LEAD
from tests.conformance.facilitated import PLAYS, Game
from tests.conformance.reference import Reference
from tests.conformance.test_two_platforms import Both


async def play_through(game, rules):
    await game.start()
    await PLAYS[rules](game)
    await game.briefs_stayed_secret()


@pytest.mark.long
@pytest.mark.parametrize("rules", PLAYS)
async def test_the_shipped_scenario_is_played_to_its_end(driver, rules):
    await (game := Game(driver, rules, "default")).make()
    await play_through(game, rules)


@pytest.mark.parametrize("rules", PLAYS)
async def test_the_starter_is_played_to_its_end(tmp_path, rules):
    async with Reference(tmp_path) as driver:
        await (game := Game(driver, rules, "starter")).make()
        await play_through(game, rules)


@pytest.mark.parametrize(
    "rules", [pytest.param(rules, marks=[pytest.mark.long] * (rules != "seminar")) for rules in PLAYS]
)
async def test_one_game_is_played_across_slack_and_discord(tmp_path, rules):
    async with Both(tmp_path) as both:
        both.slack.server.add_user("sam")
        await (game := Game(both, rules, "starter")).make()
        await both.type("sam", f"link {await both.code()}")
        await play_through(game, rules)


@pytest.mark.long
async def test_a_game_of_twenty_four_sides_is_written_in_forms_and_started(driver):
    await write_and_start(driver)


async def test_a_game_is_written_in_forms_with_no_adapter(tmp_path):
    async with Reference(tmp_path) as driver:
        await write_and_start(driver)


async def write_and_start(driver):
    await driver.introduce(LEAD, "bob")
    await driver.type(LEAD, "new matrix")
    await driver.press(LEAD, "Write your own scenario")
    await driver.fill(LEAD, {"title": ["Fish war"], "sides": [f"Fleet {number}" for number in range(1, 25)]})
    await driver.press(LEAD, "Brief Fleet 2")
    await driver.fill(LEAD, {"text": ["You have two ships"]})
    await driver.press("bob", "Join a side")
    await driver.fill("bob", {"side": ["fleet-2"]})
    await driver.press(LEAD, "Start the game")
    assert any("You have two ships" in shown.text for shown in await driver.seen("bob"))
    await driver.press(LEAD, "Change the game")
    await driver.press(LEAD, "Save as a file")
    assert any(name.endswith(".yaml") for shown in await driver.seen(LEAD) for name in shown.files)
