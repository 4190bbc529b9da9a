"""The rule sets and painters that the host was given, each loaded when it is first needed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from engine.core.cards import Picture
from engine.core.fields import pick
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRules

Painter: TypeAlias = Callable[..., bytes]
"""Takes a view, and the files by hash if the picture names any."""


@dataclass(frozen=True)
class Kit:
    rules: Callable[[], AnyRules]
    painter: Callable[[], Painter]


class Catalogue:
    def __init__(self, kits: Mapping[str, Kit]) -> None:
        self._kits = kits

    @property
    def names(self) -> list[str]:
        return list(self._kits)

    def named(self, word: str) -> AnyRules:
        """The rule set that someone typed."""
        return self._kits[pick("The rules", word, self.names)].rules()

    def rules(self, name: str) -> AnyRules:
        if name not in self._kits:
            raise Refusal(f"This game needs the {name} rules, which this White Cell lacks. Its operator must upgrade.")
        return self._kits[name].rules()

    def paint(self, picture: Picture, files: Mapping[str, bytes]) -> bytes:
        painter = self._kits[picture.painter].painter()
        return painter(picture.view, files) if picture.files else painter(picture.view)
