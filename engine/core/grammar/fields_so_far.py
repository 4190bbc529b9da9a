"""One reading of a command, as far as it has got."""

from collections.abc import Sequence
from typing import TypeVar

from engine.core.fields import Spec, Values, unknown_field
from engine.core.grammar.known import Known
from engine.core.refusal import Refusal, closest

_TYPO = 80
_MOST_DOUBTS = 8
T = TypeVar("T")


class FieldsSoFar:
    """At each doubt it takes the option that `choices` gives, or else the first, and notes the ways not taken."""

    def __init__(self, specs: Sequence[Spec], open_ended: bool, known: Known, choices: Sequence[int]) -> None:
        self.specs = {spec.name: spec for spec in specs}
        self.open_ended = open_ended
        self.known = known
        self.prose = next((spec for spec in specs if spec.is_prose), None)
        self.values: Values = {}
        self.quoted: set[str] = set()
        """The fields whose values stood in quotation marks, which leave no doubt."""
        self.left_out: set[str] = set()
        """The bare fields that a word has gone past."""
        self.doubts: list[str] = []
        self.labels: list[str] = []
        self.not_taken: list[list[int]] = []
        self._choices = list(choices)

    def choose(self, doubt: str, *options: tuple[str, T]) -> T:
        """Each option is a label for its button, and what to go on with."""
        depth = len(self.doubts)
        if depth == _MOST_DOUBTS:
            raise Refusal("I cannot tell the text from its fields. Put the text last, in quotation marks.")
        if depth == len(self._choices):
            self.not_taken += [[*self._choices, other] for other in range(1, len(options))]
            self._choices.append(0)
        label, chosen = options[self._choices[depth]]
        self.doubts.append(doubt)
        self.labels.append(label)
        return chosen

    def spec(self, name: str) -> Spec | None:
        name = name.lower().replace("_", "-")
        repeated = self.specs.get(name.removesuffix("s"))
        return self.specs.get(name) or (repeated if repeated and repeated.many else None)

    def wanted(self, name: str) -> bool:
        spec = self.spec(name)
        return spec is not None and (spec.many or spec.name not in self.values)

    def typo(self, name: str) -> bool:
        known = [spec.name for spec in self.specs.values() if not spec.also_prose]
        return self.spec(name) is None and closest(name, known, _TYPO) is not None

    def field(self, name: str) -> Spec:
        spec = self.spec(name)
        if spec is None and self.open_ended:
            spec = Spec(name=name.lower().replace("_", "-"), label=name)
        if spec is None:
            raise unknown_field(name, [known for known in self.specs if known != "game"])
        if spec.name in self.values and not spec.many:
            raise Refusal(f"{spec.name} is given twice. Give it once.")
        return spec

    def next_bare(self) -> Spec | None:
        bare = (spec for spec in self.specs.values() if spec.bare and spec.name not in self.left_out)
        return next((spec for spec in bare if self.wanted(spec.name)), None)

    def unaddressed(self) -> Spec | None:
        """The field for recipients, if the verb has one and it is still to be given."""
        return next((spec for spec in self.specs.values() if spec.recipients and self.wanted(spec.name)), None)

    @property
    def as_text(self) -> str:
        """The label for the reading in which something like a field is only words."""
        to = self.unaddressed()
        return "Part of the text, for everyone" if to and not to.required else "Part of the text"

    @property
    def in_prose(self) -> bool:
        return self.prose is not None and self.prose.name in self.values

    def add(self, spec: Spec, value: str) -> None:
        self.values.setdefault(spec.name, []).append(value)

    def go_on(self, spec: Spec, more: str, joint: str = "\n") -> None:
        """Add to a field's last value."""
        texts = self.values.setdefault(spec.name, [""])
        texts[-1] = f"{texts[-1]}{joint if texts[-1] else ''}{more}"
