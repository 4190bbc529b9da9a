"""The report as a Word file. Its looks are all in named styles, so that whoever edits it can change them at once."""

import io
import math
import re
from collections.abc import Iterable, Sequence
from importlib import resources
from xml.sax.saxutils import escape

import docx
from docx.document import Document
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Emu, Mm
from docx.text.paragraph import Paragraph as WordParagraph
from PIL import Image

from engine.core.cards import clipped
from engine.core.review.findings import Figure
from renderers.review.office import EPOCH, repacked, storable
from renderers.review.pictures import Gallery
from renderers.review.report.document import (
    Block,
    Board,
    Bullets,
    Charts,
    Column,
    Heading,
    Line,
    Paragraph,
    Report,
    Run,
    Table,
    cell,
    faint,
    figure_text,
    line,
)

_PAGE, _MARGIN = (Mm(210), Mm(297)), Mm(20)
_TEXT_WIDTH = _PAGE[0] - 2 * _MARGIN
_TALLEST_BOARD = Mm(125)
_UNBROKEN = 1200
"""A table's row of fewer characters than this stays on one page."""
_SHORT_TABLE = 8
_RUN_STYLES = {"plain": None, "bold": "Strong", "faint": "Source"}
_BREAKS = {"\t": "<w:tab/>", "\n": "<w:br/>", "\r": "<w:br/>"}
_W = nsdecls("w")


def write_word(report: Report, gallery: Gallery) -> bytes:
    document = _blank(report)
    for text, style in ((report.kicker, "Kicker"), (report.title, "Title"), (report.subtitle, "Subtitle")):
        _paragraph(document, line(text), style)
    for section in (*report.sections, *report.closing):
        for block in (Heading(section.title, 1), *section.blocks):
            _add(document, block, gallery)
    loose = io.BytesIO()
    document.save(loose)
    # A document is a cycle, which a server may not collect for hours. Its rows go now, and one by one, as that is long.
    for row in document.element.body.xpath("w:tbl/w:tr"):
        row.clear()
    return repacked(loose)


def _blank(report: Report) -> Document:
    document = docx.Document()
    ours = parse_xml(resources.files("renderers.review").joinpath("templates", "word-styles.xml").read_bytes())
    document.styles.element[:] = list(ours)
    for setting in document.settings.element.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(f"{{{setting.nsmap['w']}}}val", "15")  # or Word opens it as a file of 2010
    facts = document.core_properties
    facts.title, facts.author, facts.comments = storable(clipped(report.title, 200)), "White Cell", ""
    facts.created = facts.modified = EPOCH
    page = document.sections[0]
    page.page_width, page.page_height = _PAGE
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = _MARGIN
    page.footer_distance = Mm(10)
    footer = page.footer.paragraphs[0]
    footer.paragraph_format.tab_stops.add_tab_stop(Emu(_TEXT_WIDTH), WD_TAB_ALIGNMENT.RIGHT)
    _fill(footer, line(f"{clipped(report.title, 50)} · {report.handling}\t"), "Footer")
    number = parse_xml(f'<w:fldSimple {_W} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>')
    page.footer.part.element[0].append(number)
    return document


def _add(document: Document, block: Block, gallery: Gallery) -> None:
    match block:
        case Heading():
            _paragraph(document, line(block.text), f"Heading {block.level}")
        case Paragraph():
            added = _paragraph(document, block.line, "Lead" if block.lead else "Normal")
            added.paragraph_format.keep_with_next = block.opens or None
        case Bullets():
            for item in block.lines:
                _paragraph(document, item, "List Bullet")
        case Table():
            _table(document, block)
        case Charts():
            for first in range(0, len(block.charts), 3):
                row = _paragraph(document, [], "Picture")
                for chart in block.charts[first : first + 3]:
                    _picture(row, chart.png, chart.alt, _TEXT_WIDTH // 3 - Mm(1))
        case Board():
            _board(document, block, gallery.drawn(block.picture))
        case Figure():
            _figure(document, block)


def _paragraph(document: Document, runs: Line, style: str) -> WordParagraph:
    added = document.add_paragraph()
    _fill(added, runs, style)
    return added


def _fill(paragraph: WordParagraph, runs: Line, style: str) -> None:
    """A style's id is its name without spaces. Looking each up by name would take most of a long report's time."""
    paragraph.paragraph_format.element.style = style.replace(" ", "")
    for text, run_style in map(_styled, runs):
        paragraph.add_run(text).element.style = run_style


def _styled(run: Run) -> tuple[str, str | None]:
    """Its text, and the id of its style."""
    if run.style in _RUN_STYLES:
        return storable(run.text), _RUN_STYLES[run.style]
    return storable(f"\u00a0{run.text}\u00a0"), f"Mark{run.style}"


def _picture(paragraph: WordParagraph, data: bytes, alt: str, width: int) -> None:
    run = paragraph.add_run()
    run.add_picture(io.BytesIO(data), width=Emu(width))
    run.element.xpath(".//wp:docPr")[0].set("descr", storable(alt))
    run.element.xpath(".//wp:inline")[0].attrib.update({"distL": "0", "distR": "0"})  # or LibreOffice adds margins


def _board(document: Document, board: Board, data: bytes) -> None:
    _paragraph(document, line(board.caption), "Caption")
    if not data:
        _paragraph(document, line(f"The board could not be drawn. It shows: {board.picture.alt}"), "Normal")
        return
    with Image.open(io.BytesIO(data)) as image:
        width = min(_TEXT_WIDTH, _TALLEST_BOARD * image.width // image.height)
    _picture(_paragraph(document, [], "Picture"), data, board.picture.alt, width)


def _table(document: Document, table: Table) -> None:
    grid = document.add_table(0, len(table.columns), "Report table" if table.has_head else "Report facts")
    grid.autofit = False
    for made, column in zip(grid.columns, table.columns, strict=True):
        made.width = Emu(round(_TEXT_WIDTH * column.width / 100))
    head = [[cell(column.name) for column in table.columns]] if table.has_head else []
    rows = [*head, *table.rows]
    is_short = len(rows) <= _SHORT_TABLE and _length(cell for row in rows for cell in row) < _UNBROKEN
    widths = [made.width.twips if made.width else 0 for made in grid.columns]
    written = document.element.body.tbl_lst[-1]
    for number, row in enumerate(rows):
        style = "Tableheading" if number < len(head) else "Tabletext"
        keep = "<w:keepNext/>" * (is_short and number < len(rows) - 1)
        cells = "".join(
            _cell(lines, f'<w:pStyle w:val="{style}{"right" * column.numeric}"/>{keep}', width)
            for lines, column, width in zip(row, table.columns, widths, strict=True)
        )
        traits = "<w:cantSplit/>" * (_length(row) < _UNBROKEN) + "<w:tblHeader/>" * (number < len(head))
        written.append(parse_xml(f"<w:tr {_W}><w:trPr>{traits}</w:trPr>{cells}</w:tr>"))
    _paragraph(document, [], "After a table")


def _cell(lines: Sequence[Line], looks: str, width: int) -> str:
    """As XML. Made piece by piece with python-docx, a long table takes ten times as long."""
    paragraphs = "".join(f"<w:p><w:pPr>{looks}</w:pPr>{''.join(map(_run, runs))}</w:p>" for runs in lines or [[]])
    return f'<w:tc><w:tcPr><w:tcW w:type="dxa" w:w="{width}"/></w:tcPr>{paragraphs}</w:tc>'


def _run(run: Run) -> str:
    text, style = _styled(run)
    content = "".join(
        _BREAKS.get(piece) or f'<w:t xml:space="preserve">{escape(piece)}</w:t>'
        for piece in re.split("([\t\n\r])", text)
        if piece
    )
    looks = f'<w:rStyle w:val="{style}"/>' if style else ""
    return f"<w:r><w:rPr>{looks}</w:rPr>{content}</w:r>"


def _length(cells: Iterable[Sequence[Line]]) -> int:
    """In characters, counting a line's end as the room that it leaves empty."""
    return sum(len(run.text) + 30 * run.text.count("\n") for lines in cells for runs in lines for run in runs)


def _figure(document: Document, figure: Figure) -> None:
    _paragraph(document, line(figure.title), "Heading 2")
    finding = line([figure.finding, figure.method and "\n", faint(figure.method)])
    _paragraph(document, finding, "Normal").paragraph_format.keep_with_next = True
    by_column = [[row[place] for row in figure.rows] for place in range(len(figure.columns))]
    # A column's share grows with its longest text, but more slowly, since long texts wrap.
    weights = [
        math.sqrt(max(8, *map(len, name.split() or [""]), *(min(len(figure_text(value)), 200) for value in values)))
        for name, values in zip(figure.columns, by_column, strict=True)
    ]
    numeric = [place > 0 and not any(isinstance(one, str) for one in values) for place, values in enumerate(by_column)]
    shares = (100 * weight / sum(weights) for weight in weights)
    columns = [Column(*column) for column in zip(figure.columns, shares, numeric, strict=True)]
    _table(document, Table(columns, [[cell(figure_text(value)) for value in row] for row in figure.rows]))
