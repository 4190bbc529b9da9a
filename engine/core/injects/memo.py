"""What one command worked out about a game's injects, for the next to use if it still holds."""

import pickle
import weakref
from collections.abc import Callable
from copy import deepcopy
from typing import Any

from engine.core.injects.keys import Keys
from engine.core.injects.listed import InjectList
from engine.core.memory import POSITIONS
from engine.core.play import AnyPlay

_BYTES = 4_000
_BYTES_AN_INJECT = 10
_BYTES_IF_EDITED = 250


class Memo:
    """Each answer is kept with all that it follows from. So it is right after an undo, or another process's change."""

    def __init__(self, listed: InjectList, edits: dict[str, dict[str, Any]]) -> None:
        self._about = weakref.ref(listed)
        self._edits = deepcopy(edits) if edits else {}
        self.edited = listed.edited(self._edits) if edits else None
        """The list with control's edits, if there are any."""
        self._bits: dict[str, tuple[Keys, int]] = {}
        self._answers: dict[str, tuple[bytes, int]] = {}

    @classmethod
    def of(cls, play: AnyPlay, listed: InjectList) -> "Memo":
        key, edits = (cls.__name__, play.table.id, id(listed)), play.game.injects.edits
        memo: Memo | None = POSITIONS.get(key) if listed else None
        if memo is None or memo._about() is not listed or memo._edits != edits:
            memo = cls(listed, edits)
            if listed:
                POSITIONS.keep(key, memo, _BYTES + len(listed) * (_BYTES_IF_EDITED if edits else _BYTES_AN_INJECT))
        return memo

    def bits(self, listed: InjectList, name: str, keys: Keys) -> int:
        """The injects with these keys. Only the keys that differ from last time are looked up."""
        if not keys:
            return 0
        before, bits = self._bits.get(name) or (Keys(), 0)
        if changed := keys.differences(before):
            bits ^= listed.bits_of(changed)
            self._bits[name] = keys.twin(), bits
        return bits

    def worked_out(self, name: str, grounds: object, work: Callable[[], int]) -> int:
        """A pickle is far quicker and smaller than a deep copy, but equal things do not always pickle alike."""
        known, as_they_are = self._answers.get(name), pickle.dumps(grounds)
        if known is None or (known[0] != as_they_are and pickle.loads(known[0]) != grounds):  # noqa: S301
            known = self._answers[name] = as_they_are, work()
        return known[1]
