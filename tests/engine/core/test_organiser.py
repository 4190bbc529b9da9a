"""A lead who will play must not be handed the other side's secrets."""

import pytest

from tests.scripted import payloads

IN_DMS = "erin: new iwx scenario=starter pace=async rooms=dms\nnat: join red\n"
PLANS = "nat: propose Secret ferry\nnat: ask Is the secret tunnel open?\n"
RED_SECRETS = ("RED's planning pack", "Keep the bridge", "Secret ferry", "secret tunnel")


def leaked(heard):
    return [words for words in RED_SECRETS if words in heard.to("dm:erin", "reply:erin").text]


async def test_nothing_of_a_side_is_pushed_to_a_lead_who_then_plays_and_nobody_is_alarmed(table):
    heard = await table.play(IN_DMS + PLANS + "erin: status\nerin: help\nerin: menu\nerin: join blue\nerin: start")
    assert not leaked(heard)
    assert all(words in heard.to("dm:nat").text for words in RED_SECRETS)
    assert "BLUE's planning pack" in heard.to("dm:erin").text
    assert not heard.kind("seen")


async def test_seating_someone_does_not_bring_their_pack_either(table):
    assert not leaked(await table.play("erin: new iwx scenario=starter rooms=dms\nerin: assign nat red"))


async def test_a_lead_who_runs_control_is_offered_what_was_kept_back_once_and_gets_the_rest(table):
    (offer,) = (await table.play(IN_DMS + PLANS)).kind("kept-back")
    assert offer.to == "dm:erin" and "[Read it]" in offer.text
    assert "secret tunnel" in (await table.play("erin: log full=yes")).text
    assert "Night march" in (await table.play("nat: propose Night march")).to("dm:erin").text


async def test_the_start_settles_it_for_a_lead_in_control(table):
    await table.play(IN_DMS + "bob: join blue\nerin: start")
    assert "Night march" in (await table.play("nat: propose Night march")).to("dm:erin").text


@pytest.mark.parametrize("look", ["reading 2", "board", "log", "questions", "export"])
async def test_a_side_is_told_if_the_lead_looked_before_joining_another(table, look):
    await table.play(f"{IN_DMS}{PLANS}erin: {look}\nrestart")
    (told,) = (await table.play("erin: join blue")).kind("seen")
    assert told.to == "dm:nat" and "erin, who now plays BLUE" in told.text
    assert "may know RED's secrets" in (await table.play("rita: join red")).to("dm:rita").text


async def test_opening_a_sides_draft_in_a_form_is_a_look(table):
    await table.play(IN_DMS + PLANS)
    assert (await table.host.reception.typed(table.origin("erin"), "edit R1")).form
    (asked,) = (await table.press("erin", f"wc|{(await table.stored())[0].table.id}|||join blue")).replies
    await table.press("erin", payloads(asked)["Yes, go ahead"])
    assert table.heard.kind("seen").to("dm:nat")


async def test_in_channels_a_side_is_told_only_if_its_room_was_in_use(new_table):
    early, late = await new_table(), await new_table()
    assert not (await early.play("erin: new iwx\nerin: join blue\nnat: join red")).kind("seen")
    (told,) = (await late.play("erin: new iwx\nnat: join red\nerin: join blue")).kind("seen")
    assert told.to == "room:red" and "could read this room" in told.text
