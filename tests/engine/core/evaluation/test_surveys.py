"""A survey gives totals, and nothing from which one person's answers could be worked out."""

from tests.engine.core.evaluation.games import LOBBY, press, submit, typed
from tests.reviews import review_of, written

PLAYERS = ("ian", "ida", "wes", "wyn")


def answering(*answers):
    return "".join(f"{person}: survey {said}\n" for person, said in zip(PLAYERS, answers, strict=False))


async def totals(table):
    survey = (await review_of(table))["evaluation"]["survey"]
    return {one["question"][:6]: (one["before"], one["after"]) for one in survey}


async def test_swapping_two_peoples_answers_changes_nothing_that_is_sent_stored_or_exported(new_table):
    traces = []
    for answers in (("1 1", "5 2", "3 2"), ("5 2", "3 2", "1 1")):
        table = await new_table()
        heard = await table.play(LOBBY + "uma: start\numa: next\numa: undo\n" + answering(*answers) + "uma: end")
        heard += await table.play("uma: log full=yes\numa: evaluation\numa: survey")
        (stored,) = await table.stored()
        exports = [await written(table, form) for form in ("json", "docx")]
        traces.append(([one.text for one in heard], stored.table.game.evaluation.model_dump_json(), exports))
    assert traces[0] == traces[1]
    assert await totals(table) == {"I know": ([1, 0, 1, 0, 1], None), "Who is": ([1, 2], None)}


async def test_totals_wait_until_no_answer_can_be_added_and_need_three_answers(table):
    await table.play(LOBBY + answering("1 1", "2", "2") + "uma: start\numa: next")
    assert "opens when the game ends" in await table.refused("wyn: survey 5 2")
    assert await totals(table) == {}, "an undo would let Wyn answer, and a second look would show what"
    await table.play("uma: undo\nwyn: survey 5 2\numa: next\numa: survey do=close")
    assert await totals(table) == {"I know": ([1, 2, 0, 0, 1], None)}

    await table.play("uma: end\n" + answering("4 2 5", "4 2 5", "5 2"))
    assert "3 of 4 answered. Its totals are left out" in (await table.play("uma: export docx")).text
    assert (await totals(table))["I know"][1] is None
    for line, why in {
        "ian: survey 1 1 1": "answered already",
        "wyn: survey 6": "1, 2, 3, 4 or 5",
        "wyn: survey do=close": "Only the lead",
    }.items():
        assert why in await table.refused(line)
    assert (await table.play("uma: survey do=ask")).to("room:engagement").kind("survey")
    await table.play("uma: survey do=close")
    assert "has closed" in await table.refused("wyn: survey 1 1 1")
    assert await totals(table) == {"I know": ([1, 2, 0, 0, 1], [0, 0, 0, 2, 1]), "Who is": (None, [0, 3])}


async def test_a_player_answers_in_one_form_whose_picks_are_not_kept_under_their_name(table):
    heard = await table.play(LOBBY + "uma: start")
    assert "[Take the survey]" in heard.kind("start").text
    assert "Q2 Who is told first?\n1 The police · 2 The duty director" in (await table.play("ian: survey")).text
    status = await typed(table, "ian", "status")
    opened, late = [(await press(table, person, status, "Take the survey")).form for person in ("ian", "ida")]
    assert [spec.label for spec in opened.form.fields] == ["I know who can declare an incident.", "Who is told first?"]
    await table.host.reception.saved(table.origin("ian"), opened.token, {"q1": ["4"]})
    assert (await submit(table, "ian", opened, q1="4", q2="2")).notice.kind == "survey"
    kept = await table.host.store.stashed(opened.token, table.origin("ian").person.key)
    assert '"q1":' not in kept and '"q2":' not in kept
    assert "Take the survey" not in await table.buttons("ian")

    assert "[Take the survey]" in (await table.play("uma: end")).kind("result").text
    assert (await submit(table, "ida", late, q1="1", q2="1")).notice.kind == "refusal"
