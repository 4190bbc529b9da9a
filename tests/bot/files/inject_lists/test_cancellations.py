import io
import zipfile

import pytest
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from bot.files.problems import FileError
from tests.bot.files.inject_lists.example import delimited, fields, read, saved_input, workbook

ROWS = [
    ["ID", "Time", "To", "Message", "Notes"],
    [1, "+5m", "Blue", "One", "Ring first"],
    [2, "+6m", "Red", "Two", "Old"],
]


def altered(change, rows=ROWS, **sheets):
    book = load_workbook(io.BytesIO(workbook(rows, **sheets)))
    change(book["List"])
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def holds(data, *columns, **more):
    found = read(data, *columns, **more)
    assert not found.errors
    return [inject.hold for inject in found.injects]


def test_struck_and_hidden_rows_are_held_and_a_struck_recipient_is_no_recipient():
    assert [(i.to, i.hold) for i in read(saved_input("struck-and-hidden.xlsx")).injects] == [
        (["Blue"], "“Red” is struck out in its To."),
        (["Blue"], "It is struck out in the file."),
        (["Red"], "It is hidden in the file."),
    ]


@pytest.mark.parametrize(("cell", "held"), [("A3", True), ("B3", True), ("C3", True), ("D3", True), ("E3", False)])
def test_a_struck_cell_holds_its_row_unless_it_is_only_a_note(cell, held):
    first, second = holds(altered(lambda sheet: setattr(sheet[cell], "font", Font(strike=True))))
    assert (first, "struck out" in second) == ("", held)


def test_struck_words_are_left_out_of_the_message():
    words = CellRichText("The convoy leaves at ", TextBlock(InlineFont(strike=True), "nine"), "ten.")
    inject = read(altered(lambda sheet: sheet.__setitem__("D3", words))).injects[1]
    assert (inject.text, inject.hold) == ("The convoy leaves at ten.", "“nine” is struck out in its Message.")


def test_a_row_that_a_filter_hides_is_held():
    def filtered(sheet):
        sheet.auto_filter.ref = "A1:E3"
        sheet.auto_filter.add_filter_column(2, ["Blue"])
        sheet.row_dimensions[3].hidden = True

    assert holds(altered(filtered)) == ["", "It is hidden by a filter in the file."]


def test_a_hidden_column_is_used_only_on_controls_word():
    data = altered(lambda sheet: sheet.column_dimensions.group("C", "D", hidden=True))
    assert all("is hidden" in hold for hold in holds(data, "to=To"))
    assert holds(data, "to=To", "text=Message") == ["", ""]


def test_a_hidden_column_gives_way_to_one_in_sight():
    rows = [["To", "Message", "Script", "Notes"], ["Blue", "The old words", "The new words", "x"]]
    found = read(altered(lambda sheet: setattr(sheet.column_dimensions["B"], "hidden", True), rows))
    assert (found.injects[0].text, found.injects[0].hold, fields(found)["Message"]) == ("The new words", "", "note")


def test_a_hidden_sheet_is_read_only_if_it_is_named_or_alone():
    def hide(sheet):
        sheet.sheet_state = "hidden"

    both = altered(hide, Today=[["To", "Message"], ["Blue", "Fresh"]])
    assert ([i.text for i in read(both).injects], "(hidden)" in read(both).remarks[0].message) == (["Fresh"], True)
    assert holds(both, sheet="List") == ["", ""]
    cover = [["Exercise", "Harbour Light"], ["Version", "2"]]
    assert holds(altered(hide, Cover=cover)) == ["Its sheet, “List”, is hidden in the file."] * 2


@pytest.mark.parametrize(
    ("header", "standing", "cancelled"),
    [
        ("Status", "Approved", "Cancelled"),
        ("Status", "", "deleted 3 May"),
        ("Status", "Ready", "On hold"),
        ("Status", "Final", "Draft"),
        ("Statut", "Validé", "Annulé"),
        ("Cancelled?", "no", "x"),
        ("Enabled", "TRUE", "FALSE"),
        ("Notes", "Cancelled flights should worry them", "CANCELLED by the sponsor"),
        ("Notes", "Do not send the map with it", "Do not send"),
        ("Notes", "Dropped in by courier", "Duplicate of 4 - cancelled"),
        ("Status", "Not cancelled", "Not approved"),
        ("Title", "DO NOT USE the bridge", "DO NOT USE: the bridge"),
        ("Type", "Inject", "Inject (canceled)"),
        ("Title", "FLIGHTS CANCELLED", "[Cancelled] Flights"),
        ("Title", "Cancelled ferries strand 400", "CANCELLED: Ferries"),
        ("Title", "The summit is cancelled.", "Summit - CANCELLED"),
        ("Title", "Dropped calls rise", "CANCELLED The dam bursts"),
        ("ID", "1", "2 CANX"),
    ],
)
def test_a_row_that_is_marked_cancelled_is_held_and_news_of_a_cancellation_is_not(header, standing, cancelled):
    rows = [["Time", "To", "Message", header], ["+1m", "Blue", "One", standing], ["+2m", "Blue", "Two", cancelled]]
    first, second = holds(delimited(rows))
    assert (first, header in second) == ("", True)


def test_the_rows_under_a_heading_that_cancels_them_are_held():
    data = "Time,To,Message\n+1m,Blue,One\nCancelled injects\n+2m,Blue,Two\nThe rest\n+3m,Blue,Three\n"
    assert list(map(bool, holds(data))) == [False, True, False]


def test_a_cancelled_row_may_share_its_id_with_the_one_that_replaced_it():
    found = read("ID,Time,To,Message,Status\n1,+1m,Blue,Old,Cancelled\n1,+1m,Blue,New,\n")
    assert [(i.id, bool(i.hold)) for i in found.injects] == [("", True), ("1", False)]


def test_a_merge_over_a_whole_sheet_is_refused_before_it_is_opened():
    source, saved = zipfile.ZipFile(io.BytesIO(workbook(ROWS, merged=["F1:G1"]))), io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(b"F1:G1", b"F1:XFD1048576"))
    with pytest.raises(FileError, match="merged or linked cells pass the limit"):
        read(saved.getvalue())
