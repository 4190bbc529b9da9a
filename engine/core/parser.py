"""The typed grammar: `VERB [value…] [name=value…]`, or one `name: value` a line. It forgives and never guesses."""

import re
from collections.abc import Sequence

from engine.core import limits
from engine.core.fields import Spec, Values
from engine.core.grammar.fields_so_far import FieldsSoFar
from engine.core.grammar.known import Known
from engine.core.grammar.lines import read_lines
from engine.core.refusal import Refusal, UnclearLine

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("“”„‟", '"'),
        **dict.fromkeys("‘’‚‛", "'"),
        **dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000\t", " "),
        **dict.fromkeys("\r\u2028\u2029\x85\x0b\x0c", "\n"),
        **dict.fromkeys(("\ufeff", "\u200b", *(chr(unit) for unit in (*range(9), *range(14, 32), 127))), None),
        **dict.fromkeys((chr(half) for half in range(0xD800, 0xE000)), "\ufffd"),
    }
)
_ROOT = re.compile(r"/?(?:wc|excon)(?:\s+(?:command:\s*)?|$)|/", re.IGNORECASE)
MOST_READINGS = 5
_MOST_TRIES = 16
_LONGEST_LABEL = 75


def plain(text: str) -> str:
    """Undo what phones and word processors do to typing."""
    return text.replace("\r\n", "\n").translate(_PLAIN).strip()


def split_verb(message: str) -> tuple[str, str]:
    """The verb in lower case, and all that follows it."""
    text = without_root(message)
    verb = text.split(maxsplit=1)[0] if text else ""
    return verb.lower().rstrip(":;,"), text[len(verb) :]


def without_root(message: str) -> str:
    """The message as plain text, less any `/wc` or `/excon` before it."""
    if len(message) > limits.MESSAGE:
        raise Refusal(
            f"That message is {len(message):,} characters long. The limit is {limits.TEXT_FIELD:,} a field "
            f"and {limits.MESSAGE:,} in all: shorten it."
        )
    text = plain(message)
    root = _ROOT.match(text)
    return text[root.end() :].lstrip() if root else text


def read_values(text: str, specs: Sequence[Spec], *, open_ended: bool = False, known: Known | None = None) -> Values:
    """Sort what follows a verb into its fields. `open_ended` lets through names that no spec has.

    With `known`, someone typed it and can be asked: where it can be read in several ways, this raises `UnclearLine`.
    Without, fields are fields wherever they stand.
    """
    readings: list[FieldsSoFar] = []
    refusals: list[Refusal] = []
    to_try: list[list[int]] = [[]]
    while to_try and len(readings) < MOST_READINGS and len(readings) + len(refusals) < _MOST_TRIES:
        fields = FieldsSoFar(specs, open_ended, known or Known(), to_try.pop())
        try:
            read_lines(text, fields)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            if known is None or not fields.doubts:
                return fields.values
            readings += [fields] if all(fields.values != other.values for other in readings) else []
        to_try += reversed(fields.not_taken)
    if not readings:
        raise refusals[0]
    raise UnclearLine(readings[0].doubts[0], [(_label(fields.labels), fields.values) for fields in readings])


def _label(choices: Sequence[str]) -> str:
    words = " · ".join(dict.fromkeys(choices))
    return words if len(words) <= _LONGEST_LABEL else f"{words[: _LONGEST_LABEL - 1]}…"
