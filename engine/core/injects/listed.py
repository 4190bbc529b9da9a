"""A game's injects, indexed once, so that no command has to go through them all.

The injects are ranked by when they are due, and any set of them is one number with a bit for each rank.
"""

import heapq
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate, islice
from operator import or_
from typing import Any, NamedTuple, Self, TypeVar, overload

from engine.core.injects.conditions import AN_INJECT, clauses_of, fold
from engine.core.injects.moments import Moment
from engine.core.injects.sheet import InjectSheet
from engine.core.memory import Large

K = TypeVar("K", bound=Hashable)

_BYTES_A_ROW = 700
_UNTIMED = 100_000
"""Ranks those with no time after every turn."""


class Row(NamedTuple):
    """Rows sort by rank."""

    turn: int
    step: int
    after: int
    place: int
    """In the list."""
    key: str
    inject: InjectSheet
    address: Hashable
    """The same for injects that the same recipients can or cannot be sent, and that challenge the same sides."""

    @classmethod
    def of(cls, place: int, inject: InjectSheet) -> Self:
        turn, step, after = inject.moment or (_UNTIMED, 0, 0)
        versions = tuple((name, bool(text)) for name, text in inject.versions.items()) if inject.versions else ()
        address = tuple(inject.to), versions, bool(inject.text or inject.title), inject.against, inject.is_challenge
        return cls(turn or 0, step or 0, after, place, inject.known_as, inject, address)

    @property
    def moment(self) -> Moment:
        """One that has only a condition can go from the start."""
        return Moment() if self.turn == _UNTIMED else Moment(self.turn or None, self.step or None, self.after)


class InjectList(Sequence[InjectSheet], Large):
    """It never changes, and games share it."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self.by_key = {row.key: row.inject for row in rows}
        self.ranked = sorted(rows)
        self.ranks = {row.key: rank for rank, row in enumerate(self.ranked)}
        self.by_address = self._grouped(row.address for row in self.ranked)
        self.by_picture = self._grouped(row.inject.picture for row in self.ranked)
        self.by_condition = self._grouped(row.inject.condition for row in self.ranked)
        self.everything = (1 << len(rows)) - 1
        self.untimed = self.bits_between((_UNTIMED,), (_UNTIMED + 1,))
        self.conditional = self.everything & ~self.by_condition.get("", 0)
        self.by_hand = self.bits_of(
            row.key for row in rows if row.inject.hold or not (row.inject.when or row.inject.condition)
        )

    @classmethod
    def of(cls, injects: Iterable[InjectSheet]) -> "InjectList":
        if isinstance(injects, InjectList):
            return injects
        rows = [Row.of(place, inject) for place, inject in enumerate(injects)]
        return cls(rows) if rows else _EMPTY

    def edited(self, edits: Mapping[str, Mapping[str, Any]]) -> "InjectList":
        return InjectList(
            [
                Row.of(row.place, row.inject.model_copy(update=edits[row.key])) if row.key in edits else row
                for row in self._rows
            ]
        )

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, place: int) -> InjectSheet: ...
    @overload
    def __getitem__(self, place: slice) -> list[InjectSheet]: ...
    def __getitem__(self, place: int | slice) -> InjectSheet | list[InjectSheet]:
        return [row.inject for row in self._rows[place]] if isinstance(place, slice) else self._rows[place].inject

    def __iter__(self) -> Iterator[InjectSheet]:
        return (row.inject for row in self._rows)

    def _grouped(self, labels: Iterable[K]) -> dict[K, int]:
        groups = defaultdict[K, int](int)
        for rank, label in enumerate(labels):
            groups[label] |= 1 << rank
        return dict(groups)

    def bits_of(self, keys: Iterable[str]) -> int:
        return sum(1 << self.ranks[key] for key in keys if key in self.ranks)

    def bits_between(self, earliest: tuple[int, ...], end: tuple[int, ...]) -> int:
        """Those from one turn, step and offset up to another. A step or an offset can be left out."""
        return (1 << bisect_left(self.ranked, end)) - (1 << bisect_left(self.ranked, earliest))

    def bits_from(self, anchor: str) -> int:
        """Those that count from the instant of this name."""
        turn, step = map(int, anchor.split("."))
        return self.bits_between((turn, step), (turn, step + 1)) | (0 if turn else self.untimed)

    def first(self, bits: int) -> Row:
        return self.ranked[(bits & -bits).bit_length() - 1]

    def rows(self, bits: int) -> Iterator[Row]:
        """By rank."""
        digits, rank = f"{bits:b}"[::-1], -1
        while (rank := digits.find("1", rank + 1)) >= 0:
            yield self.ranked[rank]

    def runs(self, bits: int) -> Iterator[tuple[Row, int]]:
        """Split by the turn and step that they count from, each with its first."""
        while bits:
            row = self.first(bits)
            run = bits & self.bits_between((row.turn, row.step), (row.turn, row.step + 1))
            yield row, run
            bits ^= run

    @property
    def size_of_index(self) -> int:
        """In bytes, roughly."""
        groups = len(self.by_address) + len(self.by_picture) + len(self.by_condition)
        return len(self) * (_BYTES_A_ROW + groups // 8)

    def prepare(self) -> None:
        """Make now what would otherwise be made by the first command that needs it."""
        _ = self.by_id, self.objective_cells, self.conditional and self.follow_ups

    @cached_property
    def by_id(self) -> dict[str, InjectSheet]:
        return {inject.id.lower(): inject for inject in self}

    @cached_property
    def by_fact(self) -> dict[str, InjectSheet]:
        """By the name under which a condition tests it."""
        return {fold(f"{AN_INJECT}{inject.id}"): inject for inject in self}

    @cached_property
    def follow_ups(self) -> tuple[int, int]:
        """Those that have no time and ask only what became of other injects; and those others."""
        following = followed = 0
        for condition, alike in self.by_condition.items():
            earlier = [self._perhaps_meant(clause.name) for clause in clauses_of(condition)] if condition else [0]
            if all(earlier):
                following, followed = following | alike, reduce(or_, earlier, followed)
        return following & self.untimed, followed

    def _perhaps_meant(self, name: str) -> int:
        """A side may follow the inject's name."""
        starts = accumulate(name.split(), "{} {}".format)
        return self.bits_of({self.by_fact[start].known_as for start in starts if start in self.by_fact})

    @cached_property
    def objective_cells(self) -> list[str]:
        return list(dict.fromkeys(cell for inject in self for cell in inject.objective))


_EMPTY = InjectList([])


@dataclass(frozen=True)
class Batch:
    """Some of a list's injects. Asking whether a key is `in` it, or how many it has, costs next to nothing."""

    listed: InjectList
    bits: int

    def __contains__(self, key: str) -> bool:
        return key in self.listed.ranks and bool(self.bits >> self.listed.ranks[key] & 1)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __iter__(self) -> Iterator[InjectSheet]:
        """In the list's order."""
        return iter(self.first(len(self)))

    def first(self, most: int) -> list[InjectSheet]:
        """In the list's order."""
        return [row.inject for row in heapq.nsmallest(most, self.listed.rows(self.bits), key=lambda row: row.place)]

    def by_offset(self, most: int) -> list[InjectSheet]:
        """The first by their offsets alone, whichever turn or step each counts from."""
        rows = (row for _, run in self.listed.runs(self.bits) for row in islice(self.listed.rows(run), most))
        return [row.inject for row in heapq.nsmallest(most, rows, key=lambda row: (row.after, row.place))]

    def longest_offset(self) -> int:
        return max(self.listed.ranked[run.bit_length() - 1].after for _, run in self.listed.runs(self.bits))
