"""`whitecell calc`: the umpire's calculator, on the same code as play."""

import io
import json
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

from bot.cli.catalogue import CATALOGUE
from bot.cli.failure import read_input
from bot.files.text import decode_text
from engine.core.common.setting_up import validated
from engine.core.fields import convert, missing, pick, specs_of
from engine.core.parser import read_values, split_verb
from engine.core.refusal import Refusal, listed
from engine.core.ruleset import Question
from engine.core.verbs import usage


def _questions_about(name: str) -> tuple[str, Mapping[str, Question]]:
    if name.lower() == "map":
        from engine.parts.map.calculator import QUESTIONS

        return "map", QUESTIONS
    rules = CATALOGUE.named(name)
    if not rules.questions:
        raise Refusal(f"{rules.title} has no calculator.")
    return rules.name, rules.questions


def answer(text: str) -> dict[str, Any]:
    name, rest = split_verb(text)
    name, questions = _questions_about(name)
    asked, rest = split_verb(re.sub(r"(?i)\bdefense\b", "defence", rest))
    asked = pick(f"The question for {name}", asked, list(questions))
    question = questions[asked]
    specs = specs_of(question.model)
    values = read_values(rest, specs)
    if lacking := missing(specs, values):
        form = usage(f"{name} {asked}", specs)
        raise Refusal(f"That needs {listed(spec.name for spec in lacking)}. Ask it like this: {form}")
    return question.answer(validated(question.model, convert(specs, values)))


def run(words: Sequence[str]) -> int:
    """Returns the exit status."""
    if list(words) != ["-"]:
        return _answer_one(" ".join(words))
    for text in _questions():
        if text.strip() and not text.lstrip().startswith("#"):
            _answer_one(text)
    return 0


def _questions() -> Iterator[str]:
    """Each line as it arrives, so that a program can wait for its answer. UTF-16 cannot be cut at a byte."""
    source = cast(io.BufferedReader, sys.stdin.buffer)
    for data in [read_input("-")] if b"\0" in source.peek(4)[:4] else source:
        try:
            yield from decode_text(data).split("\n")
        except ValueError as error:
            print(json.dumps({"error": str(error)}), flush=True)


def _answer_one(text: str) -> int:
    try:
        print(json.dumps(answer(text)), flush=True)
    except Refusal as refusal:
        print(json.dumps({"error": str(refusal)}), flush=True)
        return 1
    return 0
