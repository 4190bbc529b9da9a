"""Through the real host and store: clocks, rooms, buttons, restarts and computer players."""

from pathlib import Path

import pytest

from tests.scripted import payloads

TWO = "erin: new cyberwar players=2 {}\nann: join red\nbob: join green\nerin: start"


async def two_players(table, options=""):
    return await table.play(TWO.format(options))


async def test_the_walkthrough_plays_to_its_end(table):
    heard = await table.play(Path(__file__).with_name("walkthrough.wc").read_text())
    assert [data["points"] for data in heard.to("room:red").kind("prompt").data][:4] == [3, 2, 4, 4]
    assert heard.kind("result")[0].data["winner"] == "green"
    assert len(heard.to("room:red").kind("board")) == len(heard.to("room:control").kind("board")) == 7


async def test_at_the_deadline_drafts_go_in_and_only_the_unready_were_reminded(table):
    opening = await two_players(table)
    assert opening.kind("clock").data == [{"phase": "orders", "seconds": 300}]
    heard = await table.play("ann@dm: acquire R1\nbob: ready\nwait 2m\nrestart\nwait 2m59s")
    assert [message.to for message in heard.kind("reminder")] == ["room:red"]
    assert not heard.kind("board")
    assert "acquire R1 from R0: it is yours" in (await table.play("wait 1s")).to("room:red").text


async def test_a_player_is_not_told_who_else_is_ready(table):
    await two_players(table)
    assert (await table.status("erin"))["waiting_for"] == ["ann", "bob"]
    assert (await table.status("ann"))["waiting_for"] == ["ann"]
    assert not (await table.play("bob: ready")).to("room:engagement", "room:red", "dm:ann")


async def test_a_round_that_is_ready_in_a_pause_resolves_on_resume(table):
    await two_players(table)
    assert not (await table.play("erin: pause\nann: ready\nbob: ready\nwait 1h")).kind("board")
    await table.play("erin: resume")
    assert (await table.status("ann"))["turn"] == 2


async def test_an_outage_over_the_deadline_pauses_the_game(table):
    await two_players(table)
    await table.play("wait 1m\nrestart after 20m")
    status = await table.status("ann")
    assert (status["turn"], status["paused"], status["seconds_left"]) == (1, True, 240)


async def test_the_time_limit_is_secret_and_ends_the_game_after_the_round_in_hand(table):
    await two_players(table, "time-limit=7m")
    heard = await table.play("ann: acquire R1\nwait 7m")
    assert {message.to for message in heard if "time limit" in message.text} == {"room:control"}
    assert (await table.status("ann"))["seconds_left"] == 180
    (result,) = (await table.play("wait 3m")).kind("result")
    assert result.data["winner"] == "red"
    assert "Time is up" in result.text


async def test_a_game_runs_to_its_end_with_the_lead_playing_a_computer_and_nobody_pressing_anything(table):
    await table.play("erin: new cyberwar players=2 rounds=3\nerin: join red\nerin: assign computer green\nerin: start")
    assert "GREEN owns" not in (await table.play("wait 5m\nerin: board")).to("reply:erin").text
    assert (await table.play("wait 10m")).kind("result")[0].data["winner"] == "green"


async def test_a_computer_takes_over_a_draft_and_leaves_a_mixed_team_to_its_people(table):
    await two_players(table)
    await table.play("erin: assign computer red\nbob: research defence 2\nerin: replace bob computer")
    assert (await table.status("erin"))["waiting_for"] == ["ann"]
    report = (await table.play("ann: ready")).to("room:green").text
    assert "research defence 2" in report
    assert "acquire G" in report


async def test_a_team_shares_one_draft_in_its_room(table):
    await two_players(table)
    await table.play("erin: assign cy red\nann@dm: acquire R1")
    heard = await table.play("cy@dm: acquire R2")
    assert "2 of 3 points spent" in heard.to("room:red").text
    assert {message.to for message in heard} == {"reply:cy", "room:red"}


async def test_a_message_reaches_only_its_two_sides(table):
    await table.play("erin: new cyberwar players=3\nerin: roster red=ann blue=bob yellow=cy\nerin: start")
    heard = await table.play("ann@dm: message blue Shall we take @everyone on?")
    assert {message.to for message in heard if "Shall we" in message.text} == {"room:red", "room:blue"}
    assert "Shall we" not in (await table.play("cy: log")).text
    await table.play("erin: options messages=no")
    assert "without private messages" in await table.refused("ann: message blue Hello")


async def test_undoing_a_round_brings_back_the_drafts(table):
    await two_players(table)
    await table.play("ann: acquire R1; ready\nbob: ready\nerin: undo")
    assert (await table.status("erin"))["waiting_for"] == ["bob"]
    assert "acquire R1 from R0" in (await table.play("ann: draft")).text


async def test_six_seats_shrink_to_the_players_who_came(table):
    await table.play("erin: new cyberwar\nann: join red\nbob: join blue")
    assert "Nobody is on" in await table.refused("erin: start")
    heard = await table.play("cy: join yellow\nerin: start")
    assert [message.to for message in heard.kind("prompt")] == ["room:red", "room:blue", "room:yellow"]


@pytest.mark.parametrize("typed", ["aquire R1; acquire R2", "1. acquire R2\n    2. acquire R7"])
async def test_good_orders_are_kept_even_if_the_message_starts_badly(table, typed):
    await two_players(table)
    heard = await table.attempt(f"ann@dm: {typed}")
    assert heard.kind("draft")[0].data["orders"] == ["acquire R2 from R0"]


async def test_the_board_can_be_seen_in_the_lobby_and_the_game_ended_there(table):
    assert "Only the bases are public" in (await table.play("erin: new cyberwar\nerin: board")).text
    assert (await table.play("erin: end")).kind("result")


async def submit(table, person, payload, **values):
    opened = (await table.press(person, payload)).form
    menus = {field.name: [choice.value for choice in field.choices] for field in opened.form.fields}
    assert all(value in menus[name] for name, picked in values.items() for value in picked)
    answer = await table.host.reception.submitted(
        table.origin(person), opened.token, {name: [] for name in menus} | values
    )
    (parcel,) = answer.replies
    return parcel


async def test_a_round_can_be_played_by_buttons_and_menus_alone(table):
    await two_players(table)
    parcel = await submit(table, "ann", (await table.buttons("ann"))["Acquire"], target=["R1", "R2"])
    parcel = await submit(table, "ann", payloads(parcel)["Secure"], server=["R1 to 2"])
    parcel = await submit(table, "ann", payloads(parcel)["Drop an order"], which=["acquire R1 from R0"])
    parcel = await submit(table, "ann", payloads(parcel)["Research"], track=["offence 2"])
    assert parcel.notice.data["orders"] == ["acquire R2 from R0", "research offence 2"]
    await table.press("ann", payloads(parcel)["Ready"])
    (question,) = (await table.press("bob", (await table.buttons("bob"))["Ready"])).replies
    assert question.notice.kind == "confirm"
    await table.press("bob", payloads(question)["Yes, go ahead"])
    assert (await table.status("ann"))["turn"] == 2
    (stale,) = (await table.press("ann", payloads(parcel)["Ready"])).replies
    assert stale.notice.kind == "refusal"


async def test_a_mask_is_picked_from_a_menu(table, tmp_path):
    scenario = tmp_path / "masks.yaml"
    scenario.write_text("rules: cyberwar\ntitle: Masks\nopening_points: 4\nsides:\n  red: {research: {offence: 4}}\n")
    await two_players(table, f"attach={scenario}")
    parcel = await submit(
        table, "ann", (await table.buttons("ann"))["Manipulate"], target=["R1", "R2"], disguise=["green"]
    )
    assert parcel.notice.data["orders"] == [f"manipulate R{number} from R0 as GREEN" for number in (1, 2)]


async def test_a_double_press_of_resolve_moves_one_round(table):
    await two_players(table)
    (question,) = (await table.press("erin", (await table.buttons("erin"))["Resolve the round"])).replies
    for _ in range(2):
        await table.press("erin", payloads(question)["Yes, go ahead"])
    assert (await table.status("erin"))["turn"] == 2


@pytest.mark.parametrize(
    ("was", "taken", "teams"),
    [
        (6, ["red", "blue", "blue"], {"red": ["ann"], "green": ["bob", "cy"]}),
        (3, ["blue", "yellow", "blue"], {"red": ["ann", "cy"], "green": ["bob"]}),
        (6, ["red", "purple", "blue"], {"red": ["ann"], "blue": ["cy"], "yellow": ["bob"]}),
    ],
)
async def test_fewer_sides_move_each_team_whole_to_a_colour_that_is_left(table, was, taken, teams):
    joins = "\n".join(f"{name}: join {side}" for name, side in zip(["ann", "bob", "cy"], taken, strict=True))
    await table.play(f"erin: new cyberwar players={was}\n{joins}")
    assert f"play with the {len(teams)} sides that are here" in await table.refused("erin: start")
    heard = await table.play(f"erin: options players={len(teams)}\nerin: start")
    for side, names in teams.items():
        assert f"{side.upper()}: {', '.join(names)}" in heard.kind("start").text


async def test_fewer_sides_never_merge_two_teams(table):
    await table.play("erin: new cyberwar\nann: join red\nbob: join blue\ncy: join purple")
    assert "3 sides have players, and that leaves room for 2" in await table.refused("erin: options players=2")
