"""Objectives, notes, ratings, the summary and the improvement plan."""

import pytest

from bot.cli.catalogue import CATALOGUE
from bot.files.scenarios import ScenarioError, read_scenario
from bot.host.messages import press_payload
from engine.core.evaluation.keys import Objective
from engine.core.evaluation.mentions import tested_by as named_in
from engine.core.evaluation.notebook import Notebook
from engine.core.evaluation.subjects import note_button, note_on_latest
from renderers.text import card_text
from tests.engine.core.evaluation.games import STARTED, events, press, submit, typed
from tests.engine.rules.iwx import games


async def notebook(table):
    return Notebook(await events(table))


async def test_control_notes_and_the_lead_rates_and_no_player_hears_of_it(table):
    await table.play(STARTED)
    heard = await table.play("""
eve: assess O1 Declared four minutes after the first report. kind=strength about=1
eve: assess general The room was too loud.
uma: assess o2 Nobody found the paper forms. rating=m
uma: add-objective Reach every ward without phones
uma: assess O3 rating=U
""")
    assert {message.to for message in heard} == {"reply:eve", "reply:uma"}
    book = await notebook(table)
    assert [(note.objective, note.kind, note.author, note.turn) for note in book.notes.values()] == [
        ("o1", "strength", "eve", 1),
        ("general", "observation", "eve", 1),
        ("o2", "observation", "uma", 1),
    ]
    assert book.notes[1].about == "Inject 1: Forty calls in ten minutes."
    assert book.ratings == {"o2": "M", "o3": "U"}
    assert "O3 Reach every ward without phones\nU: unable" in (await table.play("eve: evaluation")).text
    assert "paper forms" not in (await table.play("wes: log full=yes")).text

    for line, why in {
        "ian: assess O1 We did well.": "Only control",
        "ian: evaluation": "Only control",
        "eve: assess O1 Fine. rating=P": "can give a rating",
        "eve: report-summary All went well.": "Only control's lead",
        "eve: assess O2 Not so. note=3": "is uma's",
        "uma: assess O9 Something.": "O1, O2, O3 or general",
        "uma: assess general Fine. rating=P": "for one objective",
        "uma: assess O1 Fine. rating=A": "P, S, M or U",
        "uma: assess O1 Fine. note=9": "no note 9",
        "uma: assess O1 Fine. about=#0123abcd": "not from this game",
        "uma: add-objective Another id=plan": "means something else",
        "uma: improvement-plan number=4 owner=IT": "no line 4",
        "uma: improvement-plan owner=IT": "what the issue is",
    }.items():
        assert why in await table.refused(line), line


async def test_undo_passes_over_the_evaluation_and_it_goes_on_after_the_rooms_are_archived(table):
    await table.play(STARTED + "uma: next\numa: add-objective Keep a log\neve: assess O3 Nobody kept one.\numa: undo")
    assert (await table.status("uma"))["turn"] == 1
    await table.play("uma: end\numa: archive\numa: assess O3 rating=U\numa: report-summary We need a log keeper.")
    book = await notebook(table)
    assert (book.notes[1].text, book.ratings, book.summary) == (
        "Nobody kept one.",
        {"o3": "U"},
        "We need a log keeper.",
    )


async def test_all_of_it_can_be_written_and_corrected_with_buttons_and_forms(table):
    await table.play(STARTED)
    sending = next(event for event in await events(table) if event.kind == "inject-sent")
    overview = await typed(table, "uma", "evaluation")
    opened = (await table.press("eve", press_payload(overview.table_id, note_button(sending)))).form
    assert [spec.name for spec in opened.form.fields] == ["objective", "text", "kind", "about"]
    kept = await submit(table, "eve", opened, objective="O1", text="Too slow")
    await submit(table, "eve", (await press(table, "eve", kept, "Correct it")).form, kind="improve", objective="O2")
    (note,) = (await notebook(table)).notes.values()
    assert (note.objective, note.kind, note.text, note.about[:9]) == ("o2", "improve", "Too slow", "Inject 1:")

    (second,) = (await press(table, "uma", overview, "O2")).replies
    assert "1. To improve: Too slow" in card_text(second.notice.card)
    rated = await submit(table, "uma", (await press(table, "uma", second, "Rate O2")).form, rating="S")
    assert rated.notice.card.buttons[0].label == "Rate O1"
    await submit(table, "uma", (await press(table, "uma", second, "Change 1")).form, remove="yes")
    await submit(table, "uma", (await press(table, "uma", second, "Reword it")).form, title="Work on paper")
    await submit(table, "uma", (await press(table, "uma", overview, "Write the summary")).form, text="It went well.")
    line = {"issue": "No forms", "action": "Print some", "owner": "Wards", "objective": "O2", "finish": "1 May"}
    saved = await submit(table, "eve", (await press(table, "eve", overview, "Add to the plan")).form, **line)
    (plan,) = (await press(table, "eve", saved, "The plan")).replies
    await submit(table, "eve", (await press(table, "eve", plan, "Change 1")).form, contact="Wes", objective="")

    book = await notebook(table)
    assert (book.notes, book.ratings, book.summary) == ({}, {"o2": "S"}, "It went well.")
    assert book.plan[1].model_dump() == {**line, "number": 1, "contact": "Wes", "start": "", "objective": ""}
    assert "O2 Work on paper" in (await table.play("uma: evaluation")).text
    await table.play("uma: improvement-plan number=1 remove=yes")
    assert not (await notebook(table)).plan


async def test_a_note_from_the_card_of_a_result_remembers_that_result(table):
    heard = await table.play(games.narrating())
    assert "[Note]" in heard.kind("call")[-1].text
    (game,) = await table.host.store.listings()
    opened = (await table.press("erin", press_payload(game.id, note_on_latest("outcome", "BLUE 1")))).form
    await submit(table, "erin", opened, objective="O5", text="Clear and short.")
    assert (await notebook(table)).notes[1].about.startswith("BLUE 1: ")


@pytest.mark.parametrize(
    ("cell", "ids"),
    [
        ("o2", ["O2"]),
        ("1, 3", ["O1", "O3"]),
        ("Objective 2 and #3", ["O2", "O3"]),
        ("Stop, think and act", ["O3"]),
        ("N/A", []),
        ("7", []),
    ],
)
def test_a_lists_cell_names_objectives_as_planners_write_them(cell, ids):
    titles = {"O1": "Declare", "O2": "Speak", "O3": "Stop, think and act"}
    assert [one.id for one in named_in([cell], [Objective(id=i, title=t) for i, t in titles.items()])] == ids


async def test_objectives_that_only_the_injects_name_can_be_assessed(table, tmp_path):
    injects = "[{to: a, text: X, objective: ['1, 2']}, {to: a, text: Y, objective: Test the call-out tree}]"
    (tmp_path / "s.yaml").write_text(f"rules: tabletop\ntitle: T\nsides: {{a: }}\ninjects: {injects}")
    heard = await table.play(f"uma: new tabletop attach={tmp_path / 's.yaml'}\numa: assess 2 rating=P\numa: evaluation")
    assert "2 Named in the inject list\nP: performed" in heard.text
    assert "TTCOT Test the call-out tree" in heard.text


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("objectives: [{id: O1, title: A}, {id: o1, title: B}]", "Two objectives"),
        ("objectives: [{id: two words, title: A}]", "one word"),
        ("objectives: [{id: O1, title: A}]\ninjects: [{text: X, objective: O2}]", "No objective"),
        ("survey: [{question: A}, {question: A}]", "twice"),
        ("survey: [{question: A, choices: [Only]}]", "two choices"),
    ],
)
def test_a_mistake_in_any_rule_sets_objectives_or_survey_is_named(keys, why):
    with pytest.raises(ScenarioError, match=why):
        read_scenario(f"rules: cyberwar\ntitle: T\n{keys}".encode(), CATALOGUE.rules("cyberwar").scenario_model)
