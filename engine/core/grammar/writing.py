"""Writing a command out, so that it reads back in one way only."""

import contextlib
from collections.abc import Sequence

from engine.core.fields import Spec, Values
from engine.core.grammar.known import Known
from engine.core.grammar.quotes import quote
from engine.core.parser import read_values
from engine.core.refusal import Refusal


def written(verb: str, specs: Sequence[Spec], values: Values, known: Known, *, in_quotes: bool = False) -> str:
    """The plainest line that gives these values. With `in_quotes`, the prose is quoted although it need not be."""
    values = {name: texts for name, texts in values.items() if any(texts)}
    lines = [_line(specs, values, style) for style in ("bare", "quoted", "named", "apostrophes")[in_quotes:]]
    for line in lines:
        with contextlib.suppress(Refusal):
            if read_values(line, specs, open_ended=not {*values} <= {s.name for s in specs}, known=known) == values:
                return verb + line
    return verb + lines[1]


def _line(specs: Sequence[Spec], values: Values, style: str) -> str:
    """Bare words first, then named fields, then the prose."""
    words, prose, left = [], [], dict(values)
    for spec in (spec for spec in specs if spec.bare and style in ("bare", "quoted")):
        if len(texts := left.get(spec.name, [])) != 1:
            break
        del left[spec.name]
        if spec.kind == "long":
            prose.append(texts[0] if style == "bare" else f'"{texts[0]}"')
        else:
            words.append(texts[0] if style == "bare" and spec.kind != "person" else quote(texts[0]))
    last = {spec.name for spec in specs if spec.is_prose}
    for name in sorted(left, key=last.__contains__):
        words += [f"{name}='{text}'" if style == "apostrophes" else f"{name}={quote(text)}" for text in left[name]]
    return "".join(f" {word}" for word in (*words, *prose))
