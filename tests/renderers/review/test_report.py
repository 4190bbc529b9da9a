"""The sponsor's report, as a Word file and as a page."""

import html
import io
import re
import zipfile

import docx
import pytest
from docx.table import Table

from renderers.review.pictures import Gallery
from renderers.review.report.document import Bullets, Column, Heading, Report, Section, cell, line
from renderers.review.report.document import Table as Grid
from renderers.review.report.word import write_word
from tests.engine.core.evaluation.games import STARTED
from tests.renderers.review import exercises
from tests.reviews import review_of, sent_to, written

MARKUP = '<b>&amp;</b> {{ 7*7 }} </w:t><w:fldSimple w:instr="DDE"/>'
EVALUATED = f"""
wait 3m
ian: respond 1 We have called the duty director.
uma: inject-mark 1 partly-met Nobody wrote it down.
eve: assess O1 Declared in four minutes. kind=strength about=1
eve: assess O2 {MARKUP} kind=improve
uma: track Public trust by=-2 why="The paper ran the story."
uma: track Hidden spread by=3
wait 20m
uma: next
uma: track Public trust by=1
uma: end
ian: survey 4 2 5
ida: survey 5 2 5
wes: survey 3 1 4
wyn: survey 4 2 4
uma: assess O1 rating=P
uma: report-summary We were quick, and not thorough.
uma: improvement-plan No log was kept. action="Name one." owner=IT contact=Ida start=May finish="1 June" objective=O1
"""


def read(data):
    """Each paragraph as its style and text, and each row of a table as "row" and its cells."""
    for block in docx.Document(io.BytesIO(data)).iter_inner_content():
        if isinstance(block, Table):
            yield from (("row", " | ".join(one.text for one in row.cells).replace("\xa0", "")) for row in block.rows)
        else:
            yield block.style.name, block.text.replace("\xa0", "")


def headings(data):
    return [text for style, text in read(data) if style == "Heading 1"]


async def test_the_report_says_what_was_written_and_recorded_in_order_in_both_formats(table):
    await table.play(STARTED + "ian: survey 2 1\nida: survey 3 1\nwes: survey 1 2" + EVALUATED)
    assert "The report, for Word" in await table.buttons("uma")
    file, page = await sent_to(table, "uma", "export docx"), (await written(table, "html")).decode()
    assert file.name.endswith("-control.docx")
    order = ["Summary", "The objectives", "How the tracks moved", "Injects and answers", "Improvement plan"]
    assert headings(file.data) == [*order, "The survey", "Timekeeping"]
    assert [one for one in re.findall("<h2>([^<]*)</h2>", page) if one in headings(file.data)] == headings(file.data)

    blocks = list(read(file.data))
    assert ("Lead", "We were quick, and not thorough.") in blocks
    for row in (
        "O1  Declare an incident within 15 minutes | P: Performed without challenges",
        "O2  Keep patients safe on paper | Not rated",
        "1 | Forty calls in ten minutes. | IT  Partly met after 4 min",
        "2 | The drug charts have gone. | Clinical staff  No answer",
        "Public trust | Module 1 · to 4  The paper ran the story.\nModule 2 · to 5 | 6 | 5 | −1",
        "3 | O1\nA ransom note is found. | IT | by hand",
        "1. No log was kept.\nObjective O1 | Name one. | IT | Ida | May | 1 June",
        "I know who can declare an incident. | 2.0\n3 answers | 4.0\n4 answers | +2.0",
        "The duty director | 1 (33%) | 3 (75%) | +42 points",
    ):
        assert ("row", row) in blocks
    assert any(style == "List Bullet" and text.startswith(MARKUP) for style, text in blocks)
    assert len(docx.Document(io.BytesIO(file.data)).inline_shapes) == 4
    # Whatever the Word file says, the page says too.
    words = "".join(html.unescape(re.sub("<[^>]*>", "", page)).split())
    told = [part for style, text in blocks for part in re.split(r" \| |\n", text)]
    assert [part for part in told if "".join(part.split()) not in words] == []
    assert MARKUP not in page

    theirs = "\n".join(text for _, text in read(await written(table, "docx", "wards")))
    assert "The drug charts have gone." in theirs and "Public trust" in theirs and "Keep patients safe" in theirs
    for secret in ("Forty calls", "duty director", "ransom", "Hidden spread", "The paper ran", "thorough", "No log"):
        assert secret not in theirs


async def test_nothing_that_evaluators_write_or_another_team_answers_changes_what_a_side_gets(new_table):
    plain = "wait 23m\numa: next\numa: end"
    busy = "\n".join(one for one in EVALUATED.splitlines() if not one.startswith(("uma: track Public", "wes", "wyn")))
    seen = []
    for script in (plain, "uma: add-objective Catch the wards out\nian: survey 1 1" + busy):
        table = await new_table()
        heard = await table.play(STARTED + script + "\nwes: status\nwes: log full=yes\nwes: survey\nwes: export")
        messages = [one.text for one in heard.to("room:engagement", "room:lobby", "room:wards", "reply:wes", "dm:wes")]
        seen.append([messages, *[await written(table, form, "wards") for form in ("docx", "html", "json", "xlsx")]])
    assert seen[0] == seen[1]
    assert (await review_of(table))["evaluation"]["summary"]


def test_characters_that_a_word_file_cannot_hold_are_replaced_wherever_they_stand():
    text = "a\x00\x0b\x1b\ud800\uffffb"
    blocks = [Heading(text), Bullets([line(text)]), Grid([Column(text, 100)], [[cell(text)]])]
    data = write_word(Report(text, text * 99, text, text, [Section("s", text, "", blocks)], []), Gallery(bytes, bytes))
    assert {words for style, words in read(data) if words and style != "Title"} == {"a" + "\ufffd" * 5 + "b"}
    assert zipfile.ZipFile(io.BytesIO(data)).testzip() is None


@pytest.mark.parametrize("rules", ["iwx", "soldier-chess", "matrix"])
async def test_a_game_that_nobody_evaluated_has_a_report_that_claims_nothing(table, rules):
    await table.play(f"erin: new {rules}")
    data = await written(table, "docx")
    assert ("row", "Played | Not started") in read(data)
    assert not {"The objectives", "Improvement plan", "The survey"} & set(headings(data))


@pytest.mark.parametrize("script", [exercises.tabletop, pytest.param(exercises.iwx, marks=pytest.mark.long)])
async def test_a_shipped_scenario_is_evaluated_from_its_objectives_to_its_survey(table, script):
    await table.play(script())
    evaluation = (await review_of(table))["evaluation"]
    assert all(one["rating"] and one["notes"] for one in evaluation["objectives"])
    assert evaluation["survey"][0]["before"] and all(one["after"] for one in evaluation["survey"])
    assert {"The objectives", "Injects and answers", "The survey"} < set(headings(await written(table, "docx")))
