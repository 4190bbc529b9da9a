"""No error blocks a room for ever, and an outage is no error."""

import asyncio
import contextlib
import sqlite3
from types import SimpleNamespace

import pytest

from bot.chat.causes import Kind
from bot.discord import codes as discord_codes
from bot.host.delivery.setbacks import GOOD_RUN, SUSPECT_AFTER, TRIES
from bot.host.messages import Upload
from bot.slack import codes as slack_codes
from engine.core import notices
from engine.core.cards import card

BLUE, RED = notices.side("blue"), notices.side("red")
CODES = {
    "discord": {
        "unknown": "99999",
        "malformed": "50035",
        "forbidden": "50013",
        "busy": "130000",
        "no files": "400001",
        "no pins": "30003",
        "locked thread": "160005",
    },
    "slack": {
        "unknown": "a_new_error",
        "malformed": "invalid_blocks",
        "forbidden": "restricted_action",
        "busy": "org_login_required",
        "no files": "file_uploads_disabled",
        "no pins": "too_many_pins",
        "locked thread": "restricted_action_thread_locked",
    },
}


def refuse(chat, fault, saying="", times=-1, call=None):
    how = CODES[chat.platform.name].get(fault, fault)
    chat.server.fail(call or chat.posting, how, times, saying=saying)


def texts(chat, room, words=""):
    return [message["text"] for message in chat.posted(words) if message["place"] == chat.channel(room)]


def places(chat, words):
    return sorted(message["place"] for message in chat.posted(words))


async def pass_time(chat, seconds=8, times=TRIES):
    for _ in range(times):
        await chat.wait(seconds)
    await chat.settle()


def told(chat, words):
    """Once to the lead, and once in control's room."""
    return places(chat, words) == sorted(["dm:erin", chat.channel("control")])


@pytest.mark.parametrize("fault", ["unknown", "malformed"])
async def test_a_refused_message_is_set_aside_and_the_lead_can_send_it_again(chat, fault):
    refuse(chat, fault, "Poison")
    for words in ("Before", "Poison", "After"):
        await chat.queue(BLUE, card(None, f"{words} report"))
    await chat.settle()
    await chat.restart()
    await pass_time(chat, times=TRIES + 2)
    assert "\n".join(texts(chat, "blue", " report")).split("\n")[:2] == ["Before report", "After report"]
    assert told(chat, "I could not post a message for BLUE's room") and texts(chat, "blue", "The lead has been told")
    assert chat.server.spoiled <= TRIES + 2 and not await chat.host.store.outbox.depth()
    chat.server.mend()
    await chat.restart()
    await chat.press("bob", "Read it")
    await chat.type("rita", "inbox")
    assert places(chat, "Poison") == ["only:bob"]
    for _ in range(2):
        await chat.press("erin", "Send again")
    assert texts(chat, "blue", "Poison") == ["Poison report"]
    assert chat.posted("Nothing is waiting to be sent again")


async def test_whatever_the_code_the_room_goes_on_or_someone_is_told_what_to_do_and_nothing_is_lost(chat):
    causes = {"discord": discord_codes, "slack": slack_codes}[chat.platform.name].CAUSES
    for cause, code in {cause: str(code) for code, cause in causes.items()}.items():
        words, before = f"Report {code}.", {message["id"] for message in chat.server.messages()}
        chat.server.fail(chat.posting, code, -1, seconds=0, saying=words)
        await chat.queue(BLUE, card(None, words), key=code)
        await pass_time(chat, times=TRIES + 1)
        alerts = " ".join(message["text"] for message in chat.server.messages() if message["id"] not in before)
        waits = cause.kind in (Kind.TRY_AGAIN, Kind.NEEDS_A_PERSON)
        assert bool(await chat.host.store.outbox.depth()) == waits, code
        assert ("needs a person" in alerts) == (cause.kind is not Kind.TRY_AGAIN), code
        assert cause.kind is not Kind.NEEDS_A_PERSON or (" must " in cause.cure and cause.cure in alerts), code
        chat.server.mend()
        await (chat.recover() if waits else chat.type("erin", "inbox resend=yes"))
        assert [message["readers"] for message in chat.posted(words)] == [["bob", "erin"]], code


async def test_an_unknown_error_that_passes_costs_nothing_and_troubles_nobody(chat):
    refuse(chat, "unknown", times=TRIES - 1)
    await chat.post(BLUE, card(None, "Report"))
    await pass_time(chat)
    assert texts(chat, "blue", "Report") and not chat.posted("could not post")


async def test_an_outage_of_days_sets_nothing_aside_and_uses_up_no_tries(chat):
    for number in range(2):
        await chat.queue(BLUE, card(None, f"Report {number}"), key=str(number))
    for fault in ("503", "busy", "cut"):
        refuse(chat, fault)
        await pass_time(chat, 6 * 3600, TRIES + 1)
        chat.server.mend()
    refuse(chat, "unknown", times=TRIES - 1)
    await pass_time(chat, 30, TRIES + 1)
    assert texts(chat, "blue", "Report") == ["Report 0", "Report 1"] and not chat.posted("could not post")


@pytest.mark.parametrize(("saying", "set_aside"), [("Poison", True), ("", False)], ids=["one-message", "all"])
async def test_a_server_error_is_an_outage_unless_it_long_meets_one_message_alone(chat, monkeypatch, saying, set_aside):
    no_pauses = SimpleNamespace(**{**vars(asyncio), "sleep": lambda _: asyncio.sleep(0)})
    monkeypatch.setattr("discord.http.asyncio", no_pauses)  # between discord.py's own tries
    refuse(chat, "500", saying)
    await chat.queue(BLUE, card(None, "Poison"), key="poison")
    await chat.queue(BLUE, card(None, "After"))
    await pass_time(chat, 30, SUSPECT_AFTER)
    for number in range(GOOD_RUN):
        await chat.queue(RED, card(None, "Elsewhere"), key=str(number))
    await pass_time(chat, 30, TRIES + 2)
    assert bool(texts(chat, "blue", "After")) == set_aside
    chat.server.mend()
    await chat.recover()
    assert (told(chat, "fails on it each time"), bool(chat.posted("Poison"))) == (set_aside, not set_aside)


async def test_the_lead_hears_once_posting_works_again_if_the_alert_was_refused_too(chat):
    refuse(chat, "unknown")
    for number in range(2):
        await chat.queue(BLUE, card(None, f"Report {number}"), key=str(number))
    await pass_time(chat, times=3 * TRIES)
    chat.server.mend()
    await chat.post(notices.CONTROL, card(None, "Not held up"))
    assert chat.posted("Not held up")
    await chat.recover()
    assert told(chat, "I could not post a message")
    await chat.press("erin", "Send again")
    assert texts(chat, "blue", "Report") == ["Report 0", "Report 1"]


async def test_a_lead_who_plays_can_send_the_other_sides_message_again_and_never_sees_it(chat):
    await chat.type("erin", "assign erin blue")
    refuse(chat, "malformed", "Ambush")
    await chat.post(RED, card(None, "Ambush at dawn"))
    chat.server.mend()
    assert "I could not post a message. " in chat.last("erin")["text"] and "RED" not in chat.last("erin")["text"]
    await chat.press("erin", "Read it")
    await chat.type("bob", "inbox resend=yes")
    assert "Only the lead or a deputy" in chat.last("bob")["text"] and not chat.posted("Ambush")
    await chat.press("erin", "Send again")
    assert [message["first_readers"] for message in chat.posted("Ambush")] == [["rita"]]


async def test_a_private_message_that_is_set_aside_stays_private(chat):
    refuse(chat, "malformed", "Your eyes")
    await chat.post(notices.person("p2"), card(None, "Your eyes only"))
    chat.server.mend()
    for person in ("erin", "bob"):
        await chat.press(person, "Read it")
    assert [message["readers"] for message in chat.posted("Your eyes")] == [["bob"]]


async def test_what_was_undone_or_edited_meanwhile_is_not_sent_again_as_it_was(chat):
    refuse(chat, "malformed", "Poison")
    await chat.type("erin", "inject to=blue Poison by mistake")
    await chat.type("erin", "undo")
    await chat.post(RED, card(None, "Poison sheet"), key="outdated")
    await chat.post(RED, card(None, "Second sheet"), key="outdated")
    await chat.post(RED, card(None, "Poison clock, running"), key="clock")
    await chat.post(RED, card(None, "Poison clock, stopped"), key="clock", quiet=True)
    chat.server.mend()
    await chat.type("erin", "inbox resend=yes")
    assert not texts(chat, "blue", "Poison")
    assert texts(chat, "red", "Poison") + texts(chat, "red", "sheet") == ["Poison clock, stopped", "Second sheet"]


async def test_what_needs_a_person_names_them_loses_nothing_and_is_told_again_if_it_comes_back(chat):
    for times in (1, 2):
        refuse(chat, "forbidden", "Report")
        await chat.post(BLUE, card(None, f"Report {times}"))
        await pass_time(chat, 61, TRIES + 1)
        alerts = texts(chat, "control", "does not let me post in BLUE's room")
        assert len(alerts) == times and ("administrator must" in alerts[0] or "owner must" in alerts[0])
        chat.server.mend()
        await chat.recover()
        assert texts(chat, "blue", f"Report {times}")


async def test_a_room_whose_members_cannot_be_put_right_gets_nothing_until_they_are(chat):
    refuse(chat, "unknown", call=r"PATCH /channels/\d+$|conversations\.members")
    await chat.type("erin", "assign bob red")
    await chat.post(BLUE, card(None, "After he left"))
    await pass_time(chat, times=2 * TRIES)
    assert told(chat, "I cannot set up BLUE's room") and not chat.posted("After he left")
    chat.server.mend()
    await chat.recover()
    assert [message["first_readers"] for message in chat.posted("After he left")] == [["erin"]]


async def test_with_uploads_off_the_words_go_and_the_lead_is_told_once(chat):
    chat.server.allow_uploads(False)
    for number in range(2):
        await chat.type("erin", f"inject to=blue Leaflet {number}", "dm", [Upload("leaflet.txt", b"Stay home")])
    await chat.restart()
    await chat.post(BLUE, card(None, "The room goes on"))
    assert len(texts(chat, "blue", "I cannot attach this file here: leaflet.txt")) == 2
    assert texts(chat, "blue", "The room goes on") and told(chat, "I could not attach a file")
    chat.server.allow_uploads()
    await chat.press("erin", "Send again")
    assert [message["readers"] for message in chat.server.seen("bob") if "leaflet.txt" in message["files"]] == [
        ["bob", "erin"]
    ] * 2
    assert len(texts(chat, "blue", "Leaflet 1")) == 1 and not texts(chat, "blue", "cannot attach this file")


async def test_a_game_does_without_pins_and_threads_and_says_so_once(chat):
    refuse(chat, "no pins", call=r"/pins/|pins\.add")
    await chat.post(BLUE, card(None, "Strand 0"), thread="Turn 1")
    for number in (1, 2):
        refuse(chat, "locked thread", f"Strand {number}", 1)
        await chat.post(BLUE, card(None, f"Strand {number}"), thread="Turn 1", pin=True)
    assert [message["thread"] for message in chat.posted("Strand")] == ["Turn 1", "", ""]
    assert told(chat, "I could not pin") and told(chat, "I could not use a thread")


async def test_channels_that_cannot_be_cleared_away_are_left_to_a_person(chat):
    refuse(chat, "unknown", call=r"DELETE /channels/\d+$|conversations\.archive")
    await chat.type("erin", "end")
    await chat.press("erin", "Yes, go ahead")
    await chat.type("erin", "archive")
    await pass_time(chat)
    assert places(chat, "remove them by hand") == ["dm:erin"] and not await chat.host.store.outbox.depth()


@pytest.mark.logs_errors
async def test_a_message_that_crashes_the_adapter_is_set_aside(chat, monkeypatch):
    send = chat.platform.send
    monkeypatch.setattr(chat.platform, "send", lambda parcels: 1 / 0 if parcels[0].notice.key == "x" else send(parcels))
    await chat.queue(BLUE, card(None, "Poison"), key="x")
    await chat.queue(BLUE, card(None, "After"))
    await pass_time(chat, times=TRIES + 1)
    assert texts(chat, "blue", "After") and told(chat, "The fault is mine")


@pytest.mark.logs_errors
async def test_a_damaged_letter_holds_up_no_other(chat, tmp_path):
    for words in ("Before", "Damaged", "After"):
        await chat.queue(BLUE, card(None, f"{words} report"), key=words)
    with contextlib.closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
        database.execute("UPDATE outbox SET body = '[]' WHERE key = 'Damaged'")
    await pass_time(chat, times=2)
    assert texts(chat, "blue", " report") == ["Before report", "After report"] and told(chat, "I cannot read a message")
