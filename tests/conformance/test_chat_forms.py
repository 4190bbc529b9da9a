"""Any verb's form, on every chat platform."""

import asyncio

import pytest

from bot.chat import tasks
from bot.chat.paging import NO_CHOICE
from bot.files.uploads import Upload
from engine.core.cards import Button, card, said
from engine.core.fields import Choice, Spec
from engine.core.verbs import ALWAYS, SEATED, Hints, OpenVerb


def choices(count, stem="hex"):
    return [Choice(value=f"{stem}-{number}", label=f"{stem.upper()} {number}") for number in range(count)]


def offer(chat, fields, starting=None, saved=None, reply="note"):
    """Add a verb, `poll`, with these fields. Returns the list of what it is given."""
    given = []

    class Survey(OpenVerb):
        """Ask."""

        verb, heading, who, stages = "poll", "A survey with a heading too long for any modal's title", SEATED, ALWAYS

        @classmethod
        def specs(cls, play):
            return fields

        @classmethod
        def hints(cls, play, values):
            return Hints(values=starting or {}, saved=saved or {})

        def wants_form(self, play):
            return not self.given

        def apply(self, play):
            given.append({name: value for name, value in self.given.items() if value})
            play.reply(said("Thank you"), reply)

    chat.platform.verbs = [Survey]
    return given


async def test_a_form_with_very_many_fields(chat):
    given = offer(chat, [Spec(name=f"f{number}", label="L" * 60, required=True) for number in range(103)])
    await chat.type("bob", "poll")
    await chat.fill("bob", {f"f{number}": [f"answer {number}"] for number in range(103)})
    assert given == [{f"f{number}": f"answer {number}" for number in range(103)}]


async def test_menus_of_any_length(chat):
    fields = [
        Spec(name="one", label="One", kind="word", choices=choices(120), required=True),
        Spec(name="several", label="Several", kind="long", many=True, choices=choices(110, "unit")),
        Spec(name="vast", label="Vast", kind="word", choices=choices(900)),
    ]
    given = offer(chat, fields)
    await chat.type("bob", "poll")
    await chat.fill("bob", {"one": ["hex-119"], "several": ["unit-0", "unit-109"], "vast": ["HEX 899"]})
    assert given == [{"one": "hex-119", "several": ["unit-0", "unit-109"], "vast": "hex-899"}]


async def test_a_pick_in_a_later_menu_replaces_the_one_it_started_with(chat):
    given = offer(chat, [Spec(name="one", label="One", kind="word", choices=choices(120))], {"one": ["hex-3"]})
    await chat.type("bob", "poll")
    inputs = chat.server.form("bob")["inputs"]
    assert inputs["one"]["value"] == ["hex-3"]
    await chat.submit("bob", {list(inputs)[-1]: ["hex-119"]})
    assert given == [{"one": "hex-119"}]


async def test_a_choice_too_long_for_an_option(chat):
    long = Choice(value="move " * 40 + "north", label="Far " * 40)
    given = offer(chat, [Spec(name="order", label="Order", choices=[*choices(1), long])])
    await chat.type("bob", "poll")
    await chat.submit("bob", {"order": [list(chat.server.form("bob")["inputs"]["order"]["options"])[1]]})
    assert given == [{"order": long.value}]


async def test_starting_text_longer_than_a_box_comes_back_whole(chat):
    points = [f"{number} " + "x" * 2500 for number in range(4)]
    given = offer(chat, [Spec(name="point", label="Points", kind="long", many=True)], {"point": points})
    await chat.type("bob", "poll")
    await chat.submit("bob", {})
    assert given == [{"point": points}]


async def test_a_form_opened_before_a_restart_is_sent_after_it(chat):
    await chat.type("bob", "propose")
    await chat.restart()
    await chat.fill("bob", {"title": ["Radio net"], "reason": ["One", "Two"]}, [Upload("leaflet.txt", b"Stay home")])
    (draft,) = [message for message in chat.posted("Radio net") if message["place"] == chat.channel("blue")]
    assert "2. Two" in draft["text"]
    assert "leaflet.txt" in [name for shown in await chat.seen("bob") for name in shown.files]


async def test_a_refused_form_gives_back_what_was_typed(chat):
    await chat.type("erin", "extend")
    await chat.fill("erin", {"duration": ["a good while"]})
    if chat.server.form("erin") is None:
        await chat.press("erin", "Back to the form")
    assert chat.server.form("erin")["inputs"]["duration"]["value"] == ["a good while"]
    await chat.fill("erin", {"duration": ["5m"]})
    assert chat.server.form("erin") is None and chat.posted("5 min")


async def test_a_file_that_is_too_large_loses_no_text(chat):
    await chat.press("erin", "Inject")
    await chat.fill("erin", {"to": ["red"], "text": ["Kept for me"]}, [Upload("big.bin", bytes(10 * 2**20 + 1))])
    if chat.server.form("erin") is None:
        assert "The limit is 10 MB" in chat.last("erin")["text"]
        await chat.press("erin", "Back to the form")
    assert not [shown for shown in await chat.seen("rita") if "Kept for me" in shown.text]
    await chat.fill("erin", {})
    assert [shown for shown in await chat.seen("rita") if "Kept for me" in shown.text]


@pytest.mark.parametrize("act", ["type", "press", "submit"])
async def test_a_slow_host_is_waited_for(chat, act, monkeypatch):
    if act == "submit":
        await chat.type("erin", "extend")
    monkeypatch.setattr(tasks, "PATIENCE", 0.01)
    async with chat.host.ledger.lock((await chat.table()).id):
        acknowledged = {
            "type": lambda: chat.server.command("erin", "status"),
            "press": lambda: chat.server.press("erin", "Undo"),
            "submit": lambda: chat.server.submit("erin", {"duration": ["soon"]}),
        }
        assert await acknowledged[act]()
    await chat.settle()
    assert {"type": "step 1", "press": "Start the game", "submit": "soon"}[act] in chat.last("erin")["text"]


async def test_two_presses_at_once_act_once(chat):
    await chat.press("bob", "We are ready")
    await chat.press("rita", "We are ready")
    assert all(await asyncio.gather(*(chat.server.press("erin", "Go to step 2") for _ in range(2))))
    await chat.settle()
    assert "done already" in chat.last("erin")["text"]
    assert "step 2" in chat.panels()[0]["text"]


async def test_someone_elses_button_is_refused_in_private(chat):
    await chat.post("room:engagement", card(None, "Go on", buttons=[Button(label="Onward", command="next")]))
    await chat.press("bob", "Onward")
    assert [message["readers"] for message in chat.posted("can use next")] == [["bob"]]


# Two people at once, and unsent text

INJECT_LIST = "ID,Time,To,Title,Message\nA,+5h,all,Flood,The river is rising\n"


async def teammates(chat):
    await chat.introduce("bea")
    await chat.type("erin", "assign bea blue")
    await chat.type("bob", 'propose title="Radio net" effect=Calm assessment=Polls reason=One')


async def saved(chat):
    return (await chat.host.ledger.sit((await chat.table()).id, chat.now)).play


async def test_two_teammates_edit_one_action_at_once(chat):
    await teammates(chat)
    for person in ("bob", "bea"):
        await chat.type(person, "edit B1")
    await chat.fill("bob", {"title": ["Radio towers"], "assessment": ["Bob's count"]})
    await chat.fill("bea", {"effect": [], "purpose": ["Supply"], "assessment": ["Bea's count"]})
    question = chat.last("bea")
    assert "Bob's count" in question["text"] and "Bea's count" in question["text"] and question["readers"] == ["bea"]
    await chat.press("bea", "Combine them")
    await chat.fill("bea", {})
    plan = (await saved(chat)).state.actions["B1"].plan
    assert (plan.title, plan.effect, plan.purpose, plan.reasons) == ("Radio towers", "", "Supply", ["One"])
    assert plan.assessment == "Bob's count\n\nBea's count"


async def test_two_controllers_edit_one_inject_at_once(chat):
    await chat.type("erin", "assign oscar deputy")
    await chat.type("erin", "load-injects confirm=yes", files=[Upload("list.csv", INJECT_LIST.encode())])
    for person in ("erin", "oscar"):
        await chat.type(person, "inject-edit A")
    await chat.fill("erin", {"to": ["red"], "title": ["Erin's title"]})
    await chat.fill("oscar", {"text": ["The dam has gone"], "title": ["Oscar's title"]})
    await chat.press("oscar", "Keep theirs")
    assert "Oscar's title" in chat.last("oscar")["text"]
    await chat.type("erin", "inject-send A")
    assert [one for one in await chat.seen("rita") if "The dam has gone" in one.text and "Erin's title" in one.text]
    assert not [one for one in await chat.seen("bob") if "dam" in one.text]


async def test_two_texts_of_the_greatest_length_are_both_shown_whole(chat):
    await teammates(chat)
    await chat.type("bea", "edit B1")
    await chat.type("bob", f"edit B1 effect={'Ж' * 3000}")
    await chat.fill("bea", {"effect": ["Щ" * 3000]})
    shown = "".join(one["text"] for one in chat.server.seen("bea") if one["readers"] == ["bea"])
    assert shown.count("Ж") == shown.count("Щ") == 3000
    await chat.press("bea", "Keep mine")
    assert (await saved(chat)).state.actions["B1"].plan.effect == "Щ" * 3000


async def test_a_text_whose_emoji_come_back_as_names_is_not_changed(chat):
    await teammates(chat)
    await chat.type("bea", "edit B1 effect=Flags 🇺🇦 at 10:30:45 purpose=Smile 🙂")
    await chat.type("bob", "edit B1")
    await chat.type("bea", "edit B1 effect=Newer")
    await chat.fill("bob", {"effect": ["Flags :flag-ua: at 10:30:45"], "purpose": ["Smile 🙁"]})
    plan = (await saved(chat)).state.actions["B1"].plan
    assert (plan.effect, plan.purpose) == ("Newer", "Smile 🙁")


async def test_a_saved_text_that_takes_several_boxes_is_not_changed(chat):
    long = "\n\n".join(["word " * 300] * 4)
    given = offer(
        chat, [Spec(name="text", label="Text", kind="long"), Spec(name="n", label="N")], saved={"text": [long]}
    )
    await chat.type("bob", "poll")
    await chat.submit("bob", {"n": ["1"]})
    assert given == [{"n": "1"}]


async def test_a_menu_can_be_cleared(chat):
    await teammates(chat)
    await chat.type("bob", "edit B1 secret=yes")
    await chat.type("bob", "edit B1")
    await chat.fill("bob", {"secret": [NO_CHOICE]})  # Discord has no such option, so nothing is picked there
    assert not (await saved(chat)).state.actions["B1"].secret


async def test_a_half_done_form_is_offered_again(chat):
    fields = [Spec(name=f"f{number}", label=f"F{number}") for number in range(100)]
    offer(chat, fields)
    await chat.type("bob", "poll")
    await chat.submit("bob", {"f0": ["From page one"]})
    await chat.restart()
    given = offer(chat, fields)
    await chat.type("rita", "poll")
    await chat.type("bob", "poll")
    assert not any(chat.server.form("rita")["inputs"]["f0"]["value"])
    assert chat.server.form("bob")["inputs"]["f0"]["value"] == ["From page one"]
    await chat.fill("bob", {"f1": ["More"]})
    assert given == [{"f0": "From page one", "f1": "More"}]


async def test_a_form_sent_too_late_hands_back_every_page(chat):
    await teammates(chat)
    await chat.type("bob", "edit B1")
    await chat.type("bea", "withdraw B1")
    await chat.fill("bob", {"title": ["First page"], "assessment": ["Later page"]})
    form = chat.server.form("bob")  # Slack keeps it open, with the refusal
    shown = str(form["inputs"]) if form else chat.last("bob")["text"]
    assert "First page" in shown and "Later page" in shown


async def test_a_form_that_is_taken_in_part_closes(chat):
    """As CyberWar takes the orders that a side can pay for. Left open, the form could not be sent again."""
    offer(chat, [Spec(name="orders", label="Orders")], reply="refusal")
    await chat.type("bob", "poll")
    await chat.submit("bob", {"orders": ["Too many"]})
    assert chat.server.form("bob") is None and "Thank you" in chat.last("bob")["text"]
