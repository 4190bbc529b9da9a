"""Reading a message that has one `name: value` a line."""

import re
from collections.abc import Sequence

from engine.core.fields import Spec
from engine.core.grammar import labels, names, sentences
from engine.core.grammar.fields_so_far import FieldsSoFar
from engine.core.grammar.inline import in_field, read_inline
from engine.core.grammar.labels import Label
from engine.core.grammar.quotes import masked
from engine.core.refusal import did_you_mean, quoted


def read_lines(text: str, fields: FieldsSoFar) -> None:
    """The first line is read inline, and so is all that follows it up to the first label."""
    _Lines(text, fields).read()


class _Lines:
    def __init__(self, text: str, fields: FieldsSoFar) -> None:
        self.fields = fields
        self.specs = [spec for spec in fields.specs.values() if spec.name != "game"]
        # Only a verb with no prose reads labels loosely. In a notice, `Storm type:` is the notice's own.
        self.loosely = fields.prose is None and any(spec.kind == "long" and not spec.notation for spec in self.specs)
        if self.loosely:
            first, newline, rest = text.partition("\n")
            text = labels.unfolded(first, self.specs) + newline + rest
            bare, opening = fields.next_bare(), labels.pasted_label(text.partition("\n")[0])
            named = opening and labels.field_labelled(opening.name, self.specs)
            text = f"\n{text}" if named and (named is bare or "\n" in text) else text
        self.lines = text.split("\n")
        hidden = masked(text)
        self.in_quotes = [hidden[end.start()] != "\n" for end in re.finditer("\n", text)]
        """For each line but the first, whether it starts inside a quotation."""
        below = filter(None, map(labels.plain_label, self.lines[1:]))
        self.prose_is_labelled = fields.prose is not None and any(map(self.is_prose, below))
        self.labels = [None, *map(self.label, range(1, len(self.lines)))]
        self.prose_at = max((at for at, label in enumerate(self.labels) if label and self.is_prose(label)), default=0)

    def read(self) -> None:
        first = next((number for number in range(1, len(self.lines)) if self.ends_the_head(number)), len(self.lines))
        read_inline("\n".join(self.lines[:first]), self.fields)
        current: Spec | None = self.fields.prose if self.fields.in_prose else None
        for number in range(first, len(self.lines)):
            current = self.read_line(number, current)
        for spec in self.specs if self.loosely else ():
            self.doubt_a_block(spec)

    def ends_the_head(self, number: int) -> bool:
        label = self.labels[number]
        if label is None:
            return False
        given = re.compile(rf"(?i)\s{re.escape(label.name)}=")
        return not any(given.search(line) for line in self.lines[: min(number, 20)])

    def label(self, number: int) -> Label | None:
        """The line's label, with a field's own name, if it names a field or nearly does."""
        fields, line = self.fields, self.lines[number]
        if self.in_quotes[number - 1]:
            return None
        plain = labels.plain_label(line)
        if plain and (spec := fields.spec(plain.name)) and spec.also_prose:
            return plain if self.prose_is_labelled else None
        if plain and (fields.open_ended or fields.spec(plain.name)):
            return plain
        pasted = labels.pasted_label(line) if self.loosely else None
        if pasted and (spec := labels.field_labelled(pasted.name, self.specs)):
            return Label(spec.name, pasted.value)
        return plain if plain and fields.typo(plain.name) else None

    def read_line(self, number: int, current: Spec | None) -> Spec | None:
        """Returns the field that the next line goes on with, if it has no label."""
        fields, line, label = self.fields, self.lines[number].strip(), self.labels[number]
        is_new = label and (not current or fields.open_ended or fields.wanted(label.name) or fields.typo(label.name))
        if label and is_new:
            if fields.prose and fields.in_prose and not self.leaves_the_prose(number, label):
                fields.go_on(fields.prose, line)
                return fields.prose
            spec = fields.field(label.name)
            fields.add(spec, self.value(spec, label.value))
            return spec
        if current and line and fields.prose and current.kind != "long" and self.prose_goes_on(number, current):
            current = fields.prose
        if current:
            fields.go_on(current, labels.BULLET.sub("", line) if current.many and current.kind == "long" else line)
        return current

    def value(self, spec: Spec, typed: str) -> str:
        in_quotes = re.fullmatch(r'"[^"]*"', typed) is not None
        value = typed[1:-1] if in_quotes else typed
        if in_quotes:
            self.fields.quoted.add(spec.name)
        if spec.kind == "person" and spec.many:
            return names.people_in(value, self.fields.known, quoted=in_quotes)
        return value

    def prose_goes_on(self, number: int, current: Spec) -> bool:
        """A short field that has its value takes one line. What follows is the prose, unless that has a label."""
        has_a_label = not self.fields.in_prose and self.prose_at > number
        return bool(self.fields.values[current.name][-1]) and not has_a_label

    def is_prose(self, label: Label) -> bool:
        return self.fields.spec(label.name) is self.fields.prose

    def leaves_the_prose(self, number: int, label: Label) -> bool:
        """Labels at the end of a message are fields. With more of a notice below them, they are the notice's own."""
        fields = self.fields
        spec, at_the_end = fields.spec(label.name), self.only_fields_below(number)
        doubt = f"Is {quoted(self.lines[number])} part of the text?"
        if spec is None:
            hint = did_you_mean(label.name, fields.specs)
            return at_the_end and fields.choose(doubt + hint, (fields.as_text, False))
        if spec.recipients:
            known = fields.known.is_recipient(label.value)
            if at_the_end and (known or spec.required):
                return True
            meant = [(in_field(spec, label.value), True)] if known else []
            return bool(known or at_the_end) and fields.choose(doubt, *meant, (fields.as_text, False))
        if at_the_end and spec.kind == "text" and not label.value.startswith('"'):
            overlong = sentences.outgrows(label.value, spec.words)
            return not overlong or fields.choose(doubt, (in_field(spec, label.value), True), (fields.as_text, False))
        return at_the_end

    def only_fields_below(self, number: int) -> bool:
        """From this line on. A paragraph with a label of its own may take any number of lines."""
        for below in range(number, len(self.lines)):
            label = self.labels[below]
            if label and (spec := self.fields.spec(label.name)) and spec.kind == "long" and not spec.is_prose:
                return True
            if self.lines[below].strip() and not (label and (self.fields.wanted(label.name) or below == number)):
                return False
        return True

    def doubt_a_block(self, spec: Spec) -> None:
        """A title that has swallowed a pasted block is asked about."""
        fields = self.fields
        if spec.kind != "text" or spec.many or spec.name in fields.quoted or not fields.values.get(spec.name):
            return
        value = fields.values[spec.name][0].strip()
        first, _, rest = value.partition("\n")
        below = [line for line in rest.split("\n") if line.strip()]
        if not any(map(labels.pasted_label, below)) and not (below and len(value.split()) > spec.words):
            return
        roomy = _first_unfilled_paragraph(self.specs, fields)
        moved = [(f"Put it under {roomy.label}", roomy)] if roomy else []
        doubt = f"No field is named for {quoted(below[0])}."
        if target := fields.choose(doubt, *moved, (f"It is part of the {spec.label.lower()}", None)):
            fields.values[spec.name] = [first]
            fields.add(target, rest.strip())


def _first_unfilled_paragraph(specs: Sequence[Spec], fields: FieldsSoFar) -> Spec | None:
    return next((spec for spec in specs if spec.kind == "long" and not spec.many and fields.wanted(spec.name)), None)
