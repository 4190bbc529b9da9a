"""How cards look and are edited, on every chat platform."""

import pytest

from bot.files.uploads import Upload
from engine.core import notices
from engine.core.cards import Button, bold, card, code, said
from engine.core.people import Identity

BLUE = notices.side("blue")
HOSTILE = "@everyone @here <!channel> <@&1> *a* _b_ ~~c~~ `d` ||e|| [f](https://x.test) :smile: \\ &amp; <b>"


def words(count, stem="word"):
    return " ".join(f"{stem}{number}x" for number in range(count))


def text_of(messages):
    return " ".join(message["text"] for message in messages)


async def test_a_players_words_are_shown_exactly_and_alert_nobody(chat):
    text = f"{HOSTILE} {chat.server.mention('rita')}"
    await chat.post(BLUE, card(None, ["plain ", said(text)]))
    await chat.post(BLUE, card(["title ", said(text)], ["ours ", text], fields=[(HOSTILE, [bold("x "), said(text)])]))
    shown = chat.server.messages()[-2:]
    assert [message["text"].count(text) for message in shown] == [1, 3]
    assert [message["pinged"] for message in shown] == [[], []]


async def test_a_title_that_mentions_everyone_alerts_nobody(chat):
    await chat.type("bob", 'propose title="<!channel> @here @everyone"', "dm")
    shown = chat.posted("@here @everyone")
    assert "blue" in " ".join(message["place"] for message in shown)
    assert not [name for message in shown for name in message["pinged"] if name not in ("bob", "erin")]


async def test_only_a_ping_alerts_and_only_on_its_own_platform(chat):
    table = await chat.table()
    bob, rita = (table.who(person, ping=person == "p2") for person in ("p2", "p3"))
    twin = [rita[0].model_copy(update={"ping": True})]
    twin[0].identity = Identity(platform="elsewhere", user=rita[0].identity.user, name="twin")
    for title in (None, "With a title"):
        for extra in ("", " *loud*"):
            await chat.post(notices.EVERYONE, card(title, [bob, " and ", rita, " and ", twin, said(extra)]))
            shown = chat.server.messages()[-1]
            assert shown["pinged"] == ["bob"]
            assert "bob and rita and twin" in shown["text"]


@pytest.mark.parametrize("title", [None, "Long", words(80, "title")], ids=["untitled", "titled", "long-title"])
async def test_long_text_is_split_and_never_cut(chat, title):
    before = len(chat.server.messages())
    long, unbroken = words(3000), "*" * 9000 + "🎲" * 3000
    await chat.post(BLUE, card(title, said(long), said(unbroken), code("`" * 50), fields=[("Field", said(long))]))
    shown = chat.server.messages()[before:]
    assert len(shown) > 1
    assert [word for word in text_of(shown).split() if word.startswith("word")] == long.split() * 2
    assert (text_of(shown).count("*"), text_of(shown).count("🎲")) == (9000, 3000)
    assert not title or title in text_of(shown)


async def test_an_edit_can_grow_and_shrink_a_split_message(chat):
    before = len(chat.server.messages())
    for stem, count in (("first", 2000), ("second", 4000), ("third", 3)):
        await chat.post(BLUE, card("Sheet", said(words(count, stem))), key="sheet")
        assert text_of(chat.server.messages()[before:]).split() == ["Sheet", *words(count, stem).split()]


async def test_any_number_of_buttons_fit(chat):
    labels = [f"Page {number}" for number in range(1, 61)]
    buttons = [Button(label=label, command=f"log {label.split()[1]}") for label in labels]
    before = len(chat.server.messages())
    await chat.post(BLUE, card(None, buttons=[*buttons, buttons[0], Button(label="x" * 200, command="status")]))
    assert [label for message in chat.server.messages()[before:] for label in message["buttons"]][:-1] == labels
    await chat.press("bob", "Page 60")
    assert "The log ends at page 1" in chat.last("bob")["text"]


async def test_a_deleted_message_comes_back_only_with_news(chat):
    await chat.post(BLUE, card(None, "Version one"), key="sheet")
    chat.server.delete_message(chat.posted("Version one")[0]["id"])
    await chat.post(BLUE, card(None, "Version two"), key="sheet", quiet=True)
    await chat.post(BLUE, card(None, "Version three"), key="sheet")
    assert [message["text"] for message in chat.posted("Version")] == ["Version three"]


async def test_undo_takes_back_the_words_and_the_file(chat):
    await chat.type("erin", "inject to=blue The bridge is mined", "dm", [Upload("map.txt", b"secret")])
    assert [message["readers"] for message in chat.server.messages() if "map.txt" in message["files"]] == [
        ["bob", "erin"]
    ]
    await chat.type("erin", "undo")
    assert not [shown for shown in await chat.seen("bob") if "mined" in shown.text or "map.txt" in shown.files]
    assert chat.posted("Withdrawn by control")


async def test_a_board_comes_with_alt_text_and_only_to_the_asker(chat):
    before = len(chat.server.messages())
    await chat.type("bob", "board", "engagement")
    answers = chat.server.messages()[before:]
    assert {tuple(message["readers"]) for message in answers} == {("bob",)}
    (picture,) = [message for message in answers if message["files"]]
    assert picture["files"][0].endswith(".png") and picture["alts"][0]


async def test_a_long_private_answer_arrives_whole(chat):
    for stem in "abc":
        await chat.type("erin", f"narrate {words(300, stem)}", "dm")
    before = len(chat.server.messages())
    await chat.type("bob", "log")
    answers = chat.server.messages()[before:]
    assert {tuple(message["readers"]) for message in answers} == {("bob",)}
    assert {*words(300, "a").split(), *words(300, "c").split()} <= set(text_of(answers).split())


async def test_a_thread_is_opened_once_and_its_buttons_count_as_used_in_the_room(chat):
    speak = Button(label="Speak", command="say")
    await chat.post(notices.EVERYONE, card(None, "Strand one"), thread="Turn 1 · BLUE 1", key="strand")
    await chat.restart()
    await chat.post(notices.EVERYONE, card(None, "Strand two", buttons=[speak]), thread="Turn 1 · BLUE 1")
    await chat.post(notices.EVERYONE, card(None, "Strand one, edited"), key="strand")
    shown = [(message["thread"], message["text"], message["readers"]) for message in chat.posted("Strand")]
    assert shown == [
        ("Turn 1 · BLUE 1", text, ["bob", "erin", "rita"]) for text in ("Strand one, edited", "Strand two")
    ]
    assert len(chat.posted("Turn 1 · BLUE 1")) == 1
    await chat.press("bob", "Speak")
    await chat.fill("bob", {"text": ["Heard by all"]})
    assert [message["place"] for message in chat.posted("Heard by all")] == [chat.channel("engagement")]


async def test_in_a_dm_a_threads_name_heads_the_message(chat):
    await chat.post(notices.person("p2"), card(None, "Strand one"), thread="Turn 1")
    assert chat.last("bob")["text"].split("\n") == ["Turn 1", "Strand one"]


async def test_an_edit_that_would_show_nothing_new_is_not_made(chat):
    await chat.post(BLUE, card(None, "As it was"), key="sheet")
    calls = len(chat.server.calls)
    await chat.post(BLUE, card(None, "As it was"), key="sheet", quiet=True)
    assert len(chat.server.calls) == calls
    await chat.post(BLUE, card(None, "As it is"), key="sheet", quiet=True)
    assert [message["text"] for message in chat.posted("As it")] == ["As it is"]


async def test_a_mention_in_a_players_words_becomes_a_name_and_alerts_nobody(chat):
    await chat.type("erin", f"narrate A medal for {chat.server.mention('rita')}")
    assert [message["pinged"] for message in chat.posted("A medal for @rita")] == [[]]
