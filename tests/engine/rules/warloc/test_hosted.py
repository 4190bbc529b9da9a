"""Through the real host and store: rooms, clocks, buttons and people."""

from pathlib import Path

from tests.scripted import payloads

OPENING = "erin: new warloc\nkim: join red\nbob: join blue\nerin: start\n"
BEGUN = f"{OPENING}kim: done\nbob: done\n"
CONTACT = f"{BEGUN}kim: done\nkim: done\nkim: move T820 1113; KPA2 1013\n"


async def moment(table, person="erin"):
    status = await table.status(person)
    return status["turn"], status["phase"], status["waiting_for"]


async def test_the_walkthrough_plays_a_whole_round(table):
    heard = await table.attempt(Path(__file__).with_name("walkthrough.wc").read_text(encoding="utf-8"))
    assert ["(rule 7.3)" in refusal.text for refusal in heard.kind("refusal")] == [True]
    tables = {fight["table"] for data in heard.to("room:engagement").data for fight in data.get("combats", ())}
    assert tables == {"df", "idf", "a2g", "s2a"}
    assert await moment(table) == (2, "air", ["kim"])


async def test_a_game_in_which_nobody_acts_ends_by_the_clock(table):
    heard = await table.play(f"{OPENING.replace('warloc', 'warloc rounds=2')}wait 3h")
    assert heard.kind("result").data == [{"winner": "blue"}]
    assert heard.to("room:red").kind("warning").data[0] == {"phase": "setup", "seconds_left": 60}


async def test_at_the_deadline_saved_sorties_fly_and_moves_stand_even_after_a_restart(table):
    heard = await table.play(f"{BEGUN}kim: fly FW55 ROK1\nrestart\nwait 5m")
    assert "FW55 strikes ROK1" in heard.to("room:engagement").text
    heard = await table.play("kim: done\nkim: move KPA3 0509\nrestart\nwait 10m")
    assert "KPA3 0508 → 0509" in heard.to("room:engagement").text


async def test_a_retreat_that_nobody_picks_is_made_by_the_clock_and_costs_the_attacker_no_time(table):
    await table.play(f"{CONTACT}dice 5 5\nkim: attack T820 ROK5 hold\nrestart")
    assert await moment(table) == (1, "retreat", ["bob"])
    assert "ROK5 retreats to" in (await table.play("wait 90s")).text
    status = await table.status("kim")
    assert (status["phase"], status["seconds_left"]) == ("combat", 300)


async def test_land_and_air_commands_can_be_different_people(table):
    await table.play(f"{OPENING}erin: assign ann red")
    await table.play("ann: command air\nkim: done\nbob: done")
    assert await moment(table) == (0, "setup", ["ann"])
    await table.play("ann: done")
    assert "air command is with ann" in await table.refused("kim: fly FW55 ROK1")
    await table.play("ann: done")
    assert "land command is with kim" in await table.refused("ann: fire ART620 ROK1")
    heard = await table.play("kim: done turn")
    assert [message.to for message in heard if "FW55" in message.text] == ["dm:ann"]
    await table.play("erin: replace ann amy")
    assert await moment(table) == (1, "plan", ["amy"])


async def test_the_tasking_order_reaches_no_room_and_no_enemy(table):
    await table.play(f"{BEGUN}kim: done\nkim: done\nkim: done")
    heard = await table.play("kim@engagement: plan BW24 interdiction Daejeon; done\nbob: log\nbob: status")
    assert {message.to for message in heard if "Daejeon" in message.text} == {"reply:kim"}
    assert "secret until it is flown" in await table.refused("bob: ato red")
    assert "Daejeon" in (await table.play("erin: ato red")).text


async def test_the_lead_can_act_for_a_side_on_the_record(table):
    heard = await table.play(f"{BEGUN}erin: fly FW55 ROK1")
    assert "gives an order for RED" in heard.to("room:red").text


async def test_a_computer_plays_its_turn_and_may_hold_one_command_beside_a_person(table):
    await table.play("erin: new warloc\nbob: join blue\nerin: assign computer blue\nerin: assign computer red")
    await table.play("bob: command land\nerin: options choices=auto\nerin: start\nbob: done")
    assert await moment(table) in [(1, phase, ["bob"]) for phase in ("fires", "move")]
    heard = await table.play("bob: done turn")
    assert heard.kind("turn").data == [{"round": 2, "side": "red"}, {"round": 2, "side": "blue"}]
    assert "BLUE's air operations\nFlown" in heard.to("room:engagement").text


async def test_undo_takes_back_an_attack(table):
    await table.play(CONTACT)
    before = (await table.play("kim: units")).text
    await table.play("dice 1 1\nkim: attack T820 ROK5")
    assert (await table.play("kim: units")).text != before
    assert before in (await table.play("erin: undo\nkim: units")).text


async def tap(table, person, *labels):
    """From the status card, press each button on the answer to the one before. A label may be its start."""
    buttons = await table.buttons(person)
    for label in labels:
        answer = await table.press(person, next(buttons[name] for name in buttons if name.startswith(label)))
        buttons = {name: payload for parcel in answer.replies for name, payload in payloads(parcel).items()}
    return buttons


async def test_a_turn_is_played_with_buttons_alone(table):
    await table.play(OPENING)
    await tap(table, "kim", "Tasking order", "FW57", "Plan SEAD", "Ready")
    await tap(table, "bob", "Ready")
    await tap(table, "kim", "Pick targets", "FW57", "PAT2", "Suggest targets", "Launch")
    await tap(table, "kim", "Pick a shot", "SRF1 → Wonju", "End fires", "Yes")
    await tap(table, "kim", "Pick a unit", "T820", "1113", "End movement")
    await table.play("dice 4 4")
    await tap(table, "kim", "Pick an attack", "T820 → ROK5")
    await tap(table, "kim", "Suggest missions", "Issue the order")
    assert await moment(table) == (1, "air", ["bob"])
    told = table.heard.to("room:engagement").text
    assert all(news in told for news in ("FW57 attacks PAT2", "SRF1 fires at Wonju", "T820 attacks ROK5"))


async def test_a_double_press_ends_one_phase(table):
    await table.play(f"{BEGUN}kim: done\nkim: done")
    end = (await table.buttons("kim"))["End movement"]
    await table.press("kim", end)
    assert [parcel.notice.kind for parcel in (await table.press("kim", end)).replies] == ["refusal"]
    assert await moment(table) == (1, "plan", ["kim"])
