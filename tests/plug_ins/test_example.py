"""docs/example-rules, installed by pip and played as people would."""

import json
import re

import pytest

from tests.bot.web.conftest import open_page, serve  # noqa: F401
from tests.cli import ROOT, json_lines, whitecell
from tests.conformance.driver import drivers

DRIVERS = drivers()
PAGE = (ROOT / "docs" / "rule-sets.md").read_text("utf-8")
OPENING = "erin: new example\nbob: join blue\nrita: join red\nerin: start\n"


def test_the_whole_package_has_at_most_150_lines():
    files = [file for file in (ROOT / "docs/example-rules").rglob("*") if file.suffix in (".py", ".toml", ".yaml")]
    assert 100 < sum(len(file.read_text("utf-8").splitlines()) for file in files) <= 150


def test_the_pages_script_plays_to_the_end_and_the_other_commands_know_the_game(site, tmp_path):
    def run(*arguments, **more):
        return whitecell(tmp_path, *arguments, PYTHONPATH=site.path, **more)

    (script,) = re.findall(r"```wc\n(.*?)```", PAGE, re.DOTALL)
    kinds = [one["kind"] for one in json_lines(run("script", "-", "--json", "--db", "g.db", stdin=script))]
    assert "result" in kinds and "refusal" not in kinds
    run("export", "--db", "g.db", "--out", "review.json")
    run("verify", "review.json")
    simulated = json.loads(run("simulate", "example", "--games", 20, "--seed", "a", "--json"))
    assert (simulated["finished"], simulated["refusals"]) == (20, 0)
    run("scenario", "init", "example", "mine.yaml")
    assert "is ready to play" in run("check", "mine.yaml")
    assert "has no board" in run("scenario", "preview", "mine.yaml", status=1)


@pytest.mark.parametrize(
    "adapter", [pytest.param(name, marks=[pytest.mark.long] if name == "web" else []) for name in sorted(DRIVERS)]
)
async def test_it_is_played_with_buttons_on_every_adapter(site, tmp_path, adapter):
    async with DRIVERS[adapter](tmp_path, site.catalogue()) as driver:

        async def text_for(person):
            return "\n".join(shown.text for shown in await driver.seen(person))

        await driver.introduce("erin", "bob", "rita")
        await driver.type("erin", "new example")
        await driver.press("bob", "Join BLUE")
        await driver.press("rita", "Join RED")
        await driver.press("erin", "Start the game")
        await driver.press("bob", "Another number")
        await driver.fill("bob", {"troops": ["17"]})
        assert "sends 17" in await text_for("bob") and "sends 17" not in await text_for("rita")
        await driver.type("rita", "board")
        assert "This game has no board." in await text_for("rita")
        await driver.press("rita", "Send 0")
        for troops in (5, 3, 3, 2):
            await driver.press("bob", "Send 0")
            await driver.press("rita", f"Send {troops}")
        seen = await driver.seen("bob")
        assert "BLUE sent 17 and RED sent 0." in await text_for("rita")
        assert "Game over: RED wins" in await text_for("bob")
        assert not [shown for shown in seen if shown.files or "Board" in shown.buttons]


async def test_the_page_and_the_big_screen_do_without_a_board(site, serve, open_page):  # noqa: F811
    expect = pytest.importorskip("playwright.async_api").expect
    served = await serve(catalogue=site.catalogue())
    erin = await served.lead(rules="example/default")
    page = await open_page(await erin.link_from("invite blue Bob"))
    screen = await open_page(await erin.link_from("screen"))
    await erin.type("fill level=standard")
    await erin.type("start")
    await served.wait(0)
    await page.locator("#status").get_by_role("button", name="Send 20").click()
    await expect(screen.locator("#news")).to_contain_text("BLUE sent 20")
    for each in (page, screen):
        await expect(each.locator("#board")).to_be_hidden()


async def test_a_tie_leaves_the_points_on_the_table_and_a_late_side_sends_nobody(site, new_table):
    table = await new_table(catalogue=site.catalogue())
    await table.play(f"dice 4 3 1 1 1\n{OPENING}bob: send 6\nrita: send 6")
    assert "only 14 left" in await table.refused("bob: send 15")
    assert "BLUE sent 1 and RED sent 0. BLUE scores 7." in (await table.play("bob: send 1\nwait 2m")).text
    assert (await table.play("wait 6m")).kind("result").data == [{"winner": "blue"}]


async def test_one_sides_order_changes_nothing_that_the_other_sees(site, new_table):
    heard = []
    for order in ("", "bob: send 3\n", "bob: send 11\n"):
        table = await new_table(catalogue=site.catalogue())
        sent = await table.play(f"{OPENING}{order}rita: status\nrita: log\nrita: catchup\nrita: help")
        heard.append(sent.to("room:red", "room:engagement", "reply:rita").text)
    assert len(set(heard)) == 1


async def test_nothing_offers_or_speaks_of_a_board_that_the_game_lacks(site, new_table, tmp_path):
    table = await new_table(catalogue=site.catalogue(), pictures=True)
    (tmp_path / "new.yaml").write_text("rules: example\ntitle: Short\nplaces: [the ford, the mill]\n")
    during = f"bob: menu\nbob: help\nbob: catchup\nerin: replace rita ray\nerin: reload attach={tmp_path / 'new.yaml'}"
    after = "erin: hotwash\nerin: hotwash\nerin: hotwash\nerin: hotwash\nerin: export\nbob: export"
    heard = await table.play(f"{OPENING}{during}\nbob: send 1\nwait 4m\n{after}")
    # Help for the verbs that every game shares still says what they would show.
    shared = heard.kind("help")
    assert "board" not in "".join(one.text for one in heard if one not in shared).lower()
    assert "\nboard " not in shared.text and "[Board]" not in shared.text
    reviews = [file.read_text("utf-8") for file in tmp_path.rglob("*.html")]
    assert sum("BLUE sent 1" in review for review in reviews) == 2
    assert not [review for review in reviews if 'class="boards"' in review]
