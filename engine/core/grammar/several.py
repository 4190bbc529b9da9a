"""One message that may hold several commands."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from engine.core.fields import Spec, convert, missing
from engine.core.grammar import sentences
from engine.core.grammar.known import Known
from engine.core.grammar.quotes import NAMED, masked, skip_space
from engine.core.limits import TEXT_FIELD
from engine.core.parser import read_values
from engine.core.refusal import Refusal

_ROOT = r"/(?:(?:wc|excon) +(?:command: *)?)?"
_WORD = re.compile(rf"(?i)(?:^|(?<=\s))(?P<root>{_ROOT})?(?P<word>[a-z][\w-]*)(?=[ =\n]|$)")
MOST_COMMANDS = 50
_NEARBY = 200


def commands_in(
    verb: str, text: str, own: Sequence[Spec], usable: Mapping[str, tuple[str, Sequence[Spec]]], known: Known
) -> list[str]:
    """The commands that a message would be, if each later line that reads as one is one. Usually just itself.

    `text` follows the verb, and `usable` gives a verb's name and fields by each word for it.
    """
    starts: list[tuple[int, str]] = []
    hidden, in_notation = masked(text), any(spec.notation for spec in own)
    first_word = skip_space(text, 0) if not text.startswith("\n") else 0
    for found in _WORD.finditer(hidden):
        word, start = found["word"].lower(), found.start()
        if len(starts) == MOST_COMMANDS or not (word in usable or word == "to") or start <= first_word:
            continue
        before = text[max(start - _NEARBY, 0) : start]
        opens_a_line = before.rstrip(" ").endswith("\n")
        rest = text[found.end() : found.end() + (TEXT_FIELD if opens_a_line else _NEARBY)].partition("\n")[0]
        if word == "to":
            if sentences.ends_a_sentence(before) and _addresses_again(text[: min(start, _NEARBY)], rest, own, known):
                starts.append((start, f"{verb} "))
            continue
        name, specs = usable[word]
        if in_notation and not any(spec.is_prose for spec in specs):
            continue  # the game's own notation has its way with several orders
        marked = found["root"] and opens_a_line
        with_a_field = _names_a_field(rest, specs) and (opens_a_line or found["root"] or name == verb)
        worded = opens_a_line and _reads_as_one(found["word"], name == verb, before, rest, specs, known)
        if marked or with_a_field or worded:
            starts.append((start, ""))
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
    return addressed or (sentences.is_capitalised(first) and any(spec.is_prose for spec in specs))
