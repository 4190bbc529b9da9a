"""The reported inputs, and the one way in which the host asks."""

from pathlib import Path

import pytest

from tests.engine.rules.iwx import games
from tests.scripted import payloads

INPUTS = Path(__file__).parent / "inputs"
TWO = "inject to=blue The ferry is late.\ninject to=red Your agent is safe."


async def run(table, name):
    return await table.attempt((INPUTS / f"{name}.wc").read_text("utf-8"))


async def asked(table, person, text):
    """The buttons of a question, having checked that it changed nothing."""
    before = await table.stored()
    (parcel,) = (await table.host.reception.typed(table.origin(person), text)).replies
    assert parcel.notice.kind == "refusal" and await table.stored() == before
    return payloads(parcel)


async def test_narration_for_one_side_reaches_that_side_and_control_alone(table):
    heard = await run(table, "narrate-to")
    assert {message.to for message in heard if "the mayor" in message.text} == {
        "room:blue",
        "room:control",
        "reply:erin",
    }
    assert "to=blue" not in heard.text and "Told to BLUE alone" in heard.to("reply:erin").text
    assert "the mayor" not in (await table.play("rita: log full=yes")).text


async def test_an_aside_is_not_the_story_of_the_result(table):
    await table.play(games.scoring() + "jo: score 4 2 0\nerin: announce\nbob: roll\nerin: narrate to=red You saw it.")
    assert "What came of" in (await table.play("erin: narrate It worked.")).to("room:engagement").text


async def test_one_line_injects(table):
    heard = await run(table, "one-line-injects")
    assert [(data["from"], data["text"]) for data in heard.to("room:blue").kind("inject").data] == [
        ("", "The pier is shut."),
        ("Port authority", "The pier is shut."),
        ("Radio Sud", "Power is out."),
        ("", '"Stay home," says the mayor. "All is well"'),
    ]
    assert len(heard.to("room:red").kind("inject")) == 1
    assert heard.kind("sent")[0].text == "Sent to BLUE and RED:\nThe pier is shut."
    (question,) = heard.kind("refusal")
    sent = await table.play(f"erin: {question.text.splitlines()[-1]}")
    assert sent.kind("inject").data[0]["text"] == "The crates are marked type=B and must not be opened."


async def test_two_commands_in_one_message_send_nothing(table):
    heard = await run(table, "two-commands-one-message")
    assert not heard.kind("inject") and "one text, or several commands?" in heard.kind("refusal").text


async def test_several_commands_are_carried_out_in_order_by_one_press_and_only_once(table):
    await table.play(games.planning())
    buttons = await asked(table, "erin", TWO)
    await table.play("restart")
    assert len((await table.press("erin", buttons["2 separate commands"])).replies) == 2
    for payload in buttons.values():
        assert "answered already" in (await table.press("erin", payload)).replies[0].notice.card.lines[0][0].text
    assert [(message.to, message.data["text"]) for message in table.heard.kind("inject")] == [
        ("room:blue", "The ferry is late."),
        ("room:red", "Your agent is safe."),
    ]


async def test_a_refusal_stops_the_later_commands_and_hands_them_back(table):
    await table.play(games.planning())
    buttons = await asked(table, "erin", "inject to=blue One.\ninject to=rde Two.\ninject to=red Three.")
    _, refused = (await table.press("erin", buttons["3 separate commands"])).replies
    assert refused.notice.card.fields[0].value[0].text == "inject to=rde Two.\ninject to=red Three."
    assert len(table.heard.kind("inject")) == 1


async def test_nobody_else_can_answer_and_nobody_is_asked_about_a_verb_that_is_not_theirs(table):
    await table.play(games.planning())
    await table.press("bob", (await asked(table, "erin", TWO))["One text"])
    assert not table.heard.kind("inject")
    assert "Only control" in await table.refused("bob: inject to=blue from=Radio Sud Power is out.")


async def test_orders_pasted_under_a_message_do_not_reach_the_rival(table):
    await table.play("erin: new cyberwar players=2\ndot: join red\ngus: join green\nerin: start")
    assert "2 separate commands" in await asked(table, "dot", "message green Truce?\nacquire R1")
    assert "2 separate commands" in await asked(table, "dot", "acquire R1\nmessage green Truce?")


async def test_a_pasted_notice_arrives_whole(table):
    (inject,) = (await run(table, "pasted-notice-cut")).kind("inject")
    assert inject.data["text"] == "Harbour notice\nType: storm warning\nStay in port tonight."


async def test_a_pasted_proposal_is_fields(table):
    first, second = (await run(table, "pasted-proposal")).to("room:blue").kind("action")
    assert (
        "Radio appeal\nPresenter: bob\nAudience: Families\nReasons:\n1. They want safety\n2. The station" in first.text
    )
    assert "Leaflet drop\nPresenter: bob\nAudience: Fishers" in second.text


async def test_an_award_goes_to_the_longest_seated_name(table):
    assert (await run(table, "name-with-space")).kind("award").text.startswith("Best plan: @Kit Marsh")


async def test_a_roster_keeps_names_whole(table):
    await table.play('erin: new iwx\nKit Marsh: join observer\nerin: roster blue=Kit Marsh bob red="Jo Smith"')
    (stored,) = await table.stored()
    seats = {person.name: person.side for person in stored.table.people.values()}
    assert seats == {"erin": None, "Kit Marsh": "blue", "bob": "blue", "Jo Smith": "red"}


async def test_the_organiser_gets_one_pack(table):
    packs = (await run(table, "organiser-gets-both-packs")).to("dm:erin").kind("pack")
    assert [pack.text[:4] for pack in packs] == ["BLUE"]


@pytest.mark.parametrize(("more", "acts"), [({}, False), ({"program": True}, True), ({"interactive": False}, True)])
async def test_a_person_who_types_end_is_asked_first(table, more, acts):
    await table.play(games.planning())
    answer = await table.host.reception.typed(table.origin("erin", **more), "end winner=blue")
    assert ((await table.status("bob"))["stage"] == "over") == acts
    if not acts:
        await table.press("erin", payloads(answer.replies[0])["Yes, go ahead"])
        assert table.heard.kind("result").data == [{"winner": "blue"}]


async def test_a_day_keeps_the_time_of_day(table):
    heard = await run(table, "day-across-clock-change")
    assert "Sun 31 Mar 19:00 BST" in heard.kind("status")[-1].text


@pytest.mark.parametrize(
    ("lines", "instant"),
    [
        ("erin: extend 24h", "Sun 31 Mar 20:00 BST"),
        ("erin: deadline in 2 days", "Sun 31 Mar 19:00 BST"),
        ("nat: request extension 1d\nerin: grant nat", "Sun 31 Mar 19:00 BST"),
        ("nat: away 2d", "Sun 31 Mar 19:00 BST"),
    ],
)
async def test_so_do_days_in_any_verb_but_not_hours(table, lines, instant):
    await table.play((INPUTS / "day-across-clock-change.wc").read_text("utf-8").partition("erin: status")[0])
    assert instant in (await table.play(lines)).to("reply:erin", "reply:nat").text


async def test_deadlines(table):
    heard = (await run(table, "deadlines")).to("reply:erin")[1:]
    tonight, span, lima, west, french = (message.text for message in heard)
    assert "Mon 7 Jan 22:30 CET" in tonight
    assert "deadline fri 09:00\n" in span and span.endswith("deadline fri 10:00")
    assert "Fri 11 Jan 18:00 CET" in lima and "Fri 11 Jan 08:00 CET" in lima
    assert "Fri 11 Jan 19:00 CET" in west and "Mon 7 Jan 18:00 CET" in french
    assert len(table.heard.kind("deadline")) == 2


async def test_durations_by_message(table):
    heard = await run(table, "durations-by-message")
    assert "lasts 1 d" in heard.kind("schedule").text
    lines = [line for line in heard.kind("refusal").text.splitlines() if line[0].islower()]
    assert lines == [
        *("extend 12h", "extend 12min", "deadline in 1h30min", "deadline in 1min30s", "away 15 Jan", "away 15:01")
    ]
    assert not heard.kind("extended", "deadline", "away")


async def test_a_question_about_a_time_has_a_button_for_each_instant_also_after_a_form(table):
    await table.play("erin: new iwx pace=async zone=Paris\nbob: join blue\nrita: join red\nerin: start")
    opened = (await table.host.reception.typed(table.origin("erin"), "deadline")).form
    (parcel,) = (await table.host.reception.submitted(table.origin("erin"), opened.token, {"when": ["fri 9"]})).replies
    assert list(payloads(parcel)) == ["Fri 11 Jan 09:00 CET", "Fri 11 Jan 21:00 CET"]
    await table.press("erin", payloads(parcel)["Fri 11 Jan 21:00 CET"])
    assert "Fri 11 Jan 21:00 CET" in table.heard.kind("deadline").text


async def test_a_question_about_a_new_games_zone_makes_the_game_when_answered(table):
    await table.press("erin", (await asked(table, "erin", "new iwx pace=async zone=Norfolk phase=2d"))["Virginia"])
    assert "lasts 2 d" in table.heard.text and "America/New_York" in table.heard.text


async def test_zones(table):
    heard = (await run(table, "zones")).to("reply:bob")[1:]
    assert heard[0].kind == "refusal" and "timezone Pacific/Norfolk" in heard[0].text
    assert [message.text.split()[4].rstrip(",") for message in heard[1:]] == [
        *("America/New_York", "Asia/Shanghai", "Asia/Kolkata", "America/Sao_Paulo", "America/New_York")
    ]


async def test_ordinary_wording(table):
    heard = await run(table, "ordinary-wording")
    assert [data["seconds"] for data in heard.kind("extended").data] == [5400, 5400, 3600, 300]
    assert "zed asks to join BLUE" in heard.kind("request").text


@pytest.mark.parametrize(
    ("line", "understood"),
    [
        ("answer BQ1 At sea.", "Sent to BLUE."),
        ("say room=red Hello", "Sent to RED."),
        ("inject-send s1 to=red", "Sent to RED:"),
        ("inject-edit s1 to=Red Team when=+20m", "RED"),
        ("extend 5m", "It now ends at 07 Jan 09:20Z"),
        ("timetable tue 09:00-12:00", "Tue 8 Jan 09:00 UTC for 3 h"),
    ],
)
async def test_the_reply_gives_the_recipients_or_the_instant(table, line, understood):
    await table.play("erin: new iwx\nbob: join blue\nrita: join red\nerin: start\nbob: ask Where is the ferry?")
    assert understood in (await table.play(f"erin@dm: {line}")).to("reply:erin").text
