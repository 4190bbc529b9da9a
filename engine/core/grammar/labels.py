"""Lines such as `Title: Radio appeal`, also as they come when pasted from a document."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.core.fields import Spec
from engine.core.grammar.quotes import NAME, masked

_PLAIN = re.compile(rf" *({NAME}) *:(?!//) *(.*)")
BULLET = re.compile(r"^ *(?:[-*•–·▪◦]|\d{1,2}[.)]) +")
_WORDS = r"[^\W\d_][\w '#/()-]{0,39}?"
_MARKED = re.compile(rf" *(?:#+ *)?(?P<mark>[*_]{{0,3}})(?P<name>{_WORDS}) *(?:(?P=mark) *:|: *(?P=mark))(?!//) *(.*)")
_HEADING = re.compile(rf" *(?:#+ +(?P<heading>{_WORDS})|(?P<mark>\*\*?|__)(?P<bold>{_WORDS})(?P=mark)) *")
_NUMBER = re.compile(r" ?(?:#|no\.? ?)?(?:\d+|\b(?:one|two|three|four|five))$| ?\(.*\)$")
_MOST_WORDS = 4


class Label(NamedTuple):
    name: str
    value: str


def plain_label(line: str) -> Label | None:
    found = _PLAIN.fullmatch(line)
    return Label(found[1], found[2].strip()) if found else None


def pasted_label(line: str) -> Label | None:
    """A label may have spaces, a number, a bullet or bold type, or be a heading above its value."""
    if found := _MARKED.fullmatch(BULLET.sub("", line)):
        return Label(found["name"], found[3].strip())
    heading = _HEADING.fullmatch(line)
    return Label(heading["heading"] or heading["bold"], "") if heading else None


def field_labelled(label: str, specs: Sequence[Spec]) -> Spec | None:
    """By its name or its label on the form. `Target audience` is also the audience, if it names no other field."""
    words = _NUMBER.sub("", label.lower()).split()
    names = {"-".join(words), "-".join(words).removesuffix("s")}
    exact = [spec for spec in specs if spec.name in names or spec.label.lower() == " ".join(words)]
    ends = {*words[:1], *words[-1:]} if len(words) <= _MOST_WORDS else set()
    partly = [spec for spec in specs if spec.kind in ("text", "long") and spec.in_form and _is_among(spec, ends)]
    return exact[0] if exact else partly[0] if len(partly) == 1 else None


def _is_among(spec: Spec, words: Collection[str]) -> bool:
    return spec.name in words or f"{spec.name}s" in words


def unfolded(line: str, specs: Sequence[Spec]) -> str:
    """A slash command's box joins a pasted block into one line. Where it has several labels, part it again."""
    starts = []
    for colon in re.finditer(r":[*_]* ", hidden := masked(line)):
        before = hidden[max(colon.start() - 50, 0) : colon.end()]
        capitalised = re.search(r"(?:^|(?<=\s))[*_]*[A-Z][a-z]*(?: [a-z]+){0,4}(?: \d+)?[*_]*:[*_]* $", before)
        label = pasted_label(capitalised[0]) if capitalised else None
        if capitalised and label and field_labelled(label.name, specs):
            starts.append(colon.end() - len(capitalised[0]))
    if len(starts) < 2:
        return line
    return "\n".join(line[first:last] for first, last in zip([0, *starts], [*starts, len(line)], strict=True))
