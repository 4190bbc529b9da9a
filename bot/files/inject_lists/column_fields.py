"""Which field each column is: by control's choice, by its header or by its cells. Where a guess could harm, we ask."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bot.files.inject_lists import columns as headers
from bot.files.inject_lists.days import is_named_day
from bot.files.inject_lists.header_rows import Table
from bot.files.inject_lists.time_columns import is_a_time
from bot.files.problems import file_error, quote
from engine.core.injects.columns import FIELDS, NOTE, SHARED, VERSION, Answer, Column, Question, field_name
from engine.core.injects.conditions import fold
from engine.core.injects.recipients import address
from engine.core.refusal import did_you_mean, listed

SCENARIO_TIME = "scenario time"
MOST_ANSWERS = 5
MOST_REMEMBERED = 500
_SAMPLED = 200
_RENAMED = {"time": "when", "story time": "story-time"}
_SUMMARY = re.compile(r"description|details")
_LIKE_A_MESSAGE = re.compile(r"\b(injects?|events?|messages?|text|script|content|body|narrative|stimulus|wording)\b")
_ABOUT_A_MESSAGE = re.compile(
    r"\b(name|category|class|kind|type|source|channel|medium|format|location|place|venue|phase|theme|topic|function|"
    r"key|priority|status|references?|attachments?|questions?|author|role|organi[sz]ation|agency)\b"
)
_NOT_A_DELIVERY = re.compile(
    r"\b(due|deadline|duration|length|end|until|by|sent|completed?|story|simulated|sim|game)\b"
)
_USUAL_SIDES = ("blue", "red", "green", "yellow", "orange", "purple", "white", "black")


@dataclass
class Layout:
    """A table's columns, each with its field."""

    columns: list[Column]
    """In order of preference: where two have one field, the earlier is read."""
    questions: list[Question] = field(default_factory=list)
    chosen: set[int] = field(default_factory=set)
    """The numbers of those that control chose, now or for an earlier list."""
    choices: dict[str, str] = field(default_factory=dict)
    """What to remember for the next list."""


def lay_out(table: Table, choices: Sequence[str], remembered: Mapping[str, str]) -> Layout:
    """`choices` are as typed, such as `text=Contenu`. A later one overrules an earlier."""
    return _Reader(table, choices, remembered).layout()


def read_choice(choice: str, columns: Sequence[Column]) -> tuple[str, Column]:
    name, equals, header = (part.strip(" \"'") for part in choice.partition("="))
    if not equals:
        raise file_error(None, f"Write a column like text=Contenu: the field, then the header. Not {quote(choice)}.")
    meant = _field_called(name)
    if not meant and _field_called(header) and _called(name, columns):
        meant, header = _field_called(header), name
    if not meant:
        raise file_error(None, f"There is no field {quote(name)}. A column can be {listed(FIELDS, 'or')}.")
    found = _called(header, columns)
    if not found:
        names = [column.name for column in columns]
        hint = did_you_mean(header, names) or f" It has {listed(map(quote, names[:30]))}."
        raise file_error(None, f"It has no column {quote(header)}.{hint}")
    if found[1:]:
        ways = listed((f"{meant}=#{column.number}" for column in found), "or")
        raise file_error(None, f"Several columns are called {quote(header)}. Say which by its place: {ways}.")
    # A turn is a kind of time, and its cells are often bare numbers.
    return "turn" if meant == "when" and _by_header(found[0].header) == "turn" else meant, found[0]


def _field_called(name: str) -> str:
    word = fold(name).replace(" ", "-")
    if word in FIELDS or (word.endswith(VERSION) and word != VERSION):
        return word
    return NOTE if word in ("notes", "none", "ignore") else _by_header(name).replace(SCENARIO_TIME, "when")


def _called(name: str, columns: Sequence[Column]) -> list[Column]:
    number = re.fullmatch(r"(?:#|column )?(\d{1,3})", name.lower())
    return (
        [column for column in columns if name.startswith("#") and number and column.number == int(number[1])]
        or [column for column in columns if column.name.casefold() == " ".join(name.split()).casefold()]
        or [column for column in columns if fold(column.name) == fold(name) != ""]
        or [column for column in columns if number and column.number == int(number[1])]
    )


def _by_header(header: str) -> str:
    name, _ = headers.meaning(header) or ("", 0)
    if name.startswith(headers.VERSION):
        return name.removeprefix(headers.VERSION) + VERSION
    return _RENAMED.get(name, name)


class _Reader:
    def __init__(self, table: Table, choices: Sequence[str], remembered: Mapping[str, str]) -> None:
        self.columns, self.rows, self.remembered = table.columns, table.rows, remembered
        self.namesakes = Counter(fold(column.header) or column.header for column in self.columns)
        self.picked: dict[int, str] = {}
        for choice in choices:
            name, column = read_choice(choice, self.columns)
            displaced = [at for at, other in self.picked.items() if other == name and name not in SHARED]
            self.picked |= {**dict.fromkeys(displaced, NOTE), column.number: name}
        self.told = {c.number: remembered[self.key(c)] for c in self.columns if self.key(c) in remembered}
        self.told |= self.picked
        body = [row for row in self.rows if sum(map(bool, row.cells.values())) > 1][:_SAMPLED]
        self.cells = {c.number: [cell for row in body if (cell := row.cells.get(c.number))] for c in self.columns}
        self.questions: list[Question] = []

    def key(self, column: Column) -> str:
        """What the game remembers a column by."""
        name = (fold(column.header) or column.header)[:80]
        alone = name and self.namesakes[fold(column.header) or column.header] == 1
        return name if alone else f"{name} #{column.number} of {len(self.columns)}"

    def layout(self) -> Layout:
        for column in self.columns:
            name = self.told.get(column.number) or _by_header(column.header)
            column.field, column.known = name or NOTE, bool(name) or headers.is_for_control(column.header)
        self.columns = sorted(self.columns, key=self.preference)
        self.settle_text()
        self.settle_recipient()
        self.settle_time()
        self.drop_spares()
        self.ask_about_hidden()
        choices = {**self.remembered, **{self.key(c): c.field for c in self.columns if c.number in self.picked}}
        return Layout(self.columns, self.questions, set(self.told), dict(list(choices.items())[-MOST_REMEMBERED:]))

    def preference(self, column: Column) -> tuple[bool, bool, bool, int]:
        rank = (headers.meaning(column.header) or ("", 1_000))[1]
        return column.number not in self.picked, column.number not in self.told, column.hidden, rank

    def having(self, *names: str) -> list[Column]:
        return [column for column in self.columns if column.field in names]

    def unread(self) -> list[Column]:
        return [column for column in self.columns if not column.known and column.field == NOTE and column.sample]

    def beside(self, one: Column, other: Column) -> bool:
        """Whether any row has both, as every row of a table does. JSON may use one key here and another there."""
        return any(one.number in row.cells and other.number in row.cells for row in self.rows)

    def differ(self, one: Column, other: Column) -> bool:
        return self.beside(one, other) and self.cells[one.number] != self.cells[other.number]

    def length(self, column: Column) -> float:
        """Of its usual cell, in words. Where a script has no spaces, two letters count as one."""
        counts = sorted(
            len(re.findall(r"[\u3040-\u9fff\u0e00-\u0e7f]{1,2}|[^\W\d_]{2,}", cell[:300]))
            for cell in self.cells[column.number]
        )
        return counts[len(counts) // 2] if counts else 0

    def ask(self, name: str, words: str, among: Sequence[Column], *, blocks: bool, more: Sequence[Answer] = ()) -> None:
        answers = [Answer(column.name, name, column) for column in among[:MOST_ANSWERS]]
        self.questions.append(Question(words, [*answers, *more], blocks))

    def settle(self, name: str, rivals: Sequence[Column], what: str) -> None:
        """One of the rivals gets the field. Unless one is plainly it, control is asked which."""
        visible = [column for column in rivals if not column.hidden or column.number in self.told] or list(rivals)
        picked = [column for column in visible if self.picked.get(column.number) == name]
        plain = [c for c in visible if c.number in self.told or headers.is_plainest(c.header)]
        first, *others = picked or plain or [column for column in visible if column.sample] or visible
        doubtful = [column for column in others if column.sample and self.differ(first, column)]
        for column in rivals:
            stays = column is first or (column.field == name and not self.beside(first, column))
            column.field, column.known = name if stays and not doubtful else NOTE, column.known or column is first
            if picked and column.field == NOTE:
                self.picked.setdefault(column.number, NOTE)
        if doubtful:
            among = sorted([first, *doubtful], key=lambda column: column.number)
            names = listed([quote(column.name) for column in among[:MOST_ANSWERS]], "or")
            self.ask(name, f"Which column {what}: {names}?", among, blocks=True)

    def settle_text(self) -> None:
        what = "is the message that players read"
        named = self.having("text")
        unread = [column for column in self.unread() if not _ABOUT_A_MESSAGE.search(fold(column.header))]
        alike = [c for c in unread if _LIKE_A_MESSAGE.search(fold(c.header)) and not self.holds_ids(c)]
        prose = sorted((column for column in unread if self.length(column) >= 3), key=self.length, reverse=True)
        # A Description is often control's summary, and the message is then under a header that we do not know.
        vague = all(_SUMMARY.search(fold(column.header)) or not column.sample for column in named)
        rivals = list({c.number: c for c in (*named, *alike, *(prose if vague else ()))}.values())
        versions = any(column.field.endswith(VERSION) for column in self.columns)
        if named or (alike and not versions):
            self.settle("text", rivals, what)
        elif (titles := self.having("title")) and not versions:
            if prose:
                none = [Answer(f"None: send only {titles[0].name}", NOTE, column) for column in prose[:1]]
                self.ask("text", f"Which column {what}?", prose, blocks=True, more=none)
        elif not versions:
            spare = [column for column in self.having(NOTE) if column.sample and not is_a_time(column.sample)]
            likeliest = sorted(spare, key=lambda column: (column.known, -self.length(column)))
            self.ask("text", f"Which column {what}?", prose or likeliest or self.columns, blocks=True)

    def settle_recipient(self) -> None:
        if named := self.having("to"):
            # Beside a Team of BLUE and RED, a Target of harbours and bridges is no recipient.
            for column in named[1:] if self.names_sides(named[0]) else ():
                if self.beside(named[0], column) and not (self.names_sides(column) or column.number in self.told):
                    column.field = NOTE
            named = self.having("to")
            self.settle("to", named, "says who gets each inject")
        elif not any(column.field.endswith(VERSION) for column in self.columns):
            spare = [c for c in self.unread() if 0 < self.length(c) < 4 and not is_a_time(c.sample)]
            spare.sort(key=lambda column: not self.names_sides(column))
            if spare:
                words = "Which column says who gets each inject? With none, every row is held."
                self.ask("to", words, spare, blocks=False)

    def settle_time(self) -> None:
        # The scenario's own time says when to send only in a list that has no other.
        timed = any(column.sample for column in self.having("when", "turn"))
        for column in self.having(SCENARIO_TIME):
            column.field = "story-time" if timed else "when"
        dates = [column for column in self.having("story-time") if fold(column.header) == "date"]
        for column in (*self.unread(), *dates) if not self.having("day") else ():
            cells = self.cells[column.number]
            if cells and column.number not in self.told and all(map(is_named_day, cells)):
                column.field, column.known = "day", True
        if any(column.sample for column in self.having("when")):
            return
        times = [column for column in self.unread() if self.holds_times(column)]
        if len(times) == 1 and not timed and not _NOT_A_DELIVERY.search(fold(times[0].header)):
            times[0].field, times[0].known = "when", True
        elif times:
            self.ask("when", "Which column says when each inject goes?", times, blocks=False)

    def holds_ids(self, column: Column) -> bool:
        return self.length(column) < 2 and any(re.search(r"\d", cell) for cell in self.cells[column.number])

    def names_sides(self, column: Column) -> bool:
        return any(address([cell], _USUAL_SIDES, {}).sides for cell in self.cells[column.number])

    def holds_times(self, column: Column) -> bool:
        cells = self.cells[column.number]
        return sum(map(is_a_time, cells)) * 2 > len(cells)

    def drop_spares(self) -> None:
        """A second column for a field is a note, unless it fills a gap in the first."""
        for name in {column.field for column in self.columns} - {NOTE, "status", "text", "to"}:
            first, *others = self.having(name)
            used = [first]
            for column in others:
                if first.number in self.told and column.number not in self.told and name not in SHARED:
                    self.picked |= {column.number: NOTE} if first.number in self.picked else {}
                elif not column.hidden and any(self.gaps_filled(column, used)):
                    used.append(column)
                    continue
                column.field = NOTE

    def gaps_filled(self, column: Column, before: Sequence[Column]) -> Iterator[bool]:
        for row in self.rows:
            if row.cells.get(column.number) and sum(map(bool, row.cells.values())) > 1:
                yield all(is_nothing(row.cells.get(other.number, "")) for other in before)

    def ask_about_hidden(self) -> None:
        for column in self.columns:
            if is_out_of_sight(column, set(self.told)) and column.sample:
                words = f"The column {quote(column.name)} is hidden, so its rows are held. Use it all the same?"
                answers = [
                    Answer(f"Use it as {field_name(column.field)}", column.field, column),
                    Answer("Leave it out", NOTE, column),
                ]
                self.questions.append(Question(words, answers))


def is_nothing(cell: str) -> bool:
    return cell.lower() in ("", "-", "–", "—", "n/a", "#n/a", "na", "null", "none", "nan")


def is_out_of_sight(column: Column, chosen: set[int]) -> bool:
    """Whether the author hid a column that would decide what is sent, or when, or to whom."""
    harmless = column.field in (NOTE, "id", "type", "status", "hold", "against", "expected", "objective")
    return column.hidden and not harmless and column.number not in chosen
