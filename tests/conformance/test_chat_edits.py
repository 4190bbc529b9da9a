"""Both platforms limit edits. A later edit replaces an unsent one, and news goes first."""

import re

from engine.core import notices
from engine.core.cards import card

BLUE = notices.side("blue")
EDITING = r"PATCH /channels/\d+/messages|chat\.update"


def calls_since(chat, start):
    kinds = {"edit": EDITING, "post": chat.posting}
    return [kind for call in chat.server.calls[start:] for kind, pattern in kinds.items() if re.search(pattern, call)]


def texts(chat, words):
    found = [message["text"] for message in chat.posted(words) if message["place"] == chat.channel("blue")]
    return [text for text in found if not text.startswith("Control took back")]


async def test_news_goes_first_and_only_the_newest_edit_follows(chat):
    await chat.post(BLUE, card(None, "Sheet 0"), key="sheet")
    start = len(chat.server.calls)
    for number in range(1, 21):
        await chat.queue(BLUE, card(None, f"Sheet {number}"), key="sheet", quiet=number > 10)
    await chat.queue(BLUE, card(None, "Sheet 21"), key="sheet")
    await chat.post(BLUE, card(None, "News"))
    assert calls_since(chat, start)[0] == "post" and len(calls_since(chat, start)) <= 3
    assert texts(chat, "Sheet") == ["Sheet 21"]


async def test_news_does_not_wait_while_edits_are_limited(chat):
    await chat.post(BLUE, card(None, "Sheet 0"), key="sheet")
    chat.server.limit_edits(600)
    start = len(chat.server.calls)
    for number in range(1, 4):
        await chat.queue(BLUE, card(None, f"Sheet {number}"), key="sheet", quiet=True)
        await chat.post(BLUE, card(None, f"News {number}"))
    assert len(texts(chat, "News")) == 3 and texts(chat, "Sheet") == ["Sheet 0"]
    chat.server.limit_edits(0)
    await chat.restart()
    await chat.wait(600)
    assert texts(chat, "Sheet") == ["Sheet 3"] and calls_since(chat, start).count("edit") == 2


async def test_an_edit_whose_reply_was_lost_is_put_right_by_one_that_looks_like_the_first(chat):
    await chat.post(BLUE, card(None, "Lobby open"), key="sheet")
    chat.server.fail(EDITING, "lost")
    await chat.post(BLUE, card(None, "Lobby locked"), key="sheet", quiet=True)
    await chat.post(BLUE, card(None, "Lobby open"), key="sheet", quiet=True)
    await chat.recover()
    assert texts(chat, "Lobby ") == ["Lobby open"]


async def test_undo_goes_back_to_a_version_that_was_never_sent(chat):
    await chat.type("bob", "propose Radio first")
    chat.server.fail(EDITING, "503", -1)
    for title in ("second", "third"):
        await chat.type("bob", f'edit B1 title="Radio {title}"')
    await chat.recover()
    await chat.type("erin", "undo")
    chat.server.mend()
    await chat.recover()
    assert [len(texts(chat, f"Radio {title}")) for title in ("first", "second", "third")] == [0, 1, 0]


async def test_what_follows_an_undo_is_news_even_while_the_withdrawal_waits(chat):
    await chat.type("bob", "propose Radio first")
    chat.server.fail(EDITING, "503", -1)
    await chat.type("erin", "undo")
    await chat.type("bob", "propose Radio second")
    assert texts(chat, "Radio second")
    await chat.type("bob", 'edit B1 title="Radio third"')
    chat.server.mend()
    await chat.recover()
    assert [len(texts(chat, words)) for words in ("Radio", "Radio third", "Withdrawn by control")] == [1, 1, 1]
