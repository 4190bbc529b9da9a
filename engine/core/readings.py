"""The one way in which a command that can be read in several ways is asked about."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from engine.core.fields import Spec, Values
from engine.core.grammar.known import Known
from engine.core.grammar.writing import written
from engine.core.refusal import Refusal, Unclear, UnclearLine


@dataclass(frozen=True)
class Meant:
    """One thing that the sender may have meant."""

    label: str
    lines: Sequence[str]
    """What to type to say it plainly: one command, or several."""
    values: Values | None = None
    """The fields, if it is one command."""


class WhichReading(Refusal):
    """Nothing was done. A platform that has buttons shows one for each reading."""

    def __init__(self, question: str, readings: Sequence[Meant]) -> None:
        lines = "".join(f"\n{reading.label}:\n" + "\n".join(reading.lines) for reading in readings)
        super().__init__(question + lines)
        self.question = question
        self.readings = readings


@contextmanager
def asking_which(verb: str, specs: Sequence[Spec], known: Known, values: Values) -> Iterator[None]:
    """Turns a reader's doubt into a question about the whole command. `values` may be filled in meanwhile."""

    def meant(label: str, fields: Values) -> Meant:
        return Meant(label, [written(verb, specs, fields, known)], fields)

    try:
        yield
    except UnclearLine as doubt:
        raise WhichReading(str(doubt), [meant(label, fields) for label, fields in doubt.readings]) from None
    except Unclear as doubt:
        place = _place_of(doubt.words, values, specs)
        if place is None:
            raise
        name, text, found = place
        readings = [
            meant(reading.label, {**values, name: [text[: found.start()] + reading.plainly + text[found.end() :]]})
            for reading in doubt.readings
        ]
        raise WhichReading(doubt.question, readings) from None


def _place_of(words: str, values: Values, specs: Sequence[Spec]) -> tuple[str, str, re.Match[str]] | None:
    """The field that the unclear words are in, if it is plain which."""
    pattern = re.compile(r"(?i)(?<![\w:.])" + r"\s+".join(map(re.escape, words.split())) + r"(?![\w:]|\.\d)")
    numbers = {spec.name for spec in specs if spec.kind == "number"}
    places = [
        (name, texts[0], found)
        for name, texts in values.items()
        if len(texts) == 1 and name not in numbers
        for found in pattern.finditer(texts[0])
    ]
    whole = [(name, text, found) for name, text, found in places if found[0] == text.strip(" ,;")]
    return next((some[0] for some in (whole, places) if len(some) == 1), None)
