"""How lucky a side was, given the chance of each thing that it tried."""

from collections.abc import Sequence

from engine.core.refusal import counted

NOTABLE = 0.1
RAREST = 1000


def as_extreme(chances: Sequence[float], successes: int) -> float:
    """The exact chance of this many successes or more, or if that is below the expected, of this many or fewer."""
    spread = [1.0]
    for chance in chances:
        spread = [missed * (1 - chance) + hit * chance for missed, hit in zip([*spread, 0], [0, *spread], strict=True)]
    return sum(spread[successes:] if successes >= sum(chances) else spread[: successes + 1])


def luck_words(side: str, chances: Sequence[float], successes: int) -> str:
    expected, rarity = sum(chances), as_extreme(chances, successes)
    words = (
        f"{side.upper()} could expect {expected:.1f} of {counted(len(chances), 'roll')} to succeed, and had {successes}"
    )
    if rarity > NOTABLE:
        return f"{words}."
    often = f"one game in {round(1 / rarity)}" if rarity * RAREST >= 1 else f"under one game in {RAREST:,}"
    return f"{words}: luck this {'good' if successes > expected else 'bad'} comes in {often}."
