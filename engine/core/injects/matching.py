"""Knowing the rows of a list again when it is loaded anew, although their ids, times or words may have changed."""

import hashlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import count

from engine.core.injects.conditions import fold
from engine.core.injects.schedule import combined, key_of
from engine.core.injects.sheet import InjectSheet, ListedInject
from engine.core.likeness import how_alike, most_like

RENUMBERED = "The list was renumbered"
"""Starts the reason for holding a row whose past is in doubt."""
ALIKE = 85
"""How nearly two texts must agree, out of 100, for one to be the other reworded."""
_SCENARIO = "the scenario"
"""In place of a file's name, which has no spaces."""
_COMPARED = 300
"""Characters of each text."""


class _Likeness:
    """What an inject can be known by."""

    def __init__(self, inject: ListedInject, file: str) -> None:
        self.id = inject.id.lower()
        self.words = " ".join(" ".join([inject.title, inject.text, *inject.versions.values()]).casefold().split())
        self.to = fold(" ".join(inject.to))
        self.when, self.title, self.file = inject.when, inject.title, file


class _Pairing:
    """Each row with the earlier inject that it is, by their places."""

    def __init__(self, earlier: Sequence[ListedInject], rows: Sequence[ListedInject], source: str) -> None:
        self.old = [_Likeness(inject, inject.source or inject.file) for inject in earlier]
        self.new = [_Likeness(row, source) for row in rows]
        self.pairs: dict[int, int] = {}
        self.free = dict(enumerate(self.old))

    @property
    def unpaired(self) -> list[int]:
        return [place for place in range(len(self.new)) if place not in self.pairs]

    @property
    def moved(self) -> list[int]:
        """The earlier injects whose words now stand under another id."""
        return [old for new, old in self.pairs.items() if self.new[new].id not in ("", self.old[old].id)]

    def pair(self, likeness: Callable[[_Likeness], Hashable], among: Callable[[int], bool] = lambda _: True) -> None:
        """Pair those that are alike, in their order. An empty likeness matches nothing."""
        known: dict[Hashable, list[int]] = {}
        for place, old in self.free.items():
            if among(place):
                known.setdefault(likeness(old), []).append(place)
        for place in self.unpaired:
            if (alike := likeness(self.new[place])) and (places := known.get(alike)):
                self.pairs[place] = places.pop(0)
                del self.free[self.pairs[place]]


def merged(
    earlier: Sequence[ListedInject], rows: Sequence[ListedInject], source: str, settled: Mapping[str, str] | None = None
) -> tuple[list[ListedInject], list[ListedInject]]:
    """The rows with their ids, and the whole loaded list once they have updated it.

    A row is known again by its words before its id, so that loading twice never doubles it, nor does renumbering.
    `settled` says, by key, what has become of the injects that must not simply go again: `sent`, `skipped`, `held`.
    """
    pairing = _Pairing(earlier, rows, source)
    done = {place: settled[key] for place, old in enumerate(earlier) if settled and (key := key_of(old)) in settled}
    _pair_by_words(pairing)
    renumbered = any(not earlier[place].source for place in pairing.moved) or _reworded_elsewhere(pairing, done)
    if renumbered:
        pairing.pair(lambda row: row.words)
        pairing.pair(lambda row: row.id and (row.id, row.to, row.when))
    else:
        pairing.pair(lambda row: row.id)
    for likeness in (lambda row: row.title and (row.file, row.title, row.to), _time_and_recipient):
        pairing.pair(likeness, lambda place: bool(earlier[place].source))

    # What is left of this list, as against others that the game has loaded.
    ids, files = {row.id for row in pairing.new}, {pairing.old[place].file for place in pairing.pairs.values()}
    left = [place for place, old in pairing.free.items() if renumbered and (old.id in ids or old.file in files)]
    doubt = next((_may_be(earlier[place], done[place]) for place in left if place in done), "")
    named = _named(earlier, rows, pairing.pairs, source, doubt)
    kept = [
        _left_out(old) if place in left and place not in done else old
        for place, old in enumerate(earlier)
        if place in pairing.free and old.source != source and old.id.lower() not in ids
    ]
    return named, [*kept, *named]


def with_new_scenario(
    old: Sequence[InjectSheet], new: Sequence[InjectSheet], loaded: Sequence[ListedInject], settled: Mapping[str, str]
) -> list[ListedInject]:
    """The loaded list, once a scenario's injects have changed.

    A scenario cannot hold keys. So if its injects have been renumbered, the list gets copies that stand in for them.
    """
    earlier = [inject for inject in loaded if inject.file == _SCENARIO] or _as_listed(old)
    rows = _as_listed(new)
    named, _ = merged(earlier, rows, _SCENARIO, settled)
    differ = any(copy.key or copy.hold != row.hold for copy, row in zip(named, rows, strict=True))
    return [*(named if differ else ()), *(inject for inject in loaded if inject.file != _SCENARIO)]


def _as_listed(injects: Sequence[InjectSheet]) -> list[ListedInject]:
    return [ListedInject.model_validate(inject.model_dump() | {"file": _SCENARIO}) for inject in combined(injects, ())]


def _pair_by_words(pairing: _Pairing) -> None:
    pairing.pair(lambda row: (row.id, row.words, row.to, row.when))
    # Another list may repeat a few words of this one, under ids of its own.
    ids, words = {row.id for row in pairing.new}, {old.words for old in pairing.old}
    again = 2 * sum(row.words in words for row in pairing.new) > len(pairing.new)
    file = pairing.new[0].file if pairing.new else ""

    def of_this_list(place: int) -> bool:
        return again or pairing.old[place].id in ids or pairing.old[place].file == file

    pairing.pair(lambda row: (row.words, row.to, row.when))
    pairing.pair(lambda row: (row.id, row.words, row.to))
    pairing.pair(lambda row: (row.words, row.to), of_this_list)
    pairing.pair(lambda row: (row.id, row.words))


def _time_and_recipient(row: _Likeness) -> Hashable:
    return row.when and (row.file, row.when, row.to)


def _reworded_elsewhere(pairing: _Pairing, done: Mapping[int, str]) -> bool:
    """Whether a settled inject's id now has other words, while nearly its own stand under another."""
    unpaired = {row.id: row.words[:_COMPARED] for place in pairing.unpaired if (row := pairing.new[place]).id}
    for old in (old for place, old in pairing.free.items() if place in done and old.id in unpaired):
        words = old.words[:_COMPARED]
        if how_alike(words, unpaired[old.id]) < ALIKE and most_like(words, unpaired.values(), ALIKE) is not None:
            return True
    return False


def _may_be(old: ListedInject, fate: str) -> str:
    return f"{RENUMBERED}, and this may be the old inject {old.id} reworded, which was {fate}."


def _left_out(old: ListedInject) -> ListedInject:
    return old.model_copy(update={"hold": old.hold or f"{RENUMBERED}, and this row is no longer in it."})


def _named(
    earlier: Sequence[ListedInject], rows: Sequence[ListedInject], pairs: Mapping[int, int], source: str, doubt: str
) -> list[ListedInject]:
    """Each row with an id, and with the key under which the game knows it."""
    keys, ids = set(map(key_of, earlier)), {row.id.lower() for row in rows}
    taken = {*keys, *ids, *(old.id.lower() for old in earlier)}
    last = max((int(key[1:]) for key in taken if key[:1] == "l" and key[1:].isdecimal()), default=0)
    fresh = (f"L{number}" for number in count(last + 1))
    named = []
    for place, row in enumerate(rows):
        old = earlier[pairs[place]] if place in pairs else None
        name = row.id or (old.id if old and old.id.lower() not in ids else next(fresh))
        key = key_of(old) if old else name.lower()
        while not old and key in keys:
            key = "~" + hashlib.sha256(f"{key} {row.title} {row.text}".encode()).hexdigest()[:10]
        keys.add(key)
        # A doubt about its past stands until control settles it, however often the file is loaded.
        standing = old.hold if old and old.hold.startswith(f"{RENUMBERED}, and this may") else ""
        changes = {
            "id": name,
            "key": "" if key == name.lower() else key,
            "file" if row.id else "source": source,
            "hold": row.hold or (standing if old else doubt),
        }
        named.append(row.model_copy(update=changes))
    return named
