"""Each part in a game that is not IWX, through the real host. PRESS, POLICE and PORT share an initial."""

import json

import pytest

from tests.engine.parts.harbour import CATALOGUE, SEATS

OUTSIDE_POLICE = ("room:press", "room:port", "room:engagement", "room:lobby", "reply:pia", "reply:hal")


@pytest.fixture
def harbour(new_table):
    async def started(options="", seats=SEATS):
        table = await new_table(catalogue=CATALOGUE)
        await table.play(f"uma: new harbour {options}\n{seats}uma: start")
        return table

    return started


@pytest.fixture
def with_sides(harbour, tmp_path):
    """The player of the first side is called `player0`."""

    def started(sides):
        path = tmp_path / "sides.yaml"
        path.write_text(json.dumps({"rules": "harbour", "title": "T", "sides": {one: {"name": one} for one in sides}}))
        return harbour(f"attach={path}", "".join(f"player{n}: join {side}\n" for n, side in enumerate(sides)))

    return started


async def test_a_question_goes_to_control_and_its_answer_to_that_side_alone(harbour):
    table = await harbour()
    asked = await table.play("col: ask Is the gate locked?")
    assert "[Answer POLICE-Q1]" in asked.to("room:control").text
    assert (await table.status("uma"))["waiting_for"] == ["uma"]
    heard = await table.play("uma: answer police-q1 Since noon.\npia: questions\nhal: log full=yes")
    assert "Since noon" in heard.to("room:police").text
    assert "gate" not in table.heard.to(*OUTSIDE_POLICE).text
    assert "Since noon" in (await table.play("cyd: questions gate")).text


async def test_what_one_side_does_in_private_changes_nothing_for_the_others(harbour):
    secrets = "col: ask One?\ncol: ask Two?\numa: answer POLICE-Q1 No.\numa: brief police Go home\ncol: ready\n"
    probes = "pia: ask Why?\npia: status\npia: menu\npia: questions\npia: log full=yes\nhal: reading\numa: next\n"
    quiet, busy = await harbour(), await harbour()
    await quiet.play(probes + "wait 15m\npia: status\nhal: status")
    await busy.play(secrets + probes + "wait 15m\ncol: vote no\npia: status\nhal: status")
    assert "PRESS-Q1" in quiet.heard.to("room:press").text
    assert quiet.heard.to(*OUTSIDE_POLICE) == busy.heard.to(*OUTSIDE_POLICE)


async def test_control_says_for_which_side_it_asks_and_is_offered_the_games_own(harbour):
    table = await harbour()
    assert "side=press, side=police or side=port" in await table.refused("uma: ask Where?")
    assert "press, police or port" in await table.refused("uma: ask text=Where? side=blue")
    assert (await table.play("uma: ask text=Where? side=port")).to("room:port").data[0]["id"] == "PORT-Q1"
    assert "such as PRESS-Q1" in (await table.play("uma: help answer")).text


async def test_a_question_can_be_passed_to_a_seat_that_someone_holds(harbour):
    table = await harbour(seats=SEATS + "uma: assign nel notetaker\n")
    await table.play("hal: ask Who rang?")
    assert "lead or notetaker" in await table.refused("uma: route PORT-Q1 timekeeper")
    assert "@nel" in (await table.play("uma: route PORT-Q1 notetaker")).to("room:control").text


async def test_a_prepared_answer_waits_for_its_turn_and_goes_only_to_its_side(harbour):
    table = await harbour()
    assert "[Send answer 1]" in (await table.play("col: ask Whose trawler?")).text
    assert "Send answer" not in (await table.play("pia: ask Whose trawler?\nhal: ask Is the crane free?")).text
    assert "for POLICE alone" in await table.refused("uma: answer PRESS-Q1 prepared=1")
    assert "[Send answer 3]" in (await table.play("uma: next\numa: next\nhal: ask Is the crane free?")).text


async def test_with_nobody_in_control_the_scenario_answers(harbour):
    table = await harbour(seats=SEATS + "uma: join port\n")
    assert "At six." in (await table.play("pia: ask What of the tide?")).to("room:press").text
    assert "Leith" not in (await table.play("uma: ask Whose trawler?")).text


async def test_a_prepared_answer_for_a_side_that_is_not_there_is_a_mistake(new_table, tmp_path):
    path = tmp_path / "typo.yaml"
    path.write_text("rules: harbour\ntitle: T\nsides: {a: {name: A}}\nanswers: [{question: Q, answer: A, side: b}]")
    table = await new_table(catalogue=CATALOGUE)
    assert "There is no side “b”" in await table.refused(f"uma: new harbour attach={path}")


@pytest.mark.parametrize(
    ("sides", "ids"),
    [
        (["it"], ["IQ1"]),
        (["upland", "delta", "capital"], ["UQ1", "DQ1", "CQ1"]),
        (["a-b", "ab", "a-q", "a"], ["A-B-Q1", "AB-Q1", "A-Q-Q1", "A-Q1"]),
        ([f"p{n}" for n in range(1, 25)], [f"P{n}-Q1" for n in range(1, 25)]),
    ],
)
async def test_every_side_counts_its_own_questions_and_gets_its_own_answer(with_sides, sides, ids):
    table = await with_sides(sides)
    await table.play("\n".join(f"player{n}: ask Why?" for n in range(len(sides))))
    heard = await table.play("\n".join(f"uma: answer {key} Because." for key in ids))
    answers = heard.kind("rfi-answer")
    assert [(one.to, one.data["id"]) for one in answers] == [(f"room:{a}", b) for a, b in zip(sides, ids, strict=True)]


async def test_each_side_gets_its_own_brief_and_reads_its_own_papers(harbour):
    table = await harbour()
    assert {one.to: one.text.split(": ")[1] for one in table.heard.kind("brief")} == {
        "room:press": "A docker has rung in.",
        "room:police": "Two vans are ready.",
        "room:port": "The crane is stuck.",
    }
    assert "Keep the ferry running" in (await table.play("hal: reading 1")).text
    assert "You have 1 paper." in await table.refused("hal: reading 2")
    assert "Clear the quay" in (await table.play("uma: reading 2")).text


async def test_control_rewrites_a_held_brief_and_sends_one_or_all(harbour):
    table = await harbour("hold-briefs=yes")
    assert not table.heard.kind("brief")
    (brief,) = (await table.play("uma: brief port The crane is free.\nrestart\numa: send-brief port")).kind("brief")
    assert (brief.to, brief.text) == ("room:port", "Turn 1\nYour brief: The crane is free.")
    assert "has gone out" in await table.refused("uma: brief port text=Late turn=1")
    assert "has 2 turns" in await table.refused("uma: brief port text=Early turn=3")
    assert "Only control" in await table.refused("pia: send-brief")
    assert [one.to for one in (await table.play("uma: send-brief")).kind("brief")] == ["room:press", "room:police"]
    assert "No brief is being held" in await table.refused("uma: send-brief")


async def test_only_a_side_and_control_know_that_it_is_ready(harbour):
    table = await harbour()
    await table.play("pia: ready\numa: ready police")
    assert "already" in await table.refused("pat: ready")
    assert "PRESS is ready.\nPOLICE is ready." in (await table.play("uma: status")).text
    assert "is ready" not in (await table.play("hal: status")).text
    assert (await table.play("hal: ready")).kind("clock")


async def test_the_timetable_projects_the_finish_and_the_game_adjourns_overnight(harbour):
    table = await harbour()
    assert "1 h to spare" in (await table.play("uma: timetable mon 09:00-10:00, tue 09:00-11:00")).text
    assert "Projected" not in (await table.play("pia: status")).text
    heard = await table.play("uma: next\numa: adjourn\nwait 20h")
    assert [one.to for one in heard.kind("recap")] == ["room:press", "room:police", "room:port"]
    assert (await table.play("uma: resume")).kind("day").data == [{"day": 2}]
    assert (await table.status("uma"))["phase"] == "argue"


async def test_a_game_by_message_has_deadlines_for_its_phases_and_no_timetable(harbour):
    table = await harbour("pace=async")
    assert "no timetable" in await table.refused("uma: timetable mon 09:00-10:00")
    assert (await table.play("uma: next")).kind("clock").data[0]["seconds"] > 3600


async def test_the_preflight_calls_every_room(harbour):
    table = await harbour()
    called = {one.to for one in (await table.play("uma: preflight")).kind("roll-call")}
    assert called >= {"room:press", "room:police", "room:port"}
    report = (await table.play("pia: here\ncol: here\nhal: here")).kind("preflight")[-1]
    assert report.data["waiting_for"] == ["pat", "cyd"]
    assert "PRESS has 2 players, POLICE has 2 players, PORT has 1 player" in report.text


async def test_each_phase_runs_its_time_and_calls_those_who_have_the_floor(harbour):
    table = await harbour()
    heard = await table.play("uma: next\nwait 15m")
    assert [(one.data["phase"], one.data["seconds"]) for one in heard.kind("clock")] == [
        ("argue", 180),
        ("confer", 180),
        ("reasons", 360),
        ("sum-up", 180),
    ]
    assert "@col, @cyd, @hal: agree on your reasons, in POLICE's room, PORT's room." in heard.kind("clock")[1].text
    assert "1 min left: argument, PRESS." in heard.kind("warning").text
    assert (await table.status("uma"))["phase"] == "over"


async def test_only_whoever_has_the_floor_speaks_or_ends_the_phase(harbour):
    table = await harbour()
    assert "Nobody has the floor" in await table.refused("pia: done")
    await table.play("uma: next\npia: speak The owner is named.")
    assert "Only pia, who presents PRESS" in await table.refused("pat: speak Me too")
    await table.play("pia: done\numa: done\ncyd: speak No.\nhal: speak Yes.")
    assert "This is POLICE and PORT's time" in await table.refused("pia: done")
    await table.play("hal: done\npat: speak In short, yes.")
    assert "pat is PRESS's spokesperson" in await table.refused("pia: speak And more")
    assert not (await table.play("pat: done\nwait 1h")).kind("warning")


async def test_sealed_answers_can_change_and_come_out_together(harbour):
    table = await harbour()
    await table.play("uma: next\nwait 15m")
    assert not await table.play("col: vote yes\ncol: vote no\nhal: vote yes")
    waiting = [(await table.status(name))["waiting_for"] for name in ("uma", "col", "hal", "pia")]
    assert waiting == [["cyd"], ["cyd"], [], []]
    assert "You voted against" in (await table.play("col: log")).text
    assert "voted" not in (await table.play("cyd: log\numa: log")).text
    (votes,) = await table.play("cyd: vote yes")
    assert (votes.to, votes.text) == ("room:engagement", "Votes\ncol: against\nhal: for\ncyd: for")


async def test_sides_can_vote_as_one(harbour):
    table = await harbour("by-side=yes")
    await table.play("uma: next\nwait 15m\nhal: vote no")
    assert (await table.status("uma"))["waiting_for"] == ["col", "cyd"]
    assert (await table.play("cyd: vote yes")).text == "Votes\nPORT: against\nPOLICE: for"


async def test_a_side_called_p2_is_not_taken_for_the_second_person(with_sides):
    table = await with_sides(["p1", "p2", "p3"])
    heard = await table.play("uma: next\nwait 15m\nplayer1: vote yes\nplayer2: vote no")
    assert heard.kind("votes").text == "Votes\nplayer1: for\nplayer2: against"


async def test_a_replacement_takes_over_the_question_the_floor_and_the_vote(harbour):
    table = await harbour()
    await table.play("pia: ask Who?\numa: next\ncol: vote no\numa: replace pia ivy\numa: replace col kit")
    assert "@ivy" in (await table.play("uma: answer PRESS-Q1 Nobody.")).to("room:press").text
    assert "Only ivy" in await table.refused("pat: speak Mine")
    assert "kit: against" in (await table.play("cyd: vote yes\nhal: vote yes")).text
