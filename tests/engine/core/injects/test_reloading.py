"""Scenarios that control uploads in chat, with their handouts."""

import pytest

from bot.files.scenarios import shipped_scenario
from engine.core import limits
from tests.bot.files.inject_lists.example import TEXT
from tests.bot.files.zips import STARTER, zipped
from tests.engine.core.injects.games import SIDES, lobby, sent


async def test_each_side_gets_only_its_own_handouts_from_a_zip(table, attach):
    names = ("blue/plan.pdf", "Red Team/ruse.pdf", "all/rules.pdf", "Blu/stray.pdf")
    files = {"arn.yaml": STARTER, **{f"handouts/{name}": name for name in names}}
    heard = await table.play(lobby(more=attach(zipped(files), "arn.zip")) + "restart\nerin: start")
    assert {m.text.splitlines()[0]: m.to for m in heard.kind("handout")} == {
        "Handout: plan.pdf": "room:blue",
        "Handout: ruse.pdf": "room:red",
        "Handout: rules.pdf": "room:engagement",
        "Handout: stray.pdf": "room:control",
    }


async def test_a_handout_waits_for_whoever_joins_that_side_later(table, attach):
    await table.play(lobby() + f"erin: handout to=blue {attach('slides', 'plan.pptx')}\nbea: join blue")
    assert "plan.pptx" in (await table.play("bea: handouts")).text
    assert "plan.pptx" not in (await table.play("rita: handouts\nrita: log")).text


async def test_handouts_count_against_the_scenarios_limit(table, attach, monkeypatch):
    monkeypatch.setattr(limits, "SCENARIO_BYTES", 3 * 2**20)
    scenario = attach(zipped({"arn.yaml": STARTER, "handouts/all/a.pdf": bytes(2**20)}), "arn.zip")
    give = f"erin: handout to=blue {attach(bytes(2**20), 'plan.pdf')}"
    await table.play(lobby(more=scenario) + give)
    assert "past the limit, 3 MB" in await table.refused(give)


async def test_a_reload_changes_the_turns_to_come_and_keeps_the_played_one(table, attach):
    revised = STARTER.replace("stopped short of", "camped by").replace("Militia have been seen", "Geese have landed")
    await table.play(lobby() + "erin: start")
    news = (await table.play(f"erin: reload {attach(revised, 'arn.yaml')}\nrestart")).kind("reloaded")
    assert [m.to for m in news] == ["room:control"] and "Changed: turn 2" in news.text
    heard = await table.play("erin: next\n" * 5 + "bob: log")
    assert "Geese have landed" in heard.to("room:engagement").text
    assert "stopped short of" in heard.to("reply:bob").text


@pytest.mark.parametrize("rules", SIDES)
async def test_a_running_game_of_any_rule_set_takes_a_scenarios_new_injects(table, attach, rules):
    bare = shipped_scenario(rules, "starter").decode().partition("\ninjects:")[0]
    await table.play(lobby(rules, attach(bare, "mine.yaml")) + "erin: start")
    revised = attach(f"{bare}\ninjects: [{{to: all, when: +1m, text: Fresh}}]\n", "mine.yaml")
    assert sent(await table.play(f"erin: reload {revised}\nwait 1m"), SIDES[rules][0]) == ["Fresh"]


async def test_a_reload_that_does_not_fit_changes_nothing(table, attach):
    await table.play(lobby() + "erin: start")
    for text, words in (
        (STARTER.replace("\ntitle:", "\ntitel:"), "Did you mean “title”?"),
        (STARTER.replace("name: Ambush", "name: Trap"), '"Ambush" is missing from forces'),
        (shipped_scenario("warloc", "starter"), "it is for “warloc”"),
        (TEXT, "That is an inject list, not a scenario"),
    ):
        assert words in await table.refused(f"erin: reload {attach(text, 'arn.yaml')}")


@pytest.mark.parametrize(
    ("rules", "old", "new", "key"),
    [
        ("wck", "modules: []", "modules: [mines]", "modules"),
        ("warloc", "~..^...^..", "~..^..^^..", "map"),
        ("soldier-chess", "woods: [g3, b6]", "woods: [g3]", "terrain"),
        ("cyberwar", "opening_points: 4", "opening_points: 5", "opening_points"),
    ],
)
async def test_what_a_game_was_built_on_can_be_reloaded_only_in_the_lobby(table, attach, rules, old, new, key):
    starter = shipped_scenario(rules, "starter").decode()
    await table.play(lobby(rules) + f"erin: reload {attach(starter.replace(old, new), 'mine.yaml')}\nerin: start")
    assert f'"{key}" differs' in await table.refused(f"erin: reload {attach(starter, 'mine.yaml')}")


async def test_an_undo_brings_the_old_scenario_back(table, attach):
    revised = attach(STARTER.replace("Militia have been seen", "Geese have landed"), "arn.yaml")
    await table.play(f"{lobby()}erin: start\nerin: reload {revised}\nerin: undo")
    assert "Militia have been seen" in (await table.play("erin: next\n" * 5)).to("room:engagement").text


async def test_a_reload_without_the_zip_names_the_files_that_go(table, attach):
    await table.play(lobby(more=attach(zipped({"arn.yaml": STARTER, "handouts/blue/plan.pdf": "plan"}), "arn.zip")))
    news = (await table.play(f"erin: reload {attach(STARTER, 'arn.yaml')}")).kind("reloaded").text
    assert "no longer has handouts/blue/plan.pdf" in news and "new handouts" not in news
