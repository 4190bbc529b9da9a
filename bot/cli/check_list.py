"""`whitecell check` of an inject list: how each column is read, and what would be sent when."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from bot.cli.catalogue import CATALOGUE
from bot.cli.report import Report
from bot.files.inject_lists import InjectList, read_inject_list
from bot.files.problems import WHOLE_FILE, Problem, quote
from engine.core.injects.columns import NOTE, Column, Question, as_typed
from engine.core.injects.conditions import clauses_of, fold
from engine.core.injects.recipients import address, not_a_side
from engine.core.injects.sheet import InjectSheet
from engine.core.injects.wording import excerpt, gist, timing_of
from engine.core.refusal import closest, counted, listed, quoted

USUAL_SIDES = ("blue", "red")
"""What "All" stands for when there is no game to ask."""


def check_list(data: bytes, report: Report, columns: Sequence[str], sheet: str) -> None:
    report.data = {"injects": [], "columns": []}
    found = read_inject_list(data, columns=columns, sheet=sheet)
    blocking = [_asked(question, found) for question in found.questions if question.blocks]
    report.errors = blocking or found.errors
    report.warnings = [*(_asked(q, found) for q in found.questions if not q.blocks), *found.doubts, *found.remarks]
    report.warnings += _unused(found.columns) if not blocking else ()
    report.data["columns"] = [_column(column, found.columns) for column in found.columns]
    width = max(len(excerpt(column.name)) for column in found.columns)
    report.lines = [f"{excerpt(c.name):<{width}}  → {c.field:<10} {excerpt(c.sample)}".rstrip() for c in found.columns]
    report.lines += [*filter(None, [found.caveat]), ""]
    for where, inject in zip(found.places, found.injects, strict=True):
        sides, unknown = address(inject.to or inject.versions, USUAL_SIDES, {})
        for name in unknown:
            advice = "Unless the game has it, the row is held until control maps it to a side."
            report.warnings.append(Problem(where, f"{not_a_side(name, USUAL_SIDES)} {advice}"))
        if not sides and not unknown:
            report.warnings.append(Problem(where, "It has no recipient, so it is held for control."))
        report.warnings += [Problem(where, doubt) for doubt in _misspelt(inject.condition)]
        to = [*sides, *(name.lower() for name in unknown)]
        report.data["injects"].append(_described(inject, to, held=bool(unknown or not sides)))
        timing = timing_of(inject) + (" (held)" if inject.hold and inject.when else "")
        report.lines.append(f"{inject.id or '-':<5} {timing:<22} {', '.join(to):<12} {gist(inject)}")
    place = {where: number for number, where in enumerate(found.places)}
    report.warnings.sort(key=lambda problem: place.get(problem.where, -1))
    report.lines += filter(None, [found.left_out])
    report.summary = f"is ready to load: {counted(len(found.injects), 'inject')}"


def _asked(question: Question, found: InjectList) -> Problem:
    ways = listed((f'--column "{as_typed(answer, found.columns)}"' for answer in question.answers), "or")
    return Problem(WHOLE_FILE, f"{question.words} Add {ways}.")


def _unused(columns: Sequence[Column]) -> list[Problem]:
    names = [quote(column.name) for column in columns if column.field == NOTE and column.sample and not column.known]
    advice = "To use one, add --column FIELD=HEADER."
    return (
        [Problem(WHOLE_FILE, f"Kept as notes for control, and never sent: {listed(names)}. {advice}")] if names else []
    )


def _column(column: Column, columns: Sequence[Column]) -> dict[str, str]:
    """A column of turns says when, if no other does."""
    says_when = column.field == "turn" and not any(other.field == "when" for other in columns)
    return {"header": column.name, "field": "when" if says_when else column.field, "sample": excerpt(column.sample)}


@cache
def usual_words() -> tuple[str, ...]:
    return tuple(dict.fromkeys(fold(word) for rules in CATALOGUE.all for word in rules.condition_words))


def _misspelt(condition: str) -> Iterator[str]:
    """With no game to ask, only a word that is nearly a usual one is doubted."""
    for clause in clauses_of(condition) if condition else ():
        near = closest(clause.value, usual_words(), cutoff=75) if isinstance(clause.value, str) else None
        if near and near != clause.value:
            yield f"The condition tests for {quoted(str(clause.value))}. Did you mean {near}?"


def _described(inject: InjectSheet, to: list[str], *, held: bool) -> dict[str, Any]:
    """Control's notes are left out: this is what would be sent, and when."""
    moment = inject.moment
    given = {
        "id": inject.id,
        "from": inject.sender,
        "type": inject.kind,
        "versions": inject.versions,
        "story_time": inject.story_time,
        "picture": inject.picture,
        "if": inject.condition,
        "medium": inject.medium,
        "due_seconds": inject.due_seconds,
        "objective": inject.objective,
        "turn": moment and moment.turn,
        "step": moment and moment.step,
    }
    described = {"title": inject.title, "text": inject.text, "to": to} | {k: v for k, v in given.items() if v}
    if moment and (moment.after or not moment.turn):
        described["after_seconds"] = moment.after
    return {**described, "held": held or bool(inject.hold) or not (moment or inject.condition)}
