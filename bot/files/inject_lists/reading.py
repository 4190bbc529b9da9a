"""From a file to injects. A fault that would lose or garble a row refuses the file; a doubt holds just that row."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bot.files.inject_lists import grids, markdown, word, workbooks
from bot.files.inject_lists.answer_cells import answer_fields
from bot.files.inject_lists.cancellations import cancellations
from bot.files.inject_lists.clock_times import spelled_out
from bot.files.inject_lists.column_fields import lay_out
from bot.files.inject_lists.columns import meaning
from bot.files.inject_lists.entries import FOR_ANSWERS, Entry, sort_rows
from bot.files.inject_lists.header_rows import Table, is_data, table_of
from bot.files.inject_lists.running_order import timetable_of
from bot.files.inject_lists.timetable import Slot
from bot.files.problems import MAX_BYTES, MEGABYTE, WHOLE_FILE, FileError, Problem, capped, file_error, quote
from bot.files.scenario_zips import is_zip, open_zip
from bot.files.text import IF_GARBLED, NotTextError, decode_text
from engine.core import limits
from engine.core.injects.columns import VERSION, Column, Question
from engine.core.injects.conditions import fold, read_condition
from engine.core.injects.sheet import LONGEST_ID, LONGEST_LABEL, MOST_INJECTS, ListedInject
from engine.core.refusal import counted, listed

CONTINGENCY = "It is a contingency inject, so it waits for control."

_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
_FORMULA_ERROR = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|N/A|ERROR!)")
_LIMITS = {"id": LONGEST_ID, "text": limits.TEXT_FIELD, "title": limits.TEXT_FIELD, "hold": limits.TEXT_FIELD}


@dataclass
class InjectList:
    injects: list[ListedInject] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    """Where each inject stands in the file."""
    errors: list[Problem] = field(default_factory=list)
    """With any of these, the list must not be loaded. A question that blocks it is one."""
    doubts: list[Problem] = field(default_factory=list)
    """Each holds one row for control."""
    remarks: list[Problem] = field(default_factory=list)
    left_out: str = ""
    """A sentence about the rows that are rightly no injects."""
    columns: list[Column] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    choices: dict[str, str] = field(default_factory=dict)
    """What to give as `remembered` with the next list."""
    other_sheets: Sequence[str] = ()
    by_the_clock: bool = False
    """Some of its times are times of day."""
    caveat: str = ""


def read_inject_list(
    data: bytes,
    *,
    start: str = "",
    sheet: str = "",
    columns: Sequence[str] = (),
    remembered: Mapping[str, str] | None = None,
) -> InjectList:
    """Raises FileError if it is no list at all. A large file takes seconds, so call this off the event loop.

    `columns` are control's choices as typed, such as `text=Contenu`.
    """
    grid = grid_of(data, sheet)
    table = _table(grid, bool(columns))
    layout = lay_out(table, columns, remembered or {})
    found = InjectList(
        errors=table.errors,
        remarks=[*grid.remarks, *table.remarks],
        columns=table.columns,
        questions=layout.questions,
        choices=layout.choices,
        other_sheets=grid.other_sheets,
        caveat="" if is_zip(data) or data.isascii() else IF_GARBLED,
    )
    if blocking := [question for question in layout.questions if question.blocks]:
        found.errors = [Problem(WHOLE_FILE, question.words) for question in blocking]
        return found
    rows = sort_rows(table, layout)
    found.remarks += rows.remarks
    if rows.expected:
        never = counted(len(rows.expected), "expected action")
        found.left_out = f"{never} will never be sent: {listed(rows.expected[:10])}."
    if len(rows.injects) > MOST_INJECTS:
        raise file_error(None, f"It has {len(rows.injects):,} injects. The limit is {MOST_INJECTS:,}.")
    if not rows.injects and not found.errors:
        found.errors.append(Problem(WHOLE_FILE, "It has no injects: no row under the header has a message to send."))
    _add_injects(rows.injects, start, found)
    found.errors = capped(found.errors)
    return found


def grid_of(data: bytes, sheet: str) -> grids.Grid:
    if len(data) > MAX_BYTES:
        raise file_error(None, f"It is larger than the limit for an inject list, {MAX_BYTES // MEGABYTE} MB.")
    if workbooks.is_workbook(data):
        return workbooks.from_workbook(data, sheet)
    if word.is_document(data):
        return word.from_document(data, sheet)
    if is_zip(data):
        open_zip(data)
    if is_zip(data) or data.startswith(_OTHER_FORMATS):
        advice = "Save the list as XLSX or DOCX with no password, or as CSV."
        raise file_error(None, f"I cannot read this kind of file. {advice}")
    try:
        text = decode_text(data)
    except NotTextError:
        raise file_error(None, "This is not a list that I can read. Save it as XLSX, or as CSV in UTF-8.") from None
    if not text.strip():
        raise file_error(None, "It is empty.")
    if markdown.has_a_table(text):
        return markdown.from_markdown(text, sheet)
    return grids.from_tree(text) if grids.is_tree(text) else grids.from_table(text)


def _table(grid: grids.Grid, told: bool) -> Table:
    table = table_of(grid)
    a_sign = told or any(meaning(column.header) or is_data([column.sample]) for column in table.columns)
    if len(table.columns) < (2 if a_sign else 3):
        wanted = "It needs a table with a row for each inject, and columns such as Time, To and Message."
        raise FileError(
            [Problem(grid.rows[0].where if grid.rows else WHOLE_FILE, f"I find no inject list here. {wanted}")]
        )
    if not table.rows and not table.errors:
        raise file_error(None, "It has no injects: there is no row under the header.")
    return table


def _add_injects(entries: Sequence[Entry], start: str, found: InjectList) -> None:
    timetable, cancelled = timetable_of(entries, start), list(cancellations(entries))
    found.remarks += timetable.remarks
    found.by_the_clock = bool(start) or any(slot.clock for slot in timetable.slots)
    _make_ids_whole(entries)
    _spell_out_dates(entries)
    _set_old_drafts_aside(entries, cancelled)
    first: dict[str, str] = {}
    for entry, slot, withdrawn in zip(entries, timetable.slots, cancelled, strict=True):
        faults = list(_faults(entry))
        if entry["id"] and (other := first.setdefault(_id(entry).lower(), entry.where)) != entry.where:
            advice = f"Give each inject its own, or read the column {quote(entry.headers['id'])} as a note."
            faults.append(f"The id {quote(entry['id'])} is on {other} too. {advice}")
        found.errors += [Problem(entry.where, fault) for fault in faults]
        if not faults:
            found.injects.append(_inject(entry, slot, withdrawn, found))
            found.places.append(entry.where)


def _make_ids_whole(entries: Sequence[Entry]) -> None:
    """Some programs save 1, 2, 3 as 1.0, 2.0, 3.0. Beside a 1.1, though, 1.0 is meant."""
    numbered = [entry for entry in entries if entry["id"]]
    if all(re.fullmatch(r"\d+[.,]0+", entry["id"]) for entry in numbered):
        for entry in numbered:
            entry.values["id"] = entry["id"].rstrip("0")[:-1]


def _spell_out_dates(entries: Sequence[Entry]) -> None:
    """Players must not read 47500 where the spreadsheet showed a date."""
    for entry, date in zip(entries, spelled_out([entry["story-time"] for entry in entries]), strict=True):
        if date != entry["story-time"]:
            entry.values["story-time"] = date.removesuffix(" 0:00:00").removesuffix(":00")


def _set_old_drafts_aside(entries: Sequence[Entry], cancelled: Sequence[str]) -> None:
    """A cancelled row often has the id of the row that took its place."""
    taken = {_id(entry).lower() for entry, withdrawn in zip(entries, cancelled, strict=True) if not withdrawn}
    for entry, withdrawn in zip(entries, cancelled, strict=True):
        if withdrawn and _id(entry).lower() in taken:
            entry.values.pop("id", None)
        taken.add(_id(entry).lower())


def _id(entry: Entry) -> str:
    """As it can be typed and carried in a button."""
    return re.sub(r"""[\s|"'‘’“”=−–—]+""", "-", entry["id"].removeprefix("#").strip())


def _faults(entry: Entry) -> Iterator[str]:
    for name, text in entry.values.items():
        most = limits.TEXT_FIELD if name.endswith(VERSION) else _LIMITS.get(name, LONGEST_LABEL)
        if len(text) > most and name not in ("when", "day", "turn", "step", "picture", *FOR_ANSWERS):
            yield f"Its {quote(entry.headers[name])} is {len(text):,} characters long. The limit is {most:,}."


def _inject(entry: Entry, slot: Slot, withdrawn: str, found: InjectList) -> ListedInject:
    doubt, condition, picture = slot.unclear, entry["if"], entry["picture"]
    notes = [
        cell if column.header.lower().strip(":") in ("", "notes") else f"{column.header}: {cell}"
        for column, cell in entry.notes
    ]
    try:
        if condition:
            read_condition(condition)
    except ValueError as error:
        notes.append(f"{entry.headers['if']}: {condition}")
        doubt, condition = doubt or str(error), ""
    if picture and ("://" in picture or len(picture) > LONGEST_LABEL or "." not in picture):
        notes.append(f"{entry.headers['picture']}: {picture}")
        picture = ""
    for_answers, unused = answer_fields(entry)
    notes += [f"{entry.headers[name]}: {entry[name]}" for name in unused]
    if "due" in unused:
        advice = "is no time to answer that I can read, so it is kept as a note. Write it like 15 min."
        found.remarks.append(Problem(entry.where, f"{quote(entry['due'])} {advice}"))
    for words in filter(_FORMULA_ERROR.fullmatch, (entry["text"], entry["title"], *entry.versions.values())):
        doubt = doubt or f"Its words are a spreadsheet's error, {words}. Mend the cell."
    if withdrawn or doubt:
        found.doubts.append(Problem(entry.where, f"{withdrawn or doubt} The row is held for control to send by hand."))
    all_notes = "\n".join(notes)
    if len(all_notes) > limits.TEXT_FIELD:
        found.remarks.append(
            Problem(entry.where, f"Only the first {limits.TEXT_FIELD:,} characters of its notes are kept.")
        )
    wish = "" if fold(entry["hold"]) in ("no", "n", "false", "0") else entry["hold"]
    inject = ListedInject(
        id=_id(entry),
        title=" ".join(entry["title"].split()),
        text=entry["text"],
        versions=entry.versions,
        to=[entry["to"]] if entry["to"] else [],
        sender=" ".join(entry["from"].split()),
        kind=entry["type"],
        against=entry["against"],
        when=str(slot.moment) if slot.moment and not doubt else "",
        condition="" if doubt else condition,
        picture=picture,
        notes=all_notes[: limits.TEXT_FIELD],
        story_time=entry["story-time"],
        **for_answers,
    )
    # A contingency with a condition has said what it waits for.
    waits = CONTINGENCY if inject.is_contingency and not condition else wish
    inject.hold = (withdrawn or doubt or waits)[: limits.TEXT_FIELD]
    return inject
