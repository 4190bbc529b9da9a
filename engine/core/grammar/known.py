"""What the reader is told of the game, so that it can tell a name from the words around it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass


@dataclass(frozen=True)
class Known:
    people: Collection[str] = ()
    """Their names, in `casefold`."""
    is_recipient: Callable[[str], bool] = lambda words: False
    """Whether some words name one side, several or all."""

    def is_person(self, name: str) -> bool:
        return name.removeprefix("@").casefold() in self.people
