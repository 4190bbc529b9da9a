import pytest

from tests.bot.files.inject_lists.example import ROWS, TEXT, workbook
from tests.engine.core.injects.games import SIDES, lobby, running, sent
from tests.scripted import payloads


async def counts(table):
    return (await table.play("erin: injects")).data[0]


@pytest.mark.parametrize("verb", ["load-injects", "injects", "inject"])
async def test_a_list_is_previewed_first_and_its_button_loads_it_once(table, attach, verb):
    await table.play(lobby())
    before = await counts(table)
    assert (await table.play(f"erin: {verb} {attach(TEXT)}")).data == [{"injects": 4, "held": 1}]
    assert await counts(table) == before
    (preview,) = (await table.host.reception.typed(table.origin("erin"), "load-injects Legal=blue")).replies
    await table.play("restart")
    for _ in range(2):
        await table.press("erin", payloads(preview)["Load the list"])
    assert len(table.heard.kind("injects-loaded")) == 1
    assert await counts(table) == {**before, "coming": before["coming"] + 3, "held": 1}


async def test_the_example_plays_as_its_planner_meant(table, attach):
    await table.play(running(attach(TEXT), more="scenario=starter turns=5") + "wait 20m\nerin: inject-skip S1")
    while (await table.status("erin"))["turn"] < 5:
        await table.play("erin: next")
    power = "Power is out east of the river."
    assert sent(table.heard, "blue") == ["The ferry pier is closed, and 400 people are waiting.", power]
    assert sent(table.heard, "red") == ["A video of the landing is spreading.", power]
    await table.play("bob: log\nrita: log")
    public = table.heard.to("room:blue", "room:red", "room:engagement", "reply:bob", "reply:rita")
    for secret in ("Reroute", "Check the caption", "relief schedule", "The mayor asks"):
        assert secret not in f"{public.text}{public.data}"


@pytest.mark.parametrize("rules", SIDES)
@pytest.mark.parametrize("header", ["ID", "Line"], ids=["with ids", "without"])
async def test_loading_again_updates_and_never_doubles(table, attach, rules, header):
    rows = f"{header},Time,To,Message\n1,start,all,Gone\n2,+1m,all,Old\n"
    await table.play(running(attach(rows), rules))
    await table.play(f"erin: load-injects confirm=yes {attach(rows)}")
    await table.play(f"erin: load-injects confirm=yes {attach(rows.replace('Old', 'New'))}\nwait 2m")
    assert sent(table.heard, SIDES[rules][0]) == ["Gone", "New"]


async def test_the_same_list_in_another_format_changes_nothing(table, attach):
    await table.play(running(attach(TEXT)))
    heard = await table.play(f"erin: load-injects confirm=yes {attach(workbook(ROWS), 'list.xlsx')}")
    assert "No inject differs" in heard.text


@pytest.mark.parametrize("rules", SIDES)
async def test_a_recipient_is_never_guessed_but_can_be_mapped(table, attach, rules):
    first, second = SIDES[rules]
    near = first[:-1]
    rows = f"ID,Time,To,Message\n1,+1m,{first} Team,Known\n2,+1m,{near},Typo\n3,+2m,Legal,Advice\n"
    await table.play(running(attach(rows), rules) + "wait 1m")
    held = (await table.play("erin: injects held")).text
    assert f'"{near}" is not a side' in held and '"Legal" is not a side' in held
    assert "cannot go yet" in await table.refused("erin: inject-send 2")
    await table.play(f"erin: load-injects confirm=yes Legal={second} {attach(rows)}\nwait 1m")
    assert (sent(table.heard, first), sent(table.heard, second)) == (["Known"], ["Advice"])


async def test_a_row_whose_time_has_passed_waits_for_control(table, attach):
    rows = attach("ID,Turn,To,Message\n1,1,blue,Late\n")
    heard = await table.play(f"{lobby()}erin: start\nerin: load-injects confirm=yes {rows}\nerin: next")
    assert sent(heard, "blue") == []
    assert sent(await table.play("erin: inject-release 1"), "blue") == ["Late"]


async def test_a_broken_list_changes_nothing(table, attach):
    await table.play(running(attach(TEXT)))
    broken = attach('ID,To,Message\n1,blue,Fine\n2,red,"Open\n3,red,More\n')
    assert "Row 3" in await table.refused(f"erin: load-injects confirm=yes {broken}")


async def test_a_load_can_be_undone(table, attach):
    await table.play(lobby() + "erin: start")
    before = await counts(table)
    await table.play(f"erin: load-injects confirm=yes {attach(TEXT)}\nerin: undo")
    assert await counts(table) == before


async def test_the_list_is_closed_to_players(table, attach):
    await table.play(running(attach(TEXT)))
    for line in ("injects", "inject-show 2", "inject-send 2", "inject-skip 2", f"load-injects {attach(TEXT)}"):
        assert (await table.refused(f"bob: {line}")).startswith("Only")
