import asyncio
import io

import pytest
from PIL import Image

from bot.files.uploads import Upload
from engine.rules.iwx.planning import drafting
from renderers.text import card_text
from tests.engine.rules.iwx import games
from tests.scripted import payloads


def text(answer):
    return "\n".join(card_text(parcel.notice.card) for parcel in answer.replies)


@pytest.mark.parametrize("second", ["erin", "dee"])
async def test_a_double_press_of_next_acts_once(table, second):
    await table.play(games.lobby() + "erin: assign dee deputy\nerin: start")
    button = (await table.buttons("erin"))["Go to step 2"]
    answers = await asyncio.gather(
        *(table.host.reception.pressed(table.origin(who), button) for who in ("erin", second))
    )
    assert sorted("done already" in text(answer) for answer in answers) == [False, True]
    assert (await table.status("bob"))["step"] == 2


async def test_a_double_press_of_roll_throws_once_and_someone_elses_press_is_refused(table):
    await table.play(games.rolling())
    button = (await table.buttons("bob"))["Roll the dice"]
    assert "Only bob" in text(await table.press("rita", button))
    await asyncio.gather(*(table.host.reception.pressed(table.origin("bob"), button) for _ in range(2)))
    await table.host.drain()
    assert len(table.heard.kind("outcome")) == 1


async def test_a_redelivered_event_is_carried_out_once_and_in_silence(table):
    await table.play(games.planning())
    origin = table.origin("bob", event_id="e1")
    answers = await asyncio.gather(*(table.host.reception.typed(origin, "propose Once") for _ in range(3)))
    assert sorted(answer.duplicate for answer in answers) == [False, True, True]
    assert "B2" not in (await table.play("bob: status")).text


async def test_a_button_asks_before_it_skips_someone(table):
    await table.play(games.approval())
    question = await table.press("erin", (await table.buttons("erin"))["Go to step 4"])
    assert "B1 and R1" in text(question)
    assert (await table.status("bob"))["step"] == 3
    await table.play("restart")
    await table.press("erin", payloads(question.replies[0])["Yes, go ahead"])
    assert (await table.status("bob"))["step"] == 4


async def test_a_rejected_form_gives_back_what_was_typed(table):
    await table.play(games.planning())
    opened = (await table.host.reception.typed(table.origin("bob"), "propose")).form
    values = {"title": [" "], "effect": ["Ten minutes of typing"]}
    again = (await table.host.reception.submitted(table.origin("bob"), opened.token, values)).form
    assert again.form.values["effect"] == ["Ten minutes of typing"]
    refused = await table.host.reception.submitted(table.origin("bob"), again.token, {"title": ["x" * 3001]})
    assert "Ten minutes of typing" in text(refused)
    reopened = (await table.press("bob", payloads(refused.replies[0])["Back to the form"])).form
    await table.host.reception.submitted(table.origin("bob"), reopened.token, {"title": ["Short"]})
    assert "Effect: Ten minutes of typing" in (await table.play("wait 1s")).to("room:blue").text


async def test_a_form_whose_prompt_has_closed_hands_back_its_text(table):
    await table.play(games.rebutting())
    opened = (await table.press("ray", (await table.buttons("ray"))["Make a rebuttal"])).form
    await table.play("erin: next skip=yes")
    answer = await table.host.reception.submitted(table.origin("ray"), opened.token, {"text": ["For the last one"]})
    assert "moment has passed" in text(answer) and "For the last one" in text(answer)


async def test_a_form_belongs_to_whoever_opened_it(table):
    await table.play(games.planning() + "bob: propose Secret")
    opened = (await table.host.reception.typed(table.origin("bob"), "edit B1")).form
    assert opened.form.values["title"] == ["Secret"]
    assert "someone else's" in text(await table.host.reception.submitted(table.origin("rita"), opened.token, {}))


async def test_someone_in_several_games_is_asked_which(table):
    await table.play(
        "erin: new iwx name=Alpha\nbob: join blue\nerin: new iwx name=Beta Two\nbob: join red game=beta two"
    )
    assert 'game=Alpha or game="Beta Two"' in await table.refused("bob: propose Plan")
    assert (await table.play('bob: propose game="Beta Two" title=Plan')).kind("saved").data == [{"id": "R1"}]
    question = await table.host.reception.typed(table.origin("bob"), "propose Other")
    assert "Saved B1" in text(await table.press("bob", payloads(question.replies[0])["Alpha"]))


async def test_a_room_says_which_game_and_another_server_reaches_neither(table):
    await table.play("erin: new iwx name=Alpha\nerin: new iwx name=Beta")
    await table.play("erin: assign bob red game=Beta\nerin: assign bob blue game=Alpha")
    beta = (await table.host.store.listings())[1].id
    assert "Saved R1" in text(await table.host.reception.typed(table.origin("bob", channel=f"{beta}/red"), "propose A"))
    stranger = table.origin("mal", place="elsewhere", admin=True)
    assert "not held here" in text(await table.host.reception.pressed(stranger, f"wc|{beta}|||join blue"))


async def test_starting_games_is_a_permission(table):
    assert "may not start" in text(await table.host.reception.typed(table.origin("bob", may_start=False), "new iwx"))


async def test_completion_offers_whole_lines_that_this_person_may_use(table):
    await table.play(games.approval())
    assert await table.host.complete(table.origin("sam"), "app") == ["approve B1", "approve"]
    assert await table.host.complete(table.origin("rita"), "edit ") == ["edit", "edit R1"]
    assert "approve" not in await table.host.complete(table.origin("rita"), "")


async def test_attachments_have_limits(table):
    await table.play(games.planning())
    huge = io.BytesIO()
    Image.new("1", (7000, 6000)).save(huge, "PNG")
    for data, limit in ((b"x" * (10 * 2**20 + 1), "10 MB"), (huge.getvalue(), "40 megapixels")):
        assert limit in text(
            await table.host.reception.typed(table.origin("bob"), "propose A", [Upload("a.png", data)])
        )


@pytest.mark.rate_limited
async def test_a_person_has_ten_commands_a_second(table, monkeypatch):
    await table.play(games.planning())
    monkeypatch.setattr("bot.host.commands.reception.monotonic", lambda: 0.0)
    kinds = [
        (await table.host.reception.typed(table.origin("bob"), "status")).replies[0].notice.kind for _ in range(11)
    ]
    assert kinds == ["status"] * 10 + ["refusal"]
    assert (await table.host.reception.typed(table.origin("bea"), "status")).replies[0].notice.kind == "status"


@pytest.mark.logs_errors
async def test_a_fault_in_the_rules_changes_nothing_and_loses_no_text(table, monkeypatch):
    await table.play(games.planning())
    before = await table.stored()
    monkeypatch.setattr(drafting.Propose, "apply", lambda self, play: 1 / 0)
    assert "My long plan" in text(await table.host.reception.typed(table.origin("bob"), "propose My long plan"))
    assert await table.stored() == before


async def test_questions_write_nothing(table):
    await table.play(games.presenting())
    before = await table.stored()
    await table.play("bob: status\nbob: board\nbob: log\nbob: help\nbob: help roll\nbob: menu\nbob: games")
    assert await table.stored() == before
