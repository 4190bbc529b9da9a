"""A form that opens with saved values sends only what its user changed, and never overwrites a change unseen.

Each field has three versions: what was saved when the form opened, what the form sent, and what is saved now.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.core.fields import Spec, Values, convert, items_of
from engine.core.forms import Form
from engine.core.parser import plain
from engine.core.refusal import Refusal


@dataclass(frozen=True)
class Clash:
    """A field that two people changed differently."""

    spec: Spec
    mine: list[str]
    theirs: list[str]


class NeedsChoosing(Refusal):
    """The form's user must choose between their own text and the one that was saved meanwhile."""

    def __init__(self, clashes: Sequence[Clash]) -> None:
        super().__init__(f"{clashes[0].spec.label} was changed while your form was open.")
        self.clashes = clashes


class NothingToSave(Refusal):
    """All is well: each change in the form is saved already, or was given up for someone else's."""

    def __init__(self) -> None:
        super().__init__("There is nothing more to save.")


@dataclass
class Merged:
    values: Values
    """For the verb. A field that is to stay as it is has no entry, unless it is required."""
    emptied: list[Spec] = field(default_factory=list)
    """Menus and numbers that were cleared, and have no default. An empty value cannot say that to a verb."""
    moot: bool = False
    """The user made changes, and each is saved already or was given up."""


def merge(form: Form, sent: Values, saved_now: Values) -> Merged:
    """What to carry out, or `NeedsChoosing`."""
    merged, clashes = Merged(dict(sent)), []
    settled, changes = [], []
    for spec in form.fields:
        name = spec.name
        if name not in form.saved:
            changes += [name] if is_written(form, spec, sent) else []
            continue
        before = form.saved[name]
        mine, theirs = sent.get(name, before), saved_now.get(name, before)
        overtaken = not alike(spec, theirs, before)
        # A suggestion that was left alone gives way to what someone chose.
        untouched = alike(spec, mine, before) or (overtaken and not is_written(form, spec, sent))
        decision = form.decided.get(name)
        decided = decision if decision and alike(spec, decision.theirs, theirs) else None
        if untouched or alike(spec, mine, theirs) or (decided and not decided.keep_mine):
            settled += [] if untouched else [name]
            merged.values.pop(name, None)
            if spec.required:
                merged.values[name] = theirs
        elif overtaken and not decided:
            clashes.append(Clash(spec, mine, theirs))
        else:
            changes.append(name)
            if is_blank(mine) and spec.kind not in ("text", "long"):
                merged.values[name] = [spec.default]
                merged.emptied += [] if spec.default else [spec]
    if clashes:
        raise NeedsChoosing(clashes)
    merged.moot = bool(settled) and not changes
    return merged


def is_written(form: Form, spec: Spec, values: Values) -> bool:
    """Whether the field holds something of its user's own, rather than what was saved or suggested."""
    start = form.suggested.get(spec.name, form.saved.get(spec.name, []))
    return spec.name in values and not alike(spec, values[spec.name], start)


def written(form: Form, values: Values) -> Values:
    return {spec.name: values[spec.name] for spec in form.fields if is_written(form, spec, values)}


def is_blank(texts: Sequence[str]) -> bool:
    return not "".join(texts).strip()


def alike(spec: Spec, one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether two values of a field differ by no more than a trip through a form can do to them."""
    if _meaning(spec, one) == _meaning(spec, other):
        return True
    # A browser's one-line box drops a line break, and puts no space in its place.
    one_line = spec.kind == "text" and not spec.many
    return one_line and _meaning(spec, _unbroken(one)) == _meaning(spec, _unbroken(other))


def _unbroken(texts: Sequence[str]) -> list[str]:
    return [plain(text).replace("\n", "") for text in texts]


def _meaning(spec: Spec, texts: Sequence[str]) -> object:
    items = [item for text in texts for item in items_of(spec, plain(text))]
    if spec.choices:  # a menu gives its picks back in its own order
        return {item.casefold().removeprefix("+") for item in items}
    if spec.kind == "long":
        return [line.rstrip() for item in items for line in item.split("\n")]
    try:
        return convert([spec], {spec.name: items}).get(spec.attribute, "")
    except Refusal:
        return items
