"""Who has a page open. It is this process's own knowledge, and is never stored."""

from collections import Counter
from collections.abc import Callable


class Presence:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._pages: Counter[str] = Counter()
        self._changed = changed
        self.edition = 0
        """It goes up when a seat's first page comes, or its last one goes."""

    def __contains__(self, seat: object) -> bool:
        return isinstance(seat, str) and self._pages[seat] > 0

    def arrive(self, seat: str) -> None:
        """One of a seat's pages has connected. `seat` is as it is in the path."""
        self._pages[seat] += 1
        if self._pages[seat] == 1:
            self._tell()

    def leave(self, seat: str) -> None:
        self._pages[seat] -= 1
        if self._pages[seat] == 0:
            self._tell()

    def _tell(self) -> None:
        self.edition += 1
        self._changed()
