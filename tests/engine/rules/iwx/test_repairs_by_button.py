"""A lead who has read nothing puts things right by pressing what control's panel shows."""

from engine.core.panels import status_card
from engine.core.people import CONTROL, eyes_of
from tests.bot.host.test_forms import Open, presses
from tests.bot.host.test_reception import text
from tests.engine.rules.iwx import games


async def on_the_panel(table, label, person="erin"):
    return await table.press(person, (await table.buttons(person))[label])


async def marked(table):
    panel = status_card(await games.look(table), eyes_of(CONTROL))
    return [button.label for button in panel.buttons if button.style in ("primary", "good")]


async def test_the_panel_marks_the_one_likeliest_button(table):
    await table.play(games.scoring())
    assert await marked(table) == ["Score BLUE 1"]
    await table.play("erin: score 4 2 -1\njo: score 4 2 -1")
    assert await marked(table) == ["Announce the target"]
    await table.play("erin: announce\nbob: roll")
    assert await marked(table) == ["Narrate BLUE 1"]
    await table.play("erin: narrate So it went.")
    assert await marked(table) == ["Open the next action"]


async def test_a_score_is_corrected_and_a_tracker_changed_after_the_result(table):
    await table.play(games.narrating())
    form = Open(table, "erin", await on_the_panel(table, "Correct BLUE 1's score"))
    assert (form["difficulty"], form["debate"], len(form.form.fields)) == (["4"], ["-1"], 4)
    await form.send(difficulty="7")
    hearing = (await games.look(table)).state.hearing
    assert (hearing.target, hearing.level) == (11, "near-miss")

    form = Open(table, "erin", await on_the_panel(table, "Change influence"))
    await form.send(over=form.form.fields[1].choices[0].value, to="9")
    assert [row["blue"].now for row in (await games.look(table)).state.ground.influence.values()] == [9]


async def test_the_floor_is_handed_over_a_player_replaced_and_a_token_moved(table):
    await table.play(games.presenting() + "erin: assign olga observer")
    form = Open(table, "erin", await on_the_panel(table, "Hand over the floor"))
    likeliest = form.form.fields[0].choices[0]
    assert likeliest.label == "bea (BLUE)"
    await form.send(person=likeliest.value)

    form = Open(table, "erin", await presses(table, "erin", await on_the_panel(table, "Who is playing"), "Replace bea"))
    assert [spec.label for spec in form.form.fields] == ["Who takes over"]
    await form.send(new="olga")
    assert (await table.status("olga"))["waiting_for"] == ["olga"]

    form = Open(table, "erin", await presses(table, "erin", await on_the_panel(table, "Board"), "Move a token"))
    await form.send(token=form.form.fields[0].choices[0].value, to="Talsa")
    assert [change.at is not None for change in (await games.look(table)).state.ground.changes.values()] == [True]


async def test_rebuttals_are_picked_from_the_drafts(table):
    await table.play(games.presenting() + "bob: done\nrita: argue Weak\nray: argue Strong\nwait 4m")
    assert "Weak" not in await table.refused("bob: pick-drafts")
    await presses(table, "rita", await on_the_panel(table, "Pick from our drafts", "rita"), "Post draft 2")
    await table.play("rita: done")
    assert [made.text for made in (await games.look(table)).state.hearing.rebuttals] == ["Strong"]


async def test_the_next_brief_opens_with_the_results_that_the_side_knows_of(table):
    secret = games.results().replace("reason=rumour", "secret=yes")
    heard = (await table.play(secret + "erin: next")).kind("brief")
    blue, red = (heard.to(f"room:{side}")[-1].text for side in ("blue", "red"))
    assert blue.splitlines()[1:3] == ["Last turn", "BLUE 1, full success: Clear the road"]
    assert "Poisoned well" in red and "Poisoned well" not in blue


async def test_undo_says_what_it_takes_back(table):
    await table.play(games.approval())
    assert "erin's “Move the game on”. It led to: Turn 1, step 3: approval." in text(await on_the_panel(table, "Undo"))


async def step_back(table):
    question = await on_the_panel(table, "Undo my last step")
    await presses(table, "erin", question, "Yes, go ahead")
    return text(question)


async def test_the_lead_takes_back_a_step_and_the_drafts_saved_since_stay(table):
    await table.play(games.approval())
    assert "Undo my last step" not in await table.buttons("erin")
    await table.play("bea: edit B1 effect=Calm\nray: propose Later")
    assert "keeps the 2 drafts" in await step_back(table)
    await table.play("restart")
    state = (await games.look(table)).state
    assert (state.step, state.actions["B1"].plan.effect, state.actions["R2"].plan.title) == (2, "Calm", "Later")
    assert "R3" in (await table.play("rita: propose Third")).text

    await table.play("erin: undo\nerin: undo")
    play = await games.look(table)
    assert (play.state.step, list(play.state.actions)) == (2, ["B1", "R1"])
    assert play.state.actions["B1"].plan.effect == "Calm" and play.clock.innermost().phase == "step-2"


async def test_a_card_that_a_kept_draft_changed_loses_the_step_too(table):
    await table.play(games.approval() + "erin: defer R1\nerin: next\nrita: edit R1 effect=Fear\nerin: step-back")
    heard = await table.play("erin: step-back")
    card = heard.to("room:red").kind("action")[-1].text
    assert "R1 (draft)" in card and "Fear" in card


async def test_drafted_rebuttals_outlive_the_phase_that_is_taken_back(table):
    await table.play(games.presenting() + "erin: next\nrita: argue Too soon\nerin: step-back")
    assert (await table.status("bob"))["phase"] == "present"
    assert "Too soon" in (await table.play("erin: resume\nbob: done")).to("room:red").text


async def test_a_step_that_others_have_acted_on_is_not_taken_back(table):
    await table.play(games.approval() + "sam: approve B1\nray: propose Later")
    assert "sam's “Approve an action”" in await table.refused("erin: step-back")
    await table.play("erin: approve R1\ndice 6 6 6 1 1 1\nerin: next\nerin: next\nbob: argue Said aloud")
    assert "bob's “Make an argument”" in await table.refused("erin: step-back")
