"""The typed grammar: `VERB [value…] [name=value…]`, or one `name: value` a line. It forgives and never guesses."""

import re
from collections.abc import Sequence

from engine.core import limits
from engine.core.fields import Spec, Values, unknown_field
from engine.core.refusal import Refusal, closest, listed, quoted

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
_NAME = r"[A-Za-z][A-Za-z0-9_-]{0,39}"
_NAMED = re.compile(rf"({_NAME})(?: *= +(?!{_NAME}=)| *=)")
_NAMED_AHEAD = re.compile(rf"(?<=\s)({_NAME}) ?=")
_LABELLED = re.compile(rf" *({_NAME}) *:(?!//) *(.*)")
_COMMA = re.compile(rf"[,;]\s*(?={_NAME} ?=)")
_SPACE = re.compile(r"\s*")
_WORD = re.compile(r"\S*")
_TYPO = 80
_NAMES_OFFERED = 4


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


def read_values(text: str, specs: Sequence[Spec], *, open_ended: bool = False) -> Values:
    """Sort what follows a verb into its fields. `open_ended` lets through names that no spec has."""
    reader = _Reader(specs, open_ended)
    head, *lines = text.split("\n")
    while lines and (head.count('"') % 2 or not reader.labels(lines[0], head)):
        head += "\n" + lines.pop(0)
    reader.read_inline(head)
    reader.read_lines(lines)
    return reader.values


def quote(value: str) -> str:
    """A value as it can be typed."""
    return value if re.fullmatch(r"""[^\s"'=]+""", value) else f'"{value}"'


def _canonical(name: str) -> str:
    return name.lower().replace("_", "-")


class _Reader:
    def __init__(self, specs: Sequence[Spec], open_ended: bool) -> None:
        self.specs = {spec.name: spec for spec in specs}
        self.open_ended = open_ended
        self.values: Values = {}

    def spec(self, name: str) -> Spec | None:
        name = _canonical(name)
        repeated = self.specs.get(name.removesuffix("s"))
        return self.specs.get(name) or (repeated if repeated and repeated.many else None)

    def wanted(self, name: str) -> bool:
        spec = self.spec(name)
        return spec is not None and (spec.many or spec.name not in self.values)

    def typo(self, name: str) -> bool:
        return self.spec(name) is None and closest(name, self.specs, _TYPO) is not None

    def labels(self, line: str, head: str) -> bool:
        """Whether a line is `name: value`, rather than more of the text above it."""
        labelled = _LABELLED.fullmatch(line)
        if not labelled or re.search(rf"(?i)\s{re.escape(labelled[1])}=", head):
            return False
        return self.open_ended or self.spec(labelled[1]) is not None or self.typo(labelled[1])

    def field(self, name: str) -> Spec:
        spec = self.spec(name)
        if spec is None and self.open_ended:
            spec = Spec(name=_canonical(name), label=name)
        if spec is None:
            raise unknown_field(name, [known for known in self.specs if known != "game"])
        if spec.name in self.values and not spec.many:
            raise Refusal(f"{spec.name} is given twice. Give it once.")
        return spec

    def next_bare(self) -> Spec | None:
        return next((spec for spec in self.specs.values() if spec.bare and self.wanted(spec.name)), None)

    def advice(self) -> str:
        """What to do about words that belong to no field."""
        unused = [f"{name}=" for name, spec in self.specs.items() if spec.in_form and self.wanted(name)]
        if not unused:
            return "Leave it out, or put a value with spaces in quotes." if self.values else "Leave it out."
        names = listed(unused if len(unused) <= _NAMES_OFFERED else [*unused[:_NAMES_OFFERED], "another"], "or")
        return f"Put its name before it ({names}), and put a value with spaces in quotes."

    def read_lines(self, lines: Sequence[str]) -> None:
        current: list[str] = []
        for line in lines:
            labelled = _LABELLED.fullmatch(line)
            name = labelled[1] if labelled else ""
            if labelled and (not current or self.open_ended or self.wanted(name) or self.typo(name)):
                current = self.values.setdefault(self.field(name).name, [])
                value = labelled[2].strip()
                current.append(value[1:-1] if re.fullmatch(r'"[^"]*"', value) else value)
            else:
                current[-1] = f"{current[-1]}\n{line.strip()}"

    def read_inline(self, text: str) -> None:
        position = _skip_space(text, 0)
        while position < len(text):
            named, bare = _NAMED.match(text, position), self.next_bare()
            prose = bare is not None and bare.kind == "long"
            if named and (not prose or self.wanted(named[1]) or self.typo(named[1])):
                spec, position = self.field(named[1]), named.end()
            elif bare:
                spec = bare
            else:
                raise Refusal(f"I could not place {quoted(text[position:])}. {self.advice()}")
            items = self.values.setdefault(spec.name, [])
            value, position = self.value(text, position, spec)
            items.append(value)
            position = _skip_space(text, position)

    def value(self, text: str, start: int, spec: Spec) -> tuple[str, int]:
        """One value, and where it ends."""
        following = self.next_bare()
        runs_on = spec.kind in ("text", "long", "duration") or (spec.many and spec.kind != "choice")
        if spec.kind == "person" and following is None:
            runs_on = True
        elif (
            following
            and not spec.bare
            and (following.kind == "long" or (following.required and following.kind != "text"))
        ):
            runs_on = False
        if text[start : start + 1] in ('"', "'"):
            sooner = not runs_on or following is not None or spec.many
            if (close := _closing_quote(text, start, sooner)) is not None:
                comma = _COMMA.match(text, close + 1)
                return text[start + 1 : close], comma.end() if comma else close + 1
            if text[start] == '"' and text.count('"', start) == 1:
                raise Refusal(f"The quotation mark that opens {spec.name} is never closed. Add the closing one.")
        end = self.end_of_run(text, start, spec) if runs_on else _end_of_word(text, start, spec)
        return text[start:end].strip(), end

    def end_of_run(self, text: str, start: int, spec: Spec) -> int:
        """Unquoted text runs to the next field that is still wanted."""
        for ahead in _NAMED_AHEAD.finditer(text, start):
            name = ahead[1]
            if self.wanted(name) or self.open_ended or spec.kind not in ("text", "long"):
                return ahead.start()
            if spec.kind == "text" and (self.typo(name) or self.spec(name)):
                return ahead.start()
        return len(text)


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _end_of_word(text: str, start: int, spec: Spec) -> int:
    phrase = re.compile(rf"(?:{spec.phrase})(?!\S)", re.IGNORECASE).match(text, start) if spec.phrase else None
    word = phrase or _WORD.match(text, start)
    return word.end() if word else start


def _closing_quote(text: str, start: int, sooner: bool) -> int | None:
    """A quote closes before the end or another field, so apostrophes and inner quotes survive.

    Where a bare value may follow (`sooner`), any quote before a space closes, unless an inner quote is open.
    """
    mark, inner = text[start], False
    for found in re.compile(mark).finditer(text, start + 1):
        index = found.start()
        following = _skip_space(text, index + 1)
        if following == len(text) or (not inner and _COMMA.match(text, index + 1)):
            return index
        if following == index + 1:
            inner = not inner and text[index - 1].isspace()
        elif _NAMED.match(text, following) or (sooner and not inner):
            return index
        else:
            inner = False
    return None
