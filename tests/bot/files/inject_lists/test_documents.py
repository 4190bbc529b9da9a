"""Tables in Word and Markdown."""

import io
import zipfile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from bot.files.problems import FileError
from tests.bot.files.inject_lists.example import ROWS, TEXT, read

HEADER = ["Time", "To", "Message"]
TWO = [HEADER, ["+5m", "Blue", "One"], ["+6m", "Red", "Two"]]


def word(*blocks, change=lambda document: None):
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(block)
            continue
        table = document.add_table(len(block), len(block[0]))
        for row, texts in zip(table.rows, block, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
    change(document)
    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()


def markdown(*blocks):
    def table(rows):
        lines = [f"| {' | '.join(row)} |" for row in rows]
        return "\n".join([lines[0], "|" + ":---|" * len(rows[0]), *lines[1:]])

    return "\n\n".join(f"## {block}" if isinstance(block, str) else table(block) for block in blocks)


both = pytest.mark.parametrize("save", [word, markdown])


def brief(data):
    found = read(data)
    assert not found.errors
    return [(inject.when, *inject.to, inject.text, inject.hold) for inject in found.injects]


@both
def test_the_example_reads_the_same_in_a_document(save):
    contacts = [["Name", "Phone"], ["Erin", "555 0100"]]
    found = read(save("Harbour Light", contacts, "Events: all of them", ROWS[2:]))
    assert (found.injects, "Table 1" in found.remarks[0].message) == (read(TEXT).injects, True)


@both
def test_a_list_runs_on_through_the_tables_under_its_headings(save):
    second = [["To", "Message", "Time"], ["Red", "Three", "+5m"]]
    assert [row[0] for row in brief(save("Turn 1", TWO, "Turn 2", second))] == [
        "turn 1 + 5 min",
        "turn 1 + 6 min",
        "turn 2 + 5 min",
    ]


@both
def test_a_table_for_each_inject_is_read_too(save):
    forms = [[["Time:", f"+{n}m"], ["From:", "Port"], ["To:", "Blue"], ["Message:", f"News {n}"]] for n in (1, 2)]
    assert brief(save(*forms)) == [("start + 1 min", "Blue", "News 1", ""), ("start + 2 min", "Blue", "News 2", "")]


def wrapped(element, tag):
    wrapper = OxmlElement(tag)
    element.addprevious(wrapper)
    wrapper.append(element)
    return wrapper


def last_message(document):
    return document.tables[0].cell(2, 2).paragraphs[0]


def struck(document):
    last_message(document).add_run(" or three").font.strike = True


def struck_by_style(document):
    document.styles.add_style("Gone", WD_STYLE_TYPE.CHARACTER).font.double_strike = True
    last_message(document).add_run(" or three", "Gone")


def hidden(document):
    last_message(document).add_run(" or three").font.hidden = True


def deleted(document):
    run = last_message(document).add_run(" or three").element
    run.find(qn("w:t")).tag = qn("w:delText")
    wrapped(run, "w:del")


def row_deleted(document):
    document.element.body.findall(f".//{qn('w:tr')}")[2].get_or_add_trPr().append(OxmlElement("w:del"))


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (struck, "“or three” is struck out in its Message."),
        (struck_by_style, "“or three” is struck out in its Message."),
        (hidden, "“or three” is hidden in its Message."),
        (deleted, "“or three” is deleted as a tracked change in its Message."),
        (row_deleted, "It is deleted as a tracked change in the file."),
    ],
)
def test_what_was_taken_out_in_word_holds_its_row(change, why):
    assert [row[2:] for row in brief(word(TWO, change=change))] == [("One", ""), ("Two", why)]


def test_word_keeps_inserted_words_content_controls_and_merged_cells():
    def change(document):
        wrapped(last_message(document).add_run(" more").element, "w:ins")
        table = document.tables[0]
        table.cell(2, 1).text = ""
        table.cell(1, 1).merge(table.cell(2, 1))
        wrapped(wrapped(document.element.body.find(qn("w:tbl")), "w:sdtContent"), "w:sdt")

    assert [row[1:] for row in brief(word(TWO, change=change))] == [("Blue", "One", ""), ("Blue", "Two more", "")]


def test_a_document_is_bounded_like_any_zip():
    saved = io.BytesIO(word(TWO))
    with zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document2.xml", "<p/>" * 2_000_000)
    for data, words in ((saved.getvalue(), "passes the limit"), (word("Only words"), "no table")):
        with pytest.raises(FileError, match=words):
            read(data)


@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("| +6m | ~~Red,~~ Blue | Two |", ("Blue", "Two", "“Red” is struck out in its To.")),
        ("| ~~+6m~~ | ~~Red~~ | ~~Two~~ |", ("Red", "Two", "It is struck out in the file.")),
        ("| ~~+6m | Red | Two~~ |", ("Red", "Two", "It is struck out in the file.")),
        ("~~| +6m | Red | Two |~~", ("Red", "Two", "It is struck out in the file.")),
        ("| +6m | Red | <del>Two</del> |", ("Red", "Two", "“Two” is struck out in its Message.")),
        ("<!-- | +6m | Red | Two | -->", ("Red", "Two", "It is commented out in the file.")),
        ("\n| +6m | **Red** | Two<br>a \\| b, 2 * 3 ~ 6, <script> |", ("Red", "Two\na | b, 2 * 3 ~ 6, <script>", "")),
        ("+6m | Red | [Map](http://127.0.0.1:9/a_b_c)", ("Red", "Map (http://127.0.0.1:9/a_b_c)", "")),
    ],
)
def test_a_markdown_row_is_read_as_it_is_shown(line, row):
    text = f"---\ntitle: Harbour Light\n---\n- Author: Erin\n\n{markdown(TWO[:2])}\n{line}\n"
    assert [found[1:] for found in brief(text)] == [("Blue", "One", ""), row]


def test_a_bar_in_a_markdown_text_is_not_cut_at_in_silence():
    with pytest.raises(FileError, match="Line 3: It has more cells"):
        read(markdown([HEADER, ["+5m", "Blue", "Either | or"]]))


def test_a_markdown_table_inside_a_message_stays_there():
    table = "| Port | Ships |\n|---|---|\n| Arn | 4 |"
    assert read(f'To,Message\nBlue,"Today:\n{table}"\n').injects[0].text == f"Today:\n{table}"
