"""A table's rows by field: which of them are injects, and which heading each stands under."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.files.inject_lists.column_fields import Layout, is_nothing, is_out_of_sight
from bot.files.inject_lists.days import day_of_heading, turn_of_heading
from bot.files.inject_lists.grids import Cut
from bot.files.inject_lists.header_rows import Placed, Table
from bot.files.problems import Problem
from engine.core.injects.columns import NOTE, VERSION, Column
from engine.core.injects.conditions import fold

FOR_ANSWERS = ("expected", "objective", "due", "medium")
"""Fields that decide nothing about what is sent, when or to whom. A cell that cannot be used becomes a note."""


@dataclass
class Entry:
    """A row, by field."""

    where: str
    values: dict[str, str] = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)
    notes: list[tuple[Column, str]] = field(default_factory=list)
    cuts: list[tuple[Column, Cut]] = field(default_factory=list)
    """In the cells that matter."""
    all_cut: bool = False
    hidden: str = ""
    headings: Sequence[str] = ()
    """The heading rows directly above it."""

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    @property
    def versions(self) -> dict[str, str]:
        return {name.removesuffix(VERSION): text for name, text in self.values.items() if name.endswith(VERSION)}

    @property
    def says_something(self) -> bool:
        return bool(self["text"] or self["title"] or self.versions)


@dataclass
class Sorted:
    injects: list[Entry] = field(default_factory=list)
    expected: list[str] = field(default_factory=list)
    """Where the rows typed Expected Action stand."""
    remarks: list[Problem] = field(default_factory=list)


def sort_rows(table: Table, layout: Layout) -> Sorted:
    found, headings = Sorted(), list[str]()
    has_recipients = any(column.field == "to" for column in layout.columns)
    for row in table.rows:
        entry = _entry(row, layout)
        if fold(entry["type"]).startswith("expected"):
            found.expected.append(entry.where)
        elif not _is_a_heading(row, entry, has_recipients):
            entry.headings, headings = headings, []
            found.injects.append(entry)
        elif entry["to"] and len(entry.values) > 1 and len(set(row.cells.values()) - {""}) > 1:
            found.remarks.append(Problem(entry.where, "It has no message, so it is left out."))
        else:
            headings.append(row.caption or " ".join(dict.fromkeys(filter(None, row.cells.values()))))
            if entry["text"] and not _names_a_period(headings[-1]):
                found.remarks.append(Problem(entry.where, "It has nothing but text, so it is taken for a heading."))
    if found.injects:
        found.injects[0].headings = [*_first_headings(table.above, found.injects), *found.injects[0].headings]
    return found


def _names_a_period(heading: str) -> bool:
    return bool(turn_of_heading(heading) or day_of_heading(heading))


def _first_headings(above: Sequence[str], entries: Sequence[Entry]) -> list[str]:
    """A line above the header is a title, unless others like it divide the list."""
    later = [heading for entry in entries for heading in entry.headings]
    kinds = [kind for kind in (turn_of_heading, day_of_heading) if any(map(kind, later))]
    return [line for line in above if any(kind(line) for kind in kinds)]


def _is_a_heading(row: Placed, entry: Entry, has_recipients: bool) -> bool:
    cells = [cell for cell in row.cells.values() if cell] or [""]
    if len(entry.values) + len(entry.notes) <= 1 or not entry.says_something:
        return True
    if len(cells) > 2 and len(set(cells)) == 1:
        return True  # a merged cell, as some programs save it
    # "Turn 2" in the first column, and its title in another.
    addressed = any(entry[name] for name in ("to", "when", "turn", "day", "story-time")) or entry.versions
    return has_recipients and not addressed and cells[0] != entry["text"] and _names_a_period(cells[0])


def _entry(row: Placed, layout: Layout) -> Entry:
    entry = Entry(row.where, hidden=row.hidden)
    read = [column for column in layout.columns if column.field not in (NOTE, *FOR_ANSWERS)]
    entry.all_cut = bool(row.cuts) and not any(row.cells.get(c.number) for c in read if c.field != "id")
    for column in layout.columns:
        name, cell, cut = column.field, row.cells.get(column.number, ""), row.cuts.get(column.number)
        if cut and name not in (NOTE, "status", "hold", *FOR_ANSWERS):
            entry.cuts.append((column, cut))
        # Words that were cut whole are kept, so that control can see what is held. A recipient never is.
        if cut and not cell and (entry.all_cut or name in ("text", "id") or name.endswith(VERSION)):
            cell = cut.words
        if not cell or (name not in ("text", "title") and is_nothing(cell)):
            continue
        if name in (NOTE, "status") or name in entry.values:
            entry.notes.append((column, cell))
            continue
        entry.values[name], entry.headers[name] = cell, column.name
        if is_out_of_sight(column, layout.chosen):
            entry.hidden = entry.hidden or f"Its column “{column.name}” is hidden in the file."
    entry.notes.sort(key=lambda note: note[0].number)
    return entry
