"""Games as this process last committed them, so that a busy game is not read again for each command.

A game is taken out to be changed, and only its commit puts it back. So a refusal, which may have changed half of it,
has nothing to undo. The ledger checks its sequence number against the store's, in case another process has played on.
"""

from collections import deque
from dataclasses import dataclass
from typing import Any

from engine.core.addresses import Addresses
from engine.core.memory import WARM_GAME_MEGABYTES, Pool
from engine.core.play import AnyPlay
from engine.core.ruleset import AnyRules
from engine.core.table import Table

_BUSY_WITHIN = 100
"""Commits. A game that changes less often would be pushed out before its next command."""
_BYTES_A_TABLE = 20_000
_BYTES_A_PERSON = 2_000
_BYTES_A_CARD = 6_000
_BYTES_A_CHARACTER_OF_STATE = 10


@dataclass
class Standing:
    """A game as it is stored, decoded."""

    rules: AnyRules
    table: Table
    state: Any
    options: Any
    sequence: int
    directory: list[str] | None = None
    addresses: Addresses | None = None
    """Both are known if this process committed it."""


def may_stay_warm(play: AnyPlay) -> bool:
    """An ending or an undo pieces a game together from others, whose parts it may then share."""
    return play.rules.stays_warm and play.game.stage == "running" and not (play.undid or play.table.purged)


class WarmGames:
    def __init__(self) -> None:
        self._pool = Pool(WARM_GAME_MEGABYTES)
        self._latest = deque[str](maxlen=_BUSY_WITHIN)

    def keep(self, game: Standing, state_length: int) -> None:
        """Only a busy game is kept. Its size is judged, since weighing it would take longer than reading it again."""
        table, is_busy = game.table, game.table.id in self._latest
        self._latest.append(table.id)
        if not is_busy:
            return
        cards = len(table.live_cards) + len(table.game.injects.answers.owed)
        size = _BYTES_A_TABLE * (1 + len(table.earlier)) + _BYTES_A_PERSON * len(table.people) + _BYTES_A_CARD * cards
        self._pool.keep(table.id, game, size + _BYTES_A_CHARACTER_OF_STATE * state_length)

    def take(self, table_id: str) -> Standing | None:
        game: Standing | None = self._pool.take(table_id)
        return game
