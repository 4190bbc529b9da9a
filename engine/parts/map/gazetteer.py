"""Finding a position: a scenario's place, a reference, degrees, or a name in the atlas."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from engine.core.scenario import Fault
from engine.parts.map.degrees import Degrees, PositionError
from engine.parts.map.grid import NOWHERE, Grid, OffTheMap, Point, coordinates
from engine.parts.names import did_you_mean, fold

NO_POSITION = ("", "nowhere")
_ONLY_LARGE = "Its towns have 15,000 people or more. For a smaller place give degrees, as in 59.4N 28.2E."


class Named(Protocol):
    name: str
    at: str
    aliases: list[str]


def on_earth(text: str) -> tuple[Degrees, str]:
    """A position with no map to go by, and its full name if it has one."""
    if where := coordinates(text):
        return where, ""
    from engine.parts.map.atlas import search

    if entry := search.find(text):
        return entry.at, search.in_full(entry)
    raise not_in_the_atlas(text)


def not_in_the_atlas(text: str) -> PositionError:
    from engine.parts.map.atlas import search

    like = search.closest(text)
    hint = f"Did you mean “{like}”?" if like else _ONLY_LARGE
    return PositionError(f"The atlas has no country, town or sea called “{text[:80]}”. {hint}")


class Gazetteer:
    """Finds positions on one map. `marked` are its layers' named things. A `cropped` one finds those off it too."""

    def __init__(
        self,
        grid: Grid,
        places: Sequence[Named],
        marked: Mapping[str, Point] | None = None,
        *,
        atlas: bool = False,
        cropped: bool = False,
    ) -> None:
        self.grid, self.atlas, self.cropped = grid, atlas, cropped
        self._places = {fold(name): place for place in places for name in (*place.aliases, place.name)}
        self._marked = {fold(name): (name, point) for name, point in (marked or {}).items()}
        self.find = lru_cache(maxsize=1024)(self._find)

    def _find(self, position: str) -> Point:
        place = self._places.get(fold(position))
        point = self.unlisted(place.at if place else position)
        if point is None:
            names = [*(place.name for place in self._places.values()), *(name for name, _ in self._marked.values())]
            hint = did_you_mean(position, dict.fromkeys([*names, *self.like(position)]))
            hint = hint or f" {_ONLY_LARGE}" * self.atlas
            kinds = "a town of the atlas" if self.atlas else "a grid reference"
            raise PositionError(f"“{position}” is neither a place on the map nor {kinds}.{hint}")
        return point

    def stand(self, position: str) -> Point:
        """Where a token is, which may be nowhere."""
        return NOWHERE if fold(position) in NO_POSITION and fold(position) not in self._places else self.find(position)

    def unlisted(self, text: str) -> Point | None:
        """Any position but one of the scenario's own places. None if it is nothing that the map knows."""
        if fold(text) in self._marked:
            return self._marked[fold(text)][1]
        try:
            return self.on_the_map(text)
        except OffTheMap as error:
            if self.cropped and error.point:
                return error.point
            raise

    def on_the_map(self, text: str) -> Point | None:
        """A reference, degrees, or a name in the atlas."""
        if (point := self.grid.point(text)) or not self.atlas:
            return point
        from engine.parts.map.atlas import search

        entry = search.find(text, self.grid)
        if entry and (point := search.point_of(entry, self.grid)) is None:
            raise self.grid.off_the_map(search.in_full(entry), self.grid.place(entry.at))
        return point

    def like(self, text: str) -> list[str]:
        """The name in the atlas, if any, that this may be a slip for."""
        if not self.atlas:
            return []
        from engine.parts.map.atlas import search

        return list(filter(None, [search.closest(text, self.grid)]))

    def faults(
        self, positions: Iterable[tuple[tuple[str | int, ...], str]], *, tokens: bool = False
    ) -> Iterator[Fault]:
        for keys, position in positions:
            try:
                (self.stand if tokens else self.find)(position)
            except PositionError as error:
                yield keys, str(error)
