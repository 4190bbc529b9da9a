"""Sets of injects' keys. They are stored with every command, so they must stay small however long the list is."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

from pydantic import BaseModel, Field, model_validator

_NUMBERED = re.compile(r"(.*?)([0-9]{1,9})([^0-9]*)", re.DOTALL)
_DIGIT = "\0"
"""Stands for each digit of the number in a pattern."""


def _split(key: str) -> tuple[str, int] | None:
    """`inj-007` is number 7 of the pattern `inj-` and three digits."""
    found = None if _DIGIT in key else _NUMBERED.fullmatch(key)
    return (f"{found[1]}{_DIGIT * len(found[2])}{found[3]}", int(found[2])) if found else None


def _spelled_out(pattern: str, bounds: list[int]) -> Iterator[str]:
    before, digits, after = pattern.partition(_DIGIT)[0], pattern.count(_DIGIT), pattern.rpartition(_DIGIT)[2]
    for first, end in zip(bounds[::2], bounds[1::2], strict=True):
        yield from (f"{before}{number:0{digits}}{after}" for number in range(first, end))


class Keys(BaseModel):
    """Injects are numbered, and go more or less in order. So the keys are kept as runs of numbers."""

    runs: dict[str, list[int]] = Field(default_factory=dict)
    """For each pattern: where its first run starts, where the gap after it starts, and so on."""
    others: list[str] = Field(default_factory=list)
    """The keys that have no number."""

    @model_validator(mode="before")
    @classmethod
    def _from_a_list(cls, stored: Any) -> Any:
        """As release 0.1.0 stored them."""
        return vars(cls.of(stored)) if isinstance(stored, list) else stored

    @classmethod
    def of(cls, keys: Iterable[str]) -> Self:
        found = cls()
        for key in keys:
            found.add(key)
        return found

    def __contains__(self, key: str) -> bool:
        if not (parts := _split(key)):
            return key in self.others
        return bisect_right(self.runs.get(parts[0], ()), parts[1]) % 2 == 1

    def __bool__(self) -> bool:
        return bool(self.runs or self.others)

    def each(self) -> list[str]:
        return self.differences(Keys())

    def differences(self, other: "Keys") -> list[str]:
        """The keys that are in only one of the two. It costs little if they are few."""
        found = list(set(self.others) ^ set(other.others)) if self.others != other.others else []
        for pattern in self.runs.keys() | other.runs.keys() if self.runs != other.runs else ():
            found += _spelled_out(pattern, sorted({*self.runs.get(pattern, ())} ^ {*other.runs.get(pattern, ())}))
        return found

    def add(self, key: str) -> None:
        if key not in self:
            self._flip(key)

    def discard(self, key: str) -> None:
        if key in self:
            self._flip(key)

    def _flip(self, key: str) -> None:
        if not (parts := _split(key)):
            self.others = sorted(set(self.others) ^ {key})
            return
        pattern, number = parts
        bounds = self.runs.setdefault(pattern, [])
        for bound in (number, number + 1):
            place = bisect_left(bounds, bound)
            if bounds[place : place + 1] == [bound]:
                del bounds[place]
            else:
                bounds.insert(place, bound)
        if not bounds:
            del self.runs[pattern]

    def twin(self) -> "Keys":
        return Keys(runs=self.runs, others=self.others)


class Remarks(BaseModel):
    """A few words on each of some injects. Many have the same words, so the keys are kept under those."""

    by_words: dict[str, Keys] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _from_a_mapping(cls, stored: Any) -> Any:
        """As release 0.1.0 stored them: the words, by key."""
        if not (isinstance(stored, Mapping) and any(isinstance(words, str) for words in stored.values())):
            return stored
        by_words: dict[str, list[str]] = {}
        for key, words in stored.items():
            by_words.setdefault(words, []).append(key)
        return {"by_words": by_words}

    def get(self, key: str) -> str:
        return next((words for words, keys in self.by_words.items() if key in keys), "")

    def __contains__(self, key: str) -> bool:
        return bool(self.get(key))

    def __setitem__(self, key: str, words: str) -> None:
        self.pop(key)
        if words not in self.by_words:
            self.by_words[words] = Keys()
        self.by_words[words].add(key)

    def pop(self, key: str) -> str:
        if words := self.get(key):
            self.by_words[words].discard(key)
            if not self.by_words[words]:
                del self.by_words[words]
        return words
