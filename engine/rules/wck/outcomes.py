"""What a result does to the counters (10.6, 10.7), which may be less than the table says."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.core.refusal import counted
from engine.rules.wck import tables
from engine.rules.wck.tables import Result


class Stake(NamedTuple):
    """What one side of a fight has to lose."""

    steps: int
    beaten: Literal["retreats", "aborts", "stays"] = "retreats"
    captive: bool = False
    """The table's last row makes prisoners of it (14.1.3)."""


class Outcome(NamedTuple):
    loser: Literal["attacker", "defender", ""] = ""
    steps: int = 0
    fate: Literal["retreats", "aborts", "stays", "eliminated", "captured"] = "stays"

    @property
    def won(self) -> bool:
        return self.loser == "defender"

    @property
    def destroyed(self) -> bool:
        return self.fate in ("eliminated", "captured")

    @property
    def rank(self) -> tuple[int, int]:
        """The better for the attacker, the higher."""
        way = 1 if self.won else -1
        return way * (bool(self.loser) + self.steps), way * (self.fate == "captured")

    def __str__(self) -> str:
        if not self.loser:
            return "no effect"
        if self.destroyed:
            return f"{self.loser} eliminated{' and taken prisoner' if self.fate == 'captured' else ''}"
        loss = [f"loses {counted(self.steps, 'step')}"] if self.steps else []
        return f"{self.loser} {' and '.join(loss if self.fate == 'stays' else [*loss, self.fate])}"


Chances = Mapping[Outcome, float]


@lru_cache(maxsize=4096)
def outcome(result: Result, attackers: Stake, defender: Stake) -> Outcome:
    lean, steps = tables.lean(result), tables.steps_lost(result)
    loser: Literal["attacker", "defender"] = "defender" if lean > 0 else "attacker"
    stake = defender if lean > 0 else attackers
    if not lean or not stake.steps or (not steps and stake.beaten == "stays"):
        return Outcome()
    if steps >= stake.steps:
        return Outcome(loser, stake.steps, "captured" if stake.captive and steps == tables.ALL_STEPS else "eliminated")
    return Outcome(loser, steps, stake.beaten)


def wins(chances: Chances) -> float:
    return sum(share for outcome, share in chances.items() if outcome.won)


def in_words(chances: Chances) -> str:
    """The best for the attacker first."""
    ranked = sorted(chances, key=lambda outcome: outcome.rank, reverse=True)
    return ", ".join(f"{chances[outcome]:.0%} {outcome}" for outcome in ranked)
