"""`whitecell check`: a scenario or an inject list, told apart by what is in it."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from bot.cli.catalogue import CATALOGUE
from bot.cli.check_list import check_list
from bot.cli.failure import Failure
from bot.cli.report import Report
from bot.files.inject_lists import grids, markdown
from bot.files.inject_lists.word import is_document
from bot.files.inject_lists.workbooks import is_workbook
from bot.files.problems import MAX_BYTES, MAX_EXPANDED, MEGABYTE, WHOLE_FILE, FileError, Problem, file_error
from bot.files.scenario_zips import is_zip
from bot.files.scenarios import open_scenario
from bot.files.text import NotTextError, decode_text
from bot.offline import scenario_trial
from engine.core import limits
from engine.core.refusal import counted

_RULES = re.compile(r"""(?:^ *|[{,]\s*)["']?rules["']? *:""", re.MULTILINE)
_SCENARIO_KEYS = re.compile(r"^(?:format|sides|map|turns|options|units|forces) *:", re.MULTILINE)
_ROWS = re.compile(r"^ *(?:- |\[)|:\s*\[", re.MULTILINE)


def run(file: Path, as_json: bool, columns: Sequence[str] = (), sheet: str = "") -> int:
    report = Report("file")
    try:
        data = read_design(file)
        report.kind = "scenario" if _is_scenario(data, file) else "injects"
        if report.kind == "scenario":
            _check_scenario(data, report)
        else:
            check_list(data, report, columns, sheet)
    except FileError as error:
        report.errors = error.problems
    except Failure as failure:
        report.errors = [Problem(WHOLE_FILE, str(failure))]
    if as_json:
        graded = [*((p, "error") for p in report.errors), *((p, "warning") for p in report.warnings)]
        problems = [{"where": p.where, "message": p.message, "severity": severity} for p, severity in graded]
        print(json.dumps({"ok": not report.errors, "kind": report.kind, "problems": problems, **report.data}))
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
        return not (is_workbook(data) or is_document(data) or file.suffix.lower() in (".xlsx", ".ods", ".docx", ".odt"))
    try:
        text = decode_text(data[:MAX_BYTES])
    except NotTextError:
        text = ""
    if not text.strip():
        return file.suffix.lower() in (".yaml", ".yml")
    if markdown.has_a_table(text) and not _RULES.search(text):
        return False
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
