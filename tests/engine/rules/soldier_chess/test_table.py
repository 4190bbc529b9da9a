"""The game through the host: planning, clocks, offers and buttons."""

from pathlib import Path
from random import Random

import pytest

from engine.rules.soldier_chess.manual import TOPICS
from engine.rules.soldier_chess.verbs import VERBS
from renderers.text import card_text
from tests.engine.rules.soldier_chess.battles import START
from tests.scripted import payloads

CHESS = START.format("scenario=chess")
CALM = START.format("murphy=no")


def text_of(answer):
    return "\n".join(card_text(parcel.notice.card) for parcel in answer.replies)


async def follow(table, person, *labels):
    """Press a button on the status card, then one on each reply."""
    buttons, answer = await table.buttons(person), None
    for label in labels:
        answer = await table.press(person, next(load for name, load in buttons.items() if name.startswith(label)))
        buttons = {name: load for parcel in answer.replies for name, load in payloads(parcel).items()}
    return answer


async def submit(table, person, answer, **values):
    filled = {name: [value] for name, value in values.items()}
    answer = await table.host.reception.submitted(table.origin(person), answer.form.token, filled)
    await table.host.drain()
    return answer


async def test_the_walkthrough_plays_to_checkmate(table):
    heard = await table.play(Path(__file__).with_name("walkthrough.wc").read_text(encoding="utf-8"))
    assert {"murphy", "strike", "order", "assault"} <= {message.kind for message in heard}
    assert "Checkmate" in heard.kind("result").text


async def test_a_move_needs_no_verb(table):
    heard = await table.play(CHESS + "alice@dm: e2 e4\nbob: Nf6\nalice: Bb5")
    assert [data["notation"] for data in heard.kind("move").data] == ["e4", "Nf6", "Bb5"]


async def test_modules_change_only_when_the_other_side_agrees(table):
    await table.play("erin: new soldier-chess\nalice: join white\nbob: join black\nalice: modules staff=no murphy=no")
    assert "no proposal open" in await table.refused("alice: agree")
    assert "The proposal is now" in await table.refused("bob: agree yyyyy")
    heard = await table.play("bob: agree\nbob: modules combat=no\nerin: start")
    assert heard.kind("modules")[-1].text.startswith("Modules: combat\nBLACK's proposal was not agreed.")
    assert (await table.play("erin: undo\nalice: agree")).kind("modules").text.endswith("none, so this is chess")


async def test_a_proposal_names_only_modules_that_the_scenario_has(table):
    heard = await table.play("erin: new soldier-chess\nalice: join white\nbob: join black\nalice: modules murphy=no")
    assert "modules: combat and staff tools\n" in heard.kind("proposal").text


async def test_accept_takes_a_draw_and_never_offers_one(table):
    await table.play(CHESS)
    assert "has not offered" in await table.refused("bob: accept")
    assert "Drawn by agreement" in (await table.play("alice: draw\nbob: accept")).kind("result").text


async def test_a_computer_agrees_to_any_modules_and_answers_a_move(table):
    heard = await table.play(
        "erin: new soldier-chess\nerin: join white\nerin: assign computer black\nerin: modules murphy=no\n"
        "erin: start\nerin: ready\nerin: move e4"
    )
    assert not heard.kind("murphy")
    assert (await table.status("erin"))["turn"] == 2


async def test_each_commander_is_asked_for_a_plan_by_dm(table):
    assert [message.to for message in (await table.play(CALM)).kind("plan")] == ["dm:alice", "dm:bob"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("target king e4", "never assaulted"),
        ("target knight f6", "own half"),
        ("target pawn e1", "first or last rank"),
        ("dp knight g8", "yet to reach"),
        ("dp knigt f6", "Did you mean knight"),
        ("dp knight f9", "not a square"),
        ("move e4", "not begun"),
    ],
)
async def test_a_point_that_cannot_work_is_refused(table, line, reason):
    await table.play(CALM)
    assert reason in await table.refused(f"alice: {line}")


async def test_a_fourth_target_is_refused_but_one_can_be_replaced_until_the_battle_begins(table):
    await table.play(CALM + "alice: target n e4\nalice: target armor d2\nalice: hpt light infantry on d4")
    assert "all 3 targets" in await table.refused("alice: target queen h4")
    assert "2. helicopter battalion (queen) on h4" in (await table.play("alice: target queen h4 number=2")).text
    await table.play("erin: next")
    assert "fixed" in await table.refused("alice: dp knight f6")


async def test_when_planning_runs_out_the_staff_keeps_what_was_set_and_fills_the_rest(table):
    heard = await table.play(CALM + "alice: target rook a3\nbob: ready\nwait 5m")
    assert [message.to for message in heard.kind("warning")] == ["room:white"]
    plan = (await table.play("alice: plan")).text
    assert "1. armor (rook) on a3" in plan and "\n3. " in plan and "Not set" not in plan
    assert (await table.status("bob"))["waiting_for"] == ["alice"]


async def test_the_staff_moves_when_time_runs_out_and_three_in_a_row_lose(table):
    heard = await table.play(CHESS + "wait 40m")
    assert heard.kind("move").text.count("Time ran out") == 4
    assert heard.kind("clock").data[0] == {"phase": "move", "seconds": 600}
    assert (await table.play("wait 10m")).kind("result").data == [{"winner": "black"}]


async def test_moving_forgives_the_moves_that_were_missed(table):
    assert not (await table.play(CHESS + "wait 40m\nalice: move h2h3\nwait 9m\nbob: move h7h6\nwait 10m")).kind(
        "result"
    )


async def test_a_chess_clock_keeps_what_is_left_with_the_increment_through_a_pause_and_a_restart(table):
    await table.play(START.format("scenario=chess clock=5m increment=10s") + "wait 1m\nerin: pause\nwait 3h")
    assert "paused" in await table.refused("alice: move e4")
    await table.play("erin: resume\nalice: move e4\nwait 20s\nrestart\nbob: move e5")
    assert (await table.status("bob"))["seconds_left"] == 250
    assert (await table.play("wait 250s")).kind("result").data == [{"winner": "black"}]


async def test_a_lone_toc_does_not_win_on_time(table):
    heard = await table.play(START.format("scenario=chess clock=1m position=k7/8/8/8/8/8/7R/7K") + "wait 1m")
    assert heard.kind("result").data == [{"winner": None}]


async def test_a_draw_offer_stands_until_the_other_side_moves_or_answers(table):
    await table.play(CHESS + "alice: draw\nalice: move e4")
    assert "stands" in await table.refused("alice: draw")
    assert not (await table.play("bob: move e5\nbob: draw\nalice: decline\nalice: draw")).kind("result")
    assert (await table.play("bob: draw")).kind("result").data == [{"winner": None}]


async def test_resigning_by_button_asks_first(table):
    await table.play(CHESS)
    assert "gives up the game" in text_of(await follow(table, "bob", "Resign"))
    await follow(table, "bob", "Resign", "Yes")
    assert table.heard.kind("result").data == [{"winner": "white"}]


async def test_a_plan_an_order_and_a_move_can_all_be_made_by_buttons(table):
    await table.play(CALM)
    await submit(table, "alice", await follow(table, "alice", "Set the decision"), unit="pawn", square="e6")
    for person in ("alice", "bob"):
        await follow(table, person, "Let my staff")
    await follow(table, "alice", "Staff tools", "Mount troops", "a2", "a4")
    await follow(table, "alice", "Move", "g1", "Nf3")
    await follow(table, "bob", "Staff tools", "Move first", "e7", "e6")
    await follow(table, "bob", "End my move")
    await follow(table, "alice", "Staff tools", "Execute", "b1", "c3")
    assert [data["move"] for data in table.heard.kind("order", "move").data] == ["a2a4", "g1f3", "e7e6", "b1c3"]


async def test_a_square_that_was_refused_can_be_mended_in_the_form(table):
    await table.play(CALM)
    refused = await submit(table, "alice", await follow(table, "alice", "Add a target"), unit="rook", square="a8")
    again = await table.press("alice", payloads(refused.replies[0])["Back to the form"])
    assert "square" in [spec.name for spec in again.form.form.fields]


async def test_an_ambiguous_move_opens_a_menu(table):
    await table.play(START.format("scenario=chess position=4k3/7p/8/8/8/5N2/8/1N2K3"))
    asked = await table.host.reception.typed(table.origin("alice"), "move Nd2")
    assert [choice.label for choice in asked.form.form.fields[0].choices] == ["Nbd2", "Nfd2"]
    await submit(table, "alice", asked, move="f3d2")
    assert table.heard.kind("move").data[0]["notation"] == "Nfd2"


async def test_no_card_has_more_than_25_buttons(table):
    await table.play(START.format("scenario=chess position=1k6/8/8/8/3Q4/8/8/1K6"))
    assert [len(payloads(parcel)) for parcel in (await follow(table, "alice", "Move", "d4")).replies] == [25, 2]


async def test_the_odds_and_credits_are_shown_before_an_assault(table):
    heard = await table.play(START.format("scenario=first-battle") + "alice: move e4\nbob: move d5")
    assert "exd5 47% to destroy the light infantry on d5: power 1 against 1" in heard.kind("clock")[-1].text
    assert "47%" in text_of(await follow(table, "alice", "Move", "e4"))
    form = await table.host.reception.typed(table.origin("alice"), "move")
    assert "47%" in text_of(await submit(table, "alice", form, move="exd5"))
    assert not table.heard.kind("assault")


async def test_a_double_press_of_next_moves_once(table):
    await table.play(CHESS)
    press = payloads((await follow(table, "erin", "Next")).replies[0])["Yes, go ahead"]
    await table.press("erin", press)
    assert "done already" in text_of(await table.press("erin", press))
    assert len(table.heard.kind("move")) == 1


async def test_only_the_mover_or_controls_lead_can_move(table):
    await table.play(CHESS + "erin: assign olive observer")
    assert "WHITE's move" in await table.refused("bob: move e4")
    assert "Only players and the lead" in await table.refused("olive: move e4")
    assert "erin moves for WHITE" in (await table.play("erin: move e4")).text


async def test_undo_takes_back_a_move(table):
    await table.play(CHESS + "alice: move e4\nerin: undo\nerin: resume\nalice: move d4")
    assert "e2 f2 g2 h2 d4" in (await table.play("bob: board")).text


async def test_every_page_of_the_rules_marks_the_house_rules_and_credits_the_book(table):
    await table.play(START.format("scenario=everything"))
    for topic in TOPICS:
        text = (await table.play(f"bob: rules {topic}")).text
        assert "From the book" in text and "House rules" in text and "Garra" in text


async def test_random_commands_never_crash_and_a_refusal_changes_nothing(table):
    await table.play(START.format("scenario=everything"))
    chance = Random(3)
    verbs = [verb.verb for verb in VERBS if verb.verb not in ("resign", "draw")] + ["next", "move", "undo", "resume"]
    values = [
        "",
        "",
        "",
        "e4",
        "Nf6",
        "b",
        "1",
        "9",
        "knight",
        "raid",
        "dismount",
        "e2e3",
        "O-O",
        "x" * 99,
        "é=☃",
        "-1",
    ]
    refusals = 0
    for _ in range(400):
        line = " ".join(
            [f"{chance.choice(['alice', 'bob', 'erin'])}:", chance.choice(verbs), *chance.sample(values, 2)]
        )
        before = await table.stored()
        if (await table.attempt(line)).kind("refusal"):
            refusals += 1
            assert await table.stored() == before, line
    assert 0 < refusals < 400


async def test_a_slip_in_a_bare_move_is_answered_as_a_move(table):
    await table.play(START.format("scenario=chess"))
    assert "Write it like e2e4" in await table.refused("alice: Nf9")
    assert "Write it like e2e4" in await table.refused("alice: e2-e9")


async def test_a_computer_is_not_told_to_press_anything(table):
    heard = await table.play("al: new soldier-chess\nal: join white\nal: fill\nal: start\nal: ready\nal: e4")
    assert "Turn 1: BLACK to move" in heard.text
    assert "@Computer" not in heard.text
