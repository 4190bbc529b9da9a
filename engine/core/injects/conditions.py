"""An inject's condition, such as `blue will <= 8 and B1 is success`. It is matched, never run as code."""

import operator
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.core.refusal import did_you_mean, listed, quoted

Facts: TypeAlias = Mapping[str, int | Collection[str]]

AN_INJECT = "inject "
"""Starts the name of what became of an inject: `inject 3 is met`."""

_SIGNS = str.maketrans({"≥": ">=", "≤": "<=", "≠": "!=", "−": "-", "–": "-"})
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    **dict.fromkeys(("==", "=", "is"), operator.eq),
    **dict.fromkeys(("!=", "is not"), operator.ne),
}
_CLAUSE = re.compile(
    r"(?P<name>[^<>=!]+?) ?(?P<sign>[<>=!]=|[<>=]|\bis not\b|\bis\b) ?(?P<value>[^<>=!]+?)(?: (?P<link>and|or) |$)"
)
_NUMBER = re.compile(r"[-+]?\d{1,9}", re.ASCII)


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """`Blue-Will` and `blue will` are one name."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


class Clause(NamedTuple):
    name: str
    sign: str
    value: int | str

    def holds(self, facts: Facts) -> bool:
        """False of anything that does not exist yet, such as an action that has not been rolled."""
        fact = facts.get(self.name)
        if isinstance(fact, int):
            return isinstance(self.value, int) and _COMPARISONS[self.sign](fact, self.value)
        if fact is None or self.sign[0] in "<>":
            return False
        return _COMPARISONS[self.sign](str(self.value) in map(fold, fact), True)


Condition: TypeAlias = tuple[tuple[Clause, ...], ...]
"""Alternatives, each of clauses that must all hold: `and` binds tighter than `or`."""


@lru_cache(maxsize=8_192)
def read_condition(text: str) -> Condition:
    words, position = " ".join(text.lower().translate(_SIGNS).split()).removeprefix("if "), 0
    alternatives: list[list[Clause]] = [[]]
    while position < len(words) or not alternatives[-1]:
        found = _CLAUSE.match(words, position)
        number = found and _NUMBER.fullmatch(found["value"])
        if not found or not fold(found["name"]) or (found["sign"][0] in "<>" and not number):
            raise ValueError(f"{quoted(text)} is not a condition. Write it like: blue will <= 8, or: B1 is success.")
        value = int(found["value"]) if number else fold(found["value"])
        alternatives[-1].append(_as_meant(Clause(fold(found["name"]), found["sign"], value)))
        if found["link"] == "or":
            alternatives.append([])
        position = found.end()
    return tuple(map(tuple, alternatives))


def _as_meant(clause: Clause) -> Clause:
    """Of an inject, "not met" is one of the three marks, and "not answered" is silence."""
    name, sign, value = clause
    opposites: dict[int | str, str] = {"met": "not met", "answered": "unanswered"}
    if name.startswith(AN_INJECT) and sign == "is not" and value in opposites:
        return Clause(name, "is", opposites[value])
    return clause


def is_met(text: str, facts: Facts) -> bool:
    return any(all(clause.holds(facts) for clause in clauses) for clauses in read_condition(text))


def clauses_of(text: str) -> list[Clause]:
    return [clause for clauses in read_condition(text) for clause in clauses]


def doubt_about(text: str, facts: Facts, words_for: Callable[[str], Collection[str]]) -> str:
    """A sentence, if the condition names something that the game does not have, or tests it in the wrong way."""
    for name, sign, value in clauses_of(text):
        fact = facts.get(name)
        words = () if isinstance(fact, int) else words_for(name)
        if fact is None and not words:
            return f"Nothing in the game is called {quoted(name)} yet.{did_you_mean(name, facts)}"
        if isinstance(fact, int) and isinstance(value, str):
            return f"{quoted(name)} is a number, so it is never {quoted(value)}."
        if not isinstance(fact, int) and sign[0] in "<>":
            return f"{quoted(name)} is not a number. Test it with: is"
        if words and str(value) not in map(fold, words):
            advice = did_you_mean(str(value), words) or f" It can be {listed(words, 'or')}."
            return f"{quoted(name)} is never {quoted(str(value))}.{advice}"
    return ""
