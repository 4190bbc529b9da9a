"""The board: six domains of a base and eight servers, named by initial and number. `R0` is RED's base."""

from collections.abc import Container, Iterator
from itertools import combinations

DOMAINS = ("red", "purple", "blue", "green", "yellow", "orange")
"""Clockwise."""
SEATING = {2: DOMAINS[::3], 3: DOMAINS[::2], 6: DOMAINS}

_INSIDE = ((0, 1), (0, 2), (1, 3), (2, 5), (3, 4), (4, 5), (3, 6), (4, 6), (4, 7), (5, 7), (6, 7), (6, 8), (7, 8))
# Own server, the clockwise neighbour's server, and the tier, which is also the surcharge.
_ACROSS = ((1, 2, 4), (3, 5, 3), (6, 7, 2))
_CENTRE, _CENTRE_TIER = 8, 1

_BY_INITIAL = {domain[0].upper(): domain for domain in DOMAINS}


def node(domain: str, number: int) -> str:
    return f"{domain[0].upper()}{number}"


def base_of(domain: str) -> str:
    return node(domain, 0)


def gateways_of(domain: str) -> tuple[str, str]:
    """The only two servers that a base touches."""
    return node(domain, 1), node(domain, 2)


def domain_of(name: str) -> str:
    return _BY_INITIAL[name[0]]


def is_base(name: str) -> bool:
    return name[1] == "0"


def _links() -> Iterator[tuple[str, str, int]]:
    for domain, clockwise in zip(DOMAINS, (*DOMAINS[1:], DOMAINS[0]), strict=True):
        yield from ((node(domain, one), node(domain, other), 0) for one, other in _INSIDE)
        yield from ((node(domain, own), node(clockwise, theirs), tier) for own, theirs, tier in _ACROSS)
    yield from ((node(one, _CENTRE), node(other, _CENTRE), _CENTRE_TIER) for one, other in combinations(DOMAINS, 2))


NODES = tuple(node(domain, number) for domain in DOMAINS for number in range(9))
SERVERS = tuple(name for name in NODES if not is_base(name))
LINKS = tuple(_links())
"""Both ends of each link, and the surcharge for using it."""
SURCHARGE = {ends: tier for one, other, tier in LINKS for ends in ((one, other), (other, one))}
NEIGHBOURS = {name: tuple(other for other in NODES if (name, other) in SURCHARGE) for name in NODES}


def linked(side: str, held: Container[str]) -> set[str]:
    """A side's base, and whatever it holds that an unbroken chain of its holdings joins to that base."""
    reached, edge = {base_of(side)}, [base_of(side)]
    while edge:
        for neighbour in NEIGHBOURS[edge.pop()]:
            if neighbour not in reached and neighbour in held:
                reached.add(neighbour)
                edge.append(neighbour)
    return reached
