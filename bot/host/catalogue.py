"""The rule sets and painters that the host was given, each loaded when it is first needed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TypeAlias

from engine.core.cards import Picture
from engine.core.fields import pick
from engine.core.media.mock_ups import PAINTER as MOCK_UPS
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRules
from engine.core.touch import Layout

Painter: TypeAlias = Callable[..., bytes]
"""Takes a view, and the files by hash if the picture names any."""


class MissingRules(Refusal):
    """The rule set is not installed, or does not load."""


@dataclass(frozen=True)
class Kit:
    rules: Callable[[], AnyRules]
    painter: Callable[[], Painter]


class Catalogue:
    def __init__(self, kits: Mapping[str, Kit], plug_ins: Callable[[], Mapping[str, Kit | None]] = dict) -> None:
        """`plug_ins` gives other packages' kits, or None for a broken one. It is called only if `kits` will not do."""
        self._kits = kits
        self._plug_ins = plug_ins

    @property
    def names(self) -> list[str]:
        return [*self._kits, *(name for name, kit in self._plug_ins().items() if kit)]

    @property
    def all(self) -> list[AnyRules]:
        return [self.rules(name) for name in self.names]

    def named(self, word: str) -> AnyRules:
        """The rule set that someone typed."""
        known = word in self._kits or word in self._plug_ins()
        return self.rules(word if known else pick("The rules", word, self.names))

    def rules(self, name: str) -> AnyRules:
        return self._kit(name).rules()

    def paint(self, picture: Picture, files: Mapping[str, bytes]) -> bytes:
        painter: Painter
        if picture.painter == MOCK_UPS:
            painter = resolve_name("renderers.media:paint")  # only now, since Pillow would slow every command's start
        else:
            painter = self._kit(picture.painter).painter()
        return painter(picture.view, files) if picture.files else painter(picture.view)

    def lay_out(self, picture: Picture) -> Layout:
        """Where the spots of a board are."""
        spots = self.rules(picture.painter).spots
        laid_out: Layout = resolve_name(spots)(picture.view) if spots else Layout()
        return laid_out

    def _kit(self, name: str) -> Kit:
        if kit := self._kits.get(name) or self._plug_ins().get(name):
            return kit
        if name in self._plug_ins():
            raise MissingRules(f"The {name} rules are installed, but faulty. Ask the operator to run: whitecell doctor")
        remedy = "Nothing is lost: it goes on once the operator installs them, or upgrades."
        raise MissingRules(f"This game needs the {name} rules, which this White Cell lacks. {remedy}")
