import json
from pathlib import Path

import pytest

from bot.files.scenarios import read_scenario, shipped_scenario
from engine.rules.tabletop.state import Scenario

SOURCE = Path(__file__).with_name("tabletop.yaml")
LIST = """No,Time,From,To,Message
1,Turn 1,Desk,IT Team,The screens are black.
2,Turn 1 + 5 min,Reporter,"Health and Safety; it",Is anyone hurt?
3,Turn 2,Mayor,All,I am on my way.
4,Turn 2 + 1 min,Police,IT and Légal,Keep the logs.
5,Turn 2 + 2 min,Insurer,Légal,Is this a claim?
6,Turn 2 + 3 min,Lead,SimCell,Get the actor ready.
"""


@pytest.fixture
def tabletop(new_table):
    async def started(options=""):
        table = await new_table(pictures=True)
        await table.play(f"uma: new tabletop attach={SOURCE} {options}\nian: join it\ncam: join comms\numa: start")
        return table

    return started


def test_the_keys_for_evaluation_are_kept():
    scenario = read_scenario(SOURCE.read_bytes(), Scenario)
    first, second = scenario.injects
    assert (first.objective, first.due, first.expected) == (["O1"], "15m", "Calls the duty director")
    assert (second.medium, scenario.sides["comms"].roles, scenario.objectives[1].id) == (
        "email",
        ["press officer"],
        "O2",
    )


def test_the_shipped_exercise_has_thirty_injects_that_test_every_objective_and_reach_every_team():
    scenario = read_scenario(shipped_scenario("tabletop", "default"), Scenario)
    timed = [inject for inject in scenario.injects if inject.moment]
    assert len(timed) >= 30 and all(inject.expected for inject in timed)
    assert {name for one in scenario.injects for name in one.objective} == {one.id for one in scenario.objectives}
    for module in (1, 2, 3):
        assert {to for one in timed if one.moment.turn == module for to in one.to} >= set(scenario.sides)


async def test_the_discussion_opens_ten_minutes_after_the_last_inject(tabletop):
    table = await tabletop()
    assert "has not opened" in await table.refused("ian: write-up The chief")
    heard = await table.play("wait 1h")
    assert [(message.t, message.to) for message in heard.kind("inject")] == [(300, "room:it"), (1200, "room:comms")]
    assert [message.t for message in heard.kind("clock")] == [1800]
    assert "Calls the duty director" not in heard.to("room:it", "room:engagement").text
    assert "@uma: move on" in heard.to("room:control").text
    assert (await table.status("uma"))["turn"] == 1


async def test_a_teams_answer_is_its_own_and_the_rooms_is_everyones(tabletop):
    table = await tabletop()
    await table.play("uma: assign ned notetaker\numa: discuss")
    assert {m.to for m in await table.play("ian: write-up The chief") if "The chief" in m.text} == {
        "room:it",
        "room:control",
    }
    assert (await table.status("uma"))["waiting_for"] == ["cam"]
    assert "own team" in await table.refused("ian: write-up side=all Mine")
    assert "whose answers" in await table.refused("ned: write-up The nurse")
    assert "The nurse" in (await table.play("ned: write-up side=all The nurse")).to("room:engagement").text
    assert (await table.status("uma"))["waiting_for"] == ["uma"]
    heard = await table.play("uma: next\numa: next")
    assert heard.kind("result").data == [{"winner": None}]
    (file,) = (await table.host.reception.typed(table.origin("uma"), "export json")).replies[0].files
    (answers,) = [figure for figure in json.loads(file.data)["figures"] if figure["name"] == "discussion"]
    assert [row[2:] for row in answers["rows"]] == [["IT", "The chief"], ["The whole room", "The nurse"]]


async def test_a_notetaker_writes_for_one_team_or_for_everyone_by_forms(tabletop):
    table = await tabletop()
    await table.play("uma: discuss")
    buttons, uma, send = await table.buttons("uma"), table.origin("uma"), table.host.reception.submitted
    first = (await table.press("uma", buttons["Write up for one team"])).form
    second = (await send(uma, first.token, {"side": ["wards"]})).form
    await send(uma, second.token, {"q1": ["The matron"]})
    await send(uma, (await table.press("uma", buttons["Write up for everyone"])).form.token, {"q1": ["The chief"]})
    await table.host.drain()
    assert "The matron" in table.heard.to("room:wards").text
    public = table.heard.to("room:engagement").text
    assert "The chief" in public and "The matron" not in public


async def test_the_facilitator_puts_questions_of_their_own_and_the_answers_so_far_stay(tabletop):
    table = await tabletop()
    heard = await table.play("uma: discuss\nian: write-up The chief\numa: discuss Who pays?\nian: write-up q2=Nobody")
    assert "2. Who pays?" in heard.kind("questions").to("room:engagement").text
    assert all(words in heard.to("room:it")[-1].text for words in ("The chief", "Who pays?", "Nobody"))
    heard = await table.play("uma: next\numa: discuss What now?")
    assert "1. What now?" in heard.to("room:comms").text


async def test_next_asks_before_it_passes_over_injects_and_questions(tabletop):
    table = await tabletop()
    answer = await table.press("uma", (await table.buttons("uma"))["Next module"])
    assert "2 injects to come" in str(answer.replies[0].notice.card)
    assert "The next inject: " in (await table.play("uma: status")).text
    assert "The next inject: " not in (await table.play("ian: status")).text
    await table.press("uma", (await table.buttons("uma"))["Send the next inject"])
    assert "Forty calls" in table.heard.to("room:it").text and "ambulances" not in table.heard.text


async def test_by_message_the_questions_open_at_once_and_their_deadline_opens_the_next_module(tabletop):
    table = await tabletop("pace=async")
    await table.play("ian: write-up The chief\nwait 40h")
    assert "dm:cam" in {message.to for message in table.heard.kind("reminder")}
    assert (await table.status("uma"))["turn"] == 2


async def test_a_lists_recipients_become_the_teams_once_confirmed(table, tmp_path):
    (path := tmp_path / "flood_day.csv").write_text(LIST, "utf-8")
    heard = await table.play(f"uma: new tabletop attach={path}")
    assert "become the teams: IT Team, Health and Safety, Légal\n" in heard.to("room:control").text
    assert (await table.stored())[0].table.game.sides == ["players"]
    await table.play("restart\numa: load-injects confirm=yes")
    stored = (await table.stored())[0].table
    assert (stored.name, stored.game.sides) == ("Flood day", ["it", "health", "legal"])
    heard = await table.play("ian: join it\numa: start\nwait 6m\numa: next\nwait 5m")
    got = {side: len(heard.to(f"room:{side}").kind("inject")) for side in stored.game.sides}
    assert got == {"it": 4, "health": 2, "legal": 3}
    assert "Get the actor" not in heard.text


async def test_a_list_for_everyone_makes_one_team_and_one_for_too_many_is_refused(new_table, tmp_path):
    path, table = tmp_path / "list.csv", await new_table()
    path.write_text("Time,To,Message\nTurn 1,All,The lights go out.\n")
    await table.play(f"uma: new tabletop attach={path}\numa: load-injects confirm=yes")
    assert "lights go out" in (await table.play("pat: join players\numa: start")).to("room:players").text
    path.write_text("Time,To,Message\n" + "".join(f"Turn 1,Ward {n},Your lights go out.\n" for n in range(25)))
    assert (
        "25 recipients" in (await (await new_table()).attempt(f"uma: new tabletop attach={path}")).kind("refusal").text
    )


@pytest.mark.parametrize(
    "rows",
    [
        "Time,To,Message\nModule 1 + 5 min,IT,First\nModule 2 + 5 min,IT,Second",
        "Time,To,Message\nModule 1: Friday,,\n+5 min,IT,First\nModule 2: Saturday,,\n+5 min,IT,Second",
    ],
    ids=["in the time", "in headings"],
)
async def test_a_list_may_speak_of_modules(table, tmp_path, rows):
    (path := tmp_path / "list.csv").write_text(rows)
    await table.play(f"uma: new tabletop attach={path}\numa: load-injects confirm=yes\nian: join it\numa: start")
    heard = await table.play("wait 1h\numa: next\nwait 1h")
    assert [(one.t, one.data["text"]) for one in heard.kind("inject").to("room:it")] == [
        (300, "First"),
        (3900, "Second"),
    ]
