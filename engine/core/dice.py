"""Dice that can be checked afterwards: each is a function of the game's seed, its stream and its number."""

import hashlib
import hmac
from itertools import count

from pydantic import BaseModel

PUBLIC = "public"
_RANGE = 2**64


def keyed(seed: str, message: str) -> bytes:
    return hmac.digest(seed.encode(), message.encode(), "sha256")


def die(seed: str, stream: str, number: int, sides: int) -> int:
    """Die `number` (from 1) of a stream. A value in the tail that would favour low faces is drawn again."""
    draws = (int.from_bytes(keyed(seed, f"v1:{stream}:{number}:{attempt}")[:8]) for attempt in count())
    return next(value for value in draws if value < _RANGE - _RANGE % sides) % sides + 1


class Dice(BaseModel):
    seed: str
    chosen: bool = False
    """Someone picked the seed, as scripts may, so the rolls prove nothing."""
    thrown: dict[str, int] = {}
    """Dice used in each stream. These never go back, not even on undo."""

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.seed.encode()).hexdigest()

    def throw(self, stream: str, sides: int) -> tuple[int, int]:
        """The next die of a stream: its number and its face."""
        number = self.thrown[stream] = self.thrown.get(stream, 0) + 1
        return number, die(self.seed, stream, number, sides)
