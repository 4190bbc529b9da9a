"""What the console and the big screen are sent, and who is sent it."""

import json

import pytest

from bot.files.uploads import Upload
from bot.web.guests import read_guests
from engine.core.fields import Choice
from engine.core.refusal import Refusal
from tests.bot.web.visitor import card_text, line_text

INJECTS = Upload(
    "list.csv",
    b"id,when,to,title,text,notes\n"
    b"1,turn 1 + 5 min,Blue,Storm,A storm is coming,secret-note\n"
    b"2,turn 1 + 40 min,Red,secret-title,secret-text,\n",
)


async def rows(visitor, name):
    """By its first cell, each row's other cells, its buttons and its standing."""
    (table,) = [table for table in (await visitor.look()).state["console"] if table["name"] == name]
    return {
        line_text(row["cells"][0]["text"]): {
            "cells": [cell.get("countdown") or line_text(cell["text"]) for cell in row["cells"][1:]],
            "buttons": {button["label"]: button["press"] for button in row["buttons"]},
            "standing": row["standing"],
        }
        for row in table["rows"]
    }


async def load_injects(lead):
    replies = await lead.type("load-injects", [INJECTS])
    (load,) = [one for reply in replies for one in reply["card"]["buttons"] if one["label"] == "Load the list"]
    await lead.order("press", load["press"])


async def test_the_tables_follow_the_game_and_none_of_them_reaches_a_player(served, game):
    erin, bob, rita = game.erin, game.bob, game.rita
    jo, olive = await served.guest(erin, "judge", "Jo"), await served.guest(erin, "observer", "Olive")
    screen = await served.visitor(await erin.link_from("screen"))
    outside = [await visitor.look() for visitor in (rita, olive, screen)]
    await load_injects(erin)
    assert (await rows(erin, "injects"))["1 Storm"]["cells"][-1] == {"ends_at": served.now + 300}
    await served.wait(300)
    assert (await rows(erin, "injects"))["1 Storm"]["cells"][-1] == "Not acknowledged by Bob"
    await bob.type("acknowledge")
    assert (await rows(erin, "injects"))["1 Storm"]["standing"] == "done"
    await erin.type("pause")
    assert (await rows(erin, "injects"))["2 secret-title"]["cells"][-1] == {"seconds_left": 35 * 60}
    await erin.type("resume")

    people = await rows(erin, "people")
    assert [people[name]["cells"][1] for name in ("Bob", "Rita")] == ["Not connected", "Connected"]
    assert list(people["Bob"]["buttons"]) == ["Reseat", "Replace", "New link", "Revoke the link"]
    assert (await rows(jo, "people"))["Bob"]["buttons"] == {}
    await bob.type("ask secret-question")
    assert (await rows(jo, "questions"))["BQ1 secret-question"]["standing"] == "wanted"

    await bob.type("propose title=Roads reason=Cheap")
    await bob.type("propose secret-action")
    for command in ("next", "next"):
        await erin.type(command)
    assert (await rows(jo, "actions"))["B1 Roads"]["buttons"] == {}
    await erin.order("press", (await rows(erin, "actions"))["B1 Roads"]["buttons"]["Approve B1"])
    for command in ["next"] * 7:
        await erin.type(command)
    await jo.type("score 9 4 1")
    sheets = [(await rows(one, "actions"))["B1 (BLUE 1) Roads"]["cells"][-1] for one in (erin, jo)]
    assert sheets == ["Jo: in, and sealed\nErin: not yet", "Jo: difficulty 9, planning 4, debate +1\nErin: not yet"]
    await erin.type("announce")
    assert "difficulty 9" in (await rows(erin, "actions"))["B1 (BLUE 1) Roads"]["cells"][-1]
    assert "Reasons: 1. Cheap" in card_text((await screen.look()).state["spotlight"])

    sent = [json.dumps((await visitor.look()).frames) for visitor in (erin, *outside)]
    secrets = ["secret-note", "secret-title", "secret-question", "secret-action", "difficulty 9", "Not connected"]
    assert [[secret for secret in secrets if secret in frames] for frames in sent] == [secrets, [], [], []]
    # It goes with the seat, at once, and a lead who plays has none.
    await erin.type("assign Jo red")
    await erin.type("assign Erin blue")
    assert [(await visitor.look()).state["console"] for visitor in (jo, erin, bob)] == [[], [], []]


async def test_a_lead_who_may_still_play_sees_no_inject_until_they_ask(served):
    kim = await served.guest(await served.lead(), "lead", "Kim")
    assert await rows(kim, "injects") == {}
    await kim.type("injects")
    assert await rows(kim, "injects") != {}


async def test_the_big_screen_follows_the_hotwash_and_gets_its_boards_only_then(served, game):
    screen = await served.visitor(await game.erin.link_from("screen"))
    await game.erin.type("end")
    shown = []
    for _ in range(3):
        await game.erin.type("hotwash")
        shown.append((await screen.look()).state["hotwash"][-1])
        if len(shown) == 2:
            assert len(shown[1]["files"]) == 3
            assert (await screen.request("GET", shown[1]["files"][-1]["url"])).status == 200
    titles = [line_text(card["title"]).partition(":")[0] for card in shown]
    assert titles == ["Hotwash", "Hotwash, turn 1", "The hotwash is over"]


SEATS = [Choice(value=value, label=label) for value, label in [("blue", "BLUE"), ("s3-red", "RED's S3")]]


@pytest.mark.parametrize(
    ("text", "guests"),
    [
        ("Ann Lee, blue\n\nBo;RED’s S3\nCy", [("Ann Lee", "blue"), ("Bo", "s3-red"), ("Cy", "lobby")]),
        ("Team, Name\nBlue, Ann, \n", [("Ann", "blue")]),
        ("Blue: Ann, Bo\nCy: s3-red", [("Ann", "blue"), ("Bo", "blue"), ("Cy", "s3-red")]),
        ("BLUE:\n- Ann\n2. Bo", [("Ann", "blue"), ("Bo", "blue")]),
    ],
)
def test_a_pasted_list_is_read_as_people_write_it(text, guests):
    assert read_guests(text, SEATS) == guests


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ann, blue\nBo, blu", "Line 2: There is no seat called .blu.. Did you mean blue"),
        ("Lee, Ann, blue", "one name and one seat"),
        ("Blue, s3-red", "both seats"),
        ("Jim Blue", "Put a comma"),
        ("blue:", "no names"),
    ],
)
def test_a_seat_is_never_guessed(text, words):
    with pytest.raises(Refusal, match=words):
        read_guests(text, SEATS)


async def test_twenty_are_invited_at_once_or_nobody_is(served):
    erin = await served.lead()
    people = "\n".join(f"Guest {number}, {('blue', 'red')[number % 2]}" for number in range(20))
    token = (await erin.order("type", "invite-list"))["form"]["token"]
    assert "Nobody was invited" in await erin.refused(token, do="submit", values={"people": [f"{people}\nErin, red"]})
    assert list(await rows(erin, "people")) == ["Erin"]
    replies = (await erin.order("submit", token, values={"people": [people]}))["replies"]
    links = [reply["card"]["lines"][0][0]["url"] for reply in replies]
    assert len(set(links)) == 20
    last = await (await served.visitor(links[-1])).look()
    assert (last.state["me"]["name"], last.state["me"]["role"]) == ("Guest 19", "RED")
    assert "Only the lead" in await last.refused("invite-list Mallory, deputy")
