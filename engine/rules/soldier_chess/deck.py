"""The deck of 52 cards (1.5). A card is a number: 0 is the 2 of clubs, 1 the 2 of diamonds, 51 the ace of spades."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

FULL_DECK = tuple(range(52))
SUITS = "♣♦♥♠"
_FACES = {11: "J", 12: "Q", 13: "K", 14: "A"}


def value_of(card: int) -> int:
    return card // 4 + 2


def suit_of(card: int) -> str:
    return SUITS[card % 4]


def face_of(card: int) -> str:
    return f"{_FACES.get(value_of(card), value_of(card))}{suit_of(card)}"


def chance_to_win(lead: int, deck: Sequence[int]) -> float:
    """The exact chance that an attacker who is `lead` ahead before the cards wins, with these cards left."""
    return _chances(tuple(deck) or FULL_DECK)[max(-13, min(13, lead))]


@lru_cache(maxsize=64)
def _chances(deck: tuple[int, ...]) -> dict[int, float]:
    first = Counter(map(value_of, deck))
    reshuffles = len(deck) == 1
    second = Counter(map(value_of, FULL_DECK)) if reshuffles else first
    margins: Counter[int] = Counter()
    for attacker, held in first.items():
        for defender, left in second.items():
            margins[attacker - defender] += held * (left - (attacker == defender and not reshuffles))
    total = margins.total()
    return {lead: sum(ways for margin, ways in margins.items() if lead + margin > 0) / total for lead in range(-13, 14)}
