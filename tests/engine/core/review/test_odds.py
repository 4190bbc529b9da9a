import math
from itertools import product

import pytest

from engine.core.review.odds import as_extreme, luck_words

CHANCES = [0.1, 0.5, 0.625, 0.9, 1, 0]


@pytest.mark.parametrize("successes", range(7))
def test_rarity_is_the_share_of_all_games_that_were_as_lucky(successes):
    good = successes >= sum(CHANCES)
    share = sum(
        math.prod(chance if won else 1 - chance for chance, won in zip(CHANCES, game, strict=True))
        for game in product((0, 1), repeat=len(CHANCES))
        if (sum(game) >= successes if good else sum(game) <= successes)
    )
    assert as_extreme(CHANCES, successes) == pytest.approx(share)


def test_only_rare_luck_is_remarked_on():
    assert luck_words("red", [0.5] * 5, 2, "roll") == "RED could expect 2.5 of 5 rolls to succeed, and had 2."
    assert luck_words("red", [0.5] * 5, 0, "roll").endswith("luck this bad comes in one game in 32.")
    assert luck_words("red", [1], 0, "roll").endswith("under one game in 1,000.")
