"""`whitecell check`: a scenario or an inject list, told apart by what is in it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bot.cli.catalogue import CATALOGUE
from bot.cli.failure import Failure
from bot.files.inject_lists import grids, read_inject_list
from bot.files.inject_lists.workbooks import is_workbook
from bot.files.problems import MAX_BYTES, MAX_EXPANDED, MEGABYTE, WHOLE_FILE, FileError, Problem, file_error
from bot.files.scenario_zips import is_zip
from bot.files.scenarios import open_scenario
from bot.files.text import NotTextError, decode_text
from bot.offline import scenario_trial
from engine.core import limits
from engine.core.injects.conditions import clauses_of
from engine.core.injects.recipients import address, not_a_side
from engine.core.injects.sheet import InjectSheet
from engine.core.injects.wording import gist, timing_of
from engine.core.refusal import closest, counted, quoted

USUAL_SIDES = ("blue", "red")
"""What "All" stands for when there is no game to ask."""
USUAL_WORDS = (
    *("success", "failure", "astounding", "full", "partial", "near miss", "critical", "no effect"),
    *("working", "disabled", "captured", "arrived", "reduced", "disrupted", "destroyed", "nobody", *USUAL_SIDES),
)
"""What conditions test for in the shipped rule sets."""

_RULES = re.compile(r"""(?:^ *|[{,]\s*)["']?rules["']? *:""", re.MULTILINE)
_SCENARIO_KEYS = re.compile(r"^(?:format|sides|map|turns|options|units|forces) *:", re.MULTILINE)
_ROWS = re.compile(r"^ *(?:- |\[)|:\s*\[", re.MULTILINE)


@dataclass
class Report:
    kind: str
    summary: str = ""
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)


def run(file: Path, as_json: bool) -> int:
    report = Report("file")
    try:
        data = read_design(file)
        report.kind = "scenario" if _is_scenario(data, file) else "injects"
        (_check_scenario if report.kind == "scenario" else _check_list)(data, report)
    except FileError as error:
        report.errors = error.problems
    except Failure as failure:
        report.errors = [Problem(WHOLE_FILE, str(failure))]
    if as_json:
        graded = [*((p, "error") for p in report.errors), *((p, "warning") for p in report.warnings)]
        problems = [{"where": p.where, "message": p.message, "severity": severity} for p, severity in graded]
        injects: dict[str, Any] = {"injects": []} if report.kind == "injects" else {}
        print(
            json.dumps({"ok": not report.errors, "kind": report.kind, "problems": problems, **injects, **report.data})
        )
    else:
        verdict = f"cannot be used: {counted(len(report.errors), 'problem')}" if report.errors else report.summary
        warnings = [f"Warning, {p.where}: {p.message}" for p in report.warnings]
        for line in (*report.lines, *map(str, report.errors), *warnings, f"{file.name} {verdict}."):
            print("".join(letter if letter.isprintable() else " " for letter in line))
    return 1 if report.errors else 0


def read_design(file: Path) -> bytes:
    """A scenario with its handouts may be larger than other input."""
    try:
        with file.open("rb") as source:
            data = source.read(MAX_BYTES + 1)
            data += source.read(MAX_EXPANDED + 1 - len(data)) if is_zip(data) and len(data) > MAX_BYTES else b""
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from error
    if len(data) > MAX_EXPANDED:
        raise file_error(None, f"It is larger than the limit for a zip, {MAX_EXPANDED // MEGABYTE} MB.")
    return data


def _is_scenario(data: bytes, file: Path) -> bool:
    """Its name counts only where its content cannot be read."""
    if is_zip(data):
        return not is_workbook(data) and file.suffix.lower() not in (".xlsx", ".ods")
    try:
        text = decode_text(data[:MAX_BYTES])
    except NotTextError:
        text = ""
    if not text.strip():
        return file.suffix.lower() in (".yaml", ".yml")
    if not grids.is_tree(text) or re.match(r"(?:\s*#.*\n|\s*---\n)*\s*(?:\[|- )", text):
        return False
    return bool(_RULES.search(text) or _SCENARIO_KEYS.search(text) or not _ROWS.search(text))


def _check_scenario(data: bytes, report: Report) -> None:
    manuscript = open_scenario(data)
    rules = CATALOGUE.rules(manuscript.rules(CATALOGUE.names))
    report.data = {"rules": rules.name}
    play = scenario_trial.trial_game(rules, manuscript, {})
    report.warnings = list(scenario_trial.doubts(play, manuscript))
    if len(data) > limits.ATTACHMENT_BYTES:
        advice = "Take the handouts out, and give them one at a time with: handout"
        most = limits.ATTACHMENT_BYTES // MEGABYTE
        report.warnings.append(Problem(WHOLE_FILE, f"It is over {most} MB, the most that can be attached. {advice}"))
    report.data["title"] = play.scenario.title
    files = f" and {counted(len(manuscript.files), 'other file')}" if manuscript.files else ""
    contents = f"{counted(len(play.injects), 'inject')}{files}"
    report.summary = f"is ready to play: “{play.scenario.title}” for {rules.title}, with {contents}"


def _check_list(data: bytes, report: Report) -> None:
    found = read_inject_list(data)
    report.errors, report.warnings = found.errors, [*found.doubts, *found.remarks]
    report.data["injects"] = []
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


def _misspelt(condition: str) -> Iterator[str]:
    """With no game to ask, only a word that is nearly a usual one is doubted."""
    for clause in clauses_of(condition) if condition else ():
        near = closest(str(clause.value), USUAL_WORDS, cutoff=75)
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
        "turn": moment and moment.turn,
        "step": moment and moment.step,
    }
    described = {"title": inject.title, "text": inject.text, "to": to} | {k: v for k, v in given.items() if v}
    if moment and (moment.after or not moment.turn):
        described["after_seconds"] = moment.after
    return {**described, "held": held or bool(inject.hold) or not (moment or inject.condition)}
