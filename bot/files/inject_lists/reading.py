"""From a file to injects. A fault that would lose or garble a row refuses the file; a doubt holds just that row."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bot.files.inject_lists import grids, workbooks
from bot.files.inject_lists.clock_times import spelled_out
from bot.files.inject_lists.columns import VERSION, likeness, meaning, unit_of
from bot.files.inject_lists.timetable import Slot, doubt_missing_turns, place_on_the_clock, read_slot
from bot.files.problems import MAX_BYTES, MEGABYTE, FileError, Problem, capped, file_error, quote
from bot.files.scenario_zips import is_zip, open_zip
from bot.files.text import NotTextError, decode_text
from engine.core import limits
from engine.core.injects.conditions import fold, read_condition
from engine.core.injects.sheet import LONGEST_ID, LONGEST_LABEL, MOST_INJECTS, ListedInject
from engine.core.refusal import counted, listed

CONTINGENCY = "It is a contingency inject, so it waits for control."

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\u2060\ufeff]")
_SPACES = str.maketrans({"\xa0": " ", "\u202f": " ", "\r": "\n", "\x0b": "\n"})
_NOTHING = ("-", "–", "—", "n/a", "#n/a", "na", "null", "none", "nan")
_FORMULA_ERROR = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|N/A|ERROR!)")
_LIMITS = {"id": LONGEST_ID, "text": limits.TEXT_FIELD, "title": limits.TEXT_FIELD, "hold": limits.TEXT_FIELD}


@dataclass
class InjectList:
    injects: list[ListedInject] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    """Where each inject stands in the file."""
    errors: list[Problem] = field(default_factory=list)
    """With any of these, the list must not be loaded."""
    doubts: list[Problem] = field(default_factory=list)
    """Each holds one row for control."""
    remarks: list[Problem] = field(default_factory=list)
    left_out: str = ""
    """A sentence about the rows that are rightly no injects."""


@dataclass
class _Entry:
    """A row, by field."""

    where: str
    values: dict[str, str] = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    after_a_heading: bool = False

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    @property
    def versions(self) -> dict[str, str]:
        return {name.removeprefix(VERSION): text for name, text in self.values.items() if name.startswith(VERSION)}


def read_inject_list(data: bytes, *, start: str = "", sheet: str = "") -> InjectList:
    """Raises FileError if it is no list at all. A large file takes seconds, so call this off the event loop."""
    grid = _grid(data, sheet)
    found = InjectList(remarks=list(grid.remarks))
    entries = _injects_among(list(_entries(grid, found)), found)
    if len(entries) > MOST_INJECTS:
        raise file_error(None, f"It has {len(entries):,} injects. The limit is {MOST_INJECTS:,}.")
    if not entries and not found.errors:
        raise file_error(None, "It has no injects: no row under the header has a message to send.")
    # The scenario's own time says when to send only in a list that has no other.
    timed_by = "time" if any(entry["time"] or entry["turn"] for entry in entries) else "scenario time"
    times, units = [e[timed_by] for e in entries], [unit_of(e.headers.get(timed_by, "")) for e in entries]
    times = times if any(units) else spelled_out(times)
    slots = [read_slot(time, e["turn"], e["step"], unit) for e, time, unit in zip(entries, times, units, strict=True)]
    doubt_missing_turns(slots, [entry["turn"] for entry in entries], times)
    place_on_the_clock(slots, start)
    found.remarks += _days_run_together(entries, slots)
    _make_ids_whole(entries)
    first: dict[str, str] = {}
    for entry, slot in zip(entries, slots, strict=True):
        faults = list(_faults(entry))
        if entry["id"] and (other := first.setdefault(_id(entry).lower(), entry.where)) != entry.where:
            faults.append(f"The id {quote(entry['id'])} is on {other} too. Give each inject its own.")
        found.errors += [Problem(entry.where, fault) for fault in faults]
        if not faults:
            found.injects.append(_inject(entry, slot, timed_by, found))
            found.places.append(entry.where)
    found.errors = capped(found.errors)
    return found


def _grid(data: bytes, sheet: str) -> grids.Grid:
    if len(data) > MAX_BYTES:
        raise file_error(None, f"It is larger than the limit for an inject list, {MAX_BYTES // MEGABYTE} MB.")
    if workbooks.is_workbook(data):
        return workbooks.from_workbook(data, sheet)
    if is_zip(data):
        open_zip(data)
    if is_zip(data) or data.startswith(_OLD_OFFICE):
        raise file_error(None, "I cannot read this kind of file. Save the list as XLSX with no password, or as CSV.")
    try:
        text = decode_text(data)
    except NotTextError:
        raise file_error(None, "This is not a list that I can read. Save it as XLSX, or as CSV in UTF-8.") from None
    if not text.strip():
        raise file_error(None, "It is empty.")
    return grids.from_tree(text) if grids.is_tree(text) else grids.from_table(text)


def _clean(cell: str) -> str:
    text = _INVISIBLE.sub("", cell.replace("\r\n", "\n")).translate(_SPACES)
    return unicodedata.normalize("NFC", text).strip()


def _entries(grid: grids.Grid, found: InjectList) -> Iterator[_Entry]:
    rows = [row._replace(cells=[_clean(cell) for cell in row.cells]) for row in grid.rows]
    score, index = grids.header_of([row for row in rows if row.headers is None])
    if not score and not any(likeness(row.headers) for row in rows if row.headers):
        wanted = "It needs a header row that names a Message (or Text, Script, Description) and a To or a Time."
        raise FileError([Problem(rows[0].where if rows else "the file", f"I find no inject list here. {wanted}")])
    header = rows[index].cells if score else []
    for row in rows[index + 1 :] if score else rows:
        if row.headers is None and sum(a == b != "" for a, b in zip(row.cells, header, strict=False)) > 1:
            continue  # the header again, at the top of a printed page
        if grid.delimited and any(row.cells[len(header) :]):
            hint = "Put text that holds a comma or a semicolon in quotation marks."
            found.errors.append(Problem(row.where, f"It has more cells than the header has. {hint}"))
        else:
            yield _entry(row.where, row.headers or header, row.cells)


def _entry(where: str, headers: Sequence[str], cells: Sequence[str]) -> _Entry:
    entry = _Entry(where)
    columns = [(meaning(header), header, cell) for header, cell in zip(headers, cells, strict=False)]
    for meant, header, cell in sorted(columns, key=lambda column: column[0][1] if column[0] else 0):
        name = meant[0] if meant else ""
        # Beside a Message, a Description is control's summary. It is not sent even where the message is blank.
        spare = name == "text" and name in entry.headers
        if name == "text":
            entry.headers.setdefault(name, header)
        if not cell or (name not in ("text", "title") and cell.lower() in _NOTHING):
            continue
        if name and not spare and name not in entry.values:
            entry.values[name], entry.headers[name] = cell, header
        else:
            entry.notes.append(f"{header.strip()}: {cell}" if header.strip() and fold(header) != "notes" else cell)
    return entry


def _injects_among(entries: Sequence[_Entry], found: InjectList) -> list[_Entry]:
    injects, expected, heading = [], [], False
    for entry in entries:
        if fold(entry["type"]).startswith("expected"):
            expected.append(entry.where)
        elif len(entry.values) + len(entry.notes) <= 1 or not (entry["text"] or entry["title"] or entry.versions):
            heading = True
            if entry["to"] and len(entry.values) > 1:
                found.remarks.append(Problem(entry.where, "It has no message, so it is left out."))
            elif entry["text"]:
                found.remarks.append(Problem(entry.where, "It has nothing but text, so it is taken for a heading."))
        else:
            entry.after_a_heading, heading = heading, False
            injects.append(entry)
    if expected:
        found.left_out = f"{counted(len(expected), 'expected action')} will never be sent: {listed(expected[:10])}."
    return injects


def _make_ids_whole(entries: Sequence[_Entry]) -> None:
    """Some programs save 1, 2, 3 as 1.0, 2.0, 3.0. Beside a 1.1, though, 1.0 is meant."""
    numbered = [entry for entry in entries if entry["id"]]
    if all(re.fullmatch(r"\d+[.,]0+", entry["id"]) for entry in numbered):
        for entry in numbered:
            entry.values["id"] = entry["id"].rstrip("0")[:-1]


def _id(entry: _Entry) -> str:
    """As it can be typed and carried in a button."""
    return re.sub(r"""[\s|"'‘’“”=−–—]+""", "-", entry["id"].removeprefix("#").strip())


def _faults(entry: _Entry) -> Iterator[str]:
    for name, text in entry.values.items():
        most = limits.TEXT_FIELD if name.startswith(VERSION) else _LIMITS.get(name, LONGEST_LABEL)
        if len(text) > most and name not in ("time", "turn", "step", "picture"):
            yield f"Its {quote(entry.headers[name])} is {len(text):,} characters long. The limit is {most:,}."


def _inject(entry: _Entry, slot: Slot, timed_by: str, found: InjectList) -> ListedInject:
    doubt, condition, picture, notes = slot.unclear, entry["if"], entry["picture"], list(entry.notes)
    try:
        if condition:
            read_condition(condition)
    except ValueError as error:
        notes.append(f"{entry.headers['if']}: {condition}")
        doubt, condition = doubt or str(error), ""
    if picture and ("://" in picture or len(picture) > LONGEST_LABEL or "." not in picture):
        notes.append(f"{entry.headers['picture']}: {picture}")
        picture = ""
    for words in filter(_FORMULA_ERROR.fullmatch, (entry["text"], entry["title"], *entry.versions.values())):
        doubt = doubt or f"Its words are a spreadsheet's error, {words}. Mend the cell."
    if doubt:
        found.doubts.append(Problem(entry.where, f"{doubt} The row is held for control to send by hand."))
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
        story_time=entry["story time"] or (entry["scenario time"] if timed_by == "time" else ""),
    )
    # A contingency with a condition has said what it waits for.
    inject.hold = doubt or (CONTINGENCY if inject.is_contingency and not condition else wish)
    return inject


def _days_run_together(entries: Sequence[_Entry], slots: Sequence[Slot]) -> Iterator[Problem]:
    """A clock time that goes back under a new heading or date is probably the next day's."""
    timed = [(entry, slot.clock, slot.moment) for entry, slot in zip(entries, slots, strict=True) if slot.clock]
    for (above, earlier, place), (entry, clock, moment) in pairwise(timed):
        back = earlier.seconds - clock.seconds
        anew = entry.after_a_heading or entry["story time"][:10] != above["story time"][:10] or back > 12 * 3600
        if clock.day is None and back > 0 and anew and place and moment and place.turn == moment.turn:
            advice = "If it is on the next day, write it like D+1 09:00."
            yield Problem(entry.where, f"Its time is earlier than the row above, and is read as the same day. {advice}")
