import csv
import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.files.inject_lists import read_inject_list
from bot.files.problems import FileError
from tests.bot.files.inject_lists.example import HEADER, RECORDS, ROWS, TEXT, delimited, workbook

FOUR = [
    ("1", "turn 1", "Port authority", "BLUE", "The ferry pier is closed, and 400 people are waiting.", False),
    ("2", "turn 1 + 20 min", "Local blogger", "Red Team", "A video of the landing is spreading.", False),
    ("3", "turn 3", "Mayor's office", "Blue, Red", "The mayor asks both commanders for a pause.", True),
    ("5", "turn 4", "Radio Côte", "All", "Power is out east of the river.", False),
]
JSON = json.dumps(RECORDS, indent=1)
YAML = "".join("-\n" + "".join(f"  {key}: {cell}\n" for key, cell in record.items()) for record in RECORDS)
SAVED = {
    **{
        f"{name} in {encoding}": delimited(ROWS, delimiter=separator).encode(encoding)
        for name, separator in {"commas": ",", "semicolons": ";", "tabs": "\t"}.items()
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")
    },
    "as it is": TEXT.encode(),
    "carriage returns": delimited(ROWS, lineterminator="\r").encode(),
    "all in quotes": delimited(ROWS, quoting=csv.QUOTE_ALL).encode(),
    "a separator line": f"sep=;\n{delimited(ROWS, delimiter=';')}".encode(),
    "no title": delimited(ROWS[2:]).encode(),
    "an empty first column": delimited(["", *row] for row in ROWS).encode(),
    "columns reversed": delimited(row[::-1] for row in ROWS).encode(),
    "untidy headers": delimited([[f" {name.upper()}\xa0" for name in HEADER], *ROWS[3:]]).encode(),
    "the header repeated": delimited([*ROWS[:5], HEADER, *ROWS[5:]]).encode(),
    "ids with a point": delimited([f"{row[0]}.0", *row[1:]] if row[0].isdigit() else row for row in ROWS).encode(),
    "xlsx": workbook([[int(cell) if cell.isdigit() else cell for cell in row] for row in ROWS]),
    "xlsx behind a cover sheet": workbook([["", *row] for row in ROWS], Cover=[["Harbour Light"]]),
    "json": JSON.encode(),
    "json under a key": json.dumps({"injects": RECORDS}).encode("utf-16"),
    "json rows": json.dumps(ROWS).encode(),
    "json in a code fence": f"```json\n// exported\n{JSON}\n```".encode(),
    "yaml": YAML.encode(),
}


def injects(text):
    found = read_inject_list(text.encode() if isinstance(text, str) else text)
    assert not found.errors
    return found.injects


def problems(data):
    try:
        return "\n".join(map(str, read_inject_list(data.encode() if isinstance(data, str) else data).errors))
    except FileError as error:
        return str(error)


@pytest.mark.parametrize("form", SAVED)
def test_the_example_gives_the_same_four_injects_however_it_is_saved(form):
    assert [(i.id, i.when, i.sender, *i.to, i.text, bool(i.hold)) for i in injects(SAVED[form])] == FOUR


@pytest.mark.parametrize(
    ("field", "cell", "headers"),
    [
        ("id", "7", "#|Number|Event Number|Control Number|ID"),
        ("when", "turn 2", "Real Time|Timeline|Time|Delivery Time|Local Time|Turn|Move|Designated Scenario Time"),
        ("story_time", "3 May", "Date|Simulated Time|StoryTime"),
        ("to", ["blue"], "To|To Org|Player|Team|Teams|Target"),
        ("sender", "Mayor", "From|From Org"),
        ("kind", "challenge", "Event Type|Type"),
        ("title", "Flood", "Subject|Title"),
        ("text", "Words", "Message|Script|Content|Description|Details"),
    ],
)
def test_each_header_in_use_names_its_field(field, cell, headers):
    for header in headers.split("|"):
        other = "Title" if field == "text" else "Message"
        (inject,) = injects(f"{header},{other}\n{''.join(cell)},Other\n")
        assert getattr(inject, field) == cell, header


@pytest.mark.parametrize(
    "header", ["Expected Actions", "Expectation 1", "Comments", "Budget", "Description", "Details (control only)"]
)
def test_any_other_column_is_for_control_only(header):
    (inject,) = injects(f"To,{header},Message\nblue,SECRET,Hello\n")
    assert [name for name, value in inject if "SECRET" in str(value)] == [
        "expected" if "Expected" in header else "notes"
    ]


def test_scenario_time_is_the_storys_when_there_is_another():
    (inject,) = injects("Designated Scenario Time,Time,To,Message\nT9,+5m,blue,Hello\n")
    assert (inject.when, inject.story_time) == ("start + 5 min", "T9")


def test_a_side_can_have_a_column_of_its_own():
    (inject,) = injects("Turn,Blue version,Red version\n2,Rain,Sun\n")
    assert inject.versions == {"blue": "Rain", "red": "Sun"}


def test_a_merged_cell_is_true_of_each_row():
    saved = workbook([["Turn", "To", "Message"], [2, "blue", "One"], ["", "red", "Two"]], merged=["A2:A3"])
    assert [inject.when for inject in injects(saved)] == ["turn 2", "turn 2"]


def test_ids_that_differ_only_after_the_point_stay_apart():
    assert [i.id for i in injects("ID,Message\n1.0,a\n1.1,b\n1.10,c\n")] == ["1.0", "1.1", "1.10"]


@pytest.mark.parametrize("text", ["=1+1", "<script>", "http://127.0.0.1:9/a.png", "One\nTwo", 'Say "no", twice'])
@pytest.mark.parametrize("save", [delimited, workbook])
def test_a_message_stays_as_typed(save, text):
    assert injects(save([["To", "Message"], ["blue", text]]))[0].text == text


def test_a_link_is_never_taken_for_a_picture():
    (inject,) = injects("To,Message,Picture\nblue,Look,http://127.0.0.1:9/a.png\n")
    assert (inject.picture, inject.notes) == ("", "Picture: http://127.0.0.1:9/a.png")


def test_a_broken_formula_is_held_back():
    assert "#REF!" in injects("Turn,To,Message\n1,blue,#REF!\n")[0].hold


@pytest.mark.parametrize(
    ("data", "start"),
    [
        ("", "The file: It is empty"),
        ("To,Message\n", "The file: It has no injects"),
        ("Name,Rank\nBob,Major\n", "Row 1: I find no inject list here"),
        ('To,Message\nblue,"Hello\nred,Secret\n', "Row 2: A quotation mark opens here"),
        ("Message,To\nHello, all,blue\n", "Row 2: It has more cells than the header"),
        ("ID,To,Message\n1,blue,One\n\n1,red,Two\n", "Row 4: The id “1” is on row 2 too"),
        ("To,Message\nblue," + "x" * 3001, "Row 2: Its “Message” is 3,001 characters long. The limit is 3,000"),
        ("To,Message\n" + "blue,x\n" * 5001, "The file: It has 5,001 injects. The limit is 5,000"),
        (b"x" * (5 * 2**20 + 1), "The file: It is larger than the limit for an inject list, 5 MB"),
        ('[{"to": "blue",\n"text": "x}]', "Line 2: This is not valid JSON"),
        (SAVED["xlsx"][:900], "The file: It is damaged or cut short"),
        (b"\xd0\xcf\x11\xe0\0\0", "The file: I cannot read this kind of file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_list_is_told_its_row_and_cause(data, start):
    assert problems(data).startswith(start)


def test_a_small_workbook_cannot_unpack_into_millions_of_cells():
    saved = io.BytesIO(SAVED["xlsx"])
    with zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet9.xml", "<c/>" * 2_000_000)
    assert "passes the limit" in problems(saved.getvalue())


PIECES = [*',;\t\n"[]{}:-+ ', "To", "Message", "Time", "Turn", "If", "T", "D", "1", "09:30", "0.375", "47500", "blue"]


@settings(max_examples=150, deadline=None)
@given(st.sampled_from(["", "Turn,Time,To,Message\n"]), st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_text_gives_injects_or_a_problem(header, pieces):
    text = header + "".join(pieces)
    assert problems(text) or injects(text)
