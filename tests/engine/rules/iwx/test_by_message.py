"""IWX with `pace=async`: debates side by side, and a game that moves on by itself."""

from tests.engine.rules.iwx import games

DAY = 86400
STAFFED = """
erin: new iwx pace=async scenario=first-evening preset=standard actions=2 lead-judges=no {options}
bob: join blue
rita: join red
erin: assign jo judge
erin: start
"""
CLUB = "erin: new iwx pace=async scenario=first-evening {options}\nerin: join blue\nrita: join red\n"
BRIEFED = "bob: ready\nrita: ready\n"
PLANNED = "bob: propose Buses\nbob: propose Radio\nrita: propose Rumour\nbob: ready\nrita: ready\n"
APPROVED = "erin: approve B1\nerin: approve B2\nerin: approve R1\n"


def debating(options=""):
    """BLUE 1, RED 1 and BLUE 2 are all being presented."""
    return STAFFED.format(options=options) + BRIEFED + PLANNED + APPROVED


def argued(action, presenter, opponent):
    return "".join(f"{who}: done action={action}\n" for who in (presenter, opponent, opponent, presenter, presenter))


ALL_ARGUED = argued("blue1", "bob", "rita") + argued("red1", "rita", "bob") + argued("blue2", "bob", "rita")


async def test_the_debate_keeps_its_five_phases_and_their_proportions(table):
    heard = await table.play(debating("phase=5d") + argued("blue1", "bob", "rita"))
    clocks = [(data["phase"], data["seconds"] / DAY) for data in heard.kind("clock").data if data["action"] == "BLUE 1"]
    assert clocks == [("present", 5), ("prepare-rebuttal", 4), ("rebut", 2), ("prepare-counter", 2), ("counter", 1)]


async def test_debates_open_together_each_in_its_thread_and_the_rolls_go_in_order(table):
    heard = await table.play(debating() + ALL_ARGUED)
    assert [data["action"] for data in heard.kind("presentation").data] == ["BLUE 1", "RED 1", "BLUE 2"]
    threads = {hearing.thread for hearing in (await games.look(table)).state.hearings.values()}
    assert threads == {"Turn 1, BLUE 1", "Turn 1, RED 1", "Turn 1, BLUE 2"}
    heard = await table.play("jo: score 4 2 0 action=red1")
    assert heard.kind("target").data[0]["target"] == 9, "the last sheet announces it"
    assert "rolls are made in order" in await table.refused("rita: roll action=red1")
    await table.play("jo: score 4 2 0 action=blue2\njo: score 4 2 0 action=blue1")
    assert "Only bob" in await table.refused("rita: roll")
    heard = await table.play("bob: roll\nrita: roll\nbob: roll")
    assert [data["action"] for data in heard.kind("outcome").data] == ["BLUE 1", "RED 1", "BLUE 2"]
    await table.play("erin: narrate One\nerin: narrate Two\nerin: narrate Three\nerin: narrate The turn")
    status = await table.status("bob")
    assert (status["turn"], status["step"]) == (2, 1), "nobody pressed Next"


async def test_one_at_a_time_is_an_option(table):
    heard = await table.play(debating("side-by-side=no"))
    assert [data["action"] for data in heard.kind("presentation").data] == ["BLUE 1"]


async def test_a_speaker_with_two_floors_is_asked_which(table):
    await table.play(debating() + "bob: done action=blue1\nrita: done action=red1")
    assert "action=red1 or action=blue2" in await table.refused("bob: done")


async def test_every_debate_in_which_someone_is_late_gets_its_grace(table):
    await table.play(debating())
    heard = await table.play("wait 1d")
    assert len(heard.kind("grace")) == 3
    assert not heard.kind("clock")
    assert len((await table.play("wait 6h")).kind("clock")) == 3


async def test_the_reminder_is_for_the_nearest_deadline_and_comes_once(table):
    await table.play(debating() + "bob: done action=blue1\nbob: done action=blue2\nwait 1h\nrita: done action=blue2")
    (reminder,) = (await table.play("wait 9h")).kind("reminder").to("dm:rita")
    assert "your rebuttal (BLUE 2)" in reminder.text
    assert "07 Jan 19:36Z" in reminder.text
    await table.play("rita: done action=blue2\nrita: done action=blue1\nrita: done action=blue1")
    assert len((await table.play("wait 11h")).kind("reminder").to("dm:rita")) == 1, "for RED 1's presentation"
    await table.play("bob: done action=blue1\nbob: done action=blue1\nerin: reopen rebut 10s action=blue1")
    heard = await table.play("rita: done action=blue1\nwait 170m")
    assert not heard.kind("reminder").to("dm:rita")


async def test_a_verdict_and_a_score_are_never_invented(table):
    await table.play(STAFFED.format(options="") + BRIEFED + PLANNED)
    heard = await table.play("wait 3d")
    assert not heard.kind("verdict")
    assert "your verdict on B1" in heard.kind("reminder").to("dm:erin").text
    await table.play(APPROVED + ALL_ARGUED)
    heard = await table.play("wait 3d")
    assert not heard.kind("target")
    assert "your scoresheet for BLUE 1" in heard.kind("reminder").to("dm:jo").text
    assert not heard.to("dm:bob", "dm:rita")


async def test_late_dice_are_thrown_and_a_late_story_is_told_for_them(table):
    await table.play(debating() + argued("blue1", "bob", "rita") + "jo: score 4 2 0\ndice 6 6 6")
    heard = await table.play("wait 31h")
    assert "rolled for its presenter" in heard.kind("outcome").text
    assert "It works as the team had planned" in heard.kind("narration").text


async def test_a_saved_draft_goes_on_at_the_deadline_unless_the_policy_is_to_pass(new_table):
    for policy, waiting in (("orders", ["B1", "R1"]), ("pass", ["R1"])):
        table = await new_table()
        late = "bob: propose Buses\nrita: propose Rumour\nrita: ready\nwait 60h"
        await table.play(STAFFED.format(options=f"missed={policy}") + BRIEFED + late)
        assert [label[-2:] for label in await table.buttons("erin") if label.startswith("Approve")] == waiting


async def test_a_club_has_no_step_3_and_scores_by_sealed_sheet(table):
    await table.play(CLUB.format(options="rooms=dms") + "erin: start\nerin: ready\nrita: ready")
    heard = await table.play("erin: propose Buses\nerin: ready\nrita: ready" + "\n" + argued("blue1", "erin", "rita"))
    assert 3 not in [data["step"] for data in heard.kind("step").data]
    heard = await table.play("erin: score 2 2 0")
    assert not heard.to("dm:rita")
    heard = await table.play("rita: score 6 2 0\ndice 6 6 6\nerin: roll")
    assert heard.to("dm:rita").kind("target").data[0]["target"] == 13, "both are held to 2 from the checklist's 15"
    assert len(heard.to("dm:rita").kind("narration")) == 2, "the action's, and the storyline's"
    assert (await table.status("rita"))["turn"] == 2


async def test_in_a_club_one_guest_may_judge(table):
    await table.play(CLUB.format(options="") + "erin: assign jo judge\nerin: start\nerin: ready\nrita: ready")
    await table.play("erin: propose Buses\nerin: ready\nrita: ready\n" + argued("blue1", "erin", "rita"))
    assert "Only the judges" in await table.refused("erin: score 1 1 -2")
    assert (await table.play("jo: score 4 2 0")).kind("target").data[0]["target"] == 9


async def test_the_trackers_carry_into_a_campaigns_next_game(table):
    await table.play(STAFFED.format(options="") + "erin: will red to 3\nerin: end\nerin: sequel\nerin: start")
    play = await games.look(table)
    assert play.rules.facts(play)["red will"] == 3 != play.scenario.sides["red"].will


async def test_with_no_choice_in_time_the_roll_offs_winner_goes_first(table):
    await table.play(STAFFED.format(options="") + BRIEFED + PLANNED + "erin: defer B2\nerin: approve B1")
    heard = await table.play("dice 1 1 1 6 6 6\nerin: approve R1\nwait 8h")
    assert [data["action"] for data in heard.kind("presentation").data] == ["RED 1", "BLUE 1"]


async def test_drafts_are_paired_head_to_head_before_the_last_verdict_opens_the_debates(table):
    heard = await table.play(STAFFED.format(options="") + BRIEFED + PLANNED + "erin: oppose R1 B2\n" + APPROVED)
    assert [data["phase"] for data in heard.kind("clock").data] == ["present", "present-first"]
    assert "Radio" not in heard.to("room:engagement").text


async def test_a_reminder_and_a_missed_deadline_say_what_really_follows(table):
    await table.play(debating() + argued("blue1", "bob", "rita") + "jo: score 4 2 0 action=blue1\n")
    heard = await table.play("wait 16h")
    first = heard.to("dm:bob").kind("reminder")[0].text
    assert "your roll for BLUE 1" in first
    assert "If you miss it, the dice are thrown anyway." in first
    assert "BLUE 1" in heard.kind("grace").text
    assert "bob missed the deadline, so the dice are thrown anyway." in heard.kind("missed").text


async def test_a_catch_up_gives_the_answer_to_a_question_and_has_no_blank_entry(table):
    await table.play(STAFFED.format(options="") + "bob: ask Is the ford open?\nerin: answer BQ1 Only at low tide.")
    assert "Only at low tide." in (await table.play("bob: catchup")).text
    assert not [entry for entry in (await table.play("bob: log")).text.splitlines() if entry.rstrip().endswith("00Z")]


async def test_a_player_who_tries_to_stop_the_clock_is_told_how_to_ask(table):
    await table.play(STAFFED.format(options=""))
    assert "request pause" in await table.refused("bob: pause")
    assert "request extension" in await table.refused("bob: extend 1d")


async def test_only_those_who_score_can_read_the_guided_sheet(table):
    await table.play(CLUB.format(options=""))
    assert "audience lean" in (await table.play("rita: help guided")).text
    await table.play("erin: assign jo judge")
    assert "audience lean" in (await table.play("jo: help guided")).text
    assert "audience lean" not in (await table.play("rita: help guided")).text
