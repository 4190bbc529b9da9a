"""One message that may hold several commands."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from engine.core.fields import Spec, convert, missing
from engine.core.grammar import sentences
from engine.core.grammar.known import Known
from engine.core.grammar.quotes import NAMED, masked
from engine.core.parser import read_values
from engine.core.refusal import Refusal

_ROOT = r"/(?:(?:wc|excon) +(?:command: *)?)?"
_WORD = re.compile(rf"(?i)(?:^|(?<=\s))(?P<root>{_ROOT})?(?P<word>[a-z][\w-]*)(?=[ =\n]|$)")
MOST_COMMANDS = 50


def commands_in(
    verb: str, text: str, own: Sequence[Spec], usable: Mapping[str, tuple[str, Sequence[Spec]]], known: Known
) -> list[str]:
    """The commands that a message would be, if each later line that reads as one is one. Usually just itself.

    `text` follows the verb, and `usable` gives a verb's name and fields by each word for it.
    """
    starts: list[tuple[int, str]] = []
    hidden, in_notation = masked(text), any(spec.notation for spec in own)
    for found in _WORD.finditer(hidden):
        before, word = text[: found.start()], found["word"].lower()
        if len(starts) == MOST_COMMANDS or not (word in usable or word == "to") or not before.strip():
            continue
        opens_a_line = not before[before.rfind("\n") + 1 :].strip()
        rest = text[found.end() :].partition("\n")[0]
        if word == "to":
            if sentences.ends_a_sentence(before) and _addresses_again(before, rest, own, known):
                starts.append((found.start(), f"{verb} "))
            continue
        name, specs = usable[word]
        if in_notation and not any(spec.is_prose for spec in specs):
            continue  # the game's own notation has its way with several orders
        marked = found["root"] and opens_a_line
        with_a_field = _names_a_field(rest, specs) and (opens_a_line or found["root"] or name == verb)
        worded = opens_a_line and _reads_as_one(found["word"], name == verb, before, rest, specs, known)
        if marked or with_a_field or worded:
            starts.append((found.start(), ""))
    edges = [(0, verb), *starts, (len(text), "")]
    return [(lead + text[start:end]).strip() for (start, lead), (end, _) in pairwise(edges)]


def _addresses_again(before: str, rest: str, own: Sequence[Spec], known: Known) -> bool:
    again = re.match(r"=([\w,]+) +\S", rest)
    addressed = any(spec.recipients for spec in own) and re.search(r"(?i)\sto=", before)
    return bool(addressed and again and known.is_recipient(again[1]))


def _names_a_field(rest: str, specs: Sequence[Spec]) -> bool:
    named = NAMED.match(rest.lstrip())
    return named is not None and any(spec.name == named[1].lower() for spec in specs)


def _reads_as_one(word: str, again: bool, before: str, rest: str, specs: Sequence[Spec], known: Known) -> bool:
    """Many verbs are everyday words, so a line of prose that starts with one needs some other sign."""
    try:
        values = read_values(rest, specs)
        convert(specs, values)
    except Refusal:
        return False
    if missing(specs, values) and not (again and values):
        return False
    has_free_text = any(spec.kind in ("text", "long") and not spec.notation and spec.name in values for spec in specs)
    first = "".join(rest.split()[:1])
    if again or (not has_free_text and (word.islower() or not rest.strip() or re.search(r"\d", rest))):
        return True
    addressed = any(spec.recipients and known.is_recipient("".join(values.get(spec.name, ()))) for spec in specs)
    if word.islower():
        return addressed or first[:1].isupper() or sentences.ends_a_sentence(before.rstrip())
    return addressed or sentences.opens_a_sentence(first)
