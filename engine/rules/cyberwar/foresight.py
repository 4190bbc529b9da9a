"""Looking ahead: the next few rounds are played out roughly, with and without each contested server.

Each playout starts from a guess at the hidden board, drawn from what the side knows. It shows what counting cannot:
which servers cut a network in two, and which would be lost again at once. A set of nodes is an integer, a bit for each.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from random import Random

from engine.rules.cyberwar.network import NEIGHBOURS, NODES, SERVERS, base_of
from engine.rules.cyberwar.prospects import FINAL_SERVER, Prospects

GUESSES = 48
ROUNDS_AHEAD = 5
APPRAISAL, PLAYOUTS = 0.4, 1.2
"""The weights of the two. Playouts run low, since a server that is taken in them is often lost again."""

_BIT = {name: 1 << number for number, name in enumerate(NODES)}


def _bits(names: Iterable[str]) -> int:
    return reduce(or_, (_BIT[name] for name in names), 0)


def _tables(first: int) -> tuple[list[int], list[int]]:
    """For every set of one domain's nine nodes: what it touches, and what it touches by two links or more."""
    once, twice = [0], [0]
    for name in NODES[first : first + 9]:
        around = _bits(NEIGHBOURS[name])
        twice += [both | (one & around) for one, both in zip(once, twice, strict=True)]
        once += [one | around for one in once]
    return once, twice


_TOUCHED = [(first, *_tables(first)) for first in range(0, len(NODES), 9)]


def _fronts(bases: int, held: int) -> tuple[int, int, int]:
    """What is linked to the bases, what that touches, and what it touches twice."""
    linked, edge, touched, flanked = bases, bases, 0, 0
    while edge:
        for first, once, twice in _TOUCHED:
            if nodes := edge >> first & 511:
                flanked |= twice[nodes] | (touched & once[nodes])
                touched |= once[nodes]
        edge = touched & held & ~linked
        linked |= edge
    return linked, touched, flanked


class _Guess:
    """One possible board, and the dice for the rounds to come. All the rivals play as one."""

    def __init__(self, prospects: Prospects, luck: Random) -> None:
        draft = self.draft = prospects.draft
        self.spite, rounds = prospects.spite, min(ROUNDS_AHEAD, prospects.rounds_left)
        self.later = prospects.income - rounds
        self.base, self.their_bases = _BIT[draft.base], _bits(map(base_of, draft.seat.rivals))
        self.standing = _bits(name for name in SERVERS if not draft.sighting(name).denied)
        self.exploits = _bits(name for name in draft.held if not draft.owns(name))
        self.intruders = _bits(name for name, seen in draft.known.items() if {*seen.intruders} - {draft.side})
        self.hostile = _bits(name for name in SERVERS if luck.random() < prospects.hostile[name])
        self.dice = [[luck.getrandbits(len(NODES)) for _ in range(6)] for _ in range(rounds + 1)]
        self.known: dict[tuple[int, int], tuple[int, int, int]] = {}
        self.values: dict[tuple[int, int], float] = {}
        self.ours, self.theirs, _ = self._round(_bits(filter(draft.owns, SERVERS)), self.hostile, self.dice[0])

    def _front(self, bases: int, held: int) -> tuple[int, int, int]:
        if (bases, held) not in self.known:
            self.known[bases, held] = _fronts(bases, held)
        return self.known[bases, held]

    def _round(self, ours: int, theirs: int, dice: list[int]) -> tuple[int, int, float]:
        """Who owns what after it, and the lead in income before it.

        Of the nodes that a side touches, it takes half the empty ones, and of its enemy's a quarter, or 5 in 8 of those
        that it touches twice.
        """
        linked, touched, flanked = self._front(self.base, ours | self.exploits)
        their_linked, their_touched, their_flanked = self._front(self.their_bases, theirs | self.intruders)
        empty = self.standing & ~ours & ~theirs
        won = touched & dice[0] & (empty | (theirs & dice[1])) | (flanked & theirs & dice[2])
        lost = (their_touched & dice[3] & (empty | (ours & dice[4])) | (their_flanked & ours & dice[5])) & ~won
        return ours & ~lost | won, theirs & ~won | lost, linked.bit_count() - self.spite * their_linked.bit_count()

    def _value(self, ours: int, theirs: int) -> float:
        if (start := (ours, theirs)) not in self.values:
            total = lead = 0.0
            for dice in self.dice[1:]:
                ours, theirs, lead = self._round(ours, theirs, dice)
                total += lead
            servers = ours.bit_count() - self.spite * theirs.bit_count()
            self.values[start] = total + self.later * lead + FINAL_SERVER * servers
        return self.values[start]

    def swing(self, name: str) -> float:
        """How much better it is to end this round with the server than without it."""
        bit = _BIT[name]
        falls_to_them = bit if self.draft.owns(name) or self.hostile & bit else self.theirs & bit
        return self._value(self.ours | bit, self.theirs & ~bit) - self._value(
            self.ours & ~bit, self.theirs | falls_to_them
        )


def look_ahead(prospects: Prospects, luck: Random) -> None:
    """Revise what each contested server is worth."""
    guesses = [_Guess(prospects, luck) for _ in range(GUESSES)]
    for worths in (prospects.to_take, prospects.to_keep):
        for name in worths:
            if name in SERVERS and (worths is prospects.to_take or prospects.exposure(name) > 0.1):
                swing = sum(guess.swing(name) for guess in guesses) / GUESSES
                worths[name] = APPRAISAL * worths[name] + PLAYOUTS * max(0, swing)
