"""One card for one thing, on Discord and Slack: through undo, lost replies and refusals, and in DMs."""

from engine.core import notices
from engine.core.cards import card, said

BLUE = notices.side("blue")
TO_THE_REBUTTAL = ["erin: next", "bob: propose Radio", "erin: next", "erin: approve B1", *["erin: next"] * 4]


async def play(chat, lines):
    for line in lines:
        await chat.type(*line.split(": ", 1))


def room(chat, name):
    return [message for message in chat.server.messages() if message["place"] == chat.channel(name)]


def labels(messages):
    return [label for message in messages for label in message["buttons"]]


async def test_a_debate_is_one_card_and_one_prompt_which_undo_takes_back_and_restores(chat):
    await play(chat, [*TO_THE_REBUTTAL, "rita: argue Nobody listens", "rita: argue Masts are down"])
    debate, prompt = room(chat, "engagement")[-2:]
    assert all(words in debate["text"] for words in ("BLUE 1: Radio", "Nobody listens", "Masts are down"))
    assert prompt["pinged"] == ["rita"] and "Withdraw" not in labels(room(chat, "blue"))
    await chat.type("erin", "undo")
    assert [one["id"] for one in chat.in_rooms("Nobody listens")] == [debate["id"]] and not chat.posted("Masts are")

    await chat.wait(61)
    assert len(chat.in_rooms("1 min left")) == 1
    await chat.type("erin", "extend 5m")
    assert not chat.in_rooms("1 min left:")
    await chat.press("rita", "I have finished")
    assert "Make a rebuttal" not in labels(room(chat, "engagement"))
    await chat.wait(61)
    assert [message["pinged"] for message in room(chat, "blue")[-2:]] == [["bob"], []]
    assert "1 min left" in room(chat, "blue")[-1]["text"] and "We are ready" not in labels(room(chat, "engagement"))

    await chat.type("erin", "undo")
    assert labels(room(chat, "engagement")).count("Make a rebuttal") == 1
    assert not chat.in_rooms("1 min left:") and "Draft a counterargument" not in labels(room(chat, "blue"))
    assert chat.panels() == room(chat, "control")[-1:]


async def test_the_panel_stays_single_and_at_the_foot_through_a_lost_reply_and_a_restart(chat):
    chat.server.fail(chat.posting, "lost", saying="More")
    chat.server.fail(r"DELETE .*/messages/|chat\.delete", "503", -1)
    await chat.type("erin", "next")
    await chat.restart()
    chat.server.mend()
    await chat.recover()
    (panel,) = chat.panels()
    assert panel == room(chat, "control")[-1] and "step 2" in panel["text"] and not chat.in_rooms("step 1:")
    await chat.type("erin", "pause")
    assert [(one["id"], "paused" in one["text"]) for one in chat.panels()] == [(panel["id"], True)]


async def test_a_card_that_outgrows_a_screen_goes_on_in_another_and_a_refused_part_does_not_stop_it(chat):
    before, points = len(room(chat, "blue")), [f"Point{number} " + "word " * 200 for number in range(5)]
    for number, point in enumerate(points):
        await chat.post(BLUE, card(f"Part {number}", said(point)), part_of="thing")
    shown = room(chat, "blue")[before:]
    assert [message["text"].count("word") for message in shown] == [400, 400, 200]
    assert shown[1]["text"].startswith("Part 0, continued")

    refusal = {"discord": "200000", "slack": "invalid_blocks"}[chat.platform.name]
    chat.server.fail(r"/messages|chat\.(update|postMessage)", refusal, -1, saying="Poison")
    for words in ("Poison", "Innocent"):
        await chat.queue(BLUE, card(None, words), part_of="thing")
    await chat.settle()
    await chat.post(BLUE, card(None, "Later"), part_of="thing")
    assert chat.in_rooms("Innocent") and chat.posted("I could not post") and not chat.posted("Poison")
    assert [message["id"] for message in chat.in_rooms("Later")] == [shown[-1]["id"]]


async def test_by_message_news_is_one_digest_which_holds_only_what_its_reader_may_know(chat):
    await play(chat, ["erin: end"])
    await chat.press("erin", "Yes, go ahead")
    await play(chat, ["erin: archive", "erin: new iwx pace=async rooms=dms", "bob: join blue", "rita: join red"])
    await play(chat, ["oscar: join blue", "erin: start", "erin: narrate Fog lifts", "erin: narrate to=blue Boats land"])
    await play(chat, ["erin: narrate Slip of the tongue", "erin: undo", "erin: narrate Night falls", "erin: pause"])
    (digest,) = [one for one in chat.server.seen("bob") if "Night falls" in one["text"]]
    assert "Fog lifts" in digest["text"] and "Boats land" in digest["text"] and not chat.posted("Slip of the")
    assert [one["place"] for one in chat.posted("Paused.") if one["buttons"]] == ["dm:erin"]

    await chat.wait(7200)
    await play(chat, ["bob: ask Which ford?", f"erin: assign {chat.server.mention('oscar')} red"])
    await play(chat, ["erin: narrate to=blue Guns follow", "erin: narrate Dawn comes"])
    (later,) = [one for one in chat.server.seen("bob") if "Dawn comes" in one["text"]]
    assert "Guns follow" in later["text"] and "Night falls" not in later["text"]
    assert {one["place"] for one in chat.posted("Guns follow")} <= {"dm:bob", "dm:erin", "only:erin"}


async def test_a_request_and_a_private_card_stop_offering_what_is_done(chat):
    await play(chat, ["bob: ask Which ford?", "erin: answer BQ1 The lower one", "bob: request extension 5m"])
    assert [message["pinged"] for message in room(chat, "blue") if "Which ford" in message["text"]] == [["bob"]]
    await chat.press("erin", "Grant it")
    await chat.press("bob", "We are ready")
    assert not {"Grant it", "Answer BQ1", "We are ready"} & {*labels(room(chat, "control") + room(chat, "blue"))}

    await chat.type("erin", "inject-show S1")
    await chat.press("erin", "Skip")
    assert "It is skipped" in chat.last("erin")["text"]
    await chat.press("erin", "Send now")
    assert "Send now" not in labels(chat.server.messages())
    assert "Not yet: " in chat.in_rooms("sent inject S1")[0]["text"]


async def test_something_said_becomes_a_proposal_a_question_or_a_lesson(chat):
    long = "Tell the families that the inland road is open & safe, " * 2 + "before dawn"
    for label, words, box, kept in (
        ("Make it a proposal", "Radio appeal", "title", "B1 (draft): Radio appeal"),
        ("Ask control this", long, "text", long),
        ("Note it as a lesson", "Plan earlier", "text", ""),
    ):
        assert await chat.server.shortcut("bob", label, chat.channel("blue"), words)
        await chat.settle()
        assert chat.server.form("bob")["inputs"][box]["value"] == [words]
        await chat.fill("bob", {})
        assert chat.in_rooms(kept)
    events = await chat.host.store.events((await chat.table()).id)
    assert [event.data["text"] for event in events if event.kind == "lesson"] == ["Plan earlier"]
    await chat.server.shortcut("oscar", "Make it a proposal", "general", "Let me in")
    await chat.settle()
    assert chat.server.form("oscar") is None and "seat" in chat.last("oscar")["text"]


async def test_a_few_choices_are_radio_buttons(chat):
    await chat.type("bob", "request")
    assert chat.server.form("bob")["inputs"]["what"]["ticked"]
    await chat.fill("bob", {"what": ["pause"]})
    assert chat.in_rooms("asks for a pause")
