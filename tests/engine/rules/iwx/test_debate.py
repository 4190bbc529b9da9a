import pytest

from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import rule


@rule("2.4", "2.4.1", "2.4.3", "2.4.3.3")
async def test_the_debate_runs_5_4_2_2_1_with_its_warnings(table):
    heard = (await table.play(games.scoring())).kind("clock", "warning")
    assert {message.to for message in heard} == {"room:engagement"}
    assert [(m.t, m.data["phase"], m.data.get("seconds") or -m.data["seconds_left"]) for m in heard] == [
        (0, "present", 300),
        (180, "present", -120),
        (240, "present", -60),
        (300, "prepare-rebuttal", 240),
        (420, "prepare-rebuttal", -120),
        (480, "prepare-rebuttal", -60),
        (540, "rebut", 120),
        (600, "rebut", -60),
        (660, "prepare-counter", 120),
        (720, "prepare-counter", -60),
        (780, "counter", 60),
    ]
    assert (await table.status("bob"))["phase"] == "scoring"


async def test_only_whoever_has_the_floor_can_speak_or_finish(table):
    await table.play(games.presenting())
    for line in ("bea: done", "rita: done", "rita: argue No", "bea: argue Yes"):
        assert "Only bob" in await table.refused(line)
    await table.play("bob: done")
    assert "RED's time" in await table.refused("bob: done")
    await table.play("ray: done")
    assert (await table.status("bob"))["phase"] == "rebut"


async def test_the_first_opponent_to_speak_is_the_spokesperson(table):
    await table.play(games.rebutting() + "ray: argue One")
    assert "ray is RED's spokesperson" in await table.refused("rita: argue Two")
    assert "ray is RED's spokesperson" in await table.refused("rita: done")
    assert (await table.status("bob"))["waiting_for"] == ["ray"]


async def test_a_fourth_rebuttal_is_refused(table):
    await table.play(games.rebutting() + "ray: argue One\nray: argue Two\nray: argue Three")
    assert "three rebuttals" in await table.refused("ray: argue Four")


async def test_a_fourth_counterargument_is_refused(table):
    await table.play(games.rebutting() + "wait 4m\nbob: argue One\nbob: argue Two\nbob: argue Three")
    assert "three counterarguments" in await table.refused("bob: argue Four")


DRAFTS = "bob: done\n" + "".join(f"rita: argue Draft {letter}\n" for letter in "ABCD")


async def test_drafts_stay_with_the_team_and_the_first_three_go_in_if_nothing_is_posted(table):
    await table.play(games.presenting())
    assert {m.to for m in await table.play(DRAFTS) if "Draft A" in m.text} == {"room:red"}
    posted = (await table.play("wait 6m")).kind("argument")
    assert [data["text"] for data in posted.data] == ["Draft A", "Draft B", "Draft C"]


@pytest.mark.parametrize(("command", "expected"), [("post", "ABC"), ("post 4 2", "DB"), ("argue Draft Z", "Z")])
async def test_the_speaker_chooses_what_goes_in(table, command, expected):
    heard = await table.play(games.presenting() + DRAFTS + f"rita: done\nray: {command}\nwait 2m")
    assert [data["text"][-1] for data in heard.kind("argument").data] == list(expected)


async def test_late_text_is_refused_but_kept_for_the_lead_to_admit(table):
    await table.play(games.rebutting() + "wait 2m")
    heard = await table.attempt("ray: argue Just too late")
    assert [(m.to, "Just too late" in m.text) for m in heard] == [("reply:ray", True), ("room:control", True)]
    assert heard[0].kind == "refusal"
    assert "Just too late" in (await table.play("erin: admit")).to("room:engagement").text
    await table.refused("erin: admit")


async def test_a_notetaker_writes_up_a_spoken_debate(table):
    await table.play(games.scoring() + "erin: assign nat notetaker")
    heard = await table.play("nat: argue kind=rebuttal Nobody listens")
    assert "RED's rebuttal 1, entered by nat" in heard.text


async def test_pause_stops_the_clock_and_leaves_drafting_open(table):
    await table.play(games.presenting() + "wait 6m\nerin: pause\nwait 3h\nrita: argue A draft\nbob: propose Later")
    assert (await table.status("bob")).items() >= {"paused": True, "seconds_left": 180}.items()
    heard = await table.play("erin: resume\nwait 3m")
    assert heard.kind("clock")[0].t == 540 + 3 * 3600


async def test_extend_adds_to_the_phase_and_warns_again(table):
    await table.play(games.presenting() + "wait 4m30s")
    heard = await table.play("erin: extend 1:30\nwait 2m")
    assert [(m.t, m.kind) for m in heard.kind("clock", "warning")] == [(330, "warning"), (390, "clock")]


async def test_next_ends_a_phase_but_will_not_pass_over_an_unrolled_action(table):
    await table.play(games.presenting() + "erin: next\n" * 5)
    assert "pass over it" in await table.refused("erin: next")
    assert (await table.play("erin: next skip=yes")).kind("presentation").data[0]["action"] == "RED 1"
