"""When a chat platform misbehaves, nothing is lost, doubled or leaked."""

import asyncio

import pytest

from bot.files.uploads import Upload
from bot.host.platform import TryLater
from engine.core import notices
from engine.core.cards import card, said
from tests.conformance.chat import until

BLUE = notices.side("blue")


def in_blue(chat, words):
    return [message for message in chat.posted(words) if message["place"] == chat.channel("blue")]


@pytest.mark.parametrize("how", ["lost", "cut", "503", "429"])
async def test_a_failed_post_arrives_once_and_in_order(chat, how):
    chat.server.fail(chat.posting, how, seconds=0.01)
    for number in range(3):
        await chat.queue(BLUE, card(None, f"Report {number}."))
    await chat.settle()
    await asyncio.sleep(0.02)  # a platform's Retry-After runs on the real clock
    await chat.recover()
    assert (
        "".join(message["text"] for message in chat.posted("Report")).replace("\n", "") == "Report 0.Report 1.Report 2."
    )


async def test_a_lost_reply_in_the_middle_of_a_split_message_doubles_nothing(chat):
    text = " ".join(f"w{number}x" for number in range(4000))
    before = len(chat.server.messages())
    chat.server.fail(chat.posting, "slow", seconds=0)
    chat.server.fail(chat.posting, "lost")
    await chat.post(BLUE, card(None, said(text)))
    await chat.restart()
    await chat.recover()
    assert " ".join(message["text"] for message in chat.server.messages()[before:]).split() == text.split()


@pytest.mark.parametrize("text", ['propose title="Radio net"', "status", "nonsense"])
async def test_a_redelivered_dm_is_answered_once(chat, text):
    await chat.type("bob", text, "dm")
    before = chat.server.messages()
    assert chat.last("bob")["place"] == "dm:bob"
    await chat.restart()
    await chat.server.redeliver()
    await chat.settle()
    assert chat.server.messages() == before


async def test_a_lost_reply_to_a_dm_is_not_doubled(chat):
    chat.server.fail(chat.posting, "lost")
    await chat.type("bob", "nonsense", "dm")
    assert len(chat.posted("I do not know the verb")) == 1


async def test_dms_sent_during_an_outage_are_carried_out_once_and_in_order(chat):
    await chat.type("bob", "done", "dm")
    await chat.stop()
    await chat.server.dm("bob", 'propose title="Radio net"', [("leaflet.txt", b"Stay home")])
    await chat.server.dm("bob", 'edit B1 audience="Fishermen"')
    await chat.start()
    await chat.restart()
    await chat.settle()
    (draft,) = [message for message in in_blue(chat, "Radio net") if message["buttons"]]
    assert "Fishermen" in draft["text"]
    assert len([message for message in chat.server.messages() if message["place"] == "dm:bob"]) == 3


async def test_play_goes_on_after_a_dropped_socket(chat):
    chat.server.drop_sockets()
    await chat.server.dm("bob", 'propose title="Sent in the gap"')
    await until(lambda: chat.posted("B1"))
    await chat.settle()
    await chat.type("bob", 'propose title="Sent afterwards"')
    assert [len(in_blue(chat, title)) for title in ("Sent in the gap", "Sent afterwards")] == [1, 1]


async def test_the_adapter_waits_for_a_platform_that_is_down_at_the_start(chat):
    await chat.queue(BLUE, card(None, "Written before"))
    await chat.stop()
    chat.server.outage()
    calls, starting = len(chat.server.calls), asyncio.create_task(chat.start())
    await until(lambda: len(chat.server.calls) > calls)
    with pytest.raises(TryLater):
        await chat.platform.send([None])
    chat.server.outage(down=False)
    await starting
    assert len(in_blue(chat, "Written before")) == 1


async def test_closed_dms_wait_behind_a_button_for_that_person_alone(chat):
    chat.server.close_dms("bob")
    await chat.post(notices.person("p2"), card(None, "For your eyes"))
    assert not chat.posted("For your eyes")
    await chat.press("erin", "Open it")
    await chat.press("bob", "Open it")
    assert [message["readers"] for message in chat.posted("For your eyes")] == [["bob"]]


async def test_a_file_that_cannot_be_fetched_is_refused_with_the_text(chat):
    chat.server.fail("GET /(attachments|files)", "503")
    await chat.type("bob", 'propose title="Radio net"', "dm", [Upload("leaflet.txt", b"Stay home")])
    assert "could not download" in chat.last("bob")["text"] and "Radio net" in chat.last("bob")["text"]
    assert not in_blue(chat, "Radio net")


@pytest.mark.parametrize("made_before", range(4))
async def test_a_half_built_game_is_finished_after_a_restart(chat, made_before):
    built = len(chat.server.rooms())
    chat.server.fail(chat.creating, "slow", made_before, seconds=0)
    chat.server.fail(chat.creating, "lost")
    chat.server.fail(chat.creating, "503", -1)
    await chat.type("erin", "new iwx name=Second")
    chat.server.mend()
    await chat.restart()
    await chat.recover()
    assert len(chat.server.rooms()) == 2 * built
    assert not await chat.host.store.outbox.depth()


async def test_a_deleted_room_is_built_again_as_private_as_before(chat):
    await chat.server.delete_channel(chat.channel("control"))
    await chat.type("erin", "inject to=blue After the deletion")
    await chat.recover()
    assert [message["readers"] for message in chat.posted("sent an inject")] == [["erin"]]
    assert [message["readers"] for message in chat.panels()] == [["erin"]]


async def test_whoever_changes_sides_loses_the_room_before_its_next_notice(chat):
    await chat.server.command("erin", f"assign {chat.server.mention('bob')} red")
    await chat.quiet()
    await chat.type("erin", "inject to=blue Only for those who stayed")
    assert [message["first_readers"] for message in in_blue(chat, "Only for those who stayed")] == [["erin"]]


async def test_a_game_in_dms_builds_nothing(chat):
    await chat.type("erin", "end")
    await chat.press("erin", "Yes, go ahead")
    await chat.type("erin", "archive")
    assert not chat.server.rooms()
    await chat.type("erin", "new iwx rooms=dms")
    await chat.press("bob", "Join BLUE")
    await chat.type("erin", "inject to=blue Out of sight")
    assert not chat.server.rooms()
    assert {message["place"] for message in chat.posted("Out of sight")} == {"dm:bob", "dm:erin", "only:erin"}


async def test_the_hosts_own_loops_deliver(chat):
    serving = asyncio.create_task(chat.host.serve())
    try:
        await chat.server.command("erin", "new iwx name=Second")
        await until(lambda: len({message["text"] for message in chat.panels()}) == 2)
        await chat.server.command("erin", "inject game=Tide to=blue By the loops")
        await until(lambda: in_blue(chat, "By the loops") or len(chat.in_rooms("By the loops")) == 2)
    finally:
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)
    await chat.host.courier.stop()
    await chat.settle()
    assert sorted(message["readers"] for message in chat.in_rooms("By the loops")) == [["bob", "erin"], ["erin"]]
    assert len({(room.get("category"), room["name"]) for room in chat.server.rooms()}) == len(chat.server.rooms())
