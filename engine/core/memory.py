"""Caches that are bounded by the memory that they hold, and not by a count. docs/limits.md gives the bounds."""

import gc
import sys
import threading
import weakref
from collections.abc import Callable, Hashable
from functools import singledispatch, wraps
from types import FunctionType, ModuleType
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTE = 1_000_000
_SAMPLE = 150
_AN_ENTRY = 400
"""Bytes that the cache itself spends on each thing."""


class Large:
    """Marks a thing that never changes and that many entries follow from, such as a scenario or a map.

    It is weighed only where it is itself kept, and the entries that follow from it do not keep it alive.
    """


_NOT_ITS_OWN = (type, ModuleType, FunctionType, Large)


@singledispatch
def own_size(thing: object) -> int:
    """In bytes, without what it refers to. A type whose content Python cannot see registers its own measure."""
    return sys.getsizeof(thing)


def weigh(*things: object) -> int:
    """About how many bytes they hold, with all that they refer to. A long collection is judged by a sample."""
    waiting, seen, total = [(thing, 1.0) for thing in things], set(map(id, things)), 0.0
    while waiting:
        thing, times = waiting.pop()
        total += own_size(thing) * times
        parts = gc.get_referents(thing)
        sample = parts[:: len(parts) // _SAMPLE | 1]  # an odd step meets a dictionary's keys and its values
        for part in sample:
            if id(part) not in seen and not isinstance(part, _NOT_ITS_OWN):
                seen.add(id(part))
                waiting.append((part, times * len(parts) / len(sample)))
    return round(total)


class Pool:
    """What was used last, up to a number of megabytes. Several threads may use it."""

    def __init__(self, megabytes: float) -> None:
        self._most = round(megabytes * MEGABYTE)
        # By the key's hash, so that a key as large as a board is hashed once and compared once.
        self._entries = LRUCache[int, tuple[Hashable, Any, int]](self._most, getsizeof=lambda entry: entry[2])
        self._lock = threading.Lock()

    @property
    def held(self) -> int:
        """In bytes."""
        return int(self._entries.currsize)

    def get(self, key: Hashable, default: Any = None) -> Any:
        slot = hash(key)
        try:
            with self._lock:
                entry = self._entries[slot]
        except KeyError:
            return default
        return entry[1] if entry[0] == key else default

    def keep(self, key: Hashable, value: T, size: int) -> T:
        """A thing larger than the whole pool is kept alone."""
        slot = hash(key)
        with self._lock:
            self._entries[slot] = key, value, min(size + _AN_ENTRY, self._most)
        return value

    def take(self, key: Hashable) -> Any:
        """It is no longer kept, so it is the caller's to change. None if it was not there."""
        with self._lock:
            entry = self._entries.pop(hash(key), None)
        return entry[1] if entry and entry[0] == key else None

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()

    def keeps(self, function: Callable[P, T]) -> Callable[P, T]:
        """Decorates a function whose result depends only on its arguments. Callers share the result."""

        @wraps(function)
        def remembering(*arguments: P.args, **named: P.kwargs) -> T:
            key = function, *[weakref.ref(one) if isinstance(one, Large) else one for one in arguments], *named.items()
            result: T = self.get(key, self)
            if result is self:
                result = function(*arguments, **named)
                self.keep(key, result, weigh(key, result))
            return result

        return remembering


SCENARIO_MEGABYTES = 90
"""For each host's scenarios and inject lists."""
WARM_GAME_MEGABYTES = 15
"""For each host's games that have just changed, and may soon again."""
GROUNDS = Pool(120)
"""Maps' grounds, drawn and ready to be copied. One takes about 10 MB."""
PACKED_GROUNDS = Pool(20)
"""More of them, compressed. Unpacking one is many times quicker than drawing it again."""
STAMPS = Pool(35)
"""The words, symbols and counters that are pasted on a ground."""
MAPS = Pool(80)
"""What is worked out once for each map: the atlas cut to it, and where its names go."""
POSITIONS = Pool(40)
"""What is worked out from one game as it stands."""


@MAPS.keeps
def shared(chart: T) -> T:
    """The one copy of this `Large` thing that the caches know."""
    return chart
